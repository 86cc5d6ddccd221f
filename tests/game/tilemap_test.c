#include "support/picture.h"

TEST(text_reads_the_same_however_it_was_saved) {
    const char *forms[] = {"..b\np.b", "..b\r\np.b\r\n", "\xEF\xBB\xBF..b\np.b\n\n\n",
                           "\n..b \t\rp.b\r"};
    for (int i = 0; i < km_count(forms); i++) {
        KmTilemap map =
            km_tilemap_load(scratch_file("面.TXT", forms[i], strlen(forms[i])), ".bp", 10);
        KmRect bounds = km_tilemap_bounds(map);
        assert_true(km_ok(map) && bounds.w == 30 && bounds.h == 20);
        assert_true(km_tile_at(map, km_cell(2, 0)) == 'b' &&
                    km_tile_at(map, km_cell(-1, 0)) == '.');
        assert_true(km_find_tile(map, 'p').y == 1 && km_find_tiles(map, 'b').count == 2);
    }
    KmTilemap wide = km_tilemap_parse("壁 ❤️\n  壁", " 壁❤", 8);
    assert_int_equal(km_tile_at(wide, km_cell(2, 0)), U'❤');
    assert_int_equal(km_find_tiles(wide, U'壁').items[1].x, 2);
}

static void assert_fails(KmTilemap map, const char *message) {
    assert_contains(km_error(map), message);
    assert_int_equal(logged_count(), 1);
    km_draw_tilemap(map);
    km_set_tile(map, km_find_tile(map, 'p'), 'b');
    assert_int_equal(km_find_route(map, km_cell(0, 0), km_cell(0, 0)).count, 0);
    km_free(map);
    assert_int_equal(logged_count(), 1);
    capture_log();
}

TEST(mistakes_come_with_their_line_and_column) {
    capture_log();
    assert_fails(km_tilemap_parse("\n...\n..\n...", ".b", 1),
                 "line 3, column 3: this row has 2 cells");
    assert_fails(km_tilemap_parse("...\r\n.....", ".b", 1),
                 "line 2, column 4: this row has 5 cells");
    assert_fails(km_tilemap_parse("..\n\n..", ".b", 1), "line 2, column 1");
    assert_fails(km_tilemap_parse("壁壁\n壁x", "壁", 1),
                 "line 2, column 2: 'x' is not in the legend");
    assert_fails(km_tilemap_parse(".\x95", ".", 1), "not UTF-8");
    assert_fails(km_tilemap_parse(" \n", ".", 1), "no rows");
    assert_fails(km_tilemap_parse(".", nullptr, 1), "legend is empty");
    assert_fails(km_tilemap_parse(".", ".", NAN), "a cell cannot be");
    assert_fails(km_tilemap(70000, 1, 1), "65536 a side");
    assert_fails(km_tilemap_load("nowhere.txt", ".", 1), "\"nowhere.txt\": no such file");
    assert_fails(km_tilemap_load(scratch_file("wide.txt", ".\0.\0", 4), ".", 1), "not UTF-8");
}

TEST(cells_and_points_convert_both_ways) {
    KmTilemap map = km_tilemap(100, 50, 16);
    KmCell cell = km_cell_at(map, km_vec2(-0.5f, 32));
    assert_true(cell.x == -1 && cell.y == 2 && km_cell_center(map, cell).x == -8);
    KmCells under = km_cells_in(map, km_rect(16, -40, 32, 57));
    assert_true(under.count == 4 && under.items[3].x == 2 && under.items[3].y == 1);
    assert_int_equal(km_cells_in(map, km_rect(NAN, 0, 5, 5)).count, 0);
    km_set_tile(map, km_cell(99, 49), 7);
    assert_false(km_cell_solid(map, km_cell(99, 49)));
    km_set_layer_solid(map, nullptr, true);
    assert_true(km_cell_solid(map, km_cell(99, 49)) && !km_cell_solid(map, km_cell(98, 49)));
}

TEST(only_what_is_in_view_is_drawn) {
    KmTilemap map = km_tilemap(4096, 4096, 16);
    km_define_tile(map, 1, .color = KM_RED);
    km_define_tile(map, 2, .color = KM_BLUE);
    for (int y = 1990; y < 2100; y++)
        for (int x = 2990; x < 3100; x++) km_set_tile(map, km_cell(x, y), 1 + (x + y) % 2);
    begin_picture(64, 32);
    km_translate(km_vec2(-3000 * 16, -2000 * 16));
    km_draw_tilemap(map);
    KmImage image = end_picture();
    assert_pixel(image, 15, 15, 255, 0, 0, 255, 0);
    assert_pixel(image, 16, 15, 0, 0, 255, 255, 0);
    assert_near(ink(image), 64 * 32, 0);
    km_frame();
    assert_in_range(km_frame_stats().records, 8, 12);
    km_free(map);
}

