#include "support/test.h"

static int open_small_window(void **state) { return km_open("Clock", .size = {8, 8}) ? 0 : -1; }

static int count_steps(KmStepper *stepper) {
    int steps = 0;
    while (km_step(stepper)) steps++;
    return steps;
}

TEST(headless_frames_last_exactly_a_sixtieth) {
    assert_true(km_frame_count() == 0 && km_time() == 0 && km_dt() == 0);
    for (int frame = 1; frame <= 120; frame++) {
        assert_true(km_frame());
        assert_int_equal(km_frame_count(), frame);
        assert_true(km_dt() == 1 / 60.0f && km_time() == frame / 60.0 && km_fps() == 60);
    }
}

TEST(steps_keep_to_the_clock_at_every_rate) {
    const int rates[] = {30, 60, 144};
    for (int i = 0; i < km_count(rates); i++) {
        km_play_input(km_format("fps %d", rates[i]));
        KmStepper fine = km_stepper(0.005), coarse = km_stepper(1 / 60.0f);
        int fine_steps = 0, coarse_steps = 0;
        for (int frame = 1; frame <= rates[i] * 20; frame++) {
            assert_true(km_frame());
            fine_steps += count_steps(&fine);
            coarse_steps += count_steps(&coarse);
            assert_int_equal(fine_steps, frame * 200 / rates[i]);
            assert_int_equal(coarse_steps, frame * 60 / rates[i]);
            assert_near(fine.fraction, frame * 200 % rates[i] / (double)rates[i], 1e-5);
            assert_int_equal(count_steps(&fine), 0);
        }
        assert_near(km_fps(), rates[i], 1e-3);
    }
}

TEST(after_a_stall_a_falling_player_still_lands) {
    km_play_input("1 dt 3");
    double before = km_time();
    assert_true(km_frame());
    assert_true(km_dt() == 0.1f);
    assert_near(km_time() - before, 0.1, 1e-12);

    KmStepper physics = km_stepper(0.005);
    int steps = 0;
    float y = 0;
    for (; km_step(&physics); steps++) {
        bool on_ledge = y >= 50 && y < 60;
        if (!on_ledge) y += 1000 * physics.dt;
    }
    assert_int_equal(steps, 20);
    assert_near(y, 50, 1e-3);
}

TEST(steps_that_are_not_taken_do_not_pile_up) {
    km_play_input("fps 50");
    KmStepper left_early = km_stepper(0.005), paused = km_stepper(0.005);
    for (int i = 0; i < 10; i++) assert_true(km_frame() && km_step(&left_early));
    assert_true(km_frame());
    assert_int_equal(count_steps(&left_early), 4);
    assert_int_equal(count_steps(&paused), 4);
}

TEST(a_bad_interval_takes_no_steps) {
    capture_log();
    const double intervals[] = {0, -1, 1e-300, NAN, INFINITY};
    for (int i = 0; i < km_count(intervals); i++) {
        KmStepper stepper = km_stepper(intervals[i]);
        assert_false(km_step(&stepper));
        assert_true(stepper.fraction == 0);
    }
    assert_false(km_step(nullptr));
    assert_int_equal(logged_count(), 1);
}

TEST(a_stopwatch_counts_only_while_it_runs) {
    km_play_input("fps 10");
    KmStopwatch watch = km_stopwatch(), zeroed = {};
    assert_true(km_elapsed(watch) == 0);
    assert_true(km_frame() && km_frame());
    km_stopwatch_resume(&watch);
    km_stopwatch_pause(&watch);
    assert_true(km_frame());
    km_stopwatch_pause(&watch);
    assert_near(km_elapsed(watch), 0.2, 1e-6);
    assert_true(km_elapsed(zeroed) == 0);
    km_stopwatch_resume(&watch);
    km_stopwatch_resume(&zeroed);
    assert_true(km_frame());
    assert_near(km_elapsed(watch), 0.3, 1e-6);
    assert_near(km_elapsed(zeroed), 0.1, 1e-6);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(headless_frames_last_exactly_a_sixtieth),
        cmocka_unit_test(steps_keep_to_the_clock_at_every_rate),
        cmocka_unit_test(after_a_stall_a_falling_player_still_lands),
        cmocka_unit_test(steps_that_are_not_taken_do_not_pile_up),
        cmocka_unit_test(a_bad_interval_takes_no_steps),
        cmocka_unit_test(a_stopwatch_counts_only_while_it_runs),
    };
    return cmocka_run_group_tests(tests, open_small_window, nullptr);
}
