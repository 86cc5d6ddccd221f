// Surfaces in main memory, and their mipmaps.
#ifndef KOMA_RENDER_CPU_STORAGE_H
#define KOMA_RENDER_CPU_STORAGE_H

#include "render/renderer.h"

constexpr int MOST_LEVELS = 16;

typedef struct Mipmaps {
    Texels levels[MOST_LEVELS]; // the surface itself, and then halves of it
    int count;
} Mipmaps;

// What rounding left of an image's pixels, so that faint coats add up from one pass to the next.
typedef struct Remainders {
    KmPixel *pixels;
    bool *in_tile; // whether that tile's are valid
} Remainders;

// They are made if `tiles` is above 0. Only the pages that are then written take memory.
Remainders km__cpu_remainders(Surface *surface, int tiles);
// Valid until the surface is released. Only the first level is usable unless `shrunk` is set.
const Mipmaps *km__cpu_source(Surface *surface, bool shrunk);
// Its pixels, which the caller may change.
Texels km__cpu_target(Surface *surface);
const char *km__cpu_reserve(Surface *surface);
void km__cpu_read(Surface *surface, PixelBox box, KmPixel *pixels);
void km__cpu_release_surface(Surface *surface);

#endif
