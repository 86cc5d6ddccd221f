#include "json.h"
#include "support/picture.h"

#include <sys/stat.h>

// Made by Python's base64, zlib and gzip from the ids 1, 0, 2, 0, 2 mirrored, 1.
#define PLAIN "AQAAAAAAAAACAAAAAAAAAAIAAIABAAAA"
#define ZLIB "eJxjZIAAJgTdwAikAQLkAIc="
#define GZIP "H4sIAAAAAAACA2NkgAAmBN3ACKQB7lo77hgAAAA="

// Two tiles of 4 by 4, with a margin of 1 and a spacing of 2. The first has a red, a green, a blue
// and a white quarter; the second is yellow. The rest is magenta.
static void write_tileset(void) {
    mkdir(scratch_path("素材"), 0777);
    mkdir(scratch_path("maps"), 0777);
    const KmPixel quarters[] = {
        {255, 0, 0, 255}, {0, 255, 0, 255}, {0, 0, 255, 255}, {255, 255, 255, 255}};
    KmImage image = km_image(12, 6);
    KmPixel *pixels = km_image_pixels(image);
    for (int i = 0; i < 12 * 6; i++) pixels[i] = (KmPixel){255, 0, 255, 255};
    for (int y = 0; y < 4; y++)
        for (int x = 0; x < 4; x++) {
            pixels[(1 + y) * 12 + 1 + x] = quarters[y / 2 * 2 + x / 2];
            pixels[(1 + y) * 12 + 7 + x] = (KmPixel){255, 255, 0, 255};
        }
    km_image_save(image, scratch_path("素材/tiles.png"));
    json_file(
        "素材/tiles.tsj",
        "{'name':'ground','image':'tiles.png','tilewidth':4,'tileheight':4,'margin':1,"
        "'spacing':2,'columns':2,'tilecount':2,'tiles':[{'id':1,'type':'coin','properties':["
        "{'name':'solid','type':'bool','value':true},{'name':'worth','type':'int','value':5}]}]}");
}

#define EXTERNAL "{'firstgid':1,'source':'..\\/素材\\/tiles.tsj'}"

static KmTilemap load(const char *tilesets, const char *layers, const char *more) {
    write_tileset();
    return km_tiled_load(
        json_file("maps/map.tmj",
                  km_format("{'width':3,'height':2,'tilewidth':4,'tileheight':4,%s'tilesets':[%s],"
                            "'layers':[%s]}",
                            more, tilesets, layers)));
}

static const char *tile_layer(const char *fields) {
    return km_format("{'type':'tilelayer','name':'main','width':3,'height':2,%s}", fields);
}

static KmImage drawn(KmTilemap map, const char *layer) {
    assert_string_equal(km_error(map), "");
    begin_picture(16, 16);
    km_draw_tilemap(map, .layer = layer);
    return end_picture();
}

TEST(every_layer_format_gives_the_same_cells) {
    const char *formats[] = {"'data':[1,0,2,0,2147483650,1]",
                             "'encoding':'base64','compression':'','data':'" PLAIN "'",
                             "'encoding':'base64','compression':'zlib','data':'" ZLIB "'",
                             "'encoding':'base64','compression':'gzip','data':'" GZIP "'"};
    const int expected[] = {1, 0, 2, 0, 2, 1};
    for (int i = 0; i < km_count(formats); i++) {
        KmTilemap map = load(EXTERNAL, tile_layer(formats[i]), "");
        assert_string_equal(km_error(map), "");
        for (int n = 0; n < 6; n++) {
            assert_int_equal(km_tile_at(map, km_cell(n % 3, n / 3)), expected[n]);
            assert_int_equal(km_cell_solid(map, km_cell(n % 3, n / 3)), expected[n] == 2);
        }
        km_free(map);
    }
}

