// Boxes, lines, order and alignment. In the default font a kanji is one em wide.
#include "text/fonts.h"

static const float line_height = 1.448f;

static const char *line_text(KmText text, int index) {
    Line line = layout_of(text)->lines[index];
    return km_format("%.*s", line.end - line.start, text.utf8 + line.start);
}

static const char *all_lines(KmText text) {
    const char *all = line_text(text, 0);
    for (int i = 1; i < km_text_metrics(text).lines; i++)
        all = km_format("%s|%s", all, line_text(text, i));
    return all;
}

// The characters as they lie from left to right.
static const char *as_seen(const char *utf8) {
    const Layout *layout = layout_of(text_at_origin(utf8, 10));
    const char *seen = "";
    for (int i = 0; i < layout->glyph_count; i++) {
        int start = layout->glyphs[i].cluster;
        seen = km_format("%s%.*s", seen, km_next_character(utf8, start) - start, utf8 + start);
        assert_true(i == 0 || layout->glyphs[i].x > layout->glyphs[i - 1].x);
    }
    return seen;
}

static float left_of(KmText text, int index) { return km_text_character(text, index).box.x; }

TEST(the_box_is_centred_unless_anchored) {
    KmRect box = km_bounds(km_text("日本語", km_vec2(100, 50), 20));
    assert_near(box.x, 70, 1e-3);
    assert_near(box.w, 60, 1e-3);
    assert_near(box.y + box.h / 2, 50, 1e-3);
    assert_near(box.h, 20 * line_height, 1e-3);
    box = km_bounds(km_text("日本語", km_vec2(100, 50), 20, .anchor = KM_BOTTOM_RIGHT));
    assert_near(box.x, 40, 1e-3);
    assert_near(box.y + box.h, 50, 1e-3);
    assert_true(km_hits(km_text("日本語", km_vec2(100, 50), 20), km_vec2(129, 50)));
    assert_false(km_hits(km_text("日本語", km_vec2(100, 50), 20), km_vec2(131, 50)));
}

TEST(every_kind_of_line_end_is_one_break) {
    KmText text = text_at_origin("\uFEFF一\r\n二\n\n三\r四\u2028", 10, .line_spacing = 0.5f);
    assert_string_equal(all_lines(text), "\uFEFF一|二||三|四|");
    KmTextMetrics metrics = km_text_metrics(text);
    assert_near(metrics.box.w, 10, 1e-3);
    assert_near(metrics.box.h, 60 * line_height + 25, 1e-3);
    assert_near(metrics.line_height, 10 * line_height + 5, 1e-3);
    assert_int_equal(missing_glyphs(text), 0);
}

TEST(tabs_stop_every_two_ems_and_controls_take_no_room) {
    assert_near(left_of(text_at_origin("一\t二\t\t三", 10), 5), 60, 1e-3);
    assert_near(km_bounds(text_at_origin("一\x01\x7F二", 10)).w, 20, 1e-3);
}

TEST(letter_spacing_goes_between_characters) {
    assert_near(km_bounds(text_at_origin("一二三", 10, .letter_spacing = 0.5f)).w, 40, 1e-3);
    assert_int_equal(layout_of(text_at_origin("fi", 10, .letter_spacing = 0.1f))->glyph_count, 2);
}

TEST(mixed_japanese_and_english_wraps_by_the_rules) {
    const char *prose = "吾輩は猫である。名前は、「まだ」無い。Koma draws every frame quickly、"
                        "ちょっとチェック（したら）どう？It just works.";
    const char *never_first[] = {"。", "、", "」", "）", "？", "ょ", "っ", "ェ", "ッ", " ", "."};
    for (int step = 0; step < 300; step++) {
        float width = 5 + 1.7f * step;
        KmText text = text_at_origin(prose, 10, .width = width);
        const Layout *layout = layout_of(text);
        for (int i = 1; i < layout->line_count; i++) {
            const char *start = prose + layout->lines[i].start;
            assert_int_equal(layout->lines[i].start, layout->lines[i - 1].end);
            for (int j = 0; j < km_count(never_first); j++)
                assert_int_not_equal(strncmp(start, never_first[j], strlen(never_first[j])), 0);
            if (width < 50) continue;
            assert_false(start[-1] >= 'A' && start[0] >= 'A');
            assert_int_not_equal(strncmp(start - 3, "「", 3), 0);
        }
        if (width >= 50) assert_true(km_text_metrics(text).longest_line <= width + 0.01f);
    }
    assert_string_equal(all_lines(text_at_origin("吾輩は猫である。名前", 10, .width = 35)),
                        "吾輩は|猫であ|る。名|前");
    assert_string_equal(all_lines(text_at_origin("猫である。名", 10, .width = 40)),
                        "猫であ|る。名");
}

