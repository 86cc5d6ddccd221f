// The options of km_fill and km_stroke. Zero means "no effect" in each of them.
#ifndef KM_PAINT_H
#define KM_PAINT_H

#include "color.h"

KM_BEGIN_C

typedef enum KmGradientKind {
    KM_GRADIENT_NONE,
    KM_GRADIENT_LINEAR,
    KM_GRADIENT_RADIAL
} KmGradientKind;

// Runs from the call's colour to `to`, fitted to the shape's box.
typedef struct KmGradient {
    KmColor to;
    KmGradientKind kind;
    float angle;
} KmGradient;

// From one side of the shape to the other, in the direction `angle`: KM_PI / 2 is downwards.
KM_INLINE KmGradient km_linear(KmColor to, float angle) {
    return KM_VALUE(KmGradient, to, KM_GRADIENT_LINEAR, angle);
}
// From the middle of the shape to its edge.
KM_INLINE KmGradient km_radial(KmColor to) {
    return KM_VALUE(KmGradient, to, KM_GRADIENT_RADIAL, 0);
}

enum { KM_CAP_BUTT, KM_CAP_ROUND, KM_CAP_SQUARE };
enum { KM_JOIN_MITER, KM_JOIN_ROUND, KM_JOIN_BEVEL };
#define KM_INSIDE (-1.0f)
#define KM_OUTSIDE 1.0f

// C++ wants options in the order given here.
typedef struct KmPaint {
    KmColor color;
    KmGradient gradient;
    // Colours that multiply `color`, in place of a gradient: three for a triangle's corners, four
    // for a quad's, and for any other shape four for its box's, clockwise from the top left.
    const KmColor *corners;
    // The sigma of a Gaussian blur, for shadows and glows.
    float blur;
    // No antialiasing, so that shapes which share an edge meet without a seam.
    bool hard;

    // The rest is for strokes.
    uint8_t cap, join;
    // Where a closed shape's stroke lies: from KM_INSIDE through 0 (centred) to KM_OUTSIDE.
    float side;
    // Dashes `dash` long and `gap` apart, moved along by `phase`. With round caps, dash 0 is dots.
    float dash, gap, phase;
    // A mitre longer than this many widths is bevelled. Below 1, the limit is 4.
    float miter_limit;
} KmPaint;

KM_END_C

#endif
