#include "support/test.h"

#define FAMILY(name) {km_ease_in_##name, km_ease_out_##name, km_ease_in_out_##name}
static KmEasing *const easings[][3] = {FAMILY(sine),
                                       FAMILY(quad),
                                       FAMILY(cubic),
                                       FAMILY(quart),
                                       FAMILY(quint),
                                       FAMILY(expo),
                                       FAMILY(circ),
                                       FAMILY(back),
                                       FAMILY(elastic),
                                       FAMILY(bounce),
                                       {km_ease_linear, km_ease_linear, km_ease_linear}};

TEST(every_easing_has_exact_ends_and_no_jumps) {
    for (int i = 0; i < km_count(easings) * 3; i++) {
        KmEasing *ease = easings[i / 3][i % 3];
        assert_true(ease(0) == 0 && ease(-3) == 0 && ease(NAN) == 0 && ease(-INFINITY) == 0);
        assert_true(ease(1) == 1 && ease(1.5f) == 1 && ease(INFINITY) == 1);
        assert_near(ease(1e-12f), 0, 1e-5);
        for (int step = 0; step < 10000; step++)
            assert_near(ease((float)(step + 1) / 10000), ease((float)step / 10000), 0.015);
    }
}

TEST(easings_match_penners_formulas) {
    // In at 0.75, out at 0.25 and in-out at 0.25, to the 0.001 by which the exponentials differ.
    const double expected[][3] = {{0.6173, 0.3827, 0.1464}, {0.5625, 0.4375, 0.125},
                                  {0.4219, 0.5781, 0.0625}, {0.3164, 0.6836, 0.0313},
                                  {0.2373, 0.7627, 0.0156}, {0.1768, 0.8232, 0.0156},
                                  {0.3386, 0.6614, 0.0670}, {0.1826, 0.8174, -0.0997},
                                  {0.0884, 0.9116, 0.0120}, {0.5273, 0.4727, 0.1172}};
    for (int i = 0; i < km_count(expected) * 3; i++)
        assert_near(easings[i / 3][i % 3](i % 3 ? 0.25f : 0.75f), expected[i / 3][i % 3], 1e-3);
}

TEST(blends_take_any_number_and_land_exactly) {
    assert_near(km_lerp(0, 10, 0.25), 2.5, 0);
    assert_near(km_lerp(1.0, 2, 3), 4, 0);
    assert_true(km_lerp(1e8f, 0.1f, 1) == 0.1f && km_lerp(0.1f, 0.1f, 0.3f) == 0.1f);
    assert_near(km_lerp(km_vec2(0, 4), km_vec2(8, 0), 0.25f).y, 3, 0);
    assert_near(km_move_towards(5, 0, 2), 3, 0);
    assert_near(km_move_towards(5, 4, 2), 4, 0);
    assert_near(km_move_towards(5, 4, -2), 5, 0);
    assert_near(km_move_towards(km_vec2(0, 0), km_vec2(6, 8), 5).y, 4, 1e-6);
    assert_near(km_move_towards(km_vec2(6, 8), km_vec2(6, 8), 0).y, 8, 0);
}

TEST(progress_is_clamped_even_without_a_duration) {
    assert_near(km_progress(1e9 + 1, 1e9, 1e9 + 4), 0.25, 0);
    assert_near(km_progress(3, 4, 0), 0.25, 0);
    assert_true(km_progress(9, 0, 4) == 1 && km_progress(-1, 0, 4) == 0);
    assert_true(km_progress(2, 2, 2) == 1 && km_progress(1, 2, 2) == 0);
    assert_true(km_progress(NAN, 0, 1) == 0 && km_progress(1e300, 0, 1e-300) == 1);
    assert_near(km_smoothstep(1, 0, 4), 0.15625, 0);
}

TEST(damping_is_the_same_at_any_frame_rate) {
    const int rates[] = {1, 30, 60, 144};
    for (int i = 0; i < 4; i++) {
        float value = 110;
        for (int frame = 0; frame < rates[i]; frame++)
            value = km_damp(value, 10, 3, 1.0f / (float)rates[i]);
        assert_near(value, 10 + 100 * exp(-3), 1e-3);
    }
}

