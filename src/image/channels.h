// A pixel as floats from 0 to 255. Pixels come and go as whole words, so that loops vectorise.
#ifndef KOMA_IMAGE_CHANNELS_H
#define KOMA_IMAGE_CHANNELS_H

#include "image/image.h"

#include <SDL3/SDL_endian.h>

#include <string.h>

typedef struct Channels {
    float r, g, b, a;
} Channels;

// Red is its lowest byte.
ALWAYS_INLINE uint32_t word_of(const KmPixel *pixel) {
    uint32_t word;
    memcpy(&word, pixel, sizeof word);
    return SDL_Swap32LE(word);
}

ALWAYS_INLINE void set_word(KmPixel *pixel, uint32_t word) {
    word = SDL_Swap32LE(word);
    memcpy(pixel, &word, sizeof word);
}

static inline bool all_opaque(const KmPixel *pixels, int count) {
    uint32_t common = UINT32_MAX;
    for (int i = 0; i < count; i++) common &= word_of(&pixels[i]);
    return common >> 24 == 0xFF;
}

ALWAYS_INLINE Channels channels_of(const KmPixel *pixel) {
    uint32_t word = word_of(pixel);
    return (Channels){(float)(int)(word & 0xFF), (float)(int)(word >> 8 & 0xFF),
                      (float)(int)(word >> 16 & 0xFF), (float)(int)(word >> 24)};
}

// NaN gives 0.
ALWAYS_INLINE uint32_t nearest_level(float level) {
    return (uint32_t)(int)min_float(max_float(level + 0.5f, 0), 255);
}

ALWAYS_INLINE void set_channels(KmPixel *pixel, Channels channels) {
    set_word(pixel, nearest_level(channels.r) | nearest_level(channels.g) << 8 |
                        nearest_level(channels.b) << 16 | nearest_level(channels.a) << 24);
}

#endif
