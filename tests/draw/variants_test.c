// Each new shader variant stalls a frame, so on a GPU a game must need only a few.
#include "support/picture.h"

#include "render/gl/program.h"

static void draw_one(int which, KmVec2 at) {
    switch (which) {
    case 0: km_fill(km_circle(at, 9), KM_RED); break;
    case 1: km_stroke(km_rect_around(at, 20, 9), 2, KM_GOLD); break;
    case 2: km_fill(km_text("あ", at, 14), KM_WHITE); break;
    case 3: km_fill(km_sprite(km_emoji("🐈"), at, 0.2f, .angle = 1), KM_WHITE); break;
    case 4: km_fill(km_ngon(at, 9, km_random_int(3, 14)), KM_LIME); break;
    case 5: km_fill(km_pie(at, 9, 0, 2), KM_BLUE, .gradient = km_radial(KM_RED)); break;
    case 6: km_fill(km_circle(at, 9), KM_BLACK, .blur = 2); break;
    default: km_stroke(km_line(at, km_center()), 1, KM_CYAN, .hard = true);
    }
}

TEST(a_changing_mix_of_shapes_needs_one_program) {
    if (!getenv("force_gl_renderer") || getenv("KOMA_RENDERER")) skip();
    km_seed(3);
    for (int frame = 0; frame < 40; frame++) {
        begin_picture(64, 64);
        for (int i = km_random_int(1, 5); i > 0; i--)
            draw_one(km_random_int(0, 7), km_random_in(km_screen()));
        assert_true(ink(end_picture()) > 0);
    }
    assert_int_equal(km__gl_program_count(nullptr), 1);
}

TEST(a_shape_looks_the_same_whatever_shares_its_batch) {
    for (int which = 0; which < 7; which++) {
        KmImage pictures[2];
        for (int others = 0; others < 2; others++) {
            begin_picture(128, 32);
            km_seed(1);
            draw_one(which, km_vec2(16.3f, 15.6f));
            for (int i = 0; i < 7 * others; i++) draw_one(i, km_vec2(100, 16));
            pictures[others] = km_image_cropped(end_picture(), km_rect(0, 0, 40, 32));
        }
        assert_true(ink(pictures[0]) > 10);
        assert_in_range(largest_difference(pictures[0], pictures[1]), 0, 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_changing_mix_of_shapes_needs_one_program),
        cmocka_unit_test(a_shape_looks_the_same_whatever_shares_its_batch),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
