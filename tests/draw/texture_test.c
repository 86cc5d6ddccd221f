// Sprites, canvases and warps.
#include "support/picture.h"

static KmTexture painted(int w, int h, KmPixel (*paint)(int x, int y)) {
    KmImage image = km_image(w, h);
    for (int i = 0; i < w * h; i++) km_image_pixels(image)[i] = paint(i % w, i / w);
    KmTexture texture = km_texture(image);
    km_free(image);
    return texture;
}

static KmPixel ramp(int x, int y) { return (KmPixel){x * 16, y * 16, 0, 255}; }
static KmPixel white(int x, int y) { return (KmPixel){255, 255, 255, 255}; }
static KmPixel chequer(int x, int y) { return (x + y) % 2 ? white(x, y) : (KmPixel){0, 0, 0, 255}; }

static KmPixel green_in_magenta(int x, int y) {
    return x >= 7 && x < 23 && y >= 9 && y < 25 ? (KmPixel){0, 255, 0, 255}
                                                : (KmPixel){255, 0, 255, 255};
}

TEST(a_canvas_has_its_top_on_top_drawn_read_and_saved) {
    km_frame();
    KmTexture canvas = km_canvas(16, 16);
    km_with(km_target(canvas)) {
        km_fill(km_rect(0, 0, 16, 8), KM_RED);
        km_fill(km_rect(0, 8, 16, 8), KM_BLUE);
    }
    km_fill(km_sprite(canvas, km_vec2(8, 8), 1), KM_WHITE);
    assert_true(km_image_save(km_texture_read(canvas), scratch_path("canvas.png")));
    KmImage ways[] = {km_screenshot(), km_texture_read(canvas),
                      km_image_load(scratch_path("canvas.png"))};
    for (int i = 0; i < km_count(ways); i++) {
        assert_pixel(ways[i], 8, 7, 255, 0, 0, 255, 0);
        assert_pixel(ways[i], 8, 8, 0, 0, 255, 255, 0);
    }
}

static void red_then_half_blue(float x) {
    km_fill(km_rect(x, 0, 10, 20), KM_RED);
    km_fill(km_rect(x + 5, 0, 10, 20), km_faded(KM_BLUE, 0.5f));
}

TEST(drawing_through_a_canvas_equals_drawing_directly) {
    begin_picture(40, 20);
    km_clear(KM_LIME);
    KmTexture layer = km_canvas(20, 20);
    km_with(km_target(layer)) red_then_half_blue(0);
    km_fill(km_sprite(layer, km_vec2(30, 10), 1), KM_WHITE);
    red_then_half_blue(0);
    KmImage picture = end_picture();
    assert_pixel(picture, 12, 5, 0, 127, 128, 255, 1);
    for (int x = 0; x < 20; x++) {
        KmPixel direct = pixel_at(picture, x, 5);
        assert_pixel(picture, x + 20, 5, direct.r, direct.g, direct.b, 255, 1);
    }
}

TEST(a_canvas_starts_transparent_and_keeps_its_content) {
    KmTexture canvas = km_canvas(8, 8);
    assert_near(ink(km_texture_read(canvas)), 0, 0);
    km_with(km_target(canvas)) km_fill(km_rect(0, 0, 4, 8), KM_WHITE);
    for (int i = 0; i < 3; i++) km_frame();
    assert_near(ink(km_texture_read(canvas)), 32, 0);
}

// Mesa can keep the window's upside-down gl_FragCoord for a shader that goes on to a cleared
// canvas.
TEST(a_cleared_canvas_takes_the_same_shape_as_the_screen_before_it) {
    assert_true(km_frame());
    KmTexture canvas = km_canvas(64, 64);
    km_with(km_target(canvas)) km_clear(KM_BLACK);
    km_free(km_texture_read(canvas));
    KmEllipse shape = km_ellipse(km_vec2(30, 20), km_vec2(20, 10), .angle = 0.3f);
    km_fill(shape, KM_WHITE);
    km_with(km_target(canvas)) {
        km_clear(KM_TRANSPARENT);
        km_fill(shape, KM_WHITE);
    }
    assert_near(ink(km_texture_read(canvas)), KM_PI * 20 * 10, 3);
}

