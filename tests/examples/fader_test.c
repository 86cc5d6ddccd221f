#include "support/example.h"

static int bar_length(KmImage picture) {
    int length = 0;
    for (int x = 140; x < 660; x++)
        length += pixel_at(picture, x, 524).g > 1.5 * pixel_at(picture, x, 524).r;
    return length;
}

TEST(the_screen_fades_in_over_four_seconds) {
    int full = pixel_at(play_example("fader", .seconds = 4.5, .fps = 2).picture, 5, 590).r;
    assert_near(full, 0xf0, 4);
    assert_near(pixel_at(play_example("fader", .seconds = 1, .fps = 2).picture, 5, 590).r,
                full / 4.0, 1.5);
    assert_near(pixel_at(play_example("fader", .seconds = 1, .fps = 30).picture, 5, 590).r,
                full / 4.0, 1.5);
}

TEST(a_click_slides_a_quarter_off_the_health_bar) {
    KmImage sliding =
        play_example("fader", .script = "4s click 9 9", .seconds = 4.2, .fps = 5).picture;
    assert_near(bar_length(sliding), 500 - 125 * (1 - pow(1 - 0.2 / 0.6, 3)), 2);
    KmImage settled =
        play_example("fader", .script = "4s click 9 9", .seconds = 5, .fps = 2).picture;
    assert_near(bar_length(settled), 375, 2);
    assert_picture(settled, "fader");
}

TEST(it_is_within_its_budget) { assert_in_range(example_size("fader.c"), 1, 2200); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_fades_in_over_four_seconds),
        cmocka_unit_test(a_click_slides_a_quarter_off_the_health_bar),
        cmocka_unit_test(it_is_within_its_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
