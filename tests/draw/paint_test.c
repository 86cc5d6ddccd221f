// Gradients, corner colours, tints, blend modes and blur.
#include "support/picture.h"

TEST(a_linear_gradient_runs_across_the_shape_in_its_direction) {
    const KmVec2 square[] = {{10, 10}, {110, 10}, {110, 110}, {10, 110}};
    for (int i = 0; i < 4; i++) {
        begin_picture(120, 120);
        KmShape shape =
            i % 2 ? km_shape(km_polygon(square, 4)) : km_shape(km_rect(10, 10, 100, 100));
        km_fill(shape, KM_RED, .gradient = km_linear(KM_BLUE, i < 2 ? 0 : KM_PI / 2));
        KmImage picture = end_picture();
        for (int along = 0; along < 100; along += 11) {
            int blue = (int)lround(255 * (along + 0.5) / 100);
            assert_pixel(picture, i < 2 ? 10 + along : 33, i < 2 ? 33 : 10 + along, 255 - blue, 0,
                         blue, 255, 1);
        }
    }
}

TEST(a_radial_gradient_to_transparent_keeps_its_colour_and_has_a_cones_ink) {
    begin_picture(200, 200);
    km_with(km_translate(km_center()), km_rotate(1), km_scale(2))
        km_fill(km_ellipse(km_vec2(0, 0), km_vec2(40, 20), .angle = 0.5f), KM_GOLD,
                .gradient = km_radial(KM_TRANSPARENT));
    KmImage picture = end_picture();
    assert_near(ink(picture), KM_PI * 80 * 40 / 3, 10);
    assert_near(pixel_at(picture, 100, 140).g, 215, 2);

    begin_picture(200, 200);
    km_fill(km_circle(km_vec2(100.5f, 100.5f), 80), KM_RED, .gradient = km_radial(KM_BLUE));
    assert_pixel(end_picture(), 100, 100, 255, 0, 0, 255, 1);
    assert_pixel(end_picture(), 100, 120, 191, 0, 64, 255, 1);
}

TEST(corner_colours_blend_linearly_on_triangles_and_bilinearly_on_quads) {
    const KmColor corners[] = {KM_RED, KM_LIME, KM_BLUE, KM_BLACK};
    begin_picture(200, 200);
    km_fill(km_triangle(km_vec2(0.5f, 0.5f), km_vec2(180.5f, 30.5f), km_vec2(60.5f, 150.5f)),
            KM_WHITE, .gradient = km_corners(corners));
    assert_pixel(end_picture(), 80, 60, 85, 85, 85, 255, 1);

    KmQuad quad = {{40.5f, 8.5f}, {136.5f, 24.5f}, {184.5f, 184.5f}, {8.5f, 152.5f}};
    begin_picture(200, 200);
    km_fill(quad, KM_WHITE, .gradient = km_corners(corners));
    KmImage picture = end_picture();
    for (int i = 0; i < 9; i++) {
        int row = i / 3;
        float u = (i % 3 + 1) / 4.0f, v = (row + 1) / 4.0f;
        KmVec2 at = km_lerp(km_lerp(quad.a, quad.b, u), km_lerp(quad.d, quad.c, u), v);
        assert_pixel(picture, at.x, at.y, 255 * (1 - u) * (1 - v), 255 * u * (1 - v), 255 * u * v,
                     255, 2);
    }
}

TEST(tints_multiply_and_brightening_adds) {
    begin_picture(30, 10);
    km_with(km_tint(km_rgb(0.5f, 1, 1)), km_tint(km_rgb(1, 0.5f, 0)))
        km_fill(km_rect(0, 0, 10, 10), km_gray(0.8f));
    km_with(km_brighten(km_rgba(1, 0, -1, 0.25f)))
        km_fill(km_rect(10, 0, 10, 10), km_rgba(0.5f, 0.5f, 0.5f, 0.8f));
    km_fill(km_rect(20, 0, 10, 10), km_gray(0.8f));
    KmImage picture = end_picture();
    assert_pixel(picture, 5, 5, 102, 102, 0, 255, 1);
    assert_pixel(picture, 15, 5, 191, 128, 64, 204, 2);
    assert_pixel(picture, 25, 5, 204, 204, 204, 255, 0);
}

