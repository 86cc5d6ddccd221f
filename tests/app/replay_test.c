#include "support/program.h"

#include <SDL3/SDL_stdinc.h>

#include <signal.h>

#define ECHO KOMA_BUILD_DIR "/tests/app_echo"

static Uint64 seed = 6;

static double any_number(void) {
    return (SDL_randf_r(&seed) - 0.3) * pow(10, SDL_rand_r(&seed, 7));
}

static const char *any_command(void) {
    const char *buttons[] = {"a", "v", "enter", "left_ctrl", "usb_300", "mouse_left", "pen_2"};
    const char *texts[] = {"", "a b", "にほんご", "\\\"#\\\\\\r\\n\\t", "🐈"};
    const char *button = buttons[SDL_rand_r(&seed, km_count(buttons))];
    const char *text = texts[SDL_rand_r(&seed, km_count(texts))];
    double x = any_number(), y = any_number();
    double part = SDL_randf_r(&seed);
    int finger = SDL_rand_r(&seed, 3);
    const char *commands[] = {km_format("down %s", button),
                              km_format("up %s", button),
                              km_format("tap %s", button),
                              km_format("repeat %s", button),
                              km_format("move %.9f %.9f", x, y),
                              km_format("click %.9f %.9f", x, y),
                              km_format("wheel %.9f %.9f", x, y),
                              km_format("text \"%s\"", text),
                              km_format("compose \"%s\"", text),
                              km_format("compose \"%s\" 1 2", text),
                              km_format("drop \"%s\"", text),
                              km_format("clipboard \"%s\"", text),
                              km_format("pen %.9f %.9f %.9f ago %.12f", x, y, part, part / 50),
                              km_format("pen %.9f 1 0 tilt %.9f -3 eraser", x, part * 90),
                              km_format("hover %.9f %.9f", x, y),
                              km_format("finger %d %.9f %.9f %.9f", finger, x, y, part),
                              km_format("finger %d %.9f %.9f ago 0.001", finger, x, y),
                              km_format("lift %d", finger),
                              km_format("plug %d \"%s\"", finger, text),
                              km_format("unplug %d", finger),
                              km_format("stick %d left %.9f %.9f", finger, part, sin(x)),
                              km_format("trigger %d right %.9f", finger, part),
                              km_format("down pad%d_south", finger),
                              "focus",
                              "blur"};
    return commands[SDL_rand_r(&seed, km_count(commands))];
}

// The setting for a script of 200 frames, with random input and random frame times.
static const char *random_script(const char *last_line) {
    const char *path = scratch_path("random.txt");
    FILE *file = fopen(path, "w");
    for (int i = 0; i < 600; i++) {
        int frame = 1 + SDL_rand_r(&seed, 200);
        fprintf(file, "%d %s\n", frame, any_command());
        if (i % 9 == 0) fprintf(file, "%.6fs %s\n", frame / 201.0, any_command());
        if (i % 6 == 0) fprintf(file, "%d dt %.12f\n", frame, SDL_randf_r(&seed) * 0.3);
    }
    fprintf(file, "%s\n", last_line);
    fclose(file);
    return km_format("KOMA_INPUT=%s", path);
}

// Records a run, replays it with none of its settings but `kept`, and gives the first run.
static Program record_and_replay(Command command, const char *const kept[2]) {
    const char *path = scratch_path("recording.txt");
    int last = 0;
    while (command.environment[last]) last++;
    command.environment[last] = km_format("KOMA_RECORD=%s", path);
    Program recorded = run_command(&command);
    Program replayed = run_program(ECHO, .environment = {km_format("KOMA_INPUT=%s", path),

                                                         kept[0], kept[1]});
    assert_string_equal(replayed.errors, "");
    assert_contains(recorded.output, "frame 20: ");
    assert_string_equal(replayed.output, recorded.output);
    assert_int_equal(replayed.status, recorded.status);
    return recorded;
}

static const char *const nothing[2];

TEST(a_recording_replays_to_the_last_bit) {
    const char *rates[] = {"KOMA_FPS=60", "KOMA_FPS=77", "KOMA_FPS=5"};
    for (int i = 0; i < km_count(rates); i++) {
        Command command = {ECHO,
                           .environment = {random_script("200 quit"), rates[i], "KOMA_SEED=5"}};
        assert_contains(record_and_replay(command, nothing).output, "pasted ");
    }
}

TEST(real_frame_times_and_a_seed_from_the_clock_replay) {
    Command command = {
        ECHO, .environment = {"KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen", "KOMA_FRAMES=20"}};
    record_and_replay(command, (const char *[2]){"KOMA_FRAMES=20"});
}

TEST(a_recording_holds_the_frame_that_crashed) {
    Command command = {ECHO, .environment = {random_script("201 blur\n202 tap k")}};
    assert_int_equal(record_and_replay(command, nothing).status, -SIGKILL);
}

TEST(a_locale_with_a_decimal_comma_changes_nothing) {
    const char *definition = "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \"\"\ngrouping -1\n"
                             "END LC_NUMERIC\n";
    run_program("localedef",
                .arguments = {"-c", "-i", scratch_file("comma.txt", definition, strlen(definition)),
                              scratch_path("comma")});
    const char *script = "1 dt 0.03125\n1 move 1.5 -0.25\n20 quit\n";
    const char *locale[2] = {km_format("LOCPATH=%s", scratch_path("")), "LC_NUMERIC=comma"};
    Command command = {ECHO, .environment = {km_format("KOMA_INPUT=%s",
                                                       scratch_file("dot", script, strlen(script))),
                                             locale[0], locale[1]}};
    unsetenv("LC_ALL");
    unsetenv("LANG");
    Program program = record_and_replay(command, locale);
    assert_contains(program.output, "half 0,5");
    assert_contains(program.output, "0x1,8p+0 -0x1p-2");
    assert_string_equal(file_text(scratch_path("recording.txt")),
                        km_format("koma-input 1\nseed 0\nfps 60\n%s", script));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_recording_replays_to_the_last_bit),
        cmocka_unit_test(real_frame_times_and_a_seed_from_the_clock_replay),
        cmocka_unit_test(a_recording_holds_the_frame_that_crashed),
        cmocka_unit_test(a_locale_with_a_decimal_comma_changes_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
