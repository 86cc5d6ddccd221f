// Counts calls to the C heap, in a test that is linked with --wrap for these three functions.
#ifndef KOMA_TESTS_HEAP_H
#define KOMA_TESTS_HEAP_H

#include <stddef.h>

// The linker sends Koma's own calls here. The graphics driver's are not counted.
static int allocations;
// NOLINTBEGIN(bugprone-reserved-identifier)
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t size);
void *__wrap_malloc(size_t size) { return allocations++, __real_malloc(size); }
void *__wrap_calloc(size_t count, size_t size) { return allocations++, __real_calloc(count, size); }
void *__wrap_realloc(void *memory, size_t size) {
    return allocations++, __real_realloc(memory, size);
}
// NOLINTEND(bugprone-reserved-identifier)

#endif
