// What a KmShatter stands for. Its motion is in render/gl/mesh_vertex.glsl.
#ifndef KOMA_MESH_SHATTER_H
#define KOMA_MESH_SHATTER_H

#include "mesh/mesh.h"

typedef struct Shatter {
    Mesh mesh; // with no indices
    Blast blast;
    float longest_edge;
} Shatter;

extern const KmHandleType km__shatter_type;

static inline float duration_of(const Blast *blast) {
    return blast->faces.life.high + blast->edges.life.high;
}

// No shard is further than this from where it started.
float km__shatter_reach(const Shatter *shatter, float time);

#endif
