#include "geometry/body.h"

#include "geometry/parts.h"
#include "geometry/trace.h"

#include <koma/motion.h>

// The cosine of the sharpest turn that is taken for part of a curve.
constexpr float GENTLE_TURN = 0.98f;

bool km__as_rounded_box(const KmShape *shape, KmDetailBox *box) {
    if (shape->margin != 0) return false;
    KmVec2 by = shape->offset;
    switch (shape->kind) {
    case KM_SHAPE_POINT: *box = km_detail_box_point(shape->as.point); break;
    case KM_SHAPE_CIRCLE: *box = km_detail_box_circle(shape->as.circle); break;
    case KM_SHAPE_RECT: *box = km_detail_box_rect(shape->as.rect); break;
    case KM_SHAPE_ROUND_RECT: *box = km_detail_box_round_rect(shape->as.round_rect); break;
    default: return false;
    }
    *box = (KmDetailBox){box->left + by.x, box->top + by.y, box->right + by.x, box->bottom + by.y,
                         box->radius};
    return true;
}

static bool is_straight(const KmShape *shape) {
    switch (shape->kind) {
    case KM_SHAPE_POINT:
    case KM_SHAPE_RECT:
    case KM_SHAPE_LINE:
    case KM_SHAPE_TRIANGLE:
    case KM_SHAPE_QUAD:
    case KM_SHAPE_NGON:
    case KM_SHAPE_STAR:
    case KM_SHAPE_ARROW:
    case KM_SHAPE_POLYGON:
    case KM_SHAPE_POLYLINE: return shape->margin == 0;
    default: return false;
    }
}

typedef struct Visit {
    Box region;
    BodyVisitor *visit;
    void *context;
    float radius; // the margins of the custom shapes around this part
    bool stopped;
} Visit;

static void visit_core(Visit *v, const KmShape *core, float radius) {
    Body body = {.radius = radius, .curved = !is_straight(core)};
    if (body.curved) {
        Box box = km__box_without_margin(core);
        if (box_is_empty(box)) return;
        body.slack = box_tolerance(box_grown(box, max_float(core->margin, 0)));
        if (!boxes_nearly_touch(box_grown(box, radius + 2 * body.slack), v->region)) return;
    }
    body.core = km__borrow_outline();
    km__edge_outline(core, body.slack, body.core);
    Box box = km__box_around(body.core->points.items, body.core->points.count);

    body.box = box_grown(box, radius + body.slack);
    if (!box_is_empty(box) && isfinite(radius) && boxes_nearly_touch(body.box, v->region))
        v->stopped = v->visit(&body, v->context);
    km__return_outline(body.core);
}

static void visit_shape(const KmShape *shape, void *context) {
    Visit *v = context;
    if (v->stopped) return;
    if (!(shape->margin >= 0)) {
        visit_core(v, shape, v->radius);
        return;
    }
    float outer_radius = v->radius, radius = outer_radius + shape->margin, own_radius = 0;
    if (shape->kind == KM_SHAPE_CUSTOM) {
        v->radius = radius;
        km__visit_parts(shape, visit_shape, v);
        v->radius = outer_radius;
        return;
    }

    KmShape core = *shape;
    core.margin = 0;
    if (shape->kind == KM_SHAPE_CIRCLE) {
        own_radius = shape->as.circle.radius;
        core.kind = KM_SHAPE_POINT;
        core.as.point = shape->as.circle.center;
    } else if (shape->kind == KM_SHAPE_CAPSULE) {
        own_radius = shape->as.capsule.radius;
        core.kind = KM_SHAPE_LINE;
        core.as.line = km_line(shape->as.capsule.a, shape->as.capsule.b);
    } else if (shape->kind == KM_SHAPE_ROUND_RECT) {
        own_radius = corner_radius(shape->as.round_rect);
        core.kind = KM_SHAPE_RECT;
        core.as.rect = km_grown_rect(shape->as.round_rect.rect, -own_radius);
    }
    if (own_radius >= 0) visit_core(v, &core, radius + own_radius);
}

bool km__visit_bodies(const KmShape *shape, Box region, BodyVisitor *visit, void *context) {
    Visit v = {region, visit, context, 0, false};
    visit_shape(shape, &v);
    return v.stopped;
}

void km__visit_edge(const KmShape *shape, BodyVisitor *visit, void *context) {
    visit_core(&(Visit){EVERYWHERE, visit, context, 0, false}, shape, 0);
}

bool km__in_closed_contours(const Outline *outline, KmVec2 point) {
    int winding = 0;
    for (int i = 0; i < outline->contours.count; i++) {
        Contour contour = outline->contours.items[i];
        if (contour.closed)
            winding += km__winding(contour_points(outline, contour), contour.count, point);
    }
    return winding != 0;
}

bool km__body_holds(const Body *body, KmVec2 point) {
    Box spot = {point, point};
    if (!boxes_nearly_touch(body->box, spot)) return false;
    if (km__in_closed_contours(body->core, point)) return true;
    double reach = (double)(body->radius + body->slack + rounding_between(body->box, spot)),
           distance2;
    for (int c = 0; c < body->core->contours.count; c++) {
        Contour contour = body->core->contours.items[c];
        for (int i = 0; i < segment_count(contour); i++) {
            nearest_on_segment(contour_segment(body->core, contour, i), point, &distance2);
            if (distance2 <= reach * reach) return true;
        }
    }
    return false;
}

// At the end that a segment shares with `neighbour`, by the parabola through their three points.
static KmVec2 tangent_towards(const Body *body, Contour contour, KmLine segment, int neighbour) {
    KmVec2 own = km_direction(segment.a, segment.b);
    int count = segment_count(contour);
    if (!contour.closed && (neighbour < 0 || neighbour == count)) return own;
    KmLine next = contour_segment(body->core, contour, (neighbour + count) % count);
    KmVec2 other = km_direction(next.a, next.b);
    if (km_dot(own, other) < GENTLE_TURN) return own;
    float length = km_distance(segment.a, segment.b), other_length = km_distance(next.a, next.b);
    // A straight stretch next to a curve stays straight.
    if (length > 4 * other_length) return own;
    return km_lerp(own, other, km_clamp(length / (length + other_length), 0, 1));
}

KmVec2 km__core_tangent(const Body *body, Contour contour, int segment, float t) {
    KmLine line = contour_segment(body->core, contour, segment);
    if (!body->curved) return km_direction(line.a, line.b);
    return km_normalize(km_lerp(tangent_towards(body, contour, line, segment - 1),
                                tangent_towards(body, contour, line, segment + 1), t));
}
