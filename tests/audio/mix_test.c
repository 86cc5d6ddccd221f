#include "listen.h"

// A level of 0.5 that changes over 2 ms moves by this much a frame; a click would be far more.
#define SMOOTH 0.0055

TEST(a_sound_plays_as_it_is_and_then_ends) {
    enum { FRAMES = 3000 };
    static float samples[FRAMES][2];
    for (int i = 0; i < FRAMES; i++)
        for (int side = LEFT; side <= RIGHT; side++) samples[i][side] = km_random(-1, 1);
    KmSound sound = km_sound_from_samples(samples[0], FRAMES, 2, SECOND);
    assert_near(km_sound_duration(sound), 0.0625, 0);
    KmVoice voice = km_play(sound, 1);
    listen(FRAMES - 1);
    assert_true(km_playing(voice) && km_playing(sound));
    listen(1);
    assert_false(km_playing(voice) || km_playing(sound));
    listen(1000);
    assert_memory_equal(heard[128], samples[128], (FRAMES - 128 - 96) * sizeof *samples);
    assert_near(peak(LEFT, FRAMES, heard_count()), 0, 0);
}

TEST(voices_add_up_with_their_volumes_and_pans) {
    KmSound low = tone(300, 0.5f, SECOND, SECOND), high = tone(2000, 0.5f, SECOND, 44100);
    km_play(low, 0.5f, .pan = -1);
    km_play(low, 0.25f, .pan = -1);
    km_play(high, 1, .pan = 0.5f);
    km_play(high, 0);
    listen(SECOND / 2);
    assert_near(amplitude_at(300, LEFT, 500, 20000), 0.375, 1e-3);
    assert_near(amplitude_at(300, RIGHT, 500, 20000), 0, 1e-5);
    assert_near(amplitude_at(2000, LEFT, 500, 20000), 0.5 * sqrt(0.5), 1e-3);
    assert_near(amplitude_at(2000, RIGHT, 500, 20000), 0.5, 1e-3);
}

TEST(pitch_is_in_semitones_and_changes_the_length) {
    for (int semitones = -24; semitones <= 24; semitones += 7) {
        hush(nullptr);
        double speed = pow(2, semitones / 12.0);
        KmVoice voice = km_play(tone(440, 0.5f, 22050, 22050), 1, .pitch = (float)semitones);
        listen((int)(SECOND / speed) - 2);
        assert_true(km_playing(voice));
        listen(4);
        assert_false(km_playing(voice));
        assert_near(distance_from_tone(440 * speed, 0.5, 200, 10000), 0, 2e-3);
    }
}

TEST(resampling_keeps_high_tones_and_adds_no_others) {
    km_play(tone(12000, 0.5f, 44100, 44100), 1, .pan = -1);
    km_play(tone(42000, 0.5f, 96000, 96000), 1, .pan = 1);
    listen(SECOND / 2);
    assert_near(amplitude_at(12000, LEFT, 500, 20000), 0.5, 0.005);
    assert_near(amplitude_at(SECOND - (44100 - 12000), LEFT, 500, 20000), 0, 5e-4);
    assert_near(peak(RIGHT, 500, 20000), 0, 2e-3);
}

TEST(a_loop_of_whole_periods_has_no_seam) {
    const int rates[] = {48000, 44100, 22050, 96000};
    for (int i = 0; i < 2 * km_count(rates); i++) {
        hush(nullptr);
        int rate = rates[i / 2], frames = 1009, semitones = i % 2 * 5;
        double hertz = 7.0 * rate / frames;
        km_play(tone(hertz, 0.5f, frames, rate), 1, .loop = true, .pitch = (float)semitones);
        while (rendered < SECOND) listen(1 + km_random_int(0, 700));
        assert_near(distance_from_tone(hertz * pow(2, semitones / 12.0), 0.5, 200, heard_count()),
                    0, 1e-3);
    }
}

