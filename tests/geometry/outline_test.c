#include "oracles.h"

static Outline outline, plain;

static double filled_area(KmShape shape, float tolerance) {
    km__fill_outline(&shape, tolerance, &outline);
    return signed_area(&outline);
}
#define AREA(shape) filled_area(km_shape(shape), 0.1f)

static double edge_area(KmShape shape) {
    km__edge_outline(&shape, 0.01f, &outline);
    return signed_area(&outline);
}

static KmShape with_margin(KmShape shape, float margin) {
    shape.margin = margin;
    return shape;
}

static const KmVec2 origin = {0, 0};

TEST(coarse_curves_keep_their_area) {
    const float radii[] = {0.3f, 2, 30, 1000};
    for (int i = 0; i < km_count(radii); i++) {
        float r = radii[i];
        double disc = PI * r * r;
        assert_near(AREA(km_circle(origin, r)) / disc, 1, 1e-5);
        assert_near(AREA(km_ellipse(origin, km_vec2(r, 2 * r), .angle = 1)) / disc, 2, 1e-5);
        assert_near(AREA(km_ring(origin, r / 2, r)) / disc, 0.75, 1e-5);
        assert_near(AREA(km_pie(origin, r, 1, -KM_PI / 2)) / disc, 0.25, 1e-5);
        assert_near(AREA(km_capsule(origin, km_vec2(0, r), r)) / disc, 1 + 2 / PI, 1e-5);
        assert_near(AREA(km_round_rect(km_rect(0, 0, -3 * r, 2 * r), 9 * r)) / disc, 1 + 2 / PI,
                    1e-5);
        assert_near(AREA(km_astroid(origin, km_vec2(r, r))) / disc, 0.375, 2e-3);
        KmBezier arch = km_bezier(origin, km_vec2(r, -2 * r), km_vec2(2 * r, 0));
        assert_near(AREA(arch) / (r * r), 4.0 / 3, 0.025);
    }
    assert_near(AREA(km_ngon(origin, 10, 6)), 150 * sqrt(3), 1e-3);
    assert_near(AREA(km_star(origin, 5, 10, 5)), 250 * sin(PI / 5), 1e-3);
    assert_near(AREA(km_arrow(origin, km_vec2(30, 40), 4, 10)), 160 + 50, 1e-3);
}

TEST(curves_stay_within_the_tolerance_and_a_cap_on_points) {
    km_seed(1);
    for (int i = 0; i < 300; i++) {
        float radius = expf(km_random(-2, 7));
        KmShape shape = i % 2 ? km_shape(km_circle(origin, radius))
                              : km_shape(km_arc(origin, radius, 1, km_random(-7, 7)));
        filled_area(shape, 0.1f);
        for (int j = 0; j + 1 < outline.points.count; j++) {
            KmVec2 a = outline.points.items[j], b = outline.points.items[j + 1];
            assert_near(km_length(a), radius, 0.1);
            assert_near(km_length(km_add(a, b)) / 2, radius, 0.1);
        }
    }
    filled_area(km_shape(km_circle(origin, 1e30f)), 0);
    assert_in_range(outline.points.count, 100, 8192);
}

TEST(holes_are_cut_whatever_the_windings) {
    KmVec2 squares[2][4] = {{{0, 0}, {9, 0}, {9, 9}, {0, 9}}, {{0, 9}, {9, 9}, {9, 0}, {0, 0}}};
    KmVec2 holes[2][3] = {{{1, 3}, {3, 4}, {1, 5}}, {{8, 3}, {6, 4}, {8, 5}}};
    KmPolygon both[] = {km_polygon(holes[0], 3), km_polygon(holes[1], 3)};
    for (int i = 0; i < 2; i++)
        assert_near(fabs(AREA(km_polygon(squares[i], 4, .holes = both, .hole_count = 2))), 77, 0);
    KmVec2 bow_tie[] = {{0, 0}, {9, 9}, {9, 0}, {0, 9}};
    AREA(km_polygon(bow_tie, 4, .holes = both, .hole_count = 2));
    assert_true(winding_at(&outline, km_vec2(0.5f, 4)) && winding_at(&outline, km_vec2(8.5f, 4)));
    assert_false(winding_at(&outline, km_vec2(2, 4)) || winding_at(&outline, km_vec2(7, 4)));
}

