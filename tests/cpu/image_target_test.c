// Drawing into images: first with no window, and then beside one.
#include "image/image.h"
#include "support/picture.h"

static KmImage noisy_image(int w, int h) {
    KmImage image = km_image(w, h);
    km_seed(1);
    for (int i = 0; i < w * h; i++) {
        uint32_t bits = km_random_bits();
        memcpy(km_image_pixels(image) + i, &bits, sizeof bits);
        if (i % 3 == 0) km_image_pixels(image)[i].a %= 3;
    }
    return image;
}

TEST(pixels_are_there_when_the_scope_ends) {
    KmImage image = km_image(100, 50);
    const KmPixel *pixels = km_image_pixels(image);
    km_with(km_translate(km_vec2(500, 0)), km_target(image)) {
        assert_near(km_center().x, 50, 0);
        km_fill(km_rect(10, 10, 20.5f, 20), km_rgba(1, 0.2f, 0, 0.4f));
    }
    assert_memory_equal(&pixels[15 * 100 + 15], (&(KmPixel){255, 51, 0, 102}), 4);
    assert_memory_equal(&pixels[15 * 100 + 30], (&(KmPixel){255, 51, 0, 51}), 4);
    assert_near(ink(image), 20.5 * 20 * 0.4, 1e-6);
}

TEST(an_image_function_sees_what_an_open_scope_has_drawn) {
    KmImage image = km_image(8, 8);
    km_with(km_target(image)) {
        km_clear(KM_WHITE);
        assert_pixel(image, 3, 3, 255, 255, 255, 255, 0);
        km_image_pixels(image)[0] = (KmPixel){0, 0, 200, 255};
        km_fill(km_screen(), km_rgba(0, 0, 0, 0.2f));
    }
    assert_pixel(image, 0, 0, 0, 0, 160, 255, 0);
}

TEST(untouched_pixels_keep_their_bytes_whatever_their_alpha) {
    KmImage image = noisy_image(150, 100), before = noisy_image(150, 100);
    KmCircle ring = km_circle(km_vec2(75, 50), 40);
    km_with(km_target(image)) {
        km_stroke(ring, 4, KM_GOLD);
        km_stroke(km_ngon(ring.center, 40, 60), 4, KM_GOLD);
        km_with(km_mask(km_ring(ring.center, 38, 42))) km_fill(km_screen(), KM_CORAL);
    }
    int changed = 0;
    for (int y = 0; y < 100; y++)
        for (int x = 0; x < 150; x++) {
            KmPixel now = pixel_at(image, x, y), was = pixel_at(before, x, y);
            if (memcmp(&now, &was, sizeof now) == 0) continue;
            assert_near(km_distance(km_vec2(x + 0.5f, y + 0.5f), ring.center), 40, 2.8);
            changed++;
        }
    assert_true(changed > KM_TAU * 40 * 4);
}

// After n coats of alpha a, 1 - (1 - a)^n of the ground is hidden.
TEST(faint_strokes_add_up_and_keep_their_colour) {
    const KmColor faint = km_rgba(0.8f, 0.4f, 0.2f, 2 / 255.0f);
    const int hidden = (int)lround(255 * (1 - pow(253 / 255.0, 400)));
    KmImage at_once = km_image(20, 20), one_by_one = km_image(20, 20);
    km_with(km_target(at_once)) km_fill(km_circle(km_center(), 8), faint);
    assert_pixel(at_once, 10, 10, 204, 102, 51, 2, 0);
    km_with(km_target(at_once))
        for (int i = 1; i < 400; i++) km_fill(km_circle(km_center(), 8), faint);
    assert_pixel(at_once, 10, 10, 204, 102, 51, hidden, 0);
    for (int i = 0; i < 400; i++)
        km_with(km_target(one_by_one)) km_fill(km_circle(km_center(), 8), faint);
    assert_pixel(one_by_one, 10, 10, 204, 102, 51, hidden, 1);
}

TEST(the_changed_box_holds_what_was_drawn_and_little_more) {
    KmImage image = km_image(8000, 8000);
    km__image(image)->changed = (PixelBox){};
    km_with(km_target(image)) km_fill(km_circle(km_vec2(7000, 300), 10), KM_BLACK);
    km_with(km_target(image)) km_fill(km_rect(7990, 400, 50, 5), KM_BLACK);
    PixelBox box = km__image(image)->changed;
    assert_in_range(box.x0, 6988, 6990);
    assert_in_range(box.y0, 288, 290);
    assert_int_equal(box.x1, 8000);
    assert_in_range(box.y1, 405, 407);
    km_free(image);
}

