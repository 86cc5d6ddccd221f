#include "support/test.h"

#include <SDL3/SDL_stdinc.h>

#include <locale.h>

static KmData toml(const char *text) { return km_data_parse(text, KM_TOML); }

static KmData load_text(const char *name, const char *text) {
    return km_data_load(scratch_file(name, text, strlen(text)));
}

TEST(a_missing_step_passes_missing_along) {
    capture_log();
    KmData data = toml("a.b = [10, { c = 'x' }]\n'a.b' = 2\nbig = 9223372036854775807");
    assert_int_equal(km_as_int(km_at(data, "a", "b", 0), -1), 10);
    assert_string_equal(km_as_string(km_at(data, "a", "b", 1, "c"), ""), "x");
    assert_int_equal(km_as_int(km_at(data, "a.b"), -1), 2);
    assert_true(km_as_int64(km_at(data, "big"), 0) == INT64_MAX);
    assert_int_equal(km_as_int(km_at(data, "no", 3, "such"), 7), 7);
    const char *no_key = nullptr;
    assert_false(km_has(data, "a", "b", 2) || km_has(data, "a", "b", -1) || km_has(data, 0));
    assert_false(km_has(data, "a", "b", no_key) || km_has((KmValue){}, "a"));
    assert_int_equal(logged_count(), 0);
}

TEST(tables_keep_file_order) {
    KmData data = toml("z = 1\na = 2\n[m]\n[b]");
    const char *keys = "";
    km_each_value(value, data)
        keys = km_format("%s%d%s", keys, km_index_of(value), km_key_of(value));
    assert_string_equal(keys, "0z1a2m3b");
}

TEST(a_wrong_kind_gives_the_fallback_and_one_message) {
    KmData data = load_text("kinds.toml", "[window]\nwidth = \"wide\"\nbig = 3e9\nwhole = 4.0");
    capture_log();
    for (int i = 0; i < 3; i++) assert_int_equal(km_as_int(km_at(data, "window", "width"), 8), 8);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "kinds.toml:2:9: window.width is a string, not an integer");
    assert_int_equal(km_as_int(km_at(data, "window", "big"), 8), 8);
    assert_int_equal(km_as_int(km_at(data, "window", "whole"), 8), 4);
}

TEST(typed_arrays_vectors_and_colours) {
    capture_log();
    KmData data =
        toml("n = [1, 2, 3, 'x']\nv = { x = 1.5, y = -2 }\nc = '#ff000080'\nd = [0, 1, 0]");
    int numbers[4] = {};
    assert_int_equal(km_as_ints(km_at(data, "n"), numbers, 2), 2);
    assert_int_equal(km_as_ints(km_at(data, "n"), numbers, -2), 0);
    assert_int_equal(km_as_ints(km_at(data, "n"), numbers, 4), 3);
    assert_memory_equal(numbers, ((int[]){1, 2, 3, 0}), sizeof numbers);
    assert_contains(logged_text(), "n[3] is a string");
    assert_near(km_as_vec2(km_at(data, "v"), km_vec2(0, 0)).y, -2, 0);
    assert_near(km_as_color(km_at(data, "c"), KM_BLACK).a, 128 / 255.0, 1e-6);
    assert_near(km_as_color(km_at(data, "d"), KM_TRANSPARENT).a, 1, 0);
}

TEST(floats_round_as_strtod_does) {
    uint64_t seed = 7;
    for (int i = 0; i < 5000; i++) {
        const char *number = km_format("%d.%0*d%s", SDL_rand_r(&seed, 1 << i % 31), i % 12,
                                       SDL_rand_r(&seed, 1 << 30),
                                       i % 3 ? "" : km_format("e%d", SDL_rand_r(&seed, 600) - 320));
        KmData data = toml(km_format("x = %s", number));
        assert_true(km_as_double(km_at(data, "x"), -1) == strtod(number, nullptr));
        km_free(data);
    }
}

