// Discs, boxes, lines, ellipses, sectors and steps of strokes. Each coverage function here has a
// namesake in fragment.glsl.
#ifndef KOMA_RENDER_CPU_OUTLINES_H
#define KOMA_RENDER_CPU_OUTLINES_H

#include "render/cpu/paint/strips.h"

typedef enum Corners { SQUARE_CORNERS, ROUND_CORNERS, OVAL_CORNERS } Corners;

typedef struct Rounded {
    KmVec2 size, radii;
    float bias, cosine;
    Corners corners;
} Rounded;

// A box with elliptical corners, less a smaller one.
typedef struct Outline {
    Rounded outer, hole;
    bool hollow;
} Outline;

// Large shapes are sorted into blocks of this side: empty, solid, or on an edge.
constexpr int BLOCK = 8;

ALWAYS_INLINE Floats gaussian_below(Floats x) {
    Floats a = lesser(absolute(x) * 0.70710678f, all(100));
    Floats t = 1 + a * (0.278393f + a * (0.230389f + a * (0.000972f + a * 0.078108f)));
    t *= t;
    Floats tail = 0.5f / (t * t);
    return choose(x < 0, tail, 1 - tail);
}

// exp(-x * x / 2), to five places while x is within 3.
ALWAYS_INLINE Floats bell(Floats x) {
    Floats t = x * x * (-1.0f / 32);
    Floats value = 1 + t * (1 + t * (0.5f + t * (1.0f / 6 + t * (1.0f / 24 + t * (1.0f / 120)))));
    value *= value;
    value *= value;
    value *= value;
    return value * value;
}

// How much of a filter at `p` lies within `size` of the origin, along one axis.
ALWAYS_INLINE Floats overlap(Floats p, float size) {
    return within(size + 0.5f - absolute(p), 0, min_float(2 * size, 1));
}

ALWAYS_INLINE Floats square_coverage(Points p, KmVec2 size) {
    return overlap(p.x, size.x) * overlap(p.y, size.y);
}

ALWAYS_INLINE Floats past_corner(Points p, Rounded box) {
    Floats x = greater(absolute(p.x) - (box.size.x - box.radii.x), all(0));
    Floats y = greater(absolute(p.y) - (box.size.y - box.radii.y), all(0));
    if (box.corners == ROUND_CORNERS) return length_of(x, y) - box.radii.x;
    float over_x = 1 / max_float(box.radii.x, 1e-3f), over_y = 1 / max_float(box.radii.y, 1e-3f);
    x = greater(x * over_x, all(1e-6f));
    y = greater(y * over_y, all(1e-6f));
    Floats level = length_of(x, y), slope_x = x * over_x, slope_y = y * over_y;
    Floats lean = choose(p.x * p.y < 0, all(-2 * box.cosine), all(2 * box.cosine));
    Floats steepness = slope_x * slope_x + slope_y * slope_y + lean * slope_x * slope_y;
    return choose(level < 1e-3f, all(-1e3f),
                  (level - 1) * level / root(greater(steepness, all(1e-30f))));
}

ALWAYS_INLINE Floats box_coverage(Points p, Rounded box) {
    Floats coverage = square_coverage(p, box.size);
    if (box.corners == SQUARE_CORNERS) return coverage;
    return lesser(greater(box.bias - past_corner(p, box), all(0)), coverage);
}

ALWAYS_INLINE Floats box_distance(Points p, Rounded box) {
    Floats x = absolute(p.x) - (box.size.x - box.radii.x);
    Floats y = absolute(p.y) - (box.size.y - box.radii.x);
    return length_of(greater(x, all(0)), greater(y, all(0))) + lesser(greater(x, y), all(0)) -
           box.radii.x;
}

