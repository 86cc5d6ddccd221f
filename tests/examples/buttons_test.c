#include "support/example.h"

TEST(a_click_prints_the_number_of_the_shape_that_it_is_in) {
    // After each hit comes a miss within the same shape's box.
    Outcome outcome = play_example(
        "buttons", .seconds = 9.0 / 60,
        .script =
            "1 click 131 111\n2 click 560 100\n3 click 480 100\n4 click 240 351\n5 click 132 352\n"
            "6 click 440 420\n7 click 560 350\n8 click 680 420");
    assert_string_equal(outcome.output, "button 1\nbutton 2\nbutton 3\nbutton 4\nbutton 4\n");
}

TEST(the_users_own_shape_is_idle_hovered_and_pressed_as_one) {
    KmImage idle = play_example("buttons").picture;
    assert_picture(idle, "buttons");
    KmImage pictures[] = {
        idle, play_example("buttons", .script = "move 460 420").picture,
        play_example("buttons", .script = "move 460 420\ndown mouse_left").picture};
    const uint32_t colors[] = {0x5a70e0, 0x8498ff, 0x3c50b0};
    for (int i = 0; i < 3; i++) {
        // The far circle, and where the near one's edge would cross it.
        assert_pixel(pictures[i], 650, 420, colors[i] >> 16, colors[i] >> 8 & 255, colors[i] & 255,
                     255, 0);
        assert_pixel(pictures[i], 584, 422, colors[i] >> 16, colors[i] >> 8 & 255, colors[i] & 255,
                     255, 0);
    }
}

TEST(it_is_within_its_budget) { assert_in_range(example_size("buttons.c"), 1, 2250); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_prints_the_number_of_the_shape_that_it_is_in),
        cmocka_unit_test(the_users_own_shape_is_idle_hovered_and_pressed_as_one),
        cmocka_unit_test(it_is_within_its_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
