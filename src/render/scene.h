// Scenes: all that a renderer learns of 3D drawing. mesh_vertex.glsl reads these layouts.
#ifndef KOMA_RENDER_SCENE_H
#define KOMA_RENDER_SCENE_H

#include "render/renderer.h"

#include <koma/shapes3d.h>

constexpr int NORMAL_UNIT = 32767;

typedef struct Vertex {
    KmVec3 position;
    KmPixel color;
    KmVec2 uv;
    int16_t normal[4]; // in NORMAL_UNITs; all zeros for the flat normal of its triangle
} Vertex;

// Triangles. A renderer makes its own copy at the first use.
typedef struct Geometry {
    BUFFER(Vertex) vertices;
    BUFFER(uint32_t) indices; // none if each three vertices are a triangle
    bool changed;             // since the renderer last saw it
    void *backend;
    uint32_t queued_in; // for the drawing layer
} Geometry;

typedef struct Instance {
    KmTransform3d place; // of a line, `x` and `y` are its ends
    KmColor color;       // sRGB, with straight alpha
    KmRect source;       // in uv
    float gloss, glow;
    float amount; // how far a solid swells along its normals, a line's pixels, or shards' time
    float seed;   // a whole number
} Instance;

// A KmBlast in the mesh's own units.
typedef struct Blast {
    KmVec3 center;
    float edge_width; // in logical pixels
    KmVec3 gravity;
    float unused;
    KmFlight faces, edges;
} Blast;

typedef struct Light {
    KmVec3 position;     // or for a directional light, the unit vector towards it
    float inverse_range; // 0 for a directional light
    KmColor color;       // linear
} Light;

typedef struct Lighting {
    KmColor ambient; // linear
    KmColor haze;    // sRGB
    float haze_start, haze_end, count, unused;
    Light lights[KM_MAX_LIGHTS];
} Lighting;

typedef enum Form {
    FORM_SOLID,
    FORM_LINE,  // of a square in x and z that reaches 0.5
    FORM_FACES, // of shards, whose geometry has no indices
    FORM_EDGES
} Form;

// Which pixels of a solid are drawn. Those of the first two write depth.
typedef enum Coat {
    COAT_OPAQUE,
    COAT_CORE,   // those that turn out opaque
    COAT_FRINGE, // the others
    COAT_TRANSLUCENT
} Coat;

typedef enum Sides { SIDES_BOTH, SIDES_FRONT, SIDES_BACK_THEN_FRONT } Sides;

// All that the instances of one draw call share. It has no padding, so memcmp compares it.
typedef struct MeshMode {
    Geometry *geometry;
    Surface *texture;
    const Blast *blast;
    Shader *shader;
    int first_uniform, uniform_count;
    int first_corner, corner_count;
    int lighting;
    float brighten[3];
    uint8_t form, coat, sides, mirrored, additive;
    uint8_t filter, wrap_u, wrap_v;
} MeshMode;

typedef struct MeshDraw {
    MeshMode mode;
    int first, count; // its instances
} MeshDraw;

typedef struct Lens {
    // By columns. It leads to the whole of the target, whose top row is at y = -1.
    float to_clip[4][4];
    KmVec3 eye;
    float pixel_scale; // the target's pixels to one logical pixel
    KmVec3 backward;
    float perspective; // 1 or 0
} Lens;

// How many scenes can be open at once, one inside another.
constexpr int MOST_DEPTH_BUFFERS = 4;

// Solids to draw in order into a transparent layer, which then goes onto the batch's target as the
// batch's mode says.
typedef struct Scene {
    Lens lens;
    PixelBox box; // nothing lies outside it
    bool antialiased;
    int depth_buffer;
    PixelBox fresh; // where that is cleared first; empty if an earlier batch began this scene
    BUFFER(MeshDraw) draws;
    BUFFER(Instance) instances;
    BUFFER(Lighting) lightings;
} Scene;

#endif
