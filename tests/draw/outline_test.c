// Polygons and strokes: exact areas, no seams, no overlaps.
#include "support/picture.h"

// The share of a pixel that is inside, by the non-zero rule, from 16 exactly solved rows.
static double sampled_coverage(const KmVec2 *points, int count, int x, int y) {
    double sum = 0;
    for (int row = 0; row < 16; row++)
        for (int column = 0; column < 16; column++) {
            double px = x + (column + 0.5) / 16, py = y + (row + 0.5) / 16;
            int winding = 0;
            for (int i = 0; i < count; i++) {
                KmVec2 a = points[i], b = points[(i + 1) % count];
                if ((a.y <= py) != (b.y <= py) && a.x + (py - a.y) / (b.y - a.y) * (b.x - a.x) < px)
                    winding += a.y < b.y ? 1 : -1;
            }
            sum += winding != 0;
        }
    return sum / 256;
}

TEST(random_polygons_cover_each_pixel_by_their_area_in_it) {
    for (int round = 0; round < 40; round++) {
        // Star-shaped, so that no edges cross; small and large, and partly out of view.
        KmVec2 points[40], center = km_random_in(km_rect(0, 0, 200, 200));
        int count = km_random_int(4, round % 2 ? 12 : 40);
        float size = round % 4 < 2 ? 30 : 220, way = round % 3 ? 1 : -1;
        for (int i = 0; i < count; i++) {
            points[i] = km_add(center, km_polar(size * km_random(0.3f, 1),
                                                way * (i + km_random(0, 0.8f)) * KM_TAU / count));
            // Whole coordinates put corners right on the borders of cells.
            if (round % 5 == 0 && size > 30)
                points[i] = km_vec2(roundf(points[i].x * 2) / 2, roundf(points[i].y * 2) / 2);
        }
        begin_picture(200, 200);
        km_fill(km_polygon(points, count), KM_WHITE);
        KmImage picture = end_picture();
        for (int y = 0; y < 200; y++)
            for (int x = 0; x < 200; x++) {
                int alpha = pixel_at(picture, x, y).a;
                bool interesting =
                    (alpha % 255 != 0 && (x + y) % 3 == 0) || (x * 7 + y * 3) % 211 == 0;
                if (interesting)
                    assert_near(alpha / 255.0, sampled_coverage(points, count, x, y), 0.05);
            }
    }
}

static KmImage triangle_picture(KmTriangle triangle, float mirror) {
    begin_picture(64, 64);
    km_translate(km_vec2(32, 0));
    km_stretch(km_vec2(mirror, 1));
    km_fill(triangle, KM_WHITE);
    return end_picture();
}

TEST(a_triangle_is_the_same_in_both_windings_and_mirrored) {
    KmVec2 a = {-20.3f, 5.1f}, b = {25.6f, 20.7f}, c = {3.2f, 57.9f};
    KmImage first = triangle_picture(km_triangle(a, b, c), 1);
    assert_near(ink(first), fabsf(km_cross(km_sub(b, a), km_sub(c, a))) / 2, 0.5);
    assert_in_range(largest_difference(first, triangle_picture(km_triangle(c, b, a), 1)), 0, 1);
    a.x = -a.x, b.x = -b.x, c.x = -c.x;
    assert_in_range(largest_difference(first, triangle_picture(km_triangle(a, b, c), -1)), 0, 1);
}

TEST(a_large_polygon_with_a_hole_has_no_seams) {
    const KmVec2 outer[] = {{-90, 10},  {300, -40},    {700, 30},
                            {650, 520}, {320, 470.5f}, {-20, 500}},
                 inner[] = {{200, 200}, {400, 200}, {300, 300}};
    KmPolygon hole = km_polygon(inner, 3);
    begin_picture(600, 400);
    km_fill(km_polygon(outer, 6, .holes = &hole, .hole_count = 1), km_rgba(1, 1, 1, 0.4f));
    KmImage picture = end_picture();
    for (int y = 40; y < 400; y++)
        for (int x = 0; x < 600; x++)
            if (x < 199 || x > 401 || y < 199 || y > 301)
                assert_int_equal(pixel_at(picture, x, y).a, 102);
    assert_int_equal(pixel_at(picture, 300, 240).a, 0);
}