TEST(flips_apply_the_diagonal_first) {
    for (uint32_t flips = 0; flips < 8; flips++) {
        KmTilemap map =
            load(EXTERNAL, tile_layer(km_format("'data':[%u,0,0,0,0,0]", flips << 29 | 1)), "");
        KmImage image = drawn(map, nullptr);
        int x = flips & 1 ? 0 : 3, y = 3 - x; // of the green quarter, which starts at the top right
        if (flips & 4) x = 3 - x;
        if (flips & 2) y = 3 - y;
        assert_pixel(image, x, y, 0, 255, 0, 255, 0);
        assert_pixel(image, flips & 4 ? 3 : 0, flips & 2 ? 3 : 0, 255, 0, 0, 255, 0);
        assert_near(ink(image), 16, 0);
    }
}

TEST(groups_pass_on_their_offset_opacity_and_hiding) {
    const char *layer = tile_layer("'offsetx':1,'opacity':0.5,'data':[2,0,0,0,0,0]");
    KmTilemap map =
        load(EXTERNAL,
             km_format("{'type':'group','name':'far','offsetx':4,'offsety':8,'opacity':0.5,"
                       "'visible':false,'tintcolor':'#ff00ffff','layers':[%s]}",
                       layer),
             "");
    assert_near(ink(drawn(map, nullptr)), 0, 0);
    KmImage image = drawn(map, "far");
    assert_pixel(image, 5, 8, 0, 255, 0, 64, 1);
    assert_true(ink_bounds(image).x == 5 && ink_bounds(image).y == 8);
    capture_log();
    km_draw_tilemap(map, .layer = "near");
    assert_contains(logged_text(), "no layer named \"near\"");
}

TEST(layers_are_read_and_changed_from_the_top) {
    KmTilemap map = load(
        EXTERNAL,
        km_format("%s,{'type':'tilelayer','name':'top','width':3,'height':2,'data':[2,0,0,0,0,1],"
                  "'properties':[{'name':'solid','type':'bool','value':true}]}",
                  tile_layer("'data':[1,1,0,0,0,0]")),
        "");
    KmCell corner = km_cell(0, 0);
    assert_true(km_tile_at(map, corner) == 2 && km_tile_at(map, corner, .layer = "main") == 1);
    km_set_tile(map, corner, 0);
    assert_true(km_tile_at(map, corner) == 1 && !km_cell_solid(map, corner));
    assert_true(km_cell_solid(map, km_cell(2, 1)) &&
                km_as_bool(km_layer_property(map, "top", "solid"), false));
}

TEST(an_infinite_map_keeps_its_coordinates) {
    KmTilemap map = load(EXTERNAL,
                         tile_layer("'encoding':'base64','compression':'zlib','chunks':["
                                    "{'x':-48,'y':-16,'width':3,'height':2,'data':'" ZLIB "'},"
                                    "{'x':9000,'y':0,'width':3,'height':2,'data':'" ZLIB "'}]"),
                         "'infinite':true,");
    KmRect bounds = km_tilemap_bounds(map);
    assert_true(bounds.x == -192 && bounds.y == -64 && bounds.w == 9051 * 4 && bounds.h == 18 * 4);
    assert_true(km_tile_at(map, km_cell(-46, -16)) == 2 && km_tile_at(map, km_cell(9002, 1)) == 1);
    assert_int_equal(km_find_route(map, km_cell(-48, -10), km_cell(0, -10)).items[1].x, -47);
    KmBody body = {.box = {0, -64, 2, 2}, .velocity = {-1000, 0}};
    km_move_body(&body, (KmWorld){.map = map}, 1);
    assert_true(body.box.x == -45 * 4);
}

TEST(large_animated_and_keyed_tiles_are_drawn) {
    KmTilemap map = load(
        "{'firstgid':1,'tilewidth':12,'tileheight':6,'tileoffset':{'x':1,'y':0},'tiles':["
        "{'id':7,'image':'../素材/tiles.png'}]},"
        "{'firstgid':9,'tilewidth':4,'tileheight':4,'image':'../素材/"
        "tiles.png','transparentcolor':'#ff00ff',"
        "'tiles':[{'id':0,'animation':[{'tileid':0,'duration':50},{'tileid':1,'duration':50}]}]}",
        km_format("%s,{'type':'tilelayer','name':'top','width':3,'height':2,'data':[9,0,0,0,0,0]}",
                  tile_layer("'data':[0,0,0,8,0,0]")),
        "");
    KmRect box = ink_bounds(drawn(map, "main"));
    assert_true(box.x == 1 && box.y == 2 && box.w == 12 && box.h == 6);
    begin_picture(4, 4); // The tile's cell is out of view.
    km_with(km_translate(km_vec2(-9, 0))) km_draw_tilemap(map, .layer = "main");
    assert_near(ink(end_picture()), 8, 0);

    int first_frames = 0;
    for (int i = 0; i < 12; i++) first_frames += ink(drawn(map, "top")) == 9;
    assert_in_range(first_frames, 4, 8);
}