TEST(line_breaks_and_a_bom_change_no_value) {
    const char *texts[] = {"a = 1 # c\ns = '''\nx\ny'''\n", "a = 1 # c\r\ns = '''\r\nx\r\ny'''\r\n",
                           "\357\273\277a = 1 # c\ns = '''\nx\ny'''"};
    for (int i = 0; i < km_count(texts); i++)
        assert_string_equal(km_spell(km_at(load_text("same.TOML", texts[i]))),
                            "{ a = 1, s = \"x\\ny\" }");
    assert_string_equal(km_spell(km_at(load_text("bom.json", "\xEF\xBB\xBF{\"a\":\r\n1}"))),
                        "{ a = 1 }");
    assert_int_equal(km_kind_of(km_at(load_text("empty.toml", "# nothing"))), KM_DATA_TABLE);
}

TEST(an_error_gives_the_file_line_column_text_and_cause) {
    capture_log();
    KmData data = load_text("bad.toml", "a = 1\n\"名前\" =　2\n");
    assert_contains(km_error(data), "bad.toml:2:7: expected a value");
    assert_contains(km_error(data), "a full-width space\n    \"名前\" =　2\n            ^");
    assert_int_equal(logged_count(), 1);
    assert_contains(km_error(toml("a = 1\n\na = 2")),
                    ":3:1: this key is already defined on line 1");
    assert_contains(km_error(toml("a = '\x83\x52'")), "not UTF-8");
    assert_contains(km_error(toml("a = 9223372036854775808")), "64 bits");
    KmDataFault fault = km_data_fault(load_text("bad.json", "{\n  \"a\": [1 2]\n}"));
    assert_int_equal(fault.line, 2);
    assert_int_equal(fault.column, 11);
    assert_string_equal(fault.after, "2]");
}

TEST(a_repeated_key_is_the_first_fault_of_a_long_table) {
    capture_log();
    const char *endings[] = {"", "[next]", "a.b = 1", "z = oops", "k1 = 2\n"};
    for (int count = 14; count < 200; count += count < 20 ? 1 : 45) {
        const char *text = "[table]\n";
        for (int i = 0; i < count; i++) text = km_format("%sk%d = %d\n", text, i, i);
        for (int i = 0; i < km_count(endings); i++)
            assert_contains(km_error(toml(km_format("%s  'k3' = [1,\n2]\n%s", text, endings[i]))),
                            km_format(":%d:3: this key is already defined on line 5", count + 2));
        KmData sound = toml(km_format("%sa.b = 1\nz = 2\n[table.more]\nk0 = 3", text));
        assert_int_equal(km_count_of(km_at(sound, "table")), count + 3);
        for (int i = 0; i < count; i++)
            assert_int_equal(km_as_int(km_at(sound, "table", km_format("k%d", i)), -1), i);
    }
}

TEST(missing_empty_cut_off_and_misnamed_files) {
    capture_log();
    KmData failed[] = {km_data_load(scratch_path("none.toml")),
                       load_text("empty.json", ""),
                       load_text("cut.json", "{\"a\": [1,"),
                       load_text("cut.toml", "a = [1,"),
                       km_data_load(nullptr),
                       km_data_parse(nullptr, KM_JSON)};
    assert_contains(km_error(failed[0]), "none.toml\": no such file");
    assert_contains(km_error(failed[1]), "empty.json:1:1: it is empty");
    for (int i = 0; i < km_count(failed); i++) {
        assert_false(km_ok(failed[i]) || km_has(failed[i]) ||
                     km_has(km_set_int(failed[i], "a", 1)));
        assert_false(km_data_save(failed[i], scratch_path("out.toml")));
        km_free(failed[i]);
    }
    assert_int_equal(km_as_int(km_at(load_text("json.toml", "{\"a\": 1}"), "a"), 0), 1);
    assert_int_equal(km_as_int(km_at(load_text("toml.json", "[t]\na = 2"), "t", "a"), 0), 2);
    assert_int_equal(km_as_int(km_at(load_text("map.tmj", "[3]"), 0), 0), 3);
    assert_true(km_ok(km_data_open(scratch_path("none.toml"))));
}

static const char *repeated(const char *part, int count) {
    char *text = km_frame_memory(strlen(part) * count + 1);
    for (int i = 0; i < count; i++) memcpy(text + i * strlen(part), part, strlen(part) + 1);
    return text;
}

