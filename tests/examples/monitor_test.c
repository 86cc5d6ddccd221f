#include "support/example.h"

TEST(it_starts_as_its_picture_shows) {
    Outcome outcome = play_example("monitor", .seconds = 1, .fps = 4, .script = "move 500 160");
    assert_string_equal(outcome.errors, "");
    assert_picture(outcome.picture, "monitor");
}

TEST(it_plots_a_file_and_fits_a_resized_window) {
    const char lines[] =
        "{\"t\": 1798900000, \"user\": 50}\n{\"t\": 1798900090, \"user\": 50}\n{\"t\": 17";
    Outcome outcome =
        play_example("monitor", .seconds = 1, .fps = 4, .script = "2 resize 600 696",
                     .argument = scratch_file("metrics.jsonl", lines, sizeof lines - 1));
    assert_string_equal(outcome.errors, "");
    assert_int_equal(km_image_size(outcome.picture).w, 600);
    // The first plot runs from y = 100 to 226, so half way is 163.
    assert_pixel(outcome.picture, 303, 156, 0x17, 0x1c, 0x28, 255, 0);
    assert_in_range(pixel_at(outcome.picture, 303, 167).b, 120, 160);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_as_its_picture_shows),
        cmocka_unit_test(it_plots_a_file_and_fits_a_resized_window),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
