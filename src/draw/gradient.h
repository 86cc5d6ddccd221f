// The stops of a gradient, as they are drawn.
#ifndef KOMA_DRAW_GRADIENT_H
#define KOMA_DRAW_GRADIENT_H

#include "base/compiler.h"

#include <koma/paint.h>

// 0, or from 2 to KM_MAX_STOPS.
static inline int km__stop_count(const KmGradient *gradient) {
    bool runs = gradient->kind == KM_GRADIENT_LINEAR || gradient->kind == KM_GRADIENT_RADIAL;
    if (!runs || !gradient->colors || !gradient->count) return 0;
    return min_int(max_int(gradient->count, 2), KM_MAX_STOPS);
}

KmColor km__stop(const KmGradient *gradient, int index);
// The paint with white for each colour, and the same alphas. It may point into `colors`.
KmPaint km__whitened(const KmPaint *paint, KmColor colors[KM_MAX_STOPS]);

#endif
