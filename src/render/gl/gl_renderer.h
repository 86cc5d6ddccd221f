// The renderer for OpenGL 3.3 core, OpenGL ES 3.0 and WebGL 2.
#ifndef KOMA_RENDER_GL_RENDERER_H
#define KOMA_RENDER_GL_RENDERER_H

#include "render/renderer.h"

typedef void (*GlFunction)(void);

// Starts on the current context, which needs no depth, stencil or alpha. Gives NULL and the cause
// if that context will not do.
const Renderer *km__gl_renderer(GlFunction (*find)(const char *name), bool es, const char **cause);
// Waits until all that was drawn is painted.
void km__gl_finish(void);

#endif
