// Chooses the variant of the shader that draws a batch. One with only the batch's features is the
// quickest to run, but each new one stalls a frame while it compiles.
#ifndef KOMA_RENDER_GL_VARIANT_H
#define KOMA_RENDER_GL_VARIANT_H

#include "render/gl/program.h"

Variant km__gl_variant(const Batch *batch);

#endif
