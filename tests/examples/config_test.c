#include "support/example.h"

static const KmRect first_value = {220, 88, 300, 24}, fault_card = {130, 655, 1000, 15};

static KmImage shown(const char *name, const char *text) {
    return play_example("config", .argument = scratch_file(name, text, strlen(text))).picture;
}

TEST(its_own_file_has_every_kind_of_value) {
    KmData data = km_data_load(KOMA_SOURCE_DIR "/examples/assets/config.toml");
    unsigned kinds = 0;
    km_each_value(table, data) {
        kinds |= 1U << km_kind_of(table);
        km_each_value(value, table) kinds |= 1U << km_kind_of(value);
    }
    assert_int_equal(kinds, 0xFFC);
    Outcome outcome = play_example("config", .fps = 60);
    assert_string_equal(outcome.errors, "");
    assert_picture(outcome.picture, "config");
}

TEST(json_and_toml_show_the_same_tree) {
    KmColor toml = mean_color(shown("a.toml", "a = [1, 2]"), first_value);
    assert_near(mean_color(shown("a.json", "{\"a\": [1, 2]}"), first_value).g, toml.g, 0);
    assert_true(mean_color(shown("empty.toml", ""), first_value).g < toml.g - 0.005);
}

TEST(a_broken_file_shows_its_line_column_and_cause) {
    const char *text = "a = 1\n\"名前\" = コマ\n";
    scratch_file("broken.toml", text, strlen(text));
    Outcome outcome = play_example("config", .argument = "broken.toml", .folder = scratch_path(""));
    assert_contains(outcome.errors, "broken.toml:2:8: expected a value");
    assert_near(mean_color(outcome.picture, fault_card).r, 0x3a / 255.0, 0.01);
    assert_picture(outcome.picture, "config_broken");
}

TEST(it_follows_the_file_as_it_is_saved) {
    const char *path = scratch_file("live.toml", "a = ", 4);
    Program program = start_program(KOMA_BUILD_DIR "/examples/config", .arguments = {path});
    for (Patience p = {}; !strstr(file_text(program.errors_path), "live.toml:1:5");)
        keep_waiting(&p, "the first fault");
    scratch_file("live.toml", "a = 1\nb = ]", 11);
    for (Patience p = {}; !strstr(file_text(program.errors_path), "live.toml:2:5");)
        keep_waiting(&p, "the second fault");
    stop_program(&program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(its_own_file_has_every_kind_of_value),
        cmocka_unit_test(json_and_toml_show_the_same_tree),
        cmocka_unit_test(a_broken_file_shows_its_line_column_and_cause),
        cmocka_unit_test(it_follows_the_file_as_it_is_saved),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
