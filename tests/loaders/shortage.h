// Does a piece of work again and again, each time in a process of its own, with another of its
// allocations refused.
#ifndef KOMA_TESTS_LOADERS_SHORTAGE_H
#define KOMA_TESTS_LOADERS_SHORTAGE_H

#include "samples.h"
#include "support/heap.h"

#include <SDL3/SDL_filesystem.h>
#include <webp/decode.h>

#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

// What a process leaves for the test.
static struct Report {
    int64_t requests;
    char error[4096], last_message[4096];
} *report;

static int most_trials, trials, endings, faults;

// CMocka's own handlers would run the remaining tests in a process that crashed.
static const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL};
static struct sigaction first_handlers[km_count(crashes)];

static void keep_message(const char *message, void *context) {
    SDL_strlcpy(report->last_message, message, sizeof report->last_message);
}

// Afterwards, with memory to spare again, the same work must succeed.
[[noreturn]] static void work_short(Loader *work, const char *path, int64_t first, int64_t last) {
    setenv("CMOCKA_TEST_ABORT", "1", 1);
    for (int i = 0; i < km_count(crashes); i++) sigaction(crashes[i], &first_handlers[i], nullptr);
    alarm(120);
    km_set_logger(keep_message, nullptr);
    heap_use.requests = 0;
    heap_use.first_refused = first, heap_use.last_refused = last;
    SDL_strlcpy(report->error, work(path), sizeof report->error);
    bool running = km_frame();
    report->requests = heap_use.requests;
    heap_use.first_refused = heap_use.last_refused = 0;
    _exit(running && *report->error && *work(path) ? 2 : 0);
}

static void try_short(Loader *work, const char *path, int64_t first, int64_t last) {
    *report = (struct Report){};
    fflush(nullptr);
    int status = 0, process = fork();
    if (!process) work_short(work, path, first, last);
    assert_int_equal(waitpid(process, &status, 0), process);
    bool ended = WIFEXITED(status) && WEXITSTATUS(status) == EXIT_FAILURE;
    const char *told = ended ? report->last_message : report->error;
    trials++, endings += ended;
    if ((status && !ended) || ((ended || *told) && !(first && SDL_strcasestr(told, "memory"))))
        faults++,
            print_error("With allocations %lld to %lld refused, %s gave status %#x and \"%s\"\n",
                        (long long)first, (long long)last, path, status, told);
}

// Every second trial refuses all later allocations too. `check` may be NULL.
static void run_short(Loader *work, const char *path, void (*check)(const char *path)) {
    if (!is_wanted(path)) return;
    try_short(work, path, 0, 0);
    if (check) check(path);
    int64_t count = 2 * report->requests, tried = SDL_min(count, most_trials);
    assert_true(count > 0);
    for (int64_t i = 0; i < tried; i++) {
        int64_t first = 1 + (i * count / tried + km_random_int(0, (int)(count / tried) - 1)) / 2;
        try_short(work, path, first, i % 2 ? INT64_MAX : first);
        if (check) check(path);
    }
}

static const char *start_and_draw(const char *name) {
    if (!km_open(name, .size = {64, 48})) return km_last_error();
    KmTexture canvas = km_canvas(32, 32);
    for (int i = 0; i < 2 && km_frame(); i++) {
        km_with(km_target(canvas)) km_stroke(km_circle(km_center(), 9), 2, KM_RED, .blur = 2);
        km_with(km_mask(km_circle(km_center(), 20))) show(canvas);
        km_fill(km_text(LETTERS " שלום", km_center(), 12, .width = 40), KM_WHITE);
        km_play(km_sound_preset(KM_SOUND_BLIP), 1);
    }
    return "";
}

TEST(starting_and_drawing) { run_short(start_and_draw, "the first frames", nullptr); }

// Debian 12's libwebp 1.2.4 frees a stray pointer if it cannot have its tables for lossless pixels,
// which alpha uses too. 1.5 does not.
static bool crashes_its_library(const char *name) {
    return WebPGetDecoderVersion() < 0x010500 && strstr(name, ".webp") &&
           strcmp(name, "opaque.webp") != 0;
}

TEST(loading_and_using_every_format) {
    for (const Specimen *each = specimens; each < specimens + km_count(specimens); each++)
        if (each->loader != use_shader && !each->through && !crashes_its_library(each->name))
            run_short(each->loader, scratch_path(each->name), nullptr);
}

static const char *save_game(const char *path) {
    return km_save(Save, (&(Save){.name = "new", .level = 2}), path) ? "" : km_last_error();
}

static const char *save_picture(const char *path) {
    KmImage image = km_image(40, 30);
    return !km_ok(image) ? km_error(image) : km_image_save(image, path) ? "" : km_last_error();
}

static FileBytes old_file, new_file;

static bool same_bytes(FileBytes a, FileBytes b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static void check_whole(const char *path) {
    const char *name = strrchr(path, '/') + 1;
    FileBytes now = scratch_bytes(name);
    if (!new_file.bytes) new_file = now;
    assert_false(same_bytes(old_file, new_file));
    assert_true(same_bytes(now, old_file) || same_bytes(now, new_file));
    int leftovers = -1;
    SDL_free(SDL_GlobDirectory(km_path_beside(path, "."), ".koma*", 0, &leftovers));
    assert_int_equal(leftovers, 0);
    assert_false(km_file_exists(km_format("%s.broken", path)));
    scratch_file(name, old_file.bytes, old_file.size);
}

TEST(a_saved_file_is_the_old_one_or_the_new_one) {
    assert_true(km_open("Shortage", .size = {64, 48}));
    static const char *const names[] = {"save.toml", "save.json", "alpha.png", "photo.jpg"};
    for (int i = 0; i < km_count(names); i++) {
        old_file = scratch_bytes(names[i]), new_file = (FileBytes){};
        run_short(i < 2 ? save_game : save_picture, scratch_path(names[i]), check_whole);
    }
}

static int run_shortages(int trials_of_each) {
    // No thread or graphics context would outlive a fork.
    setenv("KOMA_RENDERER", "cpu", 1), setenv("KOMA_THREADS", "1", 1);
    for (int i = 0; i < km_count(crashes); i++) sigaction(crashes[i], nullptr, &first_handlers[i]);
    most_trials = trials_of_each;
    report =
        mmap(nullptr, sizeof *report, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(starting_and_drawing),
        cmocka_unit_test(a_saved_file_is_the_old_one_or_the_new_one),
        cmocka_unit_test(loading_and_using_every_format),
    };
    int failures = cmocka_run_group_tests(tests, write_specimens, nullptr);
    print_message("%d of %d trials ended the program with a message\n", endings, trials);
    return failures + faults != 0;
}

#endif
