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

static inline KmPixel *row_of(const Bitmap *bitmap, int y) {
    return bitmap->pixels + (ptrdiff_t)y * bitmap->w;
}
static inline PixelBox whole_of(const Bitmap *bitmap) {
    return (PixelBox){0, 0, bitmap->w, bitmap->h};
}
static inline size_t bytes_of(const Bitmap *bitmap) {
    return (size_t)bitmap->w * (size_t)bitmap->h * sizeof(KmPixel);
}

// How a picture is read to get a mirrored or turned one.
typedef struct Walk {
    bool from_right, from_bottom, transposed;
} Walk;

void km__bitmap_flip_x(Bitmap *bitmap);
// `out` may be `pixels`.
void km__premultiply(const KmPixel *pixels, int count, KmPixel *out);

// These give NULL, or the cause of failure in frame memory. After a failure `out` is all zeros.

const char *km__bitmap_size_fault(int64_t w, int64_t h);
// A transparent bitmap, if the size is within the limit and there is memory for it.
const char *km__bitmap_new(int64_t w, int64_t h, Bitmap *out);
const char *km__bitmap_decode(const uint8_t *bytes, size_t size, Bitmap *out);
const char *km__bitmap_load(const char *path, Bitmap *out);
const char *km__bitmap_copy(const Bitmap *bitmap, Bitmap *out);
const char *km__bitmap_walk(const Bitmap *bitmap, Walk walk, Bitmap *out);

// What a KmImage stands for.
typedef struct Image {
    Bitmap bitmap;
    // Around all that has changed since its reader last emptied this. Drawing adds to it.
    PixelBox changed;
    uint32_t reader; // the serial of the texture that last did so
    bool exposed;    // the program has the pixels' address, so any of them may have changed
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
// Also notes that all of it changes.
Bitmap *km__image_to_change(KmImage image);

// An image that owns the bitmap. Given a cause, it frees the bitmap instead, and fails with
// "cannot ACTION "PATH": CAUSE". The path may be NULL.
KmImage km__image_result(Bitmap bitmap, const char *cause, const char *action, const char *path);

#endif