// A blurred box. Each of a few slices across it is blurred exactly along x.
ALWAYS_INLINE Floats soft_coverage(Points p, Rounded box) {
    constexpr int SLICES = 8;
    Floats top = within(-box.size.y - p.y, -3, 3), sum = all(0);
    Floats pitch = (within(box.size.y - p.y, -3, 3) - top) * (1.0f / SLICES);
    float straight = box.size.y - box.radii.y, over_radius = 1 / max_float(box.radii.y, 1e-6f);
    // Away from the corners, all slices are alike.
    bool alike = box.radii.x == 0 || all_set((absolute(p.y) + 3 < straight) |
                                             (absolute(p.x) + 4 < box.size.x - box.radii.x));
    for (int i = 0; i < SLICES; i++) {
        Floats y = top + pitch * ((float)i + 0.5f), slice = bell(y);
        if (!alike) {
            Floats into = share((absolute(p.y + y) - straight) * over_radius);
            Floats half = box.size.x - box.radii.x * (1 - root(greater(1 - into * into, all(0))));
            slice *= gaussian_below(half - p.x) - gaussian_below(-half - p.x);
        }
        sum += slice;
    }
    if (alike) sum *= gaussian_below(box.size.x - p.x) - gaussian_below(-box.size.x - p.x);
    return share(sum * pitch * 0.4f);
}

ALWAYS_INLINE Floats wedge_coverage(Points p, KmVec2 end) {
    Floats near = share(0.5f + p.x * end.y - absolute(p.y) * end.x);
    Floats far = share(0.5f + p.x * end.y + absolute(p.y) * end.x);
    return end.x > 0.9f ? share(near + far - 1) : end.x < -0.9f ? share(near + far) : near;
}

ALWAYS_INLINE void set_rounded(Rounded *box, KmVec2 size, KmVec2 radii, float cosine) {
    bool round = fabsf(radii.x - radii.y) < 1e-3f && fabsf(cosine) < 1e-4f;
    box->size = size;
    box->radii = radii;
    box->bias = 0.5f;
    box->cosine = cosine;
    box->corners = max_float(radii.x, radii.y) < 0.5f ? SQUARE_CORNERS
                   : round                            ? ROUND_CORNERS
                                                      : OVAL_CORNERS;
}

ALWAYS_INLINE KmVec2 less_wall(KmVec2 size, KmVec2 wall) {
    return km_vec2(max_float(size.x - wall.x, 0), max_float(size.y - wall.y, 0));
}

// A ramp around a curve adds ink, which the bias takes back.
ALWAYS_INLINE float disc_bias(float radius) { return 0.5f - 1 / (24 * radius); }
// Below this radius, a square of the same area is exact.
constexpr float SMALLEST_ROUND_DISC = 0.9f;

ALWAYS_INLINE void describe_outline(Outline *outline, const Place *place) {
    KmVec2 size = place->size, wall = km_mul(place->over_units, place->wall);
    KmVec2 radii = place->kind == RECORD_ELLIPSE ? size : km_mul(place->over_units, place->corner);
    outline->hollow = place->wall > 0;
    set_rounded(&outline->outer, size, radii, place->cosine);
    set_rounded(&outline->hole, less_wall(size, wall), less_wall(radii, wall), place->cosine);
    if (place->kind != RECORD_DISC || outline->hollow || place->soft || place->hard) return;
    float radius = max_float(size.x, size.y);
    outline->outer.bias = disc_bias(radius);
    if (radius < SMALLEST_ROUND_DISC)
        set_rounded(&outline->outer, km_mul(size, 0.886227f), vec2_of(0), 0);
}

ALWAYS_INLINE KmVec2 wedge_end(const Place *place) {
    return unit_vector(vec2_over(km_polar(1, place->record->d.number), place->units));
}

