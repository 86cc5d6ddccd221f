// The files are made by sox and lame.
#include "audio/clip.h"
#include "base/memory.h"
#include "listen.h"
#include "support/program.h"

#include <SDL3/SDL_filesystem.h>

#include <unistd.h>

// 441 Hz on the left and 882 on the right, in whole periods and no whole number of any block.
enum { RATE = 44100, FRAMES = 53300 };
static const char *const files[] = {"tone.wav", "tone.flac", "tone.ogg", "tone.mp3"};
static KmSound (*const loaders[])(const char *) = {km_sound_load, km_music_load};

static void run_in_scratch(const char *command) {
    Program shell = run_program("sh", .arguments = {"-ec", command}, .folder = scratch_path(""));
    if (shell.status) fail_msg("%s: %s", command, shell.errors);
}

static int make_files(void **state) {
    run_in_scratch(
        "sox -R -r 44100 -c 2 -n -b 16 tone.wav synth 53300s sine 441 0 25 sine 882 vol 0.5;"
        "sox tone.wav tone.flac; sox tone.wav -C 8 tone.ogg;"
        "lame --quiet -b 256 --tt title --add-id3v2 tone.wav tone.mp3;"
        "sox -R -r 44100 -c 2 -n -b 16 noise.wav synth 2 pinknoise vol 0.3");
    return 0;
}

static FileBytes bytes_of(const char *name) {
    FileBytes file;
    assert_null(km__read_file(scratch_path(name), 1 << 30, &file));
    return file;
}

static KmSound loaded(int loader, const char *name) {
    KmSound sound = loaders[loader](scratch_path(name));
    assert_string_equal(km_error(sound), "");
    return sound;
}

TEST(every_format_loops_with_no_gap_loaded_or_streamed) {
    for (int i = 0; i < 2 * km_count(files); i++) {
        hush(nullptr);
        KmSound sound = loaded(i % 2, files[i / 2]);
        assert_near(km_sound_duration(sound) * RATE, FRAMES, 1e-6);
        km_play(sound, 1, .loop = true);
        assert_true(km_playing(i % 2 ? KM_BUS_MUSIC : KM_BUS_EFFECTS));
        listen(3 * SECOND);
        // One frame too many or too few would be 0.03. An MP3 encoder blurs the file's abrupt ends,
        // so its seam is compared with another decoder's instead.
        if (i < 6)
            assert_near(distance_from_tone(441, 0.5, 200, heard_count()), 0, i < 4 ? 1e-3 : 0.02);
        assert_near(distance_from_tone(441, 0.5, 120000, heard_count()), 0, 0.01);
        assert_near(amplitude_at(882, RIGHT, 200, heard_count()), 0.5, 0.01);
        km_free(sound);
    }
}

TEST(an_mp3_loops_as_lames_own_decoding_does) {
    run_in_scratch("lame --quiet --decode tone.mp3 decoded.wav");
    static float expected[2 * SECOND][2];
    km_play(loaded(0, "decoded.wav"), 1, .loop = true);
    listen(2 * SECOND + KM_MIX_DELAY);
    memcpy(expected, heard, sizeof expected);
    hush(nullptr);
    km_play(loaded(1, "tone.mp3"), 1, .loop = true);
    listen(2 * SECOND + KM_MIX_DELAY);
    for (int i = 0; i < 2 * SECOND; i++) assert_near(heard[i][LEFT], expected[i][LEFT], 1e-4);
}

