#include "audio/player.h"

#include "audio/device.h"
#include "audio/frame.h"
#include "audio/limiter.h"
#include "base/exit.h"
#include "base/log.h"

typedef struct Output {
    Mixer mixer;
    Limiter limiter;
} Output;

// `heard`, and the streams that its voices use, are touched only with the device locked.
static Output clocked, heard;

static struct {
    bool started, has_played, has_ticked;
    bool muted;
    bool rendering, rendered_in_frame; // the first lasts until a frame goes by without it
    bool connected;                    // commands reach `heard`
    BUFFER(Stream *) streams;
    BUFFER(Clip *) retired;
} player;

static void render(Output *output, float *samples, int frames) {
    km__mix(&output->mixer, samples, frames);
    km__limit(&output->limiter, samples, frames);
}

static void fill_device(float *samples, int frames) { render(&heard, samples, frames); }

static bool mixer_uses(const Mixer *mixer, const void *clip_or_stream) {
    for (const Voice *voice = mixer->voices; voice < mixer->voices + mixer->count; voice++)
        if (voice->source.clip == clip_or_stream || voice->source.stream == clip_or_stream)
            return true;
    return false;
}

static bool in_use(const void *clip_or_stream) {
    km__lock_device();
    bool used = mixer_uses(&heard.mixer, clip_or_stream);
    km__unlock_device();
    return used || mixer_uses(&clocked.mixer, clip_or_stream);
}

static void free_with_streams(Clip *clip) {
    for (int i = player.streams.count - 1; i >= 0; i--) {
        Stream *stream = player.streams.items[i];
        if (stream->clip != clip) continue;
        player.streams.items[i] = player.streams.items[--player.streams.count];
        km__close_decoder(stream->decoder);
        free(stream);
    }
    km__free_clip(clip);
}

static void free_retired(void) {
    for (int i = player.retired.count - 1; i >= 0; i--) {
        Clip *clip = player.retired.items[i];
        if (in_use(clip)) continue;
        player.retired.items[i] = player.retired.items[--player.retired.count];
        free_with_streams(clip);
    }
}

// The device takes up the voices where the frame clock has them, and fades them in.
static void copy_to_device(void) {
    heard.mixer = clocked.mixer;
    for (Voice *voice = heard.mixer.voices; voice < heard.mixer.voices + heard.mixer.count;
         voice++) {
        Ramp *gate = &voice->controls.ramps[CONTROL_GATE];
        if (voice->begun) *gate = (Ramp){0, gate->goal, 0, QUICK_FRAMES};
        voice->gains[0] = voice->gains[1] = 0;
    }
}

static void update_connection(void) {
    bool wanted = player.has_played && !player.muted && !km__silenced && !player.rendering &&
                  !km__releasing() && km__open_device(fill_device);
    if (wanted == player.connected) return;
    player.connected = wanted;
    km__lock_device();
    if (wanted)
        copy_to_device();
    else
        km__stop_voices(&heard.mixer, KM_BUS_MASTER.id, 0);
    km__unlock_device();
}

static void advance(double before, double now) {
    player.has_ticked = true;
    player.rendering = player.rendered_in_frame;
    player.rendered_in_frame = false;
    update_connection();
    int frames = (int)(llround(now * KM_MIX_RATE) - llround(before * KM_MIX_RATE));
    if (!player.rendering) km__mix(&clocked.mixer, nullptr, frames);
    free_retired();
}

static void finish(void) {
    bool sounding = player.connected && km_playing(KM_BUS_MASTER);
    km_mute(true);
    km__close_device(sounding);
    heard.mixer.count = clocked.mixer.count = 0;
    free_retired();
}

static void free_player(void) {
    BUFFER_FREE(player.streams);
    BUFFER_FREE(player.retired);
}

static void start(void) {
    if (player.started) return;
    player.started = true;
    km__prepare_resampler();
    km__reset_mixer(&clocked.mixer);
    km__reset_mixer(&heard.mixer);
    km__advance_sound = advance;
    km__on_exit(EXIT_FINISH, finish);
    km__on_exit(EXIT_CACHES, free_player);
}

