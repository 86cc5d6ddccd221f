// The verbs of geometry.h, against values worked out on paper.
#include "oracles.h"

static const KmVec2 origin = {0, 0};

TEST(touching_counts) {
    KmRect box = {0, 0, 10, 10};
    assert_true(km_hits(box, km_vec2(10, 10)) && !km_hits(box, km_vec2(10.001f, 10)));
    assert_true(km_hits(box, km_rect(20, 20, -10, -10)) &&
                !km_hits(box, km_rect(10.001f, 0, 1, 1)));
    assert_true(km_hits(km_circle(km_vec2(13, 14), 5), box));
    assert_false(km_hits(km_circle(km_vec2(13, 14), 4.999f), box));
    assert_true(km_hits(km_circle(origin, 2), km_circle(km_vec2(3, 4), 3)));
    assert_true(km_hits(km_line(km_vec2(20, 0), km_vec2(0, 20)), box));
    assert_true(km_hits(km_line(origin, km_vec2(3, 3)), km_line(km_vec2(3, 3), km_vec2(9, 9))));
    assert_false(km_hits(km_line(origin, km_vec2(3, 3)), km_line(km_vec2(4, 4), km_vec2(9, 9))));
    assert_true(km_hits(km_ellipse(origin, km_vec2(5, 2)), km_vec2(3, 1.6f)));
    assert_true(km_hits(km_pie(origin, 5, 0, 1), origin) &&
                km_hits(km_ring(origin, 5, 9), km_vec2(3, 4)));
    assert_true(km_contains(box, km_circle(km_vec2(5, 5), 5)));
    assert_false(km_contains(box, km_circle(km_vec2(5, 5), 5.001f)));
    assert_false(km_contains(km_ring(origin, 1, 9), km_circle(origin, 5)));
    assert_true(km_contains(km_ring(origin, 1, 9), km_arc(origin, 5, 0, 6)));
}

TEST(open_curves_cross_but_hold_nothing) {
    KmBezier arch = km_bezier(origin, km_vec2(10, 20), km_vec2(20, 0));
    assert_false(km_hits(arch, km_vec2(10, 5)));
    assert_true(km_hits(arch, km_vec2(10, 10)) && km_hits(km_grown(arch, 5.01f), km_vec2(10, 15)));
    assert_true(km_hits(arch, km_line(km_vec2(7, 0), km_vec2(7, 20))));
    assert_false(km_hits(arch, km_arc(km_vec2(10, 0), 5, 0, KM_PI)));
    assert_near(km_area(arch), 0, 0);
}

TEST(empty_shapes_hit_nothing) {
    KmRect all = {-1e30f, -1e30f, 2e30f, 2e30f};
    assert_true(km_hits(all, origin) && km_hits(all, km_star(origin, 1, 2, 5)));
    assert_false(km_hits(all, km_circle(origin, -1)) || km_hits(all, km_circle(origin, NAN)));
    assert_false(km_hits(all, km_rect(0, 0, NAN, 1)) || km_hits(km_rect(0, NAN, 1, 1), all));
    assert_false(km_hits(km_vec2(NAN, 0), all) || km_hits(all, (KmShape){}));
    assert_false(km_hits(km_circle(origin, 1e25f), km_vec2(1e30f, 0)));
    assert_false(km_contains(all, km_polygon(nullptr, 0)));
}

TEST(moving_and_growing_keep_the_type_where_they_can) {
    KmRect rect = km_grown(km_moved(km_rect(10, 10, -10, 4), km_vec2(1, 2)), 3);
    assert_true(rect.x == -2 && rect.y == 9 && rect.w == 16 && rect.h == 10);
    rect = km_grown(rect, -6);
    assert_true(rect.x == 4 && rect.y == 14 && rect.w == 4 && rect.h == 0);
    KmRoundRect round = km_grown(km_round_rect(km_rect(0, 0, 20, 10), 99), 1);
    assert_near(round.radius, 6, 0);
    assert_near(km_area(km_grown(round, -7)), 0, 0);
    KmCircle dot = km_grown(km_vec2(1, 2), 3);
    KmCapsule bar = km_grown(km_line(origin, dot.center), 4);
    assert_true(dot.radius == 3 && bar.radius == 4 && bar.b.y == 2);
    KmVec2 points[] = {{0, 0}, {4, 0}, {0, 3}};
    KmShape moved = km_grown(km_moved(km_polygon(points, 3), km_vec2(10, 0)), 1);
    assert_near(km_bounds(moved).x, 9, 0);
    assert_near(km_area(moved), 6 + 12 + PI, 2e-3);
    assert_near(km_area(km_grown(km_polygon(points, 3), -0.5f)), 1.5, 1e-4);
}

