// Text arranged in lines. Lengths are in ems, so that one layout serves every size.
#ifndef KOMA_TEXT_LAYOUT_H
#define KOMA_TEXT_LAYOUT_H

#include "draw/stamps.h"
#include "text/shaping.h"

// All that a layout depends on, apart from the bytes. It has no padding, and is compared whole.
typedef struct LayoutOptions {
    KmFont font;
    uint32_t font_generation;
    int length; // in bytes
    int align;
    int max_lines;               // 0 for no limit
    float wrap, height;          // 0 for no limit
    float line_spacing, spacing; // between lines and between letters
} LayoutOptions;

typedef struct Line {
    int first, count; // its glyphs, from left to right
    int start, end;   // offsets, short of any line end
    float x, width;   // without the spaces that hang past a wrapped line
    bool right_to_left;
    bool wrapped; // the paragraph goes on in the next line
} Line;

typedef struct Layout {
    LayoutOptions options;
    KmVec2 size;
    const char *utf8;
    // The stamps of its last drawing, if that showed it whole. NULL in a long text.
    Stamp *stamps;
    int stamp_count;
    uint32_t stamp_tier, stamp_epoch;

    int line_count, glyph_count;
    const Line *lines;
    const Glyph *glyphs;
    float ascent, line_height, line_step, longest_line;
    bool cut_short;
    uint64_t serial; // never 0
} Layout;

// Fills in a layout whose `options` and `utf8` are set. Its arrays last until the next call.
void km__lay_out(Font *font, Layout *layout);

// From the cache if it is there. It lasts until the next call. NULL if there is no font at all.
Layout *km__layout(const char *utf8, const LayoutOptions *options);
// The bytes that cached layouts hold on to.
size_t km__layout_cache_size(void);

// A layout at a size and a place.
typedef struct Placed {
    Layout *layout;
    float size;
    KmRect box;
} Placed;

// False if the text cannot be laid out, which is reported. The box is then empty.
bool km__place(const KmText *text, Placed *placed);

// The offsets and lines that a text or its part shows.
typedef struct Span {
    int start, end;
    int first_line, last_line;
} Span;

// False if the part is empty.
bool km__part_span(const KmText *text, const Layout *layout, Span *span);
KmRect km__part_box(const KmText *text, const Placed *placed);

#endif
