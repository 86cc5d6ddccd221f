// Shapes are plain values to draw, measure and test, with verbs.h and geometry.h. A shape does not
// copy the points or text that it points to: keep them until the last call that takes it. A
// negative radius makes a shape empty, and a rectangle with a negative side extends the other way.
#ifndef KM_SHAPES_H
#define KM_SHAPES_H

#include "math.h"
#include "paint.h"

KM_BEGIN_C

typedef struct KmCircle {
    KmVec2 center;
    float radius;
} KmCircle;

typedef struct KmEllipse {
    KmVec2 center, radii;
    float angle;
} KmEllipse;

// The radius is limited to half of the shorter side.
typedef struct KmRoundRect {
    KmRect rect;
    float radius;
} KmRoundRect;

typedef struct KmLine {
    KmVec2 a, b;
} KmLine;

// Everything within `radius` of the line from `a` to `b`.
typedef struct KmCapsule {
    KmVec2 a, b;
    float radius;
} KmCapsule;

typedef struct KmTriangle {
    KmVec2 a, b, c;
} KmTriangle;

// A cubic curve from `a` to `b`.
typedef struct KmBezier {
    KmVec2 a, control_a, control_b, b;
} KmBezier;

// Part of a circle's edge, from the angle `start` through `sweep` (clockwise if positive).
typedef struct KmArc {
    KmVec2 center;
    float radius, start, sweep;
} KmArc;

// The area between two radii and two angles: a pie, a ring, or part of a ring.
typedef struct KmSector {
    KmVec2 center;
    float inner, outer, start, sweep;
} KmSector;

// A regular polygon whose corners lie at `radius`. At angle 0 one corner points up.
typedef struct KmNgon {
    KmVec2 center;
    float radius;
    int sides;
    float angle;
} KmNgon;

// At angle 0 one tip points up.
typedef struct KmStar {
    KmVec2 center;
    float inner, outer;
    int tips;
    float angle;
} KmStar;

// The four-pointed sparkle (radii.x cos^3 t, radii.y sin^3 t).
typedef struct KmAstroid {
    KmVec2 center, radii;
    float angle;
} KmAstroid;

// Points from `a` to `b`, with a shaft `width` wide and a head `head` long and wide.
typedef struct KmArrow {
    KmVec2 a, b;
    float width, head;
} KmArrow;

// Any polygon, in either winding. Where edges cross, all that they wind around is inside.
// Holes lie inside it and apart from each other.
typedef struct KmPolygon {
    const KmVec2 *points;
    int count;
    const struct KmPolygon *holes;
    int hole_count;
} KmPolygon;

typedef struct KmPolyline {
    const KmVec2 *points;
    int count;
    bool closed;
} KmPolyline;

// A smooth curve through every point.
typedef struct KmSpline {
    const KmVec2 *points;
    int count;
    bool closed;
} KmSpline;

typedef enum KmPathStepKind {
    KM_PATH_MOVE,
    KM_PATH_LINE,
    KM_PATH_QUADRATIC,
    KM_PATH_CUBIC,
    KM_PATH_ARC,
    KM_PATH_CLOSE
} KmPathStepKind;

typedef struct KmPathStep {
    KmPathStepKind kind;
    KmVec2 to; // for an arc, its centre
    KmVec2 control_a, control_b;
    float radius, start, sweep;
} KmPathStep;

// Steps as in a browser canvas. A part that winds against the one around it cuts a hole.
typedef struct KmPath {
    const KmPathStep *steps;
    int count;
} KmPath;

