#include "support/picture.h"
#include "support/program.h"

static Program printer;

// The printer's picture, with the white taken out, so that what is left is ink.
static KmImage printed(const char *what) {
    const char *path = scratch_path("printed.png");
    printer = run_program(KOMA_BUILD_DIR "/tests/app_printer", .arguments = {what},
                          .environment = {"KOMA_FRAMES=1", km_format("KOMA_SCREENSHOT=%s", path)});
    assert_string_equal(printer.errors, "");
    KmImage image = km_image_load(path);
    KmPixel *pixels = km_image_pixels(image);
    for (int i = 0; i < 320 * 120; i++) pixels[i].a = pixels[i].r == 255 ? 0 : 255;
    return image;
}

TEST(a_line_shows_at_the_top_left_whatever_state_the_frame_left) {
    KmImage image = printed("");
    KmRect strip = ink_bounds(image);
    assert_true(strip.x == 6 && strip.y == 6);
    assert_near(strip.w, km_bounds(km_text("before the window", km_vec2(0, 0), 16)).w + 12, 1);
    assert_in_range(strip.h, 16, 26);
    assert_pixel(image, 7, 7, 102, 102, 102, 255, 1);
    int bright = 0;
    for (int y = 6; y < 6 + strip.h; y++)
        for (int x = 8; x < strip.w; x++) bright += pixel_at(image, x, y).r > 200;
    assert_in_range(bright, 100, strip.w * strip.h / 2);
    assert_string_equal(printer.output, "before the window\n");
}

TEST(a_flood_shows_the_latest_lines_that_fit) {
    KmImage image = printed("flood");
    KmRect strips = ink_bounds(image);
    int bottom = strips.y + strips.h - 1;
    assert_in_range(bottom, 120 - 26, 119);
    assert_int_equal(pixel_at(image, 7, bottom).a, 255);
    assert_int_equal(pixel_at(image, 60, bottom).a, 0);
    assert_int_equal(pixel_at(image, 60, 6).a, 255);
}

TEST(a_headless_run_writes_whole_lines_and_a_long_one_wraps) {
    KmRect strips = ink_bounds(printed("lines"));
    assert_string_equal(printer.output,
                        km_format("before the window\nスコア 42 🐈\n\n%0600d\n", 7));
    assert_true(strips.x + strips.w <= 320 - 6 && strips.h > 100);
}

TEST(clearing_leaves_nothing) { assert_true(ink(printed("cleared")) == 0); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_shows_at_the_top_left_whatever_state_the_frame_left),
        cmocka_unit_test(a_flood_shows_the_latest_lines_that_fit),
        cmocka_unit_test(a_headless_run_writes_whole_lines_and_a_long_one_wraps),
        cmocka_unit_test(clearing_leaves_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
