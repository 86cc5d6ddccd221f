// Moving pictures between surfaces, apart from the program's state.
#ifndef KOMA_DRAW_PASS_H
#define KOMA_DRAW_PASS_H

#include "render/renderer.h"

// The top left `w` by `h` pixels of a surface.
typedef struct Sheet {
    Surface *surface;
    int w, h;
} Sheet;

// Release its surface when done.
Sheet km__scratch_sheet(int w, int h, const Surface *user);
// Opens a scope that draws to the sheet, in the default state.
KmScope km__begin_pass(Sheet target);
// Draws a sheet over `place`, in the target's pixels, under the rest of the current state. With a
// `sigma`, it is blurred along x, or if that is negative along y.
void km__draw_sheet(Sheet source, KmRect place, float sigma);
// Replaces `target` with `source` drawn over `place`.
void km__run_pass(Sheet target, Sheet source, KmRect place, float sigma);
// A copy to draw from while the surface itself is the target. Release it when done.
Surface *km__copy_of(Surface *surface);

#endif
