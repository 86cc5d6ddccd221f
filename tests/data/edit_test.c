#include "data/edits.h"
#include "support/program.h"

#include <SDL3/SDL_stdinc.h>

#define assert_edit(before, edit, after)                      \
    do {                                                      \
        KmData d = km_data_parse(before, KM_TOML);            \
        edit;                                                 \
        assert_string_equal(km_data_text(d, KM_TOML), after); \
        km_free(d);                                           \
    } while (0)

TEST(a_changed_value_changes_only_its_own_text) {
    assert_edit("# top\n a\t=  1   # why\nb = 2\n", km_set_int(d, "a", 25),
                "# top\n a\t=  25   # why\nb = 2\n");
    assert_edit("a = 0xff\nb = 1_0",
                (km_set_int(d, "a", 171), km_set_int(d, "b", 3), km_set_int(d, "b", 10)),
                "a = 0xAB\nb = 1_0");
    assert_edit("p = 'a'", km_set_string(d, "p", "C:\\x"), "p = 'C:\\x'");
    assert_edit("t = {x=[ 1,2 ]}", km_set_bool(d, "t", "x", 1, true), "t = {x=[ 1,true ]}");
    assert_edit("v = [ 1, 2 ] # at", km_set_vec2(d, "v", km_vec2(0.5f, 3)),
                "v = [ 0.5, 3.0 ] # at");
}

TEST(a_new_key_joins_its_table) {
    assert_edit("[a]\n  x = 1\n\n# b\n[b]\n", km_set_int(d, "a", "y.z", 2),
                "[a]\n  x = 1\n  \"y.z\" = 2\n\n# b\n[b]\n");
    assert_edit("# head\n\n# b\n[b]\n", km_set_int(d, "a", 1), "# head\n\na = 1\n\n# b\n[b]\n");
    assert_edit("a.x = 1\r\nb = 2", km_set_int(d, "a", "y", 3), "a.x = 1\r\na.y = 3\r\nb = 2");
    assert_edit("a = 1", km_set_int(d, "t", "u", "v", 2), "a = 1\n\n[t.u]\nv = 2\n");
    assert_edit("[a.b]\n[c]\n", km_set_int(d, "a", "x", 1), "[a.b]\n\n[a]\nx = 1\n[c]\n");
    assert_edit("t = { a = 1 }", km_set_int(d, "t", "b", 2), "t = { a = 1, b = 2 }");
}

TEST(a_new_item_follows_the_layout_of_its_array) {
    assert_edit("a = [1, 2]", km_set_int(d, "a", KM_APPEND, 3), "a = [1, 2, 3]");
    assert_edit("a = [\n  1 # one\n]", km_set_int(d, "a", KM_APPEND, 2),
                "a = [\n  1, # one\n  2,\n]");
    assert_edit("[[e]]\nn = 1\n\n[z]\n", km_set_int(d, "e", KM_APPEND, "n", 2),
                "[[e]]\nn = 1\n\n[[e]]\nn = 2\n\n[z]\n");
}

TEST(erasing_takes_only_the_values_own_text) {
    assert_edit("# keep\na = 1 # go\nb = 2\n", km_erase(d, "a"), "# keep\nb = 2\n");
    assert_edit("a = [1, 2, 3]", km_erase(d, "a", 1), "a = [1, 3]");
    assert_edit("t = { a = 1, b = 2 }", km_erase(d, "t", "b"), "t = { a = 1 }");
    assert_edit("a = [\n  1, # one\n  2, # two\n]", km_erase(d, "a", 0), "a = [\n  2, # two\n]");
    assert_edit("[a]\nx = 1\n\n[b]\n\n[a.c]\n\n# d\n[d]\n", km_erase(d, "a"), "[b]\n\n# d\n[d]\n");
    assert_edit("a.b = 1\n", km_erase(d, "a", "b"), "a = {}\n");
}

