// Reads a map that Tiled saved as JSON: its size and its layers.
#include "tiled.h"

#include <stdlib.h>
#include <string.h>

constexpr int MOST_LAYERS = 4096;
constexpr int FARTHEST_CELL = 1 << 24;

// A layer of a finite map, or one chunk of an infinite one.
typedef struct Patch {
    int64_t x, y, columns, rows;
    KmValue data;
} Patch;

typedef struct Extent {
    int64_t left, top, right, bottom;
} Extent;

static Patch patch_of(KmValue entry) {
    return (Patch){whole_at(entry, "x", 0), whole_at(entry, "y", 0), whole_at(entry, "width", 0),
                   whole_at(entry, "height", 0), km_at(entry, "data")};
}

static void measure_chunks(KmValue layers, Extent *extent) {
    km_each_value(layer, layers) {
        measure_chunks(km_at(layer, "layers"), extent);
        km_each_value(chunk, km_at(layer, "chunks")) {
            Patch patch = patch_of(chunk);
            if (patch.x < extent->left) extent->left = patch.x;
            if (patch.y < extent->top) extent->top = patch.y;
            if (patch.x + patch.columns > extent->right) extent->right = patch.x + patch.columns;
            if (patch.y + patch.rows > extent->bottom) extent->bottom = patch.y + patch.rows;
        }
    }
}

static bool read_size(TiledReader *reader) {
    Tilemap *map = reader->map;
    Extent extent = {INT32_MAX, INT32_MAX, INT32_MIN, INT32_MIN};
    measure_chunks(km_at(map->entry, "layers"), &extent);
    if (extent.left > extent.right)
        extent =
            (Extent){0, 0, whole_at(map->entry, "width", 0), whole_at(map->entry, "height", 0)};
    if (llabs(extent.left) > FARTHEST_CELL || llabs(extent.top) > FARTHEST_CELL)
        return km__tiled_fail(reader, "it has tiles over %d cells from its origin", FARTHEST_CELL);
    map->origin = km_cell((int)extent.left, (int)extent.top);
    KmVec2 cell_size = {number_at(map->entry, "tilewidth", 0),
                        number_at(map->entry, "tileheight", 0)};
    const char *error =
        km__size_tilemap(map, extent.right - extent.left, extent.bottom - extent.top, cell_size);
    return !error || km__tiled_fail(reader, "%s", error);
}

static KmBytes unpacked(KmValue layer, Patch patch) {
    const char *compression = text_at(layer, "compression");
    if (*compression && strcmp(compression, "zlib") != 0 && strcmp(compression, "gzip") != 0)
        return (KmBytes){.error =
                             km_format("%s compression is not supported; in Tiled's Map "
                                       "Properties, set Tile Layer Format to CSV, or to Base64 "
                                       "with zlib or gzip",
                                       compression)};
    KmBytes packed = km_decode_base64(km_as_string(patch.data, ""));
    if (packed.error || !*compression) return packed;
    KmBytes bytes = km_inflate(packed.data, packed.size, (size_t)(patch.columns * patch.rows) * 4);
    free(packed.data);
    return bytes;
}

// The ids are four bytes each, lowest first; or with no bytes, the patch's array.
static bool put_ids(TiledReader *reader, Layer *layer, Patch patch, const uint8_t *bytes) {
    KmValue item = km_first_in(patch.data);
    for (int64_t y = patch.y; y < patch.y + patch.rows; y++)
        for (int64_t x = patch.x; x < patch.x + patch.columns; x++) {
            int64_t id = 0;
            if (bytes) {
                for (int shift = 0; shift < 32; shift += 8) id |= (int64_t)*bytes++ << shift;
            } else {
                id = km_as_int64(item, -1);
                item = km_next_after(item);
            }
            uint32_t value = 0;
            if (id && !km__tiled_value(reader, id, layer->name, &value)) return false;
            if (value) km__put_cell(reader->map, layer, (int)x, (int)y, value);
        }
    return true;
}

static bool read_patch(TiledReader *reader, Layer *layer, Patch patch) {
    const Tilemap *map = reader->map;
    patch.x -= map->origin.x;
    patch.y -= map->origin.y;
    if (patch.columns == 0 || patch.rows == 0) return true;
    if (patch.columns < 0 || patch.rows < 0 || !is_in_map(map, patch.x, patch.y) ||
        !is_in_map(map, patch.x + patch.columns - 1, patch.y + patch.rows - 1))
        return km__tiled_fail(reader, "layer \"%s\" does not fit in the map", layer->name);

    KmBytes bytes = {};
    if (km_kind_of(patch.data) == KM_DATA_STRING) bytes = unpacked(layer->entry, patch);
    if (bytes.error) return km__tiled_fail(reader, "layer \"%s\": %s", layer->name, bytes.error);
    int64_t count = bytes.data ? (int64_t)(bytes.size / 4) : km_count_of(patch.data);
    bool read = count == patch.columns * patch.rows
                    ? put_ids(reader, layer, patch, bytes.data)
                    : km__tiled_fail(reader, "layer \"%s\" has %lld tiles for %lld by %lld cells",
                                     layer->name, (long long)count, (long long)patch.columns,
                                     (long long)patch.rows);
    free(bytes.data);
    return read;
}

