// What reaches a device: SDL's disk driver, and a PulseAudio server of the test's own.
#include "base/file.h"
#include "listen.h"
#include "support/program.h"

#include <SDL3/SDL_filesystem.h>

#define PLAYER KOMA_BUILD_DIR "/tests/audio_player"
#define WINDOWED                                                        \
    "KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen", "KOMA_RENDERER=cpu", \
        "SDL_FRAMEBUFFER_ACCELERATION=0", "KOMA_VSYNC=0"

// The driver writes the format that the program asks for.
static Program play_to_disk(const char *what, const char *argument) {
    const char *path = scratch_path("output.raw");
    SDL_RemovePath(path);
    Program player = run_program(PLAYER, .arguments = {what, argument},
                                 .environment = {WINDOWED, "SDL_AUDIO_DRIVER=disk",
                                                 km_format("SDL_AUDIO_DISK_OUTPUT_FILE=%s", path)});
    if (player.status) fail_msg("%s", player.errors);
    FileBytes file;
    km__read_file(path, 1 << 30, &file);
    rendered = (int)fmin((double)file.size / sizeof *raw_mix, MOST_HEARD);
    if (rendered) memcpy(raw_mix, file.bytes, (size_t)rendered * sizeof *raw_mix);
    free(file.bytes);
    return player;
}

TEST(a_program_with_no_window_is_heard) {
    play_to_disk("beep", nullptr);
    int start = 0;
    while (start < heard_count() && heard[start][LEFT] == 0) start++;
    assert_true(start + SECOND / 4 <= heard_count());
    assert_near(amplitude_at(1000, LEFT, start + 200, start + 11000), 0.5, 1e-3);
    assert_near(peak(LEFT, start + SECOND / 4, heard_count()), 0, 0);
}

TEST(a_program_that_plays_nothing_opens_no_device) {
    assert_string_equal(play_to_disk("quiet", nullptr).output, "not started\n");
    assert_int_equal(rendered, 0);
}

TEST(a_voice_lasts_as_many_frames_with_a_device_or_none) {
    assert_string_equal(play_to_disk("count", nullptr).output, "30 frames\n");
    Program deaf = run_program(PLAYER, .arguments = {"count"},
                               .environment = {WINDOWED, "SDL_AUDIO_DRIVER=none"});
    assert_string_equal(deaf.output, "30 frames\n");
    assert_contains(deaf.errors, "no sound device");
    Program headless = run_program(PLAYER, .arguments = {"count"});
    assert_string_equal(headless.output, "30 frames\n");
    assert_string_equal(headless.errors, "");
}

TEST(muting_hides_a_fast_replay_and_neither_it_nor_exit_clicks) {
    assert_string_equal(play_to_disk("mute", nullptr).output, "ran ahead\n");
    int stretches = 0;
    for (int i = 0; i < heard_count(); i++)
        stretches += heard[i - 1][LEFT] == 0 && heard[i][LEFT] != 0;
    assert_int_equal(stretches, 2);
    assert_near(peak(LEFT, 0, heard_count()), 0.5, 1e-4);
    assert_near(largest_step(LEFT, 0, heard_count()), 0, 0.0055);
}

TEST(sounds_come_and_go_while_the_device_plays) {
    const char *path = scratch_path("music.ogg");
    assert_false(run_program("sox", .arguments = {"-n", path, "synth", "2", "sine", "300"}).status);
    play_to_disk("churn", path);
    assert_near(peak(LEFT, 0, heard_count()), 0.75, 0.25);
}

TEST(a_device_that_appears_late_takes_up_what_is_playing) {
    Program player = play_to_disk("late", nullptr);
    assert_contains(player.errors, "no sound device");
    assert_near(peak(LEFT, 0, heard_count()), 0.5, 1e-4);
    assert_near(largest_step(LEFT, 0, heard_count()), 0, 0.0055);
}

static const char *server_setting;

static Program pactl(const char *command, const char *first, const char *second) {
    return run_program("pactl", .arguments = {command, first, second},
                       .environment = {server_setting, km_format("HOME=%s", scratch_path(""))});
}

static void await_level_on(const char *sink) {
    const char *listen_in =
        km_format("timeout 5 parec -d %s.monitor --format=float32le "
                  "--rate=48000 --latency-msec=20 | od -v -An -f -w4 | grep -qm1 ' 0.5$'",
                  sink);
    for (Patience patience = {};
         run_program("sh", .arguments = {"-c", listen_in},
                     .environment = {server_setting, km_format("HOME=%s", scratch_path(""))})
             .status;
         keep_waiting(&patience, "the sound to reach the device")) {
    }
}

TEST(playback_goes_on_when_a_device_goes_and_another_comes) {
    const char *socket = scratch_path("socket"), *home = km_format("HOME=%s", scratch_path(""));
    server_setting = km_format("PULSE_SERVER=unix:%s", socket);
    // As on a desktop, a dummy stands in while there is no device. SDL 3.2.10 crashes without one.
    Program server = start_program(
        "pulseaudio",
        .arguments = {"-n", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm", "-L",
                      "module-always-sink", "-L",
                      km_format("module-native-protocol-unix auth-anonymous=1 socket=%s", socket)},
        .environment = {
            home, km_format("XDG_RUNTIME_DIR=%s", scratch_path("")),
            km_format("DBUS_SESSION_BUS_ADDRESS=unix:path=%s", scratch_path("no-bus"))});
    for (Patience patience = {}; pactl("info", nullptr, nullptr).status;
         keep_waiting(&patience, "PulseAudio")) {
    }

    Program player = start_program(
        PLAYER, .arguments = {"drone"},
        .environment = {WINDOWED, "SDL_AUDIO_DRIVER=pulseaudio", server_setting, home});
    await_output(&player, 0, "playing");
    const char *sinks[] = {"speakers", "headphones"};
    for (int i = 0; i < km_count(sinks); i++) {
        const char *options = km_format("sink_name=%s rate=48000 format=float32le", sinks[i]);
        int module = atoi(pactl("load-module", "module-null-sink", options).output);
        await_level_on(sinks[i]);
        assert_false(pactl("unload-module", km_format("%d", module), nullptr).status);
    }
    stop_program(&player);
    stop_program(&server);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_with_no_window_is_heard),
        cmocka_unit_test(a_program_that_plays_nothing_opens_no_device),
        cmocka_unit_test(a_voice_lasts_as_many_frames_with_a_device_or_none),
        cmocka_unit_test(muting_hides_a_fast_replay_and_neither_it_nor_exit_clicks),
        cmocka_unit_test(sounds_come_and_go_while_the_device_plays),
        cmocka_unit_test(a_device_that_appears_late_takes_up_what_is_playing),
        cmocka_unit_test(playback_goes_on_when_a_device_goes_and_another_comes),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
