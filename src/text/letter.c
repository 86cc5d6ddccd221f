#include "text/letter.h"

#include "base/utf8.h"
#include "text/bidi.h"

#include <hb-ot.h>

constexpr int FRACTION_SLASH = 0x2044;
constexpr int INVISIBLE = 0x2063;
// No bundled font has U+FFFD, but the icon "help-rhombus" is the same picture.
constexpr int REPLACEMENT_ICON = 0xF0BA5;

typedef struct Range {
    uint32_t first, last;
} Range;

// Unicode's Emoji_Presentation property, taking the pictographs of plane 1 as a whole.
static const Range emoji_by_default[] = {
    {0x231A, 0x231B}, {0x23E9, 0x23EC}, {0x23F0, 0x23F0}, {0x23F3, 0x23F3},  {0x25FD, 0x25FE},
    {0x2614, 0x2615}, {0x2648, 0x2653}, {0x267F, 0x267F}, {0x2693, 0x2693},  {0x26A1, 0x26A1},
    {0x26AA, 0x26AB}, {0x26BD, 0x26BE}, {0x26C4, 0x26C5}, {0x26CE, 0x26CE},  {0x26D4, 0x26D4},
    {0x26EA, 0x26EA}, {0x26F2, 0x26F3}, {0x26F5, 0x26F5}, {0x26FA, 0x26FA},  {0x26FD, 0x26FD},
    {0x2705, 0x2705}, {0x270A, 0x270B}, {0x2728, 0x2728}, {0x274C, 0x274C},  {0x274E, 0x274E},
    {0x2753, 0x2755}, {0x2757, 0x2757}, {0x2795, 0x2797}, {0x27B0, 0x27B0},  {0x27BF, 0x27BF},
    {0x2B1B, 0x2B1C}, {0x2B50, 0x2B50}, {0x2B55, 0x2B55}, {0x1F000, 0x1FAFF}};

// Letters that compose with, or are hidden among, their neighbours though their script is plain.
static const Range not_plain[] = {{0x1100, 0x11FF}, {FRACTION_SLASH, FRACTION_SLASH},
                                  {0x3164, 0x3164}, {0xA960, 0xA97F},
                                  {0xD7B0, 0xD7FF}, {0xFF9E, 0xFFA0}};

static bool is_in(const Range *ranges, int count, uint32_t code) {
    for (int i = 0; i < count; i++)
        if (code >= ranges[i].first && code <= ranges[i].last) return true;
    return false;
}

bool km__is_skin_tone(uint32_t code) { return code >= 0x1F3FB && code <= 0x1F3FF; }

static hb_script_t script_of(uint32_t code) {
    hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
    if (script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN)
        return HB_SCRIPT_INVALID;
    // Fonts have one set of rules for both kinds of kana.
    return script == HB_SCRIPT_HIRAGANA ? HB_SCRIPT_KATAKANA : script;
}

bool km__is_plain_script(hb_script_t script) {
    return script == HB_SCRIPT_INVALID || script == HB_SCRIPT_LATIN || script == HB_SCRIPT_GREEK ||
           script == HB_SCRIPT_CYRILLIC || script == HB_SCRIPT_HAN ||
           script == HB_SCRIPT_KATAKANA || script == HB_SCRIPT_HANGUL;
}

static unsigned traits_of(uint32_t code, hb_unicode_general_category_t category) {
    unsigned traits = km__bidi_matters(code) ? LETTER_BIDI : 0;
    if ((code >= '\n' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029)
        return LETTER_NEWLINE;
    if (code == '\t') return LETTER_SPACE | LETTER_TAB;
    switch (category) {
    case HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR:
        return code == 0xA0 || code == 0x2007 || code == 0x202F ? 0 : LETTER_SPACE;
    case HB_UNICODE_GENERAL_CATEGORY_CONTROL:
    case HB_UNICODE_GENERAL_CATEGORY_FORMAT:
    case HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_ENCLOSING_MARK:
    case HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK: return traits | LETTER_EXTENDS;
    default: return km__is_skin_tone(code) ? LETTER_EXTENDS : traits;
    }
}

// Spaces and invisible characters start no search, as HarfBuzz makes up those that a face lacks.
static bool needs_glyph(const Letter *letter, hb_unicode_general_category_t category) {
    return !(letter->traits & LETTER_NEWLINE) && letter->code != INVISIBLE &&
           category != HB_UNICODE_GENERAL_CATEGORY_FORMAT &&
           category != HB_UNICODE_GENERAL_CATEGORY_SPACE_SEPARATOR &&
           !(letter->code >= 0xFE00 && letter->code <= AS_EMOJI) &&
           !(letter->code >= 0xE0100 && letter->code <= 0xE01EF);
}

static void choose_face(Font *font, Letter *letter, hb_unicode_general_category_t category) {
    if (letter->code == REPLACEMENT_MARK && !km__face_has(font->face, REPLACEMENT_MARK))
        letter->code = REPLACEMENT_ICON;
    if (needs_glyph(letter, category)) {
        bool as_emoji = is_in(emoji_by_default, km_count(emoji_by_default), letter->code);
        letter->face = km__face_for(font, letter->code, as_emoji);
    } else {
        letter->traits |= LETTER_BLANK;
    }
    if (!letter->face) letter->face = font->face;
}

static void choose_glyph(Letter *letter) {
    const Face *face = letter->face;
    hb_codepoint_t glyph;
    if (!hb_font_get_nominal_glyph(face->hb, letter->code, &glyph)) glyph = 0;
    letter->glyph = (uint16_t)glyph;
    letter->advance = hb_font_get_glyph_h_advance(face->hb, glyph);
    if (!glyph || !face->tangled || letter->traits & (LETTER_EXTENDS | LETTER_BIDI) ||
        !km__is_plain_script(letter->script) ||
        is_in(not_plain, km_count(not_plain), letter->code) ||
        hb_ot_layout_get_glyph_class(hb_font_get_face(face->hb), glyph) ==
            HB_OT_LAYOUT_GLYPH_CLASS_MARK)
        return;
    letter->traits |= LETTER_PLAIN;
    if (hb_set_has(face->tangled, glyph)) letter->traits |= LETTER_TANGLED;
    if (hb_set_has(face->ligating, glyph)) letter->traits |= LETTER_LIGATES;
    if (hb_set_has(face->kerning, glyph)) letter->traits |= LETTER_KERNS;
}

const Letter *km__learn_letter(Font *font, uint32_t code) {
    while (font->pages.count <= (int)(code >> 8)) BUFFER_PUSH(font->pages, nullptr);
    Letter **page = &font->pages.items[code >> 8];
    if (!*page) *page = km__allocate(256 * sizeof(Letter));

    hb_unicode_general_category_t category =
        hb_unicode_general_category(hb_unicode_funcs_get_default(), code);
    Letter *letter = &(*page)[code & 255];
    *letter = (Letter){
        .code = code, .script = script_of(code), .traits = (uint16_t)traits_of(code, category)};
    if (category == HB_UNICODE_GENERAL_CATEGORY_CONTROL)
        letter->code = code == '\t' ? ' ' : letter->traits & LETTER_NEWLINE ? code : INVISIBLE;
    choose_face(font, letter, category);
    choose_glyph(letter);
    return letter;
}
