// Mixing and making sounds. The suite `sound` times files of music.
#include "case.h"

enum { PERIOD = 512 };

static float samples[2 * KM_MIX_RATE];

static KmSound noise(int channels, int rate) {
    REPEAT(km_count(samples)) samples[i] = km_random(-1, 1);
    return km_sound_from_samples(samples, KM_MIX_RATE, channels, rate);
}

// The item is a second of one voice.
#define MIXING(name, channels, rate, semitones)                                                    \
    CASE("mixing " name, "second", 4, KM_MAX_VOICES) {                                             \
        KmSound sound = noise(channels, rate);                                                     \
        REPEAT(n) km_play(sound, 0.1f, .pan = km_random(-1, 1), .pitch = semitones, .loop = true); \
        ROUNDS((double)n *PERIOD / KM_MIX_RATE) km_render_mix(samples, PERIOD);                    \
    }

MIXING("48 kHz mono", 1, KM_MIX_RATE, 0)
MIXING("44.1 kHz mono", 1, 44100, 0)
MIXING("44.1 kHz stereo", 2, 44100, 0)
MIXING("four octaves up", 2, 44100, 48)

CASE("km_play in every frame", "call", 10, 1000) {
    FRAMES(n)
        REPEAT(n) km_play(km_sound_preset(KM_SOUND_COIN), 1);
}

CASE("km_set_volume and km_playing", "voice", 4, KM_MAX_VOICES) {
    KmVoice voices[KM_MAX_VOICES];
    KmSound sound = noise(1, KM_MIX_RATE);
    REPEAT(n) voices[i] = km_play(sound, 1, .loop = true);
    ROUNDS(n)
        REPEAT(n)
            if (km_playing(voices[i])) km_set_volume(voices[i], km_random(0, 1), 0);
}

CASE("km_synth, by milliseconds", "ms", 100, 10000) {
    ROUNDS(n)
        km_free(km_synth(n / 1000.0f, 440, KM_WAVE_SAW, .slide = 5, .vibrato = 1,
                         .vibrato_hertz = 6, .low_pass = 2000));
}