TEST(nesting_is_limited) {
    capture_log();
    for (int depth = KM_MAX_DATA_DEPTH; depth <= KM_MAX_DATA_DEPTH + 1; depth++) {
        const char *array = km_format("%s%s", repeated("[", depth - 1), repeated("]", depth - 1));
        KmData all[] = {toml(km_format("a = %s", array)),
                        toml(km_format("%sb = 1", repeated("a.", depth - 1))),
                        toml(km_format("[%sb]", repeated("a.", depth - 2))),
                        km_data_parse(km_format("[%s]", array), KM_JSON)};
        for (int i = 0; i < km_count(all); i++)
            assert_int_equal(km_ok(all[i]), depth == KM_MAX_DATA_DEPTH);
    }
    assert_contains(km_error(toml(km_format("a = %s", repeated("[", 1000000)))), "256 deep");
}

TEST(json_and_toml_convert) {
    KmData data = toml("d = 1979-05-27 07:32-07:00\nf = [inf, -inf, nan, 1.0]\n[t]\n");
    const char *json = km_data_text(data, KM_JSON);
    assert_string_equal(json, "{\n  \"d\": \"1979-05-27T07:32:00-07:00\",\n"
                              "  \"f\": [\"inf\", \"-inf\", \"nan\", 1.0],\n  \"t\": {}\n}\n");
    data = km_data_parse(json, KM_JSON);
    assert_true(km_as_double(km_at(data, "f", 1), 0) == -INFINITY);
    assert_int_equal(km_as_date_time(km_at(data, "d"), (KmDateTime){}).offset, -420);

    capture_log();
    data = km_data_parse("{\"u\": 18446744073709551615,\n \"a\": [1, {\"b c\": null}]}", KM_JSON);
    assert_true(km_as_uint64(km_at(data, "u"), 0) == UINT64_MAX);
    km_erase(data, "u");
    assert_null(km_data_text(data, KM_TOML));
    assert_contains(km_last_error(), ":2:13: a[1].\"b c\" is null");
    assert_null(km_data_text(km_data_parse("[1]", KM_JSON), KM_TOML));
    assert_contains(km_last_error(), "the top value is an array");
}

TEST(the_locale_changes_nothing) {
    setenv("LOCPATH", KOMA_BUILD_DIR "/tests/locales", 1);
    assert_non_null(setlocale(LC_NUMERIC, "de_DE.UTF-8"));
    assert_string_equal(km_format("%.1f", 0.5), "0,5");
    KmData data = toml("a = 1.5e0\n");
    km_set_float(data, "b", 0.1f);
    assert_string_equal(km_data_text(data, KM_TOML), "a = 1.5e0\nb = 0.1\n");
    assert_string_equal(km_spell(km_at(km_data_parse(km_data_text(data, KM_JSON), KM_JSON))),
                        "{ a = 1.5, b = 0.1 }");
    setlocale(LC_NUMERIC, "C");
}

TEST(a_rare_kanji_is_text_like_any_other) {
    KmData data = toml("'𠮷' = \"𠮷野家\" # 𩸽");
    assert_string_equal(km_as_string(km_at(data, "𠮷"), ""), "𠮷野家");
    assert_true(km_has(km_set_string(data, "𩸽", "𠮷田")));
    assert_string_equal(km_spell(km_at(data, "𩸽")), "\"𠮷田\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_missing_step_passes_missing_along),
        cmocka_unit_test(tables_keep_file_order),
        cmocka_unit_test(a_wrong_kind_gives_the_fallback_and_one_message),
        cmocka_unit_test(typed_arrays_vectors_and_colours),
        cmocka_unit_test(floats_round_as_strtod_does),
        cmocka_unit_test(line_breaks_and_a_bom_change_no_value),
        cmocka_unit_test(an_error_gives_the_file_line_column_text_and_cause),
        cmocka_unit_test(a_repeated_key_is_the_first_fault_of_a_long_table),
        cmocka_unit_test(missing_empty_cut_off_and_misnamed_files),
        cmocka_unit_test(nesting_is_limited),
        cmocka_unit_test(json_and_toml_convert),
        cmocka_unit_test(the_locale_changes_nothing),
        cmocka_unit_test(a_rare_kanji_is_text_like_any_other),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
