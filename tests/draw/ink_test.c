// Every shape carries the ink of its true area.
#include "support/picture.h"

#define assert_ink(expected, share) assert_near(ink(end_picture()), expected, (expected) * (share))

static KmVec2 somewhere_near(float x, float y) {
    return km_vec2(x + km_random(0, 1), y + km_random(0, 1));
}

TEST(a_disc_has_the_ink_of_its_area) {
    const float radii[] = {2.5f, 3, 4.7f, 10, 31.3f, 140};
    for (int i = 0; i < 5 * km_count(radii); i++) {
        float radius = radii[i / 5];
        KmVec2 center = somewhere_near(150, 150);
        begin_picture(300, 300);
        km_fill(km_circle(center, radius), KM_WHITE);
        assert_ink(KM_PI * radius * radius, 0.01);
        assert_near(km_distance(ink_center(end_picture()), center), 0, 0.03);
    }
}

TEST(each_tiny_disc_has_its_ink_wherever_it_falls) {
    for (int i = 0; i < 80; i++) {
        float radius = i < 40 ? 0.3f : km_random(0.3f, 2.5f);
        begin_picture(16, 16);
        km_fill(km_circle(i ? somewhere_near(8, 8) : km_vec2(8, 8), radius), KM_WHITE);
        assert_ink(KM_PI * radius * radius, 0.08);
    }
}

TEST(a_hairline_has_its_ink_at_any_angle) {
    for (int i = 0; i < 96; i++) {
        KmVec2 middle = i % 2 ? somewhere_near(64, 64) : km_vec2(64, 64),
               half = km_polar(50, i * KM_PI / 48);
        float width = i < 48 ? 0.25f : km_random(0.25f, 6);
        begin_picture(128, 128);
        km_stroke(km_line(km_sub(middle, half), km_add(middle, half)), width, KM_WHITE);
        assert_ink(100 * width, 0.04);
    }
}

TEST(an_upright_rectangle_covers_each_pixel_by_its_overlap) {
    begin_picture(8, 8);
    km_fill(km_rect(1.25f, 2.5f, 4, 3), KM_WHITE);
    KmImage picture = end_picture();
    assert_pixel(picture, 3, 3, 255, 255, 255, 255, 0);
    assert_near(pixel_at(picture, 1, 3).a, 0.75 * 255, 1);
    assert_near(pixel_at(picture, 5, 2).a, 0.25 * 0.5 * 255, 1);
    assert_int_equal(
        pixel_at(picture, 0, 3).a + pixel_at(picture, 6, 3).a + pixel_at(picture, 3, 6).a, 0);
}

typedef struct Known {
    KmShape shape;
    double area, perimeter; // a perimeter of 0 is not checked
} Known;

