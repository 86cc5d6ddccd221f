// The 3D part of the state that km_with saves and restores.
#ifndef KOMA_MESH_SPACE_H
#define KOMA_MESH_SPACE_H

#include "draw/state.h"
#include "mesh/camera.h"
#include "render/scene.h"

// What a call of km_look_through3d set up.
typedef struct Stage {
    View view;
    KmTransform to_pixels; // from the coordinates of the view's area
    float pixel_scale;
    uint32_t serial;
    int depth_buffer;
    bool sees, antialiased;
    bool begun; // something has been drawn in it
} Stage;

typedef struct Lights {
    Lighting lighting;
    // Where the pass with this serial has its copy.
    uint32_t pass;
    int index;
} Lights;

// There is one for each depth of scope, after the default. A scope fills its own only when a setter
// runs, and borrows the larger parts from an enclosing one until it changes those too.
typedef struct Space {
    KmTransform3d transform;
    int stage_from, lights_from;
    Stage stage;
    Lights lights;
} Space;

extern Space *km__spaces;

// These last until the next setter.
static inline const KmTransform3d *km__transform_3d(void) {
    return &km__spaces[km__look.space].transform;
}
static inline Lights *km__lights(void) {
    return &km__spaces[km__spaces[km__look.space].lights_from].lights;
}
// NULL outside a scene.
static inline Stage *km__stage(void) {
    int from = km__spaces[km__look.space].stage_from;
    return from && km__setting.target.has_scene ? &km__spaces[from].stage : nullptr;
}

#endif
