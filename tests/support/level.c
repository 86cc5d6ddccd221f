#include "support/level.h"

#include "base/environment.h"
#include "base/handle.h"

#include <koma.h>

#include <SDL3/SDL.h>

#include <malloc.h>
#include <stdio.h>
#include <unistd.h>

enum { STRETCHES = 20, JUDGED = STRETCHES / 2, KB = 1024, MB = 1024 * KB };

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
static long count_in_gl(const char *question) {
    enum { LONGEST_GAP = 5000 };
    if (!SDL_GL_GetCurrentContext()) return 0;
    Uint8 (*exists)(unsigned) = (Uint8 (*)(unsigned))SDL_GL_GetProcAddress(question);
    long count = 0;
    for (unsigned name = 1, last = 0; name - last < LONGEST_GAP; name++)
        if (exists(name)) count++, last = name;
    return count;
}

static long gl_programs(void) { return count_in_gl("glIsProgram"); }

// Each program keeps its two shaders.
static long other_gl_objects(void) {
    return count_in_gl("glIsTexture") + count_in_gl("glIsBuffer") + count_in_gl("glIsFramebuffer") +
           count_in_gl("glIsRenderbuffer") + count_in_gl("glIsVertexArray") +
           count_in_gl("glIsSampler") + count_in_gl("glIsShader") - 2 * gl_programs();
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
    bool includes_driver;
    long lowest[STRETCHES];
} gauges[] = {{"GL programs", gl_programs, 0, 10, false, {0}},
              {"other GL objects", other_gl_objects, 0, 2, false, {0}},
              {"bytes of heap", heap_in_use, 512, 1 * MB, true, {0}},
              {"resident bytes", resident_size, 64 * KB, 2 * MB, true, {0}},
              {"handles", handles, 0, 2, false, {0}},
              {"open files", open_files, 0, 0, false, {0}}};

// Software GL takes this much to compile a program, which the renderer asks for when a frame first
// mixes some kinds of shape. Its lists of triangles also swing with what a frame shows.
enum { DRIVER_PER_PROGRAM = 4 * MB, DRIVER_SWING = 3 * MB };

static bool is_level(const struct Gauge *gauge) {
    const long *judged = gauge->lowest + STRETCHES - JUDGED;
    const long *programs = gauges[0].lowest + STRETCHES - JUDGED;
    long allowed = gauge->most_in_all + (gauge->includes_driver && *programs ? DRIVER_SWING : 0);
    int net_rises = 0;
    for (int i = 0; i < JUDGED; i++) {
        long step = judged[i] - judged[i - 1], compiled = programs[i] - programs[i - 1];
        if (gauge->includes_driver && compiled > 0)
            allowed += compiled * DRIVER_PER_PROGRAM;
        else
            net_rises += (step > gauge->most_in_a_stretch) - (-step > gauge->most_in_a_stretch);
    }
    long before = 0;
    for (const long *earlier = gauge->lowest; earlier < judged; earlier++)
        before = SDL_max(before, *earlier);
    long growth = judged[JUDGED - 1] - before;
    bool level = growth <= (net_rises > JUDGED / 2 ? 0 : allowed);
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
