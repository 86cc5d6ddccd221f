#include "listen.h"
#include "support/heap.h"
#include "support/program.h"

TEST(mixing_and_playing_again_allocate_nothing) {
    const char *make = "sox -n -r 44100 -c 2 -b 16 a.wav synth 1.5 sine 440 vol 0.1;"
                       "sox a.wav a.ogg; sox a.wav a.flac; lame a.wav a.mp3";
    assert_false(run_program("sh", .arguments = {"-ec", make}, .folder = scratch_path("")).status);
    KmSound sounds[] = {km_music_load(scratch_path("a.wav")), km_music_load(scratch_path("a.ogg")),
                        km_music_load(scratch_path("a.flac")), km_music_load(scratch_path("a.mp3")),
                        km_sound_preset(KM_SOUND_COIN)};
    for (int round = 0; round < 2; round++) {
        allocations = 0;
        for (int i = 0; i < km_count(sounds); i++)
            assert_true(km_play(sounds[i], 1, .loop = true, .loop_start = 0.2).id);
        assert_int_equal(allocations > 0, round == 0);
        allocations = 0;
        listen(4 * SECOND);
        hush(nullptr);
        assert_int_equal(allocations, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUSHED(mixing_and_playing_again_allocate_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
