// Voices and buses as a plain value, which commands change and time moves on. It never allocates.
#ifndef KOMA_AUDIO_MIXER_H
#define KOMA_AUDIO_MIXER_H

#include "audio/source.h"

// The shortest change that does not click.
constexpr int QUICK_FRAMES = KM_MIX_RATE / 100;

// A value that moves in a straight line to its goal.
typedef struct Ramp {
    float from, goal;
    int elapsed, length; // frames
} Ramp;

// The gate is 0 while paused.
typedef enum Control { CONTROL_VOLUME, CONTROL_PAN, CONTROL_PITCH, CONTROL_GATE } Control;
constexpr int CONTROL_COUNT = CONTROL_GATE + 1;

typedef struct Controls {
    Ramp ramps[CONTROL_COUNT];
} Controls;

typedef struct Voice {
    uint64_t id;
    uint32_t sound;
    int bus; // its index; the master's is 0
    Source source;
    int64_t place; // unrolled, in parts of ONE_FRAME
    Controls controls;
    Ramp fade;      // the voice is stopping once this heads for 0
    float gains[2]; // as the last block ended
    bool begun;
} Voice;

// Voices that are stopping have room of their own in which to die away.
constexpr int VOICE_ROOM = 2 * KM_MAX_VOICES;

typedef struct Mixer {
    Controls buses[KM_MAX_BUSES];
    int count;
    Voice voices[VOICE_ROOM]; // oldest first
} Mixer;

// The ids of buses, sounds and voices do not overlap, so one number can name any of them.
constexpr int VOICE_ID_SHIFT = 32;
static inline bool names_bus(uint64_t target) { return target >= 1 && target <= KM_MAX_BUSES; }
static inline bool is_aimed_at(const Voice *voice, uint64_t target) {
    return target == voice->id || target == voice->sound || target == (uint64_t)voice->bus + 1 ||
           target == KM_BUS_MASTER.id;
}

static inline Ramp steady(float value) { return (Ramp){value, value, 0, 0}; }
static inline bool is_stopping(const Voice *voice) { return voice->fade.goal == 0; }

void km__reset_mixer(Mixer *mixer);
void km__add_voice(Mixer *mixer, const Voice *added);
void km__change_control(Mixer *mixer, uint64_t target, Control control, float goal, int frames);
void km__stop_voices(Mixer *mixer, uint64_t target, int frames);
// Moves time on. Unless `samples` is NULL, the sum of the voices is written there.
void km__mix(Mixer *mixer, float *samples, int frames);

#endif