TEST(values_stay_harmless) {
    KmData data = km_data_parse("a = ['x', 'y', 'z']\n[t]\nk = 1", KM_TOML);
    KmValue x = km_at(data, "a", 0), z = km_at(data, "a", 2), k = km_at(data, "t", "k");
    const char *text = km_as_string(x, "");
    assert_true(km_erase(x) && km_erase(data, "t"));
    km_set_int(data, "t", "k", 5);
    assert_false(km_has(x) || km_has(k) || km_has(km_next_after(k)) || km_erase(x));
    assert_string_equal(text, "x");
    assert_int_equal(km_index_of(z), 1);
    km_each_value(item, km_at(data, "a")) km_erase(item);
    assert_int_equal(km_count_of(km_at(data, "a")), 0);

    KmValue t = km_at(data, "t");
    km_set_copy(t, "self", t);
    assert_string_equal(km_spell(t), "{ k = 5, self = { k = 5 } }");
    km_free(data);
    KmData other = km_data_parse("a = 1\n[t]", KM_TOML);
    assert_false(km_has(t));
    km_free(other);
}

TEST(an_edit_that_fails_changes_nothing) {
    capture_log();
    assert_edit("a = 1", km_set_int(d, "a", "b", 2), "a = 1");
    assert_contains(km_last_error(), "a is an integer, not a table");
    assert_edit("a = 1", km_set_int(d, "new", "list", 5, 2), "a = 1");
    assert_edit("a = 1", km_set_string(d, "b", "\xFF"), "a = 1");
    KmDateTime unreal = {.kind = KM_DATA_DATE, .year = 2023, .month = 2, .day = 29};
    assert_edit("a = 1", km_set_date_time(d, "b", unreal), "a = 1");
    assert_int_equal(logged_count(), 4);

    KmData data = km_data();
    int depth = 0;
    for (KmValue v = km_at(data); km_has(v); depth++) v = km_set_empty(v, "a", KM_DATA_TABLE);
    assert_int_equal(depth, KM_MAX_DATA_DEPTH);
    assert_true(reads_back(km_at(data), km_data_text(data, KM_TOML), KM_TOML));
}

TEST(a_large_table_agrees_with_a_plain_array) {
    enum { KEYS = 500 };
    int model[KEYS] = {};
    uint64_t seed = 3;
    KmData data = km_data();
    for (int step = 1; step < 20000; step++) {
        if (step == 9000) km__node(km_at(data)).document->tree.next_serial = LAST_SERIAL - 400;
        int i = SDL_rand_r(&seed, KEYS);
        const char *key = km_format("k%d", i);
        assert_int_equal(km_as_int(km_at(data, key), 0), model[i]);
        model[i] = SDL_rand_r(&seed, 3) ? step : 0;
        if (model[i])
            km_set_int(data, key, step);
        else
            km_erase(data, key);
    }
}

TEST(random_edits_survive_saving) {
    const char *original = file_text(KOMA_SOURCE_DIR "/examples/assets/config.toml");
    uint64_t seed = 5;
    for (int round = 0; round < 2000; round++) {
        uint8_t bytes[200];
        for (int i = 0; i < km_count(bytes); i++) bytes[i] = (uint8_t)SDL_rand_r(&seed, 256);
        Choices choices = {bytes, sizeof bytes};
        KmData data = km_data_parse(original, KM_TOML);
        for (int i = 0; i <= round % 20; i++) make_edit(data, &choices);
        const char *text = km_data_text(data, KM_TOML);
        if (!reads_back(km_at(data), text, KM_TOML)) fail_msg("round %d gave:\n%s", round, text);
        assert_contains(text, "# Every kind of value");
        km_free(data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changed_value_changes_only_its_own_text),
        cmocka_unit_test(a_new_key_joins_its_table),
        cmocka_unit_test(a_new_item_follows_the_layout_of_its_array),
        cmocka_unit_test(erasing_takes_only_the_values_own_text),
        cmocka_unit_test(values_stay_harmless),
        cmocka_unit_test(an_edit_that_fails_changes_nothing),
        cmocka_unit_test(a_large_table_agrees_with_a_plain_array),
        cmocka_unit_test(random_edits_survive_saving),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
