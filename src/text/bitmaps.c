// Plain pictures of glyphs: coverage, colour, and blurred shadows.
#include "base/exit.h"
#include "text/glyph_art.h"

#include <string.h>

constexpr int WIDEST_BLUR = 8;

// Premultiplied, from 0 to 255.
typedef struct Sum {
    float channel[4];
} Sum;

static BUFFER(Sum) sums;

static void release(void) { BUFFER_FREE(sums); }

// Adds each pixel of the raster, shrunk by `factor`, to the up to four sums that it overlaps.
static void shrink(const Raster *raster, float factor, int margin, int w) {
    for (int y = 0; y < (int)raster->bitmap.rows; y++) {
        int row = (int)((float)y * factor);
        float below = max_float((float)(y + 1) * factor - (float)(row + 1), 0);
        for (int x = 0; x < (int)raster->bitmap.width; x++) {
            KmPixel pixel = km__raster_pixel(raster, x, y);
            if (!pixel.a) continue;
            int column = (int)((float)x * factor);
            float right = max_float((float)(x + 1) * factor - (float)(column + 1), 0);
            const float values[] = {pixel.r, pixel.g, pixel.b, pixel.a};
            Sum *sum = &sums.items[(row + margin) * w + column + margin];
            for (int c = 0; c < 4; c++) {
                sum[0].channel[c] += values[c] * (factor - right) * (factor - below);
                sum[1].channel[c] += values[c] * right * (factor - below);
                sum[w].channel[c] += values[c] * (factor - right) * below;
                sum[w + 1].channel[c] += values[c] * right * below;
            }
        }
    }
}

// Makes each sum the mean of two by two, which is about one pixel of the target. Sampled at any
// position, a thin stem then keeps its ink, and so does not flicker as it moves.
static void widen_pixels(int w, int h) {
    for (int i = w * h - 1; i > w; i--) {
        Sum *sum = &sums.items[i];
        for (int c = 0; c < 4; c++)
            sum->channel[c] = (sum->channel[c] + sum[-1].channel[c] + sum[-w].channel[c] +
                               sum[-w - 1].channel[c]) /
                              4;
    }
}

// Blurs the channel `from` of a row or column into the channel `to`.
static void blur_line(Sum *line, int count, int step, const float *weights, int radius, int from,
                      int to) {
    for (int i = 0; i < count; i++) {
        float total = 0;
        for (int j = max_int(i - radius, 0); j <= min_int(i + radius, count - 1); j++)
            total += line[j * step].channel[from] * weights[abs(i - j)];
        line[i * step].channel[to] = total;
    }
}

static void turn_to_shadow(int w, int h, float sigma, int radius) {
    float weights[WIDEST_BLUR + 1], total = 0;
    for (int i = 0; i <= radius; i++) {
        weights[i] = expf((float)(-i * i) / (2 * sigma * sigma));
        total += i ? 2 * weights[i] : weights[i];
    }
    for (int i = 0; i <= radius; i++) weights[i] /= total;
    for (int y = 0; y < h; y++) blur_line(sums.items + y * w, w, 1, weights, radius, 3, 0);
    for (int x = 0; x < w; x++) blur_line(sums.items + x, h, w, weights, radius, 0, 3);
    for (int i = 0; i < w * h; i++)
        for (int c = 0; c < 3; c++) sums.items[i].channel[c] = sums.items[i].channel[3];
}

static uint8_t to_byte(float value) { return (uint8_t)min_float(value + 0.5f, 255); }

bool km__make_bitmap(Face *face, unsigned glyph, float em, float sigma, Stamp *stamp) {
    *stamp = (Stamp){};
    Raster raster;
    if (!km__rasterize(face, glyph, em, &raster)) return true;
    // Only a font of pictures is off by more than FreeType's rounding.
    float factor = em < raster.em - 0.1f ? em / raster.em : 1;
    sigma *= min_float(raster.em / em, 1);
    int radius = min_int((int)ceilf(3 * sigma), WIDEST_BLUR), margin = radius + 1;
    bool widen = !radius && raster.em > em - 0.1f;
    int w = (int)ceilf((float)raster.bitmap.width * factor) + 2 * margin + widen;
    int h = (int)ceilf((float)raster.bitmap.rows * factor) + 2 * margin + widen;
    if (w > ATLAS_LARGEST_CELL || h > ATLAS_LARGEST_CELL) return false;

    km__on_exit(EXIT_CACHES, release);
    BUFFER_RESERVE(sums, w * h);
    memset(sums.items, 0, (size_t)(w * h) * sizeof(Sum));
    shrink(&raster, factor, margin, w);
    if (widen) widen_pixels(w, h);
    if (radius) turn_to_shadow(w, h, sigma, radius);

    int stride;
    float inset = (float)margin + (widen ? 0.5f : 0);
    KmVec2 corner = km_sub(km_mul(raster.corner, factor), km_vec2(inset, inset));
    KmPixel *pixels = add_cell(corner, w, h, raster.em * factor, stamp, &stride);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            const float *sum = sums.items[y * w + x].channel;
            pixels[y * stride + x] =
                (KmPixel){to_byte(sum[0]), to_byte(sum[1]), to_byte(sum[2]), to_byte(sum[3])};
        }
    return true;
}