// Makes a circle.
KM_DETAIL_VALUE_ONLY KM_INLINE KmCircle km_circle(KmVec2 center, float radius) {
    return KM_VALUE(KmCircle, center, radius);
}
// Makes a rectangle from its top left corner and its size.
KM_DETAIL_VALUE_ONLY KM_INLINE KmRect km_rect(float x, float y, float w, float h) {
    return KM_VALUE(KmRect, x, y, w, h);
}
// Makes a rectangle from its centre and its size.
KM_DETAIL_VALUE_ONLY KM_INLINE KmRect km_rect_around(KmVec2 center, float w, float h) {
    return km_rect(center.x - w / 2, center.y - h / 2, w, h);
}
// Makes a rectangle with round corners.
KM_DETAIL_VALUE_ONLY KM_INLINE KmRoundRect km_round_rect(KmRect rect, float radius) {
    return KM_VALUE(KmRoundRect, rect, radius);
}
// Makes a straight line, to draw with km_stroke.
KM_DETAIL_VALUE_ONLY KM_INLINE KmLine km_line(KmVec2 a, KmVec2 b) { return KM_VALUE(KmLine, a, b); }
// Makes a thick line with round ends, to draw with km_fill.
KM_DETAIL_VALUE_ONLY KM_INLINE KmCapsule km_capsule(KmVec2 a, KmVec2 b, float radius) {
    return KM_VALUE(KmCapsule, a, b, radius);
}
// These make a shape from three or four corners, in order around its edge.
KM_DETAIL_VALUE_ONLY KM_INLINE KmTriangle km_triangle(KmVec2 a, KmVec2 b, KmVec2 c) {
    return KM_VALUE(KmTriangle, a, b, c);
}
KM_DETAIL_VALUE_ONLY KM_INLINE KmQuad km_quad(KmVec2 a, KmVec2 b, KmVec2 c, KmVec2 d) {
    return KM_VALUE(KmQuad, a, b, c, d);
}
// Makes a curve from `a` to `b` that bends towards two control points.
KM_DETAIL_VALUE_ONLY KM_INLINE KmBezier km_cubic(KmVec2 a, KmVec2 control_a, KmVec2 control_b,
                                                 KmVec2 b) {
    return KM_VALUE(KmBezier, a, control_a, control_b, b);
}
// Makes a curve from `a` to `b` that bends towards one control point.
KM_DETAIL_VALUE_ONLY KM_INLINE KmBezier km_bezier(KmVec2 a, KmVec2 control, KmVec2 b) {
    return km_cubic(a, km_add(a, km_mul(km_sub(control, a), 2.0f / 3)),
                    km_add(b, km_mul(km_sub(control, b), 2.0f / 3)), b);
}
// Makes part of a circle's edge, from the angle `start`, turning by `sweep`.
KM_DETAIL_VALUE_ONLY KM_INLINE KmArc km_arc(KmVec2 center, float radius, float start, float sweep) {
    return KM_VALUE(KmArc, center, radius, start, sweep);
}
// Makes part of a ring, between two radii.
KM_DETAIL_VALUE_ONLY KM_INLINE KmSector km_sector(KmVec2 center, float inner, float outer,
                                                  float start, float sweep) {
    return KM_VALUE(KmSector, center, inner, outer, start, sweep);
}
// Makes a slice of a circle, as in a pie chart.
KM_DETAIL_VALUE_ONLY KM_INLINE KmSector km_pie(KmVec2 center, float radius, float start,
                                               float sweep) {
    return km_sector(center, 0, radius, start, sweep);
}
// Makes a circle with a hole, from two radii.
KM_DETAIL_VALUE_ONLY KM_INLINE KmSector km_ring(KmVec2 center, float inner, float outer) {
    return km_sector(center, inner, outer, 0, KM_TAU);
}
// Makes an arrow from `a` to `b`, with a head that is `head` long and wide.
KM_DETAIL_VALUE_ONLY KM_INLINE KmArrow km_arrow(KmVec2 a, KmVec2 b, float width, float head) {
    return KM_VALUE(KmArrow, a, b, width, head);
}
// Makes a shape from an array of steps, such as km_move_to and km_line_to give.
KM_DETAIL_VALUE_ONLY KM_INLINE KmPath km_path(const KmPathStep *steps, int count) {
    return KM_VALUE(KmPath, steps, count);
}

// km_ellipse(center, radii, ...) makes an ellipse.
#define km_ellipse(at, ...) KM_DETAIL_MAKE2(KmEllipse, center, radii, at, __VA_ARGS__)
// km_ngon(center, radius, sides, ...) makes a regular polygon, such as a hexagon.
#define km_ngon(at, size, ...) \
    KM_VALUE(KmNgon, .center = at, .radius = (float)(size), .sides = __VA_ARGS__)
// km_star(center, inner, outer, tips, ...) makes a star, between two radii.
#define km_star(at, small, large, ...)                                               \
    KM_VALUE(KmStar, .center = at, .inner = (float)(small), .outer = (float)(large), \
             .tips = __VA_ARGS__)
// km_astroid(center, radii, ...) makes a sparkle with four points.
#define km_astroid(at, ...) KM_DETAIL_MAKE2(KmAstroid, center, radii, at, __VA_ARGS__)
// km_polygon(points, count, ...) makes a closed shape from an array of corners.
#define km_polygon(list, ...) KM_DETAIL_MAKE2(KmPolygon, points, count, list, __VA_ARGS__)
// km_polyline(points, count, ...) makes straight lines through an array of points.
#define km_polyline(list, ...) KM_DETAIL_MAKE2(KmPolyline, points, count, list, __VA_ARGS__)
// km_spline(points, count, ...) makes a smooth curve through an array of points.
#define km_spline(list, ...) KM_DETAIL_MAKE2(KmSpline, points, count, list, __VA_ARGS__)

