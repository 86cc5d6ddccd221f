// A small synthesiser: one oscillator, an envelope and a filter.
#include "audio/clip.h"

#include <koma/math.h>

constexpr int LONGEST_SECONDS = 600;
#define PEAK 0.5F

typedef struct Oscillator {
    double phase; // from 0 to 1
    uint32_t random;
    float level; // of noise
} Oscillator;

// Rounds off a jump at phase 0, whose highest overtones would fold back as noise (a "polyBLEP").
static float rounding(float phase, float step) {
    if (phase < step) return -(1 - phase / step) * (1 - phase / step);
    float before = 1 - (1 - phase) / step;
    return before > 0 ? before * before : 0;
}

static float saw(float phase, float step) { return 2 * phase - 1 - rounding(phase, step); }
static float shifted(float phase, float by) { return phase + by - floorf(phase + by); }

static float next_sample(Oscillator *oscillator, KmWaveform wave, float step) {
    float phase = (float)oscillator->phase;
    oscillator->phase += (double)step;
    if (oscillator->phase >= 1) {
        oscillator->phase -= 1;
        // A generator of its own, so that making a sound does not change the game's random numbers.
        oscillator->random = oscillator->random * 1664525 + 1013904223;
        oscillator->level = (float)(oscillator->random >> 8) / (1 << 23) - 1;
    }
    switch (wave) {
    case KM_WAVE_TRIANGLE: return 1 - 4 * fabsf(shifted(phase, 0.25F) - 0.5F);
    case KM_WAVE_SQUARE: return saw(shifted(phase, 0.5F), step) - saw(shifted(phase, 0), step);
    case KM_WAVE_SAW: return saw(shifted(phase, 0.5F), step);
    case KM_WAVE_NOISE: return oscillator->level;
    default: return sinf(KM_TAU * phase);
    }
}

static float hertz_at(const KmSynth *synth, float time) {
    float semitones = synth->slide * time / synth->seconds;
    if (time >= synth->jump_at) semitones += synth->jump;
    if (synth->vibrato != 0)
        semitones += synth->vibrato * sinf(KM_TAU * synth->vibrato_hertz * time);
    return km_clamp(synth->hertz * exp2f(semitones / 12), 0.001F, KM_MIX_RATE / 2.0F);
}

static float envelope(const KmSynth *synth, float time) {
    float rise = time < synth->attack ? time / synth->attack : 1, left = synth->seconds - time;
    float fall = left < synth->release ? left / synth->release : 1;
    return rise * fall * fall;
}

KmSound km_sound_synth(const KmSynth *synth) {
    if (!synth || !(synth->seconds > 0 && synth->seconds <= LONGEST_SECONDS && synth->hertz > 0))
        return (KmSound){km_handle_failed(
            &km__sound_type, "km_synth needs from over 0 to %d seconds, and over 0 hertz",
            LONGEST_SECONDS)};
    int frames = max_int((int)lround((double)synth->seconds * KM_MIX_RATE), 1);
    float *samples, filtered = 0;
    float openness = synth->low_pass > 0 ? 1 - expf(-KM_TAU * synth->low_pass / KM_MIX_RATE) : 1;
    KmSound sound = km__new_sound(frames, 1, KM_MIX_RATE, &samples);
    Oscillator oscillator = {};
    for (int i = 0; samples && i < frames; i++) {
        float time = (float)i / KM_MIX_RATE;
        float raw = next_sample(&oscillator, synth->wave, hertz_at(synth, time) / KM_MIX_RATE);
        filtered += (raw - filtered) * openness;
        samples[i] = sane_sample(filtered * envelope(synth, time) * PEAK);
    }
    return sound;
}

static const KmSynth presets[KM_SOUND_PRESET_COUNT] = {
    [KM_SOUND_JUMP] = {0.2F, 260, KM_WAVE_SQUARE, .release = 0.16F, .slide = 17, .low_pass = 3000},
    [KM_SOUND_COIN] = {0.36F, 988, KM_WAVE_SQUARE, .release = 0.3F, .jump = 5, .jump_at = 0.07F,
                       .low_pass = 6000},
    [KM_SOUND_HIT] = {0.16F, 5000, KM_WAVE_NOISE, .release = 0.15F, .slide = -36},
    [KM_SOUND_LASER] = {0.18F, 1500, KM_WAVE_SAW, .release = 0.16F, .slide = -30, .low_pass = 7000},
    [KM_SOUND_EXPLOSION] = {0.9F, 2400, KM_WAVE_NOISE, .release = 0.85F, .slide = -40,
                            .low_pass = 1800},
    [KM_SOUND_POWER_UP] = {0.5F, 330, KM_WAVE_SQUARE, .release = 0.25F, .slide = 19, .vibrato = 3,
                           .vibrato_hertz = 16, .low_pass = 4000},
    [KM_SOUND_BLIP] = {0.06F, 880, KM_WAVE_TRIANGLE, .release = 0.04F},
    [KM_SOUND_LOSE] = {0.9F, 392, KM_WAVE_SAW, .release = 0.5F, .slide = -17, .vibrato = 0.8F,
                       .vibrato_hertz = 7, .low_pass = 1500},
};

KmSound km_sound_preset(KmSoundPreset preset) {
    static KmSound made[KM_SOUND_PRESET_COUNT], unknown;
    if ((unsigned)preset >= KM_SOUND_PRESET_COUNT) {
        if (!unknown.id)
            unknown.id = km_handle_failed(&km__sound_type, "there is no such sound preset");
        return unknown;
    }
    if (!km_ok(made[preset])) made[preset] = km_sound_synth(&presets[preset]);
    return made[preset];
}
