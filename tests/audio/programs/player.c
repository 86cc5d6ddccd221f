// Plays through a real device. Its first argument says what, and its second is a file of music.
#include <koma.h>

#include <SDL3/SDL.h>

#include <stdio.h>
#include <string.h>

static void say(const char *line) {
    puts(line);
    fflush(stdout);
}

static KmSound level(void) {
    return km_sound_from_samples((const float[]){0.5f, 0.5f}, 2, 1, KM_MIX_RATE);
}

static void wait_until(KmVoice voice, double position) {
    while (km_voice_position(voice) < position && km_frame()) SDL_Delay(1);
}

// With no window.
static void beep(void) {
    KmVoice voice = km_play(km_synth(0.25f, 1000), 1);
    while (km_playing(voice)) SDL_Delay(1);
    SDL_Delay(50);
}

static void stay_quiet(void) {
    km_set_volume(KM_BUS_MUSIC, 0.5f, 0);
    km_sound_preset(KM_SOUND_COIN);
    km_frame();
    say(SDL_WasInit(SDL_INIT_AUDIO) ? "started" : "not started");
}

static void count_frames(void) {
    km_frame();
    KmVoice voice = km_play(km_synth(0.5f, 440), 1);
    int frames = 0;
    for (; km_playing(voice); frames++) km_frame();
    say(km_format("%d frames", frames));
}

// A level of 0.5, a stretch of muted frames that start loud sounds, and the level again until exit.
static void mute_a_while(void) {
    km_play(level(), 1, .loop = true);
    KmVoice clock = km_play(km_synth(60, 1), 0);
    wait_until(clock, 0.1);
    km_mute(true);
    for (int frame = 0; frame < 300 && km_frame(); frame++)
        if (frame < 200) km_play(km_sound_preset(KM_SOUND_HIT), 1);
    SDL_Delay(100);
    double position = km_voice_position(clock);
    km_mute(false);
    say(position > 5 ? "ran ahead" : "fell behind");
    wait_until(clock, position + 0.1);
}

// Every call, while the audio thread is at work.
static void churn(const char *path) {
    KmSound music = km_music_load(path);
    for (int frame = 0; frame < 300 && km_frame(); frame++) {
        KmVoice voice = km_play(frame % 3 ? km_sound_preset(frame % 8) : music, 1, .loop = true);
        km_set_pitch(voice, km_random(-12, 12), 0.1f);
        km_set_volume(KM_BUS_MUSIC, km_random(0, 1), 0);
        km_audio_pause(KM_BUS_EFFECTS.id, frame % 5 == 0);
        km_voice_position(voice);
        km_mute(frame % 40 == 39);
        if (frame % 50 == 0) km_render_mix((float[200]){0}, 100);
        if (frame % 7 == 0) km_stop(KM_BUS_EFFECTS, 0.02f);
        if (frame % 20 == 0) {
            km_free(music);
            music = km_music_load(path);
        }
        SDL_Delay(2);
    }
}

// The disk driver cannot open a folder as its file.
static void find_device_late(void) {
    SDL_SetHintWithPriority(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, ".", SDL_HINT_OVERRIDE);
    km_play(level(), 1, .loop = true);
    KmVoice clock = km_play(km_synth(60, 1), 0);
    wait_until(clock, 0.5);
    SDL_ResetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE);
    SDL_PushEvent(&(SDL_Event){.type = SDL_EVENT_AUDIO_DEVICE_ADDED});
    wait_until(clock, 0.7);
}

static void drone(void) {
    km_play(level(), 1, .loop = true);
    say("playing");
    while (km_frame()) SDL_Delay(16);
}

int main(int count, char **arguments) {
    const char *what = count > 1 ? arguments[1] : "";
    if (strcmp(what, "beep") != 0 && !km_open("Player", .size = {16, 16})) return 1;
    km_play_input("fps 60");
    if (strcmp(what, "beep") == 0) beep();
    if (strcmp(what, "quiet") == 0) stay_quiet();
    if (strcmp(what, "count") == 0) count_frames();
    if (strcmp(what, "mute") == 0) mute_a_while();
    if (strcmp(what, "churn") == 0) churn(arguments[2]);
    if (strcmp(what, "late") == 0) find_device_late();
    if (strcmp(what, "drone") == 0) drone();
}
