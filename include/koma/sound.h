// Sound effects and music. A sound is what can be played; a voice is one playing of it.
//
//     KmSound coin = km_sound_preset(KM_SOUND_COIN), theme = km_music_load("theme.ogg");
//     km_play(theme, 0.5f, .loop = true);
//     if (km_pressed(KM_KEY_SPACE)) km_play(coin, 1);
#ifndef KM_SOUND_H
#define KM_SOUND_H

#include "base.h"

// km_play(sound, volume, ...) starts a new voice. The options are the fields of KmPlay.
#define km_play(sound, ...) km_play_sound(sound, KM_OPTIONS(KmPlay, .volume = __VA_ARGS__))
// km_synth(seconds, hertz, ...) makes a sound. The options are the fields of KmSynth.
#define km_synth(length, ...) \
    km_sound_synth(KM_OPTIONS(KmSynth, .seconds = length, .hertz = __VA_ARGS__))

// A `target` is a voice, a sound (all its voices) or a bus. A voice that has ended is harmless.
// A change is spread over `seconds`, or over 10 ms if that is longer, so that it never clicks.
#define km_set_volume(target, volume, seconds) km_audio_set_volume((target).id, volume, seconds)
#define km_set_pan(target, pan, seconds) km_audio_set_pan((target).id, pan, seconds)
#define km_set_pitch(target, semitones, seconds) km_audio_set_pitch((target).id, semitones, seconds)
#define km_stop(target, seconds) km_audio_stop((target).id, seconds)
#define km_pause(target) km_audio_pause((target).id, true)
#define km_resume(target) km_audio_pause((target).id, false)
// Whether it has a voice, paused or not, that has neither ended nor been told to stop. This follows
// the frame clock, so a replay sees the same.
#define km_playing(target) km_audio_playing((target).id)

// Every bus goes into the master bus.
#define KM_BUS_MASTER KM_VALUE(KmBus, 1)
#define KM_BUS_EFFECTS KM_VALUE(KmBus, 2)
#define KM_BUS_MUSIC KM_VALUE(KmBus, 3)

KM_BEGIN_C

enum {
    KM_MIX_RATE = 48000, // frames a second; a frame is one sample for each channel
    KM_MIX_DELAY = 64,   // frames by which the limiter looks ahead
    KM_MAX_VOICES = 256, // one more takes the place of the oldest effect
    KM_MAX_BUSES = 32
};

// A handle. Freeing it stops its voices.
typedef struct KmSound {
    uint32_t id;
} KmSound;

// Voices and buses are not freed.
typedef struct KmVoice {
    uint64_t id;
} KmVoice;

typedef struct KmBus {
    uint32_t id;
} KmBus;

// WAV, Ogg Vorbis, MP3 or FLAC, by content. A sound that fails to load plays nothing.
KmSound km_sound_load(const char *path);
// The same formats, kept as they are in the file and decoded as they play.
KmSound km_music_load(const char *path);
// Copies `frames` frames of samples from -1 to 1. With 2 channels, left and right alternate.
KmSound km_sound_from_samples(const float *samples, int frames, int channels, int rate);
// In seconds.
double km_sound_duration(KmSound sound);

typedef enum KmWaveform {
    KM_WAVE_SINE,
    KM_WAVE_TRIANGLE,
    KM_WAVE_SQUARE,
    KM_WAVE_SAW,
    KM_WAVE_NOISE // a new random level `hertz` times a second
} KmWaveform;

typedef struct KmSynth {
    float seconds, hertz;
    KmWaveform wave;
    float attack, release;        // seconds of rising at the start and of dying away at the end
    float slide;                  // semitones that the pitch moves from start to end
    float jump, jump_at;          // semitones that it jumps, after that many seconds
    float vibrato, vibrato_hertz; // semitones either way, and how often
    float low_pass;               // hertz above which it is dulled
} KmSynth;

// It peaks at about 0.5, which leaves room for others.
KmSound km_sound_synth(const KmSynth *synth);

typedef enum KmSoundPreset {
    KM_SOUND_JUMP,
    KM_SOUND_COIN,
    KM_SOUND_HIT,
    KM_SOUND_LASER,
    KM_SOUND_EXPLOSION,
    KM_SOUND_POWER_UP,
    KM_SOUND_BLIP,
    KM_SOUND_LOSE,
    KM_SOUND_PRESET_COUNT
} KmSoundPreset;

// The same handle each time, so km_play(km_sound_preset(KM_SOUND_HIT), 1) needs no variable.
KmSound km_sound_preset(KmSoundPreset preset);

// The bus of that name, made at its first use. "master", "effects" and "music" are there already.
KmBus km_bus(const char *name);

typedef struct KmPlay {
    float volume; // 1 is as recorded
    float pan;    // -1 is left and 1 right
    float pitch;  // semitones, up to 48 either way; 12 is twice as high and twice as fast
    float fade;   // seconds of fading in
    bool loop;
    double loop_start, loop_end; // seconds; with no end, the loop ends where the sound does
    double start;                // seconds to skip
    KmBus bus;                   // left out, the music bus for music and else the effects bus
} KmPlay;

// The first call opens the sound device. With none, voices play on in silence.
KmVoice km_play_sound(KmSound sound, const KmPlay *how);
// Seconds into its sound, or 0 once it has ended. While a device plays it, this follows the device.
double km_voice_position(KmVoice voice);

void km_audio_set_volume(uint64_t target, float volume, float seconds);
void km_audio_set_pan(uint64_t target, float pan, float seconds);
void km_audio_set_pitch(uint64_t target, float semitones, float seconds);
void km_audio_stop(uint64_t target, float seconds);
void km_audio_pause(uint64_t target, bool paused);
bool km_audio_playing(uint64_t target);

// While muted, nothing reaches the device, and voices go by the frame clock however fast it runs.
void km_mute(bool muted);
// Writes the next `frames` frames of the mix, left and right alternating, and moves the voices on.
// In a frame that calls it, this takes the place of the device and of the frame clock.
void km_render_mix(float *samples, int frames);

KM_END_C

#endif
