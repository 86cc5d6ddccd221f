// Hands the values of a user's shader to its program.
#ifndef KOMA_RENDER_GL_UNIFORMS_H
#define KOMA_RENDER_GL_UNIFORMS_H

#include "render/gl/program.h"

// The program must be in use. Gives how many texture units it took, from UNIT_FIRST_OF_USER.
int km__gl_set_uniforms(const Program *program, const Frame *frame, const Mode *mode);

#endif
