// What text looks like. Ink is compared with the areas of the font's outlines.
#include "support/picture.h"
#include "text/fonts.h"

#include "geometry/outline.h"
#include "text/glyph_art.h"

#include <SDL3/SDL_iostream.h>

// By the shoelace formula, in square ems.
static double outline_area(const char *utf8) {
    const Layout *layout = layout_of(text_at_origin(utf8, 1));
    Outline outline = {};
    double twice = 0;
    for (int i = 0; i < layout->glyph_count; i++) {
        KmShape path = km_shape(km__glyph_outline(layout->glyphs[i].face, layout->glyphs[i].id));
        km__fill_outline(&path, 1e-4f, &outline);
        for (int c = 0; c < outline.contours.count; c++) {
            Contour contour = outline.contours.items[c];
            const KmVec2 *points = outline.points.items + contour.first;
            for (int j = 0; j < contour.count; j++)
                twice += km_cross(points[j], points[(j + 1) % contour.count]);
        }
    }
    km__outline_free(&outline);
    return fabs(twice) / 2;
}

static KmImage filled(KmText text, int w, int h) {
    begin_picture(w, h);
    km_fill(text, KM_WHITE);
    return end_picture();
}

// The number of pixels in a row whose alpha is neither nearly 0 nor nearly full.
static int soft_pixels(KmImage image, int y) {
    int count = 0;
    for (int x = 0; x < km_image_size(image).w; x++)
        count += pixel_at(image, x, y).a > 12 && pixel_at(image, x, y).a < 243;
    return count;
}

static int colorful_pixels(KmImage image) {
    int count = 0;
    KmSize size = km_image_size(image);
    for (const KmPixel *p = km_image_pixels(image); p < km_image_pixels(image) + size.w * size.h;
         p++)
        count += p->a > 100 && abs(p->r - p->b) > 60;
    return count;
}

TEST(a_program_that_draws_no_text_loads_no_font) {
    begin_picture(32, 32);
    km_fill(km_circle(km_center(), 9), KM_WHITE);
    assert_true(km_frame());
    assert_int_equal(km__face_count(), 0);
}

TEST(the_ink_is_the_outlines_area_at_any_size_and_angle) {
    const char *utf8 = "Rag8永é";
    const float sizes[] = {6, 10, 16, 23, 47, 50, 100, 200, 380, 600};
    for (int i = 0; i < 2 * km_count(sizes); i++) {
        float size = sizes[i / 2];
        begin_picture((int)(4.6f * size), (int)(3 * size));
        km_with(km_translate(km_center()), km_rotate(i % 2 * 0.4f)) {
            km_fill(km_text(utf8, km_vec2(0, 0), size), KM_WHITE);
        }
        KmImage image = end_picture();
        assert_near(ink(image) / (size * size) / outline_area(utf8), 1, size < 20 ? 0.05 : 0.02);
        km_free(image);
    }
}

TEST(edges_are_one_pixel_wide_whether_sized_or_zoomed) {
    const float sizes[] = {20, 45, 60, 95, 190, 380, 600};
    for (int i = 0; i < km_count(sizes); i++) {
        KmImage sized = filled(km_text("l", km_vec2(100.3f, 100), sizes[i]), 200, 200);
        assert_in_range(soft_pixels(sized, 100), 0, 3);
        begin_picture(200, 200);
        km_with(km_translate(km_vec2(100.3f, 100)), km_scale(sizes[i] / 10)) {
            km_fill(km_text("l", km_vec2(0, 0), 10), KM_WHITE);
        }
        assert_in_range(largest_difference(end_picture(), sized), 0, 2);
    }
}

TEST(a_label_moves_with_its_box_by_quarter_pixels) {
    KmVec2 first = {};
    for (int step = 0; step < 9; step++) {
        KmVec2 shift = km_vec2(step * 0.25f, step * 0.25f);
        KmImage image = filled(km_text("Label 名札", km_add(km_vec2(60, 20), shift), 16), 128, 48);
        KmVec2 center = km_sub(ink_center(image), shift);
        if (!step) first = center;
        assert_near(center.x, first.x, 0.1);
        assert_near(center.y, first.y, 0.1);
    }
}