TEST(fills_and_thin_strokes_match_the_formulas_under_any_transform) {
    const KmVec2 o = {0, 0}, a = {-30, -20}, b = {30, 25};
    const double pi = KM_PI, slant = 75;
    const Known known[] = {
        {km_shape(km_circle(o, 40)), pi * 1600, 80 * pi},
        {km_shape(km_ellipse(o, km_vec2(45, 20), .angle = 1)), pi * 900, 211.87},
        {km_shape(km_ellipse(o, km_vec2(45, 0.4f))), pi * 18, 0},
        {km_shape(km_rect(-30, -20, 60, 40)), 2400, 200},
        {km_shape(km_rect(30, 20, -60, -40)), 2400, 200},
        {km_shape(km_round_rect(km_rect(-30, -20, 60, 40), 10)), 2000 + 100 * pi, 120 + 20 * pi},
        {km_shape(km_round_rect(km_rect(-30, -20, 60, 40), 99)), 800 + 400 * pi, 40 + 40 * pi},
        {km_shape(km_capsule(a, b, 8)), 16 * slant + 64 * pi, 2 * slant + 16 * pi},
        {km_shape(km_triangle(a, b, km_vec2(30, -20))), 1350, 180},
        {km_shape(km_pie(o, 40, 1, 2)), 1600, 160},
        {km_shape(km_pie(o, 40, 1, -5)), 4000, 280},
        {km_shape(km_pie(o, 40, 0.3f, 0.02f)), 16, 0},
        {km_shape(km_pie(o, 40, 0, KM_PI)), 800 * pi, 80 + 40 * pi},
        {km_shape(km_sector(o, 30, 45, 2, 3)), 1687.5, 255},
        {km_shape(km_ring(o, 30, 45)), 1125 * pi, 150 * pi},
        {km_shape(km_ngon(o, 40, 6)), 2400 * sqrt(3), 240},
        {km_shape(km_star(o, 15, 45, 5)), 5 * 15 * 45 * sin(pi / 5), 0},
        {km_shape(km_astroid(o, km_vec2(30, 45))), 3 * pi / 8 * 1350, 0},
        {km_shape(km_arrow(a, b, 6, 20)), 6 * (slant - 20) + 200, 0},
    };
    const KmTransform transforms[] = {
        KM_IDENTITY, km_compose(km_rotation(0.7f), km_scaling(km_vec2(2.5f, 2.5f))),
        km_scaling(km_vec2(-1, 1)), km_compose(km_scaling(km_vec2(2.5f, 0.6f)), km_rotation(0.8f))};
    for (int t = 0; t < km_count(transforms); t++)
        for (int i = 0; i < km_count(known); i++) {
            double zoom = fabsf(km_cross(transforms[t].x, transforms[t].y));
            for (int stroke = 0; stroke <= (known[i].perimeter > 0); stroke++) {
                begin_picture(300, 300);
                km_translate(somewhere_near(150, 150));
                km_transform(transforms[t]);
                stroke ? km_stroke(known[i].shape, 1.5f, KM_WHITE)
                       : km_fill(known[i].shape, KM_WHITE);
                double expected = zoom * (stroke ? 1.5 * known[i].perimeter : known[i].area),
                       actual = ink(end_picture());
                if (fabs(actual - expected) > 0.01 * expected + 3)
                    fail_msg("shape %d, transform %d, stroke %d: ink %.1f, not %.1f", i, t, stroke,
                             actual, expected);
            }
        }
}

TEST(a_large_hollow_shape_is_whole_where_its_pieces_meet) {
    const KmVec2 o = {0, 0};
    for (int i = 0; i < 9; i++) {
        begin_picture(600, 600);
        km_translate(somewhere_near(300, 300));
        km_rotate(i < 3 ? 0 : km_random(0, 6));
        KmColor half = km_faded(KM_WHITE, 128 / 255.0f);
        if (i % 3 == 0) km_stroke(km_circle(o, 250), 20, half);
        if (i % 3 == 1) km_stroke(km_round_rect(km_rect(-200, -150, 400, 300), 60), 20, half);
        if (i % 3 == 2) km_stroke(km_arc(o, 250, 1, 6.2f), 20, half);
        const double lengths[] = {500 * KM_PI, 920 + 120 * KM_PI, 1550};
        assert_ink(20 * lengths[i % 3] * 128 / 255, 0.002);
        const KmPixel *pixels = km_image_pixels(end_picture());
        for (int p = 0; p < 600 * 600; p++) assert_true(pixels[p].a <= 128);
    }
}

TEST(caps_add_their_area_and_dashes_take_their_gaps) {
    const KmLine line = {{20, 30.3f}, {120, 30.3f}};
    const KmPaint styles[] = {{.cap = KM_CAP_BUTT},
                              {.cap = KM_CAP_SQUARE},
                              {.cap = KM_CAP_ROUND},
                              {.dash = 6, .gap = 4},
                              {.cap = KM_CAP_ROUND, .gap = 30}};
    const double areas[] = {1000, 1100, 1000 + 25 * KM_PI, 600, 4 * 25 * KM_PI};
    for (int i = 0; i < km_count(styles); i++) {
        begin_picture(140, 60);
        KmPaint paint = styles[i];
        paint.color = KM_WHITE;
        km_stroke_line(line, 10, &paint);
        assert_ink(areas[i], 0.005);
    }
}

