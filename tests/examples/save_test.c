#include "support/example.h"

static const char *use_home(const char *name) {
    setenv("XDG_DATA_HOME", scratch_path(name), 1);
    return km_format("%s/Koma examples", scratch_path(name));
}

TEST(a_cell_is_saved_in_its_text_form_and_read_back) {
    const char *folder = use_home("cell");
    Outcome outcome = play_example("save", .fps = 60);
    assert_contains(outcome.output, "(11, 111)\n");
    assert_string_equal(outcome.errors, "");
    assert_string_equal(file_text(km_format("%s/cell.json", folder)),
                        "{\n  \"cell\": \"(11, 111)\"\n}\n");
    assert_picture(outcome.picture, "save");
}

TEST(a_saved_game_is_there_in_the_next_run) {
    const char *folder = use_home("game");
    KmImage fresh = play_example("save", .fps = 60).picture;
    const char *script = "0.2s click 478 378\n0.4s tap s\n0.6s click 78 138\n0.8s tap l\n1s tap s";
    assert_contains(play_example("save", .script = script, .seconds = 1.4, .fps = 10).output,
                    "Loaded");
    KmData saved = km_data_load(km_format("%s/slot1.toml", folder));
    assert_string_equal(km_as_string(km_at(saved, "hero"), ""), "(5, 3)");
    assert_string_equal(km_spell(km_at(saved, "bag")), "[0, 1, 0]");
    assert_int_equal(km_count_of(km_at(saved, "things")), 3);
    KmRect start = km_rect(200, 340, 76, 76);
    assert_true(mean_color(play_example("save", .fps = 60).picture, start).r <
                mean_color(fresh, start).r - 0.2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_saved_in_its_text_form_and_read_back),
        cmocka_unit_test(a_saved_game_is_there_in_the_next_run),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
