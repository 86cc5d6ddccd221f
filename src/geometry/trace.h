// The contours of each built-in shape.
#ifndef KOMA_GEOMETRY_TRACE_H
#define KOMA_GEOMETRY_TRACE_H

#include "geometry/flatten.h"

// Replaces `outline` with the shape, moved by its offset but without its margin.
void km__trace(const KmShape *shape, float tolerance, Outline *outline);

// The same area, with sides that are not negative.
static inline KmRect upright(KmRect rect) {
    return km_rect(rect.x + min_float(rect.w, 0), rect.y + min_float(rect.h, 0), fabsf(rect.w),
                   fabsf(rect.h));
}

static inline float corner_radius(KmRoundRect shape) {
    return min_float(min_float(fabsf(shape.rect.w), fabsf(shape.rect.h)) / 2, shape.radius);
}

// The same area, with an inner radius that is not negative and a sweep from 0 to KM_TAU.
static inline KmSector clockwise(KmSector sector) {
    return km_sector(sector.center, max_float(0, sector.inner), sector.outer,
                     sector.start + min_float(sector.sweep, 0),
                     min_float(KM_TAU, fabsf(sector.sweep)));
}

#endif
