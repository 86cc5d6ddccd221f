#include "support/example.h"

TEST(it_starts_as_its_picture_shows) {
    Outcome outcome = play_example("widgets", .seconds = 3.0 / 60);
    assert_string_equal(outcome.errors, "");
    assert_picture(outcome.picture, "widgets");
}

TEST(a_note_is_sent_the_theme_changed_and_the_figure_moved) {
    Outcome outcome = play_example("widgets", .seconds = 8.0 / 60,
                                   .script = "3 click 800 400\ntext \"やあ\"\ntap enter\n"
                                             "4 click 725 90\n5 move 520 120\ndown mouse_left");
    assert_string_equal(outcome.output, "やあ\n");
    assert_pixel(outcome.picture, 520, 620, 0xe4, 0xe7, 0xee, 255, 1);
    assert_pixel(outcome.picture, 520, 120, 255, 184, 77, 255, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_as_its_picture_shows),
        cmocka_unit_test(a_note_is_sent_the_theme_changed_and_the_figure_moved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