TEST(a_word_is_cut_only_if_no_line_holds_it) {
    float digit = km_bounds(text_at_origin("0", 10)).w;
    assert_string_equal(all_lines(text_at_origin("0 0000000 00", 10, .width = 3.1f * digit)),
                        "0 |000|000|0 |00");
    assert_string_equal(all_lines(text_at_origin("👨‍👩‍👧e\u0301", 10, .width = 1)),
                        "👨‍👩‍👧|e\u0301");
}

TEST(a_soft_hyphen_shows_only_at_a_break) {
    float whole = km_bounds(text_at_origin("rainbow", 10)).w;
    KmText text = text_at_origin("rain\u00ADbow", 10, .width = whole - 2);
    assert_string_equal(all_lines(text), "rain\u00AD|bow");
    int hyphen = layout_of(text_at_origin("-", 10))->glyphs[0].id;
    assert_int_equal(layout_of(text)->glyphs[4].id, hyphen);
    text.width = 0;
    assert_near(km_bounds(text).w, whole, 1e-3);
}

TEST(text_fits_the_width_that_it_measures) {
    const char *words[] = {"AV", "office", " ", "猫", "1.", "To"};
    km_seed(1);
    for (int i = 0; i < 500; i++) {
        KmText text = text_at_origin(random_text(words, km_count(words), 30), km_random(5, 90));
        text.width = km_bounds(text).w;
        assert_int_equal(km_text_metrics(text).lines, 1);
    }
}

TEST(lines_are_aligned_in_the_box) {
    KmText text = text_at_origin("一二三 四", 10, .width = 36);
    const float first[] = {0, 0, 3, 6, 0}, second[] = {0, 0, 13, 26, 0};
    for (text.align = KM_ALIGN_START; text.align <= KM_ALIGN_JUSTIFY; text.align++) {
        assert_near(left_of(text, 0), first[text.align], 1e-3);
        assert_near(left_of(text, 4), second[text.align], 1e-3);
    }
    text.align = KM_ALIGN_JUSTIFY;
    assert_near(left_of(text, 2), 26, 1e-3);
    assert_near(left_of(text_at_origin("一二三\n四", 10, .align = KM_ALIGN_CENTER), 4), 10, 1e-3);
}

TEST(text_that_is_cut_short_ends_in_an_ellipsis) {
    int ellipsis = layout_of(text_at_origin("…", 10))->glyphs[0].id;
    KmText text = text_at_origin("一二三四五六七八九十", 10, .width = 30, .height = 30);
    assert_string_equal(all_lines(text), "一二三|四五");
    assert_true(km_text_metrics(text).cut_short);
    assert_int_equal(layout_of(text)->glyphs[5].id, ellipsis);
    assert_int_equal(km_text_length(text), 5);
    text.height = 40 * line_height;
    assert_false(km_text_metrics(text).cut_short);
    text.max_lines = 1;
    assert_string_equal(all_lines(text), "一二");
    text.width = 1;
    assert_int_equal(layout_of(text)->glyph_count, 1);
    assert_true(km_text_metrics(text_at_origin("a\nb", 10, .max_lines = 1)).cut_short);
    assert_false(km_text_metrics(text_at_origin("a\n", 10, .max_lines = 1)).cut_short);
}

TEST(right_to_left_runs_are_put_in_order) {
    installed(DEJAVU);
    assert_string_equal(as_seen("ab \u05D0\u05D1\u05D2 cd"), "ab \u05D2\u05D1\u05D0 cd");
    assert_string_equal(as_seen("\u05D0\u05D1 ab 12 \u05D2!"), "!\u05D2 ab 12 \u05D1\u05D0");
    assert_string_equal(as_seen("\u0645\u0646 123"), "123 \u0646\u0645");

    KmText text = text_at_origin("\u05D0\u05D1\u05D2 \u05D3\u05D4", 10, .width = 25);
    assert_string_equal(all_lines(text), "\u05D0\u05D1\u05D2 |\u05D3\u05D4");
    for (int first = 0; first <= 4; first += 4) {
        KmCharacter character = km_text_character(text, first);
        assert_true(character.right_to_left);
        assert_near(character.box.x + character.box.w, 25, 1e-3);
    }
}

