// An area that follows the window, in a headless run.
#include "app/window.h"
#include "support/picture.h"

static void play(const char *script) { assert_true(km_play_input(script) && km_frame()); }

static void assert_area(int w, int h) {
    assert_near(km_size().x, w, 0);
    assert_near(km_size().y, h, 0);
    km_fill(km_screen(), km_rgb(0, 0, 1));
    km_fill(km_rect(km_size().x - 2, km_size().y - 2, 2, 2), km_rgb(1, 0, 0));
    KmImage picture = km_screenshot();
    assert_int_equal(km_image_size(picture).w, w);
    assert_int_equal(km_image_size(picture).h, h);
    assert_pixel(picture, 0, 0, 0, 0, 255, 255, 0);
    assert_pixel(picture, w - 3, h - 3, 0, 0, 255, 255, 0);
    assert_pixel(picture, w - 1, h - 1, 255, 0, 0, 255, 0);
}

TEST(the_area_takes_each_size_down_to_the_least) {
    assert_true(km_open("Follow", .size = {64, 48}, .follow_window = true, .min_size = {40, 30}));
    assert_false(km_resized());
    play("");
    assert_false(km_resized());
    assert_area(64, 48);
    play("resize 10 10\nresize 201 33\nmove 200 32");
    assert_true(km_resized() && km_pixel_scale() == 1 && km_mouse().x == 200);
    assert_area(201, 33);
    play("resize 201 33");
    assert_false(km_resized());
    play("resize 1 100");
    assert_area(40, 100);
}

TEST(opening_again_keeps_the_size_unless_it_names_another) {
    assert_true(km_open("Renamed", .size = {64, 48}, .follow_window = true));
    assert_area(40, 100);
    assert_true(km_open("Larger", .size = {80, 60}, .follow_window = true, .min_size = {90, -1}));
    assert_area(90, 60);
}

// Every frame is drawn alike, so that the driver has no other reason to set up afresh.
TEST(a_shape_stays_in_its_place_when_the_height_changes) {
    for (int height = 60; height <= 100; height += 20) {
        for (int frame = 0; frame < 2; frame++) {
            play(km_format("resize 90 %d", height + 10 * frame));
            km_fill(km_rect(0, 0, 65, 20), KM_WHITE,
                    .gradient = km_corners((KmColor[]){KM_WHITE, KM_WHITE, KM_WHITE, KM_WHITE}));
            km_fill(km_rect(0, 20, 30, 20), KM_WHITE);
        }
        KmImage picture = km_screenshot();
        assert_pixel(picture, 20, 1, 255, 255, 255, 255, 0);
        assert_pixel(picture, 20, 38, 255, 255, 255, 255, 0);
    }
}

TEST(a_fixed_area_is_scaled_to_the_new_size) {
    assert_true(km_open("Fixed", .size = {64, 48}));
    play("resize 300 96");
    assert_true(km_size().x == 64 && km_pixel_scale() == 2 && !km_resized());
    assert_int_equal(km_image_size(km_screenshot()).w, 128);
}

TEST(a_covering_area_keeps_the_scale_and_overhangs_by_less_than_a_pixel) {
    const float scales[] = {1, 1.25f, 1.5f, 1.75f, 2, 2.625f, 3};
    Uint64 seed = 8;
    for (int round = 0; round < 10000; round++) {
        KmSize pixels = {1 + SDL_rand_r(&seed, 4000), 1 + SDL_rand_r(&seed, 4000)};
        KmSize least = {SDL_rand_r(&seed, 300), SDL_rand_r(&seed, 300)};
        float scale = scales[round % km_count(scales)];
        ScreenLayout layout = km__covering_layout(pixels, scale, least, false);
        KmSize area = layout.logical;
        bool has_room = pixels.w >= least.w * scale && pixels.h >= least.h * scale;
        assert_true(has_room ? layout.exact_scale == scale : layout.exact_scale < scale);
        assert_true(area.w >= least.w && area.h >= least.h);
        if (area.w < KM_MAX_TEXTURE_SIDE)
            assert_near(area.w - pixels.w / layout.exact_scale, 0.495, 0.51);
        if (area.h < KM_MAX_TEXTURE_SIDE)
            assert_near(area.h - pixels.h / layout.exact_scale, 0.495, 0.51);
    }
    ScreenLayout blocky = km__covering_layout((KmSize){1366, 768}, 4.27f, (KmSize){0, 0}, true);
    assert_true(blocky.exact_scale == 4 && blocky.logical.w == 342 && blocky.logical.h == 192);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_area_takes_each_size_down_to_the_least),
        cmocka_unit_test(opening_again_keeps_the_size_unless_it_names_another),
        cmocka_unit_test(a_shape_stays_in_its_place_when_the_height_changes),
        cmocka_unit_test(a_fixed_area_is_scaled_to_the_new_size),
        cmocka_unit_test(a_covering_area_keeps_the_scale_and_overhangs_by_less_than_a_pixel),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