// A program with no frame loop has only the device's clock.
static bool follows_device(void) { return player.connected && !player.has_ticked; }

static Stream *idle_stream(const Clip *clip) {
    for (int i = 0; i < player.streams.count; i++) {
        Stream *stream = player.streams.items[i];
        if (stream->clip == clip && !in_use(stream)) return stream;
    }
    Decoder *decoder = km__open_decoder(clip);
    if (!decoder) return nullptr;
    Stream *stream = km__allocate(sizeof *stream);
    stream->clip = clip;
    stream->decoder = decoder;
    BUFFER_PUSH(player.streams, stream);
    return stream;
}

bool km__start_voice(Voice voice) {
    start();
    if (!voice.source.clip->samples) {
        voice.source.stream = idle_stream(voice.source.clip);
        if (!voice.source.stream) return false;
        voice.source.stream->count = 0;
    }
    player.has_played = true;
    update_connection();
    km__add_voice(&clocked.mixer, &voice);
    km__lock_device();
    if (player.connected) km__add_voice(&heard.mixer, &voice);
    km__unlock_device();
    return true;
}

static void stop_clip(Mixer *mixer, const Clip *clip) {
    for (int i = 0; i < mixer->count; i++)
        if (mixer->voices[i].source.clip == clip) {
            km__stop_voices(mixer, mixer->voices[i].sound, 0);
            return;
        }
}

void km__retire_clip(Clip *clip) {
    if (!in_use(clip)) {
        free_with_streams(clip);
        return;
    }
    stop_clip(&clocked.mixer, clip);
    km__lock_device();
    stop_clip(&heard.mixer, clip);
    km__unlock_device();
    BUFFER_PUSH(player.retired, clip);
    free_retired();
}

static void change(uint64_t target, Control control, float value, float seconds) {
    start();
    value = control_in_range(control, value);
    km__change_control(&clocked.mixer, target, control, value, frames_of_fade(seconds));
    km__lock_device();
    if (player.connected)
        km__change_control(&heard.mixer, target, control, value, frames_of_fade(seconds));
    km__unlock_device();
}

void km_audio_set_volume(uint64_t target, float volume, float seconds) {
    change(target, CONTROL_VOLUME, volume, seconds);
}

void km_audio_set_pan(uint64_t target, float pan, float seconds) {
    change(target, CONTROL_PAN, pan, seconds);
}

void km_audio_set_pitch(uint64_t target, float semitones, float seconds) {
    change(target, CONTROL_PITCH, semitones, seconds);
}

void km_audio_pause(uint64_t target, bool paused) { change(target, CONTROL_GATE, !paused, 0); }

void km_audio_stop(uint64_t target, float seconds) {
    km__stop_voices(&clocked.mixer, target, frames_of_fade(seconds));
    km__lock_device();
    km__stop_voices(&heard.mixer, target, frames_of_fade(seconds));
    km__unlock_device();
}

static const Voice *playing_voice(const Mixer *mixer, uint64_t target) {
    for (const Voice *voice = mixer->voices; voice < mixer->voices + mixer->count; voice++)
        if (is_aimed_at(voice, target) && !is_stopping(voice)) return voice;
    return nullptr;
}

bool km_audio_playing(uint64_t target) {
    km__lock_device();
    bool playing = playing_voice(follows_device() ? &heard.mixer : &clocked.mixer, target);
    km__unlock_device();
    return playing;
}

double km_voice_position(KmVoice voice) {
    km__lock_device();
    const Voice *found = playing_voice(player.connected ? &heard.mixer : &clocked.mixer, voice.id);
    double seconds = found ? (double)frame_in_clip(&found->source, found->place >> FRACTION_BITS) /
                                 found->source.clip->rate
                           : 0;
    km__unlock_device();
    return seconds;
}

void km_mute(bool muted) {
    player.muted = muted;
    update_connection();
}

void km_render_mix(float *samples, int frames) {
    if (!samples || frames < 0) {
        km_log("km_render_mix needs room for samples, and 0 or more frames");
        return;
    }
    start();
    player.rendering = player.rendered_in_frame = true;
    update_connection();
    km__lock_device();
    render(&clocked, samples, frames);
    km__unlock_device();
    free_retired();
}
