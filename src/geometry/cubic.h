// One coordinate of a Bézier curve, as a polynomial.
#ifndef KOMA_GEOMETRY_CUBIC_H
#define KOMA_GEOMETRY_CUBIC_H

#include <koma/shapes.h>

// The coefficients of the powers of t.
typedef struct Cubic {
    double t0, t1, t2, t3;
} Cubic;

static inline Cubic cubic_through(double a, double b, double c, double d) {
    return (Cubic){a, 3 * (b - a), 3 * (a - 2 * b + c), d - a + 3 * (b - c)};
}

static inline Cubic bezier_x(KmBezier curve) {
    return cubic_through((double)curve.a.x, (double)curve.control_a.x, (double)curve.control_b.x,
                         (double)curve.b.x);
}

static inline Cubic bezier_y(KmBezier curve) {
    return cubic_through((double)curve.a.y, (double)curve.control_a.y, (double)curve.control_b.y,
                         (double)curve.b.y);
}

static inline float cubic_at(Cubic c, double t) {
    return (float)(c.t0 + t * (c.t1 + t * (c.t2 + t * c.t3)));
}

static inline double cubic_slope(Cubic c, double t) { return c.t1 + t * (2 * c.t2 + t * 3 * c.t3); }

// The times between 0 and 1 at which the slope is zero. Gives how many there are.
static inline int turning_times(Cubic c, double times[2]) {
    double q = -(c.t2 + copysign(sqrt(c.t2 * c.t2 - 3 * c.t3 * c.t1), c.t2));
    double roots[] = {q / (3 * c.t3), c.t1 / q};
    int count = 0;
    for (int i = 0; i < 2; i++)
        if (roots[i] > 0 && roots[i] < 1) times[count++] = roots[i];
    return count;
}

#endif
