#include "base/compiler.h"

#include <koma/motion.h>

// Which two of `count` colours `t` lies between, and how far it is from the first.
static float locate(int count, float t, int *first) {
    float at = km_clamp(t, 0, 1) * (float)(count - 1);
    *first = (int)fmin((double)at, count - 2);
    return at - (float)*first;
}

KmColor km_ramp(const KmColor *colors, int count, float t) {
    if (!colors || count < 2) return colors && count == 1 ? colors[0] : KM_TRANSPARENT;
    int first = 0;
    float share = locate(count, t, &first);
    return km_lerp(colors[first], colors[first + 1], share);
}

static KmColor hex_ramp(const uint32_t *colors, int count, float t) {
    int first = 0;
    float share = locate(count, t, &first);
    return km_lerp(km_hex(colors[first]), km_hex(colors[first + 1]), share);
}

// Even samples of the maps by Stéfan van der Walt and Nathaniel Smith, and by Anton Mikhailov
// (turbo).

KmColor km_viridis(float t) {
    static const uint32_t colors[] = {0x440154, 0x482878, 0x3e4989, 0x31688e, 0x26828e,
                                      0x1f9e89, 0x35b779, 0x6ece58, 0xb5de2b, 0xfde725};
    return hex_ramp(colors, km_count(colors), t);
}

KmColor km_magma(float t) {
    static const uint32_t colors[] = {0x000004, 0x180f3d, 0x440f76, 0x721f81, 0x9e2f7f,
                                      0xcd4071, 0xf1605d, 0xfd9668, 0xfeca8d, 0xfcfdbf};
    return hex_ramp(colors, km_count(colors), t);
}

KmColor km_turbo(float t) {
    static const uint32_t colors[] = {0x30123b, 0x4145ab, 0x4675ed, 0x39a2fc, 0x1bcfd4,
                                      0x24eca6, 0x61fc6c, 0xa4fc3b, 0xd1e834, 0xf3c63a,
                                      0xfe9b2d, 0xf36315, 0xd93806, 0xb11901, 0x7a0402};
    return hex_ramp(colors, km_count(colors), t);
}
