// The objects of a Tiled map, and their templates.
#include "tiled.h"

#include <string.h>

// The object's own value, or else its template's.
static KmValue field(const KmMapObject *object, const char *key) {
    KmValue own = km_at(object->entry, key);
    return km_has(own) ? own : km_at(object->template_entry, key);
}

static bool find_template(TiledReader *reader, const char *name, NamedFile *found) {
    const char *path = km_path_beside(reader->path, name);
    km_each(NamedFile, known, reader->templates) {
        *found = *known;
        if (strcmp(known->path, path) == 0) return true;
    }
    *found = (NamedFile){.path = path};
    if (!km__tiled_document(reader, path, &found->top)) return false;
    if (!km_has(found->top, "object"))
        return km__tiled_fail(reader, "\"%s\" does not hold the template that it should", path);
    km__tidy_properties(km_at(found->top, "object"), path);
    km_push(reader->templates, *found);
    return true;
}

// With each "folder/../" taken out.
static const char *plain_path(const char *path) {
    for (const char *up = path; (up = strstr(up, "/../")); up++) {
        const char *folder = up;
        while (folder > path && folder[-1] != '/') folder--;
        if (strncmp(folder, "../", 3) != 0)
            return plain_path(km_format("%.*s%s", (int)(folder - path), path, up + 4));
    }
    return path;
}

// A template numbers tiles by its own link to a tileset.
static bool renumber(TiledReader *reader, const NamedFile *model, int64_t *id) {
    KmValue link = km_at(model->top, "tileset");
    const char *path = plain_path(km_path_beside(model->path, text_at(link, "source")));
    int first_tile = 0;
    km_each(NamedFile, tileset, reader->tilesets)
        if (strcmp(plain_path(tileset->path), path) == 0) first_tile = tileset->first_tile;
    if (!first_tile) {
        const Tilemap *map = reader->map;
        first_tile = map->kinds.items[map->kinds_by_number.items[map->kinds.count - 1]].number + 1;
        if (!km__read_tileset(reader, link, model->path, first_tile)) return false;
    }
    *id += (int64_t)first_tile - whole_at(link, "firstgid", 1);
    return true;
}

static KmVec2 placed(const KmMapObject *object, float x, float y) {
    return km_add(object->position, km_rotated(km_vec2(x, y), object->angle));
}

static KmShape box_shape(const KmMapObject *object, KmRect own) {
    if (object->angle == 0) return km_shape(km_moved(own, object->position));
    float right = own.x + own.w, bottom = own.y + own.h;
    return km_shape(km_quad(placed(object, own.x, own.y), placed(object, right, own.y),
                            placed(object, right, bottom), placed(object, own.x, bottom)));
}

static KmShape shape_of(Tilemap *map, const KmMapObject *object, KmVec2 size) {
    bool closed = km_has(field(object, "polygon"));
    KmValue corners = field(object, closed ? "polygon" : "polyline");
    if (km_has(corners)) {
        KmVec2 *points = km_allocate((size_t)(km_count_of(corners) + 1) * sizeof *points);
        km_push(map->outlines, points);
        int count = 0;
        km_each_value(corner, corners)
            points[count++] = placed(object, number_at(corner, "x", 0), number_at(corner, "y", 0));
        if (closed) return km_shape(km_polygon(points, count));
        return km_shape(km_polyline(points, count));
    }
    if (km_as_bool(field(object, "point"), false)) return km_shape(object->position);
    if (km_as_bool(field(object, "ellipse"), false))
        return km_shape(km_ellipse(placed(object, size.x / 2, size.y / 2), km_mul(size, 0.5f),
                                   .angle = object->angle));
    return box_shape(object, km_rect(0, 0, size.x, size.y));
}

static void show_tile(const Tilemap *map, Layer *layer, KmMapObject *object, uint32_t value,
                      KmVec2 size) {
    const Kind *kind = &map->kinds.items[value & KIND_BITS];
    object->tile = kind->number;
    object->tile_entry = kind->entry;
    if (size.x == 0 || size.y == 0) size = kind->size;
    KmVec2 center = {-kind->anchor.x * size.x / 2, -kind->anchor.y * size.y / 2};
    if (kind->size.x > 0 && kind->size.y > 0)
        center = km_add(center, km_vec2(kind->offset.x * size.x / kind->size.x,
                                        kind->offset.y * size.y / kind->size.y));
    object->shape = box_shape(object, km_rect_around(center, size.x, size.y));
    km_push(layer->looks, (ObjectLook){object->id, value,
                                       km_sub(placed(object, center.x, center.y), layer->offset),
                                       size, object->angle, object->position.y,
                                       .hidden = !km_as_bool(field(object, "visible"), true)});
}