TEST(loop_points_play_the_intro_once_and_the_ending_never) {
    float samples[1000];
    for (int i = 0; i < 1000; i++) samples[i] = (float)i / 1000;
    KmSound ramp = km_sound_from_samples(samples, 1000, 1, SECOND);
    KmVoice voice = km_play(ramp, 1, .loop = true, .loop_start = 400.0 / SECOND,
                            .loop_end = 701.0 / SECOND, .start = 100.0 / SECOND);
    listen(5000);
    for (int i = 128; i < heard_count(); i++)
        assert_near(heard[i][LEFT], samples[i < 300 ? i + 100 : 400 + (i - 300) % 301], 0);
    assert_near(km_voice_position(voice) * SECOND, 400 + 4700 % 301, 1e-6);
}

TEST(fades_take_their_time_even_if_asked_for_again) {
    KmVoice voice = km_play(level(0.5f, 100), 1, .loop = true, .fade = 0.5f);
    listen(SECOND);
    assert_near(heard[SECOND / 4][LEFT], 0.25, 1e-4);
    for (int frame = 0; frame < 60; frame++) {
        km_set_volume(voice, 0.2f, 0.5f);
        listen(800);
    }
    assert_near(heard[SECOND + SECOND / 4][LEFT], 0.3, 1e-4);
    assert_near(heard[SECOND + SECOND / 2][LEFT], 0.1, 1e-4);
    km_stop(voice, 0.5f);
    assert_false(km_playing(voice));
    listen(SECOND);
    assert_near(heard[2 * SECOND + SECOND / 4][LEFT], 0.05, 1e-4);
    assert_near(peak(LEFT, 2 * SECOND + SECOND / 2, heard_count()), 0, 0);
}

TEST(nothing_clicks) {
    for (int round = 0; round < 150; round++) {
        hush(nullptr);
        KmSound sound = level(0.5f, km_random_int(2000, 20000));
        KmVoice voice = km_play(sound, 1, .loop = round % 2, .start = round % 3 * 0.01);
        for (int step = 0; step < 12; step++) {
            listen(km_random_int(0, 1500));
            uint64_t target = step % 3 ? voice.id : KM_BUS_EFFECTS.id;
            switch (km_random_int(0, 4)) {
            case 0: km_audio_set_volume(target, km_random(0, 1), 0); break;
            case 1: km_audio_set_pan(target, km_random(-1, 1), 0); break;
            case 2: km_audio_pause(target, true); break;
            default: km_audio_pause(target, false); break;
            }
        }
        round % 4 ? km_stop(voice, 0) : (void)0;
        km_free(sound);
        listen(1000);
        assert_near(heard[heard_count() - 1][LEFT], 0, 0);
        // A change may coincide with the sound's own start or end.
        for (int side = LEFT; side <= RIGHT; side++)
            assert_near(largest_step(side, 0, heard_count()), 0, 1.7 * SMOOTH);
    }
}

TEST(a_paused_voice_waits_where_it_is) {
    KmVoice voice = km_play(tone(440, 0.5f, SECOND, SECOND), 1);
    listen(SECOND / 2);
    km_pause(voice);
    listen(2 * SECOND);
    assert_true(km_playing(voice));
    assert_near(km_voice_position(voice), 0.51, 0.002);
    assert_near(peak(LEFT, SECOND / 2 + 600, heard_count()), 0, 0);
    km_resume(voice);
    int end = listen(SECOND / 4);
    assert_near(km_voice_position(voice), 0.76, 0.002);
    assert_near(amplitude_at(440, LEFT, end - 10000, end - 100), 0.5, 1e-3);
}

TEST(what_is_silenced_before_it_starts_is_never_heard) {
    KmSound sound = level(0.5f, SECOND);
    km_pause(km_play(sound, 1));
    km_stop(km_play(sound, 1), 0);
    km_set_volume(km_play(sound, 1), 0, 0);
    km_set_volume(KM_BUS_MUSIC, 0, 0);
    km_play(sound, 1, .bus = KM_BUS_MUSIC);
    listen(2000);
    assert_near(peak(LEFT, 0, heard_count()), 0, 0);
}

