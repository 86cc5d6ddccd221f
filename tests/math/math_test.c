#include "support/test.h"

#define assert_point(actual, expected_x, expected_y, tolerance) \
    (assert_near((actual).x, expected_x, tolerance), assert_near((actual).y, expected_y, tolerance))

static const KmQuad tornado_ground = {{0, 0}, {600, 0}, {1200, 800}, {-600, 800}};

TEST(vectors_turn_clockwise_on_screen) {
    assert_near(km_angle(km_vec2(0, 3)), KM_PI / 2, 1e-6);
    assert_point(km_rotated(km_vec2(2, 1), KM_PI / 2), -1, 2, 1e-6);
    assert_point(km_perpendicular(km_vec2(2, 1)), -1, 2, 0);
    assert_point(km_reflect(km_vec2(3, 4), km_vec2(0, -9)), 3, -4, 1e-6);
    assert_point(km_limit(km_vec2(3, 4), 2.5f), 1.5, 2, 1e-6);
    assert_point(km_limit(km_vec2(3, 4), 6), 3, 4, 0);
    assert_point(km_direction(km_vec2(1, 1), km_vec2(1, 1)), 0, 0, 0);
    assert_point(km_normalize(km_vec2(3e-23f, 0)), 1, 0, 1e-6);
    assert_point(km_normalize(km_vec2(0, -3e30f)), 0, -1, 1e-6);
}

TEST(numbers_repeat_and_remap) {
    assert_near(km_wrapped(-1, 0, 10), 9, 0);
    assert_near(km_wrapped(10, 0, 10), 0, 0);
    assert_near(km_wrapped(-1e-12, 0, 10), 0, 0);
    assert_near(km_wrapped(1e12 + 0.25, 2, 3), 2.25, 0);
    assert_near(km_wrapped(NAN, 2, 3) + km_wrapped(INFINITY, 2, 3) + km_wrapped(5, 2, 2), 6, 0);
    assert_near(km_angle_between(350 * KM_DEGREE, 10 * KM_DEGREE), 20 * KM_DEGREE, 1e-6);
    assert_near(km_angle_between(10 * KM_DEGREE, 350 * KM_DEGREE), -20 * KM_DEGREE, 1e-6);
    assert_near(km_remap(15, 10, 20, 100, 0), 50, 0);
    assert_near(km_remap(15, 10, 10, 100, 0), 100, 0);
}

TEST(transforms_compose_and_invert) {
    KmTransform t = km_compose(km_translation(km_vec2(10, 20)), km_rotation(KM_PI / 2));
    t = km_compose(t, km_compose(km_scaling(km_vec2(2, -3)), km_shearing(km_vec2(1, 0))));
    assert_point(km_transform_point(t, km_vec2(1, 2)), 16, 26, 1e-5);
    assert_point(km_transform_point(km_transform_inverse(t), km_vec2(16, 26)), 1, 2, 1e-5);
    KmTransform flat = km_transform_inverse(km_scaling(km_vec2(1, 0)));
    assert_point(km_transform_point(flat, km_vec2(5, 5)), 0, 0, 0);
}

TEST(homographies_match_known_values) {
    KmHomography ground = km_homography(km_rect(0, 0, 1000, 1200), tornado_ground);
    assert_point(km_project(ground, km_vec2(500, 400)), 300, 114.286, 1e-3);
    assert_near(km_local_scale(ground, km_vec2(500, 400)), 0.7714, 1e-4);
    assert_point(km_project(ground, km_vec2(500, 1200)), 300, 800, 1e-3);
    assert_near(km_local_scale(ground, km_vec2(500, 1200)), 1.8, 1e-5);
    KmQuad wheel = {{150, 250}, {1100, 40}, {2200, 480}, {-1000, 1160}};
    KmHomography orrery = km_homography(km_rect(0, 0, 1640, 1640), wheel);
    assert_point(km_project(orrery, km_vec2(820, 820)), 609.572, 301.562, 1e-3);
}

