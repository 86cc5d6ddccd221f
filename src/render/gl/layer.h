// The offscreen buffers that scenes are drawn in: colour and depth, with several samples a pixel.
#ifndef KOMA_RENDER_GL_LAYER_H
#define KOMA_RENDER_GL_LAYER_H

#include "render/gl/api.h"
#include "render/scene.h"

// Binds the scene's layer for drawing, and clears it. False, with a message, if there can be none.
bool km__gl_begin_layer(const Scene *scene, const Surface *target);
// Binds what was drawn as the texture of UNIT_SOURCE. Its pixels match the target's one to one.
void km__gl_end_layer(const Scene *scene, const Surface *target);
void km__gl_forget_layers(void);

#endif
