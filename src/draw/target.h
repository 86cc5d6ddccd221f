// Canvases and images as targets.
#ifndef KOMA_DRAW_TARGET_H
#define KOMA_DRAW_TARGET_H

#include "render/renderer.h"

// NULL, with no message, unless the handle is a canvas, or an image that has been a target.
Surface *km__target_surface(uint32_t id);

#endif
