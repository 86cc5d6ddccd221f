// Tile maps, Tiled's objects, and routes. The size is a map's side, or the number of its objects.
#include "case.h"

static char *level_text(int side) {
    char *text = km_allocate((size_t)side * (side + 1) + 1);
    REPEAT(side *(side + 1)) text[i] = i % (side + 1) == side ? '\n' : km_chance(0.1f) ? '#' : '.';
    text[0] = text[1] = text[2] = text[side * (side + 1) - 3] = '.';
    text[side * (side + 1) - 2] = 'p';
    return text;
}

// A tenth of the cells are solid.
static KmTilemap rubble(int side) {
    KmTilemap map = km_tilemap_parse(level_text(side), ".#p", 16);
    km_define_tile(map, '#', .solid = true, .color = KM_TAN);
    return map;
}

CASE("km_tilemap_parse", "cell", 50, 1000) {
    const char *text = level_text(n);
    ROUNDS(n *n) km_free(km_tilemap_parse(text, ".#p", 16));
}

#define CELLS(name, ...)           \
    CASE(name, "cell", 50, 1000) { \
        KmTilemap map = rubble(n); \
        ROUNDS(n *n) {             \
            __VA_ARGS__;           \
        }                          \
    }

CELLS("km_tile_at", REPEAT(n *n) KEEP(km_tile_at(map, km_cell(i % n, i / n))))
CELLS("km_set_tile", REPEAT(n *n) km_set_tile(map, km_cell(i % n, i / n), i % 3 ? '.' : '#'))
CELLS("km_cell_solid", REPEAT(n *n) KEEP(km_cell_solid(map, km_cell(i % n, i / n))))
CELLS("km_cells_in", KEEP(km_cells_in(map, km_tilemap_bounds(map))))
CELLS("km_find_tiles", KEEP(km_find_tiles(map, 'p')))

CASE("km_define_tile, by kinds", "kind", 100, 50000) {
    ROUNDS(n) {
        KmTilemap map = km_tilemap(100, 100, 16);
        REPEAT(n) km_define_tile(map, i * 7 + 1, .solid = true);
        km_free(map);
    }
}

CASE("drawing all of a map, zoomed out", "cell", 50, 1000) {
    KmTilemap map = rubble(n);
    FRAMES(n *n)
        km_with(km_scale(45.0f / n)) km_draw_tilemap(map);
}

CASE("a short route, after an edit", "route", 50, 2000) {
    KmTilemap map = rubble(n);
    ROUNDS(2)
        REPEAT(2) {
            km_set_tile(map, km_cell(9, 9), i ? '#' : '.');
            KEEP(km_find_route(map, km_cell(0, 0), km_cell(2, 0)));
        }
}

// Between far corners of a map that `prepare` has changed. The item is a cell of the map.
#define ROUTES(name, steps_diagonally, ...)                               \
    CASE("a route " name, "cell", 50, 500) {                              \
        KmTilemap map = rubble(n);                                        \
        __VA_ARGS__;                                                      \
        ROUNDS(n *n)                                                      \
            KEEP(km_find_route(map, km_cell(0, 0), km_cell(n - 1, n - 1), \
                               .diagonal = steps_diagonally));            \
    }

ROUTES("through rubble", false, )
ROUTES("through rubble, diagonally", true, )
ROUTES("through mud", true, km_define_tile(map, '.', .cost = 3))
ROUTES("across a closed wall", false, REPEAT(n) km_set_tile(map, km_cell(n / 2, i), '#'))

static void write_tiled_map(int side, int objects) {
    Text json = {};
    append(&json,
           "{\"orientation\": \"orthogonal\", \"width\": %d, \"height\": %d, \"tilewidth\": 16, "
           "\"tileheight\": 16, "
           "\"tilesets\": [{\"firstgid\": 1, \"image\": \"tiles.png\", \"tilewidth\": 16, "
           "\"tileheight\": 16, \"tilecount\": 4, \"columns\": 2}], "
           "\"layers\": [{\"type\": \"tilelayer\", \"width\": %d, \"height\": %d, \"data\": [",
           side, side, side, side);
    REPEAT(side *side) append(&json, "%s%d", i ? "," : "", i % 5);
    append(&json, "]}, {\"type\": \"objectgroup\", \"name\": \"things\", \"objects\": [");
    REPEAT(objects)
        append(&json,
               "%s{\"id\": %d, \"name\": \"coin %d\", \"gid\": 1, \"x\": %d, \"y\": %d, \"width\": "
               "16, \"height\": 16, "
               "\"properties\": [{\"name\": \"worth\", \"value\": 5}]}",
               i ? "," : "", i + 1, i, i * 37, i % 700);
    append(&json, "]}]}");
    write_file("level.tmj", json.items);
    km_image_save(km_image(32, 32), "tiles.png");
}

CASE("km_tiled_load, by cells", "cell", 50, 500) {
    write_tiled_map(n, 0);
    ROUNDS(n *n) km_free(km_tiled_load("level.tmj"));
}

#define OBJECTS(name, loop, ...)                    \
    CASE(name, "object", 100, 10000) {              \
        write_tiled_map(10, n);                     \
        KmTilemap map = km_tiled_load("level.tmj"); \
        (void)map;                                  \
        loop(n) { __VA_ARGS__; }                    \
    }

OBJECTS("km_tiled_load, by objects", ROUNDS, km_free(km_tiled_load("level.tmj")))
OBJECTS("km_map_objects, and a property", ROUNDS,
        km_each(KmMapObject, coin, km_map_objects(map, "things"))
            KEEP(km_object_property(*coin, "worth")))
OBJECTS("km_map_object, for each name", ROUNDS,
        REPEAT(n) KEEP(km_map_object(map, km_format("coin %d", i))))
OBJECTS("km_hide_object, for each", ROUNDS, REPEAT(n) km_hide_object(map, i + 1, true))
OBJECTS("drawing objects, most out of view", FRAMES, km_draw_tilemap(map))