TEST(the_horizon_is_safe) {
    KmHomography ground = km_homography(km_rect(0, 0, 1000, 1200), tornado_ground);
    for (int y = 1800; y < 5000; y += 400) {
        KmVec2 point = km_project(ground, km_vec2(100, (float)y));
        assert_true(isfinite(point.x) && isfinite(point.y) && point.y > 1e6f);
        assert_near(km_local_scale(ground, km_vec2(100, (float)y)), 0, 0);
    }
}

TEST(homographies_take_corners_to_corners_and_back) {
    km_seed(1);
    for (int trial = 0; trial < 500; trial++) {
        KmVec2 to[4];
        for (int i = 0; i < 4; i++)
            to[trial % 2 ? i : 3 - i] = km_polar(300, ((float)i + km_random(0, 0.6f)) * KM_PI / 2);
        KmHomography h =
            km_homography(km_rect(-30, 50, 200, 100), km_quad(to[0], to[1], to[2], to[3]));
        KmVec2 from[] = {{-30, 50}, {170, 50}, {170, 150}, {-30, 150}};
        for (int i = 0; i < 4; i++) {
            assert_point(km_project(h, from[i]), to[i].x, to[i].y, 2e-3);
            assert_point(km_project(km_homography_inverse(h), to[i]), from[i].x, from[i].y, 2e-3);
        }
        float width =
            km_distance(km_project(h, km_vec2(9.5f, 70)), km_project(h, km_vec2(10.5f, 70)));
        assert_near(km_local_scale(h, km_vec2(10, 70)), width, 2e-3);
    }
}

TEST(a_quad_that_is_not_convex_maps_everything_to_zero) {
    KmQuad quads[] = {{{0, 0}, {9, 9}, {9, 0}, {0, 9}},
                      {{0, 0}, {9, 0}, {2, 2}, {0, 9}},
                      {{0, 0}, {1, 0}, {2, 0}, {0, 9}},
                      {{0, 0}, {9, 0}, {9, NAN}, {0, 9}}};
    for (int i = 0; i < 5; i++) {
        KmHomography h = i < 4 ? km_homography(km_rect(0, 0, 1, 1), quads[i])
                               : km_homography(km_rect(0, 0, 0, 1), tornado_ground);
        assert_point(km_project(h, km_vec2(3, 4)), 0, 0, 0);
        assert_point(km_project(km_homography_inverse(h), km_vec2(3, 4)), 0, 0, 0);
    }
}

TEST(large_doubles_keep_their_precision) {
    double start = 1798900000, now = start;
    assert_near(km_remap(start + 30, start, start + 60, 0, 1000), 500, 0);
    for (int i = 0; i < 600; i++) now = km_damp(now, start + 60, 5, 1 / 60.0f);
    assert_near(now - start, 60, 1e-3);
    assert_near(km_move_towards(start, start + 60, 0.5) - start, 0.5, 0);
}

TEST(rectangles_overlap_and_transform) {
    KmRect common = km_rect_overlap(km_rect(0, 0, 10, 10), km_rect(14, 12, -8, -5));
    assert_memory_equal(&common, &((KmRect){6, 7, 4, 3}), sizeof common);
    assert_near(km_rect_overlap(km_rect(1, 1, 5, 5), km_rect(7, 1, 5, 5)).h, 0, 0);
    assert_near(km_rect_overlap(km_rect(1, 1, 5, 5), km_rect(1, 1, NAN, 5)).h, 0, 0);
    KmRect turned = km_transform_rect(km_rotation(KM_PI / 2), km_rect(1, 2, 30, 40));
    assert_near(turned.x, -42, 1e-4);
    assert_near(turned.y, 1, 1e-4);
    assert_near(turned.w, 40, 1e-4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(vectors_turn_clockwise_on_screen),
        cmocka_unit_test(numbers_repeat_and_remap),
        cmocka_unit_test(transforms_compose_and_invert),
        cmocka_unit_test(homographies_match_known_values),
        cmocka_unit_test(the_horizon_is_safe),
        cmocka_unit_test(homographies_take_corners_to_corners_and_back),
        cmocka_unit_test(a_quad_that_is_not_convex_maps_everything_to_zero),
        cmocka_unit_test(large_doubles_keep_their_precision),
        cmocka_unit_test(rectangles_overlap_and_transform),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
