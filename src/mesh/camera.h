// What follows from a KmCamera3d.
#ifndef KOMA_MESH_CAMERA_H
#define KOMA_MESH_CAMERA_H

#include <koma/math3d.h>

typedef struct View {
    KmVec3 eye, right, up, backward;
    bool perspective;
    KmVec2 reach; // half of what is seen across and up; in perspective, at a depth of 1
    float nearest;
    KmRect area;
    float to_clip[4][4]; // by columns
} View;

// False, with a message, for a camera that sees nothing.
bool km__view_of(const KmCamera3d *camera, View *view);

// How far in front of the eye a point is.
static inline float depth_of(const View *view, KmVec3 point) {
    return km_vec3_dot(km_vec3_sub(view->eye, point), view->backward);
}

// The same as km_to_screen3d.
KmVec2 km__view_point(const View *view, KmVec3 point);

#endif
