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

// Any picture that km_image_load takes; a still one is one frame. There can be 10,000 frames, with
// KM_MAX_IMAGE_PIXELS among them.
KmFlipbook km_flipbook_load(const char *path);
// The same, from a file's bytes.
KmFlipbook km_flipbook_decode(const void *bytes, size_t size);

// The frame that shows so long after the start. It loops for ever, in both directions.
KmTexture km_flipbook_at(KmFlipbook flipbook, double seconds);
// The seconds that one loop takes.
float km_flipbook_duration(KmFlipbook flipbook);

int km_flipbook_count(KmFlipbook flipbook);
// An index out of range goes round.
KmTexture km_flipbook_frame(KmFlipbook flipbook, int index);
// The seconds that this frame shows for.
float km_flipbook_delay(KmFlipbook flipbook, int index);

KM_END_C

#endif
