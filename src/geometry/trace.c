// Shapes that cannot cross themselves are traced clockwise. A NaN must reach the points, where it
// is found, so each test for an empty shape is written to be false for NaN.
#include "geometry/trace.h"

#include "base/log.h"
#include "geometry/parts.h"

#include <string.h>

// More could not be told apart, and the cost of growing a star goes with the square of its tips.
constexpr int MOST_CORNERS = 4096;

ALWAYS_INLINE void trace_points(Outline *outline, const KmVec2 *points, int count, int flags) {
    if (!points || count <= 0) return;
    memcpy(add_points(outline, count), points, (size_t)count * sizeof *points);
    end_contour(outline, flags);
}

static void trace_ellipse(Outline *outline, KmEllipse ellipse, float tolerance) {
    if (ellipse.radii.x < 0 || ellipse.radii.y < 0) return;
    km__flatten_ellipse(outline, ellipse, tolerance);
    end_contour(outline, CLOSED | SMOOTH);
}

static void trace_circle(Outline *outline, KmVec2 center, float radius, float tolerance) {
    trace_ellipse(outline, km_ellipse(center, km_vec2(radius, radius)), tolerance);
}

static void trace_rect(Outline *outline, KmRect rect) {
    KmRect r = upright(rect);
    KmVec2 corners[] = {{r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}};
    trace_points(outline, corners, 4, CLOSED);
}

static void trace_round_rect(Outline *outline, KmRoundRect shape, float tolerance) {
    if (shape.radius < 0) return;
    float radius = corner_radius(shape);
    if (radius == 0) {
        trace_rect(outline, shape.rect);
        return;
    }
    KmRect r = upright(shape.rect);
    float left = r.x + radius, right = r.x + r.w - radius;
    float top = r.y + radius, bottom = r.y + r.h - radius;
    KmVec2 centers[] = {{right, top}, {right, bottom}, {left, bottom}, {left, top}};
    add_point(outline, km_vec2(left, top - radius));
    for (int i = 0; i < 4; i++) {
        KmArc corner = {centers[i], radius, (float)(i - 1) * KM_PI / 2, KM_PI / 2};
        km__flatten_arc(outline, corner, tolerance);
    }
    end_contour(outline, CLOSED | SMOOTH);
}

static void trace_capsule(Outline *outline, KmCapsule capsule, float tolerance) {
    if (capsule.radius < 0) return;
    float angle = km_angle(km_sub(capsule.b, capsule.a));
    km__flatten_arc(outline, km_arc(capsule.b, capsule.radius, angle - KM_PI / 2, KM_PI),
                    tolerance);
    km__flatten_arc(outline, km_arc(capsule.a, capsule.radius, angle + KM_PI / 2, KM_PI),
                    tolerance);
    end_contour(outline, CLOSED | SMOOTH);
}

static void trace_sector(Outline *outline, KmSector sector, float tolerance) {
    KmSector s = clockwise(sector);
    if (s.outer < s.inner) return;
    if (s.sweep == KM_TAU) {
        trace_circle(outline, s.center, s.outer, tolerance);
        if (s.inner == 0) return;
        int first = outline->points.count;
        trace_circle(outline, s.center, s.inner, tolerance);
        km__reverse_points(outline->points.items + first, outline->points.count - first);
        return;
    }
    km__flatten_arc(outline, km_arc(s.center, s.outer, s.start, s.sweep), tolerance);
    if (s.inner == 0)
        add_point(outline, s.center);
    else
        km__flatten_arc(outline, km_arc(s.center, s.inner, s.start + s.sweep, -s.sweep), tolerance);
    end_contour(outline, CLOSED);
}

// `count` corners around the centre, the first at the top, at the two radii in turn.
static void trace_corners(Outline *outline, KmStar star, int count) {
    if (star.inner < 0 || star.outer < 0) return;
    KmVec2 up = {sinf(star.angle), -cosf(star.angle)};
    Rotor rotor = rotor_from(up, TAU / count);
    KmVec2 *points = add_points(outline, count);
    for (int i = 0; i < count; i++, turn_rotor(&rotor))
        points[i] =
            rotor_point(&rotor, star.center, i % 2 ? (double)star.inner : (double)star.outer);
    end_contour(outline, CLOSED);
}

