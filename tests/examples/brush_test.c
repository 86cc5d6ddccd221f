#include "support/example.h"

// How many pixels of a row or column the ink covers, counting grey ones in part.
static double ink_in(KmImage picture, KmRect part) {
    return (1 - mean_color(picture, part).g) * part.w * part.h;
}

// How many pixels of a column have any ink.
static int width_at(KmImage picture, int x) {
    int width = 0;
    for (int y = 60; y < 600; y++) width += pixel_at(picture, x, y).g < 245;
    return width;
}

// Few frames, since their rate must not matter.
static KmImage painted(const char *script, double seconds) {
    Outcome outcome = play_example("brush", .script = script, .seconds = seconds, .fps = 10);
    assert_string_equal(outcome.errors, "");
    return outcome.picture;
}

TEST(it_is_within_its_budget) { assert_in_range(example_size("brush.c"), 1, 2300); }

TEST(width_follows_pressure_through_every_sample_of_a_frame) {
    KmImage picture = painted("pen 100 300 0.1\npen 600 300 1\npen 1100 300 0.2", 0);
    assert_near(width_at(picture, 200), 80 * 0.28, 2);
    assert_near(width_at(picture, 400), 80 * 0.64, 2);
    assert_near(width_at(picture, 600), 80, 2);
    assert_near(width_at(picture, 850), 80 * 0.6, 2);
    assert_in_range(pixel_at(picture, 600, 300).g, 0, 5);
}

TEST(resting_bleeds_five_pixels_over_a_second) {
    const double seconds[] = {0.5, 1, 2}, radii[] = {22.5, 25, 25};
    for (int i = 0; i < km_count(seconds); i++) {
        KmImage picture = painted("0s pen 300 300 0.5", seconds[i]);
        assert_near(width_at(picture, 300), 2 * radii[i], 1);
    }
    // Six stamps after the first, each of which lets nine tenths of the light through.
    assert_near(pixel_at(painted("0s pen 300 300 0.5\n0.11s hover 300 300", 0.3), 300, 300).g,
                255 * pow(0.9, 7), 2);
}

TEST(lifting_leaves_a_tail_that_tapers_along_the_stroke) {
    KmImage picture = painted("pen 300 100 1\npen 300 300 1\npen 500 300 1\nhover 400 500", 0);
    // The radius falls from 40 by 0.8 a pixel, so the tail is a wedge whose sides slope by 4 in 3.
    assert_near(width_at(picture, 542), 2 * 7.5 * 4 / 3, 3);
    assert_near(width_at(picture, 547), 2 * 2.5 * 4 / 3, 3);
    assert_int_equal(width_at(picture, 551), 0);
    assert_int_equal(width_at(painted("pen 300 300 1\npen 500 300 1", 0), 542), 0);
}

TEST(a_tap_has_no_tail_even_with_a_tremor_or_after_a_stroke) {
    KmImage picture =
        painted("pen 100 100 1\npen 300 100 1\nhover 300 100\npen 700 300 1\npen 702 300 1\n"
                "hover 702 300",
                0);
    assert_near(width_at(picture, 701), 80, 1);
    assert_int_equal(width_at(picture, 743), 0);
}

TEST(with_a_mouse_a_faster_line_is_thinner) {
    const char *script = "0s move 100 300\ndown mouse_left\n";
    for (int i = 1; i <= 100; i++)
        script = km_format("%s%.3fs move %d 300\n", script, i * 0.005,
                           i <= 50 ? 100 + 2 * i : 200 + 9 * (i - 50));
    KmImage picture = painted(script, 0.5);
    assert_near(width_at(picture, 180), 80 * (0.5 - 0.4 * 400 / 2000), 2);
    assert_near(width_at(picture, 600), 80 * (0.5 - 0.4 * 1800 / 2000), 2);
}

