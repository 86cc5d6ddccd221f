// Testing, measuring and moving shapes. Each call takes any shape, a KmVec2 or a KmShape included.
//
// A closed shape is its area, edge included. An open one (a line, Bézier, arc, or an unclosed
// polyline, spline or path) is only its curve: grow it to give it a width. A shape with a NaN in it
// is empty. Where a curve has no formula, results are right to about 1/10,000 of its size.
#ifndef KM_GEOMETRY_H
#define KM_GEOMETRY_H

#include "verbs.h"

// km_hits(a, b) tells whether two shapes or points overlap. Touching counts.
#define km_hits(a, ...) KM_DETAIL_HITS(a, (__VA_ARGS__))
// km_contains(outer, inner) tells whether all of `inner` is inside `outer`. It is false if `inner`
// is empty.
#define km_contains(outer, ...) km_contains_any(km_shape(outer), km_shape(__VA_ARGS__))
// km_closest(shape, point) gives the point of a shape that is nearest to `point`. That is `point`
// itself if it is inside, or if the shape is empty.
#define km_closest(shape, ...) km_closest_any(km_shape(shape), __VA_ARGS__)
// km_closest_on_edge(shape, point) gives the nearest point of a shape's edge, even from inside.
#define km_closest_on_edge(shape, ...) km_closest_on_edge_any(km_shape(shape), __VA_ARGS__)
// km_ray_cast(shape, origin, direction) finds where a ray first meets a shape. The direction may
// have any length.
#define km_ray_cast(shape, ...) km_ray_cast_any(km_shape(shape), __VA_ARGS__)

// km_bounds(shape) gives the smallest rectangle around a shape. For an empty one it is all zeros.
#define km_bounds(...) km_bounds_any(km_shape(__VA_ARGS__))
// km_area(shape) gives a shape's area in square pixels. An open curve has none.
#define km_area(...) km_area_any(km_shape(__VA_ARGS__))
// km_perimeter(shape) gives the length of a shape's edges, or of an open curve.
#define km_perimeter(...) km_perimeter_any(km_shape(__VA_ARGS__))
// Gives the position and direction at `distance` along a shape's edge. A closed edge goes round
// again, and an open curve goes straight on past either end.
#define km_along(shape, distance) km_along_any(km_shape(shape), distance)
// km_random_in(shape) gives a random point inside a shape, or along it if it has no area.
#define km_random_in(...) km_random_in_any(km_shape(__VA_ARGS__))

// km_moved(shape, offset) gives a copy of a shape, moved. It has the same type, but a polygon,
// polyline, spline or path becomes a KmShape.
#define km_moved(shape, ...) KM_DETAIL_PICK(moved, shape)(shape, __VA_ARGS__)
// Gives a copy of a shape, larger by `amount` on every side, or smaller if that is negative. A
// circle, capsule, round rectangle or rectangle keeps its type; so a rectangle keeps its sharp
// corners, and stops shrinking at size 0. A point becomes a circle, a line a capsule, and any other
// a KmShape.
#define km_grown(shape, amount) KM_DETAIL_PICK(grown, shape)(shape, amount)

KM_BEGIN_C

// Where a ray first meets a shape. One that starts in the shape meets it at distance 0.
typedef struct KmRayHit {
    bool hit;
    float distance; // INFINITY for a miss
    KmVec2 point;
    KmVec2 normal; // of length 1, facing the ray
} KmRayHit;

typedef struct KmPlace {
    KmVec2 position;
    KmVec2 direction; // of travel, always of length 1
} KmPlace;

bool km_hits_any(KmShape a, KmShape b);
bool km_contains_any(KmShape outer, KmShape inner);
KmVec2 km_closest_any(KmShape shape, KmVec2 point);
KmVec2 km_closest_on_edge_any(KmShape shape, KmVec2 point);
KmRayHit km_ray_cast_any(KmShape shape, KmVec2 origin, KmVec2 direction);
KmRect km_bounds_any(KmShape shape);
float km_area_any(KmShape shape);
float km_perimeter_any(KmShape shape);
KmPlace km_along_any(KmShape shape, float distance);
KmVec2 km_random_in_any(KmShape shape);

// Gives a curve's point at `t`, from 0 to 1. Unlike km_along, it does not move at a steady speed.
KmVec2 km_bezier_at(KmBezier curve, float t);