TEST(buses_act_on_their_own_voices_and_go_through_the_master) {
    KmBus speech = km_bus("台詞");
    assert_true(speech.id == km_bus("台詞").id && km_bus("music").id == KM_BUS_MUSIC.id);
    km_set_volume(KM_BUS_MASTER, 0.5f, 0);
    km_set_volume(speech, 0.5f, 0);
    km_set_pitch(KM_BUS_EFFECTS, 12, 0);
    KmVoice effect = km_play(tone(300, 0.8f, 1600, SECOND), 1, .loop = true);
    km_play(tone(1000, 0.8f, 4800, SECOND), 1, .loop = true, .bus = speech);
    listen(SECOND / 2);
    assert_near(amplitude_at(600, LEFT, 500, 20000), 0.4, 1e-3);
    assert_near(amplitude_at(1000, LEFT, 500, 20000), 0.2, 1e-3);
    km_stop(speech, 0);
    assert_true(km_playing(effect) && !km_playing(speech));
    listen(SECOND / 2);
    assert_near(amplitude_at(1000, LEFT, 25000, 45000), 0, 1e-5);
}

TEST(many_loud_voices_are_turned_down_and_not_clipped) {
    KmSound sound = tone(100, 0.9f, SECOND, SECOND);
    for (int i = 0; i < 40; i++) km_play(sound, 1);
    km_play(tone(1000, 0.25f, 48, SECOND), 1, .loop = true, .pan = 1);
    listen(3 * SECOND);
    assert_near(amplitude_at(100, LEFT, 4800, 43200), 1, 0.01);
    for (int overtone = 2; overtone < 10; overtone++)
        assert_near(amplitude_at(100 * overtone, LEFT, 4800, 43200), 0, 1e-3);
    int flat = 0;
    for (int i = 1; i < SECOND; i++) flat += fabsf(heard[i][LEFT] + heard[i - 1][LEFT]) == 2;
    assert_int_equal(flat, 0);
    assert_near(amplitude_at(1000, RIGHT, 2 * SECOND, heard_count()), 0.25, 1e-3);
}

TEST(past_the_limit_the_oldest_effect_gives_way) {
    KmSound quiet = level(0.001f, SECOND);
    KmVoice loop = km_play(quiet, 1, .loop = true), oldest = km_play(level(0.5f, SECOND), 1);
    KmVoice next = km_play(quiet, 1);
    for (int i = 3; i < KM_MAX_VOICES; i++) km_play(quiet, 1);
    listen(1000);
    assert_true(km_playing(oldest));
    km_play(quiet, 1);
    assert_true(km_playing(loop) && !km_playing(oldest) && km_playing(next));
    for (int i = 0; i < 2000; i++) km_play(quiet, 1);
    listen(2000);
    assert_true(km_playing(loop));
    assert_near(heard[2500][LEFT], 0.001 * KM_MAX_VOICES, 1e-4);
    assert_near(largest_step(LEFT, 500, heard_count()), 0, SMOOTH);
}