TEST(a_stream_gives_the_same_samples_wherever_it_starts_and_loops) {
    run_in_scratch("sox noise.wav noise.flac; sox noise.wav noise.ogg;"
                   "lame --quiet -V 4 noise.wav noise.mp3;"
                   "lame --quiet -m m -b 16 --resample 16 noise.wav thin.mp3");
    const char *names[] = {"noise.wav", "noise.flac", "noise.ogg", "noise.mp3", "thin.mp3"};
    static float expected[SECOND / 2][2];
    for (int i = 0; i < km_count(names); i++) {
        KmSound sounds[] = {loaded(0, names[i]), loaded(1, names[i])};
        for (int round = 0; round < 12; round++) {
            double start = round ? km_random(0, 1.7f) : 0;
            KmPlay how = {1,
                          .pitch = (float)(round % 3 * 17),
                          .loop = true,
                          .loop_start = start,
                          .loop_end = start + km_random(0.06f, 0.3f),
                          .start = km_random(0, 2)};
            for (int streamed = 0; streamed < 2; streamed++) {
                hush(nullptr);
                km_sound_play(sounds[streamed], &how);
                listen(SECOND / 2 + KM_MIX_DELAY);
                if (!streamed) memcpy(expected, heard, sizeof expected);
            }
            assert_true(peak(LEFT, 0, SECOND / 2) > 0.05);
            for (int at = 0; at < SECOND / 2; at++)
                if (expected[at][LEFT] != heard[at][LEFT] ||
                    expected[at][RIGHT] != heard[at][RIGHT])
                    fail_msg("%s differs at frame %d of round %d", names[i], at, round);
        }
    }
}

TEST(music_overlaps_itself_and_can_be_freed_while_it_plays) {
    KmSound music = loaded(1, "tone.ogg");
    km_play(music, 0.5f);
    km_play(music, 0.5f, .pitch = 7);
    listen(SECOND / 2);
    assert_near(amplitude_at(441, LEFT, 500, 20000), 0.25, 0.005);
    assert_near(amplitude_at(441 * pow(2, 7 / 12.0), LEFT, 500, 20000), 0.25, 0.005);
    km_free(music);
    listen(2000);
    assert_near(largest_step(LEFT, 500, heard_count()), 0, 0.04);
    assert_near(peak(LEFT, SECOND / 2 + 600, heard_count()), 0, 0);
}

TEST(a_loop_in_the_files_tags_is_followed) {
    run_in_scratch("for type in ogg flac; do sox tone.wav --comment LOOPSTART=10000 "
                   "--add-comment LoopLength=20000 tagged.$type; done");
    FileBytes wav = bytes_of("tone.wav");
    const uint32_t chunk[17] = {0x6C706D73, 60, [9] = 1, [13] = 10000, 29999};
    wav.bytes = km__reallocate(wav.bytes, wav.size + sizeof chunk);
    memcpy(wav.bytes + wav.size, chunk, sizeof chunk);
    scratch_file("tagged.wav", wav.bytes, wav.size + sizeof chunk);
    free(wav.bytes);
    const char *names[] = {"tagged.ogg", "tagged.flac", "tagged.wav"};
    for (int i = 0; i < km_count(names); i++) {
        KmVoice voice = km_play(loaded(1, names[i]), 1, .loop = true);
        listen(2 * SECOND);
        assert_near(km_voice_position(voice) * RATE, 10000 + (2 * RATE - 10000) % 20000, 1);
    }
}

TEST(other_depths_rates_and_layouts_load) {
    const char *ways[] = {"sox tone.wav -b 8 -t wav way",
                          "sox tone.wav -b 24 -r 96000 -t wav way",
                          "sox tone.wav -e float -t wav way",
                          "sox tone.wav -e ima-adpcm -t wav way",
                          "sox tone.wav -e u-law -r 8000 -t wav way",
                          "sox tone.wav -t raw - | sox -t s16 -r 44100 -c 2 - -t wav - | cat >way",
                          "sox tone.wav -b 24 -t flac way remix 1",
                          "sox tone.wav -t flac way remix 1 2 0 0 0 0",
                          "lame --quiet -t tone.wav way",
                          "lame --quiet -p --resample 22.05 tone.wav way"};
    for (int i = 0; i < 2 * km_count(ways); i++) {
        hush(nullptr);
        if (i % 2 == 0) run_in_scratch(ways[i / 2]);
        KmSound sound = loaded(i % 2, "way");
        assert_near(km_sound_duration(sound), (double)FRAMES / RATE, 0.06);
        km_play(sound, 1);
        listen(SECOND / 2);
        double amplitude = amplitude_at(441, LEFT, 3000, 20000);
        if (fabs(amplitude - 0.5) > 0.04) fail_msg("%s gives %f", ways[i / 2], amplitude);
        km_free(sound);
    }
}

