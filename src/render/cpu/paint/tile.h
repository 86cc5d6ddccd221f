// A tile of the target, held as premultiplied floats while it is painted. Only what is painted on
// is read in, and shapes that cover all of it are only noted until something else comes.
#ifndef KOMA_RENDER_CPU_TILE_H
#define KOMA_RENDER_CPU_TILE_H

#include "render/cpu/paint/lanes.h"
#include "render/cpu/pass.h"

typedef struct Colors {
    Floats r, g, b, a;
} Colors;

// A vector may start at any pixel, so each row has room for one to overhang.
constexpr int PLANE = TILE_W + 8;
constexpr int ROW = 4 * PLANE;
constexpr int PIXELS_IN_CACHE_LINE = 16;

// What a plain colour does to the pixels that it covers.
typedef struct Wash {
    float kept;
    KmColor added;
} Wash;

#define NO_WASH ((Wash){1, {0, 0, 0, 0}})

// A record that is known to be a wash over the tiles that come next.
typedef struct Interior {
    Visit visit;
    int x1; // where they end, on the target
    Wash wash;
} Interior;

typedef struct Tile {
    alignas(32) float rows[TILE_H * ROW]; // each is its reds, greens, blues and alphas
    const Pass *pass;
    int x, y;        // on the target. All other boxes and places are within the tile.
    PixelBox whole;  // smaller at the target's edges
    PixelBox loaded; // the part of `rows` that is valid, and will be written back
    bool busy;       // it has so many records that it may as well be read in at once
    bool washed;     // nothing is loaded, and `wash` is yet to be applied to every pixel
    Wash wash;
    Interior interior;
    float ceiling; // of each channel
} Tile;

// Stands in for an image's alpha of 0, so that the colour of such a pixel survives.
constexpr float TRACE_OF_ALPHA = 1e-12f;

ALWAYS_INLINE Colors all_colors(KmColor color) {
    return (Colors){all(color.r), all(color.g), all(color.b), all(color.a)};
}

ALWAYS_INLINE Colors scaled(Colors colors, Floats factor) {
    return (Colors){colors.r * factor, colors.g * factor, colors.b * factor, colors.a * factor};
}

