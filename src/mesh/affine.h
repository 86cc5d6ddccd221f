// Arithmetic on 3D transforms, and on boxes along the axes.
#ifndef KOMA_MESH_AFFINE_H
#define KOMA_MESH_AFFINE_H

#include "base/compiler.h"

#include <koma/math3d.h>

#define IDENTITY_3D ((KmTransform3d){{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}})

typedef struct Box {
    KmVec3 least, most;
} Box;

#define EMPTY_BOX ((Box){{INFINITY, INFINITY, INFINITY}, {-INFINITY, -INFINITY, -INFINITY}})

ALWAYS_INLINE bool is_finite(KmVec3 v) { return v.x * 0 + v.y * 0 + v.z * 0 == 0; }
ALWAYS_INLINE KmVec3 absolute(KmVec3 v) { return km_vec3(fabsf(v.x), fabsf(v.y), fabsf(v.z)); }
ALWAYS_INLINE float largest(KmVec3 v) { return max_float(v.x, max_float(v.y, v.z)); }

// Its length is twice the triangle's area.
ALWAYS_INLINE KmVec3 face_normal(KmVec3 a, KmVec3 b, KmVec3 c) {
    return km_vec3_cross(km_vec3_sub(b, a), km_vec3_sub(c, a));
}

ALWAYS_INLINE KmVec3 transformed_vector(const KmTransform3d *t, KmVec3 v) {
    return km_vec3_advance(km_vec3_advance(km_vec3_mul(t->x, v.x), t->y, v.y), t->z, v.z);
}

ALWAYS_INLINE KmVec3 transformed_point(const KmTransform3d *t, KmVec3 point) {
    return km_vec3_add(transformed_vector(t, point), t->origin);
}

ALWAYS_INLINE KmTransform3d composed(const KmTransform3d *outer, const KmTransform3d *inner) {
    return (KmTransform3d){transformed_vector(outer, inner->x), transformed_vector(outer, inner->y),
                           transformed_vector(outer, inner->z),
                           transformed_point(outer, inner->origin)};
}

ALWAYS_INLINE bool mirrors(const KmTransform3d *t) {
    return km_vec3_dot(t->x, km_vec3_cross(t->y, t->z)) < 0;
}

// What turns normals as `t` turns their surface. It does not keep their length.
static inline KmTransform3d normal_transform(const KmTransform3d *t) {
    float sign = mirrors(t) ? -1 : 1;
    return (KmTransform3d){.x = km_vec3_mul(km_vec3_cross(t->y, t->z), sign),
                           .y = km_vec3_mul(km_vec3_cross(t->z, t->x), sign),
                           .z = km_vec3_mul(km_vec3_cross(t->x, t->y), sign)};
}

ALWAYS_INLINE Box joined(Box a, Box b) {
    return (Box){{min_float(a.least.x, b.least.x), min_float(a.least.y, b.least.y),
                  min_float(a.least.z, b.least.z)},
                 {max_float(a.most.x, b.most.x), max_float(a.most.y, b.most.y),
                  max_float(a.most.z, b.most.z)}};
}

ALWAYS_INLINE Box box_at(KmVec3 center, KmVec3 reach) {
    return (Box){km_vec3_sub(center, reach), km_vec3_add(center, reach)};
}
ALWAYS_INLINE KmVec3 center_of(Box box) { return km_vec3_lerp(box.least, box.most, 0.5f); }
// Half of its size.
ALWAYS_INLINE KmVec3 reach_of(Box box) { return km_vec3_sub(box.most, center_of(box)); }

// The reach of the box around a transformed one, which is grown by `margin` first.
ALWAYS_INLINE KmVec3 transformed_reach(const KmTransform3d *t, Box box, float margin) {
    KmTransform3d spread = {.x = absolute(t->x), .y = absolute(t->y), .z = absolute(t->z)};
    return transformed_vector(&spread, km_vec3_add(reach_of(box), km_vec3(margin, margin, margin)));
}

#endif
