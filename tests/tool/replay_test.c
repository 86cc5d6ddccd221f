// A recording of any example replays to the same pixels.
#include "support/picture.h"
#include "support/program.h"

static const char script[] =
    "2 click 300 300\n3 down right\n3 down mouse_left\n4 move 380.5 240.25\n"
    "5 tap space\n5 pen 200 200 0.5\n6 pen 260 230 0.9\n7 text \"あ\"\n";

// It is not headless, so the seed and the frames' lengths come from the real clock unless the input
// has them. Each run has a save folder of its own, so that both start from the same files.
static KmImage last_frame(const char *example, const char *run, const char *input) {
    const char *picture = scratch_path(km_format("%s-%s.png", example, run));
    Program program = run_program(
        km_format(KOMA_BUILD_DIR "/examples/%s", example), .folder = scratch_path(""),
        .environment = {"KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen", "SDL_AUDIO_DRIVER=dummy",
                        "KOMA_FRAMES=8", km_format("KOMA_SCREENSHOT=%s", picture),
                        km_format("KOMA_INPUT=%s", input),
                        km_format("KOMA_RECORD=%s.txt", scratch_path(run)),
                        km_format("XDG_DATA_HOME=%s", scratch_path(run))});
    if (program.status) fail_msg("%s ended with %d:\n%s", example, program.status, program.errors);
    KmImage image = km_image_load(picture);
    assert_true(km_ok(image));
    return image;
}

TEST(every_example_replays_to_the_same_pixels) {
    KmPaths sources = km_list_files(KOMA_SOURCE_DIR "/examples", "*.c");
    assert_true(sources.count > 10);
    const char *input = scratch_file("input.txt", script, strlen(script));
    const char *recording = scratch_path("played.txt");
    km_each(const char *, source, sources) {
        const char *file = strrchr(*source, '/') + 1;
        const char *example = km_format("%.*s", (int)strlen(file) - 2, file);
        KmImage played = last_frame(example, "played", input);
        assert_contains(file_text(recording), "\n8 dt ");
        KmImage replayed = last_frame(example, "replayed", recording);
        if (largest_difference(played, replayed)) fail_msg("%s replays differently", example);
        km_free(played);
        km_free(replayed);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_example_replays_to_the_same_pixels)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
