// Gaussian blur, whose cost stays level because a wide one runs on a smaller picture.
#ifndef KOMA_DRAW_BLUR_H
#define KOMA_DRAW_BLUR_H

#include <koma/shapes.h>

// Fills the shape, or with a `width` strokes it, blurred by `paint->blur`. It lies within `bounds`.
void km__draw_blurred(const KmShape *shape, float width, KmRect bounds, const KmPaint *paint);

#endif
