// Random numbers. One seed gives the same numbers on every platform. They are not for secrets.
#ifndef KM_RANDOM_H
#define KM_RANDOM_H

#include "math.h"

KM_BEGIN_C

// Restarts the random numbers, so that the same seed gives the same ones again. Without this call
// each run of a program differs, unless it is headless or KOMA_SEED is set.
void km_seed(uint64_t seed);

// Each particle or shard picks its own random number between the two.
typedef struct KmRange {
    float low, high;
} KmRange;

// Gives a random number from `low` up to, but not including, `high`.
float km_random(float low, float high);
// Gives a random whole number from `low` to `high`, both included.
int km_random_int(int low, int high);
// Gives 32 random bits.
uint32_t km_random_bits(void);
// Gives true with a probability from 0 (never) to 1 (always).
bool km_chance(float probability);
// Gives a random number on a bell curve. About two thirds lie within `deviation` of `mean`.
float km_random_normal(float mean, float deviation);
// Gives a vector of length 1 in a random direction.
KmVec2 km_random_direction(void);

// Puts the items of a C array in a random order. For a KmArray, pass its `items` and `count`.
#define km_shuffle(items, count) km_shuffle_items(items, count, sizeof *(items))
void km_shuffle_items(void *items, int count, size_t item_size);

KM_END_C

#endif
