// Animated GIF and WebP files, as textures:
//     km_fill(km_sprite(km_flipbook_at(cat, km_time()), km_center(), 1), KM_WHITE);
#ifndef KM_FLIPBOOK_H
#define KM_FLIPBOOK_H

#include "texture.h"

KM_BEGIN_C

// It owns its frames' textures, which are freed with it. One that is not ok has no frames, and
// gives textures that draw as the placeholder.
typedef struct KmFlipbook {
    uint32_t id;
} KmFlipbook;

// Loads an animated GIF or WebP file. Any other picture gives one frame. There can be 10,000
// frames, with KM_MAX_IMAGE_PIXELS in all.
KmFlipbook km_flipbook_load(const char *path);
// Loads a flipbook from a file's bytes in memory.
KmFlipbook km_flipbook_decode(const void *bytes, size_t size);

// Gives the frame to show `seconds` after the start. It loops for ever, in both directions.
KmTexture km_flipbook_at(KmFlipbook flipbook, double seconds);
// Gives the seconds that one loop takes.
float km_flipbook_duration(KmFlipbook flipbook);

// Gives the number of frames.
int km_flipbook_count(KmFlipbook flipbook);
// Gives one frame, counting from 0. An index out of range wraps around, so -1 is the last.
KmTexture km_flipbook_frame(KmFlipbook flipbook, int index);
// Gives the seconds for which one frame shows.
float km_flipbook_delay(KmFlipbook flipbook, int index);

KM_END_C

#endif
