// Vectors, angles and transforms in 2D.
#ifndef KM_MATH_H
#define KM_MATH_H

#include "base.h"

#include <math.h>

KM_BEGIN_C

#define KM_PI 3.14159265358979323846f
#define KM_TAU 6.28318530717958647692f
// One degree in radians: `90 * KM_DEGREE`.
#define KM_DEGREE (KM_PI / 180)

typedef struct KmVec2 {
    float x, y;
} KmVec2;

// A size in whole pixels.
typedef struct KmSize {
    int w, h;
} KmSize;

// `x` and `y` are the top left.
typedef struct KmRect {
    float x, y, w, h;
} KmRect;

// Corners in order around the edge: top left, top right, bottom right, bottom left.
typedef struct KmQuad {
    KmVec2 a, b, c, d;
} KmQuad;

// Makes a point or vector.
KM_DETAIL_VALUE_ONLY KM_INLINE KmVec2 km_vec2(float x, float y) { return KM_VALUE(KmVec2, x, y); }
// These add vectors, subtract them, and multiply one by a number.
KM_INLINE KmVec2 km_add(KmVec2 a, KmVec2 b) { return km_vec2(a.x + b.x, a.y + b.y); }
KM_INLINE KmVec2 km_sub(KmVec2 a, KmVec2 b) { return km_vec2(a.x - b.x, a.y - b.y); }
KM_INLINE KmVec2 km_mul(KmVec2 v, float factor) { return km_vec2(v.x * factor, v.y * factor); }
// Gives the dot product, which is 0 for vectors at right angles.
KM_INLINE float km_dot(KmVec2 a, KmVec2 b) { return a.x * b.x + a.y * b.y; }
// Gives the cross product, which is positive when `b` lies clockwise of `a`.
KM_INLINE float km_cross(KmVec2 a, KmVec2 b) { return a.x * b.y - a.y * b.x; }
// These give a vector's length, and the distance between two points.
KM_INLINE float km_length(KmVec2 v) { return sqrtf(km_dot(v, v)); }
KM_INLINE float km_distance(KmVec2 a, KmVec2 b) { return km_length(km_sub(a, b)); }
// Gives a vector of length 1 in the same direction. The zero vector stays zero.
KM_INLINE KmVec2 km_normalize(KmVec2 v) {
    // In double, the square of a tiny or huge vector's length is still in range.
    double x = (double)v.x, y = (double)v.y, length = sqrt(x * x + y * y);
    return length > 0 ? km_vec2((float)(x / length), (float)(y / length)) : km_vec2(0, 0);
}
// Makes a vector from a length and an angle.
KM_INLINE KmVec2 km_polar(float length, float angle) {
    return km_vec2(length * cosf(angle), length * sinf(angle));
}
// Gives the angle that a vector points at, from -KM_PI to KM_PI.
KM_INLINE float km_angle(KmVec2 v) { return atan2f(v.y, v.x); }
// Gives a vector turned clockwise by an angle.
KM_INLINE KmVec2 km_rotated(KmVec2 v, float angle) {
    KmVec2 turn = km_polar(1, angle);
    return km_vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}
// Gives a vector turned clockwise by a quarter turn.
KM_INLINE KmVec2 km_perpendicular(KmVec2 v) { return km_vec2(-v.y, v.x); }
// Gives the vector of length 1 from one point towards another. Equal points give zero.
KM_INLINE KmVec2 km_direction(KmVec2 from, KmVec2 to) { return km_normalize(km_sub(to, from)); }
// Gives where a point is after moving: point + velocity * time.
KM_INLINE KmVec2 km_advance(KmVec2 point, KmVec2 velocity, float time) {
    return km_add(point, km_mul(velocity, time));
}
// Gives a velocity after it bounces off a surface. `normal` points out of the surface, and may have
// any length.
KM_INLINE KmVec2 km_reflect(KmVec2 v, KmVec2 normal) {
    KmVec2 unit = km_normalize(normal);
    return km_sub(v, km_mul(unit, 2 * km_dot(v, unit)));
}
// Gives a vector, shortened if it is longer than `most`.
KM_INLINE KmVec2 km_limit(KmVec2 v, float most) {
    return km_length(v) > most ? km_mul(km_normalize(v), most > 0 ? most : 0) : v;
}

