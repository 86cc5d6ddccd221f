// The public conformance suites, and random edits of every valid file in them.
#include "data/edits.h"
#include "support/program.h"

#include <SDL3/SDL.h>

static const char *suite_folder(const char *name, const char *origin) {
    const char *data = getenv("KOMA_TEST_DATA");
    if (data && *data) return km_format("%s/%s", data, name);
    print_message("Set KOMA_TEST_DATA to a folder that has %s, from %s\n", name, origin);
    skip();
    return nullptr;
}

// Runs `check` on each file of TOML 1.1 whose path starts with `prefix`, and counts them.
static int each_toml(const char *prefix, void (*check)(const char *path)) {
    const char *folder =
        suite_folder("toml-test", "https://github.com/toml-lang/toml-test (tests/)");
    int count = 0;
    capture_log();
    for (const char *line = file_text(km_format("%s/files-toml-1.1.0", folder)); *line;) {
        int size = (int)strcspn(line, "\n");
        if (!strncmp(line, prefix, strlen(prefix)) && !strncmp(line + size - 5, ".toml", 5))
            check(km_format("%s/%.*s", folder, size, line)), count++;
        line += size + (line[size] == '\n');
    }
    return count;
}

static bool matches_tagged(KmValue value, const char *type, KmValue expected) {
    static const char *const types[] = {"",           "",           "bool",     "integer",
                                        "float",      "string",     "datetime", "datetime-local",
                                        "date-local", "time-local", "",         ""};
    KmDataKind kind = km_kind_of(value);
    const char *text = km_as_string(expected, "");
    if (strcmp(type, types[kind]) != 0) return false;
    if (kind == KM_DATA_BOOL) return km_as_bool(value, false) == !strcmp(text, "true");
    if (kind == KM_DATA_INTEGER) return km_as_int64(value, 0) == strtoll(text, nullptr, 10);
    if (kind == KM_DATA_STRING)
        return km_string_size(value) == km_string_size(expected) &&
               !memcmp(km_as_string(value, ""), text, km_string_size(value));
    if (kind == KM_DATA_FLOAT) {
        double a = km_as_double(value, 0), b = strtod(text, nullptr);
        return isnan(b) ? isnan(a) : a == b;
    }
    // The expected text is taken apart here, not by the code under test.
    int year = 0, month = 0, day = 0, hour = 0, minute = 0, zone_hours = 0, zone_minutes = 0;
    double seconds = 0;
    char sign = '+';
    if (kind != KM_DATA_TIME) sscanf(text, "%d-%d-%d", &year, &month, &day);
    if (kind != KM_DATA_DATE)
        sscanf(text + (kind == KM_DATA_TIME ? 0 : 11), "%d:%d:%lf%c%d:%d", &hour, &minute, &seconds,
               &sign, &zone_hours, &zone_minutes);
    KmDateTime t = km_as_date_time(value, (KmDateTime){});
    return t.year == year && t.month == month && t.day == day && t.hour == hour &&
           t.minute == minute && fabs(t.second + t.nanosecond * 1e-9 - seconds) < 1e-10 &&
           t.offset == (zone_hours * 60 + zone_minutes) * (sign == '-' ? -1 : 1);
}

static bool matches(KmValue value, KmValue expected) {
    if (km_kind_of(km_at(expected, "type")) == KM_DATA_STRING)
        return matches_tagged(value, km_as_string(km_at(expected, "type"), ""),
                              km_at(expected, "value"));
    if (km_kind_of(value) != km_kind_of(expected) || km_count_of(value) != km_count_of(expected))
        return false;
    km_each_value(wanted, expected) {
        // Some keys hold U+0000, which km_at cannot name.
        Node node = km__node(value), part = child_at(node, (uint32_t)km_index_of(wanted));
        const Tree *tree = &node.document->tree;
        if (node.entry->kind == KM_DATA_TABLE)
            part.entry =
                km__find_member(tree, container_of(tree, node.entry),
                                key_of(&km__node(wanted).document->tree, km__node(wanted).entry));
        if (!matches(km__value(part), wanted)) return false;
    }
    return true;
}

static void check_valid(const char *path) {
    KmData data = km_data_load(path);
    KmData expected = km_data_load(km_format("%.*sjson", (int)strlen(path) - 4, path));
    if (!km_ok(data)) fail_msg("%s", km_error(data));
    if (!matches(km_at(data), km_at(expected))) fail_msg("%s has the wrong values", path);
    const char *original = file_text(path);
    assert_string_equal(km_data_text(data, KM_TOML), original);
    assert_string_equal(rewritten(data), original);

    KmData copy = km_data();
    km_set_copy(copy, km_at(data));
    KmData fresh = km_data_parse(km_data_text(copy, KM_TOML), KM_TOML);
    if (!matches(km_at(fresh), km_at(expected))) fail_msg("%s is written wrongly", path);
    km_free(data), km_free(expected), km_free(copy), km_free(fresh);
}

static void check_invalid(const char *path) {
    KmData data = km_data_load(path);
    if (km_ok(data)) fail_msg("%s was accepted", path);
    assert_contains(km_error(data), path);
    assert_true(km_data_fault(data).line > 0 || strstr(km_error(data), "UTF-16"));
    km_free(data);
}

static void check_edits(const char *path) {
    static uint64_t seed = 1;
    const char *original = file_text(path);
    for (int round = 0; round < 60; round++) {
        uint8_t bytes[80];
        for (int i = 0; i < km_count(bytes); i++) bytes[i] = (uint8_t)SDL_rand_r(&seed, 256);
        Choices choices = {bytes, sizeof bytes};
        KmData data = km_data_parse(original, KM_TOML);
        for (int i = 0; i <= round % 8; i++) make_edit(data, &choices);
        const char *text = km_data_text(data, KM_TOML);
        if (!reads_back(km_at(data), text, KM_TOML)) fail_msg("%s became:\n%s", path, text);
        km_free(data);
    }
}

TEST(valid_toml_has_the_right_values_and_keeps_its_bytes) {
    assert_true(each_toml("valid/", check_valid) > 200);
}

TEST(invalid_toml_is_refused) { assert_true(each_toml("invalid/", check_invalid) > 400); }

TEST(random_edits_of_valid_toml_survive_saving) { each_toml("valid/", check_edits); }

TEST(json_is_accepted_and_refused_as_the_suite_says) {
    const char *folder =
        suite_folder("json-test-suite", "https://github.com/nst/JSONTestSuite (test_parsing/)");
    capture_log();
    KmPaths files = km_list_files(folder, "*.json");
    assert_true(files.count > 300);
    km_each(const char *, path, files) {
        char verdict = strrchr(*path, '/')[1];
        KmData data = km_data_load(*path);
        if (verdict != 'i' && km_ok(data) != (verdict == 'y'))
            fail_msg("%s: %s", *path, km_error(data));
        if (km_ok(data)) {
            km__node(km_at(data)).document->tree.edited = true;
            assert_true(reads_back(km_at(data), km_data_text(data, KM_JSON), KM_JSON));
        }
        km_free(data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(valid_toml_has_the_right_values_and_keeps_its_bytes),
        cmocka_unit_test(invalid_toml_is_refused),
        cmocka_unit_test(random_edits_of_valid_toml_survive_saving),
        cmocka_unit_test(json_is_accepted_and_refused_as_the_suite_says),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
