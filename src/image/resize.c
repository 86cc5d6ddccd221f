#include "image/filter.h"

#include <stdlib.h>

constexpr int LOBES = 3;

static double lanczos(double share) {
    double angle = (double)KM_PI * share;
    return angle == 0 ? 1 : sin(LOBES * angle) * sin(angle) / (LOBES * angle * angle);
}

static Taps lanczos_taps(int inputs, int outputs) {
    double step = (double)inputs / outputs;
    double radius = inputs == outputs ? 0.5 : LOBES * fmax(step, 1);
    Taps taps = km__taps(inputs, outputs, (Kernel){(step - 1) / 2, step, radius, lanczos});
    km__normalize_taps(&taps, nullptr);
    return taps;
}

static const char *resize_rows_first(const Bitmap *from, int w, int h, Bitmap *out) {
    const char *cause = km__bitmap_new(w, h, out);
    if (cause) return cause;
    Taps across = lanczos_taps(from->w, w), down = lanczos_taps(from->h, h);
    bool done = km__filter((Plane){*from, nullptr}, &across, &down, (Plane){*out, nullptr});
    km__free_taps(&across);
    km__free_taps(&down);
    return done ? nullptr : CAUSE_NO_MEMORY;
}

static const char *resize(const Bitmap *from, int w, int h, Bitmap *out) {
    const char *cause = km__bitmap_size_fault(w, h);
    if (cause) return cause;
    if (w == from->w && h == from->h) return km__bitmap_copy(from, out);
    if ((int64_t)w * from->h <= 8 * (int64_t)h * from->w) return resize_rows_first(from, w, h, out);

    // Widening every row of a picture that is about to be flattened would be mostly wasted.
    Walk transpose = {.transposed = true};
    Bitmap before, after = {};
    cause = km__bitmap_walk(from, transpose, &before);
    if (!cause) cause = resize_rows_first(&before, h, w, &after);
    if (!cause) cause = km__bitmap_walk(&after, transpose, out);
    free(before.pixels);
    free(after.pixels);
    return cause;
}

KmImage km_image_resized(KmImage image, int w, int h) {
    const Bitmap *bitmap = km__image_bitmap(image);
    Bitmap resized = {};
    const char *cause = bitmap ? resize(bitmap, w, h, &resized) : km_error(image);
    return km__image_result(resized, cause, "resize an image", nullptr);
}
