// A tile map's life, and reading and changing its cells.
#include "tilemap.h"

#include <stdlib.h>
#include <string.h>

#define NO_MEMORY "there is not enough memory"

static void destroy(void *object) {
    Tilemap *map = object;
    km_each(Layer, layer, map->layers) {
        for (int i = 0; layer->chunks && i < chunk_count(map); i++) free(layer->chunks[i]);
        free(layer->chunks);
        km_array_free(layer->looks);
    }
    km_each(KmVec2 *, outline, map->outlines) free(*outline);
    // At exit, some of them may have gone first.
    km_each(uint32_t, id, map->handles)
        if (km_handle_ok(*id)) km_handle_free(*id);
    km__forget_routes(map);
    km_array_free(map->layers);
    km_array_free(map->kinds);
    km_array_free(map->kinds_by_number);
    km_array_free(map->frames);
    km_array_free(map->objects);
    km_array_free(map->outlines);
    km_array_free(map->looks_by_id);
    km_array_free(map->handles);
    free(map);
}

const KmHandleType km__tilemap_type = {"tile map", destroy};

Tilemap *km__new_tilemap(int empty_tile) {
    Tilemap *map = km_allocate(sizeof *map);
    km__add_kind(map, empty_tile);
    return map;
}

const char *km__size_tilemap(Tilemap *map, int64_t columns, int64_t rows, KmVec2 cell_size) {
    if (columns < 0 || rows < 0 || columns > KM_MAX_MAP_SIDE || rows > KM_MAX_MAP_SIDE ||
        columns * rows > KM_MAX_MAP_CELLS)
        return km_format("it cannot be %lld by %lld cells; the limits are %d a side and %d in all",
                         (long long)columns, (long long)rows, KM_MAX_MAP_SIDE, KM_MAX_MAP_CELLS);
    if (!(cell_size.x >= 1e-3f && cell_size.y >= 1e-3f && cell_size.x + cell_size.y <= 2e6f))
        return km_format("a cell cannot be %g by %g; each side is from 0.001 to 1000000",
                         (double)cell_size.x, (double)cell_size.y);
    map->columns = (int)columns;
    map->rows = (int)rows;
    map->chunk_columns = (map->columns + CHUNK_SIDE - 1) >> CHUNK_SHIFT;
    map->cell_size = cell_size;
    return nullptr;
}

KmTilemap km__fail_tilemap(Tilemap *map, const char *message) {
    destroy(map);
    return (KmTilemap){km_handle_failed(&km__tilemap_type, "%s", message)};
}

KmTilemap km__finish_tilemap(Tilemap *map, const char *path, const char *error) {
    if (!error && map->lacks_memory) error = NO_MEMORY;
    if (!error) return (KmTilemap){km_handle_new(&km__tilemap_type, map)};
    return km__fail_tilemap(map, path ? km_format("cannot load tile map \"%s\": %s", path, error)
                                      : km_format("cannot make a tile map: %s", error));
}

Layer *km__add_layer(Tilemap *map, const char *name, bool holds_tiles) {
    Layer layer = {.name = name, .group = -1, .parallax = {1, 1}, .tint = KM_WHITE};
    if (holds_tiles) layer.chunks = calloc((size_t)chunk_count(map) + 1, sizeof(uint32_t *));
    map->lacks_memory |= holds_tiles && !layer.chunks;
    km_push(map->layers, layer);
    return &map->layers.items[map->layers.count - 1];
}

KmTilemap km_tilemap(int columns, int rows, float cell_size) {
    Tilemap *map = km__new_tilemap(0);
    const char *error = km__size_tilemap(map, columns, rows, km_vec2(cell_size, cell_size));
    km__add_layer(map, "", true);
    return km__finish_tilemap(map, nullptr, error);
}

bool km__layer_matches(const Tilemap *map, const Layer *layer, const char *name) {
    while (name && strcmp(layer->name, name) != 0) {
        if (layer->group < 0) return false;
        layer = &map->layers.items[layer->group];
    }
    return true;
}

bool km__check_layer(const Tilemap *map, const char *name) {
    if (!name) return true;
    km_each(Layer, layer, map->layers)
        if (strcmp(layer->name, name) == 0) return true;
    km_log("the tile map has no layer named \"%s\"", name);
    return false;
}

