// km_moved and km_grown for each type.
#include "geometry/trace.h"

#include <koma/geometry.h>

KmVec2 km_moved_point(KmVec2 shape, KmVec2 offset) { return km_add(shape, offset); }

KmRect km_moved_rect(KmRect shape, KmVec2 offset) {
    return km_rect(shape.x + offset.x, shape.y + offset.y, shape.w, shape.h);
}

#define MOVE(field) (shape.field = km_add(shape.field, offset))
// X(Type, name, KIND, how): the shapes that hold their own place.
#define PLACED_SHAPES(X)                                                                     \
    X(KmCircle, circle, KM_SHAPE_CIRCLE, MOVE(center))                                       \
    X(KmEllipse, ellipse, KM_SHAPE_ELLIPSE, MOVE(center))                                    \
    X(KmRoundRect, round_rect, KM_SHAPE_ROUND_RECT,                                          \
      shape.rect = km_moved_rect(shape.rect, offset))                                        \
    X(KmLine, line, KM_SHAPE_LINE, MOVE(a), MOVE(b))                                         \
    X(KmCapsule, capsule, KM_SHAPE_CAPSULE, MOVE(a), MOVE(b))                                \
    X(KmTriangle, triangle, KM_SHAPE_TRIANGLE, MOVE(a), MOVE(b), MOVE(c))                    \
    X(KmQuad, quad, KM_SHAPE_QUAD, MOVE(a), MOVE(b), MOVE(c), MOVE(d))                       \
    X(KmBezier, bezier, KM_SHAPE_BEZIER, MOVE(a), MOVE(control_a), MOVE(control_b), MOVE(b)) \
    X(KmArc, arc, KM_SHAPE_ARC, MOVE(center))                                                \
    X(KmSector, sector, KM_SHAPE_SECTOR, MOVE(center))                                       \
    X(KmNgon, ngon, KM_SHAPE_NGON, MOVE(center))                                             \
    X(KmStar, star, KM_SHAPE_STAR, MOVE(center))                                             \
    X(KmAstroid, astroid, KM_SHAPE_ASTROID, MOVE(center))                                    \
    X(KmArrow, arrow, KM_SHAPE_ARROW, MOVE(a), MOVE(b))

#define DEFINE_MOVED(Type, name, KIND, ...)           \
    Type km_moved_##name(Type shape, KmVec2 offset) { \
        __VA_ARGS__;                                  \
        return shape;                                 \
    }
PLACED_SHAPES(DEFINE_MOVED)

#define MOVE_CASE(Type, name, KIND, ...) \
    case KIND: shape.as.name = km_moved_##name(shape.as.name, offset); break;

KmShape km_moved_any(KmShape shape, KmVec2 offset) {
    switch (shape.kind) {
        PLACED_SHAPES(MOVE_CASE)
    case KM_SHAPE_POINT: MOVE(as.point); break;
    case KM_SHAPE_RECT: shape.as.rect = km_moved_rect(shape.as.rect, offset); break;
    default: MOVE(offset); break;
    }
    return shape;
}

KmCircle km_grown_point(KmVec2 shape, float amount) { return km_circle(shape, amount); }

KmCircle km_grown_circle(KmCircle shape, float amount) {
    return km_circle(shape.center, shape.radius + amount);
}

KmCapsule km_grown_line(KmLine shape, float amount) { return km_capsule(shape.a, shape.b, amount); }

KmCapsule km_grown_capsule(KmCapsule shape, float amount) {
    return km_capsule(shape.a, shape.b, shape.radius + amount);
}

KmRect km_grown_rect(KmRect shape, float amount) {
    KmRect r = upright(shape);
    float x = max_float(-r.w / 2, amount), y = max_float(-r.h / 2, amount);
    return km_rect(r.x - x, r.y - y, r.w + 2 * x, r.h + 2 * y);
}

KmRoundRect km_grown_round_rect(KmRoundRect shape, float amount) {
    bool empty =
        shape.radius < 0 || min_float(fabsf(shape.rect.w), fabsf(shape.rect.h)) < -2 * amount;
    return km_round_rect(km_grown_rect(shape.rect, amount),
                         empty ? -1 : max_float(0, corner_radius(shape) + amount));
}

KmShape km_grown_any(KmShape shape, float amount) {
    KmShape grown;
    switch (shape.margin == 0 && amount != 0 ? shape.kind : KM_SHAPE_CUSTOM) {
    case KM_SHAPE_POINT: grown = km_shape(km_grown(shape.as.point, amount)); break;
    case KM_SHAPE_CIRCLE: grown = km_shape(km_grown(shape.as.circle, amount)); break;
    case KM_SHAPE_LINE: grown = km_shape(km_grown(shape.as.line, amount)); break;
    case KM_SHAPE_CAPSULE: grown = km_shape(km_grown(shape.as.capsule, amount)); break;
    case KM_SHAPE_RECT: grown = km_shape(km_grown(shape.as.rect, amount)); break;
    case KM_SHAPE_ROUND_RECT: grown = km_shape(km_grown(shape.as.round_rect, amount)); break;
    default: shape.margin += amount; return shape;
    }
    grown.offset = shape.offset;
    return grown;
}

#define GROWN_AS_ANY(Type, name)                             \
    KmShape km_grown_##name(Type shape, float amount) {      \
        return km_grown_any(km_shape_##name(shape), amount); \
    }
#define BOTH_AS_ANY(Type, name)                              \
    GROWN_AS_ANY(Type, name)                                 \
    KmShape km_moved_##name(Type shape, KmVec2 offset) {     \
        return km_moved_any(km_shape_##name(shape), offset); \
    }
GROWN_AS_ANY(KmEllipse, ellipse)
GROWN_AS_ANY(KmTriangle, triangle)
GROWN_AS_ANY(KmQuad, quad)
GROWN_AS_ANY(KmBezier, bezier)
GROWN_AS_ANY(KmArc, arc)
GROWN_AS_ANY(KmSector, sector)
GROWN_AS_ANY(KmNgon, ngon)
GROWN_AS_ANY(KmStar, star)
GROWN_AS_ANY(KmAstroid, astroid)
GROWN_AS_ANY(KmArrow, arrow)
BOTH_AS_ANY(KmPolygon, polygon)
BOTH_AS_ANY(KmPolyline, polyline)
BOTH_AS_ANY(KmSpline, spline)
BOTH_AS_ANY(KmPath, path)
