#include "draw/outlined.h"

#include "base/exit.h"
#include "draw/blur.h"
#include "draw/cells.h"
#include "draw/long_stroke.h"
#include "draw/mask.h"
#include "geometry/dash.h"
#include "geometry/stroke.h"

static Outline outline, stroke_area;

static void free_outlines(void) {
    km__outline_free(&outline);
    km__outline_free(&stroke_area);
}

// How far a flattened curve may stray, in the current coordinates. A recording may be enlarged.
static float tolerance(void) {
    if (UNLIKELY(!outline.points.items)) km__on_exit(EXIT_CACHES, free_outlines);
    return (km__writer.recording ? 0.025f : 0.1f) / km__writer.reach_scale;
}

const KmRect *km__gradient_box;

// The shape's box, except where a paint has a better fit. Some shapes' boxes are off their centres.
static PaintFrame frame_of(const KmShape *shape, float margin, const KmPaint *paint) {
    if (!km__needs_frame(paint)) return (PaintFrame){};
    if (km__gradient_box) return (PaintFrame){.from_box = frame_of_rect(*km__gradient_box)};
    if (paint->gradient.kind == KM_GRADIENT_CORNERS &&
        (shape->kind == KM_SHAPE_TRIANGLE || shape->kind == KM_SHAPE_QUAD)) {
        bool triangle = shape->kind == KM_SHAPE_TRIANGLE;
        KmQuad q = shape->as.quad;
        KmTransform from_box = {km_sub(q.b, q.a), km_sub(triangle ? q.c : q.d, q.a), q.a};
        KmVec2 third = km_transform_point(km_transform_inverse(from_box), q.c);
        from_box.origin = km_add(q.a, shape->offset);
        return (PaintFrame){from_box, triangle ? 3 : 0,
                            triangle ? km_vec2(0, 0) : km_sub(third, km_vec2(1, 1))};
    }
    KmCircle round = {.radius = -1};
    if (shape->kind == KM_SHAPE_STAR)
        round = km_circle(shape->as.star.center, shape->as.star.outer);
    if (shape->kind == KM_SHAPE_NGON)
        round = km_circle(shape->as.ngon.center, shape->as.ngon.radius);
    if (shape->kind == KM_SHAPE_ARC) round = km_circle(shape->as.arc.center, shape->as.arc.radius);
    if (shape->kind == KM_SHAPE_SECTOR)
        round = km_circle(shape->as.sector.center, shape->as.sector.outer);
    float side = 2 * (round.radius + shape->margin);
    KmRect box = round.radius > 0 && paint->gradient.kind == KM_GRADIENT_RADIAL
                     ? km_rect_around(km_add(round.center, shape->offset), side, side)
                     : km__shape_bounds(shape);
    return (PaintFrame){.from_box = frame_of_rect(rect_grown(box, margin))};
}

static bool is_finite(const Outline *checked) {
    if (checked->not_finite) km__report_not_finite("a shape");
    return !checked->not_finite;
}

// The furthest that a stroke can reach from its line.
static float stroke_reach(float width, const KmPaint *paint) {
    float limit = paint->join != KM_JOIN_MITER ? 1.5f
                  : paint->miter_limit >= 1    ? paint->miter_limit
                                               : 4;
    return width * (0.5f + 0.5f * min_float(fabsf(paint->side), 1)) * max_float(limit, 1.5f);
}

void km__fill_outlined(const KmShape *shape, const KmPaint *paint) {
    if (!km__ready_to_paint(paint)) return;
    if (paint->blur > 0) {
        km__draw_blurred(shape, 0, km__shape_bounds(shape), paint);
        return;
    }
    PaintFrame frame = frame_of(shape, 0, paint);
    km__fill_outline(shape, tolerance(), &outline);
    if (is_finite(&outline)) km__fill_cells(&outline, paint, &frame);
}

static void fill_stroke(float width, const KmPaint *style, const KmPaint *paint,
                        const PaintFrame *frame) {
    if (!km__ready()) return;
    km__stroke_outline(&outline, width, style, tolerance(), &stroke_area);
    if (is_finite(&stroke_area)) km__fill_cells(&stroke_area, paint, frame);
}

