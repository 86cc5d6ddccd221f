// Fonts, the measuring and editing of text, emoji and icons.
#include "calls/area.h"
#include "calls/assets.h"

static const char *any_font_path(void) {
    return any_path_of(KOMA_BUILD_DIR "/fonts/Mplus1-Bold.otf",
                       KOMA_BUILD_DIR "/fonts/materialdesignicons-webfont.ttf");
}

static const char *any_icon(void) { return any_string_of("cat", "sail-boat", "no-such-icon"); }
static int any_offset(void) { return any_int(0, 30); }
static double bytes_in(const char *text) { return text ? (double)strlen(text) : 0; }

static void move_caret(int (*move)(const char *utf8, int offset)) {
    const char *text = any_string();
    expect_within(move(text, any_offset()), 0, bytes_in(text));
}

static void find_character(KmText text) {
    KmCharacter character = km_text_character(text, any_int(0, 9));
    expect_within(character.end, character.start, bytes_in(text.utf8));
}

// Layouts of such texts are kept apart from the rest.
static void draw_long_text(KmText text) {
    const char *line = text.utf8 ? km_format("%.99s, and so on\n", text.utf8) : "a ";
    size_t length = strlen(line), count = 17000 / length + 1;
    char *whole = lend(count * length + 1);
    for (size_t i = 0; i < count; i++) memcpy(whole + i * length, line, length + 1);
    text.utf8 = whole;
    km_fill(text, any_color());
}

void text_calls(void) {
    RARELY(draw_long_text(any_text()));
    SELDOM(keep(FONT, km_font_load_file(OPTIONS(KmFontFile, any_font_path(), MAYBE(any_int(0, 0)),
                                                MAYBE(any_float(100, 900)), MAYBE(any_font())))
                          .id));
    OFTEN(KmPaint paint = any_paint(); km_fill_text(any_text(), &paint));
    CALL(expect_sane(km_text_metrics(any_text()).box));
    CALL(KmText text = any_text(); expect_within(km_text_length(text), 0, bytes_in(text.utf8)));
    CALL(find_character(any_text()));
    CALL(expect_sane(km_text_caret(any_text(), any_offset())));
    CALL(KmText text = any_text();
         expect_within(km_text_offset_at(text, any_point()), 0, bytes_in(text.utf8)));
    CALL(km_each(KmRect, rect, km_text_selection(any_text(), any_offset(), any_offset()))
             expect_sane(*rect));
    CALL(move_caret(km_next_character));
    CALL(move_caret(km_previous_character));
    CALL(move_caret(km_next_word));
    CALL(move_caret(km_previous_word));
    CALL(KmText text = any_text(); text.utf8 = any_icon();
         km_fill(km_icon_text(text), any_color()));
    SELDOM(expect_text(km_icon_utf8(any_icon())));
    SELDOM(keep(PICTURE, km_emoji(any_string_of("🐈", "👨‍👩‍👧", "🇯🇵", "a")).id));
    SELDOM(keep(PICTURE, km_icon_texture(any_icon(), any_int(1, 64)).id));
}
