// What runs within a case's process. The clock is the CPU time of all its threads.
#define _POSIX_C_SOURCE 200809L
#include "rounds.h"

#include "gpu_calls.h"

#include <SDL3/SDL_video.h>

#include <string.h>
#include <time.h>

// The clock is read between batches of rounds, which grow until reading it does not matter.
static const double shortest_batch = 0.001, patience = 0.3;
enum { FEWEST_BATCHES = 4 };

static Method method;
static Timing timing;
static struct {
    int64_t rounds, left;
    int finished;
    double began, first_began, paused_at, paused_for;
} batch;

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &time);
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

bool pause_clock(void) {
    batch.paused_at = now();
    return true;
}

bool resume_clock(void) {
    batch.paused_for += now() - batch.paused_at;
    return false;
}

// False once there have been enough batches.
static bool finish_batch(double items) {
    double ended = now(), length = ended - batch.began, spent = ended - batch.first_began;
    if (length < shortest_batch) {
        batch.rounds *= 2;
        return true;
    }
    double each = (length - batch.paused_for) * 1e9 / ((double)batch.rounds * items);
    if (!batch.finished++ || each < timing.nanoseconds) timing.nanoseconds = each;
    // The first round fills caches, and so a second is always run.
    return batch.finished < 2 || spent < method.seconds ||
           (batch.finished < FEWEST_BATCHES && spent < patience);
}

static bool go_on(double items) {
    if (--batch.left > 0) return true;
    if (!batch.rounds) {
        batch.rounds = 1;
        batch.first_began = now();
    } else if (!finish_batch(items)) {
        return false;
    }
    batch.left = batch.rounds;
    batch.paused_for = 0;
    batch.began = now();
    return true;
}

bool next_round(double items) {
    km_reset_frame_memory();
    return go_on(items);
}

void open_window(void) {
    if (km_frame_count()) return;
    km_open("Koma benchmark", .size = {1280, 720});
    km_frame();
}

bool next_frame(double items) {
    open_window();
    if (!km_frame()) return false;
    timing.draw_calls = km_frame_stats().draw_calls;
    return go_on(items);
}

Timing time_case(const Case *timed, int size, Method how) {
    method = how;
    timed->run(size);
    return timing;
}

static void do_nothing(void) {}

// The linker sends Koma's calls here.
// NOLINTBEGIN(bugprone-reserved-identifier)
SDL_FunctionPointer __real_SDL_GL_GetProcAddress(const char *name);

SDL_FunctionPointer __wrap_SDL_GL_GetProcAddress(const char *name) {
#define DROP(call, ...) \
    if (!method.whole_frame && strcmp(name, #call) == 0) return do_nothing;
    GPU_CALLS(DROP)
    return __real_SDL_GL_GetProcAddress(name);
}
// NOLINTEND(bugprone-reserved-identifier)
