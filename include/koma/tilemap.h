// Tile maps, from text or from the Tiled editor. Only drawing needs a window.
//
//     KmTilemap level = km_tilemap_load("level.txt", ".bp", 16);
//     km_define_tile(level, 'b', .solid = true, .color = KM_TAN);
//     while (km_frame()) km_draw_tilemap(level);
//
// A tile is a number: its character in a text map, and its global id in a Tiled map.
#ifndef KM_TILEMAP_H
#define KM_TILEMAP_H

#include "texture.h"

// Where a call takes `.layer = "name"`, it means the layers of that name, or those in a group of
// that name. Left out, it means them all.

// km_define_tile(map, tile, ...) says how a tile looks and acts, with the fields of KmTile.
#define km_define_tile(map, tile, ...) km_tilemap_define(map, tile, KM_OPTIONS(KmTile, __VA_ARGS__))
// km_tile_at(map, cell, ...) gives the topmost tile that is not empty, or else the empty one, as it
// does outside the map.
#define km_tile_at(map, ...) km_tilemap_get(map, KM_VALUE(KmTileSpot, .cell = __VA_ARGS__))
// km_set_tile(map, cell, tile, ...) replaces that tile; where all layers are empty, the lowest's.
#define km_set_tile(map, at, ...) \
    km_tilemap_set(map, KM_DETAIL_MAKE2(KmTileSpot, cell, tile, at, __VA_ARGS__))
// km_draw_tilemap(map, ...) draws the part that is in view. Layers that Tiled hides are drawn only
// when they are named.
#define km_draw_tilemap(...) km_tilemap_draw(KM_OPTIONS(KmMapLayers, .map = __VA_ARGS__))

KM_BEGIN_C

// A map that is not ok has no cells.
typedef struct KmTilemap {
    uint32_t id;
} KmTilemap;

enum { KM_MAX_MAP_SIDE = 65536, KM_MAX_MAP_CELLS = 1 << 28, KM_MAX_TILE_KINDS = 1 << 20 };

// A column and a row. The top left of cell (0, 0) is the point (0, 0).
typedef struct KmCell {
    int x, y;
} KmCell;

KM_INLINE KmCell km_cell(int x, int y) { return KM_VALUE(KmCell, x, y); }

// In frame memory; km_each loops over it.
typedef struct KmCells {
    KmCell *items;
    int count;
} KmCells;

// One line for each row, and one character for each cell. `legend` lists the characters that may
// appear, the empty one first. A ragged row or another character fails, with its line and column.
KmTilemap km_tilemap_parse(const char *text, const char *legend, float cell_size);
KmTilemap km_tilemap_load(const char *path, const char *legend, float cell_size);
// A map full of the empty tile 0.
KmTilemap km_tilemap(int columns, int rows, float cell_size);

typedef struct KmTile {
    bool solid;        // it stops bodies and routes
    bool one_way;      // bodies land on it, and pass through it in other directions
    KmColor color;     // fills the cell, behind any texture
    KmTexture texture; // is stretched over the cell
    KmRect source;     // the part of the texture; all zeros is the whole
    float cost;        // how many more cells than one a route counts it as, up to 1000
} KmTile;

// What km_define_tile or the tileset said. All zeros for a tile that the map does not know.
KmTile km_tile_definition(KmTilemap map, int tile);
// Makes every tile in these layers solid, or leaves that to each tile again.
void km_set_layer_solid(KmTilemap map, const char *layer, bool solid);

// The area of all the cells.
KmRect km_tilemap_bounds(KmTilemap map);
KmCell km_cell_at(KmTilemap map, KmVec2 point);
KmRect km_cell_rect(KmTilemap map, KmCell cell);
KmVec2 km_cell_center(KmTilemap map, KmCell cell);
bool km_cell_solid(KmTilemap map, KmCell cell);
// The map's cells that share some area with `area`, row by row.
KmCells km_cells_in(KmTilemap map, KmRect area);
// Every cell that holds `tile` in some layer, row by row.
KmCells km_find_tiles(KmTilemap map, int tile);
// The first of them. If there is none, it says so, and gives the map's top left cell.
KmCell km_find_tile(KmTilemap map, int tile);

// km_find_route(map, from, to, ...) gives a cheapest way around solid cells, both ends included, or
// no cells if there is none. With `.diagonal = true` it takes diagonal steps, but cuts no corner.
#define km_find_route(map, start, ...) \
    km_tilemap_route(map, KM_DETAIL_MAKE2(KmRouteRequest, from, to, start, __VA_ARGS__))

typedef struct KmRouteRequest {
    KmCell from, to;
    bool diagonal;
} KmRouteRequest;

typedef struct KmTileSpot {
    KmCell cell;
    int tile;
    const char *layer;
} KmTileSpot;

typedef struct KmMapLayers {
    KmTilemap map;
    const char *layer;
} KmMapLayers;

void km_tilemap_define(KmTilemap map, int tile, const KmTile *definition);
int km_tilemap_get(KmTilemap map, KmTileSpot spot);
void km_tilemap_set(KmTilemap map, KmTileSpot spot);
void km_tilemap_draw(const KmMapLayers *layers);
KmCells km_tilemap_route(KmTilemap map, KmRouteRequest request);

KM_END_C

#endif
