// Making tones, and measuring the mix.
#ifndef KOMA_TESTS_AUDIO_LISTEN_H
#define KOMA_TESTS_AUDIO_LISTEN_H

#include "support/test.h"

#define TAU 6.283185307179586
enum { LEFT, RIGHT, SECOND = KM_MIX_RATE, MOST_HEARD = 8 * SECOND };

// All that was rendered since `hush`. What starts after `listen` gives N is heard from frame N on.
static float raw_mix[KM_MIX_DELAY + MOST_HEARD][2];
static float (*const heard)[2] = raw_mix + KM_MIX_DELAY;
static int rendered;

static inline int listen(int frames) {
    assert_true(rendered + frames <= MOST_HEARD);
    km_render_mix(raw_mix[rendered], frames);
    return rendered += frames;
}

// The frames that have come out of the limiter.
static inline int heard_count(void) { return rendered - KM_MIX_DELAY; }

static inline int hush(void **state) {
    km_stop(KM_BUS_MASTER, 0);
    const KmBus buses[] = {KM_BUS_MASTER, KM_BUS_EFFECTS, KM_BUS_MUSIC};
    for (int i = 0; i < km_count(buses); i++) {
        km_set_volume(buses[i], 1, 0);
        km_set_pan(buses[i], 0, 0);
        km_set_pitch(buses[i], 0, 0);
        km_resume(buses[i]);
    }
    km_render_mix(raw_mix[0], 2 * SECOND);
    rendered = 0;
    return 0;
}
#define HUSHED(test) cmocka_unit_test_setup(test, hush)

// It starts at its peak, which is the worst case for a click.
static inline KmSound tone(double hertz, float amplitude, int frames, int rate) {
    float *samples = malloc((size_t)frames * sizeof *samples);
    for (int i = 0; i < frames; i++) samples[i] = amplitude * (float)cos(TAU * hertz * i / rate);
    KmSound sound = km_sound_from_samples(samples, frames, 1, rate);
    free(samples);
    return sound;
}

static inline KmSound level(float value, int frames) { return tone(0, value, frames, SECOND); }

static inline double peak(int side, int from, int to) {
    double most = 0;
    for (int i = from; i < to; i++) {
        assert_true(isfinite(heard[i][side]));
        most = fmax(most, fabsf(heard[i][side]));
    }
    return most;
}

static inline double largest_step(int side, int from, int to) {
    double most = 0;
    for (int i = from; i < to; i++) most = fmax(most, fabsf(heard[i][side] - heard[i - 1][side]));
    return most;
}

// Of one frequency, through a Hann window.
static inline double amplitude_at(double hertz, int side, int from, int to) {
    double real = 0, imaginary = 0;
    for (int i = from; i < to; i++) {
        double sample = heard[i][side] * (1 - cos(TAU * (i - from) / (to - from)));
        real += sample * cos(TAU * hertz * i / SECOND);
        imaginary += sample * sin(TAU * hertz * i / SECOND);
    }
    return 2 * hypot(real, imaginary) / (to - from);
}

// The furthest that the left side strays from an unbroken cosine which peaks at frame 0.
static inline double distance_from_tone(double hertz, double amplitude, int from, int to) {
    double most = 0;
    for (int i = from; i < to; i++)
        most = fmax(most, fabs(heard[i][LEFT] - amplitude * cos(TAU * hertz * i / SECOND)));
    return most;
}

#endif
