// Chooses the renderer for each batch, and carries canvases between the two.
#ifndef KOMA_DRAW_DISPATCH_H
#define KOMA_DRAW_DISPATCH_H

#include "render/renderer.h"

// The window's. NULL until there is one.
extern const Renderer *km__renderer;

// The CPU renderer paints images, what is made for them, and everything while there is no window.
const Renderer *km__renderer_for(const Surface *target);
// Runs the batches in order, and gives the number of draw calls.
int km__dispatch(const Frame *frame);
// From whichever renderer has the surface's latest pixels.
void km__read_surface(Surface *surface, PixelBox box, KmPixel *pixels);
// Frees both renderers' copies.
void km__release_copies(Surface *surface);

#endif
