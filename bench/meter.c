// Times the frames of any SDL program from outside. SDL is told to load this in place of libGL or
// libEGL, to which it passes everything on. After a while it prints the median milliseconds and
// draw calls of a frame, and ends the program.
//
// With METER=frame it waits for the GPU at each swap. With METER=cpu nothing is drawn, cleared or
// swapped, which leaves the program's own work and its uploads.
#define _POSIX_C_SOURCE 200809L
#include "gpu_calls.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum { WARM_UP_FRAMES = 4, FEWEST_FRAMES = 9, MOST_FRAMES = 2000, MILLISECONDS = 1000 };

typedef void (*Function)(void);

static bool cpu_only;
static int draws;

// Both GLX and EGL have such a function, and the program's first question tells which it uses.
typedef Function Finder(const char *name);
static Finder *real;

static Function function_in(const char *library, const char *name) {
    union {
        void *address;
        Function function;
    } found = {dlsym(dlopen(library, RTLD_NOW), name)};
    return found.function;
}

static int ascending(const void *a, const void *b) {
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static void frame_ended(void) {
    static double lengths[MOST_FRAMES], total, previous;
    static int count = -WARM_UP_FRAMES;
    struct timespec clock;
    clock_gettime(CLOCK_MONOTONIC, &clock);
    double now = (double)clock.tv_sec * 1e3 + (double)clock.tv_nsec / 1e6;
    if (count >= 0) total += lengths[count] = now - previous;
    previous = now;
    if (++count == MOST_FRAMES || (count >= FEWEST_FRAMES && total > MILLISECONDS)) {
        qsort(lengths, count, sizeof *lengths, ascending);
        dprintf(STDOUT_FILENO, "%.3f %d\n", lengths[count / 2], draws);
        _exit(0);
    }
    draws = 0;
}

#define CALL(name, parameters, arguments)                      \
    static void(*function) parameters;                         \
    if (!function) function = (void(*) parameters)real(#name); \
    if (!cpu_only) function arguments

#define STAND_IN(name, counts, parameters, arguments) \
    static void stand_in_##name parameters {          \
        draws += counts;                              \
        CALL(name, parameters, arguments);            \
    }
GPU_CALLS(STAND_IN)

static void end_frame(void) {
    if (!cpu_only) real("glFinish")();
    frame_ended();
}

static void swap(void *display, unsigned long window) {
    end_frame();
    CALL(glXSwapBuffers, (void *, unsigned long), (display, window));
}

static Function stand_in_for(const char *name, const char *library, const char *finder) {
    if (!real) real = (Finder *)function_in(library, finder);
    const char *mode = getenv("METER");
    cpu_only = mode && strcmp(mode, "cpu") == 0;
#define MATCH(wanted, ...) \
    if (strcmp(name, #wanted) == 0) return (Function)stand_in_##wanted;
    GPU_CALLS(MATCH)
    return strcmp(name, "glXSwapBuffers") == 0 ? (Function)swap : real(name);
}

Function glXGetProcAddressARB(const char *name) {
    return stand_in_for(name, "libGL.so.1", __func__);
}

Function eglGetProcAddress(const char *name) { return stand_in_for(name, "libEGL.so.1", __func__); }

// With no display there is nothing to show.
unsigned eglSwapBuffers(void *, void *) {
    end_frame();
    return true;
}