TEST(waves_keep_their_shape_after_years) {
    float (*const waves[])(double, double) = {km_wave_sine, km_wave_triangle, km_wave_square,
                                              km_wave_saw,  km_wave_bounce,   km_sway};
    const double quarters[][4] = {{0, 0.5, 1, 0.5},     {0, 0.5, 1, 0.5},   {0, 0, 1, 1},
                                  {0, 0.25, 0.5, 0.75}, {0, 0.75, 1, 0.75}, {0, 1, 0, -1}};
    for (int i = 0; i < km_count(waves); i++) {
        for (int quarter = 0; quarter < 4; quarter++) {
            assert_near(waves[i](6e8 + quarter * 1.5, 6), quarters[i][quarter], 1e-6);
            assert_near(waves[i](-12 + quarter * 1.5, 6), quarters[i][quarter], 1e-6);
        }
        assert_near(waves[i](1, 0), 0, 0);
    }
    assert_near(km_wave_sine(1, 6), 0.25, 1e-6);
}

TEST(springs_match_fine_integration_at_any_step) {
    const float dampings[] = {0, 0.3f, 0.99999f, 1, 1.00001f, 4};
    const int rates[] = {1, 30, 144};
    for (int i = 0; i < km_count(dampings); i++) {
        double x = 10, v = -25, speed = KM_TAU / 1.5, step = 1e-6;
        for (int n = 0; n < 1000000; n++) {
            v -= (speed * speed * (x - 2) + 2 * dampings[i] * speed * v) * step;
            x += v * step;
        }
        for (int j = 0; j < km_count(rates); j++) {
            KmSpringVec2 spring = {{0, 10}, {0, -25}};
            for (int frame = 0; frame < rates[j]; frame++)
                km_spring(&spring, km_vec2(0, 2), 1.5f, dampings[i], 1.0f / (float)rates[j]);
            assert_near(spring.value.y, x, 1e-3);
            assert_near(spring.velocity.y, v, 1e-3);
        }
    }
    KmSpring spring = {1, 1};
    km_spring(&spring, 5, 1e-30f, 1e30f, 1e30f);
    assert_near(spring.value, 5, 0);
    km_spring(&spring, 7, 0, 1, 0);
    assert_true(spring.value == 7 && spring.velocity == 0);
}

TEST(noise_is_smooth_centred_and_seeded) {
    km_seed(1);
    for (int dimensions = 1; dimensions <= 3; dimensions++) {
        double sum = 0, squares = 0, with_other_seed = 0;
        for (int i = 0; i < 20000; i++) {
            double x = km_random(-9000, 9000), y = dimensions > 1 ? km_random(-9, 9) : 0;
            double z = dimensions > 2 ? km_random(-9, 9) : 0,
                   value = km_noise(x, y, z, .octaves = 3);
            assert_true(fabs(value) < 1);
            assert_near(km_noise(x + 1e-3, y - 1e-3, z + 1e-3, .octaves = 3), value, 0.03);
            sum += value;
            squares += value * value;
            with_other_seed += value * km_noise(x, y, z, .octaves = 3, .seed = 1);
        }
        assert_near(sum / 20000, 0, 0.02);
        assert_near(sqrt(squares / 20000), 0.45, 0.1);
        assert_near(with_other_seed / squares, 0, 0.04);
    }
    assert_true(km_noise(1) != km_noise(2));
    assert_true(isfinite(km_noise(NAN, INFINITY, 1e300, .octaves = 999)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_easing_has_exact_ends_and_no_jumps),
        cmocka_unit_test(easings_match_penners_formulas),
        cmocka_unit_test(blends_take_any_number_and_land_exactly),
        cmocka_unit_test(progress_is_clamped_even_without_a_duration),
        cmocka_unit_test(damping_is_the_same_at_any_frame_rate),
        cmocka_unit_test(waves_keep_their_shape_after_years),
        cmocka_unit_test(springs_match_fine_integration_at_any_step),
        cmocka_unit_test(noise_is_smooth_centred_and_seeded),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
