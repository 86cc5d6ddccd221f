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

// An orthogonal map in JSON, with the tilesets, templates and images that it names. The properties
// `solid`, `one_way` and `cost` of a tile, and `solid` of a layer, act as those of KmTile do.
KmTilemap km_tiled_load(const char *path);

// All that it points to lasts until the map is freed.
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

// In frame memory; km_each loops over it.
typedef struct KmMapObjects {
    KmMapObject *items;
    int count;
} KmMapObjects;

// The objects that have this name or class, or lie in this layer or group. NULL gives them all.
KmMapObjects km_map_objects(KmTilemap map, const char *name);
// The first of them. If there is none, it says so.
KmMapObject km_map_object(KmTilemap map, const char *name);
// km_draw_tilemap draws the objects that show tiles, unless they are hidden.
void km_hide_object(KmTilemap map, int id, bool hidden);

// Custom properties, for km_as_int and its like. One that is not set is missing.
KmValue km_map_property(KmTilemap map, const char *name);
KmValue km_layer_property(KmTilemap map, const char *layer, const char *name);
KmValue km_tile_property(KmTilemap map, int tile, const char *name);
// The object's own, or else its template's or its tile's.
KmValue km_object_property(KmMapObject object, const char *name);

KM_END_C

#endif
