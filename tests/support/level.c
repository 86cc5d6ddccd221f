#include "support/level.h"

#include "base/environment.h"
#include "base/handle.h"

#include <koma.h>

#include <SDL3/SDL.h>

#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

enum { STRETCHES = 20, JUDGED = STRETCHES / 2, KB = 1024 };

static long heap_in_use(void) {
    struct mallinfo2 heap = mallinfo2();
    return (long)(heap.uordblks + heap.hblkhd);
}

static long resident_size(void) {
    FILE *sizes = fopen("/proc/self/statm", "r");
    long pages = 0;
    if (!sizes || fscanf(sizes, "%*d %ld", &pages) != 1) abort();
    (void)fclose(sizes);
    return pages * sysconf(_SC_PAGESIZE);
}

static long handles(void) { return km__handle_count(); }

// The driver is asked, so this does not rest on the renderer's own books.
static long gl_objects(void) {
    enum { LONGEST_GAP = 5000 };
    static const char *const questions[] = {"glIsTexture",      "glIsBuffer",  "glIsFramebuffer",
                                            "glIsRenderbuffer", "glIsProgram", "glIsShader",
                                            "glIsVertexArray",  "glIsSampler"};
    long count = 0;
    for (int i = 0; SDL_GL_GetCurrentContext() && i < km_count(questions); i++) {
        Uint8 (*exists)(unsigned) = (Uint8(*)(unsigned))SDL_GL_GetProcAddress(questions[i]);
        for (unsigned name = 1, last = 0; name - last < LONGEST_GAP; name++)
            if (exists(name)) count++, last = name;
    }
    return count;
}

static long open_files(void) {
    int count = 0;
    SDL_free(SDL_GlobDirectory("/proc/self/fd", "?*", 0, &count));
    return count;
}

// A leak grows in most stretches, however little. A cache that is first needed late takes one
// step, which is held to `most_in_all`. Pages also become resident as a cache of fixed size fills.
static struct Gauge {
    const char *name;
    long (*read)(void);
    long most_in_a_stretch, most_in_all;
    long lowest[STRETCHES];
} gauges[] = {{"bytes of heap", heap_in_use, 512, 1024 * KB, {0}},
              {"resident bytes", resident_size, 64 * KB, 2048 * KB, {0}},
              {"handles", handles, 0, 2, {0}},
              {"GL objects", gl_objects, 0, 2, {0}},
              {"open files", open_files, 0, 0, {0}}};

static bool is_level(const struct Gauge *gauge) {
    const long *judged = gauge->lowest + STRETCHES - JUDGED;
    int rises = 0;
    for (int i = 0; i < JUDGED; i++) rises += judged[i] - judged[i - 1] > gauge->most_in_a_stretch;
    long before = 0;
    for (const long *earlier = gauge->lowest; earlier < judged; earlier++)
        before = SDL_max(before, *earlier);
    long growth = judged[JUDGED - 1] - before;
    bool level = growth <= (rises > JUDGED / 2 ? 0 : gauge->most_in_all);
    printf("%s %s: %ld, then %+ld, by steps of", level ? "level" : "GROWING", gauge->name, before,
           growth);
    for (int i = 0; i < JUDGED; i++) printf(" %ld", judged[i] - judged[i - 1]);
    puts("");
    return level;
}

static bool finished;

static void judge(void) {
    bool level = finished;
    if (!finished) puts("the program ended before KOMA_FRAMES frames");
    for (int i = 0; finished && i < km_count(gauges); i++) level &= is_level(&gauges[i]);
    fflush(stdout);
    if (!level) _exit(1);
}

// A stretch counts with the lowest of its readings, which leaves out what is held for a while.
void watch_levels(void) {
    enum { READINGS = 5 };
    long frame = (long)km_frame_count(), frames = (long)km__environment()->frames;
    long between = frames / STRETCHES / READINGS;
    if (!frame) atexit(judge);
    if (!frame || between < 1 || frame % between || finished) return;
    long reading = frame / between - 1;
    for (int i = 0; i < km_count(gauges); i++) {
        long value = gauges[i].read(), *lowest = &gauges[i].lowest[reading / READINGS];
        if (reading % READINGS == 0 || value < *lowest) *lowest = value;
    }
    finished = reading == STRETCHES * READINGS - 1;
}