TEST(content_wins_over_any_name) {
    assert_true(SDL_CreateDirectory(scratch_path("素材 é")));
    for (int i = 0; i < 2 * km_count(files); i++) {
        assert_true(SDL_CopyFile(scratch_path(files[i / 2]), scratch_path("素材 é/効果音.MP3")));
        assert_near(km_sound_duration(loaded(i % 2, "素材 é/効果音.MP3")) * RATE, FRAMES, 1e-6);
    }
}

TEST(a_file_beside_the_program_is_found_from_another_folder) {
    const char *name = km_format("beside-%d.wav", (int)getpid());
    const char *path = km_format("%s%s", SDL_GetBasePath(), name);
    assert_true(SDL_CopyFile(scratch_path("tone.wav"), path) && chdir(scratch_path("")) == 0);
    bool found = km_ok(km_sound_load(name)) && km_ok(km_music_load(name));
    SDL_RemovePath(path);
    assert_true(found);
    capture_log();
    assert_contains(km_error(km_sound_load(name)), SDL_GetBasePath());
}

static void assert_refused(const char *path, const char *cause) {
    for (int loader = 0; loader < 2; loader++) {
        capture_log();
        KmSound sound = loaders[loader](path);
        assert_contains(km_error(sound), path);
        assert_contains(km_error(sound), cause);
        assert_true(km_play(sound, 1).id == 0 && km_sound_duration(sound) == 0);
        km_stop(sound, 0);
        km_free(sound);
        assert_int_equal(logged_count(), 1);
    }
}

TEST(a_bad_file_is_named_with_its_cause) {
    assert_refused(scratch_path("missing.wav"), "no such file");
    assert_refused(scratch_path(""), "folder");
    assert_refused(scratch_file("empty.ogg", "", 0), "empty");
    assert_refused(scratch_file("text.mp3", "<html>404</html>", 16), "not WAV, Ogg Vorbis, MP3");
    for (int i = 0; i < km_count(files); i++) {
        FileBytes file = bytes_of(files[i]);
        for (size_t size = 30; size < file.size - 200; size += file.size / 9)
            assert_refused(scratch_file(km_format("%zu-%s", size, files[i]), file.bytes, size),
                           "cut off");
        free(file.bytes);
    }
    run_in_scratch("sox tone.wav surround.ogg remix 1 0 2 0 0 0");
    assert_refused(scratch_path("surround.ogg"), "more than two channels");
    FileBytes ogg = bytes_of("tone.ogg");
    ogg.bytes[ogg.size - 100] ^= 1;
    assert_refused(scratch_file("flipped.ogg", ogg.bytes, ogg.size), "damaged");
    free(ogg.bytes);
}

TEST(vorbis_decodes_as_sox_has_it_to_the_last_frame) {
    run_in_scratch("sox noise.wav -C 2 noise.ogg; sox noise.ogg -e float decoded.wav");
    const Clip *ours = km__handle_get(&km__sound_type, loaded(0, "noise.ogg").id);
    const Clip *theirs = km__handle_get(&km__sound_type, loaded(0, "decoded.wav").id);
    assert_true(ours->frames == (int64_t)2 * RATE && theirs->frames == ours->frames);
    // sox decodes to 16 bits.
    for (int i = 0; i < 4 * RATE; i++) assert_near(ours->samples[i], theirs->samples[i], 0x1p-15);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        HUSHED(every_format_loops_with_no_gap_loaded_or_streamed),
        HUSHED(an_mp3_loops_as_lames_own_decoding_does),
        HUSHED(a_stream_gives_the_same_samples_wherever_it_starts_and_loops),
        HUSHED(music_overlaps_itself_and_can_be_freed_while_it_plays),
        HUSHED(a_loop_in_the_files_tags_is_followed),
        HUSHED(other_depths_rates_and_layouts_load),
        HUSHED(content_wins_over_any_name),
        HUSHED(a_file_beside_the_program_is_found_from_another_folder),
        HUSHED(vorbis_decodes_as_sox_has_it_to_the_last_frame),
        HUSHED(a_bad_file_is_named_with_its_cause),
    };
    return cmocka_run_group_tests(tests, make_files, nullptr);
}
