// Draws the scene of a batch.
#ifndef KOMA_RENDER_GL_SCENE_H
#define KOMA_RENDER_GL_SCENE_H

#include "render/gl/api.h"
#include "render/scene.h"

// The bits of Variant.mesh. The lowest three hold a Form plus 1, or one of the first two here.
enum {
    MESH_THIN_EDGES = 5,
    MESH_LAYER = 6,
    MESH_TEXTURED = 8,
    MESH_DISCARDS = 16,
    MESH_DEFORMS = 32
};

// Draws the solids into a layer, and gives the number of draw calls. It changes the framebuffer,
// the program, the scissor, the blending and the textures.
int km__gl_draw_scene(const Frame *frame, const Batch *batch);
// Lays that layer onto the target, once the batch's mode is set.
void km__gl_place_scene(const Batch *batch);
void km__gl_release_scenes(void);

#endif
