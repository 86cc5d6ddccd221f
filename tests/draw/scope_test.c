// km_with, transforms, clips and masks.
#include "draw/screen.h"
#include "support/picture.h"

static void assert_ink_box(float x, float y, float w, float h) {
    KmRect box = ink_bounds(end_picture());
    assert_near(box.x, x, 0);
    assert_near(box.y, y, 0);
    assert_near(box.w, w, 0);
    assert_near(box.h, h, 0);
}

static float shift(void) { return km_current_transform().origin.x; }

TEST(the_transform_named_last_acts_first) {
    begin_picture(100, 100);
    km_with(km_translate(km_vec2(50, 10)), km_rotate(KM_PI / 2), km_scale(2)) {
        km_fill(km_rect(5, 0, 10, 5), KM_WHITE);
        assert_near(km_distance(km_to_local(km_vec2(40, 40)), km_vec2(15, 5)), 0, 1e-4);
    }
    assert_ink_box(40, 20, 10, 20);
}

static void return_from_a_scope(void) {
    km_with(km_translate(km_vec2(5, 0))) return;
}

TEST(break_continue_and_return_all_restore) {
    km_frame();
    capture_log();
    int rounds = 0;
    for (int i = 0; i < 4; i++, rounds++)
        km_with(km_translate(km_vec2(1, 0))) {
            km_with(km_translate(km_vec2(2, 0))) assert_near(shift(), 3, 0);
            assert_near(shift(), 1, 0);
            if (i % 2) break;
        }
    assert_int_equal(rounds, 4);
    return_from_a_scope();
    assert_near(shift(), 0, 0);
    assert_int_equal(logged_count(), 0);
}

TEST(a_scope_left_open_is_repaired_and_reported_with_its_place) {
    capture_log();
    km_with(km_translate(km_vec2(1, 0))) {
        km_scope_begin("game.c", 12);
        km_translate(km_vec2(2, 0));
    }
    assert_near(shift(), 0, 0);
    assert_contains(logged_text(), "game.c:12:");
    km_scope_begin("game.c", 34);
    km_translate(km_vec2(2, 0));
    km_frame();
    assert_near(shift(), 0, 0);
    assert_contains(logged_text(), "game.c:34:");
}

TEST(a_new_target_starts_with_no_transform_or_clip) {
    km_frame();
    KmTexture canvas = km_canvas(20, 10);
    km_with(km_translate(km_vec2(300, 0)), km_clip(km_rect(0, 0, 1, 1)),
            km_mask(km_rect(0, 0, 1, 1)), km_target(canvas)) {
        assert_near(km_distance(km_center(), km_vec2(10, 5)), 0, 0);
        km_fill(km_screen(), KM_WHITE);
    }
    assert_near(km_center().x, 320, 0);
    assert_near(ink(km_texture_read(canvas)), 200, 0);
}

TEST(a_clip_changes_exactly_its_texels_and_clear_ignores_it) {
    begin_picture(64, 64);
    km_with(km_clip(km_rect(8, 8, 16, 16))) km_fill(km_screen(), KM_WHITE);
    assert_near(ink(end_picture()), 256, 0);
    assert_ink_box(8, 8, 16, 16);
    km_with(km_clip(km_rect(8, 8, 16, 16))) km_clear(km_rgba(1, 0, 0, 0.2f));
    assert_near(ink(end_picture()), 64 * 64 * 0.2, 0.01);
}

TEST(in_a_window_at_scale_2_a_canvas_is_still_clipped_in_its_own_texels) {
    km_frame();
    km__begin_frame(
        &(ScreenLayout){.pixels = {640, 480}, .viewport = {0, 0, 640, 480}, .logical = {320, 240}},
        KM_BLACK);
    KmTexture canvas = km_canvas(64, 64);
    km_with(km_target(canvas), km_clip(km_rect(8, 8, 16, 16))) km_fill(km_screen(), KM_WHITE);
    km_with(km_clip(km_rect(8, 8, 16, 16))) km_fill(km_screen(), KM_WHITE);
    KmImage texels = km_texture_read(canvas), screen = km_screenshot();
    assert_near(ink(texels), 256, 0);
    assert_near(km_distance(ink_center(texels), km_vec2(16, 16)), 0, 0);
    assert_int_equal(pixel_at(screen, 16, 16).r + pixel_at(screen, 47, 47).r, 2 * 255);
    assert_int_equal(pixel_at(screen, 15, 16).r + pixel_at(screen, 47, 48).r, 0);
}

TEST(clips_nest_and_follow_the_transform) {
    begin_picture(64, 64);
    km_with(km_clip(km_rect(0, 0, 30, 30)), km_scale(2), km_clip(km_rect(10, 5, 40, 40)))
        km_fill(km_screen(), KM_WHITE);
    assert_ink_box(20, 10, 10, 20);
    begin_picture(64, 64);
    km_with(km_translate(km_center()), km_rotate(0.5f), km_clip(km_rect(-10, -10, 20, 20)))
        km_fill(km_circle(km_vec2(0, 0), 99), KM_WHITE);
    assert_near(ink(end_picture()), 400, 2);
}