// Tiled 1.9 alone calls it "class".
static const char *type_of(const KmMapObject *object) {
    const KmValue entries[] = {object->entry, object->template_entry, object->tile_entry};
    for (int i = 0; i < km_count(entries); i++) {
        const char *type = text_at(entries[i], km_has(entries[i], "class") ? "class" : "type");
        if (*type) return type;
    }
    return "";
}

static bool read_object(TiledReader *reader, Layer *layer, KmValue entry) {
    NamedFile model = {};
    const char *template_name = text_at(entry, "template");
    if (*template_name && !find_template(reader, template_name, &model)) return false;
    km__tidy_properties(entry, reader->path);

    KmMapObject object = {.id = whole_at(entry, "id", 0),
                          .layer = layer->name,
                          .position = {number_at(entry, "x", 0) + layer->offset.x,
                                       number_at(entry, "y", 0) + layer->offset.y},
                          .entry = entry,
                          .template_entry = km_at(model.top, "object")};
    object.name = km_as_string(field(&object, "name"), "");
    object.angle = km_as_float(field(&object, "rotation"), 0) * KM_DEGREE;
    KmVec2 size = {km_as_float(field(&object, "width"), 0),
                   km_as_float(field(&object, "height"), 0)};

    int64_t id = km_as_int64(field(&object, "gid"), 0);
    if (id > 0 && id <= UINT32_MAX && !km_has(entry, "gid") && !renumber(reader, &model, &id))
        return false;
    uint32_t value = 0;
    if (!km__tiled_value(reader, id, layer->name, &value)) return false;
    if (value)
        show_tile(reader->map, layer, &object, value, size);
    else
        object.shape = shape_of(reader->map, &object, size);
    object.type = type_of(&object);
    object.box = km_bounds(object.shape);
    km_push(reader->map->objects, object);
    return true;
}

bool km__read_objects(TiledReader *reader, Layer *layer) {
    layer->first_object = reader->map->objects.count;
    km_each_value(entry, km_at(layer->entry, "objects"))
        if (!read_object(reader, layer, entry)) return false;
    layer->object_count = reader->map->objects.count - layer->first_object;
    if (strcmp(text_at(layer->entry, "draworder"), "index") != 0) km_sort_by(layer->looks, depth);
    return true;
}

// Counts up to `most` objects that go by the name, and lists them if there is a list.
static int list_objects(const Tilemap *map, const char *name, KmMapObject *list, int most) {
    int count = 0;
    km_each(Layer, layer, map->layers) {
        bool whole_layer = km__layer_matches(map, layer, name);
        for (int i = 0; i < layer->object_count && count < most; i++) {
            const KmMapObject *object = &map->objects.items[layer->first_object + i];
            if (name && !whole_layer && strcmp(object->name, name) != 0 &&
                strcmp(object->type, name) != 0)
                continue;
            if (list) list[count] = *object;
            count++;
        }
    }
    return count;
}

KmMapObjects km_map_objects(KmTilemap map, const char *name) {
    const Tilemap *self = tilemap_of(map);
    if (!self) return (KmMapObjects){};
    int count = list_objects(self, name, nullptr, self->objects.count);
    KmMapObject *list = km_frame_memory((size_t)count * sizeof *list);
    return (KmMapObjects){list, list_objects(self, name, list, count)};
}

KmMapObject km_map_object(KmTilemap map, const char *name) {
    const Tilemap *self = tilemap_of(map);
    KmMapObject object = {.name = "", .type = "", .layer = ""};
    if (self && !list_objects(self, name, &object, 1))
        km_log("the tile map has no object \"%s\"", name ? name : "");
    return object;
}

void km_hide_object(KmTilemap map, int id, bool hidden) {
    Tilemap *self = tilemap_of(map);
    if (!self) return;
    if (!self->looks_by_id.count) {
        km_each(Layer, layer, self->layers)
            km_each(ObjectLook, look, layer->looks)
                km_push(self->looks_by_id, (LookById){look->id, look});
        km_sort_by(self->looks_by_id, id);
    }
    const LookById *sorted = self->looks_by_id.items;
    int at = 0, count = self->looks_by_id.count;
    for (int end = count; at < end;) {
        int middle = at + (end - at) / 2;
        if (sorted[middle].id < id)
            at = middle + 1;
        else
            end = middle;
    }
    for (; at < count && sorted[at].id == id; at++) sorted[at].look->hidden = hidden;
}
