// Turns the centre line of a stroke into the area that it covers.
#ifndef KOMA_GEOMETRY_STROKE_H
#define KOMA_GEOMETRY_STROKE_H

#include "geometry/outline.h"

// Replaces `area` with closed contours whose non-zero fill is the stroke, centred on `line`, with
// the caps, joins and dashes of `style`.
void km__stroke_outline(const Outline *line, float width, const KmPaint *style, float tolerance,
                        Outline *area);

#endif
