// Pictures in main memory.
#ifndef KM_IMAGE_H
#define KM_IMAGE_H

#include "color.h"
#include "math.h"

KM_BEGIN_C

// Straight-alpha RGBA8.
typedef struct KmImage {
    uint32_t id;
} KmImage;

typedef struct KmPixel {
    uint8_t r, g, b, a;
} KmPixel;

// A transparent image.
KmImage km_image(int w, int h);
// The format is told from the content.
KmImage km_image_load(const char *path);
// The format follows the extension. On failure it logs why, and an older file stays whole.
bool km_image_save(KmImage image, const char *path);

// 0 by 0 if the image is not ok.
KmSize km_image_size(KmImage image);
// Rows from the top, with no padding, valid until the image is freed. NULL if it is not ok.
KmPixel *km_image_pixels(KmImage image);

KM_END_C

#endif