// Where `number` is, or would go, in kinds_by_number.
static int rank_of(const Tilemap *map, int number) {
    int low = 0, high = map->kinds.count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (map->kinds.items[map->kinds_by_number.items[middle]].number < number)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int km__find_kind(const Tilemap *map, int number) {
    // Tiled's numbers usually have no gaps.
    if (number >= 0 && number < map->kinds.count && map->kinds.items[number].number == number)
        return number;
    int rank = rank_of(map, number);
    if (rank == map->kinds.count) return -1;
    uint32_t kind = map->kinds_by_number.items[rank];
    return map->kinds.items[kind].number == number ? (int)kind : -1;
}

int km__add_kind(Tilemap *map, int number) {
    int kind = km__find_kind(map, number);
    if (kind >= 0 || map->kinds.count == KM_MAX_TILE_KINDS) return kind;
    km_insert(map->kinds_by_number, rank_of(map, number), (uint32_t)map->kinds.count);
    km_push(map->kinds, (Kind){.number = number});
    return map->kinds.count - 1;
}

static int add_kind_or_report(Tilemap *map, int number) {
    int kind = km__add_kind(map, number);
    if (kind < 0) km_log("a tile map cannot have over %d kinds of tile", KM_MAX_TILE_KINDS);
    return kind;
}

void km_tilemap_define(KmTilemap map, int tile, const KmTile *definition) {
    Tilemap *self = tilemap_of(map);
    int index = self && definition ? add_kind_or_report(self, tile) : -1;
    if (index < 0) return;
    Kind *kind = &self->kinds.items[index];
    KmTile old = kind->tile;
    kind->tile = *definition;
    kind->tile.cost = km_clamp(definition->cost, 0, 1000);
    self->has_colors |= definition->color.a > 0;
    self->has_textures |= definition->texture.id != 0;
    if (old.texture.id != definition->texture.id) {
        kind->size = kind->offset = km_vec2(0, 0);
        kind->frame_count = 0;
    }
    if (old.solid != kind->tile.solid || old.one_way != kind->tile.one_way ||
        old.cost != kind->tile.cost)
        km__forget_routes(self);
}

KmTile km_tile_definition(KmTilemap map, int tile) {
    const Tilemap *self = tilemap_of(map);
    int kind = self ? km__find_kind(self, tile) : -1;
    return kind < 0 ? (KmTile){} : self->kinds.items[kind].tile;
}

void km_set_layer_solid(KmTilemap map, const char *layer, bool solid) {
    Tilemap *self = tilemap_of(map);
    if (!self || !km__check_layer(self, layer)) return;
    km_each(Layer, each, self->layers) {
        if (each->solid == solid || !km__layer_matches(self, each, layer)) continue;
        each->solid = solid;
        km__forget_routes(self);
    }
}

void km__put_cell(Tilemap *map, Layer *layer, int x, int y, uint32_t value) {
    if (!layer->chunks) return;
    uint32_t **chunk = &layer->chunks[chunk_index(map, x, y)];
    if (!*chunk && !value) return;
    if (!*chunk && !map->lacks_memory) *chunk = calloc(CHUNK_CELLS, sizeof **chunk);
    if (*chunk)
        (*chunk)[index_in_chunk(x, y)] = value;
    else
        map->lacks_memory = true;
}

// The topmost of the named layers that has a tile there, or else the lowest that could.
static Layer *layer_at(const Tilemap *map, const char *name, KmCell place) {
    Layer *found = nullptr;
    for (int i = map->layers.count - 1; i >= 0; i--) {
        Layer *layer = &map->layers.items[i];
        if (!layer->chunks || !km__layer_matches(map, layer, name)) continue;
        found = layer;
        if (cell_value(map, layer, place.x, place.y)) break;
    }
    if (!found && km__check_layer(map, name))
        km_log("the tile map's layer \"%s\" holds no tiles", name ? name : "");
    return found;
}

int km_tilemap_get(KmTilemap map, KmTileSpot spot) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return 0;
    KmCell place = {};
    const Layer *layer =
        locate_cell(self, spot.cell, &place) ? layer_at(self, spot.layer, place) : nullptr;
    uint32_t value = layer ? cell_value(self, layer, place.x, place.y) : 0;
    return self->kinds.items[value & KIND_BITS].number;
}

void km_tilemap_set(KmTilemap map, KmTileSpot spot) {
    Tilemap *self = tilemap_of(map);
    KmCell place;
    if (!self || !locate_cell(self, spot.cell, &place)) return;
    Layer *layer = layer_at(self, spot.layer, place);
    int kind = layer ? add_kind_or_report(self, spot.tile) : -1;
    if (kind < 0) return;
    km__put_cell(self, layer, place.x, place.y, (uint32_t)kind);
    if (self->lacks_memory) km_log("cannot set a tile: " NO_MEMORY);
    self->lacks_memory = false;
    km__reroute_cell(self, place.x, place.y);
}