TEST(stale_voices_and_wild_numbers_are_harmless) {
    KmVoice stale = km_play(level(0.5f, 100), 1);
    listen(1000);
    km_play(level(0.5f, 100), 1, .loop = true);
    const KmVoice voices[] = {stale, {0}, {UINT64_MAX}};
    for (int i = 0; i < km_count(voices); i++) {
        km_set_volume(voices[i], 0, 0);
        km_pause(voices[i]);
        km_stop(voices[i], 0);
        assert_true(!km_playing(voices[i]) && km_voice_position(voices[i]) == 0);
    }
    listen(1000);
    assert_near(heard[1900][LEFT], 0.5, 0);

    capture_log();
    const float wild[] = {NAN, INFINITY, -INFINITY, -1, 1e30f, 1e-30f};
    KmSound odd = km_sound_from_samples(wild, km_count(wild), 1, 384000);
    for (int i = 0; i < 4 * km_count(wild); i++) {
        float x = wild[i / 4];
        KmVoice voice = km_play(i & 1 ? odd : km_synth(0.01f, 1, 99, x, x, x, x, x, x, x, x), x, x,
                                x, x, i & 2, x, x, x, {999});
        km_set_pitch(voice, x, x);
        km_set_pan(KM_BUS_MASTER, x, x);
        listen(500);
        km_stop(voice, x);
    }
    assert_true(peak(LEFT, 0, heard_count()) <= 1);
    assert_contains(km_error(km_sound_from_samples(wild, 2, 3, SECOND)), "1 or 2 channels, not 3");
    assert_contains(km_error(km_sound_from_samples(wild, -1, 1, SECOND)), "frames, not -1");
    assert_contains(km_error(km_sound_from_samples(nullptr, 1, 1, SECOND)), "not NULL");
    assert_contains(km_error(km_sound_from_samples(wild, 1, 1, 0)), "a rate from");
    assert_int_equal(km_bus(nullptr).id, 0);
    km_render_mix(nullptr, 1);
    km_free(odd);
    assert_int_equal(km_play(odd, 1).id, 0);
    assert_contains(logged_text(), "sound was used after km_free");
}

TEST(a_volume_past_the_limit_says_so_once) {
    KmSound quiet = level(0.01f, SECOND);
    capture_log();
    km_set_volume(quiet, 16, 0);
    assert_int_equal(logged_count(), 0);
    KmVoice voice = km_play(quiet, 100);
    assert_contains(logged_text(), "a volume over 16");
    km_set_volume(voice, 50, 0);
    listen(2000);
    assert_near(heard[1500][LEFT], 0.16, 1e-6);
    assert_int_equal(logged_count(), 1);
}

TEST(with_no_device_voices_go_by_the_frame_clock) {
    assert_true(km_open("Sound", .size = {32, 32}) && km_frame());
    KmSound sound = tone(440, 0.5f, 22050, 44100);
    KmVoice plain = km_play(sound, 1), high = km_play(sound, 1, .pitch = 12);
    for (int frame = 1; frame <= 31; frame++) {
        km_mute(frame % 2);
        km_frame();
        assert_int_equal(km_playing(plain), frame < 30);
        assert_int_equal(km_playing(high), frame < 15);
        if (frame < 30) assert_near(km_voice_position(plain), frame / 60.0, 1e-4);
    }
    km_mute(false);
}

TEST(a_frame_that_renders_the_mix_does_not_also_skip_it) {
    km_play(tone(440, 0.5f, SECOND, SECOND), 1);
    for (int frame = 0; frame < 20 && km_frame(); frame++) listen(800);
    assert_near(distance_from_tone(440, 0.5, 200, heard_count()), 0, 1e-5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUSHED(a_sound_plays_as_it_is_and_then_ends),
        HUSHED(voices_add_up_with_their_volumes_and_pans),
        HUSHED(pitch_is_in_semitones_and_changes_the_length),
        HUSHED(resampling_keeps_high_tones_and_adds_no_others),
        HUSHED(a_loop_of_whole_periods_has_no_seam),
        HUSHED(loop_points_play_the_intro_once_and_the_ending_never),
        HUSHED(fades_take_their_time_even_if_asked_for_again),
        HUSHED(nothing_clicks),
        HUSHED(a_paused_voice_waits_where_it_is),
        HUSHED(what_is_silenced_before_it_starts_is_never_heard),
        HUSHED(buses_act_on_their_own_voices_and_go_through_the_master),
        HUSHED(many_loud_voices_are_turned_down_and_not_clipped),
        HUSHED(past_the_limit_the_oldest_effect_gives_way),
        HUSHED(stale_voices_and_wild_numbers_are_harmless),
        HUSHED(a_volume_past_the_limit_says_so_once),
        HUSHED(with_no_device_voices_go_by_the_frame_clock),
        HUSHED(a_frame_that_renders_the_mix_does_not_also_skip_it),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