TEST(bad_bytes_show_as_replacement_marks) {
    int mark = layout_of(text_at_origin("\uFFFD", 10))->glyphs[0].id;
    assert_int_not_equal(mark, 0);
    const char *broken[] = {"a\xFFz",
                            "a\x80z",
                            "a\xC0\xAFz",
                            "a\xED\xA0\x80z",
                            "a\xE3\x81z",
                            "a\xF4\x90\x80\x80z",
                            "a\xF7\xBF\xBF\xBFz"};
    for (int i = 0; i < km_count(broken); i++) {
        const Layout *layout = layout_of(text_at_origin(broken[i], 10));
        assert_true(layout->glyph_count >= 3);
        for (int j = 1; j < layout->glyph_count - 1; j++)
            assert_int_equal(layout->glyphs[j].id, mark);
        assert_int_equal(layout->glyphs[layout->glyph_count - 1].cluster, strlen(broken[i]) - 1);
    }
    assert_int_equal(layout_of(text_at_origin("a\xF0\x9F", 10))->glyphs[1].id, mark);
}

TEST(bad_numbers_give_an_empty_box) {
    capture_log();
    assert_near(km_bounds(km_text(nullptr, km_vec2(1, 2), 10)).w, 0, 0);
    assert_near(km_bounds(text_at_origin("a", 0, .width = 10)).w, 0, 0);
    assert_near(km_bounds(text_at_origin("a", -5)).h, 0, 0);
    assert_near(km_bounds(text_at_origin("一", 10, .width = INFINITY, .height = INFINITY)).w, 10,
                0.01);
    assert_int_equal(logged_count(), 0);
    assert_near(km_text_metrics(text_at_origin("a", NAN)).box.w, 0, 0);
    assert_int_equal(km_text_length(text_at_origin("a", 10, .width = NAN)), 0);
    assert_int_equal(logged_count(), 1);
}

// Any step that took quadratic time would make these last for minutes.
TEST(a_megabyte_is_laid_out) {
    enum { SIZE = 1 << 20 };
    const char *units[] = {"lorem ipsum dolor sit amet ", "0", "猫", "。", " ", "\n", "(\u05D0)a"};
    char *utf8 = malloc(SIZE + 1);
    for (int i = 0; i < km_count(units); i++) {
        int unit = (int)strlen(units[i]), count = SIZE / unit;
        for (int j = 0; j < count; j++) memcpy(utf8 + j * unit, units[i], unit + 1);
        const Layout *layout = layout_of(text_at_origin(utf8, 10, .width = 400));
        assert_int_equal(layout->lines[layout->line_count - 1].end, count * unit);
        assert_true(i == 4 || layout->longest_line <= 40.01f);
        if (i != 2) continue;
        assert_int_equal(layout->line_count, (count + 39) / 40);
        assert_near(km_bounds(text_at_origin(utf8, 1)).w, count, 0.1);
    }
    free(utf8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_box_is_centred_unless_anchored),
        cmocka_unit_test(every_kind_of_line_end_is_one_break),
        cmocka_unit_test(tabs_stop_every_two_ems_and_controls_take_no_room),
        cmocka_unit_test(letter_spacing_goes_between_characters),
        cmocka_unit_test(mixed_japanese_and_english_wraps_by_the_rules),
        cmocka_unit_test(a_word_is_cut_only_if_no_line_holds_it),
        cmocka_unit_test(a_soft_hyphen_shows_only_at_a_break),
        cmocka_unit_test(text_fits_the_width_that_it_measures),
        cmocka_unit_test(lines_are_aligned_in_the_box),
        cmocka_unit_test(text_that_is_cut_short_ends_in_an_ellipsis),
        cmocka_unit_test(right_to_left_runs_are_put_in_order),
        cmocka_unit_test(bad_bytes_show_as_replacement_marks),
        cmocka_unit_test(bad_numbers_give_an_empty_box),
        cmocka_unit_test(a_megabyte_is_laid_out),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
