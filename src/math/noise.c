// Each lattice point has a random slope, and a small random height too: pure gradient noise is zero
// at all whole coordinates, which are the first that a program tries.
#include "base/compiler.h"

#include <koma/motion.h>

constexpr int MOST_OCTAVES = 16;

typedef struct Axis {
    uint32_t cell;
    float offset, blend;
} Axis;

ALWAYS_INLINE Axis axis_at(double position) {
    if (!(fabs(position) < 0x1p62)) return (Axis){};
    int64_t cell = (int64_t)position;
    cell -= (double)cell > position;
    float t = (float)(position - (double)cell);
    return (Axis){(uint32_t)cell, t, t * t * t * (10 + t * (6 * t - 15))};
}

static uint32_t scramble(uint32_t bits) {
    bits = (bits ^ bits >> 16) * 0x7feb352d;
    bits = (bits ^ bits >> 15) * 0x846ca68b;
    return bits ^ bits >> 16;
}

static float signed_byte(uint32_t bits) { return (float)(bits & 255) * (2.0f / 255) - 1; }

ALWAYS_INLINE float corner(uint32_t key, float x, float y, float z) {
    uint32_t bits = scramble(key);
    return 0.3f * signed_byte(bits) + x * signed_byte(bits >> 8) + y * signed_byte(bits >> 16) +
           z * signed_byte(bits >> 24);
}

// These three skip the corners that have no weight, so fewer dimensions cost less.
ALWAYS_INLINE float along_x(uint32_t key, Axis x, float y, float z) {
    float low = corner(key + x.cell * 0x9e3779b1, x.offset, y, z);
    return low + x.blend * (corner(key + (x.cell + 1) * 0x9e3779b1, x.offset - 1, y, z) - low);
}

ALWAYS_INLINE float along_y(uint32_t key, Axis x, Axis y, float z) {
    float low = along_x(key + y.cell * 0x85ebca77, x, y.offset, z);
    if (y.blend == 0) return low;
    return low + y.blend * (along_x(key + (y.cell + 1) * 0x85ebca77, x, y.offset - 1, z) - low);
}

ALWAYS_INLINE float along_z(uint32_t key, Axis x, Axis y, Axis z) {
    float low = along_y(key + z.cell * 0xc2b2ae3d, x, y, z.offset);
    if (z.blend == 0) return low;
    return low + z.blend * (along_y(key + (z.cell + 1) * 0xc2b2ae3d, x, y, z.offset - 1) - low);
}

float km_noise_at(const KmNoise *noise) {
    if (!noise) return 0;
    int octaves = max_int(1, min_int(noise->octaves, MOST_OCTAVES));
    uint32_t key = noise->seed;
    float sum = 0;
    for (int i = 0; i < octaves; i++) {
        double scale = 1 << i;
        key = scramble(key + 0x632be5ab);
        sum += along_z(key, axis_at(noise->x * scale), axis_at(noise->y * scale),
                       axis_at(noise->z * scale)) /
               (float)scale;
    }
    // Sums are mostly small but can pass 1. This spreads them, and rounds off the rare peaks.
    return sum / sqrtf(0.16f + sum * sum);
}
