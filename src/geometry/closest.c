#include "geometry/body.h"

#include <koma/motion.h>

typedef struct Search {
    KmVec2 point, closest;
    double distance;
} Search;

// How far the point lies ahead of a segment's start (t = 0) or end (t = 1), along the curve there.
static float lead(const Body *body, Contour contour, int segment, float t, KmVec2 point) {
    KmLine line = contour_segment(body->core, contour, segment);
    return km_dot(km_sub(point, km_lerp(line.a, line.b, t)),
                  km__core_tangent(body, contour, segment, t));
}

// Seen from afar, the nearest point of a flattened curve would jump from corner to corner. This
// finds where the curve's own normal passes through the point.
static KmVec2 slide_along_curve(const Body *body, Contour contour, int segment, KmVec2 nearest,
                                KmVec2 point) {
    int count = segment_count(contour);
    for (int i = segment - 1; i <= segment + 1; i++) {
        if (!contour.closed && (i < 0 || i == count)) continue;
        int index = (i + count) % count;
        float start = lead(body, contour, index, 0, point),
              end = lead(body, contour, index, 1, point);
        if (!(start >= 0 && end <= 0 && start > end)) continue;
        KmLine line = contour_segment(body->core, contour, index);
        KmVec2 slid = km_lerp(line.a, line.b, start / (start - end));
        if (km_distance(slid, point) <= km_distance(nearest, point) + body->slack) return slid;
    }
    return nearest;
}

static bool search_edge(const Body *body, void *context) {
    Search *search = context;
    Contour best_contour = {};
    int best_segment = 0;
    double best_t = 0, least = HUGE_VAL, distance2;
    for (int c = 0; c < body->core->contours.count; c++) {
        Contour contour = body->core->contours.items[c];
        for (int i = 0; i < segment_count(contour); i++) {
            double t = nearest_on_segment(contour_segment(body->core, contour, i), search->point,
                                          &distance2);
            if (distance2 >= least) continue;
            least = distance2;
            best_contour = contour;
            best_segment = i;
            best_t = t;
        }
    }
    double distance = sqrt(least) - (double)body->radius;
    if (!(distance < search->distance)) return false;
    KmLine line = contour_segment(body->core, best_contour, best_segment);
    KmVec2 nearest = km_lerp(line.a, line.b, (float)best_t);
    if (body->curved)
        nearest = slide_along_curve(body, best_contour, best_segment, nearest, search->point);
    search->closest = km_move_towards(nearest, search->point, body->radius);
    search->distance = distance;
    return distance <= 0;
}

static bool search_area(const Body *body, void *context) {
    Search *search = context;
    if (!km__in_closed_contours(body->core, search->point)) return search_edge(body, search);
    search->closest = search->point;
    return true;
}

KmVec2 km_closest_any(KmShape shape, KmVec2 point) {
    Search search = {point, point, HUGE_VAL};
    if (is_finite_point(point)) km__visit_bodies(&shape, EVERYWHERE, search_area, &search);
    return search.closest;
}

KmVec2 km_closest_on_edge_any(KmShape shape, KmVec2 point) {
    if (shape.kind == KM_SHAPE_CIRCLE && shape.margin == 0 && shape.as.circle.radius > 0) {
        KmVec2 center = km_add(shape.as.circle.center, shape.offset);
        KmVec2 on_edge = km_advance(center, km_direction(center, point), shape.as.circle.radius);
        if (is_finite_point(on_edge) && !same_point(on_edge, center)) return on_edge;
    }
    Search search = {point, point, HUGE_VAL};
    if (is_finite_point(point)) km__visit_edge(&shape, search_edge, &search);
    return search.closest;
}
