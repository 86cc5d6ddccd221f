// The Unicode bidirectional algorithm (UAX #9), as far as the levels of a paragraph.
#ifndef KOMA_TEXT_BIDI_H
#define KOMA_TEXT_BIDI_H

#include <stdint.h>

// Named as in the standard.
// clang-format off
typedef enum BidiClass {
    BIDI_L, BIDI_R, BIDI_AL,
    BIDI_EN, BIDI_ES, BIDI_ET, BIDI_AN, BIDI_CS, BIDI_NSM, BIDI_BN,
    BIDI_B, BIDI_S, BIDI_WS, BIDI_ON,
    BIDI_LRE, BIDI_LRO, BIDI_RLE, BIDI_RLO, BIDI_PDF, BIDI_LRI, BIDI_RLI, BIDI_FSI, BIDI_PDI
} BidiClass;
// clang-format on

BidiClass km__bidi_class(uint32_t code);
// Positive for an opening bracket, the negative of that for its closing one, and otherwise 0.
int km__bidi_bracket(uint32_t code);
// Whether this character can put any of its paragraph in right-to-left order.
bool km__bidi_matters(uint32_t code);

// Fills `levels`, where odd is right to left, in time proportional to `count`.
// Gives whether the paragraph as a whole runs from right to left.
bool km__bidi_levels(const uint32_t *codes, int count, uint8_t *levels);

#endif
