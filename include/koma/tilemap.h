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

// km_define_tile(map, tile, ...) sets how a tile looks and acts. It replaces all of the definition,
// a Tiled tile's picture included: to keep a part, pass it again from km_tile_definition.
#define km_define_tile(map, tile, ...) km_tilemap_define(map, tile, KM_OPTIONS(KmTile, __VA_ARGS__))
// km_tile_at(map, cell, ...) gives the tile in a cell. Of several layers, the topmost that has a
// tile there counts. Outside the map it gives the empty tile.
#define km_tile_at(map, ...) km_tilemap_get(map, KM_VALUE(KmTileSpot, .cell = __VA_ARGS__))
// km_set_tile(map, cell, tile, ...) replaces the tile in a cell. It changes the one that km_tile_at
// gives, or the lowest layer if all are empty. Outside the map it does nothing.
#define km_set_tile(map, at, ...) \
    km_tilemap_set(map, KM_DETAIL_MAKE2(KmTileSpot, cell, tile, at, __VA_ARGS__))
// km_draw_tilemap(map, ...) draws the part of a map that is in view. Layers that Tiled hides are
// drawn only when they are named.
#define km_draw_tilemap(...) km_tilemap_draw(KM_OPTIONS(KmMapLayers, .map = __VA_ARGS__))

KM_BEGIN_C

// A grid of tiles. A map that is not ok has no cells.
typedef struct KmTilemap {
    uint32_t id;
} KmTilemap;

enum { KM_MAX_MAP_SIDE = 65536, KM_MAX_MAP_CELLS = 1 << 28, KM_MAX_TILE_KINDS = 1 << 20 };

// A column and a row. The top left of cell (0, 0) is the point (0, 0).
typedef struct KmCell {
    int x, y;
} KmCell;

// Makes a cell from its column and row.
KM_INLINE KmCell km_cell(int x, int y) { return KM_VALUE(KmCell, x, y); }

// A list in frame memory, for km_each.
typedef struct KmCells {
    KmCell *items;
    int count;
} KmCells;

// Makes a map from text, with a line for each row and a character for each cell. `legend` lists the
// characters that may appear, the empty one first. Any other character, or a row of another length,
// fails with its line and column.
KmTilemap km_tilemap_parse(const char *text, const char *legend, float cell_size);
// Loads a map from a text file, as km_tilemap_parse reads it.
KmTilemap km_tilemap_load(const char *path, const char *legend, float cell_size);
// Makes a map that is full of the empty tile, 0.
KmTilemap km_tilemap(int columns, int rows, float cell_size);

typedef struct KmTile {
    bool solid;        // it stops bodies and routes
    bool one_way;      // bodies land on it, and pass through it in other directions
    KmColor color;     // fills the cell, behind any texture
    KmTexture texture; // is stretched over the cell
    KmRect source;     // the part of the texture; all zeros is the whole
    float cost;        // how many more cells than one a route counts it as, up to 1000
} KmTile;

// Gives how a tile looks and acts. That is all zeros for a tile that the map does not know.
KmTile km_tile_definition(KmTilemap map, int tile);
// Makes every tile in a layer solid; false lets each tile decide again.
void km_set_layer_solid(KmTilemap map, const char *layer, bool solid);

// Gives the rectangle that the whole map covers.
KmRect km_tilemap_bounds(KmTilemap map);
// Gives the cell that a point is in. It may be outside the map.
KmCell km_cell_at(KmTilemap map, KmVec2 point);
// These give the rectangle that a cell covers, and its middle.
KmRect km_cell_rect(KmTilemap map, KmCell cell);
KmVec2 km_cell_center(KmTilemap map, KmCell cell);
// Tells whether a cell stops bodies and routes. Cells outside the map do not.
bool km_cell_solid(KmTilemap map, KmCell cell);
// Lists the map's cells that overlap a rectangle, row by row. Only touching an edge does not count.
KmCells km_cells_in(KmTilemap map, KmRect area);
// Lists every cell that holds `tile` in some layer, row by row.
KmCells km_find_tiles(KmTilemap map, int tile);
// Gives the first cell that holds `tile`. If there is none, it logs a message, and gives the map's
// top left cell.
KmCell km_find_tile(KmTilemap map, int tile);

// km_find_route(map, from, to, ...) finds the cheapest way between two cells, around solid ones.
// The list has both ends, or is empty if there is no way. Diagonal steps never cut a corner.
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
