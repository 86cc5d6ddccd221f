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

// The most pixels in one image: 16384 by 16384, or any other shape of that area.
#define KM_MAX_IMAGE_PIXELS (1 << 28)

// A transparent image.
KmImage km_image(int w, int h);
// PNG or JPEG, told from the content. Photos come upright; colour profiles are not applied.
KmImage km_image_load(const char *path);
// The format follows the extension: .png, or .jpg or .jpeg, which shows white through transparency.
// On failure it logs why, and an older file stays whole.
bool km_image_save(KmImage image, const char *path);

// 0 by 0 if the image is not ok.
KmSize km_image_size(KmImage image);
// Rows from the top, with no padding, valid until the image is freed. NULL if it is not ok.
KmPixel *km_image_pixels(KmImage image);

KM_END_C

#endif
