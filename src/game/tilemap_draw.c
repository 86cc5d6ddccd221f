// Draws the part of a tile map that is in view.
#include "tilemap.h"

#include <string.h>

// What a kind shows now.
static const Kind *shown(const Tilemap *map, uint32_t value) {
    const Kind *kind = &map->kinds.items[value & KIND_BITS];
    if (kind->frame_count == 0) return kind;
    const TileFrame *frame = &map->frames.items[kind->first_frame];
    const TileFrame *last = frame + kind->frame_count - 1;
    double time = fmod(km_time(), last->end);
    while (frame < last && frame->end <= time) frame++;
    return &map->kinds.items[frame->kind];
}

static KmSprite sprite_of(const KmTile *tile, uint32_t flips, KmVec2 center, KmVec2 size) {
    KmVec2 pixels = {tile->source.w, tile->source.h};
    if (pixels.x == 0 && pixels.y == 0) pixels = km_texture_size(tile->texture);
    KmVec2 scale = {size.x / pixels.x, size.y / pixels.y};
    return km_sprite(tile->texture, center, scale.x, .source = tile->source,
                     .stretch = {0, scale.x == scale.y ? 0 : scale.y / scale.x - 1},
                     .flip_x = flips & FLIP_X, .flip_y = flips & FLIP_Y);
}

static void draw_picture(const Tilemap *map, uint32_t value, KmVec2 bottom_left, bool turned) {
    const Kind *kind = shown(map, value);
    if (!kind->tile.texture.id) return;
    KmVec2 size = kind->size.x > 0 ? kind->size : map->cell_size;
    bool transposed = value & FLIP_DIAGONAL;
    KmVec2 half = transposed ? km_vec2(size.y / 2, -size.x / 2) : km_vec2(size.x / 2, -size.y / 2);
    KmSprite sprite =
        sprite_of(&kind->tile, value, km_add(km_add(bottom_left, kind->offset), half), size);
    if (transposed) {
        sprite.angle = KM_PI / 2;
        sprite.flip_x = value & FLIP_Y;
        sprite.flip_y = !(value & FLIP_X);
    }
    // Smoothed edges would let the background through between tiles.
    km_fill(sprite, KM_WHITE, .hard = turned || transposed);
}

// One rectangle for each run of a kind. Coordinates count from the range's top left.
static void draw_colors(const Tilemap *map, const Layer *layer, CellRange range) {
    KmVec2 size = map->cell_size;
    for (int y = range.y0; y < range.y1; y++)
        for (int x = range.x0, end; x < range.x1; x = end) {
            uint32_t kind = cell_value(map, layer, x, y) & KIND_BITS;
            end = x + 1;
            while (end < range.x1 && (cell_value(map, layer, end, y) & KIND_BITS) == kind) end++;
            KmColor color = map->kinds.items[kind].tile.color;
            if (color.a > 0)
                km_fill(km_rect((float)(x - range.x0) * size.x, (float)(y - range.y0) * size.y,
                                (float)(end - x) * size.x, size.y),
                        color, .hard = true);
        }
}

static void draw_pictures(const Tilemap *map, const Layer *layer, CellRange range) {
    KmTransform view = km_current_transform();
    bool turned = view.x.y != 0 || view.y.x != 0, empty_shows = map->kinds.items[0].tile.texture.id;
    int columns = range.x1 - range.x0, rows = range.y1 - range.y0;
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            int x = map->draws_leftwards ? columns - 1 - column : column;
            int y = map->draws_upwards ? rows - 1 - row : row;
            uint32_t value = cell_value(map, layer, range.x0 + x, range.y0 + y);
            KmVec2 corner = {(float)x * map->cell_size.x, (float)(y + 1) * map->cell_size.y};
            if (value || empty_shows) draw_picture(map, value, corner, turned);
        }
}

static void draw_cells(const Tilemap *map, const Layer *layer) {
    CellRange range = km__cells_under(map, km_grown(km_visible_rect(), map->overhang));
    // Small coordinates keep the edges of neighbours together, far from the origin too.
    km_translate(km_vec2((float)(map->origin.x + range.x0) * map->cell_size.x,
                         (float)(map->origin.y + range.y0) * map->cell_size.y));
    if (map->has_colors) draw_colors(map, layer, range);
    if (map->has_textures) draw_pictures(map, layer, range);
}

static void draw_image(const Layer *layer) {
    KmVec2 size = km_texture_size(layer->image);
    KmRect part = {0, 0, size.x, size.y}, view = km_visible_rect();
    if (layer->repeats_x) part.x = view.x, part.w = view.w;
    if (layer->repeats_y) part.y = view.y, part.h = view.h;
    if (layer->repeats_x || layer->repeats_y) km_wrap(KM_REPEAT);
    if (part.w > 0 && part.h > 0)
        km_fill(km_sprite(layer->image, km_rect_center(part), 1, .source = part), KM_WHITE);
}

static void draw_objects(const Tilemap *map, const Layer *layer) {
    km_each(ObjectLook, look, layer->looks) {
        if (look->hidden) continue;
        KmSprite sprite =
            sprite_of(&shown(map, look->value)->tile, look->value, look->center, look->size);
        sprite.angle = look->angle;
        if (sprite.texture.id) km_fill(sprite, KM_WHITE);
    }
}

// Naming a layer overrules its being hidden, and that of the groups around it.
static bool is_hidden(const Tilemap *map, const Layer *layer, const char *name) {
    while (!name || strcmp(layer->name, name) != 0) {
        if (layer->hidden || layer->group < 0) return layer->hidden;
        layer = &map->layers.items[layer->group];
    }
    return false;
}

void km_tilemap_draw(const KmMapLayers *layers) {
    const Tilemap *map = layers ? tilemap_of(layers->map) : nullptr;
    if (!map || !km__check_layer(map, layers->layer)) return;
    KmVec2 eye = km_sub(km_to_local(km_center()), map->parallax_origin);
    km_each(Layer, layer, map->layers) {
        if (!km__layer_matches(map, layer, layers->layer) || is_hidden(map, layer, layers->layer))
            continue;
        KmVec2 lag = {eye.x * (1 - layer->parallax.x), eye.y * (1 - layer->parallax.y)};
        km_with(km_translate(km_add(layer->offset, lag)), km_tint(layer->tint)) {
            if (layer->chunks) draw_cells(map, layer);
            if (layer->image.id) draw_image(layer);
            draw_objects(map, layer);
        }
    }
}