// Premultiplied.
static KmColor blended(KmBlend mode, KmColor source, KmColor target) {
    float s[] = {source.r * source.a, source.g * source.a, source.b * source.a, source.a},
          d[] = {target.r, target.g, target.b, 1}, out[4];
    for (int i = 0; i < 4; i++) {
        const float results[] = {s[i] + d[i] * (1 - s[3]),
                                 fminf(s[i] + d[i], 1),
                                 i < 3 ? s[i] * d[i] + d[i] * (1 - s[3]) : 1,
                                 s[i] + d[i] - s[i] * d[i],
                                 d[i] * (1 - s[3]),
                                 s[i]};
        out[i] = results[mode];
    }
    return km_rgba(out[0], out[1], out[2], out[3]);
}

static void assert_premultiplied(KmPixel pixel, KmColor expected) {
    assert_near(pixel.a, expected.a * 255, 1.5);
    assert_near(pixel.r * pixel.a / 255.0, expected.r * 255, 2);
    assert_near(pixel.b * pixel.a / 255.0, expected.b * 255, 2);
}

TEST(named_modes_mix_by_coverage_and_leave_the_corners_of_a_quad_alone) {
    const KmColor target = {0.2f, 0.4f, 0.6f, 1}, source = {0.8f, 0.4f, 0.2f, 0.6f};
    for (KmBlend mode = KM_BLEND_NORMAL; mode <= KM_BLEND_REPLACE; mode++) {
        begin_picture(200, 50);
        km_clear(target);
        km_with(km_blend(mode)) {
            km_fill(km_circle(km_vec2(25, 25), 20), source);
            km_fill(km_rect(60.5f, 10, 20, 20), source);
            km_fill(km_triangle(km_vec2(100, 5), km_vec2(140, 5), km_vec2(100, 45)), source);
            km_fill(km_text("○", km_vec2(170, 25), 24), source);
        }
        KmImage picture = end_picture();
        KmColor full = blended(mode, source, target);
        assert_premultiplied(pixel_at(picture, 25, 25), full);
        assert_premultiplied(
            pixel_at(picture, 60, 20),
            km_rgba((full.r + target.r) / 2, 0, (full.b + target.b) / 2, (full.a + 1) / 2));
        assert_premultiplied(pixel_at(picture, 105, 10), full);
        assert_pixel(picture, 7, 7, 51, 102, 153, 255, 0);
        assert_pixel(picture, 138, 43, 51, 102, 153, 255, 0);
        assert_pixel(picture, 170, 26, 51, 102, 153, 255, 0);
    }
}

TEST(adding_on_the_screen_matches_adding_on_a_canvas) {
    km_frame();
    km_clear(km_gray(0.2f));
    km_with(km_blend(KM_BLEND_ADD)) {
        km_fill(km_rect(0, 0, 10, 10), km_rgba(1, 0, 0, 0.4f));
        km_with(km_brighten(km_rgb(0, 0, 1)))
            km_fill(km_rect(10, 0, 10, 10), km_rgba(1, 0, 0, 0.4f));
    }
    km_fill(km_rect(20, 0, 10, 10), km_rgba(1, 0, 0, 0.5f));
    KmImage picture = km_screenshot();
    assert_pixel(picture, 5, 5, 153, 51, 51, 255, 1);
    assert_pixel(picture, 15, 5, 153, 51, 153, 255, 1);
    assert_pixel(picture, 25, 5, 153, 25, 25, 255, 1);
}

