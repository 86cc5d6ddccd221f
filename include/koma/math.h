// Vectors, affine transforms and homographies.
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

KM_INLINE KmVec2 km_vec2(float x, float y) { return KM_VALUE(KmVec2, x, y); }
KM_INLINE KmVec2 km_add(KmVec2 a, KmVec2 b) { return km_vec2(a.x + b.x, a.y + b.y); }
KM_INLINE KmVec2 km_sub(KmVec2 a, KmVec2 b) { return km_vec2(a.x - b.x, a.y - b.y); }
KM_INLINE KmVec2 km_mul(KmVec2 v, float factor) { return km_vec2(v.x * factor, v.y * factor); }
KM_INLINE float km_dot(KmVec2 a, KmVec2 b) { return a.x * b.x + a.y * b.y; }
// Positive when `b` lies clockwise of `a` on screen.
KM_INLINE float km_cross(KmVec2 a, KmVec2 b) { return a.x * b.y - a.y * b.x; }
KM_INLINE float km_length(KmVec2 v) { return sqrtf(km_dot(v, v)); }
KM_INLINE float km_distance(KmVec2 a, KmVec2 b) { return km_length(km_sub(a, b)); }
// `v` at length 1. The zero vector stays zero.
KM_INLINE KmVec2 km_normalize(KmVec2 v) {
    float length = km_length(v);
    return length > 0 ? km_mul(v, 1 / length) : km_vec2(0, 0);
}
KM_INLINE KmVec2 km_polar(float length, float angle) {
    return km_vec2(length * cosf(angle), length * sinf(angle));
}
// NaN gives `low`.
KM_INLINE float km_clamp(float value, float low, float high) {
    return value > low ? (value < high ? value : high) : low;
}

// Takes the point (u, v) to x * u + y * v + origin.
typedef struct KmTransform {
    KmVec2 x, y, origin;
} KmTransform;

#define KM_IDENTITY KM_VALUE(KmTransform, {1, 0}, {0, 1}, {0, 0})

KM_INLINE KmVec2 km_transform_point(KmTransform t, KmVec2 point) {
    return km_add(km_add(km_mul(t.x, point.x), km_mul(t.y, point.y)), t.origin);
}
// `inner` acts first, then `outer`.
KM_INLINE KmTransform km_compose(KmTransform outer, KmTransform inner) {
    KmTransform linear = {outer.x, outer.y, {0, 0}};
    return KM_VALUE(KmTransform, km_transform_point(linear, inner.x),
                    km_transform_point(linear, inner.y), km_transform_point(outer, inner.origin));
}
// A transform that flattens the plane has no inverse, and gives the one that sends all to (0, 0).
KmTransform km_transform_inverse(KmTransform t);

// A perspective mapping: rows of the 3x3 matrix that acts on (x, y, 1).
typedef struct KmHomography {
    float m[3][3];
} KmHomography;

// Takes the corners of `from` to those of `to`. If `from` is empty or `to` is not strictly convex,
// the result is all zeros, and sends every point to (0, 0).
KmHomography km_homography(KmRect from, KmQuad to);
KmHomography km_homography_inverse(KmHomography h);

KM_END_C

#endif
