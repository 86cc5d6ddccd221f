// What a KmMesh stands for.
#ifndef KOMA_MESH_MESH_H
#define KOMA_MESH_MESH_H

#include "base/handle.h"
#include "draw/color.h"
#include "mesh/affine.h"
#include "render/scene.h"

#include <string.h>

constexpr int MOST_CORNERS = 3 * KM_MAX_MESH_TRIANGLES;

typedef struct Material {
    KmColor color;
    Surface *texture; // a reference
    KmWrap wrap_u, wrap_v;
    float gloss, glow;
    bool nearest, one_sided;
} Material;

#define PLAIN_MATERIAL ((Material){.color = {1, 1, 1, 1}, .wrap_u = KM_REPEAT, .wrap_v = KM_REPEAT})
#define WHITE_PIXEL ((KmPixel){255, 255, 255, 255})

// A run of triangles with one material.
typedef struct Part {
    int first, count; // corners, three for each triangle
    int material;
    Box bounds;
} Part;

typedef struct Mesh {
    Geometry geometry;
    BUFFER(Material) materials;
    BUFFER(Part) parts;
    Box bounds;
    bool closed;         // from outside, none of its back faces shows
    bool clear_vertices; // the colour of some is not opaque
    BUFFER(Box) chunks;  // for picking, which fills it
} Mesh;

extern const KmHandleType km__mesh_type;

static inline int corner_count(const Mesh *mesh) {
    const Geometry *geometry = &mesh->geometry;
    return geometry->indices.count ? geometry->indices.count : geometry->vertices.count;
}

static inline const Vertex *corner_of(const Mesh *mesh, int corner) {
    const Geometry *geometry = &mesh->geometry;
    return &geometry->vertices
                .items[geometry->indices.count ? (int)geometry->indices.items[corner] : corner];
}

// It may have any length. One that is zero or not finite leaves the vertex's triangles flat.
static inline void set_normal(Vertex *vertex, KmVec3 normal) {
    normal = is_finite(normal) ? km_vec3_mul(km_vec3_normalize(normal), NORMAL_UNIT) : KM_ORIGIN;
    vertex->normal[0] = (int16_t)(normal.x + copysignf(0.5f, normal.x));
    vertex->normal[1] = (int16_t)(normal.y + copysignf(0.5f, normal.y));
    vertex->normal[2] = (int16_t)(normal.z + copysignf(0.5f, normal.z));
}

static inline KmVec3 normal_of(const Vertex *vertex) {
    return km_vec3_mul(km_vec3(vertex->normal[0], vertex->normal[1], vertex->normal[2]),
                       1.0f / NORMAL_UNIT);
}

static inline KmPixel pixel_of(KmColor color) {
    uint32_t bits = packed_color(&color, &(KmColor){255, 255, 255, 255});
    return (KmPixel){(uint8_t)bits, (uint8_t)(bits >> 8), (uint8_t)(bits >> 16),
                     (uint8_t)(bits >> 24)};
}

// Gives the corners since the last part this material.
void km__end_part(Mesh *mesh, int material);
// Ends building: joins the parts that share a material, and measures them. A mesh with no parts
// gets a plain one.
void km__finish_mesh(Mesh *mesh);
// A copy that shares only the textures. With `unindexed`, each triangle has its own vertices.
// Gives NULL or the cause.
const char *km__copy_mesh(const Mesh *mesh, bool unindexed, Mesh *out);
// Frees what it holds, once that is no longer queued, and leaves it empty.
void km__release_mesh(Mesh *mesh);
// Moves it into a new handle.
KmMesh km__mesh_handle(Mesh mesh);

#endif
