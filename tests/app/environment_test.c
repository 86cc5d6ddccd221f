#include "support/picture.h"
#include "support/program.h"

#include <unistd.h>

#define COUNTER KOMA_BUILD_DIR "/tests/app_counter"

static const char *setting(const char *name, const char *value) {
    return km_format("%s=%s", name, value);
}

static const char *script_setting(const char *script) {
    return setting("KOMA_INPUT", scratch_file("script.txt", script, strlen(script)));
}

static int line_count(const char *text) {
    int count = 0;
    for (; *text; text++) count += *text == '\n';
    return count;
}

static void assert_clean(Program program) {
    assert_string_equal(program.errors, "");
    assert_int_equal(program.status, 0);
}

TEST(frames_and_fps_set_how_long_a_run_is) {
    Program program = run_program(COUNTER, .environment = {"KOMA_FRAMES=6", "DISPLAY"});
    assert_clean(program);
    assert_contains(program.output, "frames 6 time 0.1000 again 0");
    program = run_program(COUNTER, .environment = {"KOMA_FRAMES=3", "KOMA_FPS=4"});
    assert_contains(program.output, "frames 3 time 0.7500");
    assert_contains(run_program(COUNTER, .environment = {"KOMA_FRAMES=0"}).output, "frames 0 ");
}

static unsigned first_random(const char *first_setting, const char *second_setting) {
    Program program =
        run_program(COUNTER, .environment = {"KOMA_FRAMES=0", first_setting, second_setting});
    return strtoul(program.output + strlen("random "), nullptr, 10);
}

static unsigned random_from(uint64_t seed) {
    km_seed(seed);
    return km_random_bits();
}

TEST(the_seed_holds_even_before_the_window_opens) {
    assert_int_equal(first_random(nullptr, nullptr), random_from(0));
    assert_int_equal(first_random("KOMA_SEED=7", nullptr), random_from(7));
    const char *script = script_setting("\xEF\xBB\xBF# seed 1\r\n  seed 8\r\n");
    assert_int_equal(first_random(script, nullptr), random_from(8));
    assert_int_equal(first_random(script, "KOMA_SEED=9"), random_from(9));
    assert_int_not_equal(first_random("KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen"),
                         first_random("KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen"));
}

static KmImage screenshot_of(const char *ending, const char *extra_setting) {
    const char *path = scratch_path("last frame 絵.png");
    remove(path);
    assert_clean(run_program(COUNTER, .arguments = {ending},
                             .environment = {setting("KOMA_SCREENSHOT", path),
                                             "SDL_VIDEO_DRIVER=offscreen", extra_setting}));
    return km_image_load(path);
}

static void assert_frame(KmImage image, int number) {
    assert_pixel(image, 10, 10, number, 0, 0, 255, 0);
    assert_pixel(image, 50, 10, 0, 0, 255, 255, 0);
}

TEST(the_last_frame_is_saved_however_the_loop_ends) {
    assert_frame(screenshot_of("", "KOMA_FRAMES=1"), 1);
    assert_frame(screenshot_of("", script_setting("4 quit")), 4);
    assert_frame(screenshot_of("quit", nullptr), 3);
    assert_frame(screenshot_of("quit", "KOMA_GL=es"), 3);
    assert_frame(screenshot_of("return", nullptr), 3);
    assert_frame(screenshot_of("return", "KOMA_FRAMES=100"), 3);
    assert_frame(screenshot_of("exit first", nullptr), 2);
    assert_frame(screenshot_of("exit first", "KOMA_FRAMES=100"), 2);
    assert_frame(screenshot_of("exit first", "KOMA_HEADLESS=0"), 2);
}

TEST(a_loop_with_no_km_open_gets_a_default_window) {
    KmImage image = screenshot_of("unopened", "KOMA_FRAMES=2");
    assert_true(km_image_size(image).w == 800 && km_image_size(image).h == 600);
    assert_frame(image, 2);
}

TEST(a_driver_without_gl_3_3_gets_gl_es) {
    assert_frame(screenshot_of("quit", "MESA_GL_VERSION_OVERRIDE=2.1"), 3);
}

static void assert_one_message(Program program, const char *message, const char *output) {
    assert_contains(program.errors, message);
    assert_int_equal(line_count(program.errors), 1);
    assert_contains(program.output, output);
    assert_int_equal(program.status, 0);
}