// Gives the middle of a rectangle.
KM_INLINE KmVec2 km_rect_center(KmRect rect) {
    return km_vec2(rect.x + rect.w / 2, rect.y + rect.h / 2);
}

// Gives the rectangle where two overlap. It is all zeros if they do not touch.
KM_INLINE KmRect km_rect_overlap(KmRect a, KmRect b) {
    a = km_transform_rect(KM_IDENTITY, a);
    b = km_transform_rect(KM_IDENTITY, b);
    float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    float w = fminf(a.x + a.w, b.x + b.w) - x, h = fminf(a.y + a.h, b.y + b.h) - y;
    bool touch = w >= 0 && h >= 0 && a.x + a.y + b.x + b.y >= -INFINITY; // no NaN
    return touch ? km_rect(x, y, w, h) : km_rect(0, 0, 0, 0);
}

// X(Type, name, Moved, Grown): what km_moved_circle, km_grown_rect and so on give.
#define KM_DETAIL_RESULTS(X)                             \
    X(KmVec2, point, KmVec2, KmCircle)                   \
    X(KmCircle, circle, KmCircle, KmCircle)              \
    X(KmEllipse, ellipse, KmEllipse, KmShape)            \
    X(KmRect, rect, KmRect, KmRect)                      \
    X(KmRoundRect, round_rect, KmRoundRect, KmRoundRect) \
    X(KmLine, line, KmLine, KmCapsule)                   \
    X(KmCapsule, capsule, KmCapsule, KmCapsule)          \
    X(KmTriangle, triangle, KmTriangle, KmShape)         \
    X(KmQuad, quad, KmQuad, KmShape)                     \
    X(KmBezier, bezier, KmBezier, KmShape)               \
    X(KmArc, arc, KmArc, KmShape)                        \
    X(KmSector, sector, KmSector, KmShape)               \
    X(KmNgon, ngon, KmNgon, KmShape)                     \
    X(KmStar, star, KmStar, KmShape)                     \
    X(KmAstroid, astroid, KmAstroid, KmShape)            \
    X(KmArrow, arrow, KmArrow, KmShape)                  \
    X(KmPolygon, polygon, KmShape, KmShape)              \
    X(KmPolyline, polyline, KmShape, KmShape)            \
    X(KmSpline, spline, KmShape, KmShape)                \
    X(KmPath, path, KmShape, KmShape)                    \
    X(KmShape, any, KmShape, KmShape)
#define KM_DETAIL_DECLARE_RESULTS(Type, name, Moved, Grown) \
    Moved km_moved_##name(Type shape, KmVec2 offset);       \
    Grown km_grown_##name(Type shape, float amount);
KM_DETAIL_RESULTS(KM_DETAIL_DECLARE_RESULTS)

#define KM_DETAIL_DEFINE_RESULTS(Type, name, field, field_name)   \
    KM_INLINE Type km_moved_##name(Type shape, KmVec2 offset) {   \
        shape.field = km_moved_##field_name(shape.field, offset); \
        return shape;                                             \
    }                                                             \
    KM_INLINE KmShape km_grown_##name(Type shape, float amount) { \
        return km_grown_any(km_shape_##name(shape), amount);      \
    }
KM_DETAIL_DEFINE_RESULTS(KmSprite, sprite, position, point)
KM_DETAIL_DEFINE_RESULTS(KmText, text, position, point)
KM_DETAIL_DEFINE_RESULTS(KmWarp, warp, quad, quad)

// To km_hits, points, circles and rectangles are all a box with a radius around it, and one inline
// formula tests any two. A NaN makes it miss.
typedef struct KmDetailBox {
    float left, top, right, bottom, radius;
} KmDetailBox;

