// The result does not depend on the threads, and hardly on the instruction set. The program runs
// itself, with a path to paint to, under each setting.
#include "cpu/scenes.h"
#include "support/program.h"

enum { SIDE = 6, PARTICLES = 20000 };

static const char *self;

// Enough records and tiles for every thread to get some of each.
static int paint(const char *path) {
    prepare_scenes();
    with_fields = true;
    KmImage image = km_image(SIDE * SCENE_W, SIDE * SCENE_H);
    km_with(km_target(image)) {
        km_clear(km_rgba(0.1f, 0.2f, 0.3f, 0.8f));
        for (int i = 0; i < PARTICLES; i++) {
            KmVec2 at = km_mul(any_point(), SIDE);
            if (i % 2)
                km_fill(km_circle(at, any_size(0.5f, 9)), any_color());
            else
                km_stroke(km_line(at, km_add(at, km_polar(20, i))), 1.5f, any_color());
        }
        for (int i = 0; i < 40 * SHAPE_KINDS; i++) {
            KmVec2 place = km_mul(any_point(), SIDE - 1);
            km_with(km_translate(place), km_scale(i % 50 ? 1 : 4), set_any_state(i / 3 % 40))
                draw_any_shape(i % SHAPE_KINDS);
        }
    }
    return !km_image_save(image, path);
}

static KmImage painted_with(const char *setting) {
    const char *path = scratch_path("scene.png");
    Program program = run_program(self, .arguments = {path}, .environment = {setting});
    assert_string_equal(program.errors, "");
    assert_int_equal(program.status, 0);
    return km_image_load(path);
}

TEST(one_two_and_five_threads_give_the_same_bytes) {
    KmImage one = painted_with("KOMA_THREADS=1");
    const size_t size = sizeof(KmPixel[SIDE * SCENE_H][SIDE * SCENE_W]);
    assert_true(ink(one) > 1000);
    assert_int_equal(
        memcmp(km_image_pixels(one), km_image_pixels(painted_with("KOMA_THREADS=2")), size), 0);
    assert_int_equal(
        memcmp(km_image_pixels(one), km_image_pixels(painted_with("KOMA_THREADS=5")), size), 0);
}

// Fused multiplication rounds differently, which can also move a hard edge past a pixel's centre.
TEST(the_baseline_is_within_2_levels_of_avx2_in_all_but_a_pixel_in_ten_thousand) {
    Distance distance =
        distance_between(painted_with("KOMA_SIMD=best"), painted_with("KOMA_SIMD=baseline"), 2);
    assert_in_range(distance.outliers, 0, SIDE * SCENE_W * SIDE * SCENE_H / 10000);
    assert_near(distance.mean, 0, 0.02);
}

int main(int count, char **arguments) {
    if (count > 1) return paint(arguments[1]);
    self = arguments[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_two_and_five_threads_give_the_same_bytes),
        cmocka_unit_test(
            the_baseline_is_within_2_levels_of_avx2_in_all_but_a_pixel_in_ten_thousand)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
