// The renderer that paints in main memory. It needs no setting up.
#ifndef KOMA_RENDER_CPU_RENDERER_H
#define KOMA_RENDER_CPU_RENDERER_H

#include "render/cpu/storage.h"

extern const Renderer km__cpu_renderer;

#endif
