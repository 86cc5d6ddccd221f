#include "listen.h"

TEST(each_wave_has_its_fourier_series) {
    const double pi = TAU / 2,
                 overtones[][3] = {[KM_WAVE_SINE] = {1, 0, 0},
                                   [KM_WAVE_TRIANGLE] = {8 / pi / pi, 0, 8 / pi / pi / 9},
                                   [KM_WAVE_SQUARE] = {4 / pi, 0, 4 / pi / 3},
                                   [KM_WAVE_SAW] = {2 / pi, 1 / pi, 2 / pi / 3}};
    for (int wave = 0; wave < km_count(overtones); wave++) {
        hush(nullptr);
        km_play(km_synth(0.5f, 700, .wave = (KmWaveform)wave), 1);
        listen(SECOND / 2);
        for (int i = 0; i < 3; i++)
            assert_near(amplitude_at(700 * (i + 1), LEFT, 500, 20000), overtones[wave][i] / 2,
                        0.003);
        // Where the 67th overtone would fold back to, at 0.005 or more in a naive square or saw.
        assert_near(amplitude_at(SECOND - 67 * 700, LEFT, 500, 20000), 0, 2e-4);
    }
}

static int rises_through_zero(int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) count += heard[i - 1][LEFT] < 0 && heard[i][LEFT] >= 0;
    return count;
}

TEST(the_pitch_slides_and_jumps) {
    km_play(km_synth(1, 400, .slide = 12), 1);
    listen(SECOND);
    km_play(km_synth(1, 400, .jump = 12, .jump_at = 0.5f), 1);
    listen(SECOND + 100);
    assert_near(rises_through_zero(1, SECOND), 400 / log(2), 2);
    assert_near(rises_through_zero(SECOND, SECOND * 3 / 2), 200, 2);
    assert_near(rises_through_zero(SECOND * 3 / 2, 2 * SECOND), 400, 2);
}

TEST(the_envelope_and_the_filter_shape_the_level) {
    km_play(km_synth(1, 1000, .attack = 0.2f, .release = 0.4f), 1, .pan = -1);
    km_play(km_synth(1, 1000, .low_pass = 1000), 1, .pan = 1);
    listen(SECOND);
    assert_near(peak(LEFT, 4776, 4824), 0.25, 0.003);
    assert_near(peak(LEFT, 20000, 20048), 0.5, 0.003);
    assert_near(peak(LEFT, 38376, 38424), 0.125, 0.003);
    assert_near(amplitude_at(1000, RIGHT, 500, 20000), 0.5 * sqrt(0.5), 0.003);
}

TEST(presets_are_heard_and_leave_the_random_numbers_alone) {
    km_seed(1);
    uint32_t first = km_random_bits();
    for (KmSoundPreset preset = 0; preset < KM_SOUND_PRESET_COUNT; preset++) {
        hush(nullptr);
        km_seed(1);
        KmSound sound = km_sound_preset(preset);
        assert_true(km_random_bits() == first && km_sound_preset(preset).id == sound.id);
        km_play(sound, 1);
        listen(SECOND);
        assert_near(peak(LEFT, 0, heard_count()), 0.42, 0.12);
        assert_false(km_playing(sound));
        km_free(sound);
        assert_true(km_ok(km_sound_preset(preset)));
    }
    capture_log();
    assert_false(km_ok(km_sound_preset(KM_SOUND_PRESET_COUNT)));
    assert_false(km_ok(km_synth(0, 440)) || km_ok(km_synth(1, NAN)) || km_ok(km_synth(1e9f, 1)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUSHED(each_wave_has_its_fourier_series),
        HUSHED(the_pitch_slides_and_jumps),
        HUSHED(the_envelope_and_the_filter_shape_the_level),
        HUSHED(presets_are_heard_and_leave_the_random_numbers_alone),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