static int most_alpha(KmImage picture) {
    int most = 0;
    for (int i = 0; i < km_image_size(picture).w * km_image_size(picture).h; i++)
        if (km_image_pixels(picture)[i].a > most) most = km_image_pixels(picture)[i].a;
    return most;
}

TEST(a_translucent_stroke_does_not_darken_where_it_overlaps_itself) {
    static KmVec2 points[3000];
    const int counts[] = {5, 60, 3000};
    for (int i = 0; i < 9; i++) {
        for (int p = 0; p < counts[i / 3]; p++) points[p] = km_random_in(km_rect(20, 20, 160, 160));
        begin_picture(200, 200);
        km_stroke(km_polyline(points, counts[i / 3]), i < 6 ? 9 : 1.5f, km_faded(KM_WHITE, 0.4f),
                  .join = i % 3);
        assert_int_equal(most_alpha(end_picture()), 102);
    }
}

TEST(a_long_stroke_looks_like_the_same_stroke_in_short_pieces) {
    // Rows of zigzags that do not touch, joined outside the picture.
    enum { ROWS = 30, IN_ROW = 40 };
    static KmVec2 points[ROWS][IN_ROW];
    for (int row = 0; row < ROWS; row++)
        for (int i = 0; i < IN_ROW; i++)
            points[row][i] = km_vec2(-40 + 15.3f * (row % 2 ? IN_ROW - 1 - i : i),
                                     15 + 26 * row + i % 2 * km_random(0, 12));
    for (int join = KM_JOIN_MITER; join <= KM_JOIN_BEVEL; join++) {
        begin_picture(500, 800);
        km_stroke(km_polyline(points[0], ROWS * IN_ROW), 7, KM_WHITE, .join = join);
        KmImage whole = end_picture();
        begin_picture(500, 800);
        for (int row = 0; row < ROWS; row++)
            km_stroke(km_polyline(points[row], IN_ROW), 7, KM_WHITE, .join = join);
        KmImage pieces = end_picture();
        assert_near(ink(whole), ink(pieces), 0.005 * ink(pieces));
        // Single pixels differ at corners, where one way takes the nearest edge and the other the
        // area.
        assert_in_range(largest_difference(whole, pieces), 0, 90);
    }
}

TEST(a_hairpin_grows_no_spike) {
    const KmVec2 points[] = {{100, 100}, {200, 100}, {100, 101}};
    begin_picture(400, 200);
    km_stroke(km_polyline(points, 3), 20, KM_WHITE);
    KmRect box = ink_bounds(end_picture());
    assert_near(box.x + box.w, 200.5, 0.5);
    assert_near(box.h, 21.5, 1);
}

TEST(a_frame_that_thickens_inwards_squares_its_hole_and_never_spills) {
    const KmRoundRect frame = {{20, 20, 100, 60}, 5};
    const double whole = 6000 - (4 - KM_PI) * 25;
    for (int width = 6; width <= 100; width += 2 + width / 3) {
        begin_picture(140, 100);
        km_stroke(frame, width, KM_WHITE, .side = KM_INSIDE);
        KmImage picture = end_picture();
        assert_near(ink(picture), whole - (width < 30 ? (100 - 2 * width) * (60 - 2 * width) : 0),
                    2);
        KmRect box = ink_bounds(picture);
        assert_true(box.x == 20 && box.y == 20 && box.w == 100 && box.h == 60);
        if (width < 30) assert_int_equal(pixel_at(picture, 20 + width, 20 + width).a, 0);
    }
}

TEST(a_polygons_stroke_can_lie_to_either_side) {
    // A 3-4-5 triangle, whose inscribed circle has radius 20.
    const KmTriangle triangle = {{40, 40}, {120, 40}, {40, 100}};
    const float widths[] = {5, 60, 5, 8}, sides[] = {KM_INSIDE, KM_INSIDE, KM_OUTSIDE, 0.5f};
    const double areas[] = {6 * (400 - 225), 6 * 400, 6 * (625 - 400), 6 * (676 - 324)};
    for (int i = 0; i < km_count(widths); i++) {
        begin_picture(160, 130);
        km_stroke(triangle, widths[i], KM_WHITE, .side = sides[i]);
        assert_near(ink(end_picture()), areas[i], 0.015 * areas[i]);
    }
}

