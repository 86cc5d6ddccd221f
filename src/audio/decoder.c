// Frames from anywhere in an encoded file that is in memory.
#include "audio/clip.h"

#include <miniaudio_decoders.h>

#include <string.h>

struct Decoder {
    const Clip *clip;
    Mp3Reader *mp3;
    VorbisReader *vorbis;
    ma_decoder other; // WAV and FLAC
    size_t at;        // the byte that it is at
    int64_t next;     // and the frame, or -1 after a failure
};

static ma_result read_bytes(ma_decoder *other, void *bytes, size_t size, size_t *read) {
    Decoder *decoder = other->pUserData;
    size_t left = decoder->clip->file.size - decoder->at;
    *read = size < left ? size : left;
    memcpy(bytes, decoder->clip->file.bytes + decoder->at, *read);
    decoder->at += *read;
    return *read ? MA_SUCCESS : MA_AT_END;
}

static ma_result seek_bytes(ma_decoder *other, ma_int64 offset, ma_seek_origin origin) {
    Decoder *decoder = other->pUserData;
    ma_int64 size = (ma_int64)decoder->clip->file.size;
    if (origin != ma_seek_origin_start)
        offset += origin == ma_seek_origin_end ? size : (ma_int64)decoder->at;
    if (offset < 0 || offset > size) return MA_BAD_SEEK;
    decoder->at = (size_t)offset;
    return MA_SUCCESS;
}

// With 0 channels, it gives as many as the file has. In miniaudio 0.11.22, ma_decoder_init_memory
// would free a decoder twice if it failed late.
static bool start(Decoder *decoder, int channels) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, (ma_uint32)channels, 0);
    config.encodingFormat =
        decoder->clip->encoding == ENCODING_WAV ? ma_encoding_format_wav : ma_encoding_format_flac;
    return ma_decoder_init(read_bytes, seek_bytes, decoder, &config, &decoder->other) == MA_SUCCESS;
}

const char *km__measure_clip(Clip *clip) {
    const char *cause = km__inspect_container(clip);
    if (cause) return cause;
    if (clip->encoding == ENCODING_WAV || clip->encoding == ENCODING_FLAC) {
        Decoder decoder = {.clip = clip};
        if (!start(&decoder, 0)) return "its header is damaged, or names an unknown codec";
        ma_uint64 frames = 0;
        ma_decoder_get_length_in_pcm_frames(&decoder.other, &frames);
        clip->frames = (int64_t)frames;
        clip->channels = decoder.other.outputChannels == 1 ? 1 : 2;
        clip->rate = (int)decoder.other.outputSampleRate;
        ma_decoder_uninit(&decoder.other);
    }
    if (clip->rate < LEAST_RATE || clip->rate > MOST_RATE)
        return km_format("its rate of %d Hz is not from %d to %d", clip->rate, LEAST_RATE,
                         MOST_RATE);
    if (clip->frames <= 0) return "it holds no sound, or does not say how much";
    if (!clip->loop_end || clip->loop_end > clip->frames) clip->loop_end = clip->frames;
    if (clip->loop_start >= clip->loop_end) clip->loop_start = clip->loop_end = 0;
    return nullptr;
}

Decoder *km__open_decoder(const Clip *clip) {
    Decoder *decoder = km__allocate(sizeof *decoder);
    decoder->clip = clip;
    if (clip->encoding == ENCODING_MP3) decoder->mp3 = km__new_mp3_reader();
    if (clip->vorbis) decoder->vorbis = km__new_vorbis_reader(clip);
    if (decoder->mp3 ||
        (clip->vorbis ? decoder->vorbis != nullptr : start(decoder, clip->channels)))
        return decoder;
    free(decoder);
    return nullptr;
}

static int read_other(Decoder *decoder, int64_t first, int count, float *samples) {
    ma_uint64 read = 0;
    if (first == decoder->next ||
        ma_decoder_seek_to_pcm_frame(&decoder->other, (ma_uint64)first) == MA_SUCCESS)
        ma_decoder_read_pcm_frames(&decoder->other, samples, (ma_uint64)count, &read);
    decoder->next = (int)read == count ? first + count : -1;
    return (int)read;
}

bool km__decode_frames(Decoder *decoder, int64_t first, int count, float *samples) {
    int channels = decoder->clip->channels, read = count;
    if (decoder->mp3)
        km__read_mp3(decoder->mp3, decoder->clip, first, count, samples);
    else if (decoder->vorbis)
        read = km__read_vorbis(decoder->vorbis, decoder->clip, first, count, samples);
    else
        read = read_other(decoder, first, count, samples);
    for (int i = 0; i < read * channels; i++) samples[i] = sane_sample(samples[i]);
    memset(samples + read * channels, 0, (size_t)((count - read) * channels) * sizeof(float));
    return read == count;
}

void km__close_decoder(Decoder *decoder) {
    if (!decoder) return;
    if (!decoder->mp3 && !decoder->vorbis) ma_decoder_uninit(&decoder->other);
    km__free_vorbis_reader(decoder->vorbis);
    free(decoder->mp3);
    free(decoder);
}