TEST(a_kanji_is_drawn_in_the_middle_of_its_box) {
    KmRect drawn = ink_bounds(filled(km_text("国", km_vec2(100, 100), 100), 200, 200));
    assert_near(drawn.x + drawn.w / 2, 100, 2);
    assert_near(drawn.y + drawn.h / 2, 100, 4);
}

TEST(emoji_keep_their_colours_at_any_size) {
    const float sizes[] = {16, 32, 200};
    for (int i = 0; i < km_count(sizes); i++) {
        // The face is a yellow disc about 1.1 ems wide.
        double area = KM_PI * pow(0.55 * sizes[i], 2);
        begin_picture(300, 300);
        km_fill(km_text("😀", km_center(), sizes[i]), km_rgba(0, 0, 1, 0.5f));
        KmImage image = end_picture();
        assert_near(ink(image) / area, 0.5, 0.06);
        assert_true(colorful_pixels(image) > 0.6 * area);
        KmPixel forehead = pixel_at(image, 150, (int)(150 - 0.35f * sizes[i]));
        assert_true(forehead.r > 220 && forehead.g > 170 && forehead.b < 110);
    }
}

TEST(a_stroke_follows_the_outline_at_any_size) {
    // The letter is a plain bar, so its stroke is the perimeter times the width, less the corners.
    const float sizes[] = {40, 150, 600}, shares[] = {0.02f, 0.06f, 0.3f};
    KmRect bar = km_bounds(km__glyph_outline(km__bundled_face(BUNDLED_REGULAR),
                                             layout_of(text_at_origin("l", 1))->glyphs[0].id));
    for (int i = 0; i < 9; i++) {
        float size = sizes[i / 3], width = size * shares[i % 3];
        begin_picture((int)size, (int)(1.6f * size));
        km_stroke(km_text("l", km_center(), size), width, KM_WHITE, .side = KM_OUTSIDE);
        double expected = 2 * (bar.w + bar.h) * size * width + KM_PI * width * width;
        assert_near(ink(end_picture()) / expected, 1, 0.04);
    }
}

static double horizontal_variance(KmImage image) {
    KmVec2 center = ink_center(image);
    double sum = 0;
    for (int y = 0; y < km_image_size(image).h; y++)
        for (int x = 0; x < km_image_size(image).w; x++)
            sum += pixel_at(image, x, y).a / 255.0 * pow(x + 0.5 - center.x, 2);
    return sum / ink(image);
}

TEST(a_shadow_keeps_the_ink_and_spreads_it_by_sigma) {
    const float blurs[] = {1.5f, 4, 12};
    KmText text = km_text("l", km_vec2(80, 80), 80, .font = KM_FONT_HEAVY);
    KmImage sharp = filled(text, 160, 160);
    for (int i = 0; i < km_count(blurs); i++) {
        begin_picture(160, 160);
        km_fill(text, KM_WHITE, .blur = blurs[i]);
        KmImage soft = end_picture();
        assert_near(ink(soft) / ink(sharp), 1, 0.04);
        assert_near(sqrt(horizontal_variance(soft) - horizontal_variance(sharp)) / blurs[i], 1,
                    0.12);
    }
    begin_picture(160, 160);
    km_fill(km_text("😀", km_center(), 60), KM_BLUE, .blur = 4);
    assert_pixel(end_picture(), 80, 80, 0, 0, 255, 255, 3);
}

TEST(a_gradient_spans_the_box_at_any_size) {
    const float sizes[] = {40, 120, 500};
    for (int i = 0; i < km_count(sizes); i++) {
        int size = (int)sizes[i];
        begin_picture(4 * size, 2 * size);
        km_fill(km_text("\u3000丨\u3000\u3000", km_center(), sizes[i], .font = KM_FONT_HEAVY),
                KM_RED, .gradient = km_linear(KM_BLUE, 0));
        assert_pixel(end_picture(), 3 * size / 2, size, 159, 0, 96, 255, 3);
    }
}

