// A clip as one voice hears it: its loop unrolled into an endless row of frames, so that a seam is
// like any other place, and silence before the start and after the end.
#ifndef KOMA_AUDIO_SOURCE_H
#define KOMA_AUDIO_SOURCE_H

#include "audio/clip.h"

constexpr int BLOCK_FRAMES = 64;
constexpr int LONGEST_STEP = 32; // frames of a clip for each frame of the mix
constexpr int FRACTION_BITS = 24;
constexpr int EDGE_SECONDS_DIVISOR = 500; // a sound rises and falls over 2 ms at its ends
#define ONE_FRAME ((int64_t)1 << FRACTION_BITS)

constexpr int FILTER_TAPS = 16;
constexpr int MOST_READ = BLOCK_FRAMES * LONGEST_STEP + FILTER_TAPS;

// A decoder, and the frames that it last gave.
typedef struct Stream {
    const Clip *clip;
    Decoder *decoder;
    int64_t first;
    int count;
    float samples[2 * MOST_READ];
} Stream;

typedef struct Source {
    const Clip *clip;
    Stream *stream;               // NULL if the clip is decoded already
    int64_t loop_start, loop_end; // the end is 0 if there is no loop
} Source;

// The frame of the clip that an unrolled one stands for.
static inline int64_t frame_in_clip(const Source *source, int64_t frame) {
    if (!source->loop_end || frame < source->loop_end) return frame;
    return source->loop_start +
           (frame - source->loop_start) % (source->loop_end - source->loop_start);
}

// At most MOST_READ frames, with their channels alternating. `spare` may be used to hold them.
const float *km__read_source(const Source *source, int64_t first, int count, float *spare);

// resample.c

// Call on the main thread before the first km__resample.
void km__prepare_resampler(void);
// Up to BLOCK_FRAMES frames, a row for each of the clip's channels. The place and the step are in
// parts of ONE_FRAME.
void km__resample(const Source *source, int64_t place, int64_t step, int count,
                  float out[2][BLOCK_FRAMES]);

#endif
