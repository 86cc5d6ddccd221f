// A mistake costs one message and that one shape.
#include "support/picture.h"

// Draws a 4 by 4 square after the mistake, and checks that it is all there is.
static void assert_rest_is_drawn(void) {
    km_fill(km_rect(0, 0, 4, 4), KM_WHITE);
    assert_near(ink(end_picture()), 16, 0);
}

static KmShape spoilt_shape(int index, float bad, KmTexture texture) {
    static KmVec2 points[3];
    const KmVec2 a = {20, 20}, b = {40, 30}, wrong = {bad, 25};
    points[0] = a, points[1] = b, points[2] = wrong;
    const KmShape shapes[] = {
        km_shape(km_circle(wrong, 5)),
        km_shape(km_circle(a, fabsf(bad))),
        km_shape(km_rect(10, 10, bad, 5)),
        km_shape(km_rect(10, 10, 5, bad)),
        km_shape(km_round_rect(km_rect(10, bad, 5, 5), 2)),
        km_shape(km_capsule(a, wrong, 3)),
        km_shape(km_capsule(a, b, fabsf(bad))),
        km_shape(km_ellipse(a, km_vec2(fabsf(bad), 5))),
        km_shape(km_ellipse(a, b, .angle = bad)),
        km_shape(km_pie(a, 9, bad, 1)),
        km_shape(km_triangle(a, b, wrong)),
        km_shape(km_bezier(a, wrong, b)),
        km_shape(km_polygon(points, 3)),
        km_shape(km_sprite(texture, wrong, 1)),
        km_shape(km_sprite(texture, a, bad)),
        km_shape(km_sprite(texture, a, 1, .angle = bad)),
        km_shape(km_sprite(texture, a, 1, .source = {bad, 0, 4, 4})),
        km_shape(km_warp(texture, km_quad(a, b, wrong, a))),
    };
    return index < km_count(shapes) ? shapes[index] : (KmShape){};
}

TEST(shapes_that_are_not_finite_are_left_out_with_one_message) {
    const float bad[] = {NAN, INFINITY, -INFINITY};
    for (int b = 0; b < km_count(bad); b++)
        for (int i = 0; spoilt_shape(i, 0, km_emoji("🐈")).kind; i++) {
            KmShape shape = spoilt_shape(i, bad[b], km_emoji("🐈"));
            begin_picture(64, 64);
            capture_log();
            for (int again = 0; again < 3; again++) km_fill(shape, KM_WHITE);
            if (logged_count() != 1)
                fail_msg("shape %d with %f gave: %s", i, bad[b], logged_text());
            assert_contains(logged_text(), "NaN or infinite");
            km_stroke(shape, 2, KM_WHITE);
            km_fill(shape, KM_WHITE, .blur = 3);
            if (ink(end_picture()) > 0) fail_msg("shape %d with %f was drawn", i, bad[b]);
            assert_rest_is_drawn();
        }
}

TEST(a_bad_width_transform_or_colour_harms_nothing_else) {
    begin_picture(64, 64);
    capture_log();
    KmCircle circle = km_circle(km_center(), 10);
    km_stroke(circle, NAN, KM_WHITE);
    km_stroke(km_line(km_center(), km_vec2(9, 9)), INFINITY, KM_WHITE);
    km_with(km_rotate(NAN)) km_fill(circle, KM_WHITE);
    km_with(km_translate(km_vec2(INFINITY, 0))) km_fill(km_text("a", km_center(), 20), KM_WHITE);
    km_with(km_clip(km_rect(NAN, 0, 9, 9))) km_fill(circle, KM_WHITE);
    km_fill(circle, km_rgba(NAN, NAN, NAN, NAN));
    km_fill(circle, km_rgba(1, 1, 1, NAN), .gradient = km_linear(km_rgba(1, 1, 1, -INFINITY), NAN));
    km_blend((KmBlend)99);
    assert_rest_is_drawn();
    assert_int_equal(logged_count(), 3);
}

TEST(a_texture_that_is_not_ok_draws_a_placeholder) {
    capture_log();
    KmTexture stale = km_canvas(4, 4);
    km_free(stale);
    KmTexture textures[] = {
        km_texture_load("nowhere.png"), km_canvas(0, 5), km_canvas(1 << 20, 5), stale, {0}};
    for (int i = 0; i < km_count(textures); i++) {
        assert_false(km_ok(textures[i]));
        begin_picture(64, 64);
        km_fill(km_sprite(textures[i], km_center(), 1), KM_WHITE);
        assert_pixel(end_picture(), 2, 2, 255, 0, 255, 255, 0);
        assert_pixel(end_picture(), 10, 2, 0, 0, 0, 255, 0);
    }
    assert_contains(km_error(textures[0]), "nowhere.png");
    assert_int_equal(logged_count(), km_count(textures));
}

TEST(drawing_to_a_target_that_is_not_a_canvas_goes_nowhere) {
    begin_picture(64, 64);
    capture_log();
    KmTexture doomed = km_canvas(64, 64);
    km_with(km_target(km_emoji("🐈"))) km_fill(km_rect(0, 0, 64, 64), KM_WHITE);
    assert_contains(logged_text(), "km_target needs");
    km_with(km_target(doomed)) {
        km_fill(km_screen(), KM_WHITE);
        km_free(doomed);
        km_fill(km_screen(), KM_WHITE);
        km_clear(KM_WHITE);
    }
    km_with(km_target(doomed)) km_clear(KM_WHITE);
    KmDrawing drawing = km_drawing();
    km_with(km_record(drawing)) {
        km_fill(km_screen(), KM_WHITE);
        km_replay(drawing);
        km_free(drawing);
        km_fill(km_text("gone", km_center(), 20), KM_WHITE);
    }
    km_replay(drawing);
    assert_rest_is_drawn();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_that_are_not_finite_are_left_out_with_one_message),
        cmocka_unit_test(a_bad_width_transform_or_colour_harms_nothing_else),
        cmocka_unit_test(a_texture_that_is_not_ok_draws_a_placeholder),
        cmocka_unit_test(drawing_to_a_target_that_is_not_a_canvas_goes_nowhere),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