KM_INLINE KmDetailBox km_detail_box_point(KmVec2 p) {
    return KM_VALUE(KmDetailBox, p.x, p.y, p.x, p.y, 0);
}
KM_INLINE KmDetailBox km_detail_box_circle(KmCircle c) {
    return KM_VALUE(KmDetailBox, c.center.x, c.center.y, c.center.x, c.center.y, c.radius);
}
KM_INLINE KmDetailBox km_detail_box_rect(KmRect r) {
    float x = r.x + r.w, y = r.y + r.h;
    return KM_VALUE(KmDetailBox, r.x < x ? r.x : x, r.y < y ? r.y : y, r.x > x ? r.x : x,
                    r.y > y ? r.y : y, 0);
}
KM_INLINE KmDetailBox km_detail_box_round_rect(KmRoundRect shape) {
    KmDetailBox box = km_detail_box_rect(shape.rect);
    float w = fabsf(shape.rect.w), h = fabsf(shape.rect.h), most = (w < h ? w : h) / 2;
    float r = most < shape.radius ? most : shape.radius;
    return KM_VALUE(KmDetailBox, box.left + r, box.top + r, box.right - r, box.bottom - r, r);
}
// Twice the gap between two ranges, or 0 if they overlap, with no branch to mispredict.
KM_INLINE double km_detail_gap(float low_a, float high_a, float low_b, float high_b) {
    float ahead = low_a - high_b, behind = low_b - high_a, gap = ahead > behind ? ahead : behind;
    return (double)gap + (double)fabsf(gap);
}
KM_INLINE bool km_detail_boxes_hit(KmDetailBox a, KmDetailBox b) {
    double x = km_detail_gap(a.left, a.right, b.left, b.right);
    double y = km_detail_gap(a.top, a.bottom, b.top, b.bottom),
           reach = (double)(a.radius + b.radius);
    return x * x + y * y <= 4 * reach * reach && a.radius >= 0 && b.radius >= 0;
}
bool km_detail_shape_hits_box(KmShape shape, KmDetailBox box);
KM_INLINE bool km_detail_box_hits_shape(KmDetailBox box, KmShape shape) {
    return km_detail_shape_hits_box(shape, box);
}

KM_END_C

#ifdef __cplusplus
#define KM_DETAIL_RESULT_OVERLOADS(Type, name, KIND)                                          \
    inline auto km_detail_moved(Type shape, KmVec2 by) { return km_moved_##name(shape, by); } \
    inline auto km_detail_grown(Type shape, float by) { return km_grown_##name(shape, by); }
KM_DETAIL_DRAWABLES(KM_DETAIL_RESULT_OVERLOADS)
inline KmDetailBox km_detail_operand(KmVec2 shape) { return km_detail_box_point(shape); }
inline KmDetailBox km_detail_operand(KmCircle shape) { return km_detail_box_circle(shape); }
inline KmDetailBox km_detail_operand(KmRect shape) { return km_detail_box_rect(shape); }
inline KmDetailBox km_detail_operand(KmRoundRect shape) { return km_detail_box_round_rect(shape); }
template <class Shape> KmShape km_detail_operand(Shape shape) { return km_shape(shape); }
inline bool km_detail_hits(KmDetailBox a, KmDetailBox b) { return km_detail_boxes_hit(a, b); }
inline bool km_detail_hits(KmDetailBox a, KmShape b) { return km_detail_shape_hits_box(b, a); }
inline bool km_detail_hits(KmShape a, KmDetailBox b) { return km_detail_shape_hits_box(a, b); }
inline bool km_detail_hits(KmShape a, KmShape b) { return km_hits_any(a, b); }
#define KM_DETAIL_HITS(a, b) km_detail_hits(km_detail_operand(a), km_detail_operand(b))
#else
#define KM_DETAIL_CASE_moved(Type, name, KIND) , Type : km_moved_##name
#define KM_DETAIL_CASE_grown(Type, name, KIND) , Type : km_grown_##name
// clang-format off
#define KM_DETAIL_IS_BOX(shape) \
    _Generic((shape), KmVec2: 1, KmCircle: 1, KmRect: 1, KmRoundRect: 1, default: 0)
#define KM_DETAIL_OPERAND(value) \
    _Generic((value), KmVec2: km_detail_box_point, KmCircle: km_detail_box_circle, \
             KmRect: km_detail_box_rect, KmRoundRect: km_detail_box_round_rect, \
             default: KM_DETAIL_PICK(shape, value))(value)
// An array's length turns the two answers into one type to choose by.
#define KM_DETAIL_HITS(a, b) \
    _Generic((char (*)[1 + KM_DETAIL_IS_BOX(a) + 2 * KM_DETAIL_IS_BOX(b)])0, \
             char (*)[1]: km_hits_any, char (*)[2]: km_detail_box_hits_shape, \
             char (*)[3]: km_detail_shape_hits_box, char (*)[4]: km_detail_boxes_hit) \
    (KM_DETAIL_OPERAND(a), KM_DETAIL_OPERAND(b))
// clang-format on
#endif

#endif
