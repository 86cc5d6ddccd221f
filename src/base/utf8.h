// Reading UTF-8. SDL 3.2's own reader refuses or misreads most of what lies above U+1FFFF, where
// the rarer kanji of names and the icons are.
#ifndef KOMA_BASE_UTF8_H
#define KOMA_BASE_UTF8_H

#include "base/compiler.h"

#include <koma/library.h>

constexpr int REPLACEMENT_MARK = 0xFFFD;

static inline bool is_scalar_value(uint64_t code) {
    return code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

// Gives the length of the character at `text`, or 0 and the replacement mark if it is ill-formed.
// It reads nothing past a zero byte.
ALWAYS_INLINE int decode_character(const char *text, uint32_t *code) {
    static const uint32_t least[] = {[2] = 0x80, 0x800, 0x10000};
    uint32_t sum = *code = (uint8_t)*text;
    if (sum < 0x80) return 1;
    *code = REPLACEMENT_MARK;
    if (sum < 0xC0 || sum > 0xF4) return 0;
    int size = 2 + (sum >= 0xE0) + (sum >= 0xF0);
    sum &= 0x7FU >> size;
    for (int i = 1; i < size; i++) {
        if ((text[i] & 0xC0) != 0x80) return 0;
        sum = sum << 6 | (uint32_t)(text[i] & 0x3F);
    }
    if (sum < least[size] || !is_scalar_value(sum)) return 0;
    *code = sum;
    return size;
}

static inline int character_size(const char *text) { return decode_character(text, &(uint32_t){}); }

bool km__is_utf8(const char *text);

#endif
