#include "geometry/bounds.h"

#include "geometry/parts.h"
#include "geometry/trace.h"

#include <koma/geometry.h>

Box km__box_around(const KmVec2 *points, int count) {
    Box box = EMPTY_BOX;
    for (int i = 0; i < count; i++) box = box_union(box, (Box){points[i], points[i]});
    return box;
}

static void include_part(const KmShape *part, void *box) {
    *(Box *)box = box_union(*(Box *)box, km__shape_box(part));
}

Box km__box_without_margin(const KmShape *shape) {
    Box box = EMPTY_BOX;
    if (shape->kind == KM_SHAPE_CUSTOM) {
        km__visit_parts(shape, include_part, &box);
        return box;
    }
    Outline *outline = km__borrow_outline();
    km__trace(shape, EXTREMES_ONLY, outline);
    box = km__box_around(outline->points.items, outline->points.count);
    km__return_outline(outline);
    return box;
}

Box km__shape_box(const KmShape *shape) {
    if (!isfinite(shape->margin)) return EMPTY_BOX;
    Box whole = km__box_without_margin(shape);
    if (box_is_empty(whole)) return EMPTY_BOX;
    if (shape->margin >= 0) return box_grown(whole, shape->margin);
    Outline *outline = km__borrow_outline();
    km__edge_outline(shape, box_tolerance(whole), outline);
    Box box = km__box_around(outline->points.items, outline->points.count);
    km__return_outline(outline);
    return box;
}

KmRect km__shape_bounds(const KmShape *shape) {
    Box box = km__shape_box(shape);
    if (box_is_empty(box)) return km_rect(0, 0, 0, 0);
    return km_rect(box.low.x, box.low.y, box.high.x - box.low.x, box.high.y - box.low.y);
}

KmRect km_bounds_any(KmShape shape) { return km__shape_bounds(&shape); }
