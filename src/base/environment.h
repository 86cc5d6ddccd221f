// The KOMA_ environment variables. They are read once, at the first use, and a bad one is reported.
#ifndef KOMA_BASE_ENVIRONMENT_H
#define KOMA_BASE_ENVIRONMENT_H

#include <koma/base.h>

constexpr int MOST_FPS = 10000;
constexpr int MOST_THREADS = 64;

// A text is NULL where its variable is unset or empty.
typedef struct Environment {
    bool headless, vsync;
    bool cpu_renderer, gl_renderer; // neither, unless KOMA_RENDERER names it
    bool resume, stream;
    bool gl_es, baseline_vectors;
    int threads;    // 0 if it is not given
    int fps;        // 0 if it is not given
    int64_t frames; // -1 for no limit
    // What the random generator starts from, whether or not a window is ever opened: KOMA_SEED, or
    // else the input script's seed, or else 0 in a headless run, or else the time.
    uint64_t seed;
    const char *screenshot_path, *record_path, *input_path, *fonts_path;
    // The content of `input_path`. NULL if it could not be read, which has been reported.
    const char *input_script;
} Environment;

const Environment *km__environment(void);

#endif
