// Characters' bidirectional properties. The build makes the tables from Unicode's data files.
#include "text/bidi.h"

#include <koma/base.h>

#include <stdlib.h>

typedef struct Range {
    uint32_t first;
    unsigned last : 24, type : 8;
} Range;

static const Range listed[] = {
#include "unicode/bidi_classes.inc"
};

enum { Right_To_Left = BIDI_R, Arabic_Letter = BIDI_AL, European_Terminator = BIDI_ET };

// For the code points of a block that have no character yet.
static const Range defaults[] = {
#include "unicode/bidi_defaults.inc"
};

static const uint16_t brackets[][2] = {
#include "unicode/brackets.inc"
};

static int compare(const void *key, const void *item) {
    uint32_t code = *(const uint32_t *)key;
    const Range *range = item;
    return (code > range->last) - (code < range->first);
}

BidiClass km__bidi_class(uint32_t code) {
    const Range *range = bsearch(&code, listed, km_count(listed), sizeof *range, compare);
    if (!range) range = bsearch(&code, defaults, km_count(defaults), sizeof *range, compare);
    return range ? (BidiClass)range->type : BIDI_L;
}

int km__bidi_bracket(uint32_t code) {
    // These angle brackets are canonically equivalent to the CJK ones.
    if (code == 0x2329 || code == 0x232A) code += 0x3008 - 0x2329;
    for (int i = 0; i < km_count(brackets); i++) {
        if (code == brackets[i][0]) return i + 1;
        if (code == brackets[i][1]) return -(i + 1);
    }
    return 0;
}

bool km__bidi_matters(uint32_t code) {
    BidiClass type = km__bidi_class(code);
    return type == BIDI_R || type == BIDI_AL || type == BIDI_AN || type == BIDI_RLE ||
           type == BIDI_RLO || type == BIDI_RLI;
}