TEST(zero_draws_nothing) {
    begin_picture(64, 64);
    KmVec2 at = km_center();
    km_fill(km_circle(at, 0), KM_WHITE);
    km_fill(km_circle(at, -5), KM_WHITE);
    km_fill(km_rect(5.5f, 5.5f, 0, 20), KM_WHITE);
    km_fill(km_circle(at, 9), km_faded(KM_WHITE, 0));
    km_stroke(km_circle(at, 9), 0, KM_WHITE);
    km_stroke(km_line(at, at), 5, KM_WHITE);
    km_stroke(km_star(at, 5, 9, 5), 0, KM_WHITE);
    km_fill(km_pie(at, 20, 1, 0), KM_WHITE);
    km_fill(km_text("zero", at, 0), KM_WHITE);
    km_fill(km_sprite(km_emoji("🐈"), at, 0), KM_WHITE);
    km_fill(km_sprite(km_emoji("🐈"), at, 1, .source = {0, 0, 0, 64}), KM_WHITE);
    km_with(km_scale(0)) km_fill(km_screen(), KM_WHITE);
    assert_near(ink(end_picture()), 0, 0);
}

TEST(a_dashed_line_is_the_same_as_a_dashed_polyline) {
    km_seed(8);
    for (int i = 0; i < 30; i++) {
        KmVec2 ends[] = {km_random_in(km_rect(9, 9, 80, 80)), km_random_in(km_rect(9, 9, 80, 80))};
        float width = km_random(1.5f, 5);
        KmPaint paint = {KM_WHITE, .cap = i % 3, .dash = i % 4 * 3, .gap = km_random(1, 12),
                         .phase = km_random(-9, 9)};
        begin_picture(100, 100);
        km_stroke_line(km_line(ends[0], ends[1]), width, &paint);
        KmImage line = end_picture();
        begin_picture(100, 100);
        km_stroke_polyline(km_polyline(ends, 2), width, &paint);
        KmImage polyline = end_picture();
        assert_near(ink(line), ink(polyline), 0.08 * ink(polyline) + 0.5);
        assert_in_range(largest_difference(line, polyline), 0, 60);
    }
}

TEST(a_stroke_shows_where_only_its_edge_is_in_view) {
    begin_picture(40, 40);
    km_stroke(km_triangle(km_vec2(-3, -90), km_vec2(-3, 130), km_vec2(-99, 0)), 10, KM_WHITE);
    assert_near(ink(end_picture()), 2 * 40, 0.5);
}

TEST(a_tangled_stroke_has_its_ink_and_does_not_darken_over_itself) {
    KmVec2 points[160];
    for (int i = 0; i < 160; i++) {
        int row = i / 2 % 40;
        points[i] = km_vec2((i + 1) / 2 % 2 ? 250 : 10, 10 + 6 * (i < 80 ? row : 39 - row));
    }
    begin_picture(260, 260);
    km_stroke(km_polyline(points, 160), 2, km_faded(KM_WHITE, 0.5f));
    KmImage picture = end_picture();
    assert_pixel(picture, 100, 10, 255, 255, 255, 128, 1);
    assert_near(ink(picture), 0.5 * 2 * (40 * 240 + 39 * 6), 0.03 * 40 * 240);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_disc_has_the_ink_of_its_area),
        cmocka_unit_test(each_tiny_disc_has_its_ink_wherever_it_falls),
        cmocka_unit_test(a_hairline_has_its_ink_at_any_angle),
        cmocka_unit_test(an_upright_rectangle_covers_each_pixel_by_its_overlap),
        cmocka_unit_test(fills_and_thin_strokes_match_the_formulas_under_any_transform),
        cmocka_unit_test(a_large_hollow_shape_is_whole_where_its_pieces_meet),
        cmocka_unit_test(caps_add_their_area_and_dashes_take_their_gaps),
        cmocka_unit_test(zero_draws_nothing),
        cmocka_unit_test(a_dashed_line_is_the_same_as_a_dashed_polyline),
        cmocka_unit_test(a_stroke_shows_where_only_its_edge_is_in_view),
        cmocka_unit_test(a_tangled_stroke_has_its_ink_and_does_not_darken_over_itself),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