TEST(a_bad_value_gets_one_message_and_the_run_goes_on) {
    const char *cases[][2] = {
        {"KOMA_FRAMES=-1", "KOMA_FRAMES=-1 is ignored: it must be a whole number from 0"},
        {"KOMA_FPS=0", "KOMA_FPS=0 is ignored"},
        {"KOMA_SEED=12abc", "KOMA_SEED=12abc is ignored"},
        {"KOMA_VSYNC=off", "it must be 1 or 0"},
        {"KOMA_RENDERER=vulkan", "it must be gl or cpu"},
        {"KOMA_THREADS=0", "from 1 to 64"},
        {"KOMA_SCREENSHOT=shot.txt", "cannot save image \"shot.txt\""},
        {setting("KOMA_RECORD", scratch_path("absent/run.txt")), "cannot record input to"},
    };
    for (int i = 0; i < km_count(cases); i++)
        assert_one_message(
            run_program(COUNTER, .arguments = {"quit"}, .environment = {cases[i][0]}), cases[i][1],
            "frames 3 time 0.0500");
}

TEST(a_run_whose_script_is_missing_or_wrong_does_not_start) {
    assert_one_message(run_program(COUNTER, .environment = {"KOMA_INPUT=absent.txt"}),
                       "cannot load input script \"absent.txt\": no such file", "frames 0");
    assert_one_message(run_program(COUNTER, .environment = {script_setting("\n1 tap nothing")}),
                       "script.txt:2: expected a button", "frames 0");
    const char *wide = setting("KOMA_INPUT", scratch_file("wide.txt", "\xFF\xFE#\0", 4));
    assert_one_message(run_program(COUNTER, .environment = {wide}), "not UTF-8", "frames 0");
}

TEST(with_no_display_or_no_gl_there_is_one_message_and_no_frame) {
    Program program =
        run_program(COUNTER, .environment = {"KOMA_HEADLESS", "DISPLAY", "WAYLAND_DISPLAY",
                                             "SDL_VIDEO_DRIVER", "XDG_RUNTIME_DIR"});
    assert_one_message(program, "KOMA_HEADLESS=1 runs without one", "frames 0 time 0.0000 again 0");
    program =
        run_program(COUNTER, .environment = {"SDL_EGL_LIBRARY=absent.so",
                                             "SDL_OPENGL_LIBRARY=absent.so", "KOMA_RENDERER=gl"});
    assert_one_message(program, "cannot open a window: no OpenGL", "frames 0");
}

TEST(with_no_gl_the_cpu_renderer_steps_in) {
    Program program =
        run_program(COUNTER, .environment = {"SDL_EGL_LIBRARY=absent.so",
                                             "SDL_OPENGL_LIBRARY=absent.so", "KOMA_FRAMES=3"});
    assert_one_message(program, "drawing with the CPU renderer, since there is no OpenGL",
                       "frames 3");
    assert_frame(screenshot_of("quit", "KOMA_RENDERER=cpu"), 3);
}

static double seconds_for_frames(const char *frames, const char *vsync) {
    Program program = run_program(
        COUNTER, .environment = {"KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen", frames, vsync});
    assert_clean(program);
    return strtod(strstr(program.output, "time ") + strlen("time "), nullptr);
}

// The offscreen driver never waits for a display.
TEST(the_rate_is_capped_unless_vsync_is_off) {
    assert_true(seconds_for_frames("KOMA_FRAMES=30", nullptr) > 29 / 62.0);
    assert_true(seconds_for_frames("KOMA_FRAMES=1000", "KOMA_VSYNC=0") < 1000 / 62.0);
}

TEST(files_beside_the_program_are_found_from_another_folder_and_through_a_link) {
    const char *name = km_format("beside-%d.txt", getpid());
    const char *beside = km_format(KOMA_BUILD_DIR "/tests/%s", name), *link = scratch_path("game");
    assert_int_equal(symlink(scratch_file("two.txt", "2 quit", 6), beside), 0);
    assert_int_equal(symlink(COUNTER, link), 0);
    Command command = {link, .environment = {setting("KOMA_INPUT", name)},
                       .folder = scratch_path("")};
    Program from_program = run_command(&command);
    scratch_file(name, "5 quit", 6);
    Program from_folder = run_command(&command);
    remove(beside);
    assert_contains(from_program.output, "frames 2 ");
    assert_contains(from_folder.output, "frames 5 ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_and_fps_set_how_long_a_run_is),
        cmocka_unit_test(the_seed_holds_even_before_the_window_opens),
        cmocka_unit_test(the_last_frame_is_saved_however_the_loop_ends),
        cmocka_unit_test(a_loop_with_no_km_open_gets_a_default_window),
        cmocka_unit_test(a_driver_without_gl_3_3_gets_gl_es),
        cmocka_unit_test(a_bad_value_gets_one_message_and_the_run_goes_on),
        cmocka_unit_test(a_run_whose_script_is_missing_or_wrong_does_not_start),
        cmocka_unit_test(with_no_display_or_no_gl_there_is_one_message_and_no_frame),
        cmocka_unit_test(with_no_gl_the_cpu_renderer_steps_in),
        cmocka_unit_test(the_rate_is_capped_unless_vsync_is_off),
        cmocka_unit_test(files_beside_the_program_are_found_from_another_folder_and_through_a_link),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
