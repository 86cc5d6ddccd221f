// The verbs for KmShape, and for the shapes that have no record of their own.
#include "base/log.h"
#include "draw/outlined.h"

#include <koma/scope.h>

#define FILL_OUTLINED(Type, name)                           \
    void km_fill_##name(Type shape, const KmPaint *paint) { \
        KmShape any = km_shape_##name(shape);               \
        km__fill_outlined(&any, paint);                     \
    }
#define STROKE_OUTLINED(Type, name)                                        \
    void km_stroke_##name(Type shape, float width, const KmPaint *paint) { \
        KmShape any = km_shape_##name(shape);                              \
        km__stroke_outlined(&any, width, paint);                           \
    }
#define BOTH_OUTLINED(Type, name) FILL_OUTLINED(Type, name) STROKE_OUTLINED(Type, name)

FILL_OUTLINED(KmArc, arc)
STROKE_OUTLINED(KmEllipse, ellipse)
STROKE_OUTLINED(KmCapsule, capsule)
STROKE_OUTLINED(KmSector, sector)
STROKE_OUTLINED(KmSprite, sprite)
STROKE_OUTLINED(KmWarp, warp)
BOTH_OUTLINED(KmTriangle, triangle)
BOTH_OUTLINED(KmQuad, quad)
BOTH_OUTLINED(KmBezier, bezier)
BOTH_OUTLINED(KmNgon, ngon)
BOTH_OUTLINED(KmStar, star)
BOTH_OUTLINED(KmAstroid, astroid)
BOTH_OUTLINED(KmArrow, arrow)
BOTH_OUTLINED(KmPolygon, polygon)
BOTH_OUTLINED(KmPolyline, polyline)
BOTH_OUTLINED(KmSpline, spline)
BOTH_OUTLINED(KmPath, path)

void km_fill_line(KmLine shape, const KmPaint *paint) {
    (void)shape, (void)paint;
    km_log("a line has no inside to fill: use km_stroke, or give it a width with km_grown");
}

// A point fills one unit square, and its stroke is a dot.
void km_fill_point(KmVec2 shape, const KmPaint *paint) {
    km_fill_rect(km_rect_around(shape, 1, 1), paint);
}
void km_stroke_point(KmVec2 shape, float width, const KmPaint *paint) {
    km_fill_circle(km_circle(shape, width / 2), paint);
}

static void draw_in_place(const KmShape *shape, bool fill, float width, const KmPaint *paint) {
#define DRAW(Type, name, KIND)                                 \
    case KIND:                                                 \
        fill ? km_fill_##name(shape->as.name, paint)           \
             : km_stroke_##name(shape->as.name, width, paint); \
        break;
    switch (shape->kind) {
        KM_DETAIL_SHAPES(DRAW)
    case KM_SHAPE_CUSTOM:
        fill ? shape->type->fill(shape->as.custom, paint)
             : shape->type->stroke(shape->as.custom, width, paint);
        break;
    default: break;
    }
}

static void draw(const KmShape *shape, bool fill, float width, const KmPaint *paint) {
    bool draws_itself = shape->kind != KM_SHAPE_CUSTOM ||
                        (shape->type && (fill ? !!shape->type->fill : !!shape->type->stroke));
    if (!draws_itself || !paint || shape->margin != 0)
        fill ? km__fill_outlined(shape, paint) : km__stroke_outlined(shape, width, paint);
    else if (shape->offset.x == 0 && shape->offset.y == 0)
        draw_in_place(shape, fill, width, paint);
    else
        km_with(km_translate(shape->offset)) draw_in_place(shape, fill, width, paint);
}

void km_fill_any(KmShape shape, const KmPaint *paint) { draw(&shape, true, 0, paint); }
void km_stroke_any(KmShape shape, float width, const KmPaint *paint) {
    draw(&shape, false, width, paint);
}
