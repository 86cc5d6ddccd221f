// A case times one feature at two sizes. Each file in this folder is an area, and holds its cases:
//
//     CASE("km_shuffle", "item", 1000, 100000) {
//         int *items = km_allocate(n * sizeof *items);
//         ROUNDS(n) km_shuffle(items, n);
//     }
//
// Each size of each build runs in a new process, in a scratch folder, so nothing needs freeing.
#ifndef KOMA_BENCH_CASE_H
#define KOMA_BENCH_CASE_H

#include <koma.h>

// CASE(name, unit, small, large) { }, in which `n` is the size.
#define CASE(...) NAMED_CASE(KM_DETAIL_JOIN(case_, __COUNTER__), __VA_ARGS__)
// Times the statement after it, which handles so many of the case's unit. Frame memory lasts for
// one round.
#define ROUNDS(items) while (next_round(items))
// The same in real frames, whose own time counts too. Unless the case has opened a window, it is
// 1280 by 720.
#define FRAMES(items) while (next_frame(items))
// Leaves the statement after it out of a round's time. It costs about a microsecond itself.
#define UNTIMED() for (bool paused = pause_clock(); paused; paused = resume_clock())
#define REPEAT(count) for (int i = 0, repeats = (count); i < repeats; i++)
// Stops the optimiser from dropping the work that gave a value.
#define KEEP(...)                                 \
    do {                                          \
        typeof(__VA_ARGS__) kept = (__VA_ARGS__); \
        __asm__ volatile("" : : "m"(kept));       \
    } while (0)

// Opens that window, for a case that needs it before its first frame.
void open_window(void);
// `count` points, spread at random over `area`.
KmVec2 *scatter(int count, KmRect area);
// As many whole copies of `unit` as fit in `size` bytes.
char *repeated(const char *unit, int size);
typedef KmArray(char) Text;
void append(Text *text, const char *format, ...) KM_PRINTF(2, 3);
// Both fail the case if they fail.
void write_file(const char *path, const char *text);
void run_command(const char *command);

typedef struct Case {
    const char *file, *name, *unit;
    int sizes[2];
    bool optimised;
    void (*run)(int n);
} Case;

void add_case(Case added);
bool next_round(double items);
bool next_frame(double items);
bool pause_clock(void);
bool resume_clock(void);

#ifdef __OPTIMIZE__
#define OPTIMISED true
#else
#define OPTIMISED false
#endif

#define NAMED_CASE(function, name, unit, small, large)                               \
    static void function(int n);                                                     \
    __attribute__((constructor)) static void KM_DETAIL_JOIN(add_, function)(void) {  \
        add_case((Case){__FILE__, name, unit, {small, large}, OPTIMISED, function}); \
    }                                                                                \
    static void function(int n)

#endif
