#include "geometry/stroke.h"
#include "oracles.h"

constexpr float TOLERANCE = 0.02f;

static Outline line, area;

static double stroke(KmShape shape, float width, KmPaint style) {
    km__edge_outline(&shape, TOLERANCE, &line);
    km__stroke_outline(&line, width, &style, TOLERANCE, &area);
    return signed_area(&area);
}
#define STROKE(shape, width, ...) stroke(km_shape(shape), width, (KmPaint){__VA_ARGS__})

static bool covers(float x, float y) { return winding_at(&area, km_vec2(x, y)) > 0; }

// Coarse coordinates bring repeated points, reversals and straight runs.
static int random_points(KmVec2 points[8]) {
    int count = km_random_int(1, 8);
    bool coarse = km_chance(0.5f);
    for (int i = 0; i < count; i++) {
        points[i] = random_point(60);
        if (coarse)
            points[i] = km_vec2(20 * roundf(points[i].x / 20), 20 * roundf(points[i].y / 20));
    }
    return count;
}

TEST(a_round_stroke_covers_what_is_within_half_its_width) {
    km_seed(1);
    for (int trial = 0; trial < 1500; trial++) {
        KmVec2 points[8];
        KmPolyline path = {points, random_points(points), trial % 2};
        float width = km_random(0.5f, trial % 3 ? 20 : 120);
        STROKE(path, width, .cap = KM_CAP_ROUND, .join = KM_JOIN_ROUND);
        for (int i = 0; i < 40; i++) {
            KmVec2 p = km_sub(random_point(60 + width), km_vec2(width / 2, width / 2));
            double beyond = distance_to_outline(&line, p) - width / 2;
            if (beyond < -TOLERANCE) assert_true(winding_at(&area, p) > 0);
            if (beyond > TOLERANCE * 1.1) assert_int_equal(winding_at(&area, p), 0);
        }
    }
}

static bool in_a_segments_rectangle(KmPolyline path, float half, KmVec2 p) {
    for (int i = 0; i < path.count - !path.closed; i++) {
        KmVec2 a = path.points[i], b = path.points[(i + 1) % path.count];
        float along = km_dot(km_direction(a, b), km_sub(p, a));
        if (along > 0.01f && along < km_distance(a, b) - 0.01f &&
            distance_to_segment(p, a, b) < half - 0.01f)
            return true;
    }
    return false;
}

TEST(every_style_covers_its_segments_and_stays_within_the_miter_limit) {
    km_seed(2);
    for (int trial = 0; trial < 3000; trial++) {
        KmVec2 points[8];
        KmPolyline path = {points, random_points(points), trial % 2};
        float width = km_random(0.5f, trial % 5 ? 20 : 120);
        STROKE(path, width, .cap = trial % 3, .join = trial / 3 % 3);
        for (int i = 0; i < 30; i++) {
            KmVec2 p = km_sub(random_point(80), km_vec2(10, 10));
            int winding = winding_at(&area, p);
            assert_true(winding >= in_a_segments_rectangle(path, width / 2, p));
        }
        for (int i = 0; i < area.points.count; i++)
            assert_true(distance_to_outline(&line, area.points.items[i]) <= 2 * width + 0.01);
    }
}

TEST(a_long_gentle_line_with_a_few_kinks_is_covered_and_counted_once) {
    km_seed(3);
    for (int trial = 0; trial < 60; trial++) {
        KmVec2 points[200] = {{0, 0}};
        float heading = 0, length = 0, kinks = trial % 2 ? 0.02f : 0;
        for (int i = 1; i < 200; i++) {
            heading += km_chance(kinks) ? km_random(-4, 4) : km_random(-0.1f, 0.1f);
            float step = km_chance(0.02f) ? 0 : km_random(2, 4);
            points[i] = km_add(points[i - 1], km_polar(step, heading));
            length += step;
        }
        double ink =
            STROKE(km_polyline(points, 200), 6, .cap = KM_CAP_ROUND, .join = KM_JOIN_ROUND);
        if (kinks == 0) assert_near(ink, 6 * length + 9 * PI, 0.1);
        for (int i = 0; i < 200; i++) {
            KmVec2 p = km_advance(points[i], km_random_direction(), km_random(2, 4));
            double beyond = distance_to_outline(&line, p) - 3;
            if (fabs(beyond) > TOLERANCE) assert_int_equal(winding_at(&area, p) > 0, beyond < 0);
        }
    }
}

TEST(strokes_have_their_true_area) {
    KmVec2 corner[] = {{0, 0}, {100, 0}, {100, 100}};
    KmPolyline bent = km_polyline(corner, 3);
    assert_near(STROKE(bent, 10, 0), 2000, 1e-2);
    assert_near(STROKE(bent, 10, .join = KM_JOIN_BEVEL), 2000 - 12.5, 1e-2);
    assert_near(STROKE(bent, 10, .join = KM_JOIN_ROUND), 2000 - 25 + PI * 25 / 4, 0.1);
    assert_near(STROKE(bent, 10, .cap = KM_CAP_SQUARE), 2100, 1e-2);
    assert_near(STROKE(bent, 10, .cap = KM_CAP_ROUND), 2000 + PI * 25, 1e-2);
    assert_near(STROKE(km_rect(0, 0, 50, 30), 0.25f, 0), 40, 1e-3);
    assert_near(STROKE(km_circle(km_vec2(0, 0), 40), 0.25f, 0), 2 * PI * 10, 0.03);
    assert_near(STROKE(km_arc(km_vec2(0, 0), 40, 1, -2), 30, 0), 2400, 2);
}

