// What the readers of Tiled's maps, tilesets and objects share. Each gives false once it has
// failed.
#ifndef KOMA_GAME_TILED_H
#define KOMA_GAME_TILED_H

#include "tilemap.h"

typedef struct NamedFile {
    const char *path;
    KmValue top;
    int first_tile; // of a tileset
} NamedFile;

typedef struct TiledReader {
    Tilemap *map;
    const char *path;
    const char *message; // of the first failure
    KmArray(NamedFile) tilesets, templates;
} TiledReader;

bool km__tiled_fail(TiledReader *reader, const char *format, ...) KM_PRINTF(2, 3);
// The map owns what these two load.
bool km__tiled_document(TiledReader *reader, const char *path, KmValue *top);
// The "image" of a layer, tileset or tile, in the file at `path`.
bool km__tiled_image(TiledReader *reader, KmValue owner, const char *path, KmTexture *texture);
// Turns a global id into a cell's value.
bool km__tiled_value(TiledReader *reader, int64_t id, const char *layer, uint32_t *value);

// Tiled writes "#rrggbb" or "#aarrggbb".
KmColor km__tiled_color(KmValue text, KmColor fallback);
// Rewrites colours and file names, so that km_as_color and the loaders take them as they are.
void km__tidy_properties(KmValue owner, const char *path);
KmValue km__property(KmValue owner, const char *name);

// `link` holds a tileset or names its file. Its tiles are numbered from `first_tile`.
bool km__read_tileset(TiledReader *reader, KmValue link, const char *path, int first_tile);
bool km__read_objects(TiledReader *reader, Layer *layer);

static inline float number_at(KmValue owner, const char *key, float fallback) {
    return km_as_float(km_at(owner, key), fallback);
}
static inline int whole_at(KmValue owner, const char *key, int fallback) {
    return km_as_int(km_at(owner, key), fallback);
}
static inline const char *text_at(KmValue owner, const char *key) {
    return km_as_string(km_at(owner, key), "");
}

#endif