// A stroke twice as wide as its wider side, cut by the shape, and then one for the narrower side.
static void stroke_to_one_side(const KmShape *shape, float width, const KmPaint *paint) {
    const KmPaint white = {.color = KM_WHITE, .hard = paint->hard};
    const PaintFrame no_frame = {};
    float lean = min_float(fabsf(paint->side), 1);
    km__fill_outline(shape, tolerance(), &stroke_area);
    KmScope scope = km_scope_begin(__FILE__, __LINE__);
    Masking side;
    if (paint->side > 0 ? km__begin_mask_out(&side)
                        : km__begin_mask(&side, km__shape_bounds(shape))) {
        if (km__ready()) km__fill_cells(&stroke_area, &white, &no_frame);
        km__end_mask(&side);
        fill_stroke(width * (1 + lean), paint, &white, &no_frame);
    }
    km_scope_end(&scope);
    if (lean < 1) fill_stroke(width * (1 - lean), paint, &white, &no_frame);
}

static bool is_closed(const Outline *line) {
    for (int i = 0; i < line->contours.count; i++)
        if (!line->contours.items[i].closed) return false;
    return true;
}

// Most shapes start with a point of their own, and if that is in view they need no measuring.
static bool is_out_of_view(const KmShape *shape, float reach) {
    if (shape->kind < KM_SHAPE_POLYGON && km__in_view(km_add(shape->as.point, shape->offset), 0))
        return false;
    if (shape->kind > KM_SHAPE_POLYLINE) return false;
    KmRect bounds = km__shape_bounds(shape);
    return max_float(bounds.w, bounds.h) > 0 &&
           box_is_empty(box_overlap(
               box_around(km_transform_rect(km__look.transform, rect_grown(bounds, reach)), 1),
               km__setting.clip));
}

typedef struct Dashing {
    float width;
    KmPaint solid;
} Dashing;

static void draw_dash(const KmVec2 *points, Contour dash, KmVec2, void *context) {
    const Dashing *dashing = context;
    km_stroke_line(km_line(points[0], points[dash.count - 1]), dashing->width, &dashing->solid);
}

// Dashes of a straight line that keep out of each other's pixels are one record each.
static bool drawn_dash_by_dash(const KmShape *shape, float width, const KmPaint *paint) {
    float clear = paint->gap - (paint->cap == KM_CAP_BUTT ? 0 : width);
    if (shape->kind != KM_SHAPE_LINE || shape->margin != 0 || km__needs_frame(paint) ||
        !(clear * km__writer.least_scale >= 1.5f) ||
        !(paint->dash > 0 || paint->cap == KM_CAP_ROUND) || outline.points.count != 2)
        return false;
    // A dash too long for a record would reuse `outline`.
    KmVec2 ends[] = {outline.points.items[0], outline.points.items[1]};
    Contour contour = {.count = 2};
    const Outline line = {{ends, 2, 2}, {&contour, 1, 1}, false};
    if (!km__is_dashed(&line, paint)) return false;
    Dashing dashing = {width, {.color = paint->color, .hard = paint->hard, .cap = paint->cap}};
    km__visit_dashes(&line, contour, paint, draw_dash, &dashing);
    return true;
}

void km__stroke_outlined(const KmShape *shape, float width, const KmPaint *paint) {
    if (width <= 0 || !km__ready_to_paint(paint)) return;
    if (!isfinite(width)) {
        km__report_not_finite("a stroke's width");
        return;
    }
    if (paint->blur > 0) {
        km__draw_blurred(shape, width,
                         rect_grown(km__shape_bounds(shape), stroke_reach(width, paint)), paint);
        return;
    }
    if (is_out_of_view(shape, stroke_reach(width, paint))) return;
    PaintFrame frame = frame_of(shape, width / 2, paint);
    km__edge_outline(shape, tolerance(), &outline);
    if (!is_finite(&outline) || !outline.points.count || drawn_dash_by_dash(shape, width, paint))
        return;
    bool one_sided = fabsf(paint->side) > 0 && is_closed(&outline);
    if (!one_sided && !km__is_long_stroke(&outline, paint)) {
        fill_stroke(width, paint, paint, &frame);
        return;
    }

    // Its coverage is gathered in a mask, through which the paint is then laid once.
    KmRect bounds = rect_grown(km__shape_bounds(shape), stroke_reach(width, paint));
    KmScope scope = km_scope_begin(__FILE__, __LINE__);
    Masking masking;
    if (km__begin_mask(&masking, bounds)) {
        one_sided ? stroke_to_one_side(shape, width, paint)
                  : km__draw_long_stroke(&outline, width, paint);
        km__end_mask(&masking);
        km__fill_clip(paint, &frame);
    }
    km_scope_end(&scope);
}