TEST(the_miter_limit_is_a_ratio_to_the_width) {
    // A right angle's mitre is 1.414 widths long.
    KmVec2 corner[] = {{0, 0}, {100, 0}, {100, 100}};
    STROKE(km_polyline(corner, 3), 10, .miter_limit = 1.42f);
    assert_true(covers(104, -4));
    STROKE(km_polyline(corner, 3), 10, .miter_limit = 1.41f);
    assert_false(covers(104, -4));
    KmVec2 hairpin[] = {{100, 100}, {200, 100}, {100, 101}};
    STROKE(km_polyline(hairpin, 3), 20, 0);
    for (int i = 0; i < area.points.count; i++) assert_true(area.points.items[i].x < 201);
}

TEST(a_wide_arc_ends_square_to_its_tangent) {
    STROKE(km_arc(km_vec2(0, 0), 100, 0, KM_PI / 2), 100, 0);
    for (int i = 0; i < area.points.count; i++)
        assert_true(area.points.items[i].x > -0.1f && area.points.items[i].y > -0.1f);
}

TEST(a_line_of_no_length_shows_only_its_caps) {
    KmLine dot = {{5, 5}, {5, 5}};
    assert_near(STROKE(dot, 4, 0), 0, 0);
    assert_near(STROKE(dot, 4, .cap = KM_CAP_SQUARE), 16, 1e-4);
    assert_near(STROKE(dot, 4, .cap = KM_CAP_ROUND), 4 * PI, 1e-3);
}

TEST(dashes_follow_their_phase) {
    KmLine ruler = {{0, 0}, {100, 0}};
    for (int phase = -40; phase <= 40; phase++) {
        STROKE(ruler, 2, .dash = 7, .gap = 3, .phase = (float)phase);
        assert_near(signed_area(&area), 140, 1e-3);
        for (int x = 0; x < 100; x++)
            assert_int_equal(covers((float)x + 0.5f, 0), (x - phase + 100) % 10 < 7);
    }
    assert_near(STROKE(ruler, 2, .dash = 7), 200, 1e-3);
    assert_near(STROKE(ruler, 2, .gap = 10, .cap = KM_CAP_ROUND), 11 * PI, 1e-2);
    assert_near(STROKE(ruler, 2, .dash = 30, .gap = INFINITY, .phase = 80), 40, 1e-3);
}

TEST(a_dash_runs_on_through_the_start_of_a_closed_shape) {
    STROKE(km_rect(0, 0, 40, 40), 4, .dash = 20, .gap = 20, .phase = -10);
    assert_int_equal(area.contours.count, 4);
    assert_true(covers(-1.5f, -1.5f));
    assert_near(signed_area(&area), 320, 1e-3);
    STROKE(km_rect(0, 0, 40, 40), 4, .gap = 20, .cap = KM_CAP_ROUND);
    assert_int_equal(area.contours.count, 8);
    assert_near(STROKE(km_rect(0, 0, 40, 40), 4, .dash = 500, .gap = 1), 640, 1e-3);
}

TEST(absurd_styles_give_a_finite_outline_or_none) {
    capture_log();
    KmLine ruler = {{0, 0}, {100, 0}};
    assert_near(STROKE(ruler, 2, .dash = 1e-20f, .gap = 1e-20f), 200, 1e-3);
    assert_contains(logged_text(), "drawn solid");
    const float odd[] = {0, -1, 1e-40f, 3, 1e17f, 3e38f, INFINITY, NAN};
    for (int i = 0; i < 8 * 8 * 8 * 8; i++) {
        float size = odd[i % 8], width = odd[i / 8 % 8], a = odd[i / 64 % 8], b = odd[i / 512];
        KmVec2 points[] = {{0, 0}, {size, 0}, {0, 0}, {-size, size}};
        STROKE(km_polyline(points, 4, .closed = i % 5 < 2), width, .cap = i % 7, .join = i % 3,
               .dash = a, .gap = b, .phase = odd[i % 11 % 8], .miter_limit = a);
        assert_true(isfinite(signed_area(&area)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_stroke_covers_what_is_within_half_its_width),
        cmocka_unit_test(every_style_covers_its_segments_and_stays_within_the_miter_limit),
        cmocka_unit_test(a_long_gentle_line_with_a_few_kinks_is_covered_and_counted_once),
        cmocka_unit_test(strokes_have_their_true_area),
        cmocka_unit_test(the_miter_limit_is_a_ratio_to_the_width),
        cmocka_unit_test(a_wide_arc_ends_square_to_its_tangent),
        cmocka_unit_test(a_line_of_no_length_shows_only_its_caps),
        cmocka_unit_test(dashes_follow_their_phase),
        cmocka_unit_test(a_dash_runs_on_through_the_start_of_a_closed_shape),
        cmocka_unit_test(absurd_styles_give_a_finite_outline_or_none),
    };
    int failures = cmocka_run_group_tests(tests, nullptr, nullptr);
    km__outline_free(&line);
    km__outline_free(&area);
    return failures;
}