TEST(each_draw_sees_a_canvas_as_it_was_at_that_call) {
    begin_picture(30, 10);
    KmTexture canvas = km_canvas(64, 64);
    const KmColor colors[] = {KM_RED, KM_LIME, KM_BLUE};
    for (int i = 0; i < 3; i++) {
        km_with(km_target(canvas)) km_clear(colors[i]);
        km_fill(km_sprite_in(canvas, km_rect(10 * i, 0, 10, 10)), KM_WHITE);
    }
    km_free(canvas);
    KmImage picture = end_picture();
    for (int i = 0; i < 3; i++)
        assert_pixel(picture, 10 * i + 5, 5, 255 * (i == 0), 255 * (i == 1), 255 * (i == 2), 255,
                     0);
}

TEST(a_canvas_can_be_drawn_into_itself) {
    KmTexture canvas = km_canvas(32, 8);
    km_with(km_target(canvas)) {
        km_fill(km_rect(0, 0, 4, 8), KM_WHITE);
        for (int shift = 4; shift <= 8; shift *= 2)
            km_fill(km_sprite(canvas, km_vec2(16 + shift, 4), 1), KM_WHITE);
    }
    assert_near(ink(km_texture_read(canvas)), 16 * 8, 0);
}

TEST(a_float_canvas_adds_up_faint_strokes_and_holds_more_than_white) {
    KmTexture canvas = km_float_canvas(8, 8);
    km_with(km_target(canvas), km_blend(KM_BLEND_ADD)) {
        km_clear(KM_BLACK);
        for (int i = 0; i < 200; i++) km_fill(km_screen(), km_rgb(0.001f, 0.02f, 0));
    }
    assert_near(pixel_at(km_texture_read(canvas), 4, 4).r, 51, 3);
    begin_picture(8, 8);
    km_fill(km_sprite(canvas, km_center(), 1), km_gray(0.125f));
    assert_near(pixel_at(end_picture(), 4, 4).g, 4 * 0.125 * 255, 8);
}

TEST(sprite_options_place_each_texel) {
    KmTexture texture = painted(16, 8, ramp);
    const KmVec2 at = {20, 20};
    const struct {
        KmSprite sprite;
        int x, y; // where the texel (3, 1) lands
    } cases[] = {
        {km_sprite(texture, at, 1), 15, 17},
        {km_sprite(texture, at, 1, .anchor = KM_TOP_LEFT), 23, 21},
        {km_sprite(texture, at, 1, .anchor = KM_BOTTOM), 15, 13},
        {km_sprite(texture, at, 1, .flip_x = true), 24, 17},
        {km_sprite(texture, at, 1, .anchor = KM_TOP_LEFT, .flip_y = true), 23, 26},
        {km_sprite(texture, at, 1, .angle = KM_PI / 2), 22, 15},
        {km_sprite(texture, at, 1, .angle = KM_PI / 2 + 100 * KM_TAU, .anchor = KM_TOP_LEFT), 18,
         23},
        {km_sprite(texture, at, 1, .source = {2, 1, 4, 2}), 19, 19},
        {km_sprite(texture, at, 3, .anchor = KM_TOP_LEFT), 30, 24},
        {km_sprite_in(texture, km_rect(0, 0, 48, 8)), 10, 1},
    };
    for (int i = 0; i < 2 * km_count(cases); i++) {
        begin_picture(80, 60);
        km_fill(km_sprite(texture, km_vec2(70, 55), 1), KM_WHITE);
        km_fill(cases[i / 2].sprite, i % 2 ? km_rgb(1, 0.5f, 1) : KM_WHITE);
        assert_pixel(end_picture(), cases[i / 2].x, cases[i / 2].y, 48, i % 2 ? 8 : 16, 0, 255, 1);
    }
}

