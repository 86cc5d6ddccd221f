// Sounds, voices and buses.
#include "calls/area.h"
#include "calls/assets.h"

static KmVoice voices[4];

static KmBus any_bus(void) {
    if (is_wild()) return (KmBus){(uint32_t)any_int(0, KM_MAX_BUSES + 1)};
    return km_bus(any_string_of("master", "music", "effects", "a"));
}

void reset_sound(void) {
    memset(voices, 0, sizeof voices);
    km_mute(false);
    const KmBus buses[] = {KM_BUS_MASTER, KM_BUS_MUSIC, KM_BUS_EFFECTS, km_bus("a")};
    for (int i = 0; i < km_count(buses); i++) {
        km_set_volume(buses[i], 1, 0);
        km_set_pitch(buses[i], 0, 0);
        km_resume(buses[i]);
    }
}

static uint64_t any_target(void) {
    if (is_wild()) return ANY(voices).id ^ (uint64_t)1 << below(64);
    return any_bool() ? ANY(voices).id : any_bool() ? any_sound().id : any_bus().id;
}

static const char *any_file(void) { return any_path_of("a.wav", "a.ogg", "a.mp3", "a.flac"); }

static KmSound from_any_samples(void) {
    int frames = any_count(300), channels = any_int(1, 2);
    if (channels > 300) frames = 0;
    int count = frames > 0 && channels > 0 ? frames * channels : 0;
    float *samples = lend_items(count, sizeof *samples);
    for (int i = 0; i < count; i++) samples[i] = any_float(-1, 1);
    return km_sound_from_samples(samples, frames, channels, any_int(8000, 96000));
}

static KmSound any_synth(void) {
    return km_sound_synth(
        OPTIONS(KmSynth, one_in(8) ? any_seconds() : 0.02f, any_float(20, 9000),
                any_enum(KM_WAVE_NOISE + 1), MAYBE(any_seconds()), MAYBE(any_seconds()),
                MAYBE(any_float(-24, 24)), MAYBE(any_float(-24, 24)), MAYBE(any_seconds()),
                MAYBE(any_share()), MAYBE(any_length()), MAYBE(any_float(0, 9000))));
}

static KmVoice play_any(void) {
    return km_sound_play(any_sound(),
                         OPTIONS(KmPlay, any_float(0, 2), MAYBE(any_float(-1, 1)),
                                 MAYBE(any_float(-48, 48)), MAYBE(any_seconds()), any_bool(),
                                 MAYBE(any_double(0, 0.2)), MAYBE(any_double(0, 0.2)),
                                 MAYBE(any_double(0, 0.2)), MAYBE(any_bus())));
}

static void render_any(void) {
    int frames = any_count(600);
    float *samples = lend_items(frames, 2 * sizeof *samples);
    km_render_mix(samples, frames);
    for (int i = 0; i / 2 < frames; i++) expect_within(samples[i], -1, 1);
}

void sound_calls(void) {
    MAKE(SOUND, km_music_load(any_file()));
    MAKE(SOUND, from_any_samples());
    SELDOM(keep(SOUND, km_sound_load(any_file()).id));
    CALL(keep(SOUND, any_synth().id));
    SELDOM(keep(SOUND, km_sound_preset(any_enum(KM_SOUND_PRESET_COUNT)).id));
    SELDOM(expect_within(km_sound_duration(any_sound()), 0, DBL_MAX));
    OFTEN(ANY(voices) = play_any());
    RARELY(for (int i = 0; i <= KM_MAX_VOICES; i++) play_any());
    CALL(expect_within(km_voice_position(ANY(voices)), 0, DBL_MAX));
    CALL(km_audio_set_volume(any_target(), any_float(0, 2), any_seconds()));
    CALL(km_audio_set_pan(any_target(), any_float(-1, 1), any_seconds()));
    CALL(km_audio_set_pitch(any_target(), any_float(-48, 48), any_seconds()));
    CALL(km_audio_stop(any_target(), any_seconds()));
    CALL(km_audio_pause(any_target(), one_in(3)));
    CALL(km_audio_playing(any_target()));
    SELDOM(km_mute(one_in(3)));
    OFTEN(render_any());
}
