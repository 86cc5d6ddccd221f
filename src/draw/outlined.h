// Drawing any shape from its outline, for those that no single record describes.
#ifndef KOMA_DRAW_OUTLINED_H
#define KOMA_DRAW_OUTLINED_H

#include <koma/shapes.h>

// While this is set, a gradient spans it in place of the shape's box: for glyphs drawn as paths.
extern const KmRect *km__gradient_box;

void km__fill_outlined(const KmShape *shape, const KmPaint *paint);
void km__stroke_outlined(const KmShape *shape, float width, const KmPaint *paint);

#endif
