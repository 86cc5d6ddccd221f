// Recorded drawing looks like the calls that made it.
#include "support/picture.h"

static void draw_scene(void) {
    km_fill(km_circle(km_vec2(-50, -40), 20), KM_RED, .gradient = km_radial(KM_BLUE));
    km_stroke(km_round_rect(km_rect(-70, -70, 140, 140), 12), 3, km_faded(KM_GOLD, 0.7f));
    km_fill(km_star(km_vec2(10, 10), 25, 65, 9), km_faded(KM_CYAN, 0.5f));
    km_with(km_translate(km_vec2(40, -40)), km_rotate(0.5f))
        km_fill(km_triangle(km_vec2(0, 0), km_vec2(20, 0), km_vec2(0, 20)), KM_WHITE);
    km_with(km_mask(km_circle(km_vec2(-40, 40), 22)), km_mask_out(km_circle(km_vec2(-40, 40), 9)))
        km_fill(km_rect(-70, 30, 70, 40), KM_LIME);
    km_with(km_blend(KM_BLEND_ADD)) km_stroke(km_line(km_vec2(-60, 0), km_vec2(60, 5)), 4, KM_RED);
}

static KmImage picture_of(KmTransform transform, const KmDrawing *drawing) {
    begin_picture(400, 400);
    km_with(km_mask(km_circle(km_center(), 150)), km_translate(km_center()),
            km_transform(transform), km_tint(km_rgba(1, 0.8f, 1, 0.9f))) {
        drawing ? km_replay(*drawing) : draw_scene();
    }
    return end_picture();
}

TEST(a_replay_matches_live_drawing_under_any_transform) {
    KmDrawing drawing = km_drawing();
    km_with(km_translate(km_vec2(999, 0)), km_record(drawing)) draw_scene();
    assert_in_range(
        largest_difference(picture_of(KM_IDENTITY, &drawing), picture_of(KM_IDENTITY, nullptr)), 0,
        3);
    for (int i = 0; i < 12; i++) {
        float zoom = km_random(0.4f, 2.5f);
        KmTransform transform = km_compose(km_scaling(km_vec2(zoom, i % 3 ? zoom : -0.8f * zoom)),
                                           km_rotation(i % 2 ? km_random(0, 6) : 0));
        KmImage replayed = picture_of(transform, &drawing), live = picture_of(transform, nullptr);
        assert_near(ink(replayed), ink(live), 0.002 * ink(live));
        // A turned replay filters by a turned pixel.
        assert_in_range(largest_difference(replayed, live), 0, i % 2 ? 40 : 3);
    }
}

TEST(a_large_polygon_replays_without_seams) {
    KmDrawing drawing = km_drawing();
    km_with(km_record(drawing))
        km_fill(km_star(km_vec2(0, 0), 300, 500, 40), km_faded(KM_WHITE, 0.4f));
    for (int i = 0; i < 6; i++) {
        begin_picture(600, 600);
        float zoom = 0.15f + 0.17f * i;
        km_with(km_translate(km_center()), km_rotate(i), km_scale(zoom)) km_replay(drawing);
        KmImage picture = end_picture();
        for (int y = 0; y < 600; y++)
            for (int x = 0; x < 600; x++)
                if (km_distance(km_vec2(x, y), km_center()) < 295 * zoom - 2)
                    assert_int_equal(pixel_at(picture, x, y).a, 102);
    }
}

TEST(recording_shows_nothing_and_replaying_writes_no_records) {
    KmDrawing drawing = km_drawing();
    begin_picture(100, 100);
    km_with(km_record(drawing))
        for (int i = 0; i < 5000; i++)
            km_fill(km_rect(i % 100, (i - i % 100) / 100.0f, 1, 1), KM_WHITE);
    assert_near(ink(end_picture()), 0, 0);
    begin_picture(100, 100);
    km_replay(drawing);
    assert_near(ink(end_picture()), 5000, 0);
    km_frame();
    assert_int_equal(km_frame_stats().records, 0);
}

TEST(a_drawing_keeps_its_text_and_textures) {
    KmDrawing drawing = km_drawing();
    KmTexture texture = km_canvas(10, 10);
    km_with(km_target(texture)) km_clear(KM_RED);
    KmText text = km_text("コマ Koma", km_vec2(100, 50), 30);
    km_with(km_record(drawing)) {
        km_fill(text, KM_WHITE);
        km_fill(km_sprite(texture, km_vec2(5, 5), 1), KM_WHITE);
    }
    km_free(texture);
    begin_picture(200, 100);
    km_fill(text, KM_WHITE);
    double text_ink = ink(end_picture());
    begin_picture(200, 100);
    km_replay(drawing);
    km_free(drawing);
    assert_pixel(end_picture(), 5, 5, 255, 0, 0, 255, 0);
    assert_near(ink(end_picture()) - 100, text_ink, 0.05 * text_ink);
}

TEST(each_replay_sees_the_drawing_as_it_was_and_drawings_nest) {
    KmDrawing inner = km_drawing(), outer = km_drawing();
    begin_picture(40, 10);
    km_with(km_record(inner)) km_fill(km_rect(0, 0, 10, 10), KM_RED);
    km_replay(inner);
    km_with(km_record(outer), km_translate(km_vec2(10, 0))) km_replay(inner);
    km_with(km_record(inner)) km_fill(km_rect(30, 0, 10, 10), KM_BLUE);
    km_replay(inner);
    km_free(inner);
    km_with(km_translate(km_vec2(10, 0))) km_replay(outer);
    KmImage picture = end_picture();
    assert_pixel(picture, 5, 5, 255, 0, 0, 255, 0);
    assert_pixel(picture, 15, 5, 0, 0, 0, 0, 0);
    assert_pixel(picture, 25, 5, 255, 0, 0, 255, 0);
    assert_pixel(picture, 35, 5, 0, 0, 255, 255, 0);
}

TEST(a_drawing_that_is_too_large_says_so_and_keeps_its_start) {
    capture_log();
    KmDrawing drawing = km_drawing();
    km_with(km_record(drawing))
        for (int i = 0; i < 1100000; i++) km_fill(km_rect(i ? 500 : 0, 0, 4, 4), KM_WHITE);
    assert_contains(km_error(drawing), "full");
    assert_int_equal(logged_count(), 1);
    begin_picture(8, 8);
    km_replay(drawing);
    assert_near(ink(end_picture()), 16, 0);
    km_free(drawing);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_replay_matches_live_drawing_under_any_transform),
        cmocka_unit_test(a_large_polygon_replays_without_seams),
        cmocka_unit_test(recording_shows_nothing_and_replaying_writes_no_records),
        cmocka_unit_test(a_drawing_keeps_its_text_and_textures),
        cmocka_unit_test(each_replay_sees_the_drawing_as_it_was_and_drawings_nest),
        cmocka_unit_test(a_drawing_that_is_too_large_says_so_and_keeps_its_start),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