KmRect km_tilemap_bounds(KmTilemap map) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return km_rect(0, 0, 0, 0);
    KmRect first = km_cell_rect(map, self->origin);
    return km_rect(first.x, first.y, first.w * (float)self->columns, first.h * (float)self->rows);
}

static int whole(double number, int low, int high) {
    return number > low ? (number < high ? (int)number : high) : low;
}

KmCell km_cell_at(KmTilemap map, KmVec2 point) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return km_cell(0, 0);
    const int far = 1 << 30;
    return km_cell(whole(floor((double)point.x / (double)self->cell_size.x), -far, far),
                   whole(floor((double)point.y / (double)self->cell_size.y), -far, far));
}

KmRect km_cell_rect(KmTilemap map, KmCell cell) {
    const Tilemap *self = tilemap_of(map);
    KmVec2 size = self ? self->cell_size : km_vec2(0, 0);
    return km_rect((float)cell.x * size.x, (float)cell.y * size.y, size.x, size.y);
}

KmVec2 km_cell_center(KmTilemap map, KmCell cell) {
    return km_rect_center(km_cell_rect(map, cell));
}

bool km_cell_solid(KmTilemap map, KmCell cell) {
    const Tilemap *self = tilemap_of(map);
    KmCell place;
    return self && locate_cell(self, cell, &place) &&
           cell_solidity(self, place.x, place.y) == SOLID;
}

CellRange km__cells_under(const Tilemap *map, KmRect area) {
    if (area.w < 0 || area.h < 0) area = km_bounds(area);
    double x = (double)area.x, w = (double)map->cell_size.x;
    double y = (double)area.y, h = (double)map->cell_size.y;
    CellRange range = {.x0 = whole(floor(x / w) - map->origin.x, 0, map->columns),
                       .y0 = whole(floor(y / h) - map->origin.y, 0, map->rows)};
    range.x1 = whole(ceil((x + (double)area.w) / w) - map->origin.x, range.x0, map->columns);
    range.y1 = whole(ceil((y + (double)area.h) / h) - map->origin.y, range.y0, map->rows);
    return range;
}

KmCells km_cells_in(KmTilemap map, KmRect area) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return (KmCells){};
    CellRange range = km__cells_under(self, area);
    int count = (range.x1 - range.x0) * (range.y1 - range.y0);
    KmCells cells = {km_frame_memory((size_t)count * sizeof(KmCell)), 0};
    for (int y = range.y0; y < range.y1; y++)
        for (int x = range.x0; x < range.x1; x++)
            cells.items[cells.count++] = km_cell(self->origin.x + x, self->origin.y + y);
    return cells;
}

static bool holds(const Tilemap *map, int x, int y, int kind) {
    for (int i = 0; i < map->layers.count; i++) {
        const Layer *layer = &map->layers.items[i];
        if (layer->chunks && (int)(cell_value(map, layer, x, y) & KIND_BITS) == kind) return true;
    }
    return false;
}

// Counts up to `most` cells that hold the tile, and lists them if there is a list.
static int list_tiles(const Tilemap *map, int tile, KmCell *list, int most) {
    int kind = km__find_kind(map, tile), count = 0;
    for (int y = 0; kind >= 0 && y < map->rows; y++)
        for (int x = 0; count < most && x < map->columns; x++) {
            if (!holds(map, x, y, kind)) continue;
            if (list) list[count] = km_cell(map->origin.x + x, map->origin.y + y);
            count++;
        }
    return count;
}

KmCells km_find_tiles(KmTilemap map, int tile) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return (KmCells){};
    int count = list_tiles(self, tile, nullptr, KM_MAX_MAP_CELLS);
    KmCell *list = km_frame_memory((size_t)count * sizeof *list);
    return (KmCells){list, list_tiles(self, tile, list, count)};
}

KmCell km_find_tile(KmTilemap map, int tile) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return km_cell(0, 0);
    KmCell cell = self->origin;
    if (list_tiles(self, tile, &cell, 1)) return cell;
    if (self->kinds.items[0].number && tile > ' ' && tile <= '~')
        km_log("the tile map has no '%c'", tile);
    else
        km_log("the tile map has no tile %d", tile);
    return cell;
}
