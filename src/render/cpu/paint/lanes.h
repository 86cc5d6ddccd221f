// Vectors of LANES numbers, one for each of a run of pixels. This is the only file that knows about
// instruction sets. The rest uses C's own operators, so without vector types a lane is a number.
#ifndef KOMA_RENDER_CPU_LANES_H
#define KOMA_RENDER_CPU_LANES_H

#include "base/compiler.h"

#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if !defined __GNUC__ || defined KOMA_ONE_LANE
#define LANES 1
#elif defined __AVX2__
#include <immintrin.h>
#define LANES 8
#define X86(name) _mm256_##name
#elif defined __SSE2__
#include <emmintrin.h>
#define LANES 4
#define X86(name) _mm_##name
#else
#define LANES 4
#endif

#if LANES == 1
typedef float Floats;
typedef int32_t Ints;
typedef uint32_t Bits;

ALWAYS_INLINE Floats to_floats(Ints value) { return (float)value; }
ALWAYS_INLINE Ints truncated(Floats value) { return (int32_t)value; }
ALWAYS_INLINE Floats choose(Ints mask, Floats yes, Floats no) { return mask ? yes : no; }
ALWAYS_INLINE Floats absolute(Floats value) { return fabsf(value); }
ALWAYS_INLINE Bits twice(Ints factor) { return (Bits)factor; }
ALWAYS_INLINE Bits mixed_halves(Bits from, Bits to, Bits weight) {
    return from * (256 - weight) + to * weight;
}
ALWAYS_INLINE Bits odd_bytes(Bits value) { return value >> 8 & 0x00ff00ffU; }
ALWAYS_INLINE Floats running_sums(Floats value) { return value; }
ALWAYS_INLINE float last_lane(Floats value) { return value; }
#else
typedef float Floats __attribute__((vector_size(4 * LANES)));
typedef int32_t Ints __attribute__((vector_size(4 * LANES)));
typedef uint32_t Bits __attribute__((vector_size(4 * LANES)));
typedef uint16_t Halves __attribute__((vector_size(4 * LANES)));

#ifdef __clang__
#define SHUFFLE(a, b, ...) __builtin_shufflevector(a, b, __VA_ARGS__)
#else
#define SHUFFLE(a, b, ...) __builtin_shuffle(a, b, (Ints){__VA_ARGS__})
#endif

ALWAYS_INLINE Floats to_floats(Ints value) { return __builtin_convertvector(value, Floats); }
ALWAYS_INLINE Ints truncated(Floats value) { return __builtin_convertvector(value, Ints); }
// A mask is what a comparison gives. Combine masks only with & and |.
ALWAYS_INLINE Floats choose(Ints mask, Floats yes, Floats no) {
    return (Floats)((mask & (Ints)yes) | (~mask & (Ints)no));
}
ALWAYS_INLINE Floats absolute(Floats value) { return (Floats)((Bits)value & 0x7fffffffU); }
// A weight from 0 to 256, as mixed_halves takes it.
ALWAYS_INLINE Bits twice(Ints factor) { return (Bits)(factor | factor << 16); }
// Mixes two pairs of bytes, each byte in a 16-bit half of its lane, and gives 256ths.
ALWAYS_INLINE Bits mixed_halves(Bits from, Bits to, Bits weight) {
    return (Bits)((Halves)from * (256 - (Halves)weight) + (Halves)to * (Halves)weight);
}
ALWAYS_INLINE Bits odd_bytes(Bits value) { return (Bits)((Halves)value >> 8); }
// Each lane plus all those before it.
ALWAYS_INLINE Floats running_sums(Floats value) {
    const Floats zero = {};
#if LANES == 8
    value += SHUFFLE(value, zero, 8, 0, 1, 2, 8, 4, 5, 6);
    value += SHUFFLE(value, zero, 8, 8, 0, 1, 8, 8, 4, 5);
    return value + SHUFFLE(value, zero, 8, 8, 8, 8, 3, 3, 3, 3);
#else
    value += SHUFFLE(value, zero, 4, 0, 1, 2);
    return value + SHUFFLE(value, zero, 4, 4, 0, 1);
#endif
}
ALWAYS_INLINE float last_lane(Floats value) { return value[LANES - 1]; }
#endif

ALWAYS_INLINE Floats all(float value) { return value - (Floats){}; }

ALWAYS_INLINE Floats load(const float *from) {
    Floats value;
    memcpy(&value, from, sizeof value);
    return value;
}

ALWAYS_INLINE void store(float *to, Floats value) { memcpy(to, &value, sizeof value); }

ALWAYS_INLINE Bits load_bits(const void *from) {
    Bits value;
    memcpy(&value, from, sizeof value);
    return value;
}

ALWAYS_INLINE Bits bits_of(Floats value) { return load_bits(&value); }

ALWAYS_INLINE Floats lane_numbers(void) {
    static const float numbers[] = {0, 1, 2, 3, 4, 5, 6, 7};
    return load(numbers);
}

