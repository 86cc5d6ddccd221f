// Glyphs and advances, against HarfBuzz's own tool.
#include "text/fonts.h"

#include <SDL3/SDL_stdinc.h>

enum { RANDOM_STRINGS = 1500 };

// In the form that hb-shape prints.
static const char *describe(const char *utf8, KmFont font) {
    const Layout *layout = layout_of(text_at_origin(utf8, 16, .font = font));
    const char *all = "";
    for (const Glyph *g = layout->glyphs; g < layout->glyphs + layout->glyph_count; g++) {
        long x = lroundf(g->shift.x / g->face->unit), y = lroundf(-g->shift.y / g->face->unit);
        all = km_format("%s%c%d=%d%s+%ld", all, *all ? '|' : '[', g->id, g->cluster,
                        x || y ? km_format("@%ld,%ld", x, y) : "",
                        lroundf(g->advance / g->face->unit));
    }
    return km_format("%s]\n", all);
}

static void compare(const char *path, KmFont font, const char *const *strings, int count) {
    const char *list = scratch_path("strings.txt");
    FILE *file = fopen(list, "w");
    for (int i = 0; i < count; i++) fprintf(file, "%s\n", strings[i]);
    fclose(file);
    // NOLINTNEXTLINE(cert-env33-c)
    FILE *tool = popen(km_format("hb-shape --no-glyph-names --utf8-clusters --language=und "
                                 "--text-file='%s' '%s'",
                                 list, path),
                       "r");
    static char expected[8192];
    for (int i = 0; i < count; i++) {
        assert_non_null(fgets(expected, sizeof expected, tool));
        const char *actual = describe(strings[i], font);
        if (strcmp(actual, expected) != 0) fail_msg("\"%s\"\n%s%s", strings[i], actual, expected);
    }
    assert_int_equal(pclose(tool), 0);
}

// Half of the characters come from the first few, which are those with ligatures and kerning.
static void compare_at_random(const char *path, KmFont font, const char *alphabet) {
    static char characters[256][5];
    const char *pieces[512], *strings[RANDOM_STRINGS];
    int count = 0;
    for (Uint32 code; (code = SDL_StepUTF8(&alphabet, nullptr)); count++)
        *SDL_UCS4ToUTF8(code, characters[count]) = 0;
    for (int i = 0; i < 2 * count; i++) pieces[i] = characters[i < count ? i : i % 12];
    km_seed(4);
    for (int i = 0; i < RANDOM_STRINGS; i++)
        strings[i] = random_text(pieces, 2 * count, km_random_int(1, 24));
    compare(path, font, strings, RANDOM_STRINGS);
}

static const char latin[] = "fil AVTo.1jtabcdeghkmnpqrsuvwxyzBCDEFGHIJKLMNOPQRSUWXYZ234567890"
                            "!\"#$%&'()*+,-/:;<=>?@[\\]^_`{|}~éÅñßøœ·’“”—";
static const char *const varied[] = {"office affluent fjord mplusfonts mplusfont",
                                     "AVATAR To Wave, P. Y.",
                                     "1/2 12:30 -> 3.14",
                                     "1\u20442 cup",
                                     "e\u0301 q\u0323\u0307 i\u0308",
                                     "co\u00ADop\u200Bf\u200Ci",
                                     "ffffffffffffffffffiiiiiiiiiiiiiiiillllll",
                                     "a\u00A0b\u2003c"};

TEST(the_bundled_fonts_shape_latin_as_harfbuzz_does) {
    compare(MPLUS, KM_FONT_REGULAR, varied, km_count(varied));
    compare_at_random(MPLUS, KM_FONT_REGULAR, latin);
    compare_at_random(BUNDLED_FONT("Mplus1-Bold.otf"), KM_FONT_BOLD, latin);
    compare_at_random(BUNDLED_FONT("Mplus1-Black.otf"), KM_FONT_HEAVY, latin);
}

TEST(japanese_is_shaped_as_harfbuzz_does) {
    const char *strings[] = {"吾輩は猫である。名前はまだ無い。", "か\u3099き\u3099は\u309A",
                             "「コマ」ー！？", "𠮟る"};
    compare(MPLUS, KM_FONT_REGULAR, strings, km_count(strings));
    compare_at_random(MPLUS, KM_FONT_REGULAR,
                      "、。「」のアトノー・ッくあいうかがパン日本語世界猫（）！");
}

TEST(emoji_sequences_are_single_glyphs) {
    const char *strings[] = {"👍🏽",
                             "👨‍👩‍👧‍👦",
                             "🇯🇵🇧🇷",
                             "❤️‍🔥",
                             "1️⃣",
                             "🏳️‍🌈",
                             "🏃🏿‍♀️",
                             "🐈‍⬛",
                             "☝🏻"};
    compare(BUNDLED_FONT("NotoColorEmoji.ttf"), KM_FONT_REGULAR, strings, km_count(strings));
    assert_int_equal(layout_of(text_at_origin(strings[1], 16))->glyph_count, 1);
}

TEST(a_loaded_font_shapes_as_harfbuzz_does) {
    KmFont font = km_font_load(installed(DEJAVU));
    const char *strings[] = {"مرحبا بالعالم", "لَا إِلَٰهَ",   "שָׁלוֹם עולם",
                             "(שלום)",        "Ελληνικά", "Привет"};
    compare(DEJAVU, font, strings, km_count(strings));
    compare(DEJAVU, font, varied, km_count(varied));
    compare_at_random(DEJAVU, font, latin);
    compare_at_random(DEJAVU, font, "ГАТУ.,дло -абвежзийкмнпрст123");
    compare_at_random(MICRO_HEI, km_font_load(installed(MICRO_HEI)), "fil AVTo.1jtabcPYr,");
}

TEST(scripts_that_reorder_and_stack_are_shaped) {
    const char *thai[] = {"สวัสดีชาวโลก", "น้ำที่ปู่ดื่ม"}, *hindi[] = {"नमस्ते दुनिया", "क्षत्रिय हिन्दी"};
    compare(LOMA, km_font_load(installed(LOMA)), thai, km_count(thai));
    compare(LOHIT, km_font_load(installed(LOHIT)), hindi, km_count(hindi));
}

// Otherwise the comparisons above would say nothing of the shortcut.
TEST(ordinary_text_takes_the_piecewise_path) {
    const char *sentence = "The quick office fox jumps 1,024 AVATARs.";
    uint32_t codes[64];
    const Letter *letters[64];
    Font *font = km__font(KM_FONT_REGULAR);
    Run run = {codes, letters, .face = font->face, .script = HB_SCRIPT_LATIN};
    for (; sentence[run.count]; run.paragraph_length = ++run.count) {
        codes[run.count] = (uint32_t)sentence[run.count];
        letters[run.count] = km__letter(font, codes[run.count]);
        assert_true(letters[run.count]->traits & LETTER_PLAIN);
    }
    Glyphs glyphs = {};
    assert_true(km__shape_plain_run(&run, &glyphs));
    assert_int_equal(glyphs.count, run.count - 2);
    BUFFER_FREE(glyphs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_bundled_fonts_shape_latin_as_harfbuzz_does),
        cmocka_unit_test(japanese_is_shaped_as_harfbuzz_does),
        cmocka_unit_test(emoji_sequences_are_single_glyphs),
        cmocka_unit_test(a_loaded_font_shapes_as_harfbuzz_does),
        cmocka_unit_test(scripts_that_reorder_and_stack_are_shaped),
        cmocka_unit_test(ordinary_text_takes_the_piecewise_path),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