ALWAYS_INLINE void cover_outline(Strips *strips, const Place *place, const Outline *outline) {
    Map map = map_to_shape(place);
    Rounded outer = outline->outer, hole = outline->hole;
    if (place->soft && outline->hollow && hole.size.x > 0) {
        COVER(
            strips, map,
            share(gaussian_below(-box_distance(p, outer)) - gaussian_below(-box_distance(p, hole))))
    } else if (place->soft) {
        COVER(strips, map, soft_coverage(p, outer))
    } else if (outer.corners == SQUARE_CORNERS) {
        COVER(strips, map, square_coverage(p, outer.size))
    } else {
        COVER(strips, map, box_coverage(p, outer))
    }
    if (outline->hollow && !place->soft) COVER(strips, map, share(*so_far - box_coverage(p, hole)))
    if (place->kind == RECORD_SECTOR) {
        KmVec2 end = wedge_end(place);
        COVER(strips, map, only(p.x >= place->low.x, *so_far * wedge_coverage(p, end)))
    }
    if (place->hard) COVER(strips, map, only(*so_far >= 0.5f, all(1)))
}

// For the blocks about the points `p`, gives a bit each for those that may be touched, and for
// those that are covered. Coverage only falls away from the axes, so two corners of a block tell.
ALWAYS_INLINE void judge_blocks(Points p, KmVec2 reach, const Place *place, const Outline *outline,
                                unsigned *touched, unsigned *solid) {
    Points far = {absolute(p.x) + reach.x, absolute(p.y) + reach.y};
    Points near = {greater(absolute(p.x) - reach.x, all(0)),
                   greater(absolute(p.y) - reach.y, all(0))};
    Ints some = box_coverage(near, outline->outer) > 0;
    Ints full = box_coverage(far, outline->outer) >= 1;
    // A blur spreads even the thinnest shape.
    if (place->soft) some = (near.x <= outline->outer.size.x) & (near.y <= outline->outer.size.y);
    if (outline->hollow) {
        some &= box_coverage(far, outline->hole) < 1;
        full &= box_coverage(near, outline->hole) <= 0;
    }
    if (place->kind == RECORD_SECTOR) {
        KmVec2 end = wedge_end(place);
        Floats depth = p.x * end.y - absolute(p.y) * end.x;
        float doubt = reach.x * end.y + reach.y * fabsf(end.x) + 0.5f;
        some &= depth > -doubt;
        full &= depth > doubt;
    }
    *touched = lanes_set(some);
    *solid = lanes_set(full);
}

// How far `p` strays from the middle of a box of pixels, and then as far as a blur or a skewed
// filter reaches.
ALWAYS_INLINE KmVec2 reach_in_shape(const Place *place, int w, int h) {
    float x = (float)(w - 1) / 2, y = (float)(h - 1) / 2;
    float margin = place->soft ? 3.5f : fabsf(place->cosine) > 1e-4f ? 1 : 0;
    return km_vec2(fabsf(place->per_x.x) * x + fabsf(place->per_y.x) * y + margin,
                   fabsf(place->per_x.y) * x + fabsf(place->per_y.y) * y + margin);
}

// Looks along the band, with a tile to each lane, so that a large shape is not placed for each.
static void note_interior(Tile *tile, const Place *place, const Ink *ink, const Outline *outline) {
    Map map = map_to_shape(place);
    map.per_x = all_points(km_mul(place->per_x, TILE_W));
    map.middle.x = all((place->middle.x - (TILE_W - 1) / 2.0f) / TILE_W);
    KmVec2 reach = reach_in_shape(place, TILE_W, tile->whole.y1);
    int end = tile->x + TILE_W, limit = ink->job->clip.x1 - TILE_W;
    for (unsigned touched = 0, solid = 1, next = 1; solid & 1 && end <= limit; next += LANES) {
        Strip tiles = {.x = (float)next, .y = (float)(tile->whole.y1 - 1) / 2};
        judge_blocks(mapped(map, &tiles), reach, place, outline, &touched, &solid);
        int lane = 0;
        for (; lane < LANES && solid >> lane & 1 && end <= limit; lane++) end += TILE_W;
        if (lane < LANES) break;
    }
    if (end > tile->x + TILE_W)
        tile->interior = (Interior){{ink->job, place->record}, end, wash_of(ink)};
}