ALWAYS_INLINE Colors product(Colors a, Colors b) {
    return (Colors){a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

ALWAYS_INLINE Colors plus_scaled(Colors sum, Colors more, Floats factor) {
    return (Colors){sum.r + more.r * factor, sum.g + more.g * factor, sum.b + more.b * factor,
                    sum.a + more.a * factor};
}

ALWAYS_INLINE Colors mixed(Colors from, Colors to, Floats t) {
    return (Colors){between(from.r, to.r, t), between(from.g, to.g, t), between(from.b, to.b, t),
                    between(from.a, to.a, t)};
}

ALWAYS_INLINE Colors load_colors(const float *at) {
    return (Colors){load(at), load(at + PLANE), load(at + 2 * PLANE), load(at + 3 * PLANE)};
}

ALWAYS_INLINE void store_colors(float *at, Colors colors) {
    store(at, colors.r);
    store(at + PLANE, colors.g);
    store(at + 2 * PLANE, colors.b);
    store(at + 3 * PLANE, colors.a);
}

ALWAYS_INLINE float *pixel_in(Tile *tile, int x, int y) { return tile->rows + y * ROW + x; }

// Channels from 0 to 255.
ALWAYS_INLINE Colors unpacked(Bits pixels) {
    return (Colors){to_floats((Ints)(pixels & 255)), to_floats((Ints)(pixels >> 8 & 255)),
                    to_floats((Ints)(pixels >> 16 & 255)), to_floats((Ints)(pixels >> 24))};
}

// Reads only `count` pixels, if that is fewer than the lanes.
ALWAYS_INLINE Bits load_pixels(const KmPixel *from, int count) {
    if (LIKELY(count >= LANES)) return load_bits(from);
    KmPixel some[LANES] = {{0}};
    memcpy(some, from, (size_t)count * sizeof *from);
    return load_bits(some);
}

ALWAYS_INLINE void store_pixels(KmPixel *to, int count, Bits pixels) {
    if (LIKELY(count >= LANES)) {
        memcpy(to, &pixels, sizeof pixels);
        return;
    }
    Bits some = pixels;
    memcpy(to, &some, (size_t)count * sizeof *to);
}

// From channels as the target holds them, from 0 to 255.
ALWAYS_INLINE Colors from_levels(Colors levels, bool straight) {
    if (!straight) return scaled(levels, all(1.0f / 255));
    Floats alpha = greater(levels.a * (1.0f / 255), all(TRACE_OF_ALPHA));
    Colors colors = scaled(levels, alpha * (1.0f / 255));
    colors.a = alpha;
    return colors;
}

// No channel is below 0 or above 1.
ALWAYS_INLINE Colors to_levels(Colors colors, bool straight) {
    if (!straight || all_set(absolute(colors.a - 1) < 1e-5f)) return scaled(colors, all(255));
    Floats factor = 255 / greater(colors.a, all(1e-30f));
    return (Colors){lesser(colors.r, colors.a) * factor, lesser(colors.g, colors.a) * factor,
                    lesser(colors.b, colors.a) * factor, colors.a * 255};
}

ALWAYS_INLINE Bits packed(Colors levels) {
    return (Bits)truncated(levels.r + 0.5f) | (Bits)truncated(levels.g + 0.5f) << 8 |
           (Bits)truncated(levels.b + 0.5f) << 16 | (Bits)truncated(levels.a + 0.5f) << 24;
}

ALWAYS_INLINE Colors from_pixels(Bits pixels, bool straight) {
    return from_levels(unpacked(pixels), straight);
}
ALWAYS_INLINE Bits to_pixels(Colors colors, bool straight) {
    return packed(to_levels(colors, straight));
}

// A remainder is a byte about 128. None reaches half a level, so none changes a pixel by itself.
constexpr float REMAINDER_STEPS = 258.0f;

ALWAYS_INLINE Colors with_remainders(Bits pixels, Bits remainders) {
    Colors offset =
        plus_scaled(unpacked(pixels), all_colors(KM_WHITE), all(-128 / REMAINDER_STEPS));
    return plus_scaled(offset, unpacked(remainders), all(1 / REMAINDER_STEPS));
}

ALWAYS_INLINE Bits remainders_of(Colors levels, Bits pixels) {
    Colors rest = scaled(plus_scaled(levels, unpacked(pixels), all(-1)), all(REMAINDER_STEPS));
    return packed((Colors){within(rest.r + 128, 1, 255), within(rest.g + 128, 1, 255),
                           within(rest.b + 128, 1, 255), within(rest.a + 128, 1, 255)});
}

ALWAYS_INLINE ptrdiff_t index_on_target(const Tile *tile, int y) {
    return (ptrdiff_t)(tile->y + y) * tile->pass->target.w + tile->x;
}

ALWAYS_INLINE bool *has_remainders(const Tile *tile) {
    const Pass *pass = tile->pass;
    return &pass->remainders
                .in_tile[tile->y / TILE_H * tiles_across(pass->target.w) + tile->x / TILE_W];
}

ALWAYS_INLINE Colors at_most(Colors colors, Floats ceiling) {
    return (Colors){lesser(colors.r, ceiling), lesser(colors.g, ceiling), lesser(colors.b, ceiling),
                    lesser(colors.a, ceiling)};
}

ALWAYS_INLINE Colors after_wash(Colors colors, Wash wash, float ceiling) {
    return at_most(plus_scaled(all_colors(wash.added), colors, all(wash.kept)), all(ceiling));
}

// The box starts on a whole vector.
static void read_in(Tile *tile, PixelBox box) {
    Texels target = tile->pass->target;
    bool straight = tile->pass->format == SURFACE_IMAGE;
    const KmPixel *remainders =
        tile->pass->faint && *has_remainders(tile) ? tile->pass->remainders.pixels : nullptr;
    // Rows are too short and too far apart for the processor to fetch ahead by itself.
    for (int y = box.y0; y < box.y1 && target.bytes; y++)
        for (int x = box.x0; x < box.x1; x += PIXELS_IN_CACHE_LINE)
            PREFETCH(target.bytes + index_on_target(tile, y) + x);
    for (int y = box.y0; y < box.y1; y++) {
        float *row = pixel_in(tile, 0, y);
        ptrdiff_t first = index_on_target(tile, y);
        if (remainders)
            for (int x = box.x0; x < box.x1; x += LANES)
                store_colors(
                    row + x,
                    from_levels(with_remainders(load_pixels(target.bytes + first + x, box.x1 - x),
                                                load_pixels(remainders + first + x, box.x1 - x)),
                                straight));
        else if (target.bytes)
            for (int x = box.x0; x < box.x1; x += LANES)
                store_colors(row + x, from_pixels(load_pixels(target.bytes + first + x, box.x1 - x),
                                                  straight));
        else
            for (int x = box.x0; x < box.x1; x++)
                for (int i = 0; i < 4; i++)
                    row[i * PLANE + x] = ((const float *)&target.floats[first + x])[i];
    }
}

static void load_washed(Tile *tile) {
    Wash wash = tile->wash;
    PixelBox box = tile->whole;
    float ceiling = tile->ceiling;
    if (wash.kept > 0) read_in(tile, box);
    for (int y = 0; y < box.y1; y++)
        for (float *at = pixel_in(tile, 0, y), *end = at + box.x1; at < end; at += LANES)
            store_colors(at, wash.kept > 0 ? after_wash(load_colors(at), wash, ceiling)
                                           : all_colors(wash.added));
    tile->washed = false;
}

NEVER_INLINE static void load_more(Tile *tile, PixelBox box) {
    PixelBox had = tile->loaded;
    box.x0 -= box.x0 % LANES;
    box.x1 = min_int((box.x1 + LANES - 1) / LANES * LANES, tile->whole.x1);
    box = tile->loaded = tile->busy || tile->washed ? tile->whole : box_union(box, had);
    if (tile->washed) {
        load_washed(tile);
    } else if (box_is_empty(had)) {
        read_in(tile, box);
    } else {
        read_in(tile, (PixelBox){box.x0, box.y0, box.x1, had.y0});
        read_in(tile, (PixelBox){box.x0, had.y0, had.x0, had.y1});
        read_in(tile, (PixelBox){had.x1, had.y0, box.x1, had.y1});
        read_in(tile, (PixelBox){box.x0, had.y1, box.x1, box.y1});
    }
}

ALWAYS_INLINE bool box_holds(PixelBox outer, PixelBox inner) {
    return (inner.x0 >= outer.x0) & (inner.y0 >= outer.y0) & (inner.x1 <= outer.x1) &
           (inner.y1 <= outer.y1);
}

// Call this before painting within `box`.
ALWAYS_INLINE void need(Tile *tile, PixelBox box) {
    if (UNLIKELY(!box_holds(tile->loaded, box))) load_more(tile, box);
}

// Notes a wash over the whole tile, if that can stand for painting it.
ALWAYS_INLINE bool took_wash(Tile *tile, Wash wash) {
    Wash under = tile->washed ? tile->wash : NO_WASH;
    KmColor a = under.added, b = wash.added;
    float kept = wash.kept, ceiling = tile->ceiling;
    // Where the first wash may reach the ceiling, the two do not make one.
    bool saturates = under.kept > 0 &&
                     under.kept * ceiling + max_float(max_float(a.r, a.g), max_float(a.b, a.a)) >
                         ceiling * 1.0001f;
    if (kept > 0 && (saturates || !box_is_empty(tile->loaded))) return false;
    tile->loaded = (PixelBox){};
    tile->washed = true;
    tile->wash =
        (Wash){under.kept * kept,
               {min_float(a.r * kept + b.r, ceiling), min_float(a.g * kept + b.g, ceiling),
                min_float(a.b * kept + b.b, ceiling), min_float(a.a * kept + b.a, ceiling)}};
    return true;
}

// Applies a wash straight to a box of a target of bytes.
static void wash_pixels(const Pass *pass, PixelBox box, Wash wash) {
    bool straight = pass->format == SURFACE_IMAGE;
    Bits solid = to_pixels(all_colors(wash.added), straight);
    // The usual wash leaves opaque pixels opaque, and needs no ceiling.
    KmColor c = wash.added;
    bool usual =
        fabsf(wash.kept + c.a - 1) < 1e-5f && max_float(max_float(c.r, c.g), c.b) < c.a + 1e-4f;
    Colors levels = plus_scaled(all_colors(km_rgba(0.5f, 0.5f, 0.5f, 0)), all_colors(c), all(255));
    // Whole rows follow one another, and make one run.
    int w = box.x1 - box.x0, rows = w == pass->target.w ? box.y1 - box.y0 : 1;
    for (ptrdiff_t y = box.y0; y < box.y1; y += rows) {
        KmPixel *at = pass->target.bytes + y * pass->target.w + box.x0;
        int left = w * rows;
        if (wash.kept == 0) {
            if (filled_by_processor(at, (size_t)left, solid)) continue;
            // Aligned, no store straddles two cache lines.
            int i = min_int((int)(-((uintptr_t)at / sizeof *at) % LANES), left);
            store_pixels(at, left, solid);
#pragma GCC unroll 8
            for (; i <= left - LANES; i += LANES) store_pixels(at + i, LANES, solid);
            store_pixels(at + max_int(left - LANES, 0), left, solid);
            continue;
        }
        for (; left > 0; left -= LANES, at += LANES) {
            Bits pixels = load_pixels(at, left);
            if (usual && all_set((Ints)(pixels >> 24) == 255)) {
                Colors sum = plus_scaled(levels, unpacked(pixels), all(wash.kept));
                pixels = (Bits)truncated(sum.r) | (Bits)truncated(sum.g) << 8 |
                         (Bits)truncated(sum.b) << 16 | 0xff000000U;
            } else {
                pixels = to_pixels(after_wash(from_pixels(pixels, straight), wash, 1), straight);
            }
            store_pixels(at, left, pixels);
        }
    }
}

// Leaves the wash of a target of bytes to the caller.
static void write_back(Tile *tile) {
    Texels target = tile->pass->target;
    bool straight = tile->pass->format == SURFACE_IMAGE;
    const Pass *pass = tile->pass;
    if (tile->washed && (target.floats || (pass->faint && tile->wash.kept > 0)))
        need(tile, tile->whole);
    PixelBox box = tile->loaded;
    if (pass->remainders.in_tile && (tile->washed || !box_is_empty(box)))
        *has_remainders(tile) = pass->faint && !tile->washed;
    for (int y = box.y0; y < box.y1; y++) {
        const float *row = pixel_in(tile, 0, y);
        ptrdiff_t first = index_on_target(tile, y);
        if (pass->faint)
            for (int x = box.x0; x < box.x1; x += LANES) {
                Colors levels = to_levels(load_colors(row + x), straight);
                store_pixels(target.bytes + first + x, box.x1 - x, packed(levels));
                store_pixels(pass->remainders.pixels + first + x, box.x1 - x,
                             remainders_of(levels, packed(levels)));
            }
        else if (target.bytes)
            for (int x = box.x0; x < box.x1; x += LANES)
                store_pixels(target.bytes + first + x, box.x1 - x,
                             to_pixels(load_colors(row + x), straight));
        else
            for (int x = box.x0; x < box.x1; x++)
                target.floats[first + x] =
                    km_rgba(row[x], row[PLANE + x], row[2 * PLANE + x], row[3 * PLANE + x]);
    }
}

#endif
