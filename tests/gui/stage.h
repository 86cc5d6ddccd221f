// Running a function of widgets in each frame, under scripted input.
#ifndef KOMA_TESTS_GUI_STAGE_H
#define KOMA_TESTS_GUI_STAGE_H

#include "support/picture.h"

static void (*staged)(void);
// Gives each test's widgets identities of their own, so that nothing is remembered of them.
static uint64_t showing;

static inline void call_widgets(void) {
    km_column(.id = showing) staged();
}

static inline void run_frames(int count) {
    for (int i = 0; i < count; i++) {
        assert_true(km_frame());
        call_widgets();
    }
}

// Runs the one frame of a script.
static inline void act(const char *script) {
    assert_true(km_play_input(script));
    run_frames(1);
}

static inline void holding(const char *key, const char *script) {
    act(km_format("down %s\n%s\nup %s", key, script, key));
}

// Another button first, so that this is no double click.
static inline void click_at(float x, float y) {
    act(km_format("tap mouse_right\nclick %g %g", x, y));
}

// Long enough for any scrolling to end.
static inline void settle(void) {
    assert_true(km_play_input("fps 10"));
    run_frames(4);
}

static inline void show(void (*widgets)(void)) {
    staged = widgets;
    showing++;
    act("up mouse_left\nfocus\nmove 639 479\ntap mouse_right");
    run_frames(1);
}

#endif
