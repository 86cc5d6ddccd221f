// Loading fonts, and the chain of fallbacks. No window is opened.
#include "text/fonts.h"

#include "base/file.h"

static const char *family_of(const char *utf8, KmFont font) {
    return layout_of(text_at_origin(utf8, 10, .font = font))->glyphs[0].face->ft->family_name;
}

static float width_in(KmFont font) { return km_bounds(text_at_origin("Wave", 10, .font = font)).w; }

static void assert_refused(KmFont font, const char *path, const char *cause) {
    assert_false(km_ok(font));
    assert_contains(km_error(font), path);
    assert_contains(km_error(font), cause);
    assert_near(width_in(font), width_in(KM_FONT_REGULAR), 0);
    assert_int_equal(logged_count(), 1);
    km_free(font);
    capture_log();
}

TEST(fonts_are_opened_only_as_they_are_needed) {
    assert_int_equal(km__face_count(), 0);
    km_bounds(text_at_origin("Plain text,\tå\r\n日本語 © 1#\u200B", 10));
    assert_int_equal(km__face_count(), 1);
    km_bounds(text_at_origin("🐈", 10));
    assert_int_equal(km__face_count(), 2);
}

TEST(a_font_loaded_by_path_alone_shows_any_text) {
    KmFont font = km_font_load(installed(DEJAVU));
    assert_true(km_ok(font));
    assert_int_equal(
        missing_glyphs(text_at_origin("Ångström çà ひらがな カタカナ 漢字 🐈", 10, .font = font)),
        0);
    assert_string_equal(family_of("Å", font), "DejaVu Sans");
    assert_contains(family_of("漢", font), "M PLUS");
    assert_int_equal(missing_glyphs(text_at_origin("\U0010FFFD", 10, .font = font)), 1);
}

TEST(emoji_are_in_colour_unless_asked_otherwise) {
    KmFont font = km_font_load(installed(DEJAVU));
    const char *colored[] = {"😀", "⚡", "❤\uFE0F", "#\uFE0F\u20E3", "☝🏻"};
    for (int i = 0; i < km_count(colored); i++)
        assert_string_equal(family_of(colored[i], font), "Noto Color Emoji");
    const char *plain[] = {"😀\uFE0E", "❤", "#", "©"};
    for (int i = 0; i < km_count(plain); i++)
        assert_string_equal(family_of(plain[i], font), "DejaVu Sans");
}

TEST(a_mark_shows_even_if_no_font_has_it_with_its_letter) {
    installed(LOMA);
    assert_int_equal(missing_glyphs(text_at_origin("a🏽 猫\u0E34 🐈\u0301", 10)), 0);
}

TEST(the_systems_fonts_end_the_chain) {
    installed(DEJAVU), installed(LOMA), installed(MICRO_HEI), installed(LOHIT);
    assert_int_equal(missing_glyphs(text_at_origin("안녕 مرحبا שלום สวัสดี नमस्ते Привет 你们", 10)),
                     0);
}

TEST(a_fallback_comes_before_the_default_font) {
    KmFont second = km_font_load(installed(MICRO_HEI));
    KmFont first = km_font_load(installed(DEJAVU), .fallback = second);
    assert_string_equal(family_of("漢", first), "WenQuanYi Micro Hei");
    km_free(second);
    capture_log();
    assert_contains(family_of("漢", first), "M PLUS");
    km_free(first);
    assert_near(width_in(first), width_in(KM_FONT_REGULAR), 0);
    assert_contains(logged_text(), "after km_free");
}

TEST(a_bold_font_falls_back_on_bold_kanji) {
    KmFont font = km_font_load(installed(DEJAVU_BOLD));
    assert_ptr_equal(layout_of(text_at_origin("漢", 10, .font = font))->glyphs[0].face,
                     km__bundled_face(BUNDLED_BOLD));
}

TEST(a_collection_is_opened_by_index) {
    assert_string_equal(family_of("a", km_font_load(installed(MICRO_HEI), .index = 1)),
                        "WenQuanYi Micro Hei Mono");
    capture_log();
    assert_refused(km_font_load(MICRO_HEI, .index = 2), MICRO_HEI, "no font at index 2");
    assert_refused(km_font_load(MICRO_HEI, .index = -1), MICRO_HEI, "no font at index -1");
}

TEST(broken_files_are_refused_with_their_cause) {
    FileBytes whole;
    assert_null(km__read_file(MPLUS, 1 << 24, &whole));
    capture_log();
    assert_refused(km_font_load("nowhere.ttf"), "nowhere.ttf", "cannot load font");
    assert_refused(km_font_load(nullptr), "", "NULL");
    assert_refused(km_font_load(scratch_file("empty.ttf", "", 0)), "empty.ttf", "is empty");
    assert_refused(km_font_load(scratch_file("note.ttf", "not a font", 10)), "note.ttf",
                   "TTF, OTF");
    const size_t cuts[] = {1000, whole.size / 2, whole.size - 100};
    for (int i = 0; i < km_count(cuts); i++)
        assert_refused(km_font_load(scratch_file("cut.otf", whole.bytes, cuts[i])), "cut.otf",
                       "cut off");
    assert_true(km_ok(km_font_load(scratch_file("素材 é.PNG", whole.bytes, whole.size))));
    free(whole.bytes);
}

TEST(icons_are_found_by_name) {
    capture_log();
    assert_string_equal(km_icon_utf8("sail-boat"), "\U000F0EC8");
    KmRect box = km_bounds(km_icon("compass-rose", km_vec2(50, 60), 32));
    assert_near(box.x, 34, 1e-3);
    assert_near(box.y, 44, 1e-3);
    assert_near(box.w, 32, 1e-3);
    assert_near(box.h, 32, 1e-3);
    assert_contains(family_of(km_icon_utf8("web"), KM_FONT_BOLD), "Material Design Icons");
    assert_int_equal(logged_count(), 0);
    for (int i = 0; i < 2; i++) assert_string_equal(km_icon_utf8("sailing-bot"), "\uFFFD");
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "sailing-bot");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fonts_are_opened_only_as_they_are_needed),
        cmocka_unit_test(a_font_loaded_by_path_alone_shows_any_text),
        cmocka_unit_test(emoji_are_in_colour_unless_asked_otherwise),
        cmocka_unit_test(a_mark_shows_even_if_no_font_has_it_with_its_letter),
        cmocka_unit_test(the_systems_fonts_end_the_chain),
        cmocka_unit_test(a_fallback_comes_before_the_default_font),
        cmocka_unit_test(a_bold_font_falls_back_on_bold_kanji),
        cmocka_unit_test(a_collection_is_opened_by_index),
        cmocka_unit_test(broken_files_are_refused_with_their_cause),
        cmocka_unit_test(icons_are_found_by_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
