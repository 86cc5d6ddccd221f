// The same random scenes, drawn by OpenGL into a canvas and by the CPU into an image. Tolerances
// are in levels of a premultiplied channel, out of 255.
#ifndef KOMA_TESTS_CPU_AGREEMENT_H
#define KOMA_TESTS_CPU_AGREEMENT_H

#include "cpu/scenes.h"

// Set it before running the tests.
static int scenes_per_test;

// An outlier is a pixel that lies on a hard edge, where the last bit of a float picks its side.
static void compare(int first_seed, int scenes, int shapes, int tolerance, int most_outliers) {
    KmTexture canvas = km_canvas(SCENE_W, SCENE_H);
    int failures = 0;
    for (int seed = first_seed; seed < first_seed + scenes; seed++) {
        assert_true(km_frame());
        KmImage painted = km_image(SCENE_W, SCENE_H);
        const char *description = "";
        km_with(km_target(painted)) description = draw_scene(seed, shapes);
        km_with(km_target(canvas), km_clear(KM_TRANSPARENT)) draw_scene(seed, shapes);
        KmImage drawn = km_texture_read(canvas);
        Distance distance = distance_between(painted, drawn, tolerance);
        if (distance.outliers > most_outliers) {
            print_error("seed %d (%s): %d pixels are over %d apart, and at most %d\n", seed,
                        description, distance.outliers, tolerance, distance.largest);
            failures++;
        }
        km_free(painted);
        km_free(drawn);
    }
    assert_int_equal(failures, 0);
    km_free(canvas);
}

// GL rounds to bytes the texel, the colour, and then each product of the blend.
TEST(single_shapes_agree_within_3_levels) {
    with_fields = false;
    compare(0, scenes_per_test, 1, 3, 6);
}

// GL rounds after each shape, and the CPU after the last.
TEST(piles_of_ten_agree_within_5_levels) {
    with_fields = false;
    compare(100000, scenes_per_test / 20, 10, 5, 30);
}

// llvmpipe rounds a filtered field to a byte, which is a sixteenth of a texel. That is up to 16
// levels of coverage for each pixel that a texel spans. The CPU does not round.
TEST(text_from_fields_agrees_within_a_byte_of_the_field) {
    with_fields = true;
    compare(200000, scenes_per_test / 10, 1, 24, 30);
}

static int run_agreement_tests(int scenes) {
    scenes_per_test = scenes;
    prepare_scenes();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(single_shapes_agree_within_3_levels),
        cmocka_unit_test(piles_of_ten_agree_within_5_levels),
        cmocka_unit_test(text_from_fields_agrees_within_a_byte_of_the_field)};
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}

#endif
