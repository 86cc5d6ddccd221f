// Triangle meshes: your own, those of model files, and their shattering. None of this needs a
// window.
#ifndef KM_MESH_H
#define KM_MESH_H

#include "color.h"
#include "math3d.h"
#include "random.h"

KM_BEGIN_C

// One that is not ok draws as a magenta and black box.
typedef struct KmMesh {
    uint32_t id;
} KmMesh;

#define KM_MAX_MESH_TRIANGLES (1 << 24)

// The arrays are copied. Those after `count` may be NULL. C++ wants them in this order.
typedef struct KmVertices {
    const KmVec3 *positions;
    int count;
    // Without normals, light is smooth across triangles that share a vertex, and otherwise flat.
    const KmVec3 *normals;
    const KmVec2 *uvs; // (0, 0) is a texture's top left
    const KmColor *colors;
    // Three for each triangle. Without them, each three vertices are one.
    const uint32_t *indices;
    int index_count;
} KmVertices;

// km_mesh(positions, count, ...)
#define km_mesh(points, ...) \
    km_mesh_new(KM_OPTIONS(KmVertices, .positions = points, .count = __VA_ARGS__))
// km_mesh_update(mesh, positions, count, ...) replaces all of a mesh, for the drawing that follows.
// On failure it logs why, and the mesh stays as it was.
#define km_mesh_update(mesh, points, ...) \
    km_mesh_replace(mesh, KM_OPTIONS(KmVertices, .positions = points, .count = __VA_ARGS__))
KmMesh km_mesh_new(const KmVertices *vertices);
bool km_mesh_replace(KmMesh mesh, const KmVertices *vertices);

// Wavefront OBJ, glTF 2.0 or GLB, told from the content. A missing material or texture is logged,
// and the mesh is ok without it.
KmMesh km_mesh_load(const char *path);

// The box around a mesh, along its own axes.
typedef struct KmBounds3d {
    KmVec3 center, size;
} KmBounds3d;

typedef struct KmFace {
    KmVec3 positions[3], normals[3];
    KmVec2 uvs[3];
    KmColor colors[3]; // times the material's
} KmFace;

KmBounds3d km_mesh_bounds(KmMesh mesh);
int km_mesh_face_count(KmMesh mesh);
// One triangle. An index that has none is reported, and gives zeros.
KmFace km_mesh_face(KmMesh mesh, int index);

typedef struct KmFlight {
    KmRange speed; // outwards
    float scatter; // how far it strays from outwards: 0 not at all, 1 by about 45 degrees
    float spin;    // the most radians a second about each axis
    KmRange life;  // seconds
} KmFlight;

// How a mesh breaks. Its unit of length is half of the mesh's longest side. Copy KM_BLAST, and
// change what you like.
typedef struct KmBlast {
    KmFlight faces;   // away from the mesh's centre
    KmFlight edges;   // then away from their face's, on top of its motion
    float edge_width; // in logical pixels
    KmVec3 gravity;
} KmBlast;

#define KM_BLAST                                                  \
    KM_VALUE(KmBlast, {{0.25f, 0.7f}, 0.35f, 1.8f, {1.7f, 2.5f}}, \
             {{0.08f, 0.25f}, 0.35f, 3, {0.8f, 1.7f}}, 1, {0, 0, 0})

// A mesh that is ready to break; km_shards draws it. One that is not ok draws as such a mesh does.
typedef struct KmShatter {
    uint32_t id;
} KmShatter;

#define KM_MAX_SHATTER_TRIANGLES (1 << 22)

// It keeps a copy of the mesh, materials included.
KmShatter km_shatter(KmMesh mesh, KmBlast blast);
// The time from which nothing is left.
float km_shatter_duration(KmShatter shatter);

KM_END_C

#endif
