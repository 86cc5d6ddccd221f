#include "calls/storm.h"

#include "base/handle.h"
#include "calls/aftermath.h"
#include "calls/area.h"
#include "calls/assets.h"
#include "calls/driver.h"

#include <SDL3/SDL_stdinc.h>

#include <fcntl.h>
#include <unistd.h>

enum { MOST_LISTED = 1024, MOST_CALLS_A_FRAME = 100 };

#define NAME_AREA(name) name##_calls,
static void (*const areas[])(void) = {AREAS(NAME_AREA)};

typedef struct Listed {
    int area, place, weight;
    int ceiling; // this round's sum of chances, up to and including its own
} Listed;

static Listed listed[MOST_LISTED];
static int listed_count;
// The area that is running, and how many calls it has listed so far.
static int running_area, running_place;
static const Listed *chosen; // NULL while the list is being made
static Stage current_stage;
static int calls_left;

bool is_chosen(int weight, const char *text) {
    int place = running_place++;
    if (!chosen) {
        if (listed_count >= MOST_LISTED) abort();
        listed[listed_count++] = (Listed){running_area, place, weight, 0};
    }
    if (!chosen || chosen->place != place) return false;
    begin_call(text);
    return true;
}

static void run_area(int area) {
    running_area = area;
    running_place = 0;
    areas[area]();
}

static void finish_call(void) {
    take_back_arguments();
    if (gl_failed()) fail_call("GL had no error (MESA_DEBUG=1 tells which)");
    end_call();
}

static void make_call(const Listed *call) {
    chosen = call;
    run_area(call->area);
    finish_call();
    calls_left--;
}

// A round favours a few areas, so that its calls meet what earlier ones of their kind have done.
static void choose_favourites(void) {
    int shares[km_count(areas)], sum = 0;
    for (int i = 0; i < km_count(areas); i++) shares[i] = ONE_OF(int, 1, 1, 1, 3, 3, 20);
    for (int i = 0; i < listed_count; i++)
        listed[i].ceiling = sum += listed[i].weight * shares[listed[i].area];
}

static const Listed *any_call(void) {
    int ticket = below(listed[listed_count - 1].ceiling);
    const Listed *call = listed;
    while (call->ceiling <= ticket) call++;
    return call;
}

bool may_open_window(void) { return current_stage != BEFORE_THE_WINDOW; }

void next_frame(void) {
    // Where there are no frames to undo the setters, a scope does.
    static KmScope in_place_of_a_frame;
    km_scope_end(&in_place_of_a_frame);
    if (current_stage != IN_THE_LOOP) in_place_of_a_frame = km_scope_begin(__FILE__, __LINE__);
    if (!may_open_window()) return;
    km_cancel_quit();
    expect(km_frame() == (current_stage == IN_THE_LOOP));
}

static void end_frame(void) {
    begin_call("km_play_input(any_script()), km_frame()");
    km_play_input(any_script());
    next_frame();
    finish_call();
}

// As in a real program, a frame often repeats the one before, with other input. Widgets need that
// to be dragged and typed in, and caches to be hit.
static void run_frames(void) {
    int length = 1 + below(MOST_CALLS_A_FRAME), frames = one_in(6) ? 2 + below(8) : 1;
    uint64_t calls_seed = any_bits(), input_seed = any_bits();
    for (int frame = 0; frame < frames && calls_left > 0; frame++) {
        Uint64 seeds = calls_seed;
        for (int i = 0; i < length && calls_left > 0; i++) {
            seed_arguments(SDL_rand_bits_r(&seeds));
            make_call(any_call());
        }
        seed_arguments(input_seed + frame);
        end_frame();
    }
}

// A headless km_print writes to stdout, where it would bury the report.
static void silence_stdout(bool silent) {
    static int real_stdout;
    fflush(stdout);
    if (!real_stdout) real_stdout = dup(STDOUT_FILENO);
    int destination = silent ? open("/dev/null", O_WRONLY) : dup(real_stdout);
    dup2(destination, STDOUT_FILENO);
    close(destination);
}

static void start(Stage stage, uint64_t seed, bool paints) {
    silence_stdout(true);
    begin_round(seed);
    current_stage = stage;
    if (may_open_window()) open_small_window();
    if (stage == AFTER_THE_LOOP) km_quit(), km_frame();
    next_frame();
    watch_driver(paints);
    km_seed(seed);
    seed_arguments(seed);
    set_wildness(0);
    for (int i = 0; i < listed_count; i++)
        if (listed[i].weight == MAKER) make_call(&listed[i]);
    set_wildness(ONE_OF(float, 0.002f, 0.01f, 0.03f, 0.03f, 0.1f, 0.3f));
}

static void finish(int handle_count) {
    begin_call("(freeing everything)");
    free_kept_handles();
    km_free(km_flipbook_frame((KmFlipbook){}, 0)); // which all failed flipbooks share
    reset_base();
    reset_data();
    reset_drawing();
    reset_game();
    reset_gui();
    reset_sound();
    reset_tilemap();
    delete_outputs();
    next_frame();
    watch_driver(true);
    check_known_scene(current_stage);
    // Once the loop has ended, Koma keeps the last picture.
    expect_within(km__handle_count() - handle_count, 0, current_stage == AFTER_THE_LOOP);
    finish_call();
    end_round();
    silence_stdout(false);
}

void run_round(Stage stage, uint64_t seed, int count, bool paints) {
    int handle_count = km__handle_count();
    calls_left = count;
    start(stage, seed, paints);
    choose_favourites();
    while (calls_left > 0) run_frames();
    finish(handle_count);
}

void run_every_call(uint64_t seed) {
    int handle_count = km__handle_count();
    start(IN_THE_LOOP, seed, false);
    for (int i = 0; i < listed_count; i++) make_call(&listed[i]);
    finish(handle_count);
}

void ignore_message(const char *message, void *context) {
    // This one may be the last thing that the process does.
    if (strncmp(message, "out of memory", 13) == 0) fail_call(km_format("no call is %s", message));
}

int prepare_storm(void **state) {
    km_set_logger(ignore_message, nullptr);
    write_assets();
    draw_known_scene_first();
    for (int area = 0; area < km_count(areas); area++) run_area(area);
    open_journal();
    return 0;
}

int finish_storm(void **state) {
    silence_stdout(false);
    close_journal();
    return 0;
}