TEST(paths_follow_the_rules_of_a_browser_canvas) {
    KmPathStep steps[] = {
        km_line_to(origin),          km_line_to(km_vec2(10, 0)),
        km_line_to(km_vec2(10, 10)), km_close_path(),
        km_line_to(km_vec2(-5, 0)),  km_move_to(km_vec2(99, 99)),
        km_move_to(km_vec2(50, 0)),  km_arc_to(km_arc(km_vec2(50, 0), 4, 0, KM_PI))};
    assert_near(AREA(km_path(steps, km_count(steps))), 50 + 8 * PI, 1e-3);
    assert_int_equal(outline.contours.count, 3);
    assert_true(outline.contours.items[0].closed && !outline.contours.items[1].closed);
    assert_near(km_length(outline.points.items[outline.contours.items[1].first]), 0, 0);
}

TEST(a_spline_passes_through_its_points) {
    KmVec2 points[] = {{0, 0}, {50, 5}, {50, 5}, {52, 9}, {10, 80}, {-30, 20}};
    for (int closed = 0; closed < 2; closed++) {
        AREA(km_spline(points, 6, .closed = closed));
        for (int i = 0; i < 6; i++) assert_near(distance_to_outline(&outline, points[i]), 0, 0);
    }
}

TEST(the_edge_of_parts_is_that_of_their_union) {
    KmShape discs[] = {km_shape(km_circle(origin, 10)), km_shape(km_circle(km_vec2(10, 0), 10))};
    assert_near(edge_area(group_of(discs, 2)), 100 * (4 * PI / 3 + sqrt(3) / 2), 0.02);
    assert_int_equal(outline.contours.count, 1);
    KmShape tiles[] = {km_shape(km_rect(0, 0, 10, 10)), km_shape(km_rect(10, 0, 10, 10)),
                       km_shape(km_rect(5, 0, 10, 10)), km_shape(km_rect(0, 0, 10, 10))};
    assert_near(edge_area(group_of(tiles, 4)), 200, 0);
    assert_int_equal(outline.points.count, 4);
}

static KmShape random_polygon(KmVec2 points[9], bool coarse) {
    int count = km_random_int(3, 9);
    for (int i = 0; i < count; i++) {
        points[i] = random_point(50);
        if (coarse) points[i] = km_vec2(roundf(points[i].x / 10), roundf(points[i].y / 10));
        // Turning makes edges that coincided only nearly do so.
        if (coarse) points[i] = km_mul(km_rotated(points[i], 0.1f), 10);
    }
    return km_shape(km_polygon(points, count));
}

TEST(tangled_parts_unite) {
    km_seed(2);
    capture_log();
    for (int trial = 0; trial < 1000; trial++) {
        KmVec2 points[3][9];
        KmShape parts[3];
        for (int i = 0; i < 3; i++) parts[i] = random_polygon(points[i], trial % 2);
        KmShape group = group_of(parts, 3);
        (trial % 3 ? km__edge_outline : km__fill_outline)(&group, 0.1f, &outline);
        for (int i = 0; i < 30; i++) {
            KmVec2 p = random_point(50);
            bool inside = false, on_edge = false;
            for (int j = 0; j < 3; j++) {
                km__fill_outline(&parts[j], 0.1f, &plain);
                inside |= winding_at(&plain, p) != 0;
                on_edge |= distance_to_outline(&plain, p) < 1e-3;
            }
            int winding = winding_at(&outline, p);
            if (!on_edge) assert_int_equal(trial % 3 ? winding : winding > 0, inside);
        }
    }
    assert_int_equal(logged_count(), 0);
}

