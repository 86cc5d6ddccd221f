// What the frame loop asks of the drawing layer.
#ifndef KOMA_DRAW_SCREEN_H
#define KOMA_DRAW_SCREEN_H

#include "render/renderer.h"

#include <koma/image.h>

typedef struct ScreenLayout {
    KmSize pixels;     // of the whole window
    PixelBox viewport; // where the logical area lies in it; around that are black bars
    KmSize logical;
    bool pixel_art;
    // Pixels to a logical one, from the viewport's top left, where the area was made to cover the
    // viewport at a given scale. 0 where it is scaled to fit.
    float exact_scale;
} ScreenLayout;

// NULL takes the renderer away, after releasing it.
void km__use_renderer(const Renderer *renderer);
// Starts from the default state, on a screen cleared to `background`. Also call it once as the
// window opens, so that km_center and canvases work before the first km_frame.
void km__begin_frame(const ScreenLayout *layout, KmColor background);
// Ends scopes that were left open, reporting each, and returns to the default state.
void km__reset_state(void);
// Hands everything that is queued to the renderer.
void km__end_frame(void);
// The same for a frame that nobody will see: only canvases are drawn, and those as late as can be.
void km__end_unseen_frame(void);
// A new opaque image of the viewport, with all that was drawn so far. Call it before the swap.
KmImage km__read_screen(void);
// The same, without what is still queued. Only an offscreen window keeps its pixels through a swap.
KmImage km__read_last_flush(void);
Surface *km__screen_surface(void);

#endif
