// Colours.
#ifndef KM_COLOR_H
#define KM_COLOR_H

#include "base.h"

KM_BEGIN_C

// sRGB with straight alpha, from 0 to 1. Only a half-float canvas keeps values above 1.
typedef struct KmColor {
    float r, g, b, a;
} KmColor;

KM_INLINE KmColor km_rgba(float r, float g, float b, float a) {
    return KM_VALUE(KmColor, r, g, b, a);
}
KM_INLINE KmColor km_rgb(float r, float g, float b) { return km_rgba(r, g, b, 1); }
// `color` with its alpha multiplied by `opacity`.
KM_INLINE KmColor km_fade(KmColor color, float opacity) {
    return km_rgba(color.r, color.g, color.b, color.a * opacity);
}

#define KM_TRANSPARENT KM_VALUE(KmColor, 0, 0, 0, 0)
#define KM_BLACK KM_VALUE(KmColor, 0, 0, 0, 1)
#define KM_WHITE KM_VALUE(KmColor, 1, 1, 1, 1)

KM_END_C

#endif
