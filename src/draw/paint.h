// Turns a call's KmPaint, under the current state, into the marks that its records carry.
#ifndef KOMA_DRAW_PAINT_H
#define KOMA_DRAW_PAINT_H

#include "draw/queue.h"

typedef struct Marks {
    uint32_t color, header, features;
} Marks;

// Where a paint lies on a shape.
typedef struct PaintFrame {
    KmTransform from_box; // takes the unit square to the current coordinates
    int corner_count;     // 3 for a triangle, else 0
    KmVec2 bulge;         // of a quad: where its third corner is in the unit square, less (1, 1)
} PaintFrame;

ALWAYS_INLINE bool km__is_plain(const KmPaint *paint) {
    return !(paint->gradient.kind | paint->hard | (Word){paint->blur}.bits);
}

// km__ready, for a verb. Only a binding or a direct call can leave out the paint.
static inline bool km__ready_to_paint(const KmPaint *paint) {
    if (UNLIKELY(!paint)) km_log("km_fill or km_stroke was given NULL for its paint");
    return paint && km__ready();
}

static inline bool km__is_brightened(void) {
    return km__look.brighten[0] != 0 || km__look.brighten[1] != 0 || km__look.brighten[2] != 0;
}

// Whether km__marks will look at its frame.
static inline bool km__needs_frame(const KmPaint *paint) {
    return paint->gradient.kind || km__writer.exact_colors;
}

// For records in the current coordinates, whose edges are blurred by `sigma`.
Marks km__marks(const KmPaint *paint, const PaintFrame *frame, float sigma);
// For records in the target's pixels.
Marks km__pixel_marks(const KmPaint *paint, const PaintFrame *frame);
// Gives the writer a style for the current state, with no paint.
void km__add_current_style(void);

#endif