// Keeps a number between `low` and `high`. NaN gives `low`.
KM_INLINE float km_clamp(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

// Converts a number from one range to another, without clamping. `from_a` gives `to_a`, and
// `from_b` gives `to_b`. An empty range gives `to_a`.
KM_INLINE float km_remap(double value, double from_a, double from_b, float to_a, float to_b) {
    if (from_a == from_b) return to_a;
    return to_a + (to_b - to_a) * (float)((value - from_a) / (from_b - from_a));
}
// Wraps a number into a range, as the hours on a clock do. The result is from `low` up to, but not
// including, `high`. An empty range, or a value that is not finite, gives `low`.
float km_wrapped(double value, float low, float high);
// Gives the shortest turn from one angle to another, from -KM_PI to KM_PI.
float km_angle_between(float from, float to);

// Takes the point (u, v) to x * u + y * v + origin.
typedef struct KmTransform {
    KmVec2 x, y, origin;
} KmTransform;

// The transform that changes nothing.
#define KM_IDENTITY KM_VALUE(KmTransform, {1, 0}, {0, 1}, {0, 0})

// These make a transform that moves, turns or scales, about (0, 0).
KM_INLINE KmTransform km_translation(KmVec2 offset) {
    return KM_VALUE(KmTransform, {1, 0}, {0, 1}, offset);
}
KM_INLINE KmTransform km_rotation(float angle) {
    KmVec2 x = km_polar(1, angle);
    return KM_VALUE(KmTransform, x, km_perpendicular(x), {0, 0});
}
KM_INLINE KmTransform km_scaling(KmVec2 factors) {
    return KM_VALUE(KmTransform, {factors.x, 0}, {0, factors.y}, {0, 0});
}
// Makes a transform that slants. It slides x by amounts.x for each unit of y, and y by amounts.y
// for each unit of x.
KM_INLINE KmTransform km_shearing(KmVec2 amounts) {
    return KM_VALUE(KmTransform, {1, amounts.y}, {amounts.x, 1}, {0, 0});
}

// Gives where a transform takes a point.
KM_INLINE KmVec2 km_transform_point(KmTransform t, KmVec2 point) {
    return km_add(km_add(km_mul(t.x, point.x), km_mul(t.y, point.y)), t.origin);
}
// Gives the upright rectangle around a transformed one.
KM_INLINE KmRect km_transform_rect(KmTransform t, KmRect rect) {
    KmVec2 corner = km_transform_point(t, km_vec2(rect.x, rect.y));
    KmVec2 across = km_mul(t.x, rect.w), down = km_mul(t.y, rect.h);
    return KM_VALUE(KmRect, corner.x + (across.x > 0 ? 0 : across.x) + (down.x > 0 ? 0 : down.x),
                    corner.y + (across.y > 0 ? 0 : across.y) + (down.y > 0 ? 0 : down.y),
                    fabsf(across.x) + fabsf(down.x), fabsf(across.y) + fabsf(down.y));
}
// Joins two transforms into one: `inner` acts first, then `outer`.
KM_INLINE KmTransform km_compose(KmTransform outer, KmTransform inner) {
    KmTransform linear = {outer.x, outer.y, {0, 0}};
    return KM_VALUE(KmTransform, km_transform_point(linear, inner.x),
                    km_transform_point(linear, inner.y), km_transform_point(outer, inner.origin));
}
// Gives the transform that undoes another. If there is none, the result sends every point to (0,
// 0).
KmTransform km_transform_inverse(KmTransform t);

// A perspective mapping: rows of the 3x3 matrix that acts on (x, y, 1).
typedef struct KmHomography {
    float m[3][3];
} KmHomography;

// Makes the perspective that takes a rectangle's corners to a quad's. If `from` is empty or `to` is
// not strictly convex, the result is all zeros, and sends every point to (0, 0).
KmHomography km_homography(KmRect from, KmQuad to);
// Gives the perspective that undoes another.
KmHomography km_homography_inverse(KmHomography h);
// Gives where a perspective takes a point. One on or past the horizon lands very far away, but
// never at infinity.
KmVec2 km_project(KmHomography h, KmVec2 point);
// Gives the scale for a sprite that stands at `point` in a perspective. That is how wide a pixel
// there becomes, and is 0 on and past the horizon.
float km_local_scale(KmHomography h, KmVec2 point);

KM_END_C

#endif
