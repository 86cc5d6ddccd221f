// Moving through a string by characters and by words.
#include "base/exit.h"
#include "text/decode.h"

#include <koma/text.h>

#include <SDL3/SDL_stdinc.h>
#include <graphemebreak.h>
#include <hb.h>
#include <wordbreak.h>

// Only so many bytes on each side are looked at, and no step is longer. It is a multiple of a
// flag's eight bytes, so that flags keep their pairing.
constexpr int CHARACTER_REACH = 256;
constexpr int WORD_REACH = 2048;

// NOLINTNEXTLINE(misc-redundant-expression)
static_assert(WORDBREAK_BREAK == GRAPHEMEBREAK_BREAK, "one test serves both kinds of break");

static Decoded decoded;

static void release(void) { km__decoded_free(&decoded); }

static int code_start(const char *utf8, int offset) {
    for (int n = 0; n < 3 && offset > 0 && ((unsigned char)utf8[offset] & 0xC0) == 0x80; n++)
        offset--;
    return offset;
}

// Decodes the bytes around `*offset`, which it keeps within the string. Gives their count of codes.
static size_t decode_around(const char *utf8, int *offset, int reach) {
    km__on_exit(EXIT_CACHES, release);
    if (!utf8) utf8 = "";
    *offset = min_int(max_int(*offset, 0), KM_MAX_TEXT_BYTES);
    int end = (int)SDL_strnlen(utf8, (size_t)*offset + (size_t)reach);
    *offset = min_int(*offset, end);
    km__decode(utf8, code_start(utf8, max_int(*offset - reach, 0)), code_start(utf8, end),
               &decoded);
    return (size_t)decoded.codes.count;
}

static bool is_in_word(uint32_t code) {
    hb_unicode_general_category_t kind =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
    return (kind >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
            kind <= HB_UNICODE_GENERAL_CATEGORY_OTHER_NUMBER) ||
           kind == HB_UNICODE_GENERAL_CATEGORY_OTHER_SYMBOL;
}

static bool has_script(int index, hb_script_t script) {
    return hb_unicode_script(hb_unicode_funcs_get_default(), decoded.codes.items[index]) == script;
}

// Unicode makes a word of each kanji and hiragana. Editors stop only where the script changes.
static void find_words(size_t count) {
    set_wordbreaks_utf32(decoded.codes.items, count, nullptr, decoded.breaks.items);
    for (int i = 0; i + 1 < (int)count; i++)
        if ((has_script(i, HB_SCRIPT_HAN) && has_script(i + 1, HB_SCRIPT_HAN)) ||
            (has_script(i, HB_SCRIPT_HIRAGANA) && has_script(i + 1, HB_SCRIPT_HIRAGANA)))
            decoded.breaks.items[i] = WORDBREAK_NOBREAK;
}

// The first break past `offset` in the direction `step`, and for words past a piece of one too.
static int move(const char *utf8, int offset, int step, bool by_word) {
    size_t count = decode_around(utf8, &offset, by_word ? WORD_REACH : CHARACTER_REACH);
    if (!count) return offset;
    if (by_word)
        find_words(count);
    else
        set_graphemebreaks_utf32(decoded.codes.items, count, nullptr, decoded.breaks.items);
    const int *offsets = decoded.offsets.items, last = step > 0 ? (int)count : 0;
    bool passed = !by_word;
    for (int at = (int)count - last + step; at != last; at += step) {
        if ((offsets[at] - offset) * step <= 0) continue;
        passed = passed || is_in_word(decoded.codes.items[step > 0 ? at - 1 : at]);
        if (passed && decoded.breaks.items[at - 1] == WORDBREAK_BREAK) return offsets[at];
    }
    return offsets[last];
}

// Latin letters, kana, kanji and their punctuation. Between two of these there is always a break.
static bool stands_alone(uint32_t code) {
    return (code >= ' ' && code < 0x300) || (code >= 0x3000 && code < 0x302A) ||
           (code >= 0x3041 && code < 0x3099) || (code >= 0x309B && code < 0xA000) ||
           (code >= 0xFF01 && code < 0xFF9E);
}

// A loop over a string takes a step for each character, so most need only the next two codes.
static int move_by_character(const char *utf8, int offset, int step) {
    int at = offset;
    int count = (int)decode_around(utf8, &at, 12), index = 0;
    while (index < count && decoded.offsets.items[index] < at) index++;
    int next = index + step;
    if (next > 0 && next < count && decoded.offsets.items[index] == at &&
        stands_alone(decoded.codes.items[next - 1]) && stands_alone(decoded.codes.items[next]))
        return decoded.offsets.items[next];
    return move(utf8, offset, step, false);
}

int km_next_character(const char *utf8, int offset) { return move_by_character(utf8, offset, 1); }
int km_previous_character(const char *utf8, int offset) {
    return move_by_character(utf8, offset, -1);
}
int km_next_word(const char *utf8, int offset) { return move(utf8, offset, 1, true); }
int km_previous_word(const char *utf8, int offset) { return move(utf8, offset, -1, true); }
