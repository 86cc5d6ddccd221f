// How the text layer draws: it keeps glyph pictures in the atlas, and stamps runs of them.
#ifndef KOMA_DRAW_STAMPS_H
#define KOMA_DRAW_STAMPS_H

#include "render/record.h"

#include <koma/image.h>
#include <koma/paint.h>

// The longest side of a picture in the atlas.
constexpr int ATLAS_LARGEST_CELL = 512;

// A cell holds its picture only while `epoch` is km__atlas_epoch(). No epoch is 0.
typedef struct AtlasCell {
    uint32_t epoch;
    uint16_t x, y, w, h;
} AtlasCell;

// Changes when the atlas fills up and starts afresh, and on entering or leaving a recording. What
// was already drawn is not affected.
uint32_t km__atlas_epoch(void);
// Reserves a cell, which may start a new epoch. The caller writes every premultiplied pixel of it,
// in rows `*stride` pixels apart, before any other drawing call.
KmPixel *km__atlas_add(int w, int h, AtlasCell *cell, int *stride);

// Cells are sampled bilinearly, with no mipmaps and no edge antialiasing: give each a border of one
// empty pixel, and shrink none to much below half.
typedef enum StampKind {
    STAMP_PICTURE, // multiplied by the paint. Coverage c is stored as (c, c, c, c).
    STAMP_FIELD,   // alpha holds 0.5 + (distance inside the outline) / (2 * FIELD_SPREAD)
} StampKind;

typedef struct Stamp {
    KmVec2 center;
    float scale; // the length of one of the cell's pixels
    uint16_t x, y, w, h;
} Stamp;

typedef struct StampRun {
    StampKind kind;
    // A stamp lands at origin + center * scale, and its own scale is multiplied likewise.
    KmVec2 origin;
    float scale;
    // What a gradient or corner colours are fitted to, in the current coordinates.
    KmRect box;
    // Fields only, in the current coordinates, and all within the spread. With a `stroke` above 0
    // that wide a band is drawn, else the inside; either is about the outline moved out by `grow`.
    float stroke, grow, blur;
} StampRun;

// Uses the colour, gradient and corners of `paint`. Stamps out of view are not dropped, so ask
// km_visible_rect first, for a whole line at a time.
void km__draw_stamps(const Stamp *stamps, int count, const StampRun *run, const KmPaint *paint);

// The most target pixels that one unit of the current coordinates spans.
float km__pixel_scale(void);
// True while drawing is being recorded, to be replayed at sizes that are not known yet.
bool km__recording(void);

#endif
