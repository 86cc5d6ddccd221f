// The form that queries work on: a shape is a union of bodies, and a body is all that lies within a
// radius of a core. So circles, capsules and grown shapes need no flattening.
#ifndef KOMA_GEOMETRY_BODY_H
#define KOMA_GEOMETRY_BODY_H

#include "geometry/bounds.h"
#include "geometry/contours.h"

#include <koma/geometry.h>

#include <float.h>

typedef struct Body {
    // The core's closed contours are areas, and its open ones are curves.
    Outline *core;
    float radius;
    // How far flattening may have moved the core.
    float slack;
    // The core's gentle turns stand for curves.
    bool curved;
    // Around the core, radius and slack.
    Box box;
} Body;

// Returns true to stop.
typedef bool BodyVisitor(const Body *body, void *context);

// Visits the bodies that reach into `region`, and perhaps others. True if a visit stopped it.
bool km__visit_bodies(const KmShape *shape, Box region, BodyVisitor *visit, void *context);
// Visits one body, without a radius, whose contours are the shape's edge.
void km__visit_edge(const KmShape *shape, BodyVisitor *visit, void *context);

// How far apart two things may be and still touch, given the rounding of floats where they meet.
static inline float rounding_between(Box a, Box b) {
    return 2 * FLT_EPSILON * min_float(box_magnitude(a), box_magnitude(b));
}

static inline bool boxes_nearly_touch(Box a, Box b) {
    return boxes_touch(box_grown(a, rounding_between(a, b)), b);
}

#define EVERYWHERE ((Box){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}})

// False unless the shape is a point, a circle, or a plain or round rectangle.
bool km__as_rounded_box(const KmShape *shape, KmDetailBox *box);

bool km__in_closed_contours(const Outline *outline, KmVec2 point);
bool km__body_holds(const Body *body, KmVec2 point);
// The direction of the core at `t` of the way along a segment: on a curve, that of the curve.
KmVec2 km__core_tangent(const Body *body, Contour contour, int segment, float t);

// From 0 at `a` to 1 at `b`.
static inline double nearest_on_segment(KmLine segment, KmVec2 point, double *distance2) {
    double ax = (double)segment.a.x, ay = (double)segment.a.y;
    double dx = (double)segment.b.x - ax, dy = (double)segment.b.y - ay;
    double px = (double)point.x - ax, py = (double)point.y - ay;
    double along = px * dx + py * dy, length2 = dx * dx + dy * dy;
    double t = along <= 0 ? 0 : along >= length2 ? 1 : along / length2;
    *distance2 = (px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy);
    return t;
}

static inline bool is_finite_point(KmVec2 point) { return isfinite(point.x) && isfinite(point.y); }

#endif
