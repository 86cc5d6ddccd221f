// The text example, run with scripted input.
#include "support/picture.h"
#include "support/program.h"

static KmImage run_example(const char *script) {
    const char *shot = scratch_path("text.png");
    const char *input = scratch_file("input.txt", script, strlen(script));
    Program program =
        run_program(KOMA_BUILD_DIR "/examples/text",
                    .environment = {"KOMA_FRAMES=3", km_format("KOMA_INPUT=%s", input),
                                    km_format("KOMA_SCREENSHOT=%s", shot)});
    assert_int_equal(program.status, 0);
    assert_string_equal(program.errors, "");
    return km_image_load(shot);
}

static int bright_pixels(KmImage image, KmRect area) {
    int count = 0;
    for (int y = (int)area.y; y < area.y + area.h; y++)
        for (int x = (int)area.x; x < area.x + area.w; x++) count += pixel_at(image, x, y).b > 160;
    return count;
}

TEST(the_paragraph_wraps_at_the_mouse) {
    const KmRect left = km_rect(442, 222, 150, 220), right = km_rect(620, 222, 210, 220);
    assert_true(bright_pixels(run_example("koma-input 1\nmove 10 10\n"), right) > 1000);
    KmImage narrow = run_example("koma-input 1\nmove 600 300\n");
    assert_true(bright_pixels(narrow, left) > 1000);
    assert_int_equal(bright_pixels(narrow, right), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_paragraph_wraps_at_the_mouse),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
