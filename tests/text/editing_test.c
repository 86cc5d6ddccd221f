// Characters, carets, selections and boundaries.
#include "text/fonts.h"

TEST(a_character_is_what_a_reader_sees_as_one) {
    const char *utf8 = "e\u0301👨‍👩‍👧🇯🇵🇧🇷\r\n猫";
    const int starts[] = {0, 3, 21, 29, 37, 39, 42};
    KmText text = text_at_origin(utf8, 10);
    assert_int_equal(km_text_length(text), 6);
    for (int i = 0; i < 6; i++) {
        KmCharacter character = km_text_character(text, i);
        assert_int_equal(character.start, starts[i]);
        assert_int_equal(character.end, starts[i + 1]);
        assert_int_equal(character.line, i == 5);
        assert_int_equal(km_next_character(utf8, starts[i]), starts[i + 1]);
        assert_int_equal(km_previous_character(utf8, starts[i + 1]), starts[i]);
    }
    assert_int_equal(km_text_character(text, 6).end, 0);
    assert_int_equal(km_text_character(text, -1).end, 0);
}

TEST(steps_agree_with_the_layout_on_mixed_text) {
    const char *pieces[] = {"a", " ", "é",      "\u0301", "か",     "\u3099", "猫", "。", "\u302A",
                            "ｶ", "ﾞ", "\u200D", "©",      "\uFE0F", "㊗",     "\r", "\n"};
    km_seed(8);
    for (int trial = 0; trial < 200; trial++) {
        const char *utf8 = "";
        for (int i = 0; i < 12; i++)
            utf8 = km_format("%s%s", utf8, pieces[km_random_int(0, km_count(pieces) - 1)]);
        KmText text = text_at_origin(utf8, 10);
        for (int i = 0; i < km_text_length(text); i++) {
            KmCharacter character = km_text_character(text, i);
            assert_int_equal(km_next_character(utf8, character.start), character.end);
            assert_int_equal(km_previous_character(utf8, character.end), character.start);
        }
    }
}

TEST(steps_stay_within_the_string) {
    assert_int_equal(km_next_character("猫", 1), 3);
    assert_int_equal(km_previous_character("猫", 2), 0);
    assert_int_equal(km_next_character("ab", 99), 2);
    assert_int_equal(km_previous_character("ab", 99), 1);
    assert_int_equal(km_previous_character("ab", -4), 0);
    assert_int_equal(km_next_word(nullptr, 3), 0);
    assert_int_equal(km_previous_word("", 0), 0);
}

TEST(word_steps_skip_spaces_and_punctuation) {
    const char *utf8 = "It's 3.14,  ok? 日本語のテキスト";
    const int ends[] = {0, 4, 9, 14, 25, 28, 40}, starts[] = {0, 5, 12, 16, 25, 28, 40};
    for (int i = 0; i < 6; i++) {
        assert_int_equal(km_next_word(utf8, ends[i]), ends[i + 1]);
        assert_int_equal(km_previous_word(utf8, starts[i + 1]), starts[i]);
    }
}

TEST(carets_lie_between_characters) {
    KmText text = km_text("一二\n三\n", km_vec2(100, 200), 10, .anchor = KM_TOP_LEFT);
    const struct {
        int offset, x, line;
    } carets[] = {{0, 100, 0}, {3, 110, 0}, {6, 120, 0}, {7, 100, 1}, {10, 110, 1}, {11, 100, 2}};
    for (int i = 0; i < km_count(carets); i++) {
        KmRect caret = km_text_caret(text, carets[i].offset);
        assert_near(caret.x, carets[i].x, 1e-3);
        assert_near(caret.y, 200 + 14.48 * carets[i].line, 1e-3);
        assert_near(caret.h, 14.48, 1e-3);
        assert_int_equal(km_text_offset_at(text, km_vec2(caret.x + 4, caret.y + 1)),
                         carets[i].offset);
    }
    assert_int_equal(km_text_offset_at(text, km_vec2(1e30f, -1e30f)), 6);
    assert_int_equal(km_text_offset_at(text, km_vec2(NAN, NAN)), 0);
    assert_near(km_text_caret(text_at_origin("", 10, .width = 50, .align = KM_ALIGN_CENTER), 0).x,
                25, 1e-3);
}