TEST(a_clip_and_a_mask_land_right_way_up_on_the_screen) {
    km_frame();
    km_clear(KM_BLACK);
    km_with(km_clip(km_rect(10, 20, 100, 100)),
            km_mask(km_triangle(km_vec2(0, 0), km_vec2(100, 0), km_vec2(0, 100))))
        km_fill(km_screen(), KM_WHITE);
    KmImage picture = km_screenshot();
    assert_int_equal(pixel_at(picture, 10, 20).r, 255);
    assert_int_equal(pixel_at(picture, 10, 19).r + pixel_at(picture, 60, 60).r +
                         pixel_at(picture, 10, 459).r,
                     0);
}

static void fill_a_clip_with_small_squares(void) {
    km_with(km_clip(km_rect(9, 9, 20, 20)))
        for (int y = 0; y < 42; y += 14)
            for (int x = 0; x < 42; x += 14) km_fill(km_rect(x, y, 14, 14), KM_WHITE);
}

TEST(small_shapes_stay_within_a_clip_on_a_canvas_and_on_the_screen) {
    begin_picture(64, 64);
    fill_a_clip_with_small_squares();
    assert_ink_box(9, 9, 20, 20);
    km_frame();
    km_clear(KM_BLACK);
    fill_a_clip_with_small_squares();
    KmImage screen = km_screenshot();
    for (int y = 0; y < 42; y++)
        for (int x = 0; x < 42; x++)
            assert_int_equal(pixel_at(screen, x, y).r,
                             x >= 9 && x < 29 && y >= 9 && y < 29 ? 255 : 0);
}

TEST(masks_intersect_and_come_back_after_an_inner_scope) {
    begin_picture(100, 100);
    km_with(km_mask(km_circle(km_center(), 40))) {
        km_with(km_mask(km_rect(0, 0, 50, 100)), km_mask_out(km_circle(km_center(), 20)))
            km_fill(km_screen(), KM_WHITE);
        assert_near(ink(end_picture()), KM_PI * (1600 - 400) / 2, 3);
        km_clear(KM_TRANSPARENT);
        km_fill(km_screen(), KM_WHITE);
    }
    assert_near(ink(end_picture()), KM_PI * 1600, 5);
}

TEST(one_scope_can_take_any_number_of_masks) {
    begin_picture(100, 100);
    capture_log();
    for (int i = 0; i < 50; i++) km_mask_out(km_rect(2 * i, 0, 1, 100));
    km_fill(km_screen(), KM_WHITE);
    assert_near(ink(end_picture()), 5000, 0);
    assert_int_equal(logged_count(), 0);
}

TEST(a_texture_masks_by_its_alpha) {
    begin_picture(20, 10);
    KmTexture stencil = km_canvas(10, 10);
    km_with(km_target(stencil)) km_clear(km_rgba(0, 0, 0, 0.4f));
    km_with(km_tint(KM_RED), km_mask(km_sprite(stencil, km_vec2(5, 5), 1)))
        km_fill(km_screen(), KM_WHITE);
    assert_pixel(end_picture(), 5, 5, 255, 0, 0, 102, 1);
    assert_ink_box(0, 0, 10, 10);
}

TEST(a_rotation_is_right_to_a_floats_precision) {
    km_seed(5);
    for (int i = 0; i < 20000; i++) {
        float angle = km_random(-1, 1) * powf(10, km_random(-3, 8));
        km_with(km_rotate(angle)) {
            assert_near(km_current_transform().x.x, cos((double)angle), 2e-7);
            assert_near(km_current_transform().x.y, sin((double)angle), 2e-7);
        }
    }
    km_with(km_rotate(0))
        assert_true(km_current_transform().x.x == 1 && km_current_transform().x.y == 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_transform_named_last_acts_first),
        cmocka_unit_test(break_continue_and_return_all_restore),
        cmocka_unit_test(a_scope_left_open_is_repaired_and_reported_with_its_place),
        cmocka_unit_test(a_new_target_starts_with_no_transform_or_clip),
        cmocka_unit_test(a_clip_changes_exactly_its_texels_and_clear_ignores_it),
        cmocka_unit_test(in_a_window_at_scale_2_a_canvas_is_still_clipped_in_its_own_texels),
        cmocka_unit_test(clips_nest_and_follow_the_transform),
        cmocka_unit_test(a_clip_and_a_mask_land_right_way_up_on_the_screen),
        cmocka_unit_test(small_shapes_stay_within_a_clip_on_a_canvas_and_on_the_screen),
        cmocka_unit_test(masks_intersect_and_come_back_after_an_inner_scope),
        cmocka_unit_test(one_scope_can_take_any_number_of_masks),
        cmocka_unit_test(a_texture_masks_by_its_alpha),
        cmocka_unit_test(a_rotation_is_right_to_a_floats_precision),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
