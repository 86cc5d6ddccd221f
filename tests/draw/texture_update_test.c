#include "draw/texture.h"
#include "support/picture.h"

#include <SDL3/SDL_stdinc.h>

static void paint(KmImage image, KmColor color) {
    for (int y = 0; y < km_image_size(image).h; y++)
        for (int x = 0; x < km_image_size(image).w; x++) km_image_set(image, x, y, color);
}

static void show(KmTexture texture, float x, float side) {
    km_fill(km_sprite_in(texture, km_rect(x, 0, side, side)), KM_WHITE);
}

// In the atlas and out of it; at its own size, and small enough for shrunken copies and mipmaps.
TEST(what_was_drawn_keeps_the_old_picture) {
    const int sides[][2] = {{16, 16}, {64, 8}, {600, 8}, {600, 500}};
    const KmColor colors[] = {KM_RED, KM_LIME, KM_BLUE};
    for (int i = 0; i < km_count(sides); i++) {
        KmImage image = km_image(sides[i][0], sides[i][0]);
        KmTexture texture = km_texture(image);
        for (int frame = 0; frame < 3; frame++) {
            begin_picture(30, 8);
            for (int step = 0; step < 3; step++) {
                paint(image, colors[step]);
                km_texture_update(texture, image);
                show(texture, 10 * step, sides[i][1]);
            }
            KmImage picture = end_picture();
            assert_pixel(picture, 4, 4, 255, 0, 0, 255, 0);
            assert_pixel(picture, 14, 4, 0, 255, 0, 255, 0);
            assert_pixel(picture, 24, 4, 0, 0, 255, 255, 0);
        }
    }
}

static KmImage as_drawn(KmTexture texture) {
    KmVec2 size = km_texture_size(texture);
    begin_picture((int)size.x, (int)size.y);
    km_fill(km_sprite(texture, km_mul(size, 0.5f), 1), KM_WHITE);
    return end_picture();
}

TEST(any_mix_of_changes_images_and_textures_stays_in_step) {
    Uint64 seed = 4;
    KmImage images[] = {km_image(150, 20), km_image(150, 20), km_image(30, 40)};
    KmTexture textures[] = {km_texture(images[0]), km_texture(images[0])};
    KmPixel *kept = km_image_pixels(images[1]);
    for (int round = 0; round < 150; round++) {
        KmImage image = images[round % 10 < 6 ? 0 : SDL_rand_r(&seed, 3)];
        KmTexture texture = textures[SDL_rand_r(&seed, 4) == 0];
        int x = SDL_rand_r(&seed, 150), y = SDL_rand_r(&seed, 20);
        switch (SDL_rand_r(&seed, 7)) {
        case 0: kept[y * 150 + x] = (KmPixel){x, y, 200, 255}; break;
        case 1: km_image_flip_x(image); break;
        case 2: km_image_adjust(image, .invert = true); break;
        case 3:
            km_with(km_target(image)) km_fill(km_circle(km_vec2(x, y), 6), km_faded(KM_GOLD, 0.6f));
            break;
        default: km_image_set(image, x, y, km_rgba(1, 0.5f, 0, SDL_randf_r(&seed)));
        }
        km_texture_update(texture, image);
        assert_int_equal(largest_difference(as_drawn(texture), km_image_copy(image)), 0);
    }
}

TEST(only_what_differs_goes_to_the_renderer) {
    for (int direct = 0; direct < 2; direct++) {
        KmImage image = km_image(1000, 700);
        KmTexture texture = km_texture(image);
        as_drawn(texture);
        Surface *surface = km__texture(texture)->surface;
        // The CPU renderer reads the pixels in place, and leaves the list as it is.
        surface->dirty.count = 0;
        km_texture_update(texture, image);
        assert_int_equal(surface->dirty.count, 0);
        if (direct)
            km_image_pixels(image)[300 * 1000 + 500].a = 255;
        else
            km_image_set(image, 500, 300, KM_BLACK);
        km_texture_update(texture, image);
        assert_int_equal(surface->dirty.count, 1);
        PixelBox box = surface->dirty.items[0];
        assert_true(box.y0 == 300 && box.y1 == 301 && box.x1 - box.x0 <= (direct ? 128 : 1));

        for (int i = 0; i < 600; i++) {
            km_image_set(image, i, i, KM_BLACK);
            km_texture_update(texture, image);
        }
        assert_in_range(surface->dirty.count, 1, 16);
        assert_near(ink(as_drawn(texture)), 601, 0);
    }
}

TEST(a_texture_leaves_the_atlas_for_as_long_as_it_keeps_changing) {
    KmImage image = km_image(8, 8);
    KmTexture texture = km_texture(image);
    for (int frame = 0; frame < 70; frame++) {
        if (frame < 5) km_image_set(image, frame, 0, KM_WHITE);
        km_texture_update(texture, image);
        as_drawn(texture);
        if (frame < 60) assert_int_equal(km__texture(texture)->cell.epoch != 0, frame == 0);
    }
    assert_true(km__texture(texture)->cell.epoch);
}

TEST(every_level_is_premultiplied_to_the_nearest) {
    KmImage image = km_image(256, 256);
    for (int i = 0; i < 256 * 256; i++) km_image_pixels(image)[i] = (KmPixel){i, ~i, i, i >> 8};
    const KmPixel *pixels = km__texture(km_texture(image))->surface->pixels;
    for (int i = 0; i < 256 * 256; i++) {
        int alpha = i >> 8, level = (int)lround((i & 255) * alpha / 255.0);
        assert_memory_equal(&pixels[i], (&(KmPixel){level, alpha - level, level, alpha}), 4);
    }
}

TEST(a_canvas_or_a_bad_handle_is_left_alone) {
    capture_log();
    km_texture_update(km_canvas(4, 4), km_image(4, 4));
    assert_contains(logged_text(), "it is a canvas");
    KmTexture texture = km_texture(km_image(4, 4));
    km_texture_update(texture, km_image(20000, 1));
    km_texture_update(texture, (KmImage){});
    km_texture_update((KmTexture){}, km_image(4, 4));
    assert_int_equal(logged_count(), 4);
    assert_true(km_texture_size(texture).x == 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_drawn_keeps_the_old_picture),
        cmocka_unit_test(any_mix_of_changes_images_and_textures_stays_in_step),
        cmocka_unit_test(only_what_differs_goes_to_the_renderer),
        cmocka_unit_test(a_texture_leaves_the_atlas_for_as_long_as_it_keeps_changing),
        cmocka_unit_test(every_level_is_premultiplied_to_the_nearest),
        cmocka_unit_test(a_canvas_or_a_bad_handle_is_left_alone),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
