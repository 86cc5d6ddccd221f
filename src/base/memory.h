// Heap memory. Unless a function says otherwise, running out ends the program with a message.
#ifndef KOMA_BASE_MEMORY_H
#define KOMA_BASE_MEMORY_H

#include "base/compiler.h"

#include <koma/base.h>

#include <stdlib.h>

// Zeroed. Release with free.
void *km__allocate(size_t size);
void *km__reallocate(void *memory, size_t size);
char *km__copy_string(const char *text);
// A formatted string to free.
char *km__format_new(const char *format, va_list arguments) KM_PRINTF(1, 0);

#define CAUSE_NO_MEMORY "there is not enough memory"

// For work whose size the user chooses. Gives what `work` gives: NULL or a cause. If one of the
// functions here runs out meanwhile, it gives CAUSE_NO_MEMORY at once instead, and what `work` was
// building must be fit to release.
const char *km__attempt(const char *(*work)(void *context), void *context);

// For a library that has run out: gives up the attempt, or else ends the program.
[[noreturn]] void km__run_out(void);

// What must be released even if an attempt is given up. Guards end in the reverse of their order.
typedef struct Guard {
    void (*release)(void *context);
    void *context;
    struct Guard *outer;
} Guard;

void km__guard(Guard *guard, void (*release)(void *context), void *context);
// Releases what it guards.
void km__end_guard(Guard *guard);

// Libraries tend to blame the file when they run out. Clear errno before calling one.
const char *km__or_no_memory(const char *cause);

// A growable buffer. Scratch buffers are kept between calls, so a steady frame allocates nothing.
#define BUFFER(Type)         \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

void *km__grow(void *items, int *capacity, int64_t needed, size_t item_size);

// Makes room for `extra` more items.
#define BUFFER_RESERVE(buffer, extra)                                                      \
    (UNLIKELY((extra) > (buffer).capacity - (buffer).count)                                \
         ? (void)((buffer).items =                                                         \
                      km__grow((buffer).items, &(buffer).capacity,                         \
                               (int64_t)(buffer).count + (extra), sizeof *(buffer).items)) \
         : (void)0)
// The value must not refer to the buffer's count.
#define BUFFER_PUSH(buffer, ...) \
    (BUFFER_RESERVE(buffer, 1), (buffer).items[(buffer).count++] = (__VA_ARGS__))
#define BUFFER_FREE(buffer) \
    (free((buffer).items), (buffer).items = nullptr, (buffer).count = (buffer).capacity = 0)

#endif
