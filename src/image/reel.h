// The frames of an animated picture, each one whole.
#ifndef KOMA_IMAGE_REEL_H
#define KOMA_IMAGE_REEL_H

#include "base/memory.h"
#include "image/image.h"

typedef struct ReelFrame {
    Bitmap bitmap;
    int milliseconds;
} ReelFrame;

typedef struct Reel {
    bool first_only; // a decoder may stop after one frame
    BUFFER(ReelFrame) frames;
} Reel;

// These give NULL, or the cause of failure in frame memory.

// A still picture is one frame. Free the reel after a failure too.
const char *km__reel_load(const char *path, Reel *out);
const char *km__reel_decode(const uint8_t *bytes, size_t size, Reel *out);
// Whether so many frames of this size are over the limits.
const char *km__reel_fault(int64_t count, int64_t w, int64_t h);
// Adds a copy of the bitmap, to be shown for as long as the file says.
const char *km__reel_add(Reel *reel, const Bitmap *bitmap, int milliseconds);
void km__reel_free(Reel *reel);

#endif