TEST(parts_add_up_to_the_whole) {
    KmText text = km_text("Office 猫\n🐈 e\u0301 fin", km_vec2(80, 40), 20);
    KmImage whole = filled(text, 160, 80);
    begin_picture(160, 80);
    for (int i = 0; i < km_text_length(text); i++) km_fill(km_text_part(text, i, 1), KM_WHITE);
    assert_in_range(largest_difference(end_picture(), whole), 0, 1);
    assert_near(ink(filled(km_text_part(text, 0, 0), 160, 80)), 0, 0);
    assert_near(ink(filled(km_text_part(text, 0, 1), 160, 80)), outline_area("O") * 400, 4);
}

TEST(text_drawn_before_the_atlas_fills_is_intact) {
    KmText early = text_at_origin("Early 早い 🐈", 20);
    KmImage expected = filled(early, 160, 40);
    begin_picture(160, 80);
    km_fill(early, KM_WHITE);
    uint32_t epoch = km__atlas_epoch();
    int fresh_starts = 0;
    km_with(km_clip(km_rect(0, 60, 160, 20))) {
        for (int i = 0; fresh_starts < 3; i++) {
            char kanji[] = "\xE4\xB8\x80";
            kanji[0] = (char)(0xE5 + i / 4096), kanji[1] = (char)(0x80 + i / 64 % 64);
            kanji[2] = (char)(0x80 + i % 64);
            km_fill(km_text(km_format("猫%s猫", kanji), km_vec2(80, 70), 8 + i % 8 * 50), KM_WHITE);
            fresh_starts += km__atlas_epoch() != epoch;
            epoch = km__atlas_epoch();
        }
    }
    km_clip(km_rect(0, 0, 160, 40));
    KmImage both = end_picture();
    for (int i = 0; i < 160 * 40; i++)
        assert_int_equal(km_image_pixels(both)[i].a, km_image_pixels(expected)[i].a);
    assert_int_equal(largest_difference(filled(early, 160, 40), expected), 0);
}

TEST(a_string_in_which_the_atlas_fills_is_whole) {
    KmText text = text_at_origin("abcdefghijklmnopqrstuvwxyz", 40, .font = km_font_load(MPLUS));
    KmImage expected = filled(text, 600, 60);
    // A font that is loaded again has new pictures, and so takes more room each time.
    for (uint32_t epoch = km__atlas_epoch(); km__atlas_epoch() == epoch;) {
        km_free(text.font);
        text.font = km_font_load(MPLUS);
        begin_picture(600, 60);
        km_fill(text, KM_WHITE);
    }
    assert_in_range(largest_difference(end_picture(), expected), 0, 2);
    assert_in_range(largest_difference(filled(text, 600, 60), expected), 0, 2);
}

TEST(only_what_is_in_view_is_queued) {
    static char page[400000];
    for (size_t i = 0; i + 1 < sizeof page; i++) page[i] = i % 1000 == 999 ? '\n' : '0';
    KmText text = km_text(page, km_vec2(50, 50), 10);
    KmImage image = filled(text, 100, 100);
    assert_true(km_frame());
    assert_in_range(km_frame_stats().records, 100, 400);
    double zeros = 100 / km_bounds(text_at_origin("0", 10)).w * 100 / 14.48;
    assert_near(ink(image) / (zeros * outline_area("0") * 100), 1, 0.08);
}

TEST(recorded_text_stays_sharp_when_enlarged) {
    KmDrawing drawing = km_drawing();
    begin_picture(200, 200);
    km_with(km_record(drawing)) km_fill(km_text("l", km_vec2(0, 0), 12), KM_WHITE);
    km_with(km_translate(km_center()), km_scale(10)) km_replay(drawing);
    KmImage image = end_picture();
    assert_near(ink(image) / (outline_area("l") * 120 * 120), 1, 0.03);
    assert_in_range(soft_pixels(image, 100), 0, 3);
}

