// Frames from anywhere in an encoded file that is in memory.
#include "audio/clip.h"

#include <miniaudio_decoders.h>

#include <string.h>

struct Decoder {
    const Clip *clip;
    Mp3Reader *mp3;
    ma_decoder other;
    int64_t next; // the frame that `other` is at, or -1 after a failure
};

// With 0 channels, it gives as many as the file has.
static bool start(const Clip *clip, int channels, ma_decoder *decoder) {
    ma_decoder_config config = ma_decoder_config_init(ma_format_f32, (ma_uint32)channels, 0);
    config.encodingFormat = clip->encoding == ENCODING_WAV    ? ma_encoding_format_wav
                            : clip->encoding == ENCODING_FLAC ? ma_encoding_format_flac
                                                              : ma_encoding_format_vorbis;
    return ma_decoder_init_memory(clip->file.bytes, clip->file.size, &config, decoder) ==
           MA_SUCCESS;
}

const char *km__measure_clip(Clip *clip) {
    const char *cause = km__inspect_container(clip);
    if (cause) return cause;
    if (clip->encoding != ENCODING_MP3) {
        ma_decoder decoder;
        if (!start(clip, 0, &decoder)) return "its header is damaged, or names an unknown codec";
        ma_uint64 frames = 0;
        ma_decoder_get_length_in_pcm_frames(&decoder, &frames);
        clip->frames = (int64_t)frames;
        clip->channels = decoder.outputChannels == 1 ? 1 : 2;
        clip->rate = (int)decoder.outputSampleRate;
        // stb_vorbis 1.22 decodes these wrongly.
        bool surround = clip->encoding == ENCODING_VORBIS && decoder.outputChannels > 2;
        ma_decoder_uninit(&decoder);
        if (surround) return "Ogg Vorbis with more than two channels is not supported";
    }
    if (clip->rate < LEAST_RATE || clip->rate > MOST_RATE)
        return km_format("its rate of %d Hz is not from %d to %d", clip->rate, LEAST_RATE,
                         MOST_RATE);
    if (clip->frames <= 0) return "it holds no sound, or does not say how much";
    if (!clip->loop_end || clip->loop_end > clip->frames) clip->loop_end = clip->frames;
    if (clip->loop_start >= clip->loop_end) clip->loop_start = clip->loop_end = 0;
    return NULL;
}

Decoder *km__open_decoder(const Clip *clip) {
    Decoder *decoder = km__allocate(sizeof *decoder);
    decoder->clip = clip;
    if (clip->encoding == ENCODING_MP3) decoder->mp3 = km__new_mp3_reader();
    if (decoder->mp3 || start(clip, clip->channels, &decoder->other)) return decoder;
    free(decoder);
    return NULL;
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
    else
        read = read_other(decoder, first, count, samples);
    for (int i = 0; i < read * channels; i++) samples[i] = sane_sample(samples[i]);
    memset(samples + read * channels, 0, (size_t)((count - read) * channels) * sizeof(float));
    return read == count;
}

void km__close_decoder(Decoder *decoder) {
    if (!decoder) return;
    if (!decoder->mp3) ma_decoder_uninit(&decoder->other);
    free(decoder->mp3);
    free(decoder);
}
