#include "frames.h"

#include <limits.h>

TEST(a_fade_in_seconds_is_the_same_at_any_frame_rate) {
    for (int i = 0; i < km_count(frame_rates); i++) {
        int fps = frame_rates[i];
        KmFader veil = {.goal = 1};
        KmFaderVec2 place = {};
        KmFaderColor tint = {.goal = KM_RED};
        assert_true(km_fader_done(veil) && km_fader_value(veil) == 1);
        for (int frame = 0; frame < 4 * fps; frame++, run_frames(1, fps)) {
            km_fade_to(&veil, 0.1f, 4);
            km_fade_to(&place, km_vec2(16, -32), 4, .ease = km_ease_in_quad);
            km_fade_to(&tint, KM_BLUE, 4);
            double seconds = (double)frame / fps;
            assert_near(km_fader_value(veil), 1 - 0.9 * seconds / 4, 1e-6);
            assert_near(km_fader_value(place).y, -2 * seconds * seconds, 1e-5);
            assert_near(km_fader_value(tint).b, seconds / 4, 1e-6);
            assert_false(km_fader_done(veil));
        }
        assert_true(km_fader_done(veil) && km_fader_done(place) && km_fader_done(tint));
        assert_true(km_fader_value(veil) == 0.1f && km_fader_value(place).x == 16 &&
                    km_fader_value(tint).r == 0);
    }
}

TEST(integers_move_evenly_in_frames) {
    for (int sign = -1; sign <= 1; sign += 2) {
        KmFaderInt score = {};
        km_fade_to(&score, 100 * sign, 240, .frames = true);
        for (int frame = 0; frame <= 240; frame++, run_frames(1, frame % 2 ? 30 : 144)) {
            assert_int_equal(km_fader_value(score), sign * (frame * 100 / 240));
            assert_int_equal(km_fader_done(score), frame == 240);
        }
    }
    KmFaderInt wide = {.goal = INT_MIN};
    km_fade_to(&wide, INT_MAX, 10, .ease = km_ease_out_back, .frames = true);
    run_frames(6, 60);
    assert_int_equal(km_fader_value(wide), INT_MAX);
}

TEST(a_new_goal_starts_from_the_current_value) {
    KmFader bar = {};
    km_fade_to(&bar, 100, 1);
    run_frames(30, 60);
    km_fade_to(&bar, 10, 0.1f);
    assert_near(km_fader_value(bar), 50, 1e-4);
    run_frames(3, 60);
    assert_near(km_fader_value(bar), 30, 1e-4);
    run_frames(3, 60);
    assert_true(km_fader_done(bar));
}

TEST(no_duration_jumps_and_no_distance_rests) {
    const double durations[] = {0, -1, NAN};
    for (int i = 0; i < km_count(durations); i++) {
        KmFader bar = {};
        km_fade_to(&bar, 7, 5);
        km_fade_to(&bar, 7, durations[i]);
        assert_true(km_fader_done(bar) && km_fader_value(bar) == 7);
        km_fade_to(&bar, 7, 5, .ease = km_ease_out_elastic);
        run_frames(1, 60);
        assert_true(km_fader_done(bar) && km_fader_value(bar) == 7);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fade_in_seconds_is_the_same_at_any_frame_rate),
        cmocka_unit_test(integers_move_evenly_in_frames),
        cmocka_unit_test(a_new_goal_starts_from_the_current_value),
        cmocka_unit_test(no_duration_jumps_and_no_distance_rests),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
