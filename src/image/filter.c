#include "image/filter.h"

#include <stdlib.h>

Taps km__taps(int inputs, int outputs, Kernel kernel) {
    Taps taps = {.count = outputs, .width = (int)fmin(ceil(2 * kernel.radius), inputs)};
    taps.first = calloc((size_t)outputs, sizeof *taps.first);
    taps.weights = calloc((size_t)outputs, (size_t)taps.width * sizeof *taps.weights);
    if (!taps.first || !taps.weights) km__free_taps(&taps);
    for (int i = 0; i < taps.count; i++) {
        double center = kernel.origin + i * kernel.step;
        taps.first[i] = (int)fmax(fmin(floor(center - kernel.radius) + 1, inputs - taps.width), 0);
        float *weights = taps.weights + (ptrdiff_t)i * taps.width;
        double start = taps.first[i] - center;
        // At a step of 1, every pixel away from the ends has the same weights.
        if (i && start == taps.first[i - 1] - (center - kernel.step)) {
            memcpy(weights, weights - taps.width, (size_t)taps.width * sizeof *weights);
            continue;
        }
        for (int k = 0; k < taps.width; k++) {
            double share = (start + k) / kernel.radius;
            if (fabs(share) < 1) weights[k] = (float)kernel.weight(share);
        }
    }
    return taps;
}

void km__normalize_taps(Taps *taps, const float *inputs) {
    for (int i = 0; i < taps->count; i++) {
        float *weights = taps->weights + (ptrdiff_t)i * taps->width;
        double sum = 0;
        for (int k = 0; k < taps->width; k++)
            sum += (double)(weights[k] * (inputs ? inputs[taps->first[i] + k] : 1));
        for (int k = 0; k < taps->width; k++) weights[k] *= (float)(1 / sum);
    }
}

void km__free_taps(Taps *taps) {
    free(taps->first);
    free(taps->weights);
    *taps = (Taps){};
}

static void premultiply(const KmPixel *restrict pixels, int count, Sum *restrict out) {
    for (int x = 0; x < count; x++) {
        Channels c = channels_of(&pixels[x]);
        ((Channels *)out)[x] = (Channels){c.r * c.a, c.g * c.a, c.b * c.a, c.a};
    }
}

static void unpremultiply(const Sum *restrict sums, int count, KmPixel *restrict out) {
    for (int x = 0; x < count; x++) {
        Channels c = ((const Channels *)sums)[x];
        float scale = (float)(c.a >= 0.5f) / max_float(c.a, 0.5f);
        set_channels(&out[x], (Channels){c.r * scale, c.g * scale, c.b * scale, c.a});
    }
}

// Two rows at once share the weights, and neither sum waits for the other.
static void filter_across(const Sum *restrict upper, const Sum *restrict lower, const Taps *taps,
                          Sum *restrict upper_out, Sum *restrict lower_out) {
    const float *weights = taps->weights;
    for (int x = 0; x < taps->count; x++, weights += taps->width) {
        const Sum *a = upper + taps->first[x], *b = lower + taps->first[x];
        Sum sum_a = {}, sum_b = {};
        for (int k = 0; k < taps->width; k++) {
            sum_a = add_share(sum_a, a[k], weights[k]);
            sum_b = add_share(sum_b, b[k], weights[k]);
        }
        upper_out[x] = sum_a;
        lower_out[x] = sum_b;
    }
}

// The last few rows that were filtered across.
typedef struct Ring {
    Sum *rows;
    int w, h;
} Ring;

static Sum *ring_row(const Ring *ring, int y) {
    return ring->rows + (ptrdiff_t)(y % ring->h) * ring->w;
}

static void filter_down(const Ring *ring, int first, const float *weights, int width,
                        Sum *restrict out) {
    constexpr int AT_ONCE = 3;
    memset(out, 0, (size_t)ring->w * sizeof *out);
    for (int k = 0; k < width; k += AT_ONCE) {
        const Sum *rows[AT_ONCE];
        float shares[AT_ONCE];
        for (int i = 0; i < AT_ONCE; i++) {
            rows[i] = ring_row(ring, first + min_int(k + i, width - 1));
            shares[i] = k + i < width ? weights[k + i] : 0;
        }
        for (int x = 0; x < ring->w; x++) {
            Sum sum = add_share(out[x], rows[0][x], shares[0]);
            out[x] = add_share(add_share(sum, rows[1][x], shares[1]), rows[2][x], shares[2]);
        }
    }
}

static const Sum *read_row(const Plane *plane, int y, Sum *room) {
    y = min_int(y, plane->bitmap.h - 1);
    if (plane->floats) return plane->floats + (ptrdiff_t)y * plane->bitmap.w;
    premultiply(row_of(&plane->bitmap, y), plane->bitmap.w, room);
    return room;
}

bool km__filter(Plane from, const Taps *across, const Taps *down, Plane to) {
    if (!across->count || !down->count) return false;
    Ring ring = {.w = across->count, .h = down->width + 1};
    ring.rows = calloc((size_t)ring.h, (size_t)ring.w * sizeof(Sum));
    Sum *room = calloc((size_t)max_int(from.bitmap.w, ring.w), 2 * sizeof *room);
    bool ready = ring.rows && room;
    for (int y = 0, next = 0; ready && y < down->count; y++) {
        for (; next < down->first[y] + down->width; next += 2)
            filter_across(read_row(&from, next, room),
                          read_row(&from, next + 1, room + from.bitmap.w), across,
                          ring_row(&ring, next), ring_row(&ring, next + 1));
        Sum *sums = to.floats ? to.floats + (ptrdiff_t)y * ring.w : room;
        filter_down(&ring, down->first[y], down->weights + (ptrdiff_t)y * down->width, down->width,
                    sums);
        if (!to.floats) unpremultiply(sums, ring.w, row_of(&to.bitmap, y));
    }
    free(ring.rows);
    free(room);
    return ready;
}
