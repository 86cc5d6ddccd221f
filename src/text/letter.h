// What layout needs to know of one code point in one font, worked out once.
#ifndef KOMA_TEXT_LETTER_H
#define KOMA_TEXT_LETTER_H

#include "text/font.h"

enum {
    LETTER_PLAIN = 1 << 0,   // a run of these can be shaped piece by piece
    LETTER_TANGLED = 1 << 1, // its glyph may change with its neighbours
    LETTER_KERNS = 1 << 2,
    LETTER_EXTENDS = 1 << 3, // belongs with the letter before it, and so shares its face
    LETTER_BIDI = 1 << 4,    // may turn text from right to left
    LETTER_SPACE = 1 << 5,   // may hang past the end of a line
    LETTER_TAB = 1 << 6,
    LETTER_NEWLINE = 1 << 7,
    LETTER_LIGATES = 1 << 8,
    LETTER_BLANK = 1 << 9 // needs no glyph
};

constexpr int SOFT_HYPHEN = 0xAD;
constexpr int ZERO_WIDTH_JOINER = 0x200D;
constexpr int ELLIPSIS = 0x2026;
constexpr int KEYCAP = 0x20E3;
constexpr int AS_TEXT = 0xFE0E;
constexpr int AS_EMOJI = 0xFE0F;

typedef struct Letter {
    Face *face;
    uint32_t code;      // what is shaped: a stand-in, for a control or a missing replacement mark
    hb_script_t script; // HB_SCRIPT_INVALID if it takes that of its neighbours
    int advance;        // in font units
    uint16_t glyph, traits;
} Letter;

const Letter *km__learn_letter(Font *font, uint32_t code);

// The font's `generation` must be current.
static inline const Letter *km__letter(Font *font, uint32_t code) {
    const Letter *page =
        (int)(code >> 8) < font->pages.count ? font->pages.items[code >> 8] : nullptr;
    return LIKELY(page && page[code & 255].face) ? &page[code & 255] : km__learn_letter(font, code);
}

bool km__is_skin_tone(uint32_t code);
bool km__is_plain_script(hb_script_t script);

#endif
