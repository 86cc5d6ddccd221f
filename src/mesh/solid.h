// Turns a KmShape3d into a mesh and its place.
#ifndef KOMA_MESH_SOLID_H
#define KOMA_MESH_SOLID_H

#include "mesh/primitives.h"

// From the mesh of a solid other than a billboard or a line, to where `outer` takes the solid.
ALWAYS_INLINE KmTransform3d place_of(const KmShape3d *solid, const KmTransform3d *outer) {
    return (KmTransform3d){
        km_vec3_mul(outer->x, solid->size.x), km_vec3_mul(outer->y, solid->size.y),
        km_vec3_mul(outer->z, solid->size.z), transformed_point(outer, solid->position)};
}

// How far its vertices move along their normals, before they are placed.
ALWAYS_INLINE float swell_of(const KmShape3d *solid) {
    if (solid->kind != KM_SHAPE3D_TORUS || solid->size.x == 0) return 0;
    return fabsf(solid->amount / solid->size.x) - TORUS_THICKNESS;
}

static inline KmVec3 placed_vertex(const Vertex *vertex, const KmTransform3d *place, float swell) {
    return transformed_point(place, km_vec3_advance(vertex->position, normal_of(vertex), swell));
}

// From a plane's mesh to a billboard that is `aspect` times as wide as high, in the current scene.
KmTransform3d km__place_billboard(const KmShape3d *solid, float aspect, bool upright);
// False, with a message, if the kind is none of KmShape3dKind.
bool km__is_solid(const KmShape3d *solid);

#endif
