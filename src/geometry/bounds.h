// The boxes around shapes.
#ifndef KOMA_GEOMETRY_BOUNDS_H
#define KOMA_GEOMETRY_BOUNDS_H

#include "geometry/outline.h"

typedef struct Box {
    KmVec2 low, high;
} Box;

#define EMPTY_BOX ((Box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}})

static inline bool box_is_empty(Box box) { return !(box.low.x <= box.high.x); }

static inline Box box_union(Box a, Box b) {
    return (Box){{min_float(a.low.x, b.low.x), min_float(a.low.y, b.low.y)},
                 {max_float(a.high.x, b.high.x), max_float(a.high.y, b.high.y)}};
}

static inline Box box_grown(Box box, float amount) {
    KmVec2 step = {amount, amount};
    return (Box){km_sub(box.low, step), km_add(box.high, step)};
}

static inline bool boxes_touch(Box a, Box b) {
    return a.low.x <= b.high.x && b.low.x <= a.high.x && a.low.y <= b.high.y && b.low.y <= a.high.y;
}

// The largest coordinate, which sets how much rounding there is.
static inline float box_magnitude(Box box) {
    return max_float(max_float(-box.low.x, box.high.x), max_float(-box.low.y, box.high.y));
}

// How closely to flatten a curve with this box, in order to measure it.
static inline float box_tolerance(Box box) {
    return max_float(max_float(box.high.x - box.low.x, box.high.y - box.low.y) * 5e-5f, 0);
}

Box km__box_around(const KmVec2 *points, int count);
// Both are empty for a shape that is empty or not finite.
Box km__shape_box(const KmShape *shape);
Box km__box_without_margin(const KmShape *shape);

#endif
