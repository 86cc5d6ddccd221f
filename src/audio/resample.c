// Changes of rate and pitch, through a windowed sinc filter.
#include "audio/source.h"

#include <koma/math.h>

#include <string.h>

constexpr int PHASE_BITS = 9;
constexpr int PHASES = 1 << PHASE_BITS;
constexpr int TAPS_BEFORE = FILTER_TAPS / 2 - 1;
constexpr int LANES = 4;

// A longer step needs a lower cut-off, or high tones would fold back as noise.
static const float filter_steps[] = {1, 1.4F, 2, 3};
constexpr int FILTER_COUNT = km_count(filter_steps);
static alignas(16) float filters[FILTER_COUNT][PHASES][FILTER_TAPS];

static void make_filter(float *taps, float fraction, float step) {
    float sum = 0;
    for (int i = 0; i < FILTER_TAPS; i++) {
        float x = KM_PI * ((float)(i - TAPS_BEFORE) - fraction);
        float turn = cosf(x * 2 / FILTER_TAPS), blackman = 0.34F + turn * (0.5F + 0.16F * turn);
        taps[i] = (x == 0 ? 1 : sinf(x / step) / (x / step)) * blackman;
        sum += taps[i];
    }
    for (int i = 0; i < FILTER_TAPS; i++) taps[i] /= sum;
}

void km__prepare_resampler(void) {
    for (int filter = 0; filter < FILTER_COUNT; filter++)
        for (int phase = 0; phase < PHASES; phase++)
            make_filter(filters[filter][phase], (float)phase / PHASES, filter_steps[filter]);
}

// Separate sums let the compiler use vector instructions, without reordering any of them.
static float weigh(const float *samples, const float *taps) {
    float sums[LANES];
    for (int i = 0; i < LANES; i++)
        sums[i] = (samples[i] * taps[i] + samples[i + 4] * taps[i + 4]) +
                  (samples[i + 8] * taps[i + 8] + samples[i + 12] * taps[i + 12]);
    return (sums[0] + sums[2]) + (sums[1] + sums[3]);
}

static void filter_row(const float *row, int64_t place, int64_t step, int count, float *out) {
    int filter = 0;
    while (filter < FILTER_COUNT - 1 && (float)step > filter_steps[filter] * 1.15F * ONE_FRAME)
        filter++;
    for (int i = 0; i < count; i++, place += step)
        out[i] = weigh(row + (place >> FRACTION_BITS),
                       filters[filter][place >> (FRACTION_BITS - PHASE_BITS) & (PHASES - 1)]);
}

static void take_channel(const float *restrict samples, int channels, int count,
                         float *restrict row) {
    if (channels == 1)
        memcpy(row, samples, (size_t)count * sizeof *row);
    else
        for (int i = 0; i < count; i++) row[i] = samples[2 * i];
}

void km__resample(const Source *source, int64_t place, int64_t step, int count,
                  float out[2][BLOCK_FRAMES]) {
    float spare[2 * MOST_READ], row[MOST_READ];
    int channels = source->clip->channels;
    int64_t fraction = place & (ONE_FRAME - 1);
    int span = (int)((fraction + step * (count - 1)) >> FRACTION_BITS) + FILTER_TAPS;
    const float *samples =
        km__read_source(source, (place >> FRACTION_BITS) - TAPS_BEFORE, span, spare);
    for (int channel = 0; channel < channels; channel++) {
        if (step == ONE_FRAME && !fraction) {
            take_channel(samples + TAPS_BEFORE * channels + channel, channels, count, out[channel]);
            continue;
        }
        if (channels > 1) take_channel(samples + channel, channels, span, row);
        filter_row(channels > 1 ? row : samples, fraction, step, count, out[channel]);
    }
}
