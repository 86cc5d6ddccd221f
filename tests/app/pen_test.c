// Pens and fingers, from scripts and from SDL's events, in an offscreen window.
#include "app/window.h"
#include "support/test.h"

#include <SDL3/SDL.h>

static const KmPen *samples;
static const KmTouch *touches;
static int sample_count, touch_count;

static int open_window(void **state) {
    setenv("KOMA_HEADLESS", "0", 1);
    setenv("KOMA_VSYNC", "0", 1);
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    if (!km_open("Pen", .size = {100, 50})) return -1;
    // Twice the size, between bars of 20 above and below.
    SDL_SetWindowSize(km__visible_window(), 200, 140);
    return km_frame() ? 0 : -1;
}

static void next_frame(void) {
    assert_true(km_frame());
    samples = km_pen_samples().items;
    sample_count = km_pen_samples().count;
    touches = km_touches().items;
    touch_count = km_touches().count;
}

static void play(const char *script) {
    assert_true(km_play_input(km_format("fps 50\n%s", script)));
    next_frame();
}

// One letter a sample: b began, - down, e ended, . in the air.
static const char *contacts(void) {
    char *text = km_frame_memory((size_t)sample_count + 1);
    for (int i = 0; i < sample_count; i++)
        text[i] = samples[i].began ? 'b' : samples[i].down ? '-' : samples[i].ended ? 'e' : '.';
    return text;
}

// Lets a script run out, so that SDL's events are heard again.
static int settle(void **state) { return km_play_input("fps 50") && km_frame() ? 0 : -1; }

static void assert_clicked_once_at(float x, float y) {
    assert_int_equal(km_presses(KM_MOUSE_LEFT), 1);
    assert_true(km_released(KM_MOUSE_LEFT) && !km_held(KM_MOUSE_LEFT));
    assert_near(km_mouse().x, x, 1e-3);
    assert_near(km_mouse().y, y, 1e-3);
}

TEST(every_sample_of_a_frame_comes_with_its_own_time) {
    double start = km_time();
    play("0.002s hover 1 2\n0.005s pen 10 20 0.25 tilt 30 -45\n0.0125s pen 11 21 0.75 ERASER\n"
         "0.015s hover 12 22\n0.021s down pen_2\ntap pen_1\nup pen_2");
    assert_string_equal(contacts(), ".b-e");
    const double times[] = {0.002, 0.005, 0.0125, 0.015}, pressures[] = {0, 0.25, 0.75, 0};
    for (int i = 0; i < 4; i++) {
        assert_near(samples[i].time - start, times[i], 1e-8);
        assert_near(samples[i].pressure, pressures[i], 0);
        assert_int_equal(samples[i].eraser, i == 2);
        assert_int_equal(samples[i].device, KM_DEVICE_PEN);
    }
    assert_near(samples[1].tilt.x, M_PI / 6, 1e-6);
    assert_near(samples[1].tilt.y, -M_PI / 4, 1e-6);
    assert_clicked_once_at(12, 22);
    next_frame();
    assert_true(!sample_count && km_pen().position.x == 12 && !km_pen().ended);
    assert_true(km_pressed(KM_PEN_1) && km_released(KM_PEN_2) && !km_pressed(KM_KEY_ANY));
}

TEST(the_mouse_gives_samples_whose_speed_does_not_depend_on_their_rate) {
    for (int rate = 100; rate <= 1000; rate *= 10) {
        const char *script = "0s move 0 0\ndown mouse_left\n";
        for (int i = 1; i <= rate * 2 / 5; i++)
            script = km_format("%s%fs move %f 0\n", script, (double)i / rate, 500.0 * i / rate);
        play(km_format("%sup mouse_left", script));
        while (km_pen().down) {
            assert_true(km_pen().pressure == 1 && km_pen().device == KM_DEVICE_MOUSE);
            next_frame();
        }
        assert_near(km_pen().speed, 500, 1);
    }
}

