#include "base/environment.h"

#include "base/digits.h"
#include "base/exit.h"
#include "base/file.h"
#include "base/log.h"
#include "base/memory.h"

#include <SDL3/SDL_stdinc.h>
#include <SDL3/SDL_time.h>

#include <limits.h>
#include <stdlib.h>
#include <string.h>

// Over a day of recording at 60 frames a second.
constexpr int LARGEST_SCRIPT = 256 << 20;

static Environment environment;
static FileBytes script;
static BUFFER(char *) paths;

static const char *read_text(const char *name) {
    const char *text = getenv(name);
    return text && *text ? text : nullptr;
}

static bool read_whole(const char *name, uint64_t least, uint64_t most, uint64_t *value) {
    const char *text = read_text(name);
    if (!text) return false;
    if (km__parse_whole(text, most, value) && *value >= least) return true;
    km_log("%s=%s is ignored: it must be a whole number from %llu to %llu", name, text,
           (unsigned long long)least, (unsigned long long)most);
    return false;
}

// Whether the variable has the value `other`, rather than `usual`.
static bool read_choice(const char *name, const char *usual, const char *other) {
    const char *text = read_text(name);
    if (!text || SDL_strcasecmp(text, usual) == 0) return false;
    if (SDL_strcasecmp(text, other) == 0) return true;
    km_log("%s=%s is ignored: it must be %s or %s", name, text, usual, other);
    return false;
}

static void release(void) {
    free(script.bytes);
    for (int i = 0; i < paths.count; i++) free(paths.items[i]);
    BUFFER_FREE(paths);
    environment.input_script = environment.input_path = environment.record_path = nullptr;
    environment.screenshot_path = environment.fonts_path = nullptr;
}

// A copy, since on Windows what getenv gives may not outlast the next call.
static const char *read_path(const char *name) {
    const char *text = read_text(name);
    if (!text) return nullptr;
    km__on_exit(EXIT_BASE, release);
    BUFFER_PUSH(paths, km__copy_string(text));
    return paths.items[paths.count - 1];
}

static const char *read_script(const char *path) {
    const char *cause = km__read_file(path, LARGEST_SCRIPT, &script);
    if (!cause && memchr(script.bytes, 0, script.size)) cause = "it is not UTF-8 text";
    if (!cause) return km__skip_bom((const char *)script.bytes);
    km_log("cannot load input script \"%s\": %s", path, cause);
    return nullptr;
}

// A program may draw random numbers before its window opens and the script is parsed and checked,
// so that one line is looked for here.
static bool find_seed(const char *text, uint64_t *seed) {
    for (; text && *text; text = strpbrk(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        if (SDL_strncasecmp(text, "seed", 4) != 0) continue;
        *seed = strtoull(text + 4, nullptr, 10);
        return true;
    }
    return false;
}

static uint64_t choose_seed(void) {
    uint64_t seed;
    if (read_whole("KOMA_SEED", 0, UINT64_MAX, &seed)) return seed;
    if (find_seed(environment.input_script, &seed)) return seed;
    SDL_Time now = 0;
    if (!environment.headless) SDL_GetCurrentTime(&now);
    return (uint64_t)now;
}

const Environment *km__environment(void) {
    static bool is_read;
    if (is_read) return &environment;
    is_read = true;
    uint64_t number;
    environment.headless = read_choice("KOMA_HEADLESS", "0", "1");
    environment.vsync = !read_choice("KOMA_VSYNC", "1", "0") && !environment.headless;
    environment.cpu_renderer = read_choice("KOMA_RENDERER", "gl", "cpu");
    const char *renderer = read_text("KOMA_RENDERER");
    environment.gl_renderer = renderer && SDL_strcasecmp(renderer, "gl") == 0;
    environment.baseline_vectors = read_choice("KOMA_SIMD", "best", "baseline");
    if (read_whole("KOMA_THREADS", 1, MOST_THREADS, &number)) environment.threads = (int)number;
    environment.gl_es = read_choice("KOMA_GL", "core", "es");
    environment.frames = read_whole("KOMA_FRAMES", 0, INT_MAX, &number) ? (int64_t)number : -1;
    if (read_whole("KOMA_FPS", 1, MOST_FPS, &number)) {
        if (environment.headless)
            environment.fps = (int)number;
        else
            km_log("KOMA_FPS is ignored without KOMA_HEADLESS=1");
    }
    environment.resume = read_choice("KOMA_RESUME", "0", "1");
    environment.stream = read_choice("KOMA_STREAM", "0", "1");
    environment.fonts_path = read_path("KOMA_FONTS");
    environment.screenshot_path = read_path("KOMA_SCREENSHOT");
    environment.record_path = read_path("KOMA_RECORD");
    environment.input_path = read_path("KOMA_INPUT");
    if (environment.input_path) environment.input_script = read_script(environment.input_path);
    environment.seed = choose_seed();
    return &environment;
}
