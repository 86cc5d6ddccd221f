// Counts and refuses calls to the C heap, by standing in for malloc. Include it in one file of a
// test. Calls from the C library, the graphics driver and fontconfig are left alone.
#ifndef KOMA_TESTS_HEAP_H
#define KOMA_TESTS_HEAP_H

#include <errno.h>
#include <malloc.h>
#include <stdatomic.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

// Those of the program itself: Koma, and the libraries that are built with it.
static atomic_int allocations;

// These cover the system's libraries for fonts and images too.
static struct {
    _Atomic int64_t requests, held;      // `held` is in bytes, and only its changes mean anything
    int64_t most_held;                   // a request that would pass it is refused; 0 is no limit
    int64_t first_refused, last_refused; // by number, counted as `requests` is; 0 is none
} heap_use;

// A sanitizer's start-up allocates before it can check anything. Its leak check knows the dynamic
// linker's blocks by their caller, so other calls are passed on by a jump.
#ifdef __clang__
#define UNCHECKED __attribute__((no_sanitize("address", "thread", "undefined")))
#else
#define UNCHECKED __attribute__((no_sanitize("address", "thread", "undefined"), optimize("O2")))
#endif

// NOLINTBEGIN(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)
void *__libc_malloc(size_t size), *__libc_calloc(size_t count, size_t size);
void *__libc_realloc(void *memory, size_t size);
void __libc_free(void *memory);
__attribute__((weak)) void *__interceptor_malloc(size_t size);
__attribute__((weak)) void *__interceptor_calloc(size_t count, size_t size);
__attribute__((weak)) void *__interceptor_realloc(void *memory, size_t size);
__attribute__((weak)) void __interceptor_free(void *memory);
#define REAL(name) (__interceptor_##name ? __interceptor_##name : __libc_##name)

extern const char __executable_start[], etext[];

static struct {
    uintptr_t start, end;
} library_code[32];

__attribute__((constructor)) static void find_library_code(void) {
    static const char *const names[] = {"/libSDL3", "/libfreetype", "/libharfbuzz", "/libyyjson",
                                        "/libpng",  "/libjpeg",     "/libwebp",     "/libgif",
                                        "/libz.",   "/libdeflate",  "/libexpat"};
    FILE *maps = fopen("/proc/self/maps", "r");
    int count = 0;
    for (char line[4200]; count < 31 && fgets(line, sizeof line, maps);)
        for (size_t i = 0; i < sizeof names / sizeof *names; i++)
            if (strstr(line, " r-xp ") && strstr(line, names[i]))
                count += sscanf(line, "%lx-%lx", &library_code[count].start,
                                &library_code[count].end) == 2;
    fclose(maps);
}

UNCHECKED static bool is_in_program(const void *code) {
    return (uintptr_t)code >= (uintptr_t)__executable_start && (uintptr_t)code < (uintptr_t)etext;
}

UNCHECKED static bool is_watched(const void *code) {
    for (int i = 0; library_code[i].end; i++)
        if ((uintptr_t)code >= library_code[i].start && (uintptr_t)code < library_code[i].end)
            return true;
    return is_in_program(code);
}

static void *request(const void *caller, void *old, size_t size, bool zeroed) {
    allocations += is_in_program(caller);
    int64_t number = ++heap_use.requests, before = old ? (int64_t)malloc_usable_size(old) : 0;
    double after = (double)(heap_use.held - before) + (double)size;
    if ((number >= heap_use.first_refused && number <= heap_use.last_refused) ||
        (heap_use.most_held && after > (double)heap_use.most_held))
        return errno = ENOMEM, nullptr;
    void *memory = zeroed ? REAL(calloc)(1, size) : REAL(realloc)(old, size);
    if (memory) heap_use.held += (int64_t)malloc_usable_size(memory) - before;
    return memory;
}

UNCHECKED void *malloc(size_t size) {
    const void *caller = __builtin_return_address(0);
    return is_watched(caller) ? request(caller, nullptr, size, false) : REAL(malloc)(size);
}

UNCHECKED void *calloc(size_t count, size_t size) {
    const void *caller = __builtin_return_address(0);
    if (!is_watched(caller) || (size && count > SIZE_MAX / size)) return REAL(calloc)(count, size);
    return request(caller, nullptr, count * size, true);
}

UNCHECKED void *realloc(void *memory, size_t size) {
    const void *caller = __builtin_return_address(0);
    return is_watched(caller) ? request(caller, memory, size, false) : REAL(realloc)(memory, size);
}

UNCHECKED void free(void *memory) {
    if (memory && is_watched(__builtin_return_address(0)))
        heap_use.held -= (int64_t)malloc_usable_size(memory);
    REAL(free)(memory);
}
// NOLINTEND(bugprone-reserved-identifier, readability-inconsistent-declaration-parameter-name)

#endif