TEST(emoji_and_icons_come_as_textures) {
    KmTexture tornado = km_emoji("🌪");
    assert_near(km_texture_size(tornado).x, 136, 0);
    assert_near(km_texture_size(tornado).y, 128, 0);
    assert_int_equal(km_emoji("🌪\uFE0F").id, tornado.id);
    km_free(tornado);
    assert_true(km_ok(km_emoji("🌪")) && km_ok(km_emoji("©")) &&
                km_ok(km_emoji("👨‍👩‍👧")));
    assert_true(colorful_pixels(km_texture_read(km_emoji("😀"))) > 8000);

    // This icon is an 18-unit square in a box of 24.
    KmImage square = km_texture_read(km_icon_texture("square", 96));
    assert_near(ink(square), 72 * 72, 60);
    assert_near(ink_center(square).y, 48, 0.3);
    assert_pixel(square, 48, 48, 255, 255, 255, 255, 0);

    capture_log();
    assert_contains(km_error(km_emoji("cat")), "\"cat\" is not one emoji");
    assert_int_equal(km_emoji("cat").id, km_emoji("cat").id);
    assert_int_equal(logged_count(), 1);
    assert_false(km_ok(km_emoji(nullptr)) || km_ok(km_icon_texture("square", -1)));
}

TEST(nothing_is_drawn_for_nothing_and_no_number_is_too_wild) {
    begin_picture(64, 64);
    km_fill(km_text("a", km_center(), 0), KM_WHITE);
    km_fill(km_text(nullptr, km_center(), 20), KM_WHITE);
    km_fill(km_text("a", km_vec2(NAN, 0), 20), KM_WHITE);
    km_stroke(km_text("a", km_center(), 20), 0, KM_WHITE);
    km_stroke(km_text("a", km_center(), 20), NAN, KM_WHITE);
    assert_near(ink(end_picture()), 0, 0);

    const float wild[] = {0, 0, 1, 20, 1e-30f, 1e-3f, 3000, 1e9f, 3e38f, -1, -1e30f, INFINITY, NAN};
    km_seed(2);
    for (int i = 0; i < 600; i++) {
        float n[6];
        for (int j = 0; j < 6; j++) n[j] = wild[km_random_int(0, km_count(wild) - 1)];
        KmText text = km_text("a 🐈\nb", km_center(), n[0], .width = n[1],
                              .line_spacing = i % 5 ? 0 : n[2], .letter_spacing = i % 7 ? 0 : n[3]);
        km_fill(text, KM_WHITE, .blur = n[4]);
        km_stroke(text, n[5], KM_WHITE, .blur = i % 3 ? 0 : n[4]);
    }
    assert_near(ink(filled(km_text("a", km_vec2(32, 32), 40), 64, 64)), outline_area("a") * 1600,
                9);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_program_that_draws_no_text_loads_no_font),
        cmocka_unit_test(the_ink_is_the_outlines_area_at_any_size_and_angle),
        cmocka_unit_test(edges_are_one_pixel_wide_whether_sized_or_zoomed),
        cmocka_unit_test(a_label_moves_with_its_box_by_quarter_pixels),
        cmocka_unit_test(a_kanji_is_drawn_in_the_middle_of_its_box),
        cmocka_unit_test(emoji_keep_their_colours_at_any_size),
        cmocka_unit_test(a_stroke_follows_the_outline_at_any_size),
        cmocka_unit_test(a_shadow_keeps_the_ink_and_spreads_it_by_sigma),
        cmocka_unit_test(a_gradient_spans_the_box_at_any_size),
        cmocka_unit_test(parts_add_up_to_the_whole),
        cmocka_unit_test(text_drawn_before_the_atlas_fills_is_intact),
        cmocka_unit_test(a_string_in_which_the_atlas_fills_is_whole),
        cmocka_unit_test(only_what_is_in_view_is_queued),
        cmocka_unit_test(recorded_text_stays_sharp_when_enlarged),
        cmocka_unit_test(emoji_and_icons_come_as_textures),
        cmocka_unit_test(nothing_is_drawn_for_nothing_and_no_number_is_too_wild),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