TEST(an_image_may_be_freed_while_it_is_the_target) {
    KmImage image = km_image(40, 40), other = km_image(40, 40);
    km_with(km_target(other)) {
        km_with(km_target(image)) {
            km_fill(km_screen(), KM_WHITE);
            km_free(image);
            km_fill(km_screen(), KM_WHITE);
        }
        km_fill(km_rect(0, 0, 2, 3), KM_WHITE);
    }
    assert_near(ink(other), 6, 0);
}

TEST(canvases_masks_and_blur_need_no_window) {
    KmTexture canvas = km_canvas(64, 64);
    km_with(km_target(canvas), km_mask(km_rect(0, 0, 32, 64))) km_fill(km_screen(), KM_WHITE);
    km_canvas_blur(canvas, 3);
    KmImage image = km_image(64, 64);
    km_with(km_target(image)) km_fill(km_sprite(canvas, km_center(), 1), KM_WHITE);
    for (int x = 24; x < 40; x++)
        assert_near(pixel_at(image, x, 30).a, 255 * erfc((x + 0.5 - 32) / 3 / sqrt(2)) / 2, 2);
}

TEST(canvases_drawn_before_the_window_opens_survive_it) {
    KmTexture canvas = km_canvas(16, 16), bright = km_float_canvas(16, 16);
    km_with(km_target(canvas)) km_fill(km_rect(0, 0, 16, 8), km_rgba(1, 0, 0, 1));
    km_with(km_target(bright)) km_clear(km_rgba(4, 2, 0, 1));
    assert_pixel(km_texture_read(canvas), 4, 4, 255, 0, 0, 255, 0);
    assert_int_equal(open_test_window(nullptr), 0);
    km_with(km_target(canvas)) km_fill(km_rect(0, 8, 16, 8), km_rgba(0, 0, 1, 1));
    km_fill(km_sprite(canvas, km_vec2(8, 8), 1), KM_WHITE);
    km_fill(km_sprite(bright, km_vec2(24, 8), 1), km_rgba(0.2f, 0.2f, 0.2f, 1));
    KmImage screen = km_screenshot();
    assert_pixel(screen, 4, 4, 255, 0, 0, 255, 0);
    assert_pixel(screen, 4, 12, 0, 0, 255, 255, 0);
    assert_pixel(screen, 24, 8, 204, 102, 0, 255, 1);
}

TEST(a_canvas_is_read_back_as_it_was_at_each_call) {
    KmTexture canvas = km_float_canvas(4, 4);
    KmImage image = km_image(12, 4);
    km_with(km_target(image))
        for (int i = 0; i < 3; i++) {
            km_with(km_target(canvas)) km_clear(km_rgba(i + 1, 0, 0, 1));
            km_fill(km_sprite(canvas, km_vec2(4 * i + 2, 2), 1), km_rgba(0.2f, 1, 1, 1));
        }
    for (int i = 0; i < 3; i++) assert_pixel(image, 4 * i + 2, 2, 51 * (i + 1), 0, 0, 255, 0);
}

TEST(a_shader_is_refused_once_and_the_shape_is_drawn_plain) {
    KmShader shader = km_shader("vec4 shade(vec2 uv, vec4 color) { return vec4(0, 1, 0, 1); }");
    KmImage image = km_image(4, 4);
    capture_log();
    for (int i = 0; i < 2; i++)
        km_with(km_target(image), km_shade(shader)) km_fill(km_screen(), KM_WHITE);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "a shader cannot draw into an image");
    assert_pixel(image, 1, 1, 255, 255, 255, 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pixels_are_there_when_the_scope_ends),
        cmocka_unit_test(an_image_function_sees_what_an_open_scope_has_drawn),
        cmocka_unit_test(untouched_pixels_keep_their_bytes_whatever_their_alpha),
        cmocka_unit_test(faint_strokes_add_up_and_keep_their_colour),
        cmocka_unit_test(the_changed_box_holds_what_was_drawn_and_little_more),
        cmocka_unit_test(an_image_may_be_freed_while_it_is_the_target),
        cmocka_unit_test(canvases_masks_and_blur_need_no_window),
        cmocka_unit_test(canvases_drawn_before_the_window_opens_survive_it),
        cmocka_unit_test(a_canvas_is_read_back_as_it_was_at_each_call),
        cmocka_unit_test(a_shader_is_refused_once_and_the_shape_is_drawn_plain),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
