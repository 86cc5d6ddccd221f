#include "audio/source.h"

#include <string.h>

// Frames that a stream decodes at once, unless more are needed.
constexpr int READ_AHEAD = 512;

static int at_most(int count, int64_t limit) { return limit < count ? (int)limit : count; }

static int64_t end_of(const Source *source) {
    return source->loop_end ? source->loop_end : source->clip->frames;
}

// The frames over which a sound that does not loop dies away, in case its last sample is not 0.
static int taper_length(const Source *source) {
    const Clip *clip = source->clip;
    return source->loop_end ? 0 : at_most(clip->rate / EDGE_SECONDS_DIVISOR, clip->frames / 4);
}

static void copy_run(const Source *source, int64_t first, int count, float *samples) {
    const Clip *clip = source->clip;
    int channels = clip->channels, taper = taper_length(source);
    if (source->stream)
        km__decode_frames(source->stream->decoder, first, count, samples);
    else
        memcpy(samples, clip->samples + first * channels,
               (size_t)(count * channels) * sizeof(float));
    for (int i = count - 1; i >= 0 && clip->frames - first - i <= taper; i--)
        for (int channel = 0; channel < channels; channel++)
            samples[i * channels + channel] *= (float)(clip->frames - first - i - 1) / (float)taper;
}

static void copy_unrolled(const Source *source, int64_t first, int count, float *samples) {
    int channels = source->clip->channels;
    for (int done = 0, run; done < count; done += run) {
        int64_t frame = frame_in_clip(source, first + done), end = end_of(source);
        run = frame >= end ? count - done : at_most(count - done, frame < 0 ? -frame : end - frame);
        if (frame >= 0 && frame < end)
            copy_run(source, frame, run, samples + done * channels);
        else
            memset(samples + done * channels, 0, (size_t)(run * channels) * sizeof(float));
    }
}

// Reads overlap by the filter's width. Keeping what was decoded spares the decoder from seeking.
static const float *read_stream(const Source *source, int64_t first, int count) {
    Stream *stream = source->stream;
    int channels = source->clip->channels;
    int64_t offset = first - stream->first;
    if (offset >= 0 && offset + count <= stream->count) return stream->samples + offset * channels;

    int kept = offset >= 0 && offset < stream->count ? stream->count - (int)offset : 0;
    memmove(stream->samples, stream->samples + (stream->count - kept) * channels,
            (size_t)(kept * channels) * sizeof(float));
    stream->first = first;
    stream->count = max_int(count, READ_AHEAD);
    copy_unrolled(source, first + kept, stream->count - kept, stream->samples + kept * channels);
    return stream->samples;
}

const float *km__read_source(const Source *source, int64_t first, int count, float *spare) {
    if (source->stream) return read_stream(source, first, count);
    int64_t frame = frame_in_clip(source, first);
    if (frame >= 0 && frame + count <= end_of(source) - taper_length(source))
        return source->clip->samples + frame * source->clip->channels;
    copy_unrolled(source, first, count, spare);
    return spare;
}
