#include "image/reel.h"

constexpr int MOST_FRAMES = 10000;

const char *km__reel_fault(int64_t count, int64_t w, int64_t h) {
    const char *cause = km__bitmap_size_fault(w, h);
    if (cause) return cause;
    if (count > MOST_FRAMES) return km_format("it has over %d frames", MOST_FRAMES);
    if (count * w * h <= KM_MAX_IMAGE_PIXELS) return nullptr;
    return km_format("%d frames of %d by %d are over the limit of %d pixels", (int)count, (int)w,
                     (int)h, KM_MAX_IMAGE_PIXELS);
}

const char *km__reel_add(Reel *reel, const Bitmap *bitmap, int milliseconds) {
    // Browsers slow the shortest delays down like this, and files are made to suit them.
    ReelFrame frame = {.milliseconds = milliseconds > 10 ? milliseconds : 100};
    const char *cause = km__bitmap_copy(bitmap, &frame.bitmap);
    if (!cause) BUFFER_PUSH(reel->frames, frame);
    return cause;
}

void km__reel_free(Reel *reel) {
    for (int i = 0; i < reel->frames.count; i++) free(reel->frames.items[i].bitmap.pixels);
    BUFFER_FREE(reel->frames);
}
