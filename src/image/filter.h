// Weighted sums of pixels, across and then down: the engine of resizing and blurring. Colours are
// weighted by alpha, so that those of transparent pixels never show.
#ifndef KOMA_IMAGE_FILTER_H
#define KOMA_IMAGE_FILTER_H

#include "base/memory.h"
#include "image/channels.h"

// Along one axis, output pixel i is the sum over k of weights[i * width + k] times input pixel
// first[i] + k. No `first` is less than the one before.
typedef struct Taps {
    int count, width;
    int *first;
    float *weights;
} Taps;

// Output pixel i lies at input pixel `origin + i * step`, and takes in those within `radius`.
typedef struct Kernel {
    double origin, step, radius;
    double (*weight)(double share_of_radius);
} Kernel;

// The weights are as the kernel gives them, and all zeros if there is no memory for them.
Taps km__taps(int inputs, int outputs, Kernel kernel);
// Scales each output's weights, so that inputs which hold `inputs` (or all 1, if NULL) sum to 1.
void km__normalize_taps(Taps *taps, const float *inputs);
void km__free_taps(Taps *taps);

// Red, green and blue times alpha, and alpha.
#ifdef __GNUC__
typedef float Sum __attribute__((vector_size(16), aligned(4)));
static inline Sum add_share(Sum sum, Sum part, float share) { return sum + part * share; }
#else
typedef struct Sum {
    float channel[4];
} Sum;
static inline Sum add_share(Sum sum, Sum part, float share) {
    for (int c = 0; c < 4; c++) sum.channel[c] += part.channel[c] * share;
    return sum;
}
#endif

// Either straight bytes, or premultiplied floats.
typedef struct Plane {
    Bitmap bitmap;
    Sum *floats;
} Plane;

// False if memory, the taps' included, ran out. With taps of step 1, `to` may be `from`.
bool km__filter(Plane from, const Taps *across, const Taps *down, Plane to);

#endif
