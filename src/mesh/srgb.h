// Between sRGB values and amounts of light.
#ifndef KOMA_MESH_SRGB_H
#define KOMA_MESH_SRGB_H

#include <koma/color.h>

#include <math.h>

static inline float linear_level(float srgb) {
    return srgb > 0.04045f ? powf((srgb + 0.055f) / 1.055f, 2.4f) : srgb > 0 ? srgb / 12.92f : 0;
}

static inline float srgb_level(float light) {
    return light > 0.0031308f ? 1.055f * (powf(light, 1 / 2.4f) - 1) + 1 : light * 12.92f;
}

static inline KmColor srgb_color(const float linear[4]) {
    return km_rgba(srgb_level(linear[0]), srgb_level(linear[1]), srgb_level(linear[2]), linear[3]);
}

#endif
