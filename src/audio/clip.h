// What a KmSound holds, and decoding it.
#ifndef KOMA_AUDIO_CLIP_H
#define KOMA_AUDIO_CLIP_H

#include "base/file.h"
#include "base/handle.h"

#include <koma/sound.h>

constexpr int LEAST_RATE = 1000;
constexpr int MOST_RATE = 384000;

typedef enum Encoding { ENCODING_WAV, ENCODING_VORBIS, ENCODING_FLAC, ENCODING_MP3 } Encoding;

typedef struct Mp3Index {
    BUFFER(uint32_t) starts; // of each packet of sound in the file
    int packet_frames;
    int lead; // frames that the encoder and the decoder put before the sound
} Mp3Index;

typedef struct VorbisIndex VorbisIndex;

typedef struct Clip {
    int channels, rate; // 1 or 2 channels: more are mixed down
    int64_t frames;
    int64_t loop_start, loop_end; // as the file's own tags have them, or 0
    bool is_music;
    float *samples; // NULL if it is decoded from `file` as it plays
    FileBytes file;
    Encoding encoding;
    Mp3Index mp3;
    VorbisIndex *vorbis;
} Clip;

// Beyond what any recording holds, and small enough that no sum of voices overflows.
static inline float sane_sample(float sample) { return sample >= -64 && sample <= 64 ? sample : 0; }

// sound.c

extern const KmHandleType km__sound_type;
// A sound of silence, for the caller to fill. If it fails, `samples` is NULL.
KmSound km__new_sound(int frames, int channels, int rate, float **samples);
void km__free_clip(Clip *clip);

// container.c

// Finds the encoding and any loop, and checks that the file is whole. Gives NULL, or what is wrong.
const char *km__inspect_container(Clip *clip);

// mp3.c

// Sets the clip's index, channels, rate and length. Gives NULL, or what is wrong.
const char *km__index_mp3(Clip *clip, size_t start);
typedef struct Mp3Reader Mp3Reader;
// Release with free.
Mp3Reader *km__new_mp3_reader(void);
void km__read_mp3(Mp3Reader *reader, const Clip *clip, int64_t first, int count, float *samples);

// vorbis.c

// Sets the clip's index, channels, rate and length, and leaves only packets in its file's bytes.
// Gives NULL, or what is wrong.
const char *km__index_vorbis(Clip *clip);
void km__free_vorbis_index(VorbisIndex *index);
typedef struct VorbisReader VorbisReader;
// NULL if the headers are damaged. Free it before the index.
VorbisReader *km__new_vorbis_reader(const Clip *clip);
void km__free_vorbis_reader(VorbisReader *reader);
// Gives how many frames it could decode.
int km__read_vorbis(VorbisReader *reader, const Clip *clip, int64_t first, int count,
                    float *samples);

// decoder.c

typedef struct Decoder Decoder;
// Reads the channels, rate and length of a clip's file. Gives NULL, or what is wrong.
const char *km__measure_clip(Clip *clip);
// NULL if the file cannot be decoded.
Decoder *km__open_decoder(const Clip *clip);
// Does not allocate. False if some frames could not be decoded; they are silent.
bool km__decode_frames(Decoder *decoder, int64_t first, int count, float *samples);
void km__close_decoder(Decoder *decoder);

#endif
