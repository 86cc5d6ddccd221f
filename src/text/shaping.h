// From code points to glyphs.
#ifndef KOMA_TEXT_SHAPING_H
#define KOMA_TEXT_SHAPING_H

#include "text/letter.h"

// Lengths are in ems.
typedef struct Glyph {
    Face *face;
    float x; // of the pen, once the glyph is in a line
    float advance;
    KmVec2 shift; // from the pen on the baseline
    // Where its characters start: an index into the paragraph, and in a finished line an offset.
    int cluster;
    uint16_t id;
    uint8_t level; // odd for right to left
    bool added;    // an ellipsis, which stands for no character
} Glyph;

typedef BUFFER(Glyph) Glyphs;

// Letters of one face, script and direction, within a paragraph.
typedef struct Run {
    const uint32_t *codes; // of the whole paragraph, as context
    const Letter *const *letters;
    int paragraph_length;
    int first, count;
    Face *face;
    hb_script_t script;
    uint8_t level;
    float spacing;
} Run;

// Each of these appends glyphs in reading order.
void km__shape_run(const Run *run, Glyphs *glyphs);
// The same result several times faster, for plain letters that run left to right with no spacing.
// It gives false, and appends nothing, where it cannot be sure of that.
bool km__shape_plain_run(const Run *run, Glyphs *glyphs);

typedef struct Paragraph {
    const Letter *const *letters; // and then a line end; valid until the next paragraph
    int length;                   // up to a line end
    bool right_to_left;
} Paragraph;

// Shapes the paragraph that `codes` starts with, and puts stand-ins in place of some of its codes.
Paragraph km__shape_paragraph(Font *font, uint32_t *codes, int count, float spacing,
                              Glyphs *glyphs);

#endif
