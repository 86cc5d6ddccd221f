#include "support/example.h"

TEST(a_gamepad_solves_the_first_garden_and_the_moves_are_saved) {
    setenv("XDG_DATA_HOME", scratch_path("saves"), 1);
    // Into the first garden; a push that is undone; then two pushes.
    Outcome outcome =
        play_example("puzzle", .seconds = 5, .fps = 5,
                     .script = "0.4s tap pad_south\n1.4s tap pad_south\n2.4s tap pad_right\n2.8s "
                               "tap pad_west\n3.2s tap pad_right\n3.6s tap pad_right");
    assert_string_equal(outcome.errors, "");
    assert_picture(outcome.picture, "puzzle");
    KmData save = km_data_load(km_save_path("Hakoniwa", "save.toml"));
    assert_int_equal(km_as_int(km_at(save, "best", 0), 0), 2);
    assert_int_equal(km_as_int(km_at(save, "best", 1), -1), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_gamepad_solves_the_first_garden_and_the_moves_are_saved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
