// What a tile map is made of, for the files that read, draw and move through one.
#ifndef KOMA_GAME_TILEMAP_H
#define KOMA_GAME_TILEMAP_H

#include <koma.h>

// A cell's value is the index of its Kind under Tiled's flip bits. Kind 0 is the empty tile.
#define FLIP_X 0x80000000U
#define FLIP_Y 0x40000000U
#define FLIP_DIAGONAL 0x20000000U
#define KIND_BITS 0x0fffffffU

// Cells are kept in square chunks, and a chunk that was always empty takes no memory.
enum { CHUNK_SHIFT = 5, CHUNK_SIDE = 1 << CHUNK_SHIFT, CHUNK_CELLS = CHUNK_SIDE * CHUNK_SIDE };

typedef struct Kind {
    int number;
    KmTile tile;
    // Tiled draws a picture at its own size, standing in the cell's bottom left corner.
    KmVec2 size, offset;
    KmVec2 anchor; // of an object that shows this tile
    int first_frame, frame_count;
    KmValue entry; // in its tileset, if it has one
} Kind;

typedef struct TileFrame {
    uint32_t kind;
    double end; // in seconds from the start of the animation
} TileFrame;

// How an object that shows a tile is drawn.
typedef struct ObjectLook {
    int id;
    uint32_t value; // as in a cell
    KmVec2 center, size;
    float angle, depth;
    bool hidden;
} ObjectLook;

typedef struct LookById {
    int id;
    ObjectLook *look;
} LookById;

// A group is a layer too, and comes before those in it. Their looks have the group's worked in.
typedef struct Layer {
    const char *name;
    int group; // an index, or -1
    bool hidden, solid;
    KmVec2 offset, parallax;
    KmColor tint;
    KmValue entry;

    uint32_t **chunks; // NULL unless it holds tiles
    int first_object, object_count;
    KmArray(ObjectLook) looks;
    KmTexture image;
    bool repeats_x, repeats_y;
} Layer;

typedef struct Router Router;

typedef struct Tilemap {
    KmCell origin; // the top left cell. The functions below count x and y from it.
    int columns, rows, chunk_columns;
    KmVec2 cell_size;
    KmArray(Layer) layers;
    KmArray(Kind) kinds;
    KmArray(uint32_t) kinds_by_number;
    bool has_colors, has_textures; // whether any kind ever had one
    bool lacks_memory;             // some cells could not be kept
    Router *router;                // made when a route is first asked for

    // The rest comes from Tiled.
    KmValue entry;
    KmArray(TileFrame) frames;
    KmArray(KmMapObject) objects;
    KmArray(KmVec2 *) outlines;
    KmArray(LookById) looks_by_id; // sorted, when an object is first hidden
    KmArray(uint32_t) handles;     // of the textures and documents that the map owns
    float overhang;                // the furthest that a picture reaches past its cell
    KmVec2 parallax_origin;
    bool draws_leftwards, draws_upwards;
} Tilemap;

// Columns and rows from the first up to but not including the end.
typedef struct CellRange {
    int x0, y0, x1, y1;
} CellRange;

typedef enum Solidity { OPEN, ONE_WAY, SOLID } Solidity;

extern const KmHandleType km__tilemap_type;

static inline Tilemap *tilemap_of(KmTilemap map) {
    return km_handle_object(&km__tilemap_type, map.id);
}

// A map with no cells or layers yet, whose only tile is the empty one.
Tilemap *km__new_tilemap(int empty_tile);
// Gives NULL, or why a map cannot have that size.
const char *km__size_tilemap(Tilemap *map, int64_t columns, int64_t rows, KmVec2 cell_size);
// Gives the map a handle or, if there is an error, destroys it and gives a failed one.
KmTilemap km__finish_tilemap(Tilemap *map, const char *path, const char *error);
// The same for a whole message, such as that of a file which the map names.
KmTilemap km__fail_tilemap(Tilemap *map, const char *message);
Layer *km__add_layer(Tilemap *map, const char *name, bool holds_tiles);
// Whether the layer is one of those that `name` means.
bool km__layer_matches(const Tilemap *map, const Layer *layer, const char *name);
// Reports a name that no layer has.
bool km__check_layer(const Tilemap *map, const char *name);

// An index, or -1.
int km__find_kind(const Tilemap *map, int number);
// Finds or adds it. -1 if there are too many.
int km__add_kind(Tilemap *map, int number);
// Sets `lacks_memory` if it cannot.
void km__put_cell(Tilemap *map, Layer *layer, int x, int y, uint32_t value);
CellRange km__cells_under(const Tilemap *map, KmRect area);

// Keeps routes in step with one changed cell.
void km__reroute_cell(Tilemap *map, int x, int y);
void km__forget_routes(Tilemap *map);

static inline int chunk_index(const Tilemap *map, int x, int y) {
    return (y >> CHUNK_SHIFT) * map->chunk_columns + (x >> CHUNK_SHIFT);
}
static inline int index_in_chunk(int x, int y) {
    return (y & (CHUNK_SIDE - 1)) << CHUNK_SHIFT | (x & (CHUNK_SIDE - 1));
}
static inline int chunk_count(const Tilemap *map) {
    return map->chunk_columns * ((map->rows + CHUNK_SIDE - 1) >> CHUNK_SHIFT);
}

static inline bool is_in_map(const Tilemap *map, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < map->columns && y < map->rows;
}
// False if the cell is outside the map.
static inline bool locate_cell(const Tilemap *map, KmCell cell, KmCell *place) {
    int64_t x = (int64_t)cell.x - map->origin.x, y = (int64_t)cell.y - map->origin.y;
    if (!is_in_map(map, x, y)) return false;
    *place = km_cell((int)x, (int)y);
    return true;
}

static inline uint32_t cell_value(const Tilemap *map, const Layer *layer, int x, int y) {
    const uint32_t *chunk = layer->chunks ? layer->chunks[chunk_index(map, x, y)] : nullptr;
    return chunk ? chunk[index_in_chunk(x, y)] : 0;
}

static inline Solidity cell_solidity(const Tilemap *map, int x, int y) {
    Solidity most = OPEN;
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        uint32_t kind = cell_value(map, layer, x, y) & KIND_BITS;
        const KmTile *tile = &map->kinds.items[kind].tile;
        if (tile->one_way)
            most = ONE_WAY;
        else if (tile->solid || (layer->solid && kind))
            return SOLID;
    }
    return most;
}

#endif
