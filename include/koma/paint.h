// The options of km_fill and km_stroke: gradients, blur, dashes and more.
#ifndef KM_PAINT_H
#define KM_PAINT_H

#include "color.h"

KM_BEGIN_C

enum { KM_GRADIENT_NONE, KM_GRADIENT_LINEAR, KM_GRADIENT_RADIAL, KM_GRADIENT_CORNERS };
enum { KM_MAX_STOPS = 16 };

// How the colour changes across a shape's box. Make one with a function below.
typedef struct KmGradient {
    KmColor to;
    const KmColor *colors; // in place of `to`; borrowed, and read during the call that draws
    float angle;
    uint16_t count;
    uint8_t kind;
} KmGradient;

// Makes a gradient across the shape, from the call's colour to another. At `angle` 0 it runs to the
// right, and at KM_PI / 2 downwards.
KM_INLINE KmGradient km_linear(KmColor to, float angle) {
    return KM_VALUE(KmGradient, to, NULL, angle, 0, KM_GRADIENT_LINEAR);
}
// Makes a gradient from the call's colour in the middle of the shape to another at its edge.
KM_INLINE KmGradient km_radial(KmColor to) {
    return KM_VALUE(KmGradient, to, NULL, 0, 0, KM_GRADIENT_RADIAL);
}
// These make a gradient through several evenly spaced colours. Those multiply the call's colour, so
// fill with KM_WHITE. More than KM_MAX_STOPS are sampled at that many places; none are no gradient.
KmGradient km_linear_stops(const KmColor *colors, int count, float angle);
KmGradient km_radial_stops(const KmColor *colors, int count);
// Makes a gradient with a colour at each corner, which multiplies the call's. A triangle takes
// three, a quad four, and any other shape four for its box's corners, clockwise from the top left.
KmGradient km_corners(const KmColor *colors);

// How the ends of a stroke look.
enum { KM_CAP_BUTT, KM_CAP_ROUND, KM_CAP_SQUARE };
// How its corners look.
enum { KM_JOIN_MITER, KM_JOIN_ROUND, KM_JOIN_BEVEL };
// For the option `side`.
#define KM_INSIDE (-1.0f)
#define KM_OUTSIDE 1.0f

typedef struct KmPaint {
    KmColor color;
    KmGradient gradient;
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
