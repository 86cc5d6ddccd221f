#include "calls/aftermath.h"

#include "calls/area.h"
#include "calls/driver.h"
#include "support/picture.h"

static KmImage first_picture;

void open_small_window(void) {
    km_open("Random calls", .size = {WINDOW_W, WINDOW_H});
    km_play_input(km_format("resize %d %d", WINDOW_W, WINDOW_H));
    km_cancel_quit();
    km_clear_prints();
    km_show_stats(false);
}

static void draw_known_scene(void) {
    KmImage image = km_image(2, 1);
    km_image_set(image, 0, 0, KM_LIME);
    km_image_set(image, 1, 0, KM_YELLOW);
    KmTexture texture = km_texture(image);
    km_clear(KM_BLUE);
    km_fill(km_rect(2, 2, 8, 4), KM_RED);
    km_with(km_filter(KM_NEAREST)) km_fill(km_sprite(texture, km_vec2(30, 10), 10), KM_WHITE);
    km_with(km_mask(km_rect(60, 0, 10, 20))) km_fill(km_circle(km_vec2(60, 10), 8), KM_WHITE);
    km_stroke(km_star(km_vec2(120, 30), 10, 25, 5), 3, KM_GOLD);
    km_fill(km_text("Aあ🐈", km_vec2(50, 80), 24), KM_WHITE);
    km_free(texture);
    km_free(image);
}

static KmImage drawn_into_image(void) {
    KmImage image = km_image(WINDOW_W, WINDOW_H);
    km_with(km_target(image)) draw_known_scene();
    return image;
}

static void check_picture(KmImage picture, int tolerance) {
    assert_pixel(picture, 1, 2, 0, 0, 255, 255, 0);
    assert_pixel(picture, 2, 2, 255, 0, 0, 255, 0);
    assert_pixel(picture, 29, 10, 0, 255, 0, 255, 0);
    assert_pixel(picture, 30, 10, 255, 255, 0, 255, 0);
    assert_pixel(picture, 59, 10, 0, 0, 255, 255, 0);
    assert_pixel(picture, 60, 10, 255, 255, 255, 255, 0);
    expect_within(largest_difference(picture, first_picture), 0, tolerance);
    km_free(picture);
}

void draw_known_scene_first(void) { first_picture = drawn_into_image(); }

static void check_known_solid(void) {
    km_with(km_look_through3d(km_orthographic(km_vec3(0, 0, 5), KM_ORIGIN, 4))) {
        km_draw3d(km_box(KM_ORIGIN, km_vec3(1, 1, 1)), KM_MAGENTA, .glow = 1);
        km_draw3d(km_box(km_vec3(0, 0, -2), km_vec3(2, 2, 1)), KM_CYAN, .glow = 1);
    }
    KmImage picture = km_screenshot();
    assert_pixel(picture, WINDOW_W / 2, WINDOW_H / 2, 255, 0, 255, 255, 0);
    assert_pixel(picture, WINDOW_W / 2 + 22, WINDOW_H / 2, 0, 255, 255, 255, 0);
    km_free(picture);
}

void check_known_scene(Stage stage) {
    // The renderers differ this much at the edges of curves.
    enum { BETWEEN_RENDERERS = 8 };
    begin_call("(the known scene, in an image)");
    check_picture(drawn_into_image(), 0);
    begin_call("(the known scene, in a canvas)");
    KmTexture canvas = km_canvas(WINDOW_W, WINDOW_H);
    km_with(km_target(canvas)) draw_known_scene();
    check_picture(km_texture_read(canvas), BETWEEN_RENDERERS);
    km_free(canvas);
    if (stage != IN_THE_LOOP) return;
    begin_call("(the known scene, on the screen)");
    open_small_window();
    next_frame();
    draw_known_scene();
    check_picture(km_screenshot(), BETWEEN_RENDERERS);
    if (draws_with_gl()) check_known_solid();
}