TEST(a_custom_mode_has_separate_equations_and_cuts_at_half_coverage) {
    begin_picture(50, 50);
    km_clear(km_gray(0.8f));
    km_blend_custom(km_blend_equation(KM_ONE, KM_OP_TARGET_MINUS_SOURCE, KM_ONE),
                    km_blend_equation(KM_ONE, KM_OP_MAX, KM_ONE));
    km_fill(km_circle(km_center(), 20), km_rgba(1, 0.5f, 0, 0.4f));
    KmImage picture = end_picture();
    int changed = 0;
    for (int i = 0; i < 2500; i++) {
        bool inside = km_image_pixels(picture)[i].r != 204;
        changed += inside;
        assert_pixel(picture, i % 50, i / 50, inside ? 102 : 204, inside ? 153 : 204, 204, 255, 1);
    }
    assert_near(changed, 400 * KM_PI, 12);
}

// The standard deviation of the ink along x or y.
static double spread(KmImage picture, bool along_y) {
    KmSize size = km_image_size(picture);
    KmVec2 center = ink_center(picture);
    double sum = 0;
    for (int y = 0; y < size.h; y++)
        for (int x = 0; x < size.w; x++)
            sum += pow(along_y ? y + 0.5 - center.y : x + 0.5 - center.x, 2) *
                   km_image_pixels(picture)[y * size.w + x].a;
    return sqrt(sum / 255 / ink(picture));
}

// A square of side s has a variance of s * s / 12, or a twelfth less if it is the centres of whole
// pixels. A blur adds the square of its sigma.
static void assert_blurred_square(KmImage picture, float side, float sigma, bool whole_pixels) {
    double own = (side * side - whole_pixels) / 12;
    for (int axis = 0; axis < 2; axis++)
        assert_near(sqrt(pow(spread(picture, axis), 2) - own), sigma, 0.07 * sigma);
    assert_near(ink(picture), side * side, 0.02 * side * side);
    assert_near(km_distance(ink_center(picture), km_center()), 0, 0.1 + 0.01 * sigma);
}

TEST(blurring_a_canvas_gives_the_sigma_asked_for) {
    const float sigmas[] = {0.8f, 2, 4.5f, 8, 14, 33, 64};
    for (int i = 0; i < km_count(sigmas); i++) {
        float side = 2 * ceilf(sigmas[i]) + 1;
        int size = 2 * (int)(5.5f * sigmas[i]) + 9;
        km_frame();
        KmTexture canvas = km_canvas(size, size + 2);
        km_target(canvas);
        km_fill(km_rect_around(km_center(), side, side), KM_WHITE);
        km_canvas_blur(canvas, sigmas[i]);
        assert_blurred_square(km_texture_read(canvas), side, sigmas[i], true);
    }
}

TEST(blurring_leaves_a_plain_canvas_plain_to_its_edges) {
    KmTexture canvas = km_canvas(101, 37);
    km_with(km_target(canvas)) km_clear(km_rgb(0.2f, 0.4f, 0.6f));
    const float sigmas[] = {3, 20, 1e9f};
    for (int i = 0; i < km_count(sigmas); i++) {
        km_canvas_blur(canvas, sigmas[i]);
        KmImage picture = km_texture_read(canvas);
        for (int p = 0; p < 101 * 37; p++)
            assert_pixel(picture, p % 101, p / 101, 51, 102, 153, 255, 1);
    }
}

TEST(any_shape_can_be_drawn_blurred) {
    KmTexture white = km_canvas(8, 8);
    km_with(km_target(white)) km_clear(KM_WHITE);
    for (int i = 0; i < 9; i++) {
        float sigma = (const float[]){2, 7, 25}[i / 3], half = 2 * sigma;
        begin_picture(300, 300);
        KmRect rect = km_rect_around(km_vec2(0, 0), half, half);
        KmQuad quad = {{-sigma, -sigma}, {sigma, -sigma}, {sigma, sigma}, {-sigma, sigma}};
        KmShape shapes[] = {km_shape(rect), km_shape(quad), km_shape(km_sprite_in(white, rect))};
        km_with(km_translate(km_center()), km_rotate(0.4f), km_scale(1.1f))
            km_fill(shapes[i % 3], KM_WHITE, .blur = sigma);
        assert_blurred_square(end_picture(), 1.1f * half, 1.1f * sigma, false);
    }
}

