// Adds curves to an outline as runs of points. Points between the ends lie slightly outside the
// curve, so that the chords gain as much area as they cut off.
#ifndef KOMA_GEOMETRY_FLATTEN_H
#define KOMA_GEOMETRY_FLATTEN_H

#include "geometry/contours.h"

// As a tolerance, this asks only for the points that decide the curve's bounds.
constexpr float EXTREMES_ONLY = 0.0f;

// The chords that an arc needs. `sweep` is not negative.
int km__arc_steps(float radius, float sweep, float tolerance);
// The factor on the radius of an arc's inner points that keeps its area. `sine` is that of `step`.
double km__arc_bulge(int steps, double step, double sine);

// Both ends are added, except a first point that repeats the one before it.
void km__flatten_arc(Outline *outline, KmArc arc, float tolerance);
// Adds all but the curve's first point.
void km__flatten_bezier(Outline *outline, KmBezier curve, float tolerance);
void km__flatten_ellipse(Outline *outline, KmEllipse ellipse, float tolerance);
void km__flatten_astroid(Outline *outline, KmAstroid astroid, float tolerance);

// A unit vector that turns by equal steps, without a sine for each.
typedef struct Rotor {
    double x, y, cosine, sine;
} Rotor;

static inline Rotor rotor_from(KmVec2 start, double step) {
    return (Rotor){(double)start.x, (double)start.y, cos(step), sin(step)};
}

static inline void turn_rotor(Rotor *rotor) {
    double x = rotor->x * rotor->cosine - rotor->y * rotor->sine;
    rotor->y = rotor->x * rotor->sine + rotor->y * rotor->cosine;
    rotor->x = x;
}

static inline KmVec2 rotor_point(const Rotor *rotor, KmVec2 center, double radius) {
    return km_add(center, km_vec2((float)(rotor->x * radius), (float)(rotor->y * radius)));
}

#define TAU 6.28318530717958647692

#endif