TEST(a_curve_shrinks_smoothly_to_nothing) {
    capture_log();
    for (int amount = 1; amount < 300; amount += 3) {
        KmShape shrunk = km_grown(km_ellipse(origin, km_vec2(100, 100)), (float)-amount);
        assert_near(sqrt(km_area(shrunk) / PI), fmax(100 - amount, 0), 0.02);
    }
    static KmVec2 dense[30000];
    for (int i = 0; i < km_count(dense); i++)
        dense[i] = km_polar(500, (float)i * KM_TAU / km_count(dense));
    assert_near(sqrt(km_area(km_grown(km_polygon(dense, km_count(dense)), -40)) / PI), 460, 0.02);
    KmShape gone = km_grown(km_ring(origin, 20, 21), -1), flat = km_shape(km_rect(0, 0, 10, 0));
    assert_near(km_area(km_grown(group_of(&gone, 1), 26)), 0, 0);
    assert_near(km_area(km_grown(group_of((KmShape[]){gone, flat}, 2), 1)), 20 + PI, 0.01);
    assert_int_equal(logged_count(), 0);
}

TEST(arguments_are_evaluated_once) {
    KmCircle circles[] = {{{0, 0}, 1}, {{1, 0}, 1}, {{9, 9}, 1}};
    int i = 0, j = 1;
    assert_true(km_hits(km_grown(km_moved(circles[i++], origin), 1), circles[j++]));
    assert_true(i == 1 && j == 2);
}

TEST(areas_and_perimeters_match_their_formulas) {
    KmVec2 bow_tie[] = {{0, 0}, {8, 6}, {8, 0}, {0, 6}};
    assert_near(km_area(km_polygon(bow_tie, 4)), 24, 1e-5);
    assert_near(km_perimeter(km_polygon(bow_tie, 4)), 32, 1e-5);
    assert_near(km_perimeter(km_polyline(bow_tie, 4)), 26, 1e-5);
    assert_near(km_area(km_circle(origin, 10)), 100 * PI, 1e-3);
    assert_near(km_perimeter(km_circle(origin, 10)), 20 * PI, 1e-5);
    assert_near(km_perimeter(km_ellipse(origin, km_vec2(2, 1))), 9.688448, 1e-3);
    assert_near(km_perimeter(km_astroid(origin, km_vec2(10, 10))), 60, 6e-3);
    // The parabola y = x^2 from 0 to 1.
    assert_near(km_perimeter(km_bezier(origin, km_vec2(0.5f, 0), km_vec2(1, 1))),
                sqrt(5) / 2 + asinh(2) / 4, 1e-6);
}

TEST(closest_points_and_normals_follow_a_curve_smoothly) {
    KmEllipse ellipse = km_ellipse(origin, km_vec2(200, 100));
    for (int i = 0; i < 300; i++) {
        float t = (float)i * 0.021f;
        KmVec2 on = {200 * cosf(t), 100 * sinf(t)};
        KmVec2 normal = km_normalize(km_vec2(cosf(t), 2 * sinf(t))),
               far = km_advance(on, normal, 500);
        assert_near(km_distance(km_closest(ellipse, far), on), 0, 0.1);
        KmRayHit hit = km_ray_cast(ellipse, far, km_sub(on, far));
        assert_near(hit.distance, 500, 0.04);
        assert_near(km_distance(hit.normal, normal), 0, 1e-3);
    }
}

TEST(rays_meet_circles_corners_and_lines_end_on) {
    KmRayHit hit = km_ray_cast(km_circle(km_vec2(10, 3), 5), origin, km_vec2(2, 0));
    assert_true(hit.hit && hit.distance == 6);
    assert_near(km_distance(hit.normal, km_vec2(-0.8f, -0.6f)), 0, 1e-6);
    assert_near(km_ray_cast(km_rect(3, 4, 5, 5), origin, km_vec2(3, 4)).distance, 5, 1e-5);
    assert_near(km_ray_cast(km_line(km_vec2(9, 0), km_vec2(4, 0)), origin, km_vec2(1, 0)).distance,
                4, 0);
    assert_near(
        km_ray_cast(km_capsule(km_vec2(9, -5), km_vec2(9, 5), 2), origin, km_vec2(1, 0)).distance,
        7, 0);
    assert_false(km_ray_cast(km_circle(km_vec2(-10, 0), 5), origin, km_vec2(1, 0)).hit);
    assert_false(km_ray_cast(km_circle(km_vec2(10, 0), 5), origin, origin).hit);
}

static void assert_place(KmPlace place, float x, float y, float dx, float dy) {
    assert_near(km_distance(place.position, km_vec2(x, y)), 0, 0.02);
    assert_near(km_distance(place.direction, km_vec2(dx, dy)), 0, 1e-3);
}

TEST(closed_edges_go_round_and_open_ones_straight_on) {
    assert_place(km_along(km_rect(0, 0, 10, 5), 72), 10, 2, 0, 1);
    assert_place(km_along(km_rect(0, 0, 10, 5), -1), 0, 1, 0, -1);
    assert_place(km_along(km_circle(origin, 2), -KM_PI), 0, -2, 1, 0);
    assert_place(km_along(km_arc(origin, 2, 0, -KM_PI), 2 * KM_PI + 3), -2, 3, 0, 1);
    KmVec2 points[] = {{0, 0}, {0, 0}, {4, 0}, {4, 4}, {4, 4}};
    assert_place(km_along(km_polyline(points, 5), -2), -2, 0, 1, 0);
    assert_place(km_along(km_polyline(points, 5), 18), 4, 14, 0, 1);
    assert_place(km_along(km_vec2(3, 3), 5), 3, 3, 1, 0);
}

