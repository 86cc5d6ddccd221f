// CSV and TSV: reading, numbers in cells, named columns, and saving.
#include "support/program.h"

static const char *cells_of(const char *text, KmDataFormat format) {
    KmData data = km_data_parse(text, format);
    const char *cells = km_ok(data) ? km_spell(km_at(data)) : km_format("%s", km_error(data));
    km_free(data);
    for (char *at = (char *)cells; *at; at++)
        if (*at == '"') *at = '\'';
    return cells;
}

#define assert_cells(text, cells) assert_string_equal(cells_of(text, KM_CSV), cells)

static KmValue cell(const char *text) { return km_at(km_data_parse(text, KM_TSV), 0, 0); }

TEST(quoting_follows_rfc_4180) {
    assert_cells("a,b\r\n1,2\r\n", "[['a', 'b'], ['1', '2']]");
    assert_cells("\"a,b\",\"c\r\nd\",\"\"\"e\"\"\",\"\"", "[['a,b', 'c\\r\\nd', '\\'e\\'', '']]");
    assert_cells(" a ,,\n,", "[[' a ', '', ''], ['', '']]");
    assert_cells("", "[]");
}

TEST(files_read_as_people_save_them) {
    const char *const same[] = {
        "\xEF\xBB\xBF名,b\r\n1,2\r\n",
        "名,b\r1,2\r",
        "\n名,b\n\n  \n1,2\n\n",
        "名;b\n1;2",
        "sep=;\n名;b\n1;2",
        "名\tb\n1\t2",
        " \"名\" , \"b\"\n\"1\",2",
    };
    for (int i = 0; i < km_count(same); i++) assert_cells(same[i], "[['名', 'b'], ['1', '2']]");
    assert_cells("a\nb;c,d,e\nf", "[['a'], ['b;c', 'd', 'e'], ['f']]");
    assert_cells("a;b,c", "[['a;b', 'c']]");
    assert_cells("\"a,b\";c\n1,5;2", "[['a,b', 'c'], ['1,5', '2']]");
    assert_cells("5\" disk,x\n8\" a;b", "[['5\\' disk', 'x'], ['8\\' a;b']]");
    assert_string_equal(cells_of("a,b\t\tc\n\t", KM_TSV), "[['a,b', '', 'c'], ['', '']]");
}

TEST(faults_give_their_place_and_cause) {
    capture_log();
    assert_contains(cells_of("a,b\r名,\"c\r", KM_CSV), "text:2:3: this quote is never closed");
    assert_contains(cells_of("a\n\"b\nc\"d", KM_CSV), "text:3:3: a cell goes on after its closing");
    assert_contains(cells_of("a\nb,\x96\xBC\x91\x4F", KM_CSV),
                    "text:2:3: this is not UTF-8, but perhaps Shift_JIS");
    assert_contains(km_error(km_data_load(scratch_file("a.csv",
                                                       "\xFF\xFE"
                                                       "a\0",
                                                       4))),
                    "UTF-16");
    assert_contains(km_error(km_data_load(scratch_file("b.csv", "a\0,\0", 4))), "UTF-16");
    // It would be good TOML.
    assert_false(km_ok(km_data_load(scratch_file("c.csv", "a=[1,\"b\"]", 9))));
}

TEST(a_cell_keeps_its_text_and_reads_as_a_number) {
    capture_log();
    assert_string_equal(km_as_string(cell("007"), ""), "007");
    assert_int_equal(km_as_int(cell("007"), 0), 7);
    assert_int_equal(km_as_int(cell(" -12 "), 0), -12);
    assert_int_equal(km_as_int(cell("\"+3.0\""), 0), 3);
    assert_true(km_as_int64(cell("-9223372036854775808"), 0) == INT64_MIN);
    assert_true(km_as_uint64(cell("18446744073709551615"), 0) == UINT64_MAX);
    assert_near(km_as_float(cell("1.5"), 0), 1.5, 0);
    assert_near(km_as_double(cell("-.25"), 0), -0.25, 0);
    assert_near(km_as_double(cell("-01.2345678901234567E-120"), 0), -1.2345678901234567e-120, 0);
    assert_true(km_as_bool(cell("TRUE"), false) && !km_as_bool(cell("false"), true));
    assert_int_equal(km_as_date_time(cell("2024-02-29"), (KmDateTime){}).day, 29);
    assert_int_equal(km_as_int(cell(" \t1"), 5), 5);
    int row[4];
    assert_int_equal(km_as_ints(km_at(km_data_parse("4,5,6", KM_CSV), 0), row, 4), 3);
    assert_int_equal(row[2], 6);
    assert_int_equal(logged_count(), 0);

    const char *const wrong[] = {"1,234", "1.5", "12px", "1e999", "0x10", "99999999999999999999"};
    for (int i = 0; i < km_count(wrong); i++) {
        assert_int_equal(km_as_int(cell(wrong[i]), -1), -1);
        assert_contains(km_last_error(),
                        km_format("1:1: [0][0] is \"%s\", not an integer", wrong[i]));
    }
    assert_int_equal(km_as_int(km_at(km_data_parse("[\"7\"]", KM_JSON), 0), -1), -1);
}

