// Colours in the forms that records hold.
#ifndef KOMA_DRAW_COLOR_H
#define KOMA_DRAW_COLOR_H

#include "base/compiler.h"

#include <koma/color.h>
#include <koma/math.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

static inline KmColor premultiplied_color(KmColor color, float brightest) {
    float alpha = km_clamp(color.a, 0, 1);
    return km_rgba(km_clamp(color.r, 0, brightest) * alpha, km_clamp(color.g, 0, brightest) * alpha,
                   km_clamp(color.b, 0, brightest) * alpha, alpha);
}

// RGBA8 of `color` times `scale`, each channel kept within 0 to 255. NaN gives 0.
ALWAYS_INLINE uint32_t packed_color(const KmColor *color, const KmColor *scale) {
#ifdef __SSE2__
    __m128 scaled = _mm_mul_ps(_mm_loadu_ps(&color->r), _mm_loadu_ps(&scale->r));
    __m128i whole = _mm_cvtps_epi32(_mm_min_ps(_mm_set1_ps(255), scaled));
    whole = _mm_packs_epi32(whole, whole);
    return (uint32_t)_mm_cvtsi128_si32(_mm_packus_epi16(whole, whole));
#else
    KmColor scaled = km_tinted(*color, *scale);
    const float channels[] = {scaled.r, scaled.g, scaled.b, scaled.a};
    uint32_t bits = 0;
    for (int i = 0; i < 4; i++) bits |= (uint32_t)(km_clamp(channels[i], 0, 255) + 0.5f) << 8 * i;
    return bits;
#endif
}

#endif
