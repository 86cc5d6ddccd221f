// Gaussian blur. Near an edge it is the weighted mean of the pixels that are there.
//
// Two Gaussians in a row make a wider one, and what the first leaves is smooth enough to be kept on
// a coarse grid. So a wide blur shrinks with one and enlarges with the other, at a few taps a
// pixel.
#include "base/log.h"
#include "image/filter.h"

#include <stdlib.h>

#define SIGMAS_IN_RADIUS 3.5
#define WIDEST_DIRECT_SIGMA 2.25
// At this spacing, the grid makes the weights ripple by a thousandth.
#define GRID_STEP_IN_SIGMAS 0.8

static double gaussian(double share) {
    return exp(-share * share * SIGMAS_IN_RADIUS * SIGMAS_IN_RADIUS / 2);
}

// [0] is across and [1] is down.
static bool filter_and_free(Plane from, Taps taps[2], Plane to) {
    bool done = km__filter(from, &taps[0], &taps[1], to);
    km__free_taps(&taps[0]);
    km__free_taps(&taps[1]);
    return done;
}

static bool blur_directly(Plane plane, double sigma) {
    Kernel kernel = {0, 1, sigma * SIGMAS_IN_RADIUS, gaussian};
    Taps taps[2] = {km__taps(plane.bitmap.w, plane.bitmap.w, kernel),
                    km__taps(plane.bitmap.h, plane.bitmap.h, kernel)};
    km__normalize_taps(&taps[0], nullptr);
    km__normalize_taps(&taps[1], nullptr);
    return filter_and_free(plane, taps, plane);
}

// The grid runs past both ends, as far as the first blur spreads the picture.
static void plan_axis(int pixels, double sigma, Taps *shrink, Taps *enlarge) {
    double step = sigma * GRID_STEP_IN_SIGMAS, radius = sigma / sqrt(2) * SIGMAS_IN_RADIUS;
    int points = (int)((pixels - 1 + 2 * radius) / step) + 1;
    double origin = (pixels - 1 - (points - 1) * step) / 2;
    *shrink = km__taps(pixels, points, (Kernel){origin, step, radius, gaussian});
    *enlarge =
        km__taps(points, pixels, (Kernel){-origin / step, 1 / step, radius / step, gaussian});

    float *totals = calloc((size_t)points, sizeof *totals);
    if (!totals || !shrink->count) km__free_taps(enlarge);
    for (int i = 0; totals && i < shrink->count; i++)
        for (int k = 0; k < shrink->width; k++)
            totals[i] += shrink->weights[(ptrdiff_t)i * shrink->width + k];
    km__normalize_taps(enlarge, totals);
    free(totals);
}

static bool blur_through_grid(Plane plane, double sigma) {
    Taps shrink[2], enlarge[2];
    plan_axis(plane.bitmap.w, sigma, &shrink[0], &enlarge[0]);
    plan_axis(plane.bitmap.h, sigma, &shrink[1], &enlarge[1]);
    Plane grid = {.bitmap = {shrink[0].count, shrink[1].count, nullptr}};
    grid.floats = calloc((size_t)grid.bitmap.w * (size_t)grid.bitmap.h + 1, sizeof(Sum));
    // A filter with no taps fails.
    if (!grid.floats) km__free_taps(&shrink[0]);
    if (!filter_and_free(plane, shrink, grid)) km__free_taps(&enlarge[0]);
    bool done = filter_and_free(grid, enlarge, plane);
    free(grid.floats);
    return done;
}

void km_image_blur(KmImage image, float sigma) {
    if (isnan(sigma)) km_log("km_image_blur was given a NaN sigma, and does nothing");
    // A narrower one reaches no other pixel.
    Bitmap *bitmap = (double)sigma * SIGMAS_IN_RADIUS > 1 ? km__image_to_change(image) : nullptr;
    if (!bitmap) return;
    // A wider one gives the same flat mean.
    double width = fmin((double)sigma, 100.0 * max_int(bitmap->w, bitmap->h));
    Plane plane = {*bitmap, nullptr};
    if (!(width > WIDEST_DIRECT_SIGMA ? blur_through_grid : blur_directly)(plane, width))
        km_log("cannot blur an image: " CAUSE_NO_MEMORY);
}