TEST(tiles_cut_from_a_sheet_show_no_lines_and_no_neighbours) {
    const KmTexture sheets[] = {painted(32, 32, green_in_magenta),
                                painted(1024, 600, green_in_magenta)};
    const float zooms[] = {1.1f, 1.5f, 2.37f, 0.7f, 0.3f};
    for (int i = 0; i < 20 * km_count(zooms); i++) {
        begin_picture(96, 96);
        km_filter(i % 2 ? KM_NEAREST : KM_SMOOTH);
        km_scale(zooms[i / 20]);
        km_translate(i % 20 < 4 ? km_vec2(-0.5f, -1) : km_random_in(km_rect(-8, -8, 8, 8)));
        for (int row = 0; row < 22; row++)
            for (int column = 0; column < 22; column++)
                km_fill(km_sprite(sheets[i / 2 % 2], km_vec2(column * 16, row * 16), 1,
                                  .anchor = KM_TOP_LEFT, .source = {7, 9, 16, 16}),
                        KM_WHITE);
        KmImage picture = end_picture();
        for (int p = 0; p < 96 * 96; p++) assert_pixel(picture, p % 96, p / 96, 0, 255, 0, 255, 0);
    }
}

TEST(a_turned_sprite_has_smooth_edges_and_its_whole_area) {
    KmTexture texture = painted(20, 10, white);
    for (int i = 0; i < 12; i++) {
        float scale = (const float[]){1, 4, 0.6f}[i % 3];
        begin_picture(100, 100);
        km_fill(km_sprite(texture, km_vec2(-50, 0), 1), KM_WHITE);
        for (int copy = 0; copy < 2; copy++) {
            km_clear(KM_TRANSPARENT);
            km_fill(km_sprite(texture, km_center(), scale, .angle = 0.2f + i), KM_WHITE);
        }
        KmImage picture = end_picture();
        assert_near(ink(picture), 200 * scale * scale, 3 * scale);
        int partial = 0;
        for (int p = 0; p < 100 * 100; p++) partial += km_image_pixels(picture)[p].a % 255 != 0;
        assert_in_range(partial, 40 * scale, 80 * scale);
    }
}

TEST(shrunken_pictures_average_their_texels) {
    KmTexture small = painted(128, 128, chequer), large = painted(1024, 1024, chequer);
    KmTexture textures[] = {small, large, km_texture_resized(large, 1024, 1024)};
    for (int i = 0; i < 6; i++) {
        begin_picture(32, 32);
        km_fill(km_sprite_in(textures[i / 2], km_rect(0.3f, 0.2f, 23, i % 2 ? 23 : 7)), KM_WHITE);
        KmImage picture = end_picture();
        for (int x = 1; x < 22; x++) assert_pixel(picture, x, 3, 128, 128, 128, 255, 6);
    }
}

TEST(wrapping_repeats_mirrors_or_clamps) {
    KmTexture texture = painted(8, 8, ramp);
    const int columns[] = {[KM_CLAMP] = 7, [KM_REPEAT] = 2, [KM_MIRROR] = 5};
    for (KmWrap wrap = KM_CLAMP; wrap <= KM_MIRROR; wrap++) {
        begin_picture(32, 8);
        km_with(km_wrap(wrap))
            km_fill(km_sprite(texture, km_center(), 1, .source = {0, 0, 32, 8}), KM_WHITE);
        assert_pixel(end_picture(), 10, 1, 16 * columns[wrap], 16, 0, 255, 0);
    }
}

TEST(transparent_texels_leave_no_dark_fringe) {
    KmImage image = km_image(2, 1);
    km_image_pixels(image)[0] = (KmPixel){255, 255, 255, 255};
    begin_picture(64, 8);
    km_clear(KM_WHITE);
    km_fill(km_sprite_in(km_texture(image), km_screen()), KM_WHITE);
    for (int x = 0; x < 64; x += 3) assert_pixel(end_picture(), x, 4, 255, 255, 255, 255, 1);
}

TEST(more_pictures_than_the_atlas_holds_are_all_drawn_right) {
    enum { COUNT = 200, SIDE = 360 };
    static KmTexture textures[COUNT];
    KmImage image = km_image(SIDE, SIDE);
    for (int i = 0; i < COUNT; i++) {
        for (int p = 0; p < SIDE * SIDE; p++) km_image_pixels(image)[p] = (KmPixel){i, 0, 0, 255};
        textures[i] = km_texture(image);
    }
    for (int frame = 0; frame < 2; frame++) {
        begin_picture(COUNT, 4);
        for (int i = 0; i < COUNT; i++)
            km_fill(km_sprite(textures[i], km_vec2(i, 0), 1, .anchor = KM_TOP_LEFT), KM_WHITE);
        KmImage picture = end_picture();
        for (int i = 0; i < COUNT; i++) assert_pixel(picture, i, 2, i, 0, 0, 255, 0);
    }
    for (int i = 0; i < COUNT; i++) km_free(textures[i]);
}