// Fills the solid blocks, and lists the strips of those on an edge.
static void fill_interior(Tile *tile, Strips *strips, const Place *place, const Ink *ink,
                          const Outline *outline) {
    PixelBox box = place->box;
    Map map = map_to_shape(place);
    Strip middle = {.x = (float)(box.x0 + box.x1 - 1) / 2, .y = (float)(box.y0 + box.y1 - 1) / 2};
    unsigned touched = 0, solid = 0;
    strips->count = 0;
    judge_blocks(mapped(map, &middle), reach_in_shape(place, box.x1 - box.x0, box.y1 - box.y0),
                 place, outline, &touched, &solid);
    if (solid & 1) fill_box(tile, ink, box);
    if (solid & 1 && ink->plain && box_holds(box, tile->whole) && tile->interior.x1 <= tile->x)
        note_interior(tile, place, ink, outline);
    if (solid & 1 || !(touched & 1)) return;

    // Here a lane is a block.
    KmVec2 reach = reach_in_shape(place, BLOCK, BLOCK);
    map.per_x = all_points(km_mul(place->per_x, BLOCK));
    map.middle.x = all((place->middle.x - (float)box.x0 - (BLOCK - 1) / 2.0f) / BLOCK);
    for (int y = box.y0; y < box.y1; y += BLOCK)
        for (int x = box.x0, block = 0; x < box.x1; block += LANES) {
            Strip blocks = {.x = (float)block, .y = (float)y + (BLOCK - 1) / 2.0f};
            judge_blocks(mapped(map, &blocks), reach, place, outline, &touched, &solid);
            for (int lane = 0; lane < LANES && x < box.x1; lane++, x += BLOCK) {
                PixelBox part = {x, y, min_int(x + BLOCK, box.x1), min_int(y + BLOCK, box.y1)};
                if (solid >> lane & 1)
                    fill_box(tile, ink, part);
                else if (touched >> lane & 1)
                    add_box_strips(strips, part);
            }
        }
}

static void paint_outline(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    constexpr int LARGE = 2 * BLOCK;
    Outline outline;
    describe_outline(&outline, place);
    KmVec2 size = vec2_times(place->size, place->size);
    if (min_float(size.x * km_dot(place->across, place->across),
                  size.y * km_dot(place->down, place->down)) > LARGE * LARGE)
        fill_interior(tile, strips, place, ink, &outline);
    else
        list_strips(strips, place, 0);
    cover_outline(strips, place, &outline);
    lay_strips(tile, ink, strips, place->box);
}

// A step of a stroke ends at the origin, and goes on past it only inside the join with the next.
typedef struct Step {
    SegmentEnd end;
    float half_width, length, bevel;
    KmVec2 sideways, outward; // from the next step's middle line; from the corner
} Step;

ALWAYS_INLINE Floats segment_coverage(Points p, Step step) {
    float edge = step.half_width + 0.5f;
    Floats join = share(edge - (step.end == END_ROUND
                                    ? length_of(p.x, p.y)
                                    : absolute(p.x * step.sideways.x + p.y * step.sideways.y)));
    if (step.end == END_BUTT || step.end == END_BEVEL)
        join = lesser(share(step.bevel + 0.5f - p.x * step.outward.x - p.y * step.outward.y), join);
    Floats along = lesser(p.x + (step.length + 0.5f), greater(0.5f - p.x, join));
    return within(lesser(edge - absolute(p.y), along), 0, min_float(2 * step.half_width, 1));
}

static void paint_segment(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    KmVec2 onward = onward_of(place);
    Step step = {piece_of(place->record),  place->size.y, -place->low.x - place->padding, 0,
                 km_perpendicular(onward), {1, 0}};
    if (step.end == END_BEVEL) {
        step.outward =
            onward.x < 0.9999f ? unit_vector(km_vec2(1 - onward.x, -onward.y)) : km_vec2(0, 1);
        step.bevel = step.half_width * fabsf(step.outward.y);
    }
    Map map = map_to_shape(place);
    list_strips(strips, place, 0);
    COVER(strips, map, segment_coverage(p, step))
    lay_strips(tile, ink, strips, place->box);
}

#endif