TEST(a_glow_keeps_the_ink_of_its_disc_or_ring) {
    for (int i = 0; i < 4; i++) {
        begin_picture(200, 200);
        KmCircle circle = km_circle(km_center(), i % 2 ? 50 : 8);
        i < 2 ? km_fill(circle, KM_WHITE, .blur = 6) : km_stroke(circle, 6, KM_WHITE, .blur = 6);
        double area = KM_PI * circle.radius * (i < 2 ? circle.radius : 12);
        assert_near(ink(end_picture()), area, 0.03 * area);
    }
}

TEST(stops_are_evenly_spaced_and_multiply_the_colour) {
    const KmColor stops[] = {KM_RED, KM_LIME, KM_BLUE, KM_TRANSPARENT};
    const KmVec2 strip[] = {{0.5f, 10}, {120.5f, 10}, {120.5f, 20}, {0.5f, 20}};
    begin_picture(130, 150);
    km_fill(km_rect(0.5f, 0, 120, 10), KM_WHITE, .gradient = km_linear_stops(stops, 4, 0));
    km_fill(km_polygon(strip, 4), km_gray(0.5f), .gradient = km_linear_stops(stops, 4, 0));
    km_fill(km_rect(0, 20, 120, 5), KM_WHITE, .gradient = km_linear_stops(stops + 2, 1, 0));
    km_fill(km_rect(0, 25, 120, 5), KM_WHITE, .gradient = km_linear_stops(stops, 0, 0));
    km_fill(km_circle(km_vec2(60.5f, 90.5f), 60), KM_WHITE, .gradient = km_radial_stops(stops, 4));
    KmImage picture = end_picture();
    assert_pixel(picture, 10, 5, 191, 64, 0, 255, 1);
    assert_pixel(picture, 40, 5, 0, 255, 0, 255, 1);
    assert_pixel(picture, 70, 5, 0, 64, 191, 255, 1);
    assert_pixel(picture, 100, 5, 0, 0, 255, 128, 1);
    assert_pixel(picture, 70, 15, 0, 32, 96, 255, 1);
    assert_pixel(picture, 70, 22, 0, 0, 255, 255, 0);
    assert_pixel(picture, 70, 27, 255, 255, 255, 255, 0);
    assert_pixel(picture, 60, 120, 0, 128, 128, 255, 1);
}

TEST(many_stops_are_sampled) {
    KmColor grays[200];
    for (int i = 0; i < 200; i++) grays[i] = km_gray(i / 199.0f);
    begin_picture(255, 4);
    km_fill(km_screen(), KM_WHITE, .gradient = km_linear_stops(grays, 200, 0));
    KmImage picture = end_picture();
    for (int x = 0; x < 255; x += 9) assert_pixel(picture, x, 2, x, x, x, 255, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_linear_gradient_runs_across_the_shape_in_its_direction),
        cmocka_unit_test(a_radial_gradient_to_transparent_keeps_its_colour_and_has_a_cones_ink),
        cmocka_unit_test(corner_colours_blend_linearly_on_triangles_and_bilinearly_on_quads),
        cmocka_unit_test(tints_multiply_and_brightening_adds),
        cmocka_unit_test(named_modes_mix_by_coverage_and_leave_the_corners_of_a_quad_alone),
        cmocka_unit_test(adding_on_the_screen_matches_adding_on_a_canvas),
        cmocka_unit_test(a_custom_mode_has_separate_equations_and_cuts_at_half_coverage),
        cmocka_unit_test(blurring_a_canvas_gives_the_sigma_asked_for),
        cmocka_unit_test(blurring_leaves_a_plain_canvas_plain_to_its_edges),
        cmocka_unit_test(any_shape_can_be_drawn_blurred),
        cmocka_unit_test(a_glow_keeps_the_ink_of_its_disc_or_ring),
        cmocka_unit_test(stops_are_evenly_spaced_and_multiply_the_colour),
        cmocka_unit_test(many_stops_are_sampled),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
