// Turns a request to play into a voice, and names into buses.
#include "audio/player.h"

#include "base/log.h"

#include <SDL3/SDL_stdinc.h>

// Each pass through a streamed loop costs a seek on the audio thread.
#define SHORTEST_STREAMED_LOOP 0.05

constexpr int BUS_NAME_SIZE = 64;
static char bus_names[KM_MAX_BUSES][BUS_NAME_SIZE] = {"master", "effects", "music"};

KmBus km_bus(const char *name) {
    bool valid = name && *name && SDL_strlen(name) < BUS_NAME_SIZE;
    for (uint32_t bus = 0; valid && bus < KM_MAX_BUSES; bus++) {
        if (!*bus_names[bus]) SDL_strlcpy(bus_names[bus], name, BUS_NAME_SIZE);
        if (SDL_strcmp(bus_names[bus], name) == 0) return (KmBus){bus + 1};
    }
    km_log("cannot make the bus \"%s\": there can be %d, with names of 1 to %d bytes",
           name ? name : "", KM_MAX_BUSES, BUS_NAME_SIZE - 1);
    return (KmBus){};
}

static int64_t frame_at(const Clip *clip, double seconds) {
    return seconds > 0 ? llround(fmin(seconds * clip->rate, 0x1p38)) : 0;
}

static Source looped(const Clip *clip, const KmPlay *how) {
    Source source = {clip, nullptr, clip->loop_start, clip->loop_end};
    if (how->loop_start > 0 || how->loop_end > 0) {
        source.loop_start = frame_at(clip, how->loop_start);
        source.loop_end = frame_at(clip, how->loop_end);
    }
    if (!source.loop_end || source.loop_end > clip->frames) source.loop_end = clip->frames;
    int64_t shortest = clip->samples ? 1 : frame_at(clip, SHORTEST_STREAMED_LOOP);
    if (source.loop_end - source.loop_start >= shortest) return source;
    km_log("a loop must start before it ends, by %g s for music; all of the sound loops instead",
           SHORTEST_STREAMED_LOOP);
    return (Source){clip, nullptr, 0, clip->frames};
}

static Controls first_controls(const Source *source, const KmPlay *how) {
    int64_t rise = KM_MIX_RATE / EDGE_SECONDS_DIVISOR;
    if (!source->loop_end)
        rise = SDL_min(rise, source->clip->frames * KM_MIX_RATE / source->clip->rate / 4);
    return (Controls){{[CONTROL_VOLUME] = steady(control_in_range(CONTROL_VOLUME, how->volume)),
                       [CONTROL_PAN] = steady(control_in_range(CONTROL_PAN, how->pan)),
                       [CONTROL_PITCH] = steady(control_in_range(CONTROL_PITCH, how->pitch)),
                       [CONTROL_GATE] = {0, 1, 0, (int)rise}}};
}

KmVoice km_sound_play(KmSound sound, const KmPlay *how) {
    static uint64_t played;
    const Clip *clip = km__handle_get(&km__sound_type, sound.id);
    if (!clip) return (KmVoice){};
    const KmPlay plain = {.volume = 1};
    if (!how) how = &plain;
    Source source = how->loop ? looped(clip, how) : (Source){.clip = clip};
    KmBus bus = names_bus(how->bus.id) ? how->bus : clip->is_music ? KM_BUS_MUSIC : KM_BUS_EFFECTS;
    played = played % UINT32_MAX + 1;
    Voice voice = {.id = played << VOICE_ID_SHIFT,
                   .sound = sound.id,
                   .bus = (int)bus.id - 1,
                   .source = source,
                   .place = frame_in_clip(&source, frame_at(clip, how->start)) << FRACTION_BITS,
                   .controls = first_controls(&source, how),
                   .fade = {0, 1, 0, frames_of_fade(how->fade)}};
    return (KmVoice){km__start_voice(voice) ? voice.id : 0};
}
