// What a frame costs, in draw calls, bytes and allocations.
#include "draw/stamps.h"
#include "support/heap.h"
#include "support/picture.h"

static KmVec2 spot(int i) { return km_vec2(i * 37 % 600, i * 11 % 440); }

TEST(boxes_sprites_and_labels_share_batches) {
    const char *emoji[] = {"🍎", "🍊", "🍋", "🍇", "🍓", "🍒", "🍑", "🍍"};
    km_frame();
    for (int i = 0; i < 5000; i++) {
        km_fill(km_round_rect(km_rect(spot(i).x, spot(i).y, 48, 20), 4), KM_TEAL);
        km_fill(km_sprite(km_emoji(emoji[i % 8]), spot(i), 0.125f), KM_WHITE);
        km_fill(km_text("Gold", km_add(spot(i), km_vec2(24, 10)), 12), KM_WHITE);
    }
    km_frame();
    KmFrameStats stats = km_frame_stats();
    assert_int_equal(stats.records, 30000);
    assert_in_range(stats.draw_calls, 1, 8);
    assert_in_range(stats.bytes / stats.records, 32, 40);
}

TEST(transforms_and_tints_end_no_batch_and_shapes_out_of_view_are_dropped) {
    km_frame();
    for (int i = 0; i < 3000; i++)
        km_with(km_translate(spot(i)), km_rotate(i), km_tint(KM_RED)) {
            km_fill(km_rect(0, 0, 3, 3), KM_WHITE);
            km_fill(km_circle(km_vec2(2000, 0), 9), KM_WHITE);
        }
    km_frame();
    KmFrameStats stats = km_frame_stats();
    assert_int_equal(stats.records, 3000);
    assert_int_equal(stats.draw_calls, 1);
    assert_in_range(stats.bytes / stats.records, 32, 64);
}

TEST(a_frame_of_more_shapes_than_the_queue_holds_keeps_its_order) {
    begin_picture(8, 1);
    km_translate(km_vec2(1, 0));
    for (int i = 0; i < 1100000; i++)
        km_fill(km_rect(i == 0 ? 0 : 1, 0, 1, 1), i < 1099999 ? KM_RED : KM_BLUE);
    assert_pixel(end_picture(), 1, 0, 255, 0, 0, 255, 0);
    assert_pixel(end_picture(), 2, 0, 0, 0, 255, 255, 0);
}

TEST(a_steady_frame_allocates_nothing) {
    KmTexture canvas = km_canvas(100, 100);
    KmDrawing drawing = km_drawing();
    km_with(km_record(drawing)) km_fill(km_star(km_center(), 20, 50, 5), KM_GOLD);
    for (int frame = 0; frame < 40; frame++) {
        if (frame == 20) allocations = 0;
        km_frame();
        float angle = frame % 10;
        km_with(km_target(canvas))
            km_stroke(km_star(km_center(), 20, 50, 5, .angle = angle), 3, KM_RED, .dash = 4,
                      .gap = 2);
        km_canvas_blur(canvas, 9);
        km_with(km_mask(km_circle(km_center(), 99)), km_blend(KM_BLEND_ADD))
            km_fill(km_sprite(canvas, km_center(), 2, .angle = angle), KM_WHITE);
        km_fill(km_text(km_format("得点 %d 🐈", frame % 10), km_center(), 30), KM_WHITE,
                .gradient = km_radial(KM_RED));
        km_fill(km_ngon(km_center(), 40, 7), KM_BLACK, .blur = 5);
        km_replay(drawing);
        for (int i = 0; i < 2000; i++) km_fill(km_circle(spot(i + frame), 3), KM_WHITE);
    }
    assert_int_equal(allocations, 0);
}

static KmTexture new_sheet(int seed) {
    KmImage image = km_image(1024, 640);
    KmPixel *pixels = km_image_pixels(image);
    for (int i = 0; i < 1024 * 640; i++)
        pixels[i] = (KmPixel){i % 1024 / 16 * 3, i / 1024 / 16 * 5, seed, 255};
    return km_texture(image);
}

TEST(frames_of_large_sheets_share_a_batch_and_do_not_bleed) {
    KmTexture sheets[] = {new_sheet(50), new_sheet(200)};
    begin_picture(400, 40);
    for (int i = 0; i < 10; i++)
        km_fill(km_sprite(sheets[i % 2], km_vec2(20 + 40 * i, 20), 2.5f,
                          .source = {16 * i, 32, 16, 16}),
                KM_WHITE);
    KmImage picture = end_picture();
    for (int x = 0; x < 400; x++)
        assert_pixel(picture, x, x % 40, x / 40 * 3, 10, x / 40 % 2 ? 200 : 50, 255, 0);
    km_frame();
    assert_in_range(km_frame_stats().draw_calls, 1, 2);
}

TEST(a_view_that_scrolls_over_a_large_texture_does_not_flush_the_atlas) {
    KmTexture sheet = new_sheet(9);
    uint32_t epochs = 0, epoch = km__atlas_epoch();
    for (int x = 0; x < 800; x++) {
        km_fill(km_text("a", km_center(), 9), KM_WHITE);
        km_fill(km_sprite(sheet, km_vec2(0, -99), 1, .source = {x, 0, 200, 200}), KM_WHITE);
        epochs += km__atlas_epoch() != epoch;
        epoch = km__atlas_epoch();
    }
    assert_in_range(epochs, 0, 2);
}

TEST(textures_that_overfill_the_atlas_stop_pushing_each_other_out) {
    KmImage image = km_image(256, 256);
    KmTexture textures[300];
    for (int i = 0; i < km_count(textures); i++) textures[i] = km_texture(image);
    uint32_t epoch = 0;
    for (int frame = 0; frame < 10 && km_frame(); frame++) {
        epoch = km__atlas_epoch();
        km_with(km_clip(km_rect(0, 0, 1, 1)))
            for (int i = 0; i < km_count(textures); i++)
                km_fill(km_sprite(textures[i], km_vec2(0, 0), 1), KM_WHITE);
    }
    assert_int_equal(km__atlas_epoch(), epoch);
    for (int i = 0; i < km_count(textures); i++) km_free(textures[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boxes_sprites_and_labels_share_batches),
        cmocka_unit_test(transforms_and_tints_end_no_batch_and_shapes_out_of_view_are_dropped),
        cmocka_unit_test(a_frame_of_more_shapes_than_the_queue_holds_keeps_its_order),
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(frames_of_large_sheets_share_a_batch_and_do_not_bleed),
        cmocka_unit_test(a_view_that_scrolls_over_a_large_texture_does_not_flush_the_atlas),
        cmocka_unit_test(textures_that_overfill_the_atlas_stop_pushing_each_other_out),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
