// Fills an outline by the non-zero rule. Each pixel sums the exact areas that the edges cut from
// it, so there are no triangles and no seams. A large outline is split into cells with few edges
// each.
#ifndef KOMA_DRAW_CELLS_H
#define KOMA_DRAW_CELLS_H

#include "draw/paint.h"
#include "geometry/outline.h"

// The outline is in the current coordinates. Call km__ready first.
void km__fill_cells(const Outline *outline, const KmPaint *paint, const PaintFrame *frame);

#endif
