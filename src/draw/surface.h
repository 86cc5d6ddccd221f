// Shared, counted surfaces, and scratch ones for passes.
#ifndef KOMA_DRAW_SURFACE_H
#define KOMA_DRAW_SURFACE_H

#include "render/renderer.h"

// With one reference. It takes over `pixels`, which may be NULL.
Surface *km__surface_new(int w, int h, SurfaceFormat format, KmPixel *pixels);
// Both take NULL. The last release waits for what is queued with the surface.
Surface *km__surface_retain(Surface *surface);
void km__surface_release(Surface *surface);
// Notes that these of its pixels have changed.
void km__surface_touch(Surface *surface, PixelBox box);

// A surface of at least this size, with any content, and with the precision and the renderer of
// `user`. Release it as soon as its last use is queued.
Surface *km__scratch_surface(int w, int h, const Surface *user);
// Once a frame: frees scratch surfaces that have lain idle.
void km__trim_scratch_surfaces(void);

#endif
