// Finds the true edge of an area that is given by contours which cross and overlap.
#ifndef KOMA_GEOMETRY_BOUNDARY_H
#define KOMA_GEOMETRY_BOUNDARY_H

#include "geometry/outline.h"

// Which points count as inside.
typedef enum InsideRule { WINDS_AT_ALL, WINDS_CLOCKWISE } InsideRule;

// Replaces the closed contours with ones that cross nowhere, and wind once clockwise around the
// inside. Open contours are kept. An outline too tangled for this is reported and left as it is.
void km__keep_boundary(Outline *outline, InsideRule rule);

// Whether a shape's outline is sure to be like that already.
static inline bool winds_once(const KmShape *shape) {
    switch (shape->kind) {
    case KM_SHAPE_CIRCLE:
    case KM_SHAPE_ELLIPSE:
    case KM_SHAPE_RECT:
    case KM_SHAPE_ROUND_RECT:
    case KM_SHAPE_CAPSULE:
    case KM_SHAPE_SECTOR:
    case KM_SHAPE_NGON:
    case KM_SHAPE_STAR:
    case KM_SHAPE_ASTROID:
    case KM_SHAPE_ARROW: return true;
    default: return shape->margin != 0;
    }
}

#endif