TEST(a_caret_can_enter_a_ligature) {
    KmText text = text_at_origin("ffi", 30);
    assert_int_equal(layout_of(text)->glyph_count, 1);
    for (int i = 0; i <= 3; i++)
        assert_near(km_text_caret(text, i).x, km_bounds(text).w * i / 3, 1e-3);
}

TEST(a_selection_has_a_rectangle_for_each_stretch) {
    KmRects rects = km_text_selection(text_at_origin("一二三四五", 10, .width = 30), 12, 3);
    assert_int_equal(rects.count, 2);
    assert_near(rects.items[0].x, 10, 1e-3);
    assert_near(rects.items[0].w, 20, 1e-3);
    assert_near(rects.items[1].y, 14.48, 1e-3);
    assert_near(rects.items[1].w, 10, 1e-3);
    assert_int_equal(km_text_selection(text_at_origin("abc", 10), 1, 1).count, 0);

    installed(DEJAVU);
    KmText mixed = text_at_origin("ab\u05D0\u05D1\u05D2", 10);
    rects = km_text_selection(mixed, 1, 4);
    assert_int_equal(rects.count, 2);
    assert_near(rects.items[1].x + rects.items[1].w, km_bounds(mixed).w, 1e-3);
    assert_near(km_text_caret(text_at_origin("\u05D0\u05D1", 10), 4).x, 0, 1e-3);
}

TEST(a_part_has_the_box_of_its_characters) {
    KmText text = text_at_origin("一二三四", 10);
    KmRect box = km_bounds(km_text_part(text, 1, 2));
    assert_near(box.x, 10, 1e-3);
    assert_near(box.w, 20, 1e-3);
    assert_near(km_bounds(km_text_part(text, -1, 2)).w, 10, 1e-3);
    assert_near(km_bounds(km_text_part(text, 2, INT32_MAX)).w, 20, 1e-3);
    assert_near(km_bounds(km_text_part(text, 0, 0)).w, 0, 0);
}

TEST(characters_tile_any_text_and_their_carets_lead_back_to_them) {
    const char *pieces[] = {"a",      "ffi",    " ",    "\n",     "\r\n",   "猫",
                            "。",     "\t",     "👍🏽", "\u0301", "\u05D0", "\u0644",
                            "\u0627", "\xFF",   "1",    "\u200D", "🇯",      "\u00AD",
                            "\u202E", "\u2067", "(",    "\x01",   "क्षि",    "\uFE0F"};
    km_seed(9);
    for (int round = 0; round < 3000; round++) {
        const char *utf8 = random_text(pieces, km_count(pieces), km_random_int(0, 20));
        KmText text =
            text_at_origin(utf8, 10, .width = km_random(-20, 80), .max_lines = km_random_int(-4, 3),
                           .align = km_random_int(0, 5));
        int end = 0;
        for (int i = 0; i < km_text_length(text); i++) {
            KmCharacter character = km_text_character(text, i);
            assert_int_equal(character.start, end);
            assert_true(character.end > end && character.box.w >= 0 && isfinite(character.box.x));
            KmRect caret = km_text_caret(text, end);
            KmRect found =
                km_text_caret(text, km_text_offset_at(text, km_vec2(caret.x, caret.y + 5)));
            assert_near(found.x, caret.x, 1e-3);
            assert_near(found.y, caret.y, 1e-3);
            end = character.end;
        }
        if (text.max_lines <= 0) assert_int_equal(end, strlen(utf8));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_character_is_what_a_reader_sees_as_one),
        cmocka_unit_test(steps_agree_with_the_layout_on_mixed_text),
        cmocka_unit_test(steps_stay_within_the_string),
        cmocka_unit_test(word_steps_skip_spaces_and_punctuation),
        cmocka_unit_test(carets_lie_between_characters),
        cmocka_unit_test(a_caret_can_enter_a_ligature),
        cmocka_unit_test(a_selection_has_a_rectangle_for_each_stretch),
        cmocka_unit_test(a_part_has_the_box_of_its_characters),
        cmocka_unit_test(characters_tile_any_text_and_their_carets_lead_back_to_them),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
