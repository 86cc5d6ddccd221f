// The window, the frame loop and the clock.
#include "calls/aftermath.h"
#include "calls/area.h"

static void open_any_window(void) {
    KmSize size = one_in(3) ? any_size() : (KmSize){WINDOW_W, WINDOW_H};
    // A wide size and a tall least one would ask for a vast window.
    KmSize least = size.w <= WINDOW_W && size.h <= WINDOW_H ? MAYBE(any_size()) : (KmSize){};
    km_open(any_string(), .size = size, .follow_window = one_in(4), .min_size = least,
            .fullscreen = one_in(4), .fixed_size = one_in(4), .pixel_art = one_in(4));
}

static void take_steps(KmStepper *stepper) {
    int steps = 0;
    while (km_step(stepper)) expect(++steps <= KM_MAX_DT * 1e6 + 1);
    if (stepper) expect_within(stepper->fraction, 0, 1);
}

static void window_calls(void) {
    RARELY(if (may_open_window()) km_window_open(nullptr));
    SELDOM(if (may_open_window()) open_any_window());
    CALL(next_frame());
    CALL(km_quit(), expect(km_quitting()));
    CALL(km_cancel_quit(), expect(!km_quitting()));
    CALL(km_set_background(any_color()));
    CALL(km_set_title(any_string()));
    SELDOM(km_set_fullscreen(any_bool()));
    SELDOM(km_fullscreen(), km_resized());
    SELDOM(expect_within(km_pixel_scale(), FLT_MIN, FLT_MAX));
    SELDOM(keep(IMAGE, km_screenshot().id));
    SELDOM(km_print(OR_NULL("%s %g"), km_last_error(), any_double(0, 1)));
    SELDOM(const char *text = any_string(); km_print("%s", text ? text : ""));
    CALL(km_clear_prints());
    CALL(km_show_stats(one_in(10)));
}

static void clock_calls(void) {
    static KmStepper stepper;
    static KmStopwatch stopwatch;
    SELDOM(expect_within(km_dt(), 0, (float)KM_MAX_DT));
    SELDOM(expect_within(km_time(), 0, km_frame_count() * KM_MAX_DT + 1e-3));
    SELDOM(expect_within(km_fps(), 0, FLT_MAX));
    CALL(stepper = km_stepper(any_double(0.001, 0.1)));
    CALL(take_steps(OR_NULL(&stepper)));
    SELDOM(stopwatch = km_stopwatch());
    CALL(expect_within(km_elapsed(stopwatch), 0, km_time() + 1));
    CALL(km_stopwatch_pause(OR_NULL(&stopwatch)));
    CALL(km_stopwatch_resume(OR_NULL(&stopwatch)));
}

void app_calls(void) {
    window_calls();
    clock_calls();
}
