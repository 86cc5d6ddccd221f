// Maps from the Tiled editor, with their objects and custom properties.
//
//     KmTilemap level = km_tiled_load("level.tmj");
//     KmVec2 start = km_map_object(level, "start").position;
//     float gravity = km_as_float(km_map_property(level, "gravity"), 900);
#ifndef KM_TILED_H
#define KM_TILED_H

#include "data.h"
#include "tilemap.h"

KM_BEGIN_C

// Loads a Tiled map in JSON, with its tilesets, templates and images. It must be orthogonal. The
// properties `solid`, `one_way` and `cost` of a tile, and `solid` of a layer, act as in KmTile.
KmTilemap km_tiled_load(const char *path);

// An object of a Tiled map. All that it points to lasts until the map is freed.
typedef struct KmMapObject {
    int id;                          // 0 if there is no such object
    const char *name, *type, *layer; // never NULL. `type` is what the editor calls its class.
    KmVec2 position;                 // as the editor shows it, plus its layer's offset
    float angle;
    KmShape shape; // a point, rectangle, quad, ellipse, polygon or polyline, in its place
    KmRect box;    // around the shape
    int tile;      // 0 unless it shows a tile
    KmValue entry, template_entry, tile_entry; // what the files say of it
} KmMapObject;

// A list in frame memory, for km_each.
typedef struct KmMapObjects {
    KmMapObject *items;
    int count;
} KmMapObjects;

// Lists the objects with this name or class, or in this layer or group. NULL lists them all.
KmMapObjects km_map_objects(KmTilemap map, const char *name);
// Gives the first object that km_map_objects would list. If there is none, it logs a message, and
// the object's `id` is 0.
KmMapObject km_map_object(KmTilemap map, const char *name);
// Hides or shows an object that has a tile, which km_draw_tilemap draws.
void km_hide_object(KmTilemap map, int id, bool hidden);

// These give a custom property, to read with km_as_int and its like. One that is not set is
// missing.
KmValue km_map_property(KmTilemap map, const char *name);
KmValue km_layer_property(KmTilemap map, const char *layer, const char *name);
KmValue km_tile_property(KmTilemap map, int tile, const char *name);
// Gives an object's custom property, or else that of its template or its tile.
KmValue km_object_property(KmMapObject object, const char *name);

KM_END_C

#endif
