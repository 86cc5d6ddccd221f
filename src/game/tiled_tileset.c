// Tiled's tilesets: one image cut into tiles, or a collection of images.
#include "tiled.h"

#include <string.h>

typedef struct Tileset {
    KmValue entry;
    const char *path, *name;
    int first_tile;
} Tileset;

static KmVec2 object_anchor(KmValue tileset) {
    const char *name = text_at(tileset, "objectalignment");
    if (!*name || strcmp(name, "unspecified") == 0) return KM_BOTTOM_LEFT;
    return km_vec2(strstr(name, "left")    ? -1.0f
                   : strstr(name, "right") ? 1.0f
                                           : 0.0f,
                   strstr(name, "top")      ? -1.0f
                   : strstr(name, "bottom") ? 1.0f
                                            : 0.0f);
}

static Kind *kind_for(TiledReader *reader, const Tileset *set, int id) {
    int64_t number = (int64_t)set->first_tile + id;
    int index = id >= 0 && number <= KIND_BITS ? km__add_kind(reader->map, (int)number) : -1;
    if (index > 0) return &reader->map->kinds.items[index];
    km__tiled_fail(reader, "tileset \"%s\" cannot have a tile %d; a map's limit is %d tiles",
                   set->name, id, KM_MAX_TILE_KINDS);
    return nullptr;
}

static void set_picture(Tilemap *map, const Tileset *set, Kind *kind, KmTexture texture,
                        KmRect source) {
    KmValue offset = km_at(set->entry, "tileoffset");
    kind->tile.texture = texture;
    kind->tile.source = source;
    kind->size = km_vec2(source.w, source.h);
    kind->offset = km_vec2(number_at(offset, "x", 0), number_at(offset, "y", 0));
    kind->anchor = object_anchor(set->entry);
    if (strcmp(text_at(set->entry, "tilerendersize"), "grid") == 0) {
        float fit = fminf(map->cell_size.x / source.w, map->cell_size.y / source.h);
        bool keeps_shape = strcmp(text_at(set->entry, "fillmode"), "preserve-aspect-fit") == 0;
        kind->size = keeps_shape ? km_mul(kind->size, fit) : map->cell_size;
        kind->offset.x += (map->cell_size.x - kind->size.x) / 2;
        kind->offset.y -= (map->cell_size.y - kind->size.y) / 2;
    }
    float excess = fmaxf(kind->size.x, kind->size.y) - fminf(map->cell_size.x, map->cell_size.y);
    map->overhang = fmaxf(map->overhang, fmaxf(excess, 0) + km_length(kind->offset));
    map->has_textures = true;
}

static bool cut_image(TiledReader *reader, const Tileset *set) {
    KmTexture texture = {};
    if (!km__tiled_image(reader, set->entry, set->path, &texture)) return false;
    if (!texture.id) return true;
    KmVec2 size = km_texture_size(texture);
    float w = number_at(set->entry, "tilewidth", 0), h = number_at(set->entry, "tileheight", 0);
    float margin = number_at(set->entry, "margin", 0), gap = number_at(set->entry, "spacing", 0);
    if (!(w >= 1 && h >= 1 && margin >= 0 && gap >= 0 && margin + w <= size.x &&
          margin + h <= size.y))
        return km__tiled_fail(reader, "tiles of %g by %g do not fit the image of tileset \"%s\"",
                              (double)w, (double)h, set->name);

    int columns = whole_at(set->entry, "columns", 0);
    if (columns <= 0) columns = (int)((size.x - margin + gap) / (w + gap));
    int count = whole_at(set->entry, "tilecount", 0);
    if (count <= 0)
        count = (int)fminf((float)columns * floorf((size.y - margin + gap) / (h + gap)), 1e9f);
    for (int id = 0; id < count; id++) {
        Kind *kind = kind_for(reader, set, id);
        if (!kind) return false;
        int column = id % columns, row = id / columns;
        set_picture(
            reader->map, set, kind, texture,
            km_rect(margin + (float)column * (w + gap), margin + (float)row * (h + gap), w, h));
    }
    return true;
}

static bool read_tile(TiledReader *reader, const Tileset *set, KmValue entry) {
    Kind *kind = kind_for(reader, set, whole_at(entry, "id", -1));
    KmTexture own = {};
    if (!kind || !km__tiled_image(reader, entry, set->path, &own)) return false;
    if (own.id) {
        KmVec2 size = km_texture_size(own);
        set_picture(reader->map, set, kind, own,
                    km_rect(number_at(entry, "x", 0), number_at(entry, "y", 0),
                            number_at(entry, "width", size.x), number_at(entry, "height", size.y)));
    }
    km__tidy_properties(entry, set->path);
    kind->entry = entry;
    kind->tile.solid =
        km_as_bool(km__property(entry, "solid"), km_has(entry, "objectgroup", "objects", 0));
    kind->tile.one_way = km_as_bool(km__property(entry, "one_way"), false);
    kind->tile.cost = km_clamp(km_as_float(km__property(entry, "cost"), 0), 0, 1000);

    Tilemap *map = reader->map;
    int first_frame = map->frames.count;
    double end = 0;
    ptrdiff_t own_index = kind - map->kinds.items;
    km_each_value(frame, km_at(entry, "animation")) {
        const Kind *shown = kind_for(reader, set, whole_at(frame, "tileid", -1));
        if (!shown) return false;
        end += fmax(km_as_double(km_at(frame, "duration"), 0), 0) / 1000;
        km_push(map->frames, (TileFrame){(uint32_t)(shown - map->kinds.items), end});
    }
    map->kinds.items[own_index].first_frame = first_frame;
    map->kinds.items[own_index].frame_count = end > 0 ? map->frames.count - first_frame : 0;
    return true;
}

bool km__read_tileset(TiledReader *reader, KmValue link, const char *path, int first_tile) {
    Tileset set = {link, path, "", first_tile};
    if (*text_at(link, "source")) {
        set.path = km_path_beside(path, text_at(link, "source"));
        if (!km__tiled_document(reader, set.path, &set.entry)) return false;
        km_push(reader->tilesets, (NamedFile){set.path, set.entry, first_tile});
    }
    set.name = text_at(set.entry, "name");
    if (first_tile < 1 || !km_has(set.entry, "tilewidth"))
        return km__tiled_fail(reader, "\"%s\" does not hold the tileset that it should", set.path);
    if (km_kind_of(km_at(set.entry, "tiles")) == KM_DATA_TABLE)
        return km__tiled_fail(reader,
                              "tileset \"%s\" is in the format from before Tiled 1.2; "
                              "save it again with a newer Tiled",
                              set.name);
    if (!cut_image(reader, &set)) return false;
    km_each_value(tile, km_at(set.entry, "tiles"))
        if (!read_tile(reader, &set, tile)) return false;
    return true;
}
