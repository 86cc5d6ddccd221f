// Random numbers. One seed gives the same numbers on every platform. They are not for secrets.
#ifndef KM_RANDOM_H
#define KM_RANDOM_H

#include "math.h"

KM_BEGIN_C

// Starts the sequence again. Without this call, each run of a program differs, unless it is
// headless or KOMA_SEED is set.
void km_seed(uint64_t seed);

// Each particle or shard draws its own number between the two.
typedef struct KmRange {
    float low, high;
} KmRange;

// From `low` up to but not including `high`.
float km_random(float low, float high);
// From `low` to `high`, both included.
int km_random_int(int low, int high);
uint32_t km_random_bits(void);
// True with a probability from 0 to 1.
bool km_chance(float probability);
// On a bell curve: two thirds of the results lie within `deviation` of `mean`.
float km_random_normal(float mean, float deviation);
// A vector of length 1.
KmVec2 km_random_direction(void);

// km_shuffle(items, count), for a C array or a KmArray's items.
#define km_shuffle(items, count) km_shuffle_items(items, count, sizeof *(items))
void km_shuffle_items(void *items, int count, size_t item_size);

KM_END_C

#endif