TEST(a_bezier_that_stands_still_or_turns_back_stays_finite) {
    KmVec2 start = {500, 1200}, end = {500, 380};
    for (int step = -5; step < 400; step++) {
        float d = (float)step * 3;
        assert_place(km_along(km_bezier(start, start, end), d), 500, 1200 - d, 0, -1);
        assert_place(km_along(km_bezier(start, end, end), d), 500, 1200 - d, 0, -1);
        assert_place(km_along(km_cubic(start, start, start, end), d), 500, 1200 - d, 0, -1);
        // This one goes down for 820 / 3, and then back up.
        KmPlace place = km_along(km_bezier(start, km_vec2(500, 2020), end), d);
        float turn = 820.0f / 3;
        assert_near(place.position.y, 1200 + (d < turn ? d : 2 * turn - d), 0.1);
        assert_near(place.direction.y, d < turn ? 1 : -1, 0);
    }
    assert_place(km_along(km_bezier(end, end, end), 5), 505, 380, 1, 0);
}

TEST(travel_along_a_bezier_is_by_arc_length) {
    km_seed(1);
    for (int trial = 0; trial < 100; trial++) {
        KmVec2 p[4];
        for (int i = 0; i < 4; i++) p[i] = random_point(100);
        KmBezier curve = km_cubic(p[0], p[1], p[2], p[3]);
        double travelled = 0;
        KmVec2 before = p[0];
        for (int i = 1; i <= 1000; i++) {
            float t = (float)i / 1000, u = 1 - t;
            KmVec2 at =
                km_advance(km_advance(km_advance(km_mul(p[0], u * u * u), p[1], 3 * u * u * t),
                                      p[2], 3 * u * t * t),
                           p[3], t * t * t);
            travelled += km_distance(before, at);
            before = at;
            if (i % 50) continue;
            assert_near(km_distance(km_bezier_at(curve, t), at), 0, 1e-4);
            assert_near(km_distance(km_along(curve, (float)travelled).position, at), 0, 0.01);
        }
    }
}

#define assert_share(shape, condition, expected)             \
    do {                                                     \
        int count = 0;                                       \
        for (int i = 0; i < 6000; i++) {                     \
            KmVec2 p = km_random_in(shape);                  \
            assert_true(km_hits(km_grown(shape, 0.02f), p)); \
            count += (condition);                            \
        }                                                    \
        assert_near(count / 6000.0, expected, 0.02);         \
    } while (0)

TEST(random_points_are_spread_evenly) {
    km_seed(2);
    assert_share(km_circle(origin, 10), km_length(p) < 5, 0.25);
    assert_share(km_ring(origin, 10, 30), km_length(p) < 20, 0.375);
    assert_share(km_triangle(origin, km_vec2(100, 100), km_vec2(100, 100.2f)), p.x < 50, 0.25);
    KmVec2 bend[] = {{0, 0}, {10, 0}, {10, 30}};
    assert_share(km_polyline(bend, 3), p.y == 0, 0.25);
    KmShape overlapping[] = {km_shape(km_rect(0, 0, 20, 5)), km_shape(km_rect(10, 0, 20, 5))};
    assert_share(group_of(overlapping, 2), p.x < 10, 1 / 3.0);
}

TEST(large_shapes_that_nearly_touch_are_told_apart) {
    enum { COUNT = 100000 };
    static KmVec2 inner[COUNT], outer[COUNT];
    for (int i = 0; i < COUNT; i++) {
        inner[i] = km_polar(1000, (float)i * KM_TAU / COUNT);
        outer[i] = km_mul(inner[i], 1.0001f);
    }
    assert_false(km_hits(km_polygon(inner, COUNT), km_polyline(outer, COUNT)));
    outer[77777] = km_mul(inner[77777], 0.9999f);
    assert_true(km_hits(km_polygon(inner, COUNT), km_polyline(outer, COUNT)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_counts),
        cmocka_unit_test(open_curves_cross_but_hold_nothing),
        cmocka_unit_test(empty_shapes_hit_nothing),
        cmocka_unit_test(moving_and_growing_keep_the_type_where_they_can),
        cmocka_unit_test(a_curve_shrinks_smoothly_to_nothing),
        cmocka_unit_test(arguments_are_evaluated_once),
        cmocka_unit_test(areas_and_perimeters_match_their_formulas),
        cmocka_unit_test(closest_points_and_normals_follow_a_curve_smoothly),
        cmocka_unit_test(rays_meet_circles_corners_and_lines_end_on),
        cmocka_unit_test(closed_edges_go_round_and_open_ones_straight_on),
        cmocka_unit_test(a_bezier_that_stands_still_or_turns_back_stays_finite),
        cmocka_unit_test(travel_along_a_bezier_is_by_arc_length),
        cmocka_unit_test(random_points_are_spread_evenly),
        cmocka_unit_test(large_shapes_that_nearly_touch_are_told_apart),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
