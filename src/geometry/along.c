// The length of a shape's edge, and travel along it. Béziers, arcs and circles have formulas.
#include "geometry/bezier.h"
#include "geometry/body.h"

static bool is_plain_bezier(const KmShape *shape) {
    if (shape->kind != KM_SHAPE_BEZIER || shape->margin != 0) return false;
    KmBezier c = shape->as.bezier;
    return is_finite_point(km_add(km_add(c.a, c.b), km_add(c.control_a, c.control_b))) &&
           is_finite_point(shape->offset);
}

static bool as_arc(const KmShape *shape, KmArc *arc) {
    if (shape->kind == KM_SHAPE_CIRCLE)
        *arc = km_arc(shape->as.circle.center, shape->as.circle.radius, 0, KM_TAU);
    else if (shape->kind == KM_SHAPE_ARC)
        *arc = shape->as.arc;
    else
        return false;
    arc->center = km_add(arc->center, shape->offset);
    arc->sweep = max_float(-KM_TAU, min_float(KM_TAU, arc->sweep));
    return shape->margin == 0 && arc->radius > 0 && is_finite_point(arc->center) &&
           isfinite(arc->radius + arc->start + arc->sweep);
}

static KmPlace along_arc(KmArc arc, float distance) {
    float sense = copysignf(1, arc.sweep);
    float on_arc = km_clamp(distance, 0, fabsf(arc.sweep) * arc.radius);
    KmVec2 spoke = km_polar(1, arc.start + sense * on_arc / arc.radius);
    KmVec2 direction = km_mul(km_perpendicular(spoke), sense);
    return (KmPlace){
        km_advance(km_advance(arc.center, spoke, arc.radius), direction, distance - on_arc),
        direction};
}

static bool add_length(const Body *edge, void *length) {
    for (int i = 0; i < edge->core->contours.count; i++)
        *(double *)length += km__contour_length(edge->core, edge->core->contours.items[i]);
    return true;
}

float km_perimeter_any(KmShape shape) {
    KmArc arc;
    if (as_arc(&shape, &arc)) return fabsf(arc.sweep) * arc.radius;
    if (is_plain_bezier(&shape)) return (float)km__bezier_length(shape.as.bezier);
    double length = 0;
    km__visit_edge(&shape, add_length, &length);
    return (float)length;
}

typedef struct Journey {
    double distance;
    KmPlace place;
} Journey;

static bool travel(const Body *edge, void *context) {
    Journey *journey = context;
    const Outline *core = edge->core;
    double distance = journey->distance, total = 0;
    journey->place.position = core->points.items[0];
    add_length(edge, &total);
    if (!(total > 0 && isfinite(total))) return true;
    if (core->contours.items[distance < 0 ? 0 : core->contours.count - 1].closed)
        distance -= total * floor(distance / total);

    // Ends on the segment that holds the distance, or else on the last one with a length.
    Contour contour = {};
    int segment = 0;
    double length = 0;
    for (int c = 0; c < core->contours.count; c++)
        for (int i = 0; i < segment_count(core->contours.items[c]); i++) {
            KmLine line = contour_segment(core, core->contours.items[c], i);
            float next_length = km_distance(line.a, line.b);
            if (length > 0 && distance < length) break;
            if (next_length == 0) continue;
            distance -= length;
            length = (double)next_length;
            contour = core->contours.items[c];
            segment = i;
        }
    KmLine line = contour_segment(core, contour, segment);
    journey->place.position = km_advance(line.a, km_direction(line.a, line.b), (float)distance);
    journey->place.direction =
        km__core_tangent(edge, contour, segment, km_clamp((float)(distance / length), 0, 1));
    return true;
}

KmPlace km_along_any(KmShape shape, float distance) {
    if (!isfinite(distance)) distance = 0;
    KmArc arc;
    if (as_arc(&shape, &arc))
        return along_arc(arc, shape.kind == KM_SHAPE_CIRCLE
                                  ? km_wrapped((double)distance, 0, KM_TAU * arc.radius)
                                  : distance);
    if (is_plain_bezier(&shape))
        return km__along_bezier(km_moved(shape.as.bezier, shape.offset), (double)distance);
    Journey journey = {(double)distance, {.direction = {1, 0}}};
    km__visit_edge(&shape, travel, &journey);
    return journey.place;
}
