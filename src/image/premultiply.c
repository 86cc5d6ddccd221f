#include "image/channels.h"

// Each of the two bytes at 0x00FF00FF times alpha, over 255, to the nearest.
ALWAYS_INLINE uint32_t scaled_pair(uint32_t pair, uint32_t alpha) {
    uint32_t products = (pair & 0x00FF00FF) * alpha + 0x00800080;
    return (products + (products >> 8 & 0x00FF00FF)) >> 8 & 0x00FF00FF;
}

static void premultiply_in_place(KmPixel *pixels, int count) {
    for (int i = 0; i < count; i++) {
        uint32_t word = word_of(&pixels[i]), alpha = word >> 24;
        set_word(&pixels[i], scaled_pair(word, alpha) | scaled_pair(word >> 8 | 0xFF0000, alpha)
                                                            << 8);
    }
}

void km__premultiply(const KmPixel *pixels, int count, KmPixel *out) {
    constexpr int RUN = 256;
    if (out != pixels) memcpy(out, pixels, (size_t)count * sizeof *out);
    // Most of most pictures is opaque, and stays as it is.
    for (int start = 0; start < count; start += RUN) {
        int length = min_int(RUN, count - start);
        if (!all_opaque(out + start, length)) premultiply_in_place(out + start, length);
    }
}