TEST(objects_come_with_shapes_templates_and_properties) {
    write_tileset();
    json_file("素材/coin.tj",
              "{'type':'template','tileset':{'firstgid':1,'source':'tiles.tsj'},'object':"
              "{'gid':2,'width':8,'height':8,'name':'big','properties':[{'name':'glow','type':'"
              "float','value':0.5}]}}");
    KmTilemap map = load(
        "{'firstgid':11,'source':'../素材/tiles.tsj'}",
        "{'type':'objectgroup','name':'things','offsetx':2,'objects':["
        "{'id':1,'name':'start','point':true,'x':3,'y':4},"
        "{'id':2,'class':'door','x':10,'y':20,'width':6,'height':2,'rotation':90,'properties':["
        "{'name':'to','type':'file','value':'cave.tmj'},{'name':'tint','type':'color','value':'#"
        "80ff0000'}]},"
        "{'id':3,'type':'zone','x':0,'y':0,'polygon':[{'x':0,'y':0},{'x':4,'y':0},{'x':0,'y':3}]},"
        "{'id':4,'type':'zone','ellipse':true,'x':0,'y':0,'width':4,'height':2},"
        "{'id':5,'template':'../素材/coin.tj','x':1,'y':12}]}",
        "'properties':[{'name':'wind','type':'class','value':{'x':1,'y':2}}],");
    assert_string_equal(km_error(map), "");
    assert_true(km_map_object(map, "start").position.x == 5 &&
                km_map_objects(map, "things").count == 5);
    assert_true(km_as_vec2(km_map_property(map, "wind"), km_vec2(0, 0)).y == 2);

    KmMapObject door = km_map_object(map, "door");
    assert_near(door.box.x, 10, 1e-4);
    assert_near(door.box.h, 6, 1e-4);
    assert_string_equal(km_as_string(km_object_property(door, "to"), ""),
                        scratch_path("maps/cave.tmj"));
    KmColor tint = km_as_color(km_object_property(door, "tint"), KM_BLACK);
    assert_true(tint.r == 1 && tint.g == 0 && fabsf(tint.a - 0.5f) < 0.01f);

    KmMapObjects zones = km_map_objects(map, "zone");
    assert_near(km_area(zones.items[0].shape), 6, 1e-3);
    assert_near(km_area(zones.items[1].shape), 2 * KM_PI, 1e-2);

    KmMapObject coin = km_map_object(map, "coin");
    assert_true(coin.tile == 12 && strcmp(coin.name, "big") == 0 && coin.box.x == 3 &&
                coin.box.y == 4);
    assert_true(km_as_int(km_object_property(coin, "worth"), 0) == 5 &&
                km_as_float(km_object_property(coin, "glow"), 0) == 0.5f);
    KmRect box = ink_bounds(drawn(map, nullptr));
    assert_memory_equal(&box, &coin.box, sizeof box);
    km_hide_object(map, coin.id, true);
    assert_near(ink(drawn(map, nullptr)), 0, 0);
}

