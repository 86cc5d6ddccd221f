// What the queue needs to know of users' shaders.
#ifndef KOMA_DRAW_SHADER_H
#define KOMA_DRAW_SHADER_H

#include "render/renderer.h"

// Whether the handle has a version that compiled.
bool km__shader_is_usable(uint32_t id);
// Puts the shader, and its uniforms as they are now, into a mode of the frame with this queue
// number.
void km__apply_shader(uint32_t id, uint32_t queue_number, Frame *frame, Mode *mode);

#endif
