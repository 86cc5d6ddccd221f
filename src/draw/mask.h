// Masks: surfaces that scale the coverage of all that is drawn through them.
#ifndef KOMA_DRAW_MASK_H
#define KOMA_DRAW_MASK_H

#include "draw/paint.h"

constexpr int MOST_MASKS = 16;

typedef struct Masking {
    KmScope scope;
    int index;
    Surface *surface;
    PixelBox box;
} Masking;

// Until km__end_mask, the alpha of what is drawn within `bounds` opens a new mask, which then
// narrows the current one. False if nothing could be seen through it: the clip is then empty; do
// not end it.
bool km__begin_mask(Masking *masking, KmRect bounds);
// The same, but what is drawn closes the mask.
bool km__begin_mask_out(Masking *masking);
void km__end_mask(Masking *masking);

// Lays a paint over all of the clip, through the mask.
void km__fill_clip(const KmPaint *paint, const PaintFrame *frame);

// A recording's batches hold stand-ins for masks. Gives which one this is, or -1.
int km__recorded_mask_index(const Surface *surface);
// The mask surface with this index that suits the current target.
Surface *km__mask_surface(int index);

#endif