static bool read_tiles(TiledReader *reader, Layer *layer) {
    if (!km_has(layer->entry, "chunks")) return read_patch(reader, layer, patch_of(layer->entry));
    km_each_value(chunk, km_at(layer->entry, "chunks"))
        if (!read_patch(reader, layer, patch_of(chunk))) return false;
    return true;
}

static void read_look(Layer *layer, const Layer *group) {
    KmValue entry = layer->entry;
    KmColor own = km_faded(km__tiled_color(km_at(entry, "tintcolor"), KM_WHITE),
                           number_at(entry, "opacity", 1)),
            outer = group->tint;
    layer->tint = km_tinted(own, outer);
    layer->offset = km_vec2(group->offset.x + number_at(entry, "offsetx", 0),
                            group->offset.y + number_at(entry, "offsety", 0));
    layer->parallax = km_vec2(group->parallax.x * number_at(entry, "parallaxx", 1),
                              group->parallax.y * number_at(entry, "parallaxy", 1));
    layer->hidden = !km_as_bool(km_at(entry, "visible"), true);
    layer->repeats_x = km_as_bool(km_at(entry, "repeatx"), false);
    layer->repeats_y = km_as_bool(km_at(entry, "repeaty"), false);
    layer->solid = km_as_bool(km__property(entry, "solid"), group->solid);
}

static bool read_layers(TiledReader *reader, KmValue entries, int group) {
    static const Layer no_group = {.parallax = {1, 1}, .tint = {1, 1, 1, 1}};
    Tilemap *map = reader->map;
    km_each_value(entry, entries) {
        if (map->layers.count == MOST_LAYERS)
            return km__tiled_fail(reader, "it has over %d layers", MOST_LAYERS);
        bool holds_tiles = strcmp(text_at(entry, "type"), "tilelayer") == 0;
        Layer *layer = km__add_layer(map, text_at(entry, "name"), holds_tiles);
        layer->entry = entry;
        layer->group = group;
        km__tidy_properties(entry, reader->path);
        read_look(layer, group < 0 ? &no_group : &map->layers.items[group]);
        if ((holds_tiles && !read_tiles(reader, layer)) || !km__read_objects(reader, layer) ||
            !km__tiled_image(reader, entry, reader->path, &layer->image) ||
            !read_layers(reader, km_at(entry, "layers"), map->layers.count - 1))
            return false;
    }
    return true;
}

static bool read_map(TiledReader *reader) {
    Tilemap *map = reader->map;
    if (!km__tiled_document(reader, reader->path, &map->entry)) return false;
    KmValue top = map->entry;
    if (!km_has(top, "layers") || !km_has(top, "tilewidth"))
        return km__tiled_fail(reader, "it is not a map from Tiled");
    const char *orientation = km_as_string(km_at(top, "orientation"), "orthogonal");
    if (strcmp(orientation, "orthogonal") != 0)
        return km__tiled_fail(reader, "it is %s, and only orthogonal maps are supported",
                              orientation);

    km__tidy_properties(top, reader->path);
    map->draws_leftwards = strstr(text_at(top, "renderorder"), "left");
    map->draws_upwards = strstr(text_at(top, "renderorder"), "up");
    map->parallax_origin =
        km_vec2(number_at(top, "parallaxoriginx", 0), number_at(top, "parallaxoriginy", 0));
    if (!read_size(reader)) return false;
    km_each_value(link, km_at(top, "tilesets"))
        if (!km__read_tileset(reader, link, reader->path, whole_at(link, "firstgid", 0)))
            return false;
    return read_layers(reader, km_at(top, "layers"), -1);
}

KmTilemap km_tiled_load(const char *path) {
    TiledReader reader = {.map = km__new_tilemap(0), .path = path ? path : ""};
    bool read = read_map(&reader);
    km_array_free(reader.tilesets);
    km_array_free(reader.templates);
    return read ? km__finish_tilemap(reader.map, path, nullptr)
                : km__fail_tilemap(reader.map, reader.message);
}
