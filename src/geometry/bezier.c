#include "geometry/bezier.h"

#include "geometry/cubic.h"

#include <koma/motion.h>

constexpr int EVEN_PIECES = 8;
constexpr int MOST_ITERATIONS = 40;

KmVec2 km_bezier_at(KmBezier curve, float t) {
    KmVec2 middle = km_lerp(curve.control_a, curve.control_b, t);
    KmVec2 early = km_lerp(km_lerp(curve.a, curve.control_a, t), middle, t);
    KmVec2 late = km_lerp(middle, km_lerp(curve.control_b, curve.b, t), t);
    return km_lerp(early, late, t);
}

typedef struct Curve {
    Cubic x, y;
} Curve;

static double speed_at(const Curve *c, double t) {
    double x = cubic_slope(c->x, t), y = cubic_slope(c->y, t);
    return sqrt(x * x + y * y);
}

// By Gauss-Legendre quadrature at five points.
static double length_between(const Curve *c, double from, double to) {
    static const double nodes[] = {0.5384693101056831, 0.9061798459386640};
    static const double weights[] = {0.4786286704993665, 0.2369268850561891};
    double middle = (from + to) / 2, half = (to - from) / 2;
    double sum = 128.0 / 225 * speed_at(c, middle);
    for (int i = 0; i < 2; i++)
        sum += weights[i] *
               (speed_at(c, middle - half * nodes[i]) + speed_at(c, middle + half * nodes[i]));
    return sum * half;
}

// Times that cut the curve into pieces. Quadrature needs a speed without kinks, so besides even
// steps they include each time when x or y turns back: a cusp is one of those.
typedef struct Knots {
    double times[EVEN_PIECES + 5];
    int count;
} Knots;

static void add_roots(Knots *knots, Cubic axis) {
    double roots[2];
    for (int i = turning_times(axis, roots) - 1; i >= 0; i--) {
        int at = knots->count++;
        for (; knots->times[at - 1] > roots[i]; at--) knots->times[at] = knots->times[at - 1];
        knots->times[at] = roots[i];
    }
}

static Knots knots_of(const Curve *c) {
    Knots knots = {.count = EVEN_PIECES + 1};
    for (int i = 0; i <= EVEN_PIECES; i++) knots.times[i] = (double)i / EVEN_PIECES;
    add_roots(&knots, c->x);
    add_roots(&knots, c->y);
    return knots;
}

double km__bezier_length(KmBezier curve) {
    Curve c = {bezier_x(curve), bezier_y(curve)};
    Knots knots = knots_of(&c);
    double length = 0;
    for (int i = 1; i < knots.count; i++)
        length += length_between(&c, knots.times[i - 1], knots.times[i]);
    return length;
}

// Newton's method, which falls back on halving where the curve nearly stands still.
static double time_after(const Curve *c, double start, double end, double distance, double length) {
    double low = start, high = end, t = start + (end - start) * distance / length;
    for (int i = 0; i < MOST_ITERATIONS; i++) {
        double excess = length_between(c, start, t) - distance;
        if (fabs(excess) <= length * 1e-7) break;
        *(excess > 0 ? &high : &low) = t;
        t -= excess / speed_at(c, t);
        if (!(t > low && t < high)) t = (low + high) / 2;
    }
    return t;
}

// Where the curve stands still, this is the way that it sets off, or at its end the way it came.
static KmVec2 direction_at(const Curve *c, double t) {
    double noise = 1e-7 * (speed_at(c, 0) + speed_at(c, 0.5) + speed_at(c, 1));
    if (speed_at(c, t) <= noise) t += t > 0.999 ? -1e-4 : 1e-4;
    double speed = speed_at(c, t);
    if (speed == 0) return km_vec2(1, 0);
    return km_vec2((float)(cubic_slope(c->x, t) / speed), (float)(cubic_slope(c->y, t) / speed));
}

KmPlace km__along_bezier(KmBezier curve, double distance) {
    Curve c = {bezier_x(curve), bezier_y(curve)};
    double t = distance > 0;
    Knots knots = knots_of(&c);
    for (int i = 1; i < knots.count && distance > 0; i++) {
        double start = knots.times[i - 1], end = knots.times[i],
               length = length_between(&c, start, end);
        if (distance <= length) t = time_after(&c, start, end, distance, length);
        distance = distance <= length ? 0 : distance - length;
    }
    KmVec2 direction = direction_at(&c, t);
    return (KmPlace){km_advance(km_bezier_at(curve, (float)t), direction, (float)distance),
                     direction};
}
