// These run in order, through the life of one window.
#include "app/window.h"
#include "support/picture.h"

static KmTexture early_texture;

TEST(loaders_work_before_the_window_opens) {
    KmImage image = km_image(2, 2);
    for (int i = 0; i < 4; i++) km_image_pixels(image)[i] = (KmPixel){10, 200, 30, 255};
    const char *path = scratch_path("misnamed.jpg");
    assert_true(km_image_save(image, scratch_path("green.png")));
    assert_int_equal(rename(scratch_path("green.png"), path), 0);
    early_texture = km_texture_load(path);
    assert_true(km_ok(early_texture));

    capture_log();
    assert_false(km_ok(km_screenshot()));
    assert_contains(logged_text(), "needs an open window");
}

TEST(the_first_frame_has_the_background_that_was_set_before_it) {
    assert_true(km_open("Loop", .size = {64, 48}));
    assert_true(km_center().x == 32 && km_center().y == 24);
    km_set_background(km_rgb(1, 0.2f, 0));
    assert_true(km_frame());
    km_fill(km_sprite(early_texture, km_vec2(10, 10), 4), KM_WHITE);
    KmImage picture = km_screenshot();
    assert_pixel(picture, 10, 10, 10, 200, 30, 255, 0);
    assert_pixel(picture, 10, 40, 255, 51, 0, 255, 0);
    assert_true(km_frame());
    assert_pixel(km_screenshot(), 10, 10, 255, 51, 0, 255, 0);
}

TEST(a_texture_from_a_bad_file_names_it_and_is_harmless) {
    const char *cases[][2] = {{scratch_path("absent.png"), "no such file"},
                              {scratch_file("empty.png", "", 0), "empty"},
                              {scratch_file("cut.png", "\x89PNG\r\n\x1A\n\0\0", 10), "cut off"},
                              {scratch_file("text.png", "hello", 5), "formats"}};
    for (int i = 0; i < km_count(cases); i++) {
        capture_log();
        KmTexture texture = km_texture_load(cases[i][0]);
        assert_contains(km_error(texture), cases[i][0]);
        assert_contains(km_error(texture), cases[i][1]);
        km_fill(km_sprite(texture, km_center(), 1), KM_WHITE);
        km_free(texture);
        assert_true(km_frame());
        assert_int_equal(logged_count(), 1);
    }
}

TEST(opening_again_changes_the_size_and_keeps_canvases) {
    KmTexture canvas = km_canvas(8, 8);
    km_with(km_target(canvas)) {
        km_clear(km_rgb(0, 0, 1));
    }
    assert_true(km_open("Larger", .size = {200, 100}, .fullscreen = true));
    assert_true(km_frame() && km_fullscreen() && km_pixel_scale() == 1);
    km_fill(km_sprite(canvas, km_vec2(190, 90), 1), KM_WHITE);
    KmImage picture = km_screenshot();
    assert_int_equal(km_image_size(picture).w, 200);
    assert_pixel(picture, 190, 90, 0, 0, 255, 255, 0);
}

TEST(an_impossible_size_gives_the_default_one) {
    const KmSize sizes[] = {{-5, 100}, {100, 0}, {1 << 30, 100}};
    for (int i = 0; i < km_count(sizes); i++) {
        capture_log();
        assert_true(km_open(nullptr, .size = sizes[i]));
        assert_contains(logged_text(), "so it is 800 by 600");
        assert_true(km_size().x == 800 && km_size().y == 600);
    }
}

TEST(the_letterbox_is_centred_and_as_large_as_fits) {
    Uint64 seed = 7;
    for (int round = 0; round < 10000; round++) {
        KmSize pixels = {1 + SDL_rand_r(&seed, 4000), 1 + SDL_rand_r(&seed, 4000)};
        KmSize logical = {1 + SDL_rand_r(&seed, 2000), 1 + SDL_rand_r(&seed, 2000)};
        PixelBox box = km__letterbox(pixels, logical, false).viewport;
        int w = box.x1 - box.x0, h = box.y1 - box.y0;
        assert_true(w > 0 && h > 0 && box.x0 >= 0 && box.y0 >= 0);
        assert_in_range(pixels.w - box.x1 - box.x0, 0, 1);
        assert_in_range(pixels.h - box.y1 - box.y0, 0, 1);
        bool fills_width = w == pixels.w && fabs(h - (double)w * logical.h / logical.w) < 1;
        bool fills_height = h == pixels.h && fabs(w - (double)h * logical.w / logical.h) < 1;
        assert_true(fills_width || fills_height);
    }
}

TEST(closing_can_be_refused) {
    km_play_input("quit");
    assert_true(km_frame() && km_quitting());
    km_cancel_quit();
    assert_true(km_frame() && !km_quitting());
}

TEST(after_the_loop_the_last_frame_can_still_be_read) {
    km_fill(km_rect(0, 0, 10, 10), KM_WHITE);
    km_quit();
    assert_false(km_frame());
    assert_false(km_frame());
    assert_pixel(km_screenshot(), 5, 5, 255, 255, 255, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(loaders_work_before_the_window_opens),
        cmocka_unit_test(the_first_frame_has_the_background_that_was_set_before_it),
        cmocka_unit_test(a_texture_from_a_bad_file_names_it_and_is_harmless),
        cmocka_unit_test(opening_again_changes_the_size_and_keeps_canvases),
        cmocka_unit_test(an_impossible_size_gives_the_default_one),
        cmocka_unit_test(the_letterbox_is_centred_and_as_large_as_fits),
        cmocka_unit_test(closing_can_be_refused),
        cmocka_unit_test(after_the_loop_the_last_frame_can_still_be_read),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
