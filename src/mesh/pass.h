// Collects the solids that follow one another in a scene into one batch, grouped and sorted.
#ifndef KOMA_MESH_PASS_H
#define KOMA_MESH_PASS_H

#include "mesh/mesh.h"
#include "mesh/space.h"

static inline bool km__is_adding(void) {
    return memcmp(&km__setting.blending, &km__adding_blending, sizeof(Blending)) == 0;
}

// Starts every 3D drawing call. NULL, with a message where one is due, if nothing could be seen.
// It may flush.
Stage *km__ready_stage(void);
// Starts or goes on with a pass, which is to cover a box of the scene and so many pixels around.
void km__cover(Stage *stage, Box box, float margin);
// Adds to that pass. `depth` orders the coats that blend. This fills the mode's lighting.
void km__add_instance(MeshMode *mode, const Instance *instance, float depth);

#endif