// If either value is NaN, `lesser` and `greater` give the second.
#ifdef X86
ALWAYS_INLINE Floats lesser(Floats a, Floats b) { return X86(min_ps)(a, b); }
ALWAYS_INLINE Floats greater(Floats a, Floats b) { return X86(max_ps)(a, b); }
ALWAYS_INLINE Floats root(Floats value) { return X86(sqrt_ps)(value); }
// One bit for each lane, from the lowest.
ALWAYS_INLINE unsigned lanes_set(Ints mask) { return (unsigned)X86(movemask_ps)((Floats)mask); }
#else
ALWAYS_INLINE Floats lesser(Floats a, Floats b) { return choose(a < b, a, b); }
ALWAYS_INLINE Floats greater(Floats a, Floats b) { return choose(a > b, a, b); }

// Compilers make one instruction of this.
ALWAYS_INLINE Floats root(Floats value) {
    float lanes[LANES];
    store(lanes, value);
    for (int i = 0; i < LANES; i++) lanes[i] = sqrtf(lanes[i]);
    return load(lanes);
}

ALWAYS_INLINE unsigned lanes_set(Ints mask) {
    int32_t lanes[LANES];
    memcpy(lanes, &mask, sizeof lanes);
    unsigned bits = 0;
    for (int i = 0; i < LANES; i++) bits |= (unsigned)(lanes[i] & 1) << i;
    return bits;
}
#endif

ALWAYS_INLINE bool all_set(Ints mask) { return lanes_set(mask) == (1U << LANES) - 1; }
ALWAYS_INLINE Floats only(Ints mask, Floats value) { return choose(mask, value, all(0)); }

// NaN gives `low`.
ALWAYS_INLINE Floats within(Floats value, float low, float high) {
    return lesser(greater(value, all(low)), all(high));
}

ALWAYS_INLINE Floats share(Floats value) { return within(value, 0, 1); }
ALWAYS_INLINE Floats between(Floats from, Floats to, Floats t) { return from + (to - from) * t; }
ALWAYS_INLINE Floats length_of(Floats x, Floats y) { return root(x * x + y * y); }

// The value must fit in an int.
ALWAYS_INLINE Floats floored(Floats value) {
#if LANES == 8
    return _mm256_floor_ps(value);
#else
    Floats whole = to_floats(truncated(value));
    return whole - only(whole > value, all(1));
#endif
}

ALWAYS_INLINE float greatest_lane(Floats value) {
    float lanes[LANES], greatest = -INFINITY;
    store(lanes, value);
    for (int i = 0; i < LANES; i++) greatest = max_float(lanes[i], greatest);
    return greatest;
}

// The 32-bit word at each index.
ALWAYS_INLINE Bits gather(const void *words, Ints indices) {
    int32_t at[LANES];
    uint32_t lanes[LANES];
    memcpy(at, &indices, sizeof at);
    for (int i = 0; i < LANES; i++) memcpy(&lanes[i], (const uint32_t *)words + at[i], 4);
    return load_bits(lanes);
}

// The word at each index, and the one after it.
ALWAYS_INLINE void gather_pairs(const void *words, const uint32_t indices[LANES], Bits *first,
                                Bits *second) {
    uint64_t pair[LANES];
#pragma GCC unroll 8
    for (int i = 0; i < LANES; i++) memcpy(&pair[i], (const uint32_t *)words + indices[i], 8);
#if LANES == 1
    *first = load_bits(pair);
    *second = load_bits((const char *)pair + 4);
#else
    typedef uint64_t Pairs __attribute__((vector_size(4 * LANES)));
#if LANES == 8
    Floats a = (Floats)(Pairs){pair[0], pair[1], pair[4], pair[5]};
    Floats b = (Floats)(Pairs){pair[2], pair[3], pair[6], pair[7]};
    *first = (Bits)SHUFFLE(a, b, 0, 2, 8, 10, 4, 6, 12, 14);
    *second = (Bits)SHUFFLE(a, b, 1, 3, 9, 11, 5, 7, 13, 15);
#else
    Floats a = (Floats)(Pairs){pair[0], pair[1]}, b = (Floats)(Pairs){pair[2], pair[3]};
    *first = (Bits)SHUFFLE(a, b, 0, 2, 4, 6);
    *second = (Bits)SHUFFLE(a, b, 1, 3, 5, 7);
#endif
#endif
}

// Fills a long run with one word, where the processor has a way that beats vectors. False if not.
ALWAYS_INLINE bool filled_by_processor(void *words, size_t count, Bits word) {
#if LANES == 8
    if (count < 1024) return false;
    __asm__ volatile("rep stosl" : "+D"(words), "+c"(count) : "a"(word[0]) : "memory");
    return true;
#else
    (void)words, (void)count, (void)word;
    return false;
#endif
}

// What is faded over and over gets so small that some x86 processors crawl on it, unless told to
// treat it as zero. This gives the mode to restore.
ALWAYS_INLINE unsigned flush_tiny_numbers(void) {
#ifdef X86
    unsigned mode = _mm_getcsr();
    _mm_setcsr(mode | _MM_FLUSH_ZERO_ON);
    return mode;
#else
    return 0;
#endif
}

ALWAYS_INLINE void restore_number_mode(unsigned mode) {
#ifdef X86
    _mm_setcsr(mode);
#else
    (void)mode;
#endif
}

#endif
