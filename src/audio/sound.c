// Loading and making sounds.
#include "audio/clip.h"
#include "audio/player.h"

#include <errno.h>

// MOST_SAMPLES, of all channels, take 1 GB.
constexpr int MOST_FILE_BYTES = 1 << 30;
constexpr int MOST_SAMPLES = 1 << 28;
constexpr int MOST_MUSIC_HOURS = 24;

void km__free_clip(Clip *clip) {
    free(clip->samples);
    free(clip->file.bytes);
    free(clip->mp3.starts.items);
    km__free_vorbis_index(clip->vorbis);
    free(clip);
}

static void destroy(void *clip) { km__retire_clip(clip); }

const KmHandleType km__sound_type = {"sound", destroy};

// Memory grows as frames arrive, since a damaged header can promise any number.
static const char *decode_all(Clip *clip, Decoder *decoder) {
    if (clip->frames > MOST_SAMPLES / clip->channels)
        return "it would take over 1 GB once decoded; km_music_load plays such files";
    for (int done = 0, count; done < clip->frames; done += count) {
        count = min_int((int)clip->frames - done, max_int(done * 3, 1 << 18));
        clip->samples = km__reallocate(clip->samples,
                                       (size_t)((done + count) * clip->channels) * sizeof(float));
        if (!km__decode_frames(decoder, done, count, clip->samples + done * clip->channels))
            return "the file is cut off or damaged";
    }
    return nullptr;
}

static const char *check_end(const Clip *clip, Decoder *decoder) {
    float last[2];
    if (clip->frames / clip->rate >= MOST_MUSIC_HOURS * 3600)
        return km_format("it is longer than the limit of %d hours", MOST_MUSIC_HOURS);
    return km__decode_frames(decoder, clip->frames - 1, 1, last) ? nullptr
                                                                 : "the file is cut off or damaged";
}

static void close_decoder(void *decoder) { km__close_decoder(decoder); }

static const char *read_clip(void *context) {
    Clip *clip = context;
    const char *cause = km__measure_clip(clip);
    if (cause) return cause;
    Decoder *decoder = km__open_decoder(clip);
    if (!decoder) return "its channels cannot be mixed down to two";
    Guard guard;
    km__guard(&guard, close_decoder, decoder);
    // Under a second of sound takes less memory than a decoder.
    bool streamed = clip->is_music && clip->frames >= clip->rate;
    cause = streamed ? check_end(clip, decoder) : decode_all(clip, decoder);
    km__end_guard(&guard);
    if (!streamed) {
        free(clip->file.bytes);
        clip->file = (FileBytes){};
        km__free_vorbis_index(clip->vorbis);
        clip->vorbis = nullptr;
    }
    return cause;
}

static KmSound load(const char *path, bool is_music) {
    Clip *clip = km__allocate(sizeof *clip);
    clip->is_music = is_music;
    const char *cause = km__read_file(path, MOST_FILE_BYTES, &clip->file);
    errno = 0;
    if (!cause) cause = km__or_no_memory(km__attempt(read_clip, clip));
    if (!cause) return (KmSound){km_handle_new(&km__sound_type, clip)};
    km__free_clip(clip);
    return (KmSound){km_handle_failed(&km__sound_type, "cannot load %s \"%s\": %s",
                                      is_music ? "music" : "sound", path ? path : "", cause)};
}

KmSound km_sound_load(const char *path) { return load(path, false); }
KmSound km_music_load(const char *path) { return load(path, true); }

KmSound km__new_sound(int frames, int channels, int rate, float **samples) {
    *samples = calloc((size_t)frames * (size_t)channels, sizeof(float));
    if (!*samples)
        return (KmSound){km_handle_failed(
            &km__sound_type, "cannot make a sound of %d frames: " CAUSE_NO_MEMORY, frames)};
    Clip *clip = km__allocate(sizeof *clip);
    *clip = (Clip){.channels = channels, .rate = rate, .frames = frames, .samples = *samples};
    return (KmSound){km_handle_new(&km__sound_type, clip)};
}

KmSound km_sound_from_samples(const float *samples, int frames, int channels, int rate) {
    const char *need = nullptr;
    if (channels != 1 && channels != 2)
        need = km_format("1 or 2 channels, not %d", channels);
    else if (rate < LEAST_RATE || rate > MOST_RATE)
        need = km_format("a rate from %d to %d, not %d", LEAST_RATE, MOST_RATE, rate);
    else if (frames < 1 || frames > MOST_SAMPLES / channels)
        need = km_format("from 1 to %d frames, not %d", MOST_SAMPLES / channels, frames);
    else if (!samples)
        need = "samples, not NULL";
    if (need)
        return (KmSound){km_handle_failed(&km__sound_type, "km_sound_from_samples needs %s", need)};
    float *copy;
    KmSound sound = km__new_sound(frames, channels, rate, &copy);
    for (int i = 0; copy && i < frames * channels; i++) copy[i] = sane_sample(samples[i]);
    return sound;
}

double km_sound_duration(KmSound sound) {
    const Clip *clip = km__handle_get(&km__sound_type, sound.id);
    return clip ? (double)clip->frames / clip->rate : 0;
}
