#include "base/memory.h"

#include "base/log.h"

#include <SDL3/SDL_thread.h>

#include <errno.h>
#include <limits.h>
#include <setjmp.h>
#include <stdio.h>
#include <string.h>

typedef struct Attempt {
    jmp_buf escape;
    SDL_ThreadID thread;
    Guard *first_outside;
} Attempt;

static Attempt *attempt;
static Guard *innermost;

const char *km__attempt(const char *(*work)(void *context), void *context) {
    Attempt own = {.thread = SDL_GetCurrentThreadID(), .first_outside = innermost};
    Attempt *volatile outer = attempt;
    attempt = &own;
    const char *volatile cause = CAUSE_NO_MEMORY;
    if (!setjmp(own.escape)) cause = work(context);
    attempt = outer;
    return cause;
}

void km__guard(Guard *guard, void (*release)(void *context), void *context) {
    *guard = (Guard){release, context, innermost};
    innermost = guard;
}

void km__end_guard(Guard *guard) {
    innermost = guard->outer;
    guard->release(guard->context);
}

const char *km__or_no_memory(const char *cause) {
    return cause && errno == ENOMEM && !strstr(cause, "no memory") ? CAUSE_NO_MEMORY : cause;
}

static bool can_give_up(void) { return attempt && attempt->thread == SDL_GetCurrentThreadID(); }

void km__run_out(void) {
    if (!can_give_up()) km__fatal("out of memory");
    while (innermost != attempt->first_outside) km__end_guard(innermost);
    longjmp(attempt->escape, 1);
}

static void *checked(void *memory, size_t size) {
    if (LIKELY(memory)) return memory;
    if (can_give_up()) km__run_out();
    km__fatal("out of memory: could not get %zu bytes", size);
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
    size_t size = (size_t)max_int(vsnprintf(nullptr, 0, format, again), 0) + 1;
    va_end(again);
    char *text = km__allocate(size);
    vsnprintf(text, size, format, arguments);
    return text;
}

void *km__grow(void *items, int *capacity, int64_t needed, size_t item_size) {
    if (needed > INT_MAX || (uint64_t)needed > SIZE_MAX / 2 / item_size) km__run_out();
    int doubled = *capacity > INT_MAX / 2 ? INT_MAX : *capacity * 2;
    int grown = max_int(max_int(doubled, 16), (int)needed);
    items = km__reallocate(items, (size_t)grown * item_size);
    *capacity = grown;
    return items;
}
