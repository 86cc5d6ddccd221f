#include "support/example.h"

// Over a black picture, the mist is 70% white times its thickness.
static KmImage fog_over_black(const char *script, double seconds, int fps) {
    KmImage black = km_image(16, 9);
    for (int i = 0; i < 16 * 9; i++) km_image_pixels(black)[i].a = 255;
    assert_true(km_image_save(black, scratch_path("black.png")));
    return play_example("fog", .script = script, .seconds = seconds, .fps = fps,
                        .argument = scratch_path("black.png"))
        .picture;
}

static double thickness(KmImage picture, int x, int y) {
    return pixel_at(picture, x, y).r / 255.0 / 0.7;
}

static const char swipe[] = "1 move 200 300\n1 down mouse_left\n2 move 1000 300\n3 up mouse_left\n";

TEST(a_fast_stroke_leaves_no_gaps_and_takes_a_hundredth_for_each_stamp) {
    KmImage picture = fog_over_black(swipe, 2.0 / 144, 144);
    // 50 stamps cover the middle of the stroke, and 30 a point 80 to its side.
    for (int x = 310; x < 890; x += 7) assert_near(thickness(picture, x, 300), 0.5, 0.025);
    assert_near(thickness(picture, 600, 380), 0.7, 0.025);
    assert_near(thickness(picture, 600, 402), 1, 0.01);
}

TEST(the_mist_comes_back_at_the_same_pace_at_any_frame_rate) {
    const int rates[] = {10, 30};
    for (int i = 0; i < km_count(rates); i++)
        assert_near(thickness(fog_over_black(swipe, 2.0 / rates[i] + 0.4, rates[i]), 600, 300), 0.6,
                    0.03);
}

TEST(wiping_stops_at_clear_glass_and_a_right_click_mists_it_over) {
    const char *scrub =
        "1 move 200 300\n1 down mouse_left\n2 move 1000 300\n3 move 200 300\n4 move 1000 300\n";
    assert_near(thickness(fog_over_black(scrub, 0.4, 10), 600, 300), 0, 0.01);
    assert_near(thickness(fog_over_black(scrub, 0.8, 10), 600, 300), 0.1, 0.02);
    assert_near(
        thickness(fog_over_black(km_format("%s5 tap mouse_right", scrub), 0.5, 10), 600, 300), 1,
        0.01);
}

TEST(its_own_scene_looks_as_it_should) {
    assert_picture(play_example("fog", .script = swipe, .seconds = 2.0 / 60).picture, "fog");
}

TEST(it_is_within_its_budget) { assert_in_range(example_size("fog.c"), 1, 3750); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fast_stroke_leaves_no_gaps_and_takes_a_hundredth_for_each_stamp),
        cmocka_unit_test(the_mist_comes_back_at_the_same_pace_at_any_frame_rate),
        cmocka_unit_test(wiping_stops_at_clear_glass_and_a_right_click_mists_it_over),
        cmocka_unit_test(its_own_scene_looks_as_it_should),
        cmocka_unit_test(it_is_within_its_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