// Makes the step that starts a new part of a path.
KmPathStep km_move_to(KmVec2 point);
// These make a step that goes on to `point`, straight or in a curve.
KmPathStep km_line_to(KmVec2 point);
KmPathStep km_bezier_to(KmVec2 control, KmVec2 point);
KmPathStep km_cubic_to(KmVec2 control_a, KmVec2 control_b, KmVec2 point);
// Makes a step that goes straight to an arc's start, and then along it.
KmPathStep km_arc_to(KmArc arc);
// Makes the step that goes back to where this part began.
KmPathStep km_close_path(void);

// X(Type, name, KIND) for each shape above.
#define KM_DETAIL_SHAPES(X)                         \
    X(KmVec2, point, KM_SHAPE_POINT)                \
    X(KmCircle, circle, KM_SHAPE_CIRCLE)            \
    X(KmEllipse, ellipse, KM_SHAPE_ELLIPSE)         \
    X(KmRect, rect, KM_SHAPE_RECT)                  \
    X(KmRoundRect, round_rect, KM_SHAPE_ROUND_RECT) \
    X(KmLine, line, KM_SHAPE_LINE)                  \
    X(KmCapsule, capsule, KM_SHAPE_CAPSULE)         \
    X(KmTriangle, triangle, KM_SHAPE_TRIANGLE)      \
    X(KmQuad, quad, KM_SHAPE_QUAD)                  \
    X(KmBezier, bezier, KM_SHAPE_BEZIER)            \
    X(KmArc, arc, KM_SHAPE_ARC)                     \
    X(KmSector, sector, KM_SHAPE_SECTOR)            \
    X(KmNgon, ngon, KM_SHAPE_NGON)                  \
    X(KmStar, star, KM_SHAPE_STAR)                  \
    X(KmAstroid, astroid, KM_SHAPE_ASTROID)         \
    X(KmArrow, arrow, KM_SHAPE_ARROW)               \
    X(KmPolygon, polygon, KM_SHAPE_POLYGON)         \
    X(KmPolyline, polyline, KM_SHAPE_POLYLINE)      \
    X(KmSpline, spline, KM_SHAPE_SPLINE)            \
    X(KmPath, path, KM_SHAPE_PATH)

#define KM_DETAIL_KIND(Type, name, KIND) KIND,
typedef enum KmShapeKind {
    KM_SHAPE_EMPTY,
    KM_DETAIL_SHAPES(KM_DETAIL_KIND) KM_SHAPE_CUSTOM
} KmShapeKind;

typedef struct KmParts KmParts;

// Makes a struct of your own a shape. `self` points at a copy of that struct.
typedef struct KmShapeType {
    // Describes the shape by calling km_add_part: once with its outline, or once for each part.
    // Parts that overlap act as one shape.
    void (*parts)(const void *self, KmParts *parts);
    // Optional: draw the shape in place of its parts.
    void (*fill)(const void *self, const KmPaint *paint);
    void (*stroke)(const void *self, float width, const KmPaint *paint);
} KmShapeType;

// The most bytes that a struct held by KmShape can have.
enum { KM_SHAPE_SIZE = 96 };

#define KM_DETAIL_MEMBER(Type, name, KIND) Type name;
// Holds any shape by value: make one with km_shape or km_custom_shape. All zeros is empty.
typedef struct KmShape {
    KmShapeKind kind;
    // What km_moved and km_grown could not put into the shape's own fields.
    float margin;
    KmVec2 offset;
    const KmShapeType *type; // of a custom shape
    union {
        KM_DETAIL_SHAPES(KM_DETAIL_MEMBER)
        unsigned char custom[KM_SHAPE_SIZE];
    } as;
} KmShape;

#define KM_DETAIL_DECLARE_WRAPPER(Type, name, KIND) KmShape km_shape_##name(Type shape);
KM_DETAIL_SHAPES(KM_DETAIL_DECLARE_WRAPPER)
KM_INLINE KmShape km_shape_any(KmShape shape) { return shape; }
KmShape km_shape_custom(const KmShapeType *type, const void *value, size_t size);
void km_parts_add(KmParts *parts, KmShape part);

// Makes a KmShape from a copy of your own struct. `value` is a variable, and does not compile if it
// is larger than KM_SHAPE_SIZE. `type` must last as long as the shape.
#define km_custom_shape(type, value) \
    km_shape_custom(type, &(value),  \
                    sizeof(char[sizeof(value) <= KM_SHAPE_SIZE ? (int)sizeof(value) : -1]))

KM_END_C

#endif
