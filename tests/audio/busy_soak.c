// Random calls on sounds and on music of every format, while a device's thread mixes and decodes
// them.
#include "support/program.h"

#include <SDL3/SDL.h>

enum { FRAMES = 2000, CALLS_A_FRAME = 6 };

static const char *paths[4];
static KmSound sounds[6];
static KmVoice voices[16];

static int any_index(int count) { return SDL_rand(count); }

static KmSound load_any(void) {
    const char *path = paths[any_index(km_count(paths))];
    KmSound sound = km_chance(0.8f) ? km_music_load(path) : km_sound_load(path);
    assert_true(km_ok(sound));
    return sound;
}

static void call_any(void) {
    KmSound *sound = &sounds[any_index(km_count(sounds))];
    KmVoice *voice = &voices[any_index(km_count(voices))];
    const uint64_t targets[] = {voice->id, voice->id, sound->id, km_bus("other").id,
                                KM_BUS_MUSIC.id};
    uint64_t target = targets[any_index(km_count(targets))];
    float seconds = km_random(-0.05f, 0.05f);
    switch (any_index(10)) {
    case 0: km_audio_set_volume(target, km_random(0, 1), seconds); break;
    case 1: km_audio_set_pan(target, km_random(-1, 1), seconds); break;
    case 2: km_audio_set_pitch(target, km_random(-12, 12), seconds); break;
    case 3: km_audio_pause(target, km_chance(0.2f)); break;
    case 4: km_audio_stop(target, seconds); break;
    case 5: km_audio_playing(target); break;
    case 6: km_mute(km_chance(0.03f)); break;
    case 7:
        if (km_chance(0.8f)) break;
        km_free(*sound);
        *sound = load_any();
        break;
    case 8:
        if (km_chance(0.05f)) km_render_mix((float[1024]){0}, 512);
        break;
    default:
        *voice = km_play(*sound, 0.2f, .loop = km_chance(0.5f), .start = km_random(0, 1.4f),
                         .bus = km_chance(0.3f) ? km_bus("other") : KM_BUS_MUSIC);
    }
}

static void write_files(void) {
    const char *names[] = {"a.wav", "a.ogg", "a.flac", "a.mp3"};
    for (int i = 0; i < km_count(paths); i++) paths[i] = scratch_path(names[i]);
    for (int i = 0; i < 3; i++)
        assert_false(
            run_program("sox", .arguments = {"-n", paths[i], "synth", "1.5", "sine", "300"})
                .status);
    assert_false(run_program("lame", .arguments = {paths[0], paths[3]}).status);
}

static int count_heard(const char *path) {
    size_t size;
    float *samples = SDL_LoadFile(path, &size);
    int heard = 0;
    for (size_t i = 0; i < size / sizeof *samples; i++) {
        assert_near(samples[i], 0, 1);
        heard += samples[i] != 0;
    }
    SDL_free(samples);
    return heard;
}

TEST(the_device_plays_on_through_them) {
    const char *output = scratch_path("output.raw");
    SDL_SetHint(SDL_HINT_AUDIO_DISK_OUTPUT_FILE, output);
    SDL_srand(1);
    km_seed(1);
    write_files();
    assert_true(km_open("Busy", .size = {16, 16}));
    for (int i = 0; i < km_count(sounds); i++) sounds[i] = load_any();
    for (int frame = 0; frame < FRAMES && km_frame(); frame++) {
        for (int call = 0; call < CALLS_A_FRAME; call++) call_any();
        SDL_Delay(3);
    }
    assert_true(count_heard(output) > KM_MIX_RATE);
}

int main(void) {
    unsetenv("KOMA_HEADLESS");
    setenv("KOMA_RENDERER", "cpu", 1);
    setenv("KOMA_VSYNC", "0", 1);
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
    setenv("SDL_AUDIO_DRIVER", "disk", 1);
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_device_plays_on_through_them)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