TEST(a_margin_moves_the_edge_by_its_amount) {
    KmShape square = km_shape(km_rect(0, 0, 20, 20));
    assert_near(edge_area(with_margin(square, 5)), 800 + 25 * PI, 0.02);
    assert_near(edge_area(with_margin(square, -4)), 144, 1e-3);
    assert_near(edge_area(with_margin(square, -11)), 0, 0);
    assert_near(sqrt(edge_area(with_margin(km_shape(km_ring(origin, 2, 9)), 3)) / PI), 12, 1e-3);
    assert_near(edge_area(with_margin(km_shape(km_line(origin, km_vec2(9, 0))), -1)), 0, 0);
    km_seed(3);
    capture_log();
    for (int trial = 0; trial < 600; trial++) {
        KmVec2 points[9];
        KmShape parts[] = {random_polygon(points, false), km_shape(km_circle(origin, 20))};
        KmShape group = group_of(parts, 2);
        float margin = km_random(-6, 12);
        km__edge_outline(&group, 0.005f, &plain);
        edge_area(with_margin(group, margin));
        for (int i = 0; i < 15; i++) {
            KmVec2 p = random_point(60);
            double depth = distance_to_outline(&plain, p) * (winding_at(&plain, p) ? 1 : -1);
            if (fabs(depth + margin) > 0.02)
                assert_int_equal(winding_at(&outline, p), depth + margin > 0);
        }
    }
    assert_int_equal(logged_count(), 0);
}

TEST(a_shape_that_is_its_own_part_is_reported) {
    capture_log();
    KmShape parts[8];
    for (int i = 0; i < 8; i++) parts[i] = group_of(parts, 8);
    assert_near(AREA(parts[0]), 0, 0);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "nest more than 16");
    parts[0] = km_shape(km_rect(0, 0, 2, 3));
    assert_near(AREA(group_of(parts, 1)), 6, 0);
}

TEST(shapes_that_are_not_finite_have_no_contours) {
    const float odd[] = {NAN, INFINITY};
    for (int i = 0; i < 2; i++) {
        float x = odd[i];
        KmVec2 points[] = {{0, 0}, {1, x}, {2, 5}};
        KmShape shapes[] = {km_shape(km_circle(origin, x)),
                            km_shape(km_round_rect(km_rect(0, 0, x, 5), 1)),
                            km_shape(km_pie(origin, 5, x, 1)),
                            km_shape(km_star(origin, 1, 2, 5, .angle = x)),
                            km_shape(km_bezier(origin, points[1], origin)),
                            km_shape(km_arrow(origin, points[1], 1, 2)),
                            km_shape(km_spline(points, 3)),
                            km_shape(km_polygon(points, 3)),
                            with_margin(km_shape(origin), x),
                            group_of(shapes, 2)};
        for (int j = 0; j < km_count(shapes); j++) {
            AREA(shapes[j]);
            assert_true(outline.not_finite);
            assert_int_equal(outline.contours.count, 0);
        }
    }
    assert_near(AREA(km_polygon(nullptr, 3)) + AREA(km_spline(&origin, -1)), 0, 0);
    assert_false(outline.not_finite);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(coarse_curves_keep_their_area),
        cmocka_unit_test(curves_stay_within_the_tolerance_and_a_cap_on_points),
        cmocka_unit_test(holes_are_cut_whatever_the_windings),
        cmocka_unit_test(paths_follow_the_rules_of_a_browser_canvas),
        cmocka_unit_test(a_spline_passes_through_its_points),
        cmocka_unit_test(the_edge_of_parts_is_that_of_their_union),
        cmocka_unit_test(tangled_parts_unite),
        cmocka_unit_test(a_margin_moves_the_edge_by_its_amount),
        cmocka_unit_test(a_shape_that_is_its_own_part_is_reported),
        cmocka_unit_test(shapes_that_are_not_finite_have_no_contours),
    };
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    km__outline_free(&outline);
    km__outline_free(&plain);
    return failures;
}
