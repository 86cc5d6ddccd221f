// Bézier curves by arc length.
#ifndef KOMA_GEOMETRY_BEZIER_H
#define KOMA_GEOMETRY_BEZIER_H

#include <koma/geometry.h>

// Not finite if the curve is not.
double km__bezier_length(KmBezier curve);
// For a finite curve. It goes straight on past either end.
KmPlace km__along_bezier(KmBezier curve, double distance);

#endif