static void trace_arrow(Outline *outline, KmArrow arrow) {
    float length = km_distance(arrow.a, arrow.b);
    if (length == 0 || arrow.width < 0 || arrow.head < 0) return;
    KmVec2 forward = km_direction(arrow.a, arrow.b), right = km_perpendicular(forward);
    KmVec2 neck = km_advance(arrow.b, forward, -min_float(length, arrow.head));
    float shaft = arrow.width / 2, barb = max_float(shaft, arrow.head / 2);
    KmVec2 corners[] = {km_advance(arrow.a, right, -shaft), km_advance(neck, right, -shaft),
                        km_advance(neck, right, -barb),     arrow.b,
                        km_advance(neck, right, barb),      km_advance(neck, right, shaft),
                        km_advance(arrow.a, right, shaft)};
    bool has_shaft = length > arrow.head;
    trace_points(outline, has_shaft ? corners : corners + 2, has_shaft ? 7 : 3, CLOSED);
}

// Each hole is made to wind against what surrounds it, which differs between a bow-tie's lobes.
static bool trace_holes(Outline *outline, KmPolygon polygon, int depth) {
    if (!polygon.holes || polygon.hole_count <= 0) return true;
    if (depth == DEEPEST_NESTING) {
        km_log("a polygon's holes nest more than %d deep", depth);
        return false;
    }
    Contour around = outline->contours.items[outline->contours.count - 1];
    double area = km__signed_area(contour_points(outline, around), around.count);
    for (int i = 0; i < polygon.hole_count; i++) {
        KmPolygon hole = polygon.holes[i];
        if (!hole.points || hole.count < 3) continue;
        int winding = km__winding(contour_points(outline, around), around.count, hole.points[0]);
        int first = outline->points.count;
        trace_points(outline, hole.points, hole.count, CLOSED);
        if ((km__signed_area(hole.points, hole.count) > 0) == (winding ? winding > 0 : area > 0))
            km__reverse_points(outline->points.items + first, outline->points.count - first);
        if (!trace_holes(outline, hole, depth + 1)) return false;
    }
    return true;
}

// The control point next to `at`, towards `next`, of a centripetal Catmull-Rom spline: the kind
// that makes no loops between unevenly spaced points.
static KmVec2 spline_control(KmVec2 previous, KmVec2 at, KmVec2 next) {
    KmVec2 in = km_sub(at, previous), out = km_sub(next, at);
    float before = sqrtf(km_length(in)), after = sqrtf(km_length(out));
    if (before == 0 || after == 0) return km_advance(at, out, 1.0f / 3);
    KmVec2 tangent = km_add(km_mul(in, after * after / before), km_mul(out, before));
    return km_advance(at, tangent, 1 / (3 * (before + after)));
}

static void trace_spline(Outline *outline, KmSpline spline, float tolerance) {
    const KmVec2 *p = spline.points;
    if (!p || spline.count <= 0) return;
    int last = spline.count - 1;
    if (spline.closed && last > 0 && same_point(p[0], p[last])) last--;
    int before_first = spline.closed ? last : 0, after_last = spline.closed ? 0 : last;
    add_point(outline, p[0]);
    for (int i = 0; i < last + spline.closed; i++) {
        int next = i < last ? i + 1 : 0;
        KmVec2 leaving = spline_control(p[i > 0 ? i - 1 : before_first], p[i], p[next]);
        KmVec2 arriving = spline_control(p[next < last ? next + 1 : after_last], p[next], p[i]);
        km__flatten_bezier(outline, km_cubic(p[i], leaving, arriving, p[next]), tolerance);
    }
    end_contour(outline, SMOOTH | (spline.closed ? CLOSED : OPEN));
}

static void trace_path(Outline *outline, KmPath path, float tolerance) {
    // Where the next contour starts, once a step draws something.
    KmVec2 start = {0, 0};
    bool has_start = false;
    for (int i = 0; path.steps && i < path.count; i++) {
        const KmPathStep *step = &path.steps[i];
        if (step->kind == KM_PATH_MOVE) {
            end_contour(outline, OPEN);
            start = step->to;
            has_start = true;
            continue;
        }
        if (step->kind == KM_PATH_CLOSE) {
            end_contour(outline, CLOSED);
            continue;
        }
        if (step->kind == KM_PATH_ARC && step->radius < 0) continue;
        int first = loose_start(outline);
        if (outline->points.count == first) {
            if (has_start)
                add_point(outline, start);
            else if (step->kind == KM_PATH_QUADRATIC || step->kind == KM_PATH_CUBIC)
                add_point(outline, step->control_a);
        }
        if (step->kind == KM_PATH_ARC) {
            km__flatten_arc(outline, km_arc(step->to, step->radius, step->start, step->sweep),
                            tolerance);
        } else if (step->kind == KM_PATH_QUADRATIC || step->kind == KM_PATH_CUBIC) {
            KmVec2 at = outline->points.items[outline->points.count - 1];
            KmBezier curve = step->kind == KM_PATH_CUBIC
                                 ? km_cubic(at, step->control_a, step->control_b, step->to)
                                 : km_bezier(at, step->control_a, step->to);
            km__flatten_bezier(outline, curve, tolerance);
        } else {
            add_point(outline, step->to);
        }
        start = outline->points.items[first];
        has_start = true;
    }
    end_contour(outline, OPEN);
}

