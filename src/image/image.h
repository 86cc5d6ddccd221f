// Pixels in main memory, with or without a handle.
#ifndef KOMA_IMAGE_IMAGE_H
#define KOMA_IMAGE_IMAGE_H

#include <koma/image.h>

// Straight alpha, in rows from the top. Release `pixels` with free.
typedef struct Bitmap {
    int w, h;
    KmPixel *pixels;
} Bitmap;

// These give NULL, or the cause of failure in frame memory. After a failure `out` is all zeros.

// A transparent bitmap, if the size is within the limit and there is memory for it.
const char *km__bitmap_new(int64_t w, int64_t h, Bitmap *out);
const char *km__bitmap_decode(const uint8_t *bytes, size_t size, Bitmap *out);
const char *km__bitmap_load(const char *path, Bitmap *out);
const char *km__bitmap_save(const Bitmap *bitmap, const char *path);

// NULL if the image is not ok. A handle that is zero or stale is reported.
Bitmap *km__image_bitmap(KmImage image);

#endif
