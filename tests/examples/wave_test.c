#include "support/example.h"

#include <SDL3/SDL_filesystem.h>

// The example finds this shader before its own.
static Outcome play_with_shader(const char *source, double seconds) {
    assert_true(SDL_CreateDirectory(scratch_path("assets")));
    scratch_file("assets/wave.glsl", source, strlen(source));
    return play_example("wave", .seconds = seconds, .fps = 2, .folder = scratch_path(""));
}

TEST(each_row_is_the_scenes_slid_by_the_formula_with_no_seam) {
    const double time = 1.5;
    KmImage still =
        play_with_shader(
            "uniform float time;\nvec4 shade(vec2 uv, vec4 color) { return km_texture(uv); }", time)
            .picture;
    KmImage waved = play_example("wave", .seconds = time, .fps = 2).picture;
    assert_picture(waved, "wave");
    for (int y = 0; y < 600; y += 7) {
        double slide = 800 * 0.3 * sin(0.8 * time) * sin(8 * time + 14 * KM_PI * (y + 0.5) / 600),
               part = slide - floor(slide);
        for (int x = 0; x < 800; x++) {
            int left = (x + (int)floor(slide) + 800) % 800;
            assert_near(pixel_at(waved, x, y).r,
                        pixel_at(still, left, y).r * (1 - part) +
                            pixel_at(still, (left + 1) % 800, y).r * part,
                        3);
        }
    }
}

TEST(a_mistake_in_the_shader_is_shown_with_its_line) {
    Outcome outcome = play_with_shader(
        "uniform float time;\n\nvec4 shade(vec2 uv, vec4 color) { return oops; }", 0);
    assert_contains(outcome.errors, "assets/wave.glsl:3: ");
    assert_pixel(outcome.picture, 14, 14, 128, 0, 0, 255, 0);
}

TEST(it_is_within_its_budget) {
    assert_in_range(example_size("wave.c") + example_size("assets/wave.glsl"), 1, 2200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_row_is_the_scenes_slid_by_the_formula_with_no_seam),
        cmocka_unit_test(a_mistake_in_the_shader_is_shown_with_its_line),
        cmocka_unit_test(it_is_within_its_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