TEST(hard_shapes_that_share_edges_cover_each_pixel_once) {
    KmVec2 grid[7][7];
    for (int round = 0; round < 6; round++) {
        for (int i = 0; i < 49; i++) {
            int row = i / 7, column = i % 7;
            KmVec2 jitter = round < 4 ? km_vec2(0.5f, 0.5f) : km_random_in(km_rect(-6, -6, 12, 12));
            grid[row][column] = km_add(km_vec2(column * 24 - 20, row * 24 - 20), jitter);
        }
        begin_picture(100, 100);
        KmColor color = km_faded(KM_WHITE, 0.4f);
        for (int i = 0; i < 36; i++) {
            const KmVec2 *upper = &grid[i / 6][i % 6], *lower = &grid[i / 6 + 1][i % 6];
            if (round < 2) {
                km_fill(km_rect(upper->x + 0.3f * round, upper->y, 24, 24), color, .hard = true);
            } else {
                km_fill(km_triangle(upper[0], upper[1], lower[1]), color, .hard = true);
                km_fill(km_triangle(upper[0], lower[round % 2], lower[!(round % 2)]), color,
                        .hard = true);
            }
        }
        KmImage picture = end_picture();
        for (int p = 0; p < 100 * 100; p++) assert_int_equal(km_image_pixels(picture)[p].a, 102);
    }
}

TEST(degenerate_outlines_draw_something_sensible_or_nothing) {
    capture_log();
    const KmVec2 a = {10, 10}, b = {50, 50}, same[] = {a, a, a},
                 bow_tie[] = {a, b, {50, 10}, {10, 50}};
    begin_picture(64, 64);
    km_fill(km_polygon(nullptr, 0), KM_WHITE);
    km_stroke(km_polyline(nullptr, 0), 3, KM_WHITE);
    km_stroke(km_spline(same, 1), 3, KM_WHITE);
    km_fill(km_path(nullptr, 0), KM_WHITE);
    km_fill(km_polygon(same, 3), KM_WHITE);
    km_stroke(km_polyline(same, 3), 3, KM_WHITE);
    km_fill(km_quad(a, b, b, a), KM_WHITE,
            .gradient = km_corners((KmColor[]){KM_RED, KM_RED, KM_RED, KM_RED}));
    km_fill(km_warp(km_emoji("🐈"), km_quad(a, b, b, a)), KM_WHITE);
    km_fill(km_warp(km_emoji("🐈"), km_quad(bow_tie[0], bow_tie[1], bow_tie[2], bow_tie[3])),
            KM_WHITE);
    km_fill((KmShape){}, KM_WHITE);
    assert_near(ink(end_picture()), 0, 0);
    km_fill(km_polygon(bow_tie, 4), KM_WHITE);
    assert_near(ink(end_picture()), 800, 2);
    assert_int_equal(logged_count(), 0);
}

TEST(shapes_far_larger_than_the_target_keep_their_edges) {
    begin_picture(64, 64);
    km_fill(km_rect(20, -1e9f, 1e9f, 2e9f), KM_WHITE);
    assert_near(ink(end_picture()), 44 * 64, 1);
    begin_picture(64, 64);
    km_stroke(km_line(km_vec2(-1e6f, 30), km_vec2(1e6f, 30)), 2, KM_WHITE);
    assert_near(ink(end_picture()), 128, 1);
    km_fill(km_circle(km_center(), 1e12f), KM_WHITE);
    assert_near(ink(end_picture()), 64 * 64, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_polygons_cover_each_pixel_by_their_area_in_it),
        cmocka_unit_test(a_triangle_is_the_same_in_both_windings_and_mirrored),
        cmocka_unit_test(a_large_polygon_with_a_hole_has_no_seams),
        cmocka_unit_test(a_translucent_stroke_does_not_darken_where_it_overlaps_itself),
        cmocka_unit_test(a_long_stroke_looks_like_the_same_stroke_in_short_pieces),
        cmocka_unit_test(a_hairpin_grows_no_spike),
        cmocka_unit_test(a_frame_that_thickens_inwards_squares_its_hole_and_never_spills),
        cmocka_unit_test(a_polygons_stroke_can_lie_to_either_side),
        cmocka_unit_test(hard_shapes_that_share_edges_cover_each_pixel_once),
        cmocka_unit_test(degenerate_outlines_draw_something_sensible_or_nothing),
        cmocka_unit_test(shapes_far_larger_than_the_target_keep_their_edges),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
