// Laying out and measuring text, carets and fonts.
#include "case.h"

static const char english[] = "The quick brown fox jumps over a dog. ";
static const char japanese[] = "吾輩は猫である。名前はまだ無い。";

// Each round has a new width, which keeps the cache out of it.
#define LAYOUT(name, large, unit, ...)                                             \
    CASE("layout, " name, "byte", 1000, large) {                                   \
        KmText text = km_text(repeated(unit, n), km_vec2(0, 0), 16, .width = 600); \
        __VA_ARGS__;                                                               \
        ROUNDS(n) {                                                                \
            text.width += 0.001f;                                                  \
            KEEP(km_text_metrics(text));                                           \
        }                                                                          \
    }

LAYOUT("English", 1000000, english, )
LAYOUT("English, justified", 100000, english, text.align = KM_ALIGN_JUSTIFY)
LAYOUT("English, cut to 3 lines", 100000, english, text.max_lines = 3)
LAYOUT("Japanese", 1000000, japanese, )
LAYOUT("no spaces", 1000000, "abcdefghij", )
LAYOUT("only spaces", 100000, " ", )
LAYOUT("short lines", 100000, "ok\n", )
LAYOUT("both directions", 1000000, "שלום (world) ", )
LAYOUT("emoji among words", 100000, "a 🐈 and 👨‍👩‍👧 ", )
LAYOUT("flags", 100000, "🇯🇵", )
LAYOUT("accents without end", 100000, "\u0301", )
LAYOUT("characters that no font has", 100000, "\U000F8FFF\U00030000", )

CASE("measuring the same labels", "label", 100, 20000) {
    ROUNDS(n)
        REPEAT(n) KEEP(km_bounds(km_text(km_format("Item %d", i), km_vec2(0, 0), 16)));
}

CASE("measuring new labels", "label", 100, 20000) {
    int serial = 0;
    FRAMES(n)
        REPEAT(n) KEEP(km_bounds(km_text(km_format("Item %d", serial++), km_vec2(0, 0), 16)));
}

// A hundred questions about a `text` that is laid out, at offsets `at` all through it.
#define ASK(name, unit, ...)                                                                    \
    CASE(name, "call", 1000, 100000) {                                                          \
        KmText text =                                                                           \
            km_text(repeated(unit, n), km_vec2(0, 0), 16, .anchor = KM_TOP_LEFT, .width = 600); \
        ROUNDS(100)                                                                             \
            REPEAT(100) {                                                                       \
                int at = n / 360 * 3 * i;                                                       \
                KEEP(__VA_ARGS__);                                                              \
            }                                                                                   \
    }

ASK("km_text_character", english, km_text_character(text, at))
ASK("km_text_caret", english, km_text_caret(text, at))
ASK("km_text_offset_at", english, km_text_offset_at(text, km_vec2(300, at / 4.0f)))
ASK("km_text_selection", english, km_text_selection(text, at, at + 150))
ASK("km_next_character", japanese, km_next_character(text.utf8, at))
ASK("km_previous_character", japanese, km_previous_character(text.utf8, at))
ASK("km_next_word", english, km_next_word(text.utf8, at))
ASK("km_previous_word", english, km_previous_word(text.utf8, at))
ASK("km_previous_word in Japanese", japanese, km_previous_word(text.utf8, at))

CASE("a wave, with a km_text_part for each", "letter", 100, 4000) {
    KmText text = km_text(repeated(english, n), km_vec2(640, 360), 12, .width = 1200);
    FRAMES(n)
        REPEAT(n) km_fill(km_moved(km_text_part(text, i, 1), km_vec2(0, i % 3)), KM_WHITE);
}

CASE("the view of a long text", "frame", 10000, 1000000) {
    KmText text = km_text(repeated("One line of a log.\n", n), km_vec2(640, 360), 16);
    FRAMES(1) km_fill(text, KM_WHITE);
}

CASE("km_icon_utf8", "call", 10, 1000) {
    ROUNDS(n)
        REPEAT(n) KEEP(km_icon_utf8("sail-boat"));
}

CASE("km_emoji again", "call", 10, 1000) {
    FRAMES(n)
        REPEAT(n) KEEP(km_emoji("🐈"));
}

CASE("km_font_load, and a word", "font", 1, 30) {
    KmFont fonts[30];
    ROUNDS(n) {
        REPEAT(n) fonts[i] = km_font_load(FONTS "/Mplus1-Regular.otf");
        REPEAT(n) KEEP(km_bounds(km_text("Koma", km_vec2(0, 0), 16, .font = fonts[i])));
        REPEAT(n) km_free(fonts[i]);
    }
}