TEST(only_a_first_finger_is_the_mouse) {
    play("finger 4 10 10\nfinger 2 50 30 0.5\nfinger 4 13 14\n2 lift 4\nfinger 2 55 30\n"
         "3 finger 4 1 1\nlift 4\n4 lift 2");
    assert_int_equal(touch_count, 2);
    assert_true(touches[0].id == 4 && touches[0].pressed && touches[0].held);
    assert_true(touches[0].delta.y == 4 && touches[0].start.y == 10 && touches[0].pressure == 1);
    assert_true(touches[1].id == 2 && touches[1].pressure == 0.5f);
    assert_true(km_presses(KM_MOUSE_LEFT) == 1 && km_mouse().x == 13);
    next_frame();
    assert_true(touch_count == 2 && touches[0].released && !touches[0].held && !touches[1].pressed);
    assert_true(touches[1].delta.x == 5 && km_released(KM_MOUSE_LEFT) && km_mouse().x == 13);
    next_frame();
    assert_true(touch_count == 2 && touches[0].id == 2 && touches[0].delta.x == 0);
    assert_true(touches[1].pressed && touches[1].released && !touches[1].held);
    assert_true(!km_pressed(KM_MOUSE_LEFT) && km_mouse().x == 13);
    next_frame();
    next_frame();
    assert_int_equal(touch_count, 0);
}

TEST(a_click_that_the_system_makes_up_for_a_pen_is_not_a_second_one) {
    play("pen 5 5 1\ndown mouse_left\nmove 6 6\nup mouse_left\npen 7 7 1\nhover 7 7");
    assert_string_equal(contacts(), "b-e");
    assert_clicked_once_at(7, 7);
    play("down mouse_left\npen 7 7 1\nhover 8 8\nup mouse_left");
    assert_string_equal(contacts(), "b-e");
    assert_clicked_once_at(8, 8);
}

TEST(a_palm_gives_way_to_the_pen) {
    play("finger 0 90 40\npen 5 5 1\nfinger 0 91 41\nhover 6 6\nfinger 0 92 42\nlift 0");
    assert_string_equal(contacts(), "bebe");
    assert_true(samples[1].position.x == 90 && km_mouse().x == 6);
    play("pen 5 5 1\nfinger 0 91 41\nlift 0\nhover 6 6");
    assert_string_equal(contacts(), "be");
}

TEST(losing_the_focus_lifts_everything) {
    play("pen 5 5 1\ndown pen_1\nfinger 1 2 3\nblur\nfocus");
    assert_string_equal(contacts(), "be");
    assert_true(touches[0].released && km_released(KM_PEN_1));
    assert_clicked_once_at(5, 5);
}

TEST(a_mistake_in_a_line_is_told) {
    const char *cases[][2] = {{"pen 1 2", "a pressure from 0 to 1 before the end"},
                              {"pen 1 2 1.5", "a pressure from 0 to 1, not \"1.5\""},
                              {"hover 1 2 tilt 5 91", "degrees from -90 to 90"},
                              {"hover 1 2 erasers", "the end of the line"},
                              {"finger 32 1 1", "a finger from 0 to 31"},
                              {"lift 1 ago -1", "expected seconds"}};
    for (int i = 0; i < km_count(cases); i++) {
        capture_log();
        assert_false(km_play_input(cases[i][0]));
        assert_contains(logged_text(), cases[i][1]);
    }
}

// One report of a tablet, as SDL tells it: with made-up mouse and finger events among its own.
static void push_report(SDL_EventType type, SDL_PenInputFlags flags, float x, float pressure) {
    Uint64 now = SDL_GetTicksNS();
    SDL_PushEvent(&(SDL_Event){.pmotion = {type, 0, now, .pen_state = flags, .x = x, .y = 40}});
    SDL_PushEvent(
        &(SDL_Event){.motion = {SDL_EVENT_MOUSE_MOTION, .which = SDL_PEN_MOUSEID, .x = x}});
    SDL_PushEvent(&(SDL_Event){.tfinger = {SDL_EVENT_FINGER_DOWN, .touchID = SDL_PEN_TOUCHID}});
    if (type != SDL_EVENT_PEN_MOTION)
        SDL_PushEvent(&(SDL_Event){.button = {SDL_EVENT_MOUSE_BUTTON_DOWN, .which = SDL_PEN_MOUSEID,
                                              .button = 1, .down = type == SDL_EVENT_PEN_DOWN}});
    const float axes[] = {[SDL_PEN_AXIS_PRESSURE] = pressure, [SDL_PEN_AXIS_XTILT] = x};
    for (int axis = 0; axis < km_count(axes); axis++)
        SDL_PushEvent(&(SDL_Event){.paxis = {SDL_EVENT_PEN_AXIS, 0, now, .pen_state = flags, .x = x,
                                             .y = 40, .axis = axis, .value = axes[axis]}});
}

