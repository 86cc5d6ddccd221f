// Meshes of triangles: make them, load them and break them apart. None of this needs a window.
#ifndef KM_MESH_H
#define KM_MESH_H

#include "color.h"
#include "math3d.h"
#include "random.h"

KM_BEGIN_C

// Triangles, which km_model places in a scene. One that is not ok draws as a magenta and black box.
typedef struct KmMesh {
    uint32_t id;
} KmMesh;

enum { KM_MAX_MESH_TRIANGLES = 1 << 24 };

// The arrays are copied. Those after `count` may be NULL.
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

// km_mesh(positions, count, ...) makes a mesh from your own vertices.
#define km_mesh(points, ...) \
    km_mesh_new(KM_OPTIONS(KmVertices, .positions = points, .count = __VA_ARGS__))
// km_mesh_update(mesh, positions, count, ...) replaces all of a mesh's vertices. What was drawn
// before keeps the old ones. On failure the mesh stays as it was.
#define km_mesh_update(mesh, points, ...) \
    km_mesh_replace(mesh, KM_OPTIONS(KmVertices, .positions = points, .count = __VA_ARGS__))
KmMesh km_mesh_new(const KmVertices *vertices);
bool km_mesh_replace(KmMesh mesh, const KmVertices *vertices);

// Loads a model from an OBJ, glTF 2.0 or GLB file. The content tells the format. A missing material
// or texture logs a message, and the mesh is ok without it.
KmMesh km_mesh_load(const char *path);

typedef struct KmBounds3d {
    KmVec3 center, size;
} KmBounds3d;

// One triangle of a mesh.
typedef struct KmFace {
    KmVec3 positions[3], normals[3];
    KmVec2 uvs[3];
    KmColor colors[3]; // times the material's
} KmFace;

// Gives the box around a mesh, along its own axes.
KmBounds3d km_mesh_bounds(KmMesh mesh);
// Gives the number of triangles.
int km_mesh_face_count(KmMesh mesh);
// Gives one triangle, counting from 0. An index with no triangle logs a message, and gives zeros.
KmFace km_mesh_face(KmMesh mesh, int index);

// How the pieces of a broken mesh fly.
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

enum { KM_MAX_SHATTER_TRIANGLES = 1 << 22 };

// Prepares a mesh to break into pieces, which km_shards draws. It keeps a copy of the mesh,
// materials included.
KmShatter km_shatter(KmMesh mesh, KmBlast blast);
// Gives the seconds until the last piece is gone.
float km_shatter_duration(KmShatter shatter);

KM_END_C

#endif