TEST(the_first_row_names_the_columns) {
    KmData data = km_data_parse("name, price,note\nfig,2.5\n", KM_CSV);
    assert_near(km_as_float(km_at(data, 1, "price"), 0), 2.5, 0);
    assert_string_equal(km_as_string(km_at(km_at(data, 1), "name"), ""), "fig");
    capture_log();
    assert_false(km_has(data, 1, "note") || km_has(data, 0, "cost") || km_has(data, "name"));
    assert_int_equal(logged_count(), 0);
    assert_false(km_has(data, 1, "Price"));
    assert_contains(logged_text(), "no column \"Price\"");
    KmValue row = km_set_empty(data, KM_APPEND, KM_DATA_ARRAY);
    km_set_bool(row, "note", true);
    km_set_float(data, 1, "price", 0.1f);
    km_set_int(data, KM_APPEND, "price", 3);
    assert_false(km_has(km_set_int(data, KM_APPEND, "cost", 1)));
    assert_contains(logged_text(), "no column \"cost\"");
    assert_string_equal(km_data_text(data, KM_CSV), "name, price,note\nfig,0.1\n,,true\n,3\n");
}

TEST(saving_keeps_the_form_of_the_file) {
    const char *text = "\xEF\xBB\xBF\"id\";b\r\n\r\n007;1,50";
    const char *path = scratch_file("表.CSV", text, strlen(text));
    KmData data = km_data_load(path);
    assert_true(km_data_save(data, path));
    assert_string_equal(file_text(path), text);
    km_set_string(data, 1, KM_APPEND, "x;y");
    assert_true(km_data_save(data, path) && km_data_save(data, scratch_path("a.tsv")));
    assert_string_equal(file_text(path), "\xEF\xBB\xBFid;b\r\n007;1,50;\"x;y\"\r\n");
    assert_string_equal(file_text(scratch_path("a.tsv")),
                        "\xEF\xBB\xBFid\tb\r\n007\t1,50\tx;y\r\n");

    KmData fresh = km_data_open(scratch_path("new.csv"));
    km_set_vec2(fresh, KM_APPEND, km_vec2(1, 2.5f));
    assert_string_equal(km_data_text(fresh, KM_CSV), "1.0,2.5\n");
    capture_log();
    assert_null(km_data_text(km_data_parse("[[1], {}]", KM_JSON), KM_CSV));
    assert_contains(km_last_error(), "[1] is a table, but CSV is an array of rows");
    assert_null(km_data_text(km_data_parse("[[\"\\u0000\"]]", KM_JSON), KM_TSV));
}

static const char *random_text(int most_pieces) {
    const char *const pieces[] = {",",  ";", "\t",   "\"", "\r",
                                  "\n", " ", "sep=", "é",  "\xEF\xBB\xBF"};
    const char *text = "";
    for (int i = km_random_int(0, most_pieces); i > 0; i--)
        text = km_format("%s%s", text, pieces[km_random_int(0, km_count(pieces) - 1)]);
    return text;
}

TEST(any_cells_come_back_from_a_save) {
    capture_log();
    km_seed(1);
    for (int trial = 0; trial < 20000; trial++) {
        KmData data = km_data_parse(random_text(9), trial & 1 ? KM_TSV : KM_CSV);
        if (km_chance(0.3f)) km_erase(data, 0);
        for (int i = km_random_int(0, 4); i > 0 && km_ok(data); i--)
            km_set_string(data, km_random_int(0, km_count_of(km_at(data))), KM_APPEND,
                          random_text(3));
        KmDataFormat format = trial & 2 ? KM_TSV : KM_CSV;
        if (km_ok(data)) {
            KmData again = km_data_parse(km_data_text(data, format), format);
            assert_string_equal(km_spell(km_at(again)), km_spell(km_at(data)));
            km_free(again);
        }
        km_free(data);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quoting_follows_rfc_4180),
        cmocka_unit_test(files_read_as_people_save_them),
        cmocka_unit_test(faults_give_their_place_and_cause),
        cmocka_unit_test(a_cell_keeps_its_text_and_reads_as_a_number),
        cmocka_unit_test(the_first_row_names_the_columns),
        cmocka_unit_test(saving_keeps_the_form_of_the_file),
        cmocka_unit_test(any_cells_come_back_from_a_save),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
