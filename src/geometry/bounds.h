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

Box km__box_around(const KmVec2 *points, int count);
// Empty for a shape that is empty or not finite.
Box km__shape_box(const KmShape *shape);

// Curves that have no formula are measured on an outline that is within this share of their size.
#define FINE_SHARE 5e-5f
float km__fine_tolerance(const KmShape *shape);

#endif
