// Any shape as straight lines: the form that general drawing and general hit tests work on.
#ifndef KOMA_GEOMETRY_OUTLINE_H
#define KOMA_GEOMETRY_OUTLINE_H

#include "base/memory.h"

#include <koma/shapes.h>

typedef struct Contour {
    int first, count;
    bool closed; // its first point is not repeated at the end
    bool smooth; // it follows one curve and has no corners, so a stroke's join style does not apply
} Contour;

// Keep one and reuse it; release with km__outline_free. Filling it by the non-zero rule gives the
// shape. A shape with a coordinate that is not finite has no contours, and sets `not_finite`.
typedef struct Outline {
    BUFFER(KmVec2) points;
    BUFFER(Contour) contours;
    bool not_finite;
} Outline;

// Both replace the content of `outline`, and stay within `tolerance` of the true curve. They apply
// the shape's offset and margin. For filling, the contours of a custom shape's parts may overlap,
// and all wind the same way, apart from holes; for stroking, they are the edge of the parts' union.
void km__fill_outline(const KmShape *shape, float tolerance, Outline *outline);
void km__edge_outline(const KmShape *shape, float tolerance, Outline *outline);
void km__outline_free(Outline *outline);

// The smallest rectangle around the shape, with sides that are not negative.
KmRect km__shape_bounds(const KmShape *shape);

#endif
