// Sound effects and music. A sound is what can be played; a voice is one playing of it.
//
//     KmSound coin = km_sound_preset(KM_SOUND_COIN), theme = km_music_load("theme.ogg");
//     km_play(theme, 0.5f, .loop = true);
//     if (km_pressed(KM_KEY_SPACE)) km_play(coin, 1);
#ifndef KM_SOUND_H
#define KM_SOUND_H

#include "base.h"

// km_play(sound, volume, ...) plays a sound, and gives its new voice. The volume is 1 as recorded,
// 0 for silence, and at most 16. The options are the fields of KmPlay.
#define km_play(sound, ...) km_sound_play(sound, KM_OPTIONS(KmPlay, .volume = __VA_ARGS__))
// km_synth(seconds, hertz, ...) makes a beep, sweep or noise with no file. It lasts at most 600
// seconds. The options are the fields of KmSynth.
#define km_synth(length, ...) \
    km_sound_synth(KM_OPTIONS(KmSynth, .seconds = length, .hertz = __VA_ARGS__))

// A `target` is a voice, a sound (all its voices) or a bus. A voice that has ended is harmless. A
// change takes `seconds`, and at least 10 ms, so that it never clicks.

// Changes the volume of a voice, sound or bus. It runs from 0 to 16, and 1 is normal.
#define km_set_volume(target, volume, seconds) km_audio_set_volume((target).id, volume, seconds)
// Moves a voice, sound or bus between left (-1) and right (1).
#define km_set_pan(target, pan, seconds) km_audio_set_pan((target).id, pan, seconds)
// Changes pitch and speed together, by up to 48 semitones either way.
#define km_set_pitch(target, semitones, seconds) km_audio_set_pitch((target).id, semitones, seconds)
// Fades out a voice, or all the voices of a sound or bus, and ends them.
#define km_stop(target, seconds) km_audio_stop((target).id, seconds)
// These pause a voice, sound or bus, and let it go on.
#define km_pause(target) km_audio_pause((target).id, true)
#define km_resume(target) km_audio_pause((target).id, false)
// Tells whether a voice, or any voice of a sound or bus, has not yet ended. A paused one counts,
// and one that was told to stop does not. It follows the frame clock, so a replay sees the same.
#define km_playing(target) km_audio_playing((target).id)

// Every bus goes into the master bus.
#define KM_BUS_MASTER KM_VALUE(KmBus, 1)
#define KM_BUS_EFFECTS KM_VALUE(KmBus, 2)
#define KM_BUS_MUSIC KM_VALUE(KmBus, 3)

KM_BEGIN_C

// Frames a second. A frame is one sample for each channel.
#define KM_MIX_RATE 48000

enum {
    KM_MIX_DELAY = 64,   // frames by which the limiter looks ahead
    KM_MAX_VOICES = 256, // one more takes the place of the oldest effect
    KM_MAX_BUSES = 32
};

// Something to play. Freeing it stops its voices. One that is not ok plays nothing.
typedef struct KmSound {
    uint32_t id;
} KmSound;

// One playing of a sound. It is not a handle: never free it, and ask km_playing about it, not
// km_ok.
typedef struct KmVoice {
    uint64_t id;
} KmVoice;

// A group of voices with its own volume, pan and pitch. It needs no freeing.
typedef struct KmBus {
    uint32_t id;
} KmBus;

// Loads a short sound from a WAV, Ogg Vorbis, MP3 or FLAC file. The content tells the format.
KmSound km_sound_load(const char *path);
// Loads a long sound, which is decoded as it plays. It takes the same formats, in less memory.
KmSound km_music_load(const char *path);
// Makes a sound from a copy of your own samples, from -1 to 1. `rate` is in frames a second. There
// are 1 or 2 channels; with 2, left and right alternate.
KmSound km_sound_from_samples(const float *samples, int frames, int channels, int rate);
// Gives a sound's length in seconds.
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

// Gives a ready-made effect, such as a jump or a coin. It is the same handle each time, so
// km_play(km_sound_preset(KM_SOUND_HIT), 1) needs no variable.
KmSound km_sound_preset(KmSoundPreset preset);

// Gives the bus with this name, and makes it if it is new. "master", "effects" and "music" are
// there already.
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
KmVoice km_sound_play(KmSound sound, const KmPlay *how);
// Gives how many seconds into its sound a voice is, or 0 once it has ended. While a device plays
// it, this follows the device.
double km_voice_position(KmVoice voice);

void km_audio_set_volume(uint64_t target, float volume, float seconds);
void km_audio_set_pan(uint64_t target, float pan, float seconds);
void km_audio_set_pitch(uint64_t target, float semitones, float seconds);
void km_audio_stop(uint64_t target, float seconds);
void km_audio_pause(uint64_t target, bool paused);
bool km_audio_playing(uint64_t target);

// Turns all sound off or on. Muted voices go on by the frame clock, however fast that runs.
void km_mute(bool muted);
// Writes the next `frames` frames of all sound into `samples`, as for recording. Left and right
// alternate. In a frame that calls it, this moves the voices on, and the device and clock do not.
void km_render_mix(float *samples, int frames);

KM_END_C

#endif