TEST(a_warp_puts_each_point_where_the_homography_says) {
    KmTexture ground = km_canvas(1000, 1200);
    km_with(km_target(ground)) km_fill(km_rect_around(km_vec2(500, 400), 20, 20), KM_WHITE);
    begin_picture(600, 800);
    km_fill(km_warp(ground, km_quad(km_vec2(0, 0), km_vec2(600, 0), km_vec2(1200, 800),
                                    km_vec2(-600, 800))),
            KM_WHITE);
    KmImage picture = end_picture();
    assert_near(ink_center(picture).x, 300, 0.05);
    assert_near(ink_center(picture).y, 114.286, 0.15);
    // There a ground pixel is 0.7714 wide, and 400 * 1800 / 1400^2 high.
    assert_near(ink(picture), 400 * 0.7714 * 0.36735, 3);
}

TEST(a_warp_has_the_area_of_its_quad_on_the_screen_too) {
    km_frame();
    km_clear(KM_BLACK);
    km_fill(km_warp(painted(4, 4, white), km_quad(km_vec2(100, 50), km_vec2(200, 50),
                                                  km_vec2(300, 250.5f), km_vec2(20, 250.5f))),
            KM_WHITE);
    KmImage picture = km_screenshot();
    double sum = 0;
    for (int p = 0; p < 640 * 480; p++) sum += km_image_pixels(picture)[p].r / 255.0;
    assert_near(sum, (100 + 280) / 2.0 * 200.5, 5);
    assert_int_equal(pixel_at(picture, 30, 245).r, 255);
    assert_int_equal(pixel_at(picture, 30, 55).r, 0);
}

TEST(copying_replaces_and_resizes_whatever_the_state) {
    begin_picture(8, 8);
    km_tint(KM_RED);
    km_clip(km_rect(0, 0, 1, 1));
    KmTexture faint = km_canvas(2, 2), copy = km_texture_resized(painted(16, 16, ramp), 8, 8);
    assert_pixel(km_texture_read(copy), 3, 5, 104, 168, 0, 255, 1);
    km_with(km_target(faint)) km_clear(km_rgba(0, 0, 1, 0.4f));
    km_canvas_update(copy, faint);
    assert_pixel(km_texture_read(copy), 7, 7, 0, 0, 255, 102, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_canvas_has_its_top_on_top_drawn_read_and_saved),
        cmocka_unit_test(drawing_through_a_canvas_equals_drawing_directly),
        cmocka_unit_test(a_canvas_starts_transparent_and_keeps_its_content),
        cmocka_unit_test(a_cleared_canvas_takes_the_same_shape_as_the_screen_before_it),
        cmocka_unit_test(each_draw_sees_a_canvas_as_it_was_at_that_call),
        cmocka_unit_test(a_canvas_can_be_drawn_into_itself),
        cmocka_unit_test(a_float_canvas_adds_up_faint_strokes_and_holds_more_than_white),
        cmocka_unit_test(sprite_options_place_each_texel),
        cmocka_unit_test(tiles_cut_from_a_sheet_show_no_lines_and_no_neighbours),
        cmocka_unit_test(a_turned_sprite_has_smooth_edges_and_its_whole_area),
        cmocka_unit_test(shrunken_pictures_average_their_texels),
        cmocka_unit_test(wrapping_repeats_mirrors_or_clamps),
        cmocka_unit_test(transparent_texels_leave_no_dark_fringe),
        cmocka_unit_test(more_pictures_than_the_atlas_holds_are_all_drawn_right),
        cmocka_unit_test(a_warp_puts_each_point_where_the_homography_says),
        cmocka_unit_test(a_warp_has_the_area_of_its_quad_on_the_screen_too),
        cmocka_unit_test(copying_replaces_and_resizes_whatever_the_state),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
