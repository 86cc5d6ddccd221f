// Counts Koma's heap allocations, in a test that is linked with --wrap for these three functions.
#ifndef KOMA_TESTS_ALLOCATIONS_H
#define KOMA_TESTS_ALLOCATIONS_H

#include "base/memory.h"

static int allocations;

// The linker sends Koma's own calls here.
// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_km__allocate(size_t size);
void *__real_km__reallocate(void *memory, size_t size);
void *__real_km__grow(void *items, int *capacity, int64_t needed, size_t item_size);

void *__wrap_km__allocate(size_t size) { return allocations++, __real_km__allocate(size); }
void *__wrap_km__reallocate(void *memory, size_t size) {
    return allocations++, __real_km__reallocate(memory, size);
}
void *__wrap_km__grow(void *items, int *capacity, int64_t needed, size_t item_size) {
    return allocations++, __real_km__grow(items, capacity, needed, item_size);
}
// NOLINTEND(bugprone-reserved-identifier)

#endif
