#include "audio/mixer.h"

#include <koma/math.h>

#include <string.h>

static float value_of(Ramp ramp) {
    if (ramp.elapsed >= ramp.length) return ramp.goal;
    return ramp.from + (ramp.goal - ramp.from) * ((float)ramp.elapsed / (float)ramp.length);
}

static float advance(Ramp *ramp, int frames) {
    ramp->elapsed = min_int(ramp->elapsed + frames, ramp->length);
    return value_of(*ramp);
}

// What is not sounding yet can jump: a volume set before a sound starts must hold from its start.
static void steer(Ramp *ramp, float goal, int frames, bool sounding) {
    if (sounding) frames = max_int(frames, QUICK_FRAMES);
    // Asking again in every frame must not keep putting off the arrival.
    if (goal == ramp->goal && frames >= ramp->length - ramp->elapsed) return;
    *ramp = (Ramp){value_of(*ramp), goal, 0, frames};
}

void km__reset_mixer(Mixer *mixer) {
    mixer->count = 0;
    for (int bus = 0; bus < KM_MAX_BUSES; bus++)
        mixer->buses[bus] = (Controls){{[CONTROL_VOLUME] = steady(1), [CONTROL_GATE] = steady(1)}};
}

void km__change_control(Mixer *mixer, uint64_t target, Control control, float goal, int frames) {
    bool sounding = false;
    for (Voice *voice = mixer->voices; voice < mixer->voices + mixer->count; voice++) {
        if (!is_aimed_at(voice, target)) continue;
        sounding |= voice->begun;
        // A voice's gate also shapes its start, so it never jumps open.
        bool opening = control == CONTROL_GATE && goal > 0;
        if (!names_bus(target))
            steer(&voice->controls.ramps[control], goal, frames, voice->begun || opening);
    }
    if (names_bus(target)) steer(&mixer->buses[target - 1].ramps[control], goal, frames, sounding);
}

void km__stop_voices(Mixer *mixer, uint64_t target, int frames) {
    for (Voice *voice = mixer->voices; voice < mixer->voices + mixer->count; voice++)
        if (is_aimed_at(voice, target)) steer(&voice->fade, 0, frames, voice->begun);
}

static int worth(const Voice *voice) {
    return voice->source.clip->is_music ? 2 : voice->source.loop_end ? 1 : 0;
}

// Going by what is heard, so that a voice which never began goes first.
static void drop_faintest_stopping(Mixer *mixer) {
    Voice *faintest = nullptr, *end = mixer->voices + mixer->count;
    for (Voice *voice = mixer->voices; voice < end; voice++)
        if (is_stopping(voice) && (!faintest || voice->gains[0] + voice->gains[1] <
                                                    faintest->gains[0] + faintest->gains[1]))
            faintest = voice;
    if (!faintest) return;
    memmove(faintest, faintest + 1, (size_t)(end - faintest - 1) * sizeof *faintest);
    mixer->count--;
}

void km__add_voice(Mixer *mixer, const Voice *added) {
    Voice *least = nullptr;
    int playing = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + mixer->count; voice++) {
        if (is_stopping(voice)) continue;
        playing++;
        if (!least || worth(voice) < worth(least)) least = voice;
    }
    if (playing >= KM_MAX_VOICES) steer(&least->fade, 0, 0, least->begun);
    if (mixer->count == VOICE_ROOM) drop_faintest_stopping(mixer);
    mixer->voices[mixer->count++] = *added;
}

// Controls at one moment, with those of the buses that they go through.
typedef struct Levels {
    float volume, pan, pitch, gate;
} Levels;

static Levels advance_controls(Controls *controls, int frames, Levels outer) {
    Ramp *ramps = controls->ramps;
    return (Levels){outer.volume * advance(&ramps[CONTROL_VOLUME], frames),
                    outer.pan + advance(&ramps[CONTROL_PAN], frames),
                    outer.pitch + advance(&ramps[CONTROL_PITCH], frames),
                    outer.gate * advance(&ramps[CONTROL_GATE], frames)};
}

// The near side stays as it is, so that a centred sound plays as it was recorded.
static float side_gain(float away) {
    return away <= 0 ? 1 : away >= 1 ? 0 : cosf(away * KM_PI / 2);
}

static int64_t step_of(const Clip *clip, float pitch) {
    double step = (double)clip->rate / KM_MIX_RATE * (pitch == 0 ? 1 : exp2((double)pitch / 12));
    // Upwards, so that a sound of exactly 30 frames of the game is over after 30.
    return (int64_t)ceil((step < LONGEST_STEP ? step : LONGEST_STEP) * ONE_FRAME);
}

// It always adds a whole block, since a loop of fixed length becomes vector instructions.
static void add_row(float *restrict sum, const float *restrict row, int count, float from,
                    float to) {
    float slope = (to - from) / (float)count;
    for (int i = 0; i < BLOCK_FRAMES; i++) sum[i] += row[i] * (from + slope * (float)(i + 1));
}

// False once the voice has ended.
static bool mix_voice(Voice *voice, Levels bus, int count, float (*sums)[BLOCK_FRAMES]) {
    Levels levels = advance_controls(&voice->controls, count, bus);
    float fade = advance(&voice->fade, count), volume = levels.volume * levels.gate * fade;
    float gains[2] = {volume * side_gain(levels.pan), volume * side_gain(-levels.pan)};
    bool audible = volume > 0 || voice->gains[0] > 0 || voice->gains[1] > 0;
    const Clip *clip = voice->source.clip;
    if (levels.gate > 0 || audible) {
        int64_t step = step_of(clip, levels.pitch);
        if (sums && audible) {
            float rows[2][BLOCK_FRAMES];
            if (count < BLOCK_FRAMES) memset(rows, 0, sizeof rows);
            km__resample(&voice->source, voice->place, step, count, rows);
            for (int side = 0; side < 2; side++)
                add_row(sums[side], rows[side % clip->channels], count, voice->gains[side],
                        gains[side]);
        }
        voice->place += step * count;
        voice->begun = true;
    }
    memcpy(voice->gains, gains, sizeof gains);
    if (is_stopping(voice) && fade == 0) return false;
    return voice->source.loop_end || voice->place >> FRACTION_BITS < clip->frames;
}

static void mix_block(Mixer *mixer, int count, float (*sums)[BLOCK_FRAMES]) {
    Levels buses[KM_MAX_BUSES];
    for (int bus = 0; bus < KM_MAX_BUSES; bus++)
        buses[bus] = advance_controls(&mixer->buses[bus], count,
                                      bus ? buses[0] : (Levels){.volume = 1, .gate = 1});
    int kept = 0;
    for (int i = 0; i < mixer->count; i++) {
        Voice *voice = &mixer->voices[i];
        if (!mix_voice(voice, buses[voice->bus], count, sums)) continue;
        if (kept != i) mixer->voices[kept] = *voice;
        kept++;
    }
    mixer->count = kept;
}

void km__mix(Mixer *mixer, float *samples, int frames) {
    for (int count; frames > 0; frames -= count) {
        float sums[2][BLOCK_FRAMES] = {};
        count = min_int(frames, BLOCK_FRAMES);
        mix_block(mixer, count, samples ? sums : nullptr);
        for (int i = 0; samples && i < count; i++) {
            *samples++ = sums[0][i];
            *samples++ = sums[1][i];
        }
    }
}
