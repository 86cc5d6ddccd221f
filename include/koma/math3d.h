// Vectors, cameras and rays in 3D. As in glTF, x is right, y is up and z comes towards you, in
// units of your choice. Angles turn anticlockwise, seen from the tip of their axis.
#ifndef KM_MATH3D_H
#define KM_MATH3D_H

#include "math.h"

KM_BEGIN_C

typedef struct KmVec3 {
    float x, y, z;
} KmVec3;

#define KM_ORIGIN KM_VALUE(KmVec3, 0, 0, 0)
#define KM_X_AXIS KM_VALUE(KmVec3, 1, 0, 0)
#define KM_Y_AXIS KM_VALUE(KmVec3, 0, 1, 0)
#define KM_Z_AXIS KM_VALUE(KmVec3, 0, 0, 1)

// Makes a 3D point or vector.
KM_INLINE KmVec3 km_vec3(float x, float y, float z) { return KM_VALUE(KmVec3, x, y, z); }
// These add vectors, subtract them, and multiply one by a number.
KM_INLINE KmVec3 km_vec3_add(KmVec3 a, KmVec3 b) {
    return km_vec3(a.x + b.x, a.y + b.y, a.z + b.z);
}
KM_INLINE KmVec3 km_vec3_sub(KmVec3 a, KmVec3 b) {
    return km_vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}
KM_INLINE KmVec3 km_vec3_mul(KmVec3 v, float factor) {
    return km_vec3(v.x * factor, v.y * factor, v.z * factor);
}
// Gives the dot product, which is 0 for vectors at right angles.
KM_INLINE float km_vec3_dot(KmVec3 a, KmVec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
// Gives the cross product: a vector at right angles to both.
KM_INLINE KmVec3 km_vec3_cross(KmVec3 a, KmVec3 b) {
    return km_vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}
// These give a vector's length, and the distance between two points.
KM_INLINE float km_vec3_length(KmVec3 v) { return sqrtf(km_vec3_dot(v, v)); }
KM_INLINE float km_vec3_distance(KmVec3 a, KmVec3 b) { return km_vec3_length(km_vec3_sub(a, b)); }
// Gives a vector of length 1 in the same direction. The zero vector stays zero.
KM_INLINE KmVec3 km_vec3_normalize(KmVec3 v) {
    double x = (double)v.x, y = (double)v.y, z = (double)v.z, squared = x * x + y * y + z * z;
    double factor = squared > 0 ? 1 / sqrt(squared) : 0;
    return km_vec3((float)(x * factor), (float)(y * factor), (float)(z * factor));
}
// Gives where a point is after moving: point + velocity * time.
KM_INLINE KmVec3 km_vec3_advance(KmVec3 point, KmVec3 velocity, float time) {
    return km_vec3_add(point, km_vec3_mul(velocity, time));
}
// Gives the point between two others: `a` when `t` is 0, and `b` when it is 1.
KM_INLINE KmVec3 km_vec3_lerp(KmVec3 a, KmVec3 b, float t) {
    return km_vec3_advance(km_vec3_mul(a, 1 - t), b, t);
}
// Gives a vector turned about an axis. The axis may have any length; a zero axis changes nothing.
KmVec3 km_vec3_rotated(KmVec3 v, KmVec3 axis, float angle);

// Takes the point (u, v, w) to x * u + y * v + z * w + origin.
typedef struct KmTransform3d {
    KmVec3 x, y, z, origin;
} KmTransform3d;

// A camera at `eye` that looks at `target`. One of `field_of_view` and `height` is above zero.
typedef struct KmCamera3d {
    KmVec3 eye, target;
    float field_of_view; // from the bottom of the view to the top, in perspective
    float height;        // of the view, without perspective
    float roll;          // tips the camera to its right
    // What is nearer is cut away. At zero, that is a hundredth of the way to the target in
    // perspective, and otherwise the eye itself.
    float nearest;
    KmRect area; // where the picture goes; all zeros is the whole target
    bool hard;   // no antialiasing
} KmCamera3d;

// Makes a camera in which far things look smaller. `field_of_view` is the angle from the bottom of
// the view to its top.
KM_INLINE KmCamera3d km_perspective(KmVec3 eye, KmVec3 target, float field_of_view) {
    return KM_VALUE(KmCamera3d, eye, target, field_of_view, 0, 0, 0, {0, 0, 0, 0}, false);
}
// Makes a camera in which distance does not change size. Its view is `height` units high.
KM_INLINE KmCamera3d km_orthographic(KmVec3 eye, KmVec3 target, float height) {
    return KM_VALUE(KmCamera3d, eye, target, 0, height, 0, 0, {0, 0, 0, 0}, false);
}
// Gives the camera after circling its target by two angles. It stops just before it is straight
// above or below.
KmCamera3d km_orbited(KmCamera3d camera, float right, float up);
// Lets the mouse move a camera; call it once a frame. The left button circles the target, the
// others pan, and the wheel zooms. It leaves the mouse to any widget that wants it.
void km_orbit(KmCamera3d *camera);

typedef struct KmRay3d {
    KmVec3 origin, direction;
} KmRay3d;

// Gives the ray from a camera through a point of the screen, such as the mouse. Its direction has
// length 1.
KmRay3d km_to_ray(KmCamera3d camera, KmVec2 point);
// Gives the point of the screen where a 3D point shows. One behind the eye lands very far away.
KmVec2 km_to_screen3d(KmCamera3d camera, KmVec3 point);

KM_END_C

#endif
