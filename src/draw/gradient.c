#include "draw/gradient.h"

KmGradient km_linear_stops(const KmColor *colors, int count, float angle) {
    if (!colors || count < 1) return (KmGradient){};
    if (count > UINT16_MAX)
        km_log("a gradient has %d colours; those past %d are left out", count, UINT16_MAX);
    return (KmGradient){.colors = colors,
                        .angle = angle,
                        .count = (uint16_t)min_int(count, UINT16_MAX),
                        .kind = KM_GRADIENT_LINEAR};
}

KmGradient km_radial_stops(const KmColor *colors, int count) {
    KmGradient gradient = km_linear_stops(colors, count, 0);
    if (gradient.kind) gradient.kind = KM_GRADIENT_RADIAL;
    return gradient;
}

KmGradient km_corners(const KmColor *colors) {
    return (KmGradient){.colors = colors, .kind = colors ? KM_GRADIENT_CORNERS : KM_GRADIENT_NONE};
}

KmColor km__stop(const KmGradient *gradient, int index) {
    int count = km__stop_count(gradient);
    if (count == gradient->count) return gradient->colors[index];
    return km_ramp(gradient->colors, gradient->count, (float)index / (float)(count - 1));
}

KmPaint km__whitened(const KmPaint *paint, KmColor colors[KM_MAX_STOPS]) {
    const KmGradient *gradient = &paint->gradient;
    KmPaint white = *paint;
    white.color = km_faded(KM_WHITE, paint->color.a);
    white.gradient.to = km_faded(KM_WHITE, gradient->to.a);
    if (!gradient->colors) return white;
    bool corners = gradient->kind == KM_GRADIENT_CORNERS;
    white.gradient.colors = colors;
    white.gradient.count = (uint16_t)(corners ? 4 : km__stop_count(gradient));
    for (int i = 0; i < white.gradient.count; i++)
        colors[i] = km_faded(KM_WHITE, (corners ? gradient->colors[i] : km__stop(gradient, i)).a);
    return white;
}