TEST(wild_pressures_stay_in_range_and_leave_the_stroke_unbroken) {
    const float given[] = {0.5f, INFINITY, -0.0001f, 0, 0.5f, NAN, 7};
    const float wanted[] = {0.5f, 0.5f, 0, 0, 0.5f, 0.5f, 1};
    for (int i = 0; i < km_count(given); i++)
        push_report(i ? SDL_EVENT_PEN_MOTION : SDL_EVENT_PEN_DOWN, SDL_PEN_INPUT_DOWN, 10 * i,
                    given[i]);
    push_report(SDL_EVENT_PEN_UP, 0, 60, 0);
    next_frame();
    assert_string_equal(contacts(), "b------e");
    for (int i = 0; i < km_count(given); i++) {
        assert_near(samples[i].pressure, wanted[i], 0);
        assert_true(samples[i].position.x == 5 * i && samples[i].position.y == 10);
        assert_near(samples[i].tilt.x, i * M_PI / 18, 1e-6);
        assert_true(samples[i].time >= km_time() - 0.0201 &&
                    samples[i].time <= samples[i + 1].time);
    }
    assert_int_equal(touch_count, 0);
    assert_clicked_once_at(30, 10);
}

TEST(a_pen_that_is_taken_away_lifts) {
    push_report(SDL_EVENT_PEN_DOWN, SDL_PEN_INPUT_DOWN | SDL_PEN_INPUT_ERASER_TIP, 8, 1);
    SDL_PushEvent(&(SDL_Event){.pbutton = {SDL_EVENT_PEN_BUTTON_DOWN, .button = 2, .down = true}});
    next_frame();
    assert_true(km_pen().down && km_pen().eraser && km_held(KM_PEN_2));
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_PEN_PROXIMITY_OUT});
    next_frame();
    assert_string_equal(contacts(), "e");
    assert_true(km_released(KM_PEN_2) && km_released(KM_MOUSE_LEFT));
}

TEST(samples_that_have_no_times_are_spread_over_the_frame) {
    for (int i = 0; i < 4; i++)
        SDL_PushEvent(&(SDL_Event){.pmotion = {SDL_EVENT_PEN_MOTION, 0, UINT64_MAX, .x = i}});
    next_frame();
    assert_int_equal(sample_count, 4);
    for (int i = 0; i < 4; i++) assert_near(km_time() - samples[i].time, 0.005 * (3 - i), 1e-4);
}

static void push_finger(SDL_EventType type, SDL_FingerID finger, float x) {
    SDL_PushEvent(&(SDL_Event){
        .tfinger = {type, .touchID = 9, .fingerID = finger, .x = x, .y = 0.5f, .pressure = 1}});
}

TEST(fingers_from_the_system_get_small_ids_and_logical_places) {
    push_finger(SDL_EVENT_FINGER_DOWN, 7001, 0.25f);
    SDL_PushEvent(&(SDL_Event){.button = {SDL_EVENT_MOUSE_BUTTON_DOWN, .which = SDL_TOUCH_MOUSEID,
                                          .button = 1, .down = true}});
    for (int i = 0; i < 40; i++) push_finger(SDL_EVENT_FINGER_DOWN, 100 + i, 0.5f);
    push_finger(SDL_EVENT_FINGER_MOTION, 7001, 0.75f);
    push_finger(SDL_EVENT_FINGER_UP, 7001, 0.75f);
    for (int i = 0; i < 40; i++) push_finger(SDL_EVENT_FINGER_CANCELED, 100 + i, 0.5f);
    next_frame();
    assert_int_equal(touch_count, KM_MAX_TOUCHES);
    for (int i = 0; i < touch_count; i++) assert_true(touches[i].id == i && touches[i].released);
    assert_true(touches[0].start.x == 25 && touches[0].position.y == 25);
    assert_clicked_once_at(75, 25);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_sample_of_a_frame_comes_with_its_own_time),
        cmocka_unit_test(the_mouse_gives_samples_whose_speed_does_not_depend_on_their_rate),
        cmocka_unit_test(only_a_first_finger_is_the_mouse),
        cmocka_unit_test(a_click_that_the_system_makes_up_for_a_pen_is_not_a_second_one),
        cmocka_unit_test(a_palm_gives_way_to_the_pen),
        cmocka_unit_test(losing_the_focus_lifts_everything),
        cmocka_unit_test(a_mistake_in_a_line_is_told),
        cmocka_unit_test_setup(wild_pressures_stay_in_range_and_leave_the_stroke_unbroken, settle),
        cmocka_unit_test_setup(a_pen_that_is_taken_away_lifts, settle),
        cmocka_unit_test_setup(samples_that_have_no_times_are_spread_over_the_frame, settle),
        cmocka_unit_test_setup(fingers_from_the_system_get_small_ids_and_logical_places, settle),
    };
    return cmocka_run_group_tests(tests, open_window, nullptr);
}
