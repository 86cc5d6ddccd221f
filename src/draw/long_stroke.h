// Strokes of thousands of points, or tangled ones: one record a step, whose union a mask gathers.
#ifndef KOMA_DRAW_LONG_STROKE_H
#define KOMA_DRAW_LONG_STROKE_H

#include "geometry/outline.h"

// Whether that is quicker than filling the stroke's outline, and can draw this style.
bool km__is_long_stroke(const Outline *line, const KmPaint *style);
// Call it while drawing a mask.
void km__draw_long_stroke(const Outline *line, float width, const KmPaint *style);

#endif
