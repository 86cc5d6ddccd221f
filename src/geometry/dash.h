// Cuts contours into dashes.
#ifndef KOMA_GEOMETRY_DASH_H
#define KOMA_GEOMETRY_DASH_H

#include "geometry/outline.h"

// False too, with a message, if there would be absurdly many dashes.
bool km__is_dashed(const Outline *line, const KmPaint *style);

// `heading` is the line's direction at the dash's end, for dashes that have no length.
typedef void DashVisitor(const KmVec2 *points, Contour dash, KmVec2 heading, void *context);
void km__visit_dashes(const Outline *line, Contour contour, const KmPaint *style,
                      DashVisitor *visit, void *context);

#endif