TEST(space_clears_and_s_saves_the_paper_alone) {
    play_example("brush", .seconds = 0.1, .folder = scratch_path(""),
                 .script = "pen 100 100 1\nhover 100 100\n2 tap space\n3 pen 400 300 0.5\n"
                           "hover 400 300\n4 tap s");
    KmImage saved = km_image_load(scratch_path("brush.png"));
    assert_true(km_image_size(saved).w == 1280 && km_image_size(saved).h == 720);
    assert_near(ink_in(saved, km_rect(0, 0, 1280, 720)), 0.1 * M_PI * 20 * 20, 5);
    assert_pixel(saved, 1224, 640, 255, 255, 255, 255, 0);
}

// The character for "eternity", which has every kind of stroke. Each is a cubic Bézier curve of
// x, y and pressure, sampled 500 times a second.
static const char *calligraphy(void) {
    static const struct {
        float points[4][3];
        bool lifts;
    } curves[] = {
        {{{590, 70, 0.2f}, {620, 80, 0.5f}, {645, 100, 0.7f}, {655, 120, 0.6f}}, true},
        {{{500, 225, 0.4f}, {550, 220, 0.25f}, {600, 205, 0.3f}, {635, 200, 0.55f}}, false},
        {{{635, 200, 0.55f}, {628, 330, 0.3f}, {645, 500, 0.45f}, {635, 640, 0.6f}}, false},
        {{{635, 640, 0.6f}, {610, 630, 0.45f}, {585, 610, 0.25f}, {560, 590, 0.12f}}, true},
        {{{390, 360, 0.4f}, {440, 355, 0.2f}, {500, 335, 0.3f}, {545, 325, 0.5f}}, false},
        {{{545, 325, 0.5f}, {510, 430, 0.45f}, {450, 520, 0.3f}, {350, 575, 0.08f}}, true},
        {{{820, 235, 0.6f}, {790, 280, 0.4f}, {740, 320, 0.25f}, {685, 350, 0.1f}}, true},
        {{{650, 320, 0.1f}, {710, 430, 0.3f}, {780, 520, 0.6f}, {860, 560, 0.85f}}, false},
        {{{860, 560, 0.85f}, {890, 568, 0.7f}, {930, 570, 0.35f}, {975, 566, 0.1f}}, true}};
    const char *script = "";
    double time = 0;
    for (int i = 0; i < km_count(curves); i++, time += 0.05) {
        float at[3];
        for (int step = 0; step <= 20; step++, time += 0.002) {
            float t = step / 20.0f, u = 1 - t;
            for (int k = 0; k < 3; k++)
                at[k] = u * u * u * curves[i].points[0][k] +
                        3 * u * u * t * curves[i].points[1][k] +
                        3 * u * t * t * curves[i].points[2][k] + t * t * t * curves[i].points[3][k];
            script = km_format("%s%.3fs pen %.2f %.2f %.3f\n", script, time, at[0], at[1], at[2]);
        }
        if (curves[i].lifts) script = km_format("%shover %.2f %.2f\n", script, at[0], at[1]);
    }
    return script;
}

TEST(a_character_looks_the_same_at_any_frame_rate) {
    const char *script = calligraphy();
    KmImage first = painted(script, 0.9);
    assert_picture(first, "brush");
    const int rates[] = {30, 60, 144};
    for (int i = 0; i < km_count(rates); i++) {
        Outcome other = play_example("brush", .script = script, .seconds = 0.9, .fps = rates[i]);
        // The paper is rounded to bytes once a frame, and each stamp keeps 0.9 of the error so far:
        // at most 0.5 / (1 - 0.9) in all. One stamp more or less would make up to 25.
        assert_in_range(largest_difference(other.picture, first), 0, 5);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_within_its_budget),
        cmocka_unit_test(width_follows_pressure_through_every_sample_of_a_frame),
        cmocka_unit_test(resting_bleeds_five_pixels_over_a_second),
        cmocka_unit_test(lifting_leaves_a_tail_that_tapers_along_the_stroke),
        cmocka_unit_test(a_tap_has_no_tail_even_with_a_tremor_or_after_a_stroke),
        cmocka_unit_test(with_a_mouse_a_faster_line_is_thinner),
        cmocka_unit_test(space_clears_and_s_saves_the_paper_alone),
        cmocka_unit_test(a_character_looks_the_same_at_any_frame_rate),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
