// Drawing in three dimensions. It needs the window, with the GL renderer.
//
//     km_with(km_look_through3d(camera))
//         km_draw3d(km_sphere(KM_ORIGIN, 1), KM_CORAL, .gloss = 0.6f);
#ifndef KM_SHAPES3D_H
#define KM_SHAPES3D_H

#include "mesh.h"
#include "texture.h"

KM_BEGIN_C

// ---- Setters for km_with

// Starts a 3D scene, as the camera sees it. Near solids hide far ones. The scene lies over what was
// drawn before it, and under later 2D drawing. It starts with no 3D transform.
void km_look_through3d(KmCamera3d camera);

// These move, turn, scale or transform solids and lights. The one named last acts first.
void km_translate3d(KmVec3 offset);
void km_rotate3d(KmVec3 axis, float angle);
void km_stretch3d(KmVec3 factors);
void km_transform3d(KmTransform3d transform);

// A light's alpha is its strength, and may pass 1: km_faded(KM_GOLD, 3). Until a directional or
// point light is added, one shines from behind the camera.

// Directional and point lights at once. Any more are left out, with a message.
enum { KM_MAX_LIGHTS = 8 };

// Sets the light that reaches every side of a solid.
void km_ambient_light(KmColor color);
// Adds a light like the sun's, which travels in `direction`.
void km_directional_light(KmVec3 direction, KmColor color);
// Adds a light like a lamp's, which fades to nothing at `range`.
void km_point_light(KmVec3 position, float range, KmColor color);
// Fades solids into fog between two distances from the eye. The colour's alpha is how thick the fog
// gets.
void km_haze(float start, float end, KmColor color);

// ---- Solids

typedef enum KmShape3dKind {
    KM_SHAPE3D_BOX,
    KM_SHAPE3D_PLANE,
    KM_SHAPE3D_SPHERE,
    KM_SHAPE3D_CYLINDER,
    KM_SHAPE3D_CONE,
    KM_SHAPE3D_TORUS,
    KM_SHAPE3D_MODEL,
    KM_SHAPE3D_SHARDS,
    KM_SHAPE3D_BILLBOARD,
    KM_SHAPE3D_LINE
} KmShape3dKind;

// A solid, or shape in space: a plain value, made by one of the functions below.
typedef struct KmShape3d {
    KmShape3dKind kind;
    KmVec3 position;
    KmVec3 size;     // the scale along each axis; of a line, its other end
    float amount;    // a torus's thickness, a line's width, or the time of shards
    uint32_t handle; // a mesh, shatter or texture
    uint32_t seed;
} KmShape3d;

// Makes a box with a width, height and depth.
KM_INLINE KmShape3d km_box(KmVec3 center, KmVec3 size) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_BOX, center, size, 0, 0, 0);
}
// Makes a flat floor, `size.x` wide and `size.y` deep.
KM_INLINE KmShape3d km_plane(KmVec3 center, KmVec2 size) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_PLANE, center, {size.x, 1, size.y}, 0, 0, 0);
}
// Makes a ball.
KM_INLINE KmShape3d km_sphere(KmVec3 center, float radius) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_SPHERE, center, {radius, radius, radius}, 0, 0, 0);
}
// Both make a solid that stands upright, with `center` half way up.
KM_INLINE KmShape3d km_cylinder(KmVec3 center, float radius, float height) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_CYLINDER, center, {radius, height, radius}, 0, 0, 0);
}
KM_INLINE KmShape3d km_cone(KmVec3 center, float radius, float height) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_CONE, center, {radius, height, radius}, 0, 0, 0);
}
// Makes a doughnut that lies flat. Its tube, of radius `thickness`, follows a circle of `radius`.
KM_INLINE KmShape3d km_torus(KmVec3 center, float radius, float thickness) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_TORUS, center, {radius, radius, radius}, thickness, 0, 0);
}
// Makes a solid from a mesh, with the mesh's origin at `position`.
KM_INLINE KmShape3d km_model(KmMesh mesh, KmVec3 position, float scale) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_MODEL, position, {scale, scale, scale}, 0, mesh.id, 0);
}
// Makes the flying pieces of a mesh, `time` seconds after it broke. Each seed breaks it in another
// way.
KM_INLINE KmShape3d km_shards(KmShatter shatter, KmVec3 position, float scale, float time,
                              uint32_t seed) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_SHARDS, position, {scale, scale, scale}, time, shatter.id,
                    seed);
}
// Makes a flat picture that always faces the camera. Lights do not change it.
KM_INLINE KmShape3d km_billboard(KmTexture texture, KmVec3 center, float height) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_BILLBOARD, center, {height, height, height}, 0,
                    texture.id, 0);
}
// Makes a line that is `width` logical pixels wide at any distance. Lights do not change it.
KM_INLINE KmShape3d km_line3d(KmVec3 a, KmVec3 b, float width) {
    return KM_VALUE(KmShape3d, KM_SHAPE3D_LINE, a, b, width, 0, 0);
}

// The options of km_draw3d.
typedef struct KmMaterial {
    KmColor color;     // multiplies the colours of the texture, the vertices and a model's own
    KmTexture texture; // in place of a model's own
    // The part of the texture to use, in its pixels. Past its edge, km_wrap decides.
    KmRect source;
    float gloss;  // from 0 to 1: how bright and sharp the highlights are
    float glow;   // from 0 to 1: how much of its colour shows whatever the light
    bool upright; // a billboard turns only about the y axis, as a tree would
} KmMaterial;

// km_draw3d(solid, color, ...) draws a solid in the scene that km_look_through3d started. The order
// does not matter: translucent solids are sorted, and copies of one mesh share a draw call.
#define km_draw3d(solid, ...) km_shape3d_draw(solid, KM_OPTIONS(KmMaterial, .color = __VA_ARGS__))
void km_shape3d_draw(KmShape3d solid, const KmMaterial *material);

typedef struct KmRayHit3d {
    bool hit;
    float distance; // infinite for a miss, so that the least is the nearest
    KmVec3 point;
    KmVec3 normal; // of length 1, facing the ray
    int face;      // of a model, for km_mesh_face
} KmRayHit3d;

// Finds where a ray first meets a solid, as for clicking on it. The current 3D transform applies. A
// billboard can be hit only within a scene, and lines and shards never.
KmRayHit3d km_ray_cast3d(KmShape3d solid, KmRay3d ray);

// Makes a new mesh from a box, plane, round solid or model, where it stands. A round one gets from
// 3 to 2048 `sides`.
KmMesh km_mesh_from(KmShape3d solid, int sides);

KM_END_C

#endif
