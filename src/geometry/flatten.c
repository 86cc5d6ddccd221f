#include "geometry/flatten.h"

#include "geometry/cubic.h"

constexpr int MOST_STEPS = 8192;
// Even the tiniest circle gets twelve sides, so that its edge has nearly its true length.
constexpr float LARGEST_STEP = 0.53f;

static int whole_steps(float steps, int fewest) {
    return (int)km_clamp(steps + 1, (float)fewest, MOST_STEPS);
}

int km__arc_steps(float radius, float sweep, float tolerance) {
    return whole_steps(sweep / min_float(sqrtf(6 * tolerance / radius), LARGEST_STEP), 2);
}

double km__arc_bulge(int steps, double step, double sine) {
    // Solves 2k + (steps - 2)k^2 = steps * step / sine, for the fan of triangles about the centre.
    double area = sine == 0 ? steps : steps * step / sine;
    return area / (1 + sqrt(1 + (steps - 2) * area));
}

static void add_arc_extremes(Outline *outline, KmArc arc) {
    static const KmVec2 axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    float lowest = arc.start + min_float(arc.sweep, 0);
    for (int i = 0; i < 4; i++)
        if (km_wrapped(i * TAU / 4 - (double)lowest, 0, KM_TAU) <= fabsf(arc.sweep))
            add_point(outline, km_advance(arc.center, axes[i], arc.radius));
}

// Makes whole quarter turns exact, which the nearest float to pi does not.
static KmVec2 unit_at(double angle) {
    KmVec2 unit = {(float)cos(angle), (float)sin(angle)};
    return km_vec2(fabsf(unit.x) < 5e-7f ? 0 : unit.x, fabsf(unit.y) < 5e-7f ? 0 : unit.y);
}

void km__flatten_arc(Outline *outline, KmArc arc, float tolerance) {
    arc.sweep = max_float(-KM_TAU, min_float(KM_TAU, arc.sweep));
    KmVec2 start = unit_at((double)arc.start), first = km_advance(arc.center, start, arc.radius);
    int count = outline->points.count;
    if (count == loose_start(outline) || !same_point(outline->points.items[count - 1], first))
        add_point(outline, first);
    if (tolerance == EXTREMES_ONLY) {
        add_arc_extremes(outline, arc);
    } else {
        int steps = km__arc_steps(arc.radius, fabsf(arc.sweep), tolerance);
        double step = (double)arc.sweep / steps;
        Rotor rotor = rotor_from(start, step);
        double radius = (double)arc.radius * km__arc_bulge(steps, step, rotor.sine);
        KmVec2 *points = add_points(outline, steps - 1);
        for (int i = 0; i < steps - 1; i++) {
            turn_rotor(&rotor);
            points[i] = rotor_point(&rotor, arc.center, radius);
        }
    }
    KmVec2 end = unit_at((double)arc.start + (double)arc.sweep);
    add_point(outline, km_advance(arc.center, end, arc.radius));
}

static void add_turning_points(Outline *outline, Cubic x, Cubic y, Cubic axis) {
    double times[2];
    for (int i = turning_times(axis, times) - 1; i >= 0; i--)
        add_point(outline, km_vec2(cubic_at(x, times[i]), cubic_at(y, times[i])));
}

// A chord misses its curve by a twelfth of the second difference on average.
static Cubic bulged(Cubic c, double step) {
    return (Cubic){c.t0 - c.t2 * step * step / 6, c.t1 - c.t3 * step * step / 2, c.t2, c.t3};
}

void km__flatten_bezier(Outline *outline, KmBezier curve, float tolerance) {
    Cubic x = bezier_x(curve), y = bezier_y(curve);
    if (!isfinite(x.t3 + y.t3)) {
        outline->not_finite = true;
    } else if (tolerance == EXTREMES_ONLY) {
        add_turning_points(outline, x, y, x);
        add_turning_points(outline, x, y, y);
    } else {
        KmVec2 middle = km_sub(curve.control_b, curve.control_a);
        float bend = max_float(km_distance(km_sub(curve.control_a, curve.a), middle),
                               km_distance(km_sub(curve.b, curve.control_b), middle));
        int steps = whole_steps(sqrtf(0.75f * bend / tolerance), 4);
        double step = 1.0 / steps;
        x = bulged(x, step);
        y = bulged(y, step);
        KmVec2 *points = add_points(outline, steps - 1);
        for (int i = 1; i < steps; i++)
            points[i - 1] = km_vec2(cubic_at(x, i * step), cubic_at(y, i * step));
    }
    add_point(outline, curve.b);
}

static KmTransform frame_of(KmVec2 center, KmVec2 radii, float angle) {
    KmVec2 axis = angle == 0 ? km_vec2(1, 0) : km_polar(1, angle);
    return (KmTransform){km_mul(axis, radii.x), km_mul(km_perpendicular(axis), radii.y), center};
}

// Adds `point` and its three quarter turns, one to each quarter of `points`.
static void set_four(KmVec2 *points, int quarter, KmTransform frame, KmVec2 point) {
    for (int i = 0; i < 4; i++, point = km_perpendicular(point))
        points[i * quarter] = km_transform_point(frame, point);
}

void km__flatten_ellipse(Outline *outline, KmEllipse ellipse, float tolerance) {
    KmTransform frame = frame_of(ellipse.center, ellipse.radii, ellipse.angle);
    if (tolerance == EXTREMES_ONLY) {
        KmVec2 reach = {hypotf(frame.x.x, frame.y.x), hypotf(frame.x.y, frame.y.y)};
        add_point(outline, km_sub(ellipse.center, reach));
        add_point(outline, km_add(ellipse.center, reach));
        return;
    }
    // With no ends to pin down, a whole ellipse keeps within half the tolerance of an arc.
    float radius = max_float(ellipse.radii.x, ellipse.radii.y);
    int quarter = (km__arc_steps(radius, KM_TAU, 1.9f * tolerance) + 3) / 4;
    double step = TAU / 4 / quarter;
    Rotor rotor = rotor_from(km_vec2(1, 0), step);
    double bulge = sqrt(step / rotor.sine);
    KmVec2 *points = add_points(outline, 4 * quarter);
    for (int i = 0; i < quarter; i++, turn_rotor(&rotor))
        set_four(points + i, quarter, frame, rotor_point(&rotor, km_vec2(0, 0), bulge));
}

void km__flatten_astroid(Outline *outline, KmAstroid astroid, float tolerance) {
    KmTransform frame = frame_of(astroid.center, astroid.radii, astroid.angle);
    float radius = max_float(astroid.radii.x, astroid.radii.y);
    int quarter = 1;
    if (tolerance != EXTREMES_ONLY)
        quarter = min_int(whole_steps(sqrtf(radius / tolerance), 6), MOST_STEPS / 4);
    double step = TAU / 4 / quarter, shift = step * step / 12;
    Rotor rotor = rotor_from(km_vec2(1, 0), step);
    KmVec2 *points = add_points(outline, 4 * quarter);
    set_four(points, quarter, frame, km_vec2(1, 0));
    for (int i = 1; i < quarter; i++) {
        turn_rotor(&rotor);
        // The second derivative of cos^3 is 6 cos - 9 cos^3, and likewise for the sine.
        double x = rotor.x * (rotor.x * rotor.x * (1 + 9 * shift) - 6 * shift);
        double y = rotor.y * (rotor.y * rotor.y * (1 + 9 * shift) - 6 * shift);
        set_four(points + i, quarter, frame, km_vec2((float)x, (float)y));
    }
}
