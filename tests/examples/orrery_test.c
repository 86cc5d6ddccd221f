#include "support/example.h"

// Where the first of the inner buttons is after so many seconds, worked out from the specification.
static KmCircle first_button(double time) {
    float sway = 100 * sin(KM_TAU * time / 18), angle = (70 - 6 * time) * KM_DEGREE;
    KmHomography view =
        km_homography(km_rect(0, 0, 1640, 1640),
                      (KmQuad){{150, 250}, {1100, 40}, {2200, 480 + sway}, {-1000, 1160 - sway}});
    KmVec2 at = {820 + 270 * sinf(angle), 820 - 270 * cosf(angle)};
    return km_circle(km_project(view, at), 30 * km_local_scale(view, at));
}

// How much of a hovered button's ring is violet, from 0 to 1.
static double violet_share(KmImage picture, KmCircle button) {
    int violet = 0;
    for (int i = 0; i < 40; i++) {
        KmVec2 at =
            km_add(button.center, km_polar(button.radius * (37.5f + 4) / 30, i * KM_TAU / 40));
        KmPixel pixel = pixel_at(picture, at.x, at.y);
        violet += abs(pixel.r - 0xa6) < 40 && abs(pixel.g - 0x78) < 40 && pixel.b > 200;
    }
    return violet / 40.0;
}

TEST(it_looks_as_it_should_at_any_frame_rate) {
    assert_picture(play_example("orrery", .seconds = 1.0 / 6, .fps = 6).picture, "orrery");
    assert_picture(play_example("orrery", .seconds = 1.0 / 6, .fps = 30).picture, "orrery");
}

TEST(a_button_stays_hovered_while_the_mouse_rests_and_eases_back_when_it_leaves) {
    KmVec2 at = first_button(1).center;
    assert_false(km_hits(first_button(7), at));
    const char *rest = km_format("move %.0f %.0f", at.x, at.y);
    assert_true(violet_share(play_example("orrery", .script = rest, .seconds = 7, .fps = 1).picture,
                             first_button(7)) > 0.8);
    const char *leave = km_format("%s\n2s move 5 5", rest);
    assert_true(
        violet_share(play_example("orrery", .script = leave, .seconds = 3, .fps = 1).picture,
                     first_button(3)) < 0.1);
}

TEST(stars_give_way_to_the_mouse) {
    const KmRect under = {520, 292, 24, 24};
    KmColor crowded = mean_color(play_example("orrery").picture, under);
    KmColor cleared = mean_color(play_example("orrery", .script = "move 532 304").picture, under);
    assert_true(cleared.b < 0.75f * crowded.b);
}

TEST(it_is_within_its_budget) { assert_in_range(example_size("orrery.c"), 1, 16500); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_looks_as_it_should_at_any_frame_rate),
        cmocka_unit_test(
            a_button_stays_hovered_while_the_mouse_rests_and_eases_back_when_it_leaves),
        cmocka_unit_test(stars_give_way_to_the_mouse),
        cmocka_unit_test(it_is_within_its_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