static void trace_kind(const KmShape *shape, float tolerance, Outline *outline) {
    switch (shape->kind) {
    case KM_SHAPE_POINT: trace_points(outline, &shape->as.point, 1, OPEN); break;
    case KM_SHAPE_CIRCLE:
        trace_circle(outline, shape->as.circle.center, shape->as.circle.radius, tolerance);
        break;
    case KM_SHAPE_ELLIPSE: trace_ellipse(outline, shape->as.ellipse, tolerance); break;
    case KM_SHAPE_RECT: trace_rect(outline, shape->as.rect); break;
    case KM_SHAPE_ROUND_RECT: trace_round_rect(outline, shape->as.round_rect, tolerance); break;
    case KM_SHAPE_LINE:
        trace_points(outline, (KmVec2[]){shape->as.line.a, shape->as.line.b}, 2, OPEN);
        break;
    case KM_SHAPE_CAPSULE: trace_capsule(outline, shape->as.capsule, tolerance); break;
    case KM_SHAPE_TRIANGLE: {
        KmTriangle t = shape->as.triangle;
        trace_points(outline, (KmVec2[]){t.a, t.b, t.c}, 3, CLOSED);
        break;
    }
    case KM_SHAPE_QUAD: {
        KmQuad q = shape->as.quad;
        trace_points(outline, (KmVec2[]){q.a, q.b, q.c, q.d}, 4, CLOSED);
        break;
    }
    case KM_SHAPE_BEZIER:
        add_point(outline, shape->as.bezier.a);
        km__flatten_bezier(outline, shape->as.bezier, tolerance);
        end_contour(outline, SMOOTH);
        break;
    case KM_SHAPE_ARC:
        if (shape->as.arc.radius < 0) break;
        km__flatten_arc(outline, shape->as.arc, tolerance);
        end_contour(outline, SMOOTH);
        break;
    case KM_SHAPE_SECTOR: trace_sector(outline, shape->as.sector, tolerance); break;
    case KM_SHAPE_NGON: {
        KmNgon n = shape->as.ngon;
        KmStar star = {n.center, n.radius, n.radius, n.sides, n.angle};
        if (n.sides >= 3) trace_corners(outline, star, min_int(n.sides, MOST_CORNERS));
        break;
    }
    case KM_SHAPE_STAR:
        if (shape->as.star.tips < 2) break;
        trace_corners(outline, shape->as.star, 2 * min_int(shape->as.star.tips, MOST_CORNERS));
        break;
    case KM_SHAPE_ASTROID:
        if (shape->as.astroid.radii.x < 0 || shape->as.astroid.radii.y < 0) break;
        km__flatten_astroid(outline, shape->as.astroid, tolerance);
        end_contour(outline, CLOSED);
        break;
    case KM_SHAPE_ARROW: trace_arrow(outline, shape->as.arrow); break;
    case KM_SHAPE_POLYGON:
        trace_points(outline, shape->as.polygon.points, shape->as.polygon.count, CLOSED);
        if (shape->as.polygon.holes && outline->contours.count)
            trace_holes(outline, shape->as.polygon, 0);
        break;
    case KM_SHAPE_POLYLINE:
        trace_points(outline, shape->as.polyline.points, shape->as.polyline.count,
                     shape->as.polyline.closed ? CLOSED : OPEN);
        break;
    case KM_SHAPE_SPLINE: trace_spline(outline, shape->as.spline, tolerance); break;
    case KM_SHAPE_PATH: trace_path(outline, shape->as.path, tolerance); break;
    case KM_SHAPE_EMPTY:
    case KM_SHAPE_CUSTOM: break;
    }
}

// Adding one to an exponent of all ones carries into the sign bit.
static bool all_finite(const KmVec2 *points, int count) {
    uint64_t carries = 0;
    for (int i = 0; i < count; i++) {
        uint64_t bits;
        memcpy(&bits, &points[i], sizeof bits);
        carries |= (bits & 0x7f8000007f800000) + 0x0080000000800000;
    }
    return !(carries & 0x8000000080000000);
}

void km__trace(const KmShape *shape, float tolerance, Outline *outline) {
    clear_outline(outline);
    trace_kind(shape, tolerance, outline);
    KmVec2 *points = outline->points.items, offset = shape->offset;
    int count = outline->points.count;
    if (offset.x != 0 || offset.y != 0)
        for (int i = 0; i < count; i++) points[i] = km_add(points[i], offset);
    if (outline->not_finite || !all_finite(points, count)) refuse_outline(outline);
}
