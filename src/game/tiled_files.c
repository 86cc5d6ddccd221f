// The files that a Tiled map names, and the custom properties in them.
#include "tiled.h"

#include <stdlib.h>
#include <string.h>

bool km__tiled_fail(TiledReader *reader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *cause = km_format_list(format, arguments);
    va_end(arguments);
    reader->message = km_format("cannot load tile map \"%s\": %s", reader->path, cause);
    return false;
}

// A failed load has logged its message. The map takes the same words, so they are not logged twice.
static bool adopt(TiledReader *reader, uint32_t id) {
    if (km_handle_ok(id)) {
        km_push(reader->map->handles, id);
        return true;
    }
    reader->message = km_format("%s", km_handle_error(id));
    km_handle_free(id);
    return false;
}

bool km__tiled_document(TiledReader *reader, const char *path, KmValue *top) {
    const char *subject = path == reader->path ? "" : km_format("\"%s\": ", path);
    KmBytes file = km_read_file(path, KM_MAX_DATA_BYTES);
    if (file.error) return km__tiled_fail(reader, "%s%s", subject, file.error);
    const char *text = (const char *)file.data;
    bool is_xml = text[strcspn(text, "<{")] == '<';
    free(file.data);
    if (is_xml)
        return km__tiled_fail(reader,
                              "%sit is XML; in Tiled, use File > Save As to save maps, tilesets "
                              "and templates as JSON (.tmj, .tsj, .tj), or export the map with "
                              "\"Embed tilesets\" and \"Detach templates\" on in Preferences",
                              subject);
    KmData document = km_data_load(path);
    *top = km_at(document);
    return adopt(reader, document.id);
}

static void clear_color(KmImage image, KmColor color) {
    KmSize size = km_image_size(image);
    KmPixel *pixels = km_image_pixels(image);
    long r = lroundf(color.r * 255), g = lroundf(color.g * 255), b = lroundf(color.b * 255);
    for (int i = 0; i < size.w * size.h; i++)
        if (pixels[i].r == r && pixels[i].g == g && pixels[i].b == b) pixels[i].a = 0;
}

bool km__tiled_image(TiledReader *reader, KmValue owner, const char *path, KmTexture *texture) {
    if (!*text_at(owner, "image")) return true;
    KmImage image = km_image_load(km_path_beside(path, text_at(owner, "image")));
    if (!km_ok(image)) return adopt(reader, image.id);
    KmColor key = km__tiled_color(km_at(owner, "transparentcolor"), KM_TRANSPARENT);
    if (key.a > 0) clear_color(image, key);
    *texture = km_texture(image);
    km_free(image);
    return adopt(reader, texture->id);
}

bool km__tiled_value(TiledReader *reader, int64_t id, const char *layer, uint32_t *value) {
    int number = (int)(id & KIND_BITS);
    int kind = id < 0 || id > UINT32_MAX ? -1 : km__find_kind(reader->map, number);
    if (kind < 0)
        return km__tiled_fail(reader, "layer \"%s\" uses tile %d, which is in none of its tilesets",
                              layer, number);
    *value = kind ? (uint32_t)kind | ((uint32_t)id & (FLIP_X | FLIP_Y | FLIP_DIAGONAL)) : 0;
    return true;
}

static const char *with_alpha_last(const char *color) {
    return strlen(color) == 9 ? km_format("#%s%.2s", color + 3, color + 1) : color;
}

KmColor km__tiled_color(KmValue text, KmColor fallback) {
    km_color_parse(with_alpha_last(km_as_string(text, "")), &fallback);
    return fallback;
}

void km__tidy_properties(KmValue owner, const char *path) {
    km_each_value(property, km_at(owner, "properties")) {
        const char *type = text_at(property, "type");
        bool is_color = strcmp(type, "color") == 0;
        if (!is_color && strcmp(type, "file") != 0) continue;
        const char *value = text_at(property, "value");
        if (!*value)
            km_erase(property, "value");
        else
            km_set_string(property, "value",
                          is_color ? with_alpha_last(value) : km_path_beside(path, value));
    }
}

KmValue km__property(KmValue owner, const char *name) {
    km_each_value(property, km_at(owner, "properties"))
        if (name && strcmp(text_at(property, "name"), name) == 0) return km_at(property, "value");
    return (KmValue){};
}

KmValue km_map_property(KmTilemap map, const char *name) {
    const Tilemap *self = tilemap_of(map);
    return self ? km__property(self->entry, name) : (KmValue){};
}

KmValue km_layer_property(KmTilemap map, const char *layer, const char *name) {
    const Tilemap *self = tilemap_of(map);
    if (self && layer && km__check_layer(self, layer))
        km_each(Layer, each, self->layers)
            if (strcmp(each->name, layer) == 0) return km__property(each->entry, name);
    return (KmValue){};
}

KmValue km_tile_property(KmTilemap map, int tile, const char *name) {
    const Tilemap *self = tilemap_of(map);
    int kind = self ? km__find_kind(self, tile) : -1;
    return kind < 0 ? (KmValue){} : km__property(self->kinds.items[kind].entry, name);
}

KmValue km_object_property(KmMapObject object, const char *name) {
    KmValue value = km__property(object.entry, name);
    if (!km_has(value)) value = km__property(object.template_entry, name);
    return km_has(value) ? value : km__property(object.tile_entry, name);
}
