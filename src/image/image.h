// Pixels in main memory, with or without a handle.
#ifndef KOMA_IMAGE_IMAGE_H
#define KOMA_IMAGE_IMAGE_H

#include "math/pixel_box.h"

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

// What a KmImage stands for.
typedef struct Image {
    Bitmap bitmap;
    // Around all that has changed since its reader last emptied this. Drawing adds to it.
    PixelBox changed;
    // The drawing layer sets these when the image first becomes a target.
    struct Surface *surface;
    void (*finish_drawing)(struct Surface *surface);
    void (*release_surface)(struct Surface *surface);
} Image;

// NULL, with no message, unless the handle is an image that is ok. Drawing may still be queued.
Image *km__image_peek(uint32_t id);
// These finish any drawing into the image first. They give NULL if it is not ok, and report a
// handle that is zero or stale.
Image *km__image(KmImage image);
Bitmap *km__image_bitmap(KmImage image);

#endif
