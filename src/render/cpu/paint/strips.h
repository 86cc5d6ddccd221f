// Lists the pixels that a record may cover, so that each kind's work is a plain loop over the list.
#ifndef KOMA_RENDER_CPU_STRIPS_H
#define KOMA_RENDER_CPU_STRIPS_H

#include "render/cpu/paint/ink.h"

// Listing writes up to a row's worth past the end.
constexpr int MOST_STRIPS = (TILE_H + 1) * (TILE_W / LANES);

typedef struct Strips {
    Floats coverage[MOST_STRIPS];
    Strip items[MOST_STRIPS];
    int count;
} Strips;

typedef struct Points {
    Floats x, y;
} Points;

// A map from the tile's pixels, in registers.
typedef struct Map {
    Points per_x, per_y, middle;
} Map;

ALWAYS_INLINE Points all_points(KmVec2 point) { return (Points){all(point.x), all(point.y)}; }

ALWAYS_INLINE Map map_to_shape(const Place *place) {
    return (Map){all_points(place->per_x), all_points(place->per_y), all_points(place->middle)};
}

ALWAYS_INLINE Points mapped(Map map, const Strip *strip) {
    Floats x = columns_of(strip) - map.middle.x, y = strip->y - map.middle.y;
    return (Points){x * map.per_x.x + y * map.per_y.x, x * map.per_x.y + y * map.per_y.y};
}

ALWAYS_INLINE void add_box_strips(Strips *strips, PixelBox box) {
    Strip *out = strips->items + strips->count;
    for (int x = box.x0; x < box.x1; x += LANES)
        for (int y = box.y0; y < box.y1; y++) *out++ = strip_at(x, y, box.x1);
    strips->count = (int)(out - strips->items);
}

// Lists the pixels whose centres are in the quad, or up to `slack` outside it.
static void list_strips(Strips *strips, const Place *place, float slack) {
    PixelBox box = place->box;
    strips->count = 0;
    if (!place->slanted) {
        add_box_strips(strips, box);
        return;
    }
    Slab slabs[2];
    slabs_of(place, slack, slabs);
    float starts[TILE_H + LANES], ends[TILE_H + LANES], left = (float)box.x0, right = (float)box.x1;
    Floats widest = all(0);
    for (int y = box.y0; y < box.y1; y += LANES) {
        Floats rows = (float)y + lane_numbers();
        Floats first = rows * slabs[0].lean, second = rows * slabs[1].lean;
        Floats start = within(greater(first + slabs[0].left, second + slabs[1].left), left, right);
        Floats end = within(lesser(first + slabs[0].right, second + slabs[1].right), left, right);
        start = -floored(-start);
        widest = greater(widest, end - start);
        store(starts + y, start);
        store(ends + y, end);
    }
    // No branch depends on a row's own length, since that could not be predicted.
    Strip *out = strips->items;
    for (int x = 0, width = (int)ceilf(greatest_lane(widest)); x < width; x += LANES)
        for (int y = box.y0; y < box.y1; y++) {
            float start = starts[y] + (float)x;
            *out = (Strip){start, (float)y, ends[y], y * ROW + (int)start};
            out += start < ends[y];
        }
    strips->count = (int)(out - strips->items);
}

// Paints the strips by their coverage.
ALWAYS_INLINE void lay_strips(Tile *tile, const Ink *ink, const Strips *strips, PixelBox box) {
    int count = strips->count;
    if (!count) return;
    need(tile, box);
    if (!ink->plain) {
        for (int i = 0; i < count; i++)
            lay_any(tile, ink, &strips->items[i], strips->coverage[i], nullptr);
        return;
    }
    Brush brush = brush_of(tile, ink);
    for (int i = 0; i < count; i++) {
        const Strip *strip = &strips->items[i];
        dab(tile->rows + strip->offset, brush, only(lanes_in(strip), strips->coverage[i]));
    }
}

// Sets each strip's coverage to an expression of `strip`, of `p`, its points in the shape, and of
// `so_far`.
#define COVER(strips, map, ...)                                     \
    for (int i_ = 0, count_ = (strips)->count; i_ < count_; i_++) { \
        const Strip *strip = &(strips)->items[i_];                  \
        const Floats *so_far = &(strips)->coverage[i_];             \
        Points p = mapped(map, strip);                              \
        (void)p, (void)so_far;                                      \
        (strips)->coverage[i_] = (__VA_ARGS__);                     \
    }

#endif