TEST(no_number_in_a_map_can_crash_its_use) {
    const char *whole =
        "{'width':3,'height':2,'tilewidth':4,'tileheight':4,'parallaxoriginx':0,'tilesets':[{"
        "'firstgid':1,'image':'../素材/"
        "tiles.png','tilewidth':4,'tileheight':4,'margin':1,'spacing':2,"
        "'columns':2,'tilecount':2,'tileoffset':{'x':0},'tiles':[{'id':1,'animation':[{'tileid':0,"
        "'duration':9}]}]}],'layers':[{'type':'tilelayer','offsetx':0,'parallaxx':1,'opacity':1,"
        "'chunks':[{'x':0,'y':0,'width':2,'height':1,'data':[1,2]}]},{'objects':[{'id':1,'gid':2,"
        "'x':0,'width':4,'height':4,'rotation':0},{'polygon':[{'x':0,'y':0},{'x':4,'y':0}]}]}]}";
    const char *numbers[] = {"0", "-1", "0.5", "2147483647", "-2147483648", "1e38", "null"};
    write_tileset();
    capture_log();
    begin_picture(16, 16);
    int loaded = 0;
    for (const char *at = whole; (at = strpbrk(at, "0123456789")); at++)
        for (int i = 0; i < km_count(numbers); i++) {
            KmTilemap map =
                km_tiled_load(json_file("maps/odd.tmj", km_format("%.*s%s%s", (int)(at - whole),
                                                                  whole, numbers[i], at + 1)));
            loaded += km_ok(map);
            km_set_layer_solid(map, nullptr, true);
            km_draw_tilemap(map);
            km_move_body(&(KmBody){.box = {-9, 0, 1, 1}, .velocity = {99, 1}},
                         (KmWorld){.map = map}, 1);
            km_find_route(map, km_cell(0, 0), km_cell(1, 0));
            km_free(map);
        }
    end_picture();
    assert_true(loaded > 100);
}

static void assert_fails(KmTilemap map, const char *message) {
    assert_contains(km_error(map), message);
    assert_int_equal(km_map_objects(map, nullptr).count, 0);
    km_free(map);
    assert_int_equal(logged_count(), 1);
    capture_log();
}

TEST(what_cannot_be_read_gets_one_message_with_the_remedy) {
    capture_log();
    assert_fails(load(EXTERNAL, tile_layer("'compression':'zstd','data':'AAAA'"), ""),
                 "set Tile Layer Format to");
    assert_fails(load(EXTERNAL, tile_layer("'compression':'zlib','data':'eJxj'"), ""),
                 "not whole zlib");
    assert_fails(load(EXTERNAL, tile_layer("'data':'!'"), ""), "not base64");
    assert_fails(load(EXTERNAL, tile_layer("'data':[1,2]"), ""), "has 2 tiles for 3 by 2");
    assert_fails(load(EXTERNAL, tile_layer("'data':[1,2,3,0,0,0]"), ""), "uses tile 3");
    assert_fails(load(EXTERNAL, "", "'orientation':'isometric',"), "only orthogonal");
    assert_fails(load("{'firstgid':1,'source':'gone.tsj'}", "", ""), "gone.tsj\": no such file");
    assert_fails(load("{'firstgid':1,'tilewidth':4,'image':'gone.png'}", "", ""), "gone.png");
    assert_fails(load("{'firstgid':1,'tilewidth':0,'image':'../素材/tiles.png'}", "", ""),
                 "do not fit");
    json_file("maps/old.tsx", "<?xml version='1.0'?>");
    assert_fails(load("{'firstgid':1,'source':'old.tsx'}", "", ""),
                 "old.tsx\": it is XML; in Tiled");
    assert_fails(
        load("", tile_layer("'chunks':[{'x':0,'width':1,'height':1},{'x':2000000,'width':1}]"), ""),
        "65536");
    assert_fails(km_tiled_load(json_file("cut.tmj", "{'layers':[")), "cut.tmj");
    assert_fails(km_tiled_load(json_file("other.json", "[1]")), "not a map from Tiled");
    assert_fails(km_tiled_load(nullptr), "no path");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layer_format_gives_the_same_cells),
        cmocka_unit_test(flips_apply_the_diagonal_first),
        cmocka_unit_test(groups_pass_on_their_offset_opacity_and_hiding),
        cmocka_unit_test(layers_are_read_and_changed_from_the_top),
        cmocka_unit_test(an_infinite_map_keeps_its_coordinates),
        cmocka_unit_test(large_animated_and_keyed_tiles_are_drawn),
        cmocka_unit_test(objects_come_with_shapes_templates_and_properties),
        cmocka_unit_test(no_number_in_a_map_can_crash_its_use),
        cmocka_unit_test(what_cannot_be_read_gets_one_message_with_the_remedy),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
