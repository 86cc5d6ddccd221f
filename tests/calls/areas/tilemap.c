// Tile maps, their objects, and the bodies that move through them.
#include "calls/area.h"
#include "calls/assets.h"

static struct {
    KmSolid solids[3];
    KmRunner runner;
} level;

void reset_tilemap(void) { memset(&level, 0, sizeof level); }

static KmCell any_cell(void) { return km_cell(any_int(-1, 7), any_int(-1, 4)); }
static int any_tile(void) {
    return any_bool() ? any_int(0, 4) : ONE_OF(int, 'a', 'b', '.', 0x732b);
}
static const char *any_layer(void) { return MAYBE(any_name()); }
static const char *any_legend(void) { return any_string_of(".ab猫"); }
static float any_cell_size(void) { return any_float(2, 20); }

static KmTilemap new_tilemap(void) {
    KmSize size = any_size();
    return km_tilemap(size.w, size.h, any_cell_size());
}

static void expect_cells(KmCells cells) {
    km_each(KmCell, cell, cells) expect(cell->x >= 0 && cell->y >= 0);
}

static void follow_route(KmTilemap map) {
    KmCells route = km_find_route(map, any_cell(), any_cell(), any_bool());
    for (int i = 1; i < route.count; i++) {
        KmCell from = route.items[i - 1], to = route.items[i];
        expect(abs(to.x - from.x) <= 1 && abs(to.y - from.y) <= 1 && !km_cell_solid(map, to));
    }
}

static void map_calls(void) {
    SELDOM(keep(TILEMAP, km_tilemap_parse((char *)any_content_like("map.txt").data, any_legend(),
                                          any_cell_size())
                             .id));
    SELDOM(keep(TILEMAP, new_tilemap().id));
    MAKE(TILEMAP, km_tilemap_load(any_path_of("map.txt"), any_legend(), any_cell_size()));
    MAKE(TILEMAP, km_tiled_load(any_path_of("map.tmj")));
    OFTEN(km_tilemap_define(any_tilemap(), any_tile(),
                            OPTIONS(KmTile, any_bool(), one_in(4), MAYBE(any_color()),
                                    MAYBE(any_texture()), MAYBE(any_rect()), MAYBE(any_length()))));
    SELDOM(keep(PICTURE, km_tile_definition(any_tilemap(), any_tile()).texture.id));
    CALL(km_set_layer_solid(any_tilemap(), any_layer(), any_bool()));
    CALL(km_tilemap_get(any_tilemap(), (KmTileSpot){any_cell(), 0, any_layer()}));
    OFTEN(km_tilemap_set(any_tilemap(), (KmTileSpot){any_cell(), any_tile(), any_layer()}));
    OFTEN(km_tilemap_draw(OPTIONS(KmMapLayers, any_tilemap(), any_layer())));
    SELDOM(km_tilemap_bounds(any_tilemap()));
    CALL(KmTilemap map = any_tilemap(); km_cell_solid(map, km_cell_at(map, any_point())));
    SELDOM(km_cell_rect(any_tilemap(), any_cell()), km_cell_center(any_tilemap(), any_cell()));
    CALL(expect_cells(km_cells_in(any_tilemap(), any_rect())));
    CALL(expect_cells(km_find_tiles(any_tilemap(), any_tile())));
    SELDOM(km_find_tile(any_tilemap(), any_tile()));
    CALL(follow_route(any_tilemap()));
}

static void look_at(KmMapObject object) {
    expect_text(object.name);
    expect_text(object.type);
    expect_text(object.layer);
    km_bounds(object.shape);
    expect_text(km_spell(km_object_property(object, any_name())));
}

static void object_calls(void) {
    CALL(km_each(KmMapObject, object, km_map_objects(any_tilemap(), any_layer())) look_at(*object));
    CALL(look_at(km_map_object(any_tilemap(), any_name())));
    CALL(km_hide_object(any_tilemap(), any_int(0, 3), any_bool()));
    // Through a property, a program can reach into the map's own document.
    CALL(km_value_erase(MAYBE(km_map_property(any_tilemap(), any_name()))));
    CALL(km_set_string(km_layer_property(any_tilemap(), any_name(), any_name()), any_string()));
    CALL(expect_text(km_spell(km_tile_property(any_tilemap(), any_tile(), any_name()))));
}

static KmWorld any_world(void) {
    int count = any_count(km_count(level.solids));
    return (KmWorld){one_in(4) ? (KmTilemap){} : any_tilemap(),
                     {any_bool(), any_bool(), any_bool(), any_bool()},
                     count > 0 || any_bool() ? level.solids : nullptr,
                     count};
}

static KmBody any_body(void) {
    return (KmBody){km_rect(any_length(), any_length(), any_float(0, 20), any_float(0, 20)),
                    any_vector(900), .dropping = one_in(4)};
}

static KmRunner any_runner(void) {
    return (KmRunner){.body = any_body(),
                      .acceleration = any_float(0, 900),
                      .turn_boost = any_float(0, 900),
                      .top_speed = any_float(0, 300),
                      .air_slip = any_share(),
                      .ground_drag = any_float(0, 9),
                      .air_drag = any_float(0, 9),
                      .gravity = any_float(0, 2000),
                      .fall_limit = any_float(0, 900),
                      .jump_speed = any_float(0, 400),
                      .coyote_time = any_seconds(),
                      .jump_buffer = any_seconds(),
                      .jump_cut = any_share()};
}

static void body_calls(void) {
    CALL(ANY(level.solids) = (KmSolid){any_rect(), .one_way = one_in(3)});
    CALL(km_move_solid(OR_NULL(&ANY(level.solids)), any_point()));
    CALL(level.runner = any_runner());
    CALL(KmBody body = any_body(); km_move_body(&body, any_world(), any_seconds()));
    CALL(km_move_body(OR_NULL(&level.runner.body), any_world(), any_seconds()));
    OFTEN(km_runner_step(OR_NULL(&level.runner),
                         (KmRun){any_world(), any_float(0, 0.2f), any_float(-1, 1), one_in(4),
                                 any_bool(), one_in(8)}));
}

void tilemap_calls(void) {
    map_calls();
    object_calls();
    body_calls();
}
