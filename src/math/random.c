// The generator is SplitMix64. SDL's own is not promised to stay the same between its versions.
// Results come from exactly rounded arithmetic alone, so that they do not depend on the C library.
#include "base/environment.h"

#include <koma/random.h>

#include <string.h>

static uint64_t state;
static bool seeded;

void km_seed(uint64_t seed) {
    state = seed;
    seeded = true;
}

uint32_t km_random_bits(void) {
    if (!seeded) km_seed(km__environment()->seed);
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return (uint32_t)((bits ^ bits >> 31) >> 32);
}

// 24 bits, so that a product with a float is exact in double, fused with an addition or not.
static double fraction(void) { return (km_random_bits() >> 8) * 0x1p-24; }

float km_random(float low, float high) {
    double t = fraction();
    float value = (float)((double)low * (1 - t) + (double)high * t);
    return value == high ? low : value;
}

int km_random_int(int low, int high) {
    int64_t least = low < high ? low : high, most = low < high ? high : low;
    uint64_t count = (uint64_t)(most - least) + 1, product = km_random_bits() * count;
    // Lemire's method: drawing again in these few cases makes all results equally likely.
    while ((uint32_t)product < count && (uint32_t)product < ((uint64_t)1 << 32) % count)
        product = km_random_bits() * count;
    return (int)(least + (int64_t)(product >> 32));
}

bool km_chance(float probability) { return km_random_bits() * 0x1p-32 < (double)probability; }

// Gives the square of the point's distance from the centre.
static double point_in_disc(double *x, double *y) {
    for (;;) {
        *x = 2 * fraction() - 1;
        *y = 2 * fraction() - 1;
        double square = *x * *x + *y * *y;
        if (square < 1 && square > 0) return square;
    }
}

// Marsaglia's polar method. A logarithm may differ in its last bit, which a float does not keep.
float km_random_normal(float mean, float deviation) {
    double x, y, square = point_in_disc(&x, &y);
    return (float)((double)mean + (double)deviation * x * sqrt(-2 * log(square) / square));
}

KmVec2 km_random_direction(void) {
    double x, y, length = sqrt(point_in_disc(&x, &y));
    return km_vec2((float)(x / length), (float)(y / length));
}

static inline void swap_bytes(char *a, char *b, size_t size) {
    char held[16];
    memcpy(held, a, size);
    memmove(a, b, size);
    memcpy(b, held, size);
}

void km_shuffle_items(void *items, int count, size_t item_size) {
    for (; items && count > 1; count--) {
        char *last = (char *)items + (size_t)(count - 1) * item_size;
        char *chosen = (char *)items + (size_t)km_random_int(0, count - 1) * item_size;
        size_t at = 0;
        for (; at + 16 <= item_size; at += 16) swap_bytes(last + at, chosen + at, 16);
        for (; at + 4 <= item_size; at += 4) swap_bytes(last + at, chosen + at, 4);
        for (; at < item_size; at++) swap_bytes(last + at, chosen + at, 1);
    }
}