TEST(a_recording_holds_the_whole_map) {
    KmTilemap map = km_tilemap(300, 300, 16);
    km_define_tile(map, 1, .color = KM_RED);
    km_set_tile(map, km_cell(299, 299), 1);
    KmDrawing drawing = km_drawing();
    begin_picture(32, 32);
    km_with(km_record(drawing)) km_draw_tilemap(map);
    km_with(km_translate(km_vec2(-299 * 16, -299 * 16))) km_replay(drawing);
    assert_near(ink(end_picture()), 256, 0);
}

// A green tile of 16 by 16, ringed by magenta, fills a map from Tiled in every flip.
static KmTilemap green_map(int first_cell) {
    KmImage image = km_image(48, 48);
    for (int i = 0; i < 48 * 48; i++)
        km_image_pixels(image)[i] = i % 48 / 16 == 1 && i / 48 / 16 == 1
                                        ? (KmPixel){0, 255, 0, 255}
                                        : (KmPixel){255, 0, 255, 255};
    km_image_save(image, scratch_path("green.png"));
    KmData data = km_data_parse(
        "{\"tilewidth\": 16, \"tileheight\": 16, \"tilesets\": [{\"firstgid\": 1,"
        "\"image\": \"green.png\", \"tilewidth\": 16, \"tileheight\": 16}], \"layers\": [{\"type\":"
        "\"tilelayer\", \"chunks\": [{\"width\": 64, \"height\": 64}]}]}",
        KM_JSON);
    KmValue chunk = km_at(data, "layers", 0, "chunks", 0);
    km_set_int(chunk, "x", first_cell);
    km_set_int(chunk, "y", first_cell);
    for (int i = 0; i < 64 * 64; i++)
        km_set_int(chunk, "data", KM_APPEND, 5 | (km_random_bits() & 0xe0000000));
    km_data_save(data, scratch_path("green.tmj"));
    return km_tiled_load(scratch_path("green.tmj"));
}

static void assert_seamless(KmTilemap map) {
    const float zooms[] = {0.2f, 0.45f, 1, 1.1f, 1.5f, 2.37f, 9.3f};
    int flawed = 0;
    for (int i = 0; i < km_count(zooms) * 12; i++) {
        KmVec2 pan =
            i % 3 ? km_random_in(km_rect(0, 0, 16, 16)) : km_vec2(0.5f, i % 2 ? 0.25f : 0.5f);
        KmCamera camera = km_camera(km_add(km_rect_center(km_tilemap_bounds(map)), pan),
                                    zooms[i / 12], .angle = i % 12 < 10 ? 0 : 0.3f);
        begin_picture(96, 96);
        km_with(km_look_through(camera), km_filter(i % 2 ? KM_NEAREST : KM_SMOOTH),
                km_tint(km_faded(KM_WHITE, 0.5f)))
            km_draw_tilemap(map);
        KmImage image = end_picture();
        int bad = 0;
        for (const KmPixel *p = km_image_pixels(image), *end = p + 96 * 96; p < end; p++)
            bad += p->r || p->b || p->g != 255 || abs(p->a - 128) > 1;
        if (bad) print_message("%d flawed pixels at zoom %g, case %d\n", bad, camera.zoom, i % 12);
        flawed += bad;
        km_free(image);
    }
    assert_int_equal(flawed, 0);
}

TEST(there_are_no_seams_and_no_bleeding_at_any_zoom) {
    km_seed(1);
    assert_seamless(green_map(0));
    assert_seamless(green_map(4000));

    KmTilemap plain = km_tilemap(64, 64, 16);
    for (int i = 0; i < 64 * 64; i++)
        km_set_tile(plain, km_cell(i % 64, i / 64), km_random_int(0, 1));
    km_define_tile(plain, 0, .color = KM_LIME);
    km_define_tile(plain, 1, .color = KM_LIME);
    assert_seamless(plain);
}

TEST(a_rare_kanji_is_one_cell) {
    KmTilemap map = km_tilemap_parse(".𠮷\n𩸽.", ".𠮷𩸽", 10);
    assert_int_equal(km_tile_at(map, km_cell(1, 0)), 0x20BB7);
    assert_int_equal(km_tile_at(map, km_cell(0, 1)), 0x29E3D);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_reads_the_same_however_it_was_saved),
        cmocka_unit_test(mistakes_come_with_their_line_and_column),
        cmocka_unit_test(cells_and_points_convert_both_ways),
        cmocka_unit_test(only_what_is_in_view_is_drawn),
        cmocka_unit_test(a_recording_holds_the_whole_map),
        cmocka_unit_test(there_are_no_seams_and_no_bleeding_at_any_zoom),
        cmocka_unit_test(a_rare_kanji_is_one_cell),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
