#include "base/memory.h"

#include "base/log.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static void *checked(void *memory, size_t size) {
    if (!memory) km__fatal("out of memory: could not get %zu bytes", size);
    return memory;
}

void *km__allocate(size_t size) { return checked(calloc(1, size ? size : 1), size); }

void *km_allocate(size_t size) { return km__allocate(size); }

void *km__reallocate(void *memory, size_t size) {
    return checked(realloc(memory, size ? size : 1), size);
}

char *km__copy_string(const char *text) {
    size_t size = strlen(text) + 1;
    return memcpy(km__allocate(size), text, size);
}

char *km__format_new(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)max_int(vsnprintf(NULL, 0, format, again), 0) + 1;
    va_end(again);
    char *text = km__allocate(size);
    vsnprintf(text, size, format, arguments);
    return text;
}

void *km__grow(void *items, int *capacity, int64_t needed, size_t item_size) {
    if (needed > INT_MAX || (uint64_t)needed > SIZE_MAX / 2 / item_size)
        km__fatal("out of memory: an array cannot hold %lld items", (long long)needed);
    int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    *capacity = max_int(max_int(doubled, 16), (int)needed);
    return km__reallocate(items, (size_t)*capacity * item_size);
}
