// Times the first sound, and the loading and streaming of each file that is named.
#include <koma.h>

#include <SDL3/SDL_timer.h>

#include <stdio.h>

enum { ROUNDS = 5, PERIOD = 512 };

static float samples[KM_MIX_RATE * 2];

static double milliseconds(void) { return (double)SDL_GetTicksNS() * 1e-6; }

// The best round's milliseconds.
#define TIME(best, ...)                            \
    double best = INFINITY;                        \
    for (int round = 0; round < ROUNDS; round++) { \
        double start = milliseconds();             \
        __VA_ARGS__;                               \
        best = fmin(best, milliseconds() - start); \
    }

static void mix_a_second(void) {
    for (int left = KM_MIX_RATE; left > 0; left -= PERIOD)
        km_render_mix(samples, left < PERIOD ? left : PERIOD);
}

static void stop_all(void) {
    km_stop(KM_BUS_MASTER, 0);
    km_render_mix(samples, 2 * PERIOD);
}

static void time_file(const char *path) {
    TIME(decoding, km_free(km_sound_load(path)));
    TIME(opening, km_free(km_music_load(path)));
    KmSound music = km_music_load(path);
    km_play(music, 1);
    TIME(streaming, mix_a_second());
    stop_all();
    double middle = km_sound_duration(music) / 2;
    TIME(seeking, km_play(music, 1, .start = middle + round), km_render_mix(samples, PERIOD),
         km_stop(music, 0), km_render_mix(samples, PERIOD));
    printf("%s: km_sound_load %.1f ms, km_music_load %.1f ms, streaming %.2f ms a second, "
           "starting half way %.2f ms\n",
           path, decoding, opening, streaming, seeking);
    km_free(music);
}

int main(int count, char **arguments) {
    double began = milliseconds();
    km_play(km_sound_preset(KM_SOUND_COIN), 1);
    printf("the first km_play, with its preset and no device: %.2f ms\n", milliseconds() - began);
    stop_all();
    for (int i = 1; i < count; i++) time_file(arguments[i]);
}
