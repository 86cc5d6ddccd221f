#include "frames.h"
#include "support/picture.h"

#include "app/window.h"

static void assert_at(KmVec2 point, float x, float y) {
    assert_near(point.x, x, 0.01);
    assert_near(point.y, y, 0.01);
}

TEST(the_screen_and_the_world_convert_both_ways) {
    begin_picture(200, 100);
    KmCamera camera = km_camera(km_vec2(1000, 500), 2, .angle = KM_PI / 2);
    assert_at(km_to_screen(camera, km_vec2(1010, 500)), 100, 30);
    assert_at(km_to_world(camera, km_vec2(100, 30)), 1010, 500);
    KmRect view = km_camera_view(camera);
    assert_at(km_vec2(view.w, view.h), 50, 100);
    km_zoom_at(&camera, km_vec2(100, 30), 1.5f);
    km_with(km_look_through(camera)) km_fill(km_circle(km_vec2(1010, 500), 2), KM_WHITE);
    KmImage image = end_picture();
    assert_at(ink_center(image), 100, 30);
    assert_near(ink(image), 36 * KM_PI, 1);
}

TEST(it_follows_within_its_slack_and_bounds) {
    begin_picture(200, 100);
    for (int i = 0; i < km_count(frame_rates); i++) {
        KmCamera camera = km_camera(km_vec2(0, 0), 1, .slack = {20, 20});
        for (int frame = 0; frame < frame_rates[i]; frame++) {
            run_frames(1, frame_rates[i]);
            km_follow(&camera, km_vec2(120, 15), 2);
        }
        assert_at(camera.center, 100 * (1 - expf(-2)), 0);
    }
    KmCamera camera = km_camera(km_vec2(0, 0), 2, .bounds = {0, 0, 1000, 30}, .snap = true);
    assert_at(km_to_world(camera, km_vec2(0, 50)), 0, 15);
    km_follow(&camera, km_vec2(5000, 5000), INFINITY);
    assert_at(camera.center, 950, 15);
    km_follow(&camera, km_vec2(500.1f, 0), INFINITY);
    assert_at(km_to_screen(camera, km_vec2(500, 15)), 100, 50);
}

TEST(a_shake_stays_within_its_amount_and_ends) {
    begin_picture(200, 100);
    KmCamera camera = km_camera(km_center(), 4);
    km_shake(&camera, 10, 1);
    km_shake(&camera, 1, 5);
    float most = 0;
    for (int frame = 0; frame < 60; frame++, run_frames(1, 60))
        most = fmaxf(most, km_distance(km_to_screen(camera, km_center()), km_center()));
    assert_true(most > 4 && most <= 10.01f);
    assert_at(km_to_screen(camera, km_center()), 100, 50);
}

TEST(pixel_art_is_scaled_by_whole_numbers_and_stays_sharp) {
    PixelBox box = km__letterbox((KmSize){1366, 768}, (KmSize){320, 180}, true).viewport;
    assert_true(box.x0 == 43 && box.x1 == 43 + 1280 && box.y0 == 24 && box.y1 == 24 + 720);
    box = km__letterbox((KmSize){160, 500}, (KmSize){320, 180}, true).viewport;
    assert_int_equal(box.x1 - box.x0, 160);

    KmImage art = km_image(2, 1);
    km_image_pixels(art)[0] = (KmPixel){255, 0, 0, 255};
    km_image_pixels(art)[1] = (KmPixel){0, 0, 255, 255};
    km_open("", .size = {64, 32}, .pixel_art = true);
    km_frame();
    km_fill(km_sprite(km_texture(art), km_center(), 32), KM_WHITE);
    KmImage screen = km_screenshot();
    assert_pixel(screen, 31, 9, 255, 0, 0, 255, 0);
    assert_pixel(screen, 32, 9, 0, 0, 255, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_screen_and_the_world_convert_both_ways),
        cmocka_unit_test(it_follows_within_its_slack_and_bounds),
        cmocka_unit_test(a_shake_stays_within_its_amount_and_ends),
        cmocka_unit_test(pixel_art_is_scaled_by_whole_numbers_and_stays_sharp),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
