// Cells of filled outlines. Each edge adds the area that it cuts from each pixel to a row of
// differences, whose running sum is the winding. A cell that a replay has turned, mirrored or
// shrunk far has no such rows, and its pixels sum over its edges as in fragment.glsl.
#ifndef KOMA_RENDER_CPU_CELLS_H
#define KOMA_RENDER_CPU_CELLS_H

#include "render/cpu/paint/strips.h"

// Less than this is what rounding leaves of edges that cancel.
constexpr float FAINTEST_COVERAGE = 0.0005f;

enum { NARROW_CELL = 16, NARROW_VECTORS = NARROW_CELL / LANES };

typedef struct Cell {
    const Extra *edges;
    int count;
    float winding;
} Cell;

// Differences along the rows of a box, from its top left.
typedef struct Windings {
    alignas(32) float rows[TILE_H][PLANE];
    float starts[TILE_H]; // the winding at the left side
    float w, h;
    bool entered; // by an edge. Until then `rows` is not cleared.
} Windings;

ALWAYS_INLINE void enter(Windings *windings) {
    if (!windings->entered)
        memset(windings->rows, 0, (size_t)windings->h * sizeof windings->rows[0]);
    windings->entered = true;
}

// Adds the part of an edge within one row, which spans `rise` of its height.
ALWAYS_INLINE void add_piece(float *row, float from, float to, float rise, float w) {
    float left = min_float(from, to), right = max_float(from, to);
    if (!(left < w)) return;
    if (right <= 0) {
        row[0] += rise;
        return;
    }
    int x = (int)max_float(left, 0);
    if (left >= 0 && right <= (float)(x + 1)) {
        float later = rise * ((left + right) / 2 - (float)x);
        row[x] += rise - later;
        row[x + 1] += later;
        return;
    }
    float slope = rise / (right - left);
    if (left < 0) row[0] -= left * slope;
    right = min_float(right, w);
    for (left = max_float(left, 0); left < right; x++) {
        float next = min_float((float)(x + 1), right), part = (next - left) * slope;
        float later = part * ((left + next) / 2 - (float)x);
        row[x] += part - later;
        row[x + 1] += later;
        left = next;
    }
}

ALWAYS_INLINE void add_edge(Windings *windings, KmVec2 a, KmVec2 b, bool hard) {
    float top = max_float(min_float(a.y, b.y), 0);
    float bottom = min_float(max_float(a.y, b.y), windings->h), w = windings->w;
    if (!(top < bottom && min_float(a.x, b.x) < w)) return;
    float lean = (b.x - a.x) / (b.y - a.y), way = b.y > a.y ? 1 : -1;
    float from = a.x + (top - a.y) * lean, last = a.x + (bottom - a.y) * lean;
    if (min_float(from, last) >= w) return;
    if (max_float(from, last) <= 0) {
        for (int y = 0; y < TILE_H; y += LANES) {
            Floats rows = (float)y + lane_numbers();
            Floats rise = hard ? only((rows + 0.5f >= top) & (rows + 0.5f < bottom), all(1))
                               : share(bottom - rows) - share(top - rows);
            store(windings->starts + y, load(windings->starts + y) + rise * way);
        }
        return;
    }
    enter(windings);
    if (hard) {
        for (int y = (int)ceilf(top - 0.5f); (float)y + 0.5f < bottom; y++)
            windings->rows[y][pixel_from(a.x + ((float)y + 0.5f - a.y) * lean - 0.5f, 0, (int)w)] +=
                way;
        return;
    }
    for (int y = (int)top; top < bottom; y++) {
        float next = min_float((float)(y + 1), bottom), to = a.x + (next - a.y) * lean;
        add_piece(windings->rows[y], from, to, (next - top) * way, w);
        top = next;
        from = to;
    }
}

ALWAYS_INLINE Floats winding_coverage(Floats winding) {
    Floats coverage = absolute(winding);
    return only(coverage > FAINTEST_COVERAGE, lesser(coverage, all(1)));
}

// From a cell's own numbers to pixels from the top left of the box that is painted.
typedef struct Fitting {
    KmVec2 scale, corner;
} Fitting;

ALWAYS_INLINE KmVec2 fitted(const Word *words, Fitting fitting) {
    return km_add(vec2_times(km_vec2(words[0].number, words[1].number), fitting.scale),
                  fitting.corner);
}

// Gives whether the box is solid. If not, it lists the covered strips and shrinks the box to them.
static bool sum_differences(Strips *strips, PixelBox *covered, Cell cell, Fitting fitting,
                            bool hard) {
    PixelBox box = *covered;
    int w = box.x1 - box.x0, h = box.y1 - box.y0;
    Windings windings;
    windings.w = (float)w;
    windings.h = (float)h;
    windings.entered = false;
    for (int y = 0; y < TILE_H; y += LANES) store(windings.starts + y, all(cell.winding));
    for (const Extra *edge = cell.edges; edge < cell.edges + cell.count; edge++)
        add_edge(&windings, fitted(edge->words, fitting), fitted(edge->words + 2, fitting), hard);

    if (!windings.entered) {
        Ints solid = all(0) == 0, empty = solid;
        for (int y = 0; y < h; y += LANES) {
            Ints beyond = (float)y + lane_numbers() >= (float)h;
            Floats coverage = winding_coverage(load(windings.starts + y));
            solid &= beyond | (coverage > 1 - FAINTEST_COVERAGE);
            empty &= beyond | (coverage == 0);
        }
        strips->count = 0;
        if (all_set(solid) || all_set(empty)) return all_set(solid);
        enter(&windings);
    }

    int count = 0, left = w, right = 0;
    for (int y = 0; y < h; y++) {
        Floats before = all(windings.starts[y]), coverage = winding_coverage(before);
        bool steady = true; // `coverage` is that of `before`
        for (int x = 0; x < w; x += LANES) {
            Floats differences = load(windings.rows[y] + x);
            if (lanes_set(differences != 0)) {
                Floats sums = running_sums(differences);
                coverage = winding_coverage(before + sums);
                before += last_lane(sums);
                steady = false;
            } else if (!steady) {
                coverage = winding_coverage(before);
                steady = true;
            }
            if (!lanes_set(coverage > 0)) continue;
            strips->items[count] = strip_at(box.x0 + x, box.y0 + y, box.x1);
            strips->coverage[count++] = coverage;
            left = min_int(left, x);
            right = max_int(right, x + LANES);
        }
    }
    strips->count = count;
    if (count)
        *covered = (PixelBox){box.x0 + left, (int)strips->items[0].y, box.x0 + min_int(right, w),
                              (int)strips->items[count - 1].y + 1};
    return false;
}

// The signed area of a pixel that lies right of a piece of an edge. `depth` is how far the pixel's
// right side is past the middle of the piece. Leaning every edge a little spares upright ones a
// case of their own.
ALWAYS_INLINE float lean_of(float slope) { return max_float(fabsf(slope), 1.0f / 128); }
ALWAYS_INLINE Floats area_right_of(Floats depth, Floats half_rise, float lean) {
    depth = lesser(depth, all(1 + lean));
    Floats far = depth + half_rise * lean, near = depth - half_rise * lean;
    return (share(far) * (far - 0.5f * share(far)) - share(near) * (near - 0.5f * share(near))) *
           (1 / lean);
}

ALWAYS_INLINE float slope_of(KmVec2 a, KmVec2 b) {
    return fabsf(b.y - a.y) > 1e-6f ? (b.x - a.x) / (b.y - a.y) : 0;
}

// How an edge crosses columns of pixels, if it is followed the way that it leans left. A column is
// wholly left of it up to `enters` rows along, and wholly right of it from `leaves` on.
typedef struct Passage {
    Floats enters, leaves, first_share;
} Passage;

// The area of each column that is right of the edge, up to `along`, plus a constant.
ALWAYS_INLINE Floats area_up_to(Passage passage, Floats along, float lean) {
    Floats crossed = lesser(greater(along, passage.enters), passage.leaves) - passage.enters;
    return crossed * (passage.first_share + crossed * (lean / 2)) + greater(along, passage.leaves);
}

ALWAYS_INLINE void add_areas(Floats windings[][NARROW_VECTORS], int h, KmVec2 a, KmVec2 b) {
    float top = max_float(min_float(a.y, b.y), 0),
          bottom = min_float(max_float(a.y, b.y), (float)h);
    if (!(top < bottom)) return;
    float slope = slope_of(a, b), lean = max_float(fabsf(slope), 1e-9f), rise = bottom - top;
    float step = copysignf(1, -slope), way = copysignf(1, b.y - a.y) * step;
    float start = step < 0 ? bottom : top;
    int y = (int)top, end = pixel_from(bottom, 0, h);
    Floats along = all(((float)y - start) * step), before[NARROW_VECTORS];
    Passage passages[NARROW_VECTORS];
#pragma GCC unroll 4
    for (int i = 0; i < NARROW_VECTORS; i++) {
        Floats depth = lane_numbers() + ((float)(i * LANES + 1) - a.x - (start - a.y) * slope);
        passages[i] = (Passage){within(depth * (-1 / lean), 0, rise),
                                within((depth - 1) * (-1 / lean), 0, rise), share(depth)};
        before[i] = area_up_to(passages[i], within(along, 0, rise), lean);
    }
    for (; y < end; y++) {
        along += step;
#pragma GCC unroll 4
        for (int i = 0; i < NARROW_VECTORS; i++) {
            Floats area = area_up_to(passages[i], within(along, 0, rise), lean);
            windings[y][i] += (area - before[i]) * way;
            before[i] = area;
        }
    }
}

// In a narrow box, adding each edge to whole rows is quicker, since nothing there branches.
ALWAYS_INLINE void paint_narrow_cell(Tile *tile, const Ink *ink, PixelBox box, Cell cell,
                                     Fitting fitting) {
    int h = box.y1 - box.y0;
    Floats windings[TILE_H][NARROW_VECTORS];
    for (int y = 0; y < h; y++)
        for (int i = 0; i < NARROW_VECTORS; i++) windings[y][i] = all(cell.winding);
    for (const Extra *edge = cell.edges; edge < cell.edges + cell.count; edge++)
        add_areas(windings, h, fitted(edge->words, fitting), fitted(edge->words + 2, fitting));

    need(tile, box);
    Brush brush = brush_of(tile, ink);
    for (int i = 0, x = box.x0; x < box.x1; i++, x += LANES) {
        Ints inside = (float)x + lane_numbers() < (float)box.x1;
        float *at = pixel_in(tile, x, box.y0);
        if (ink->plain) {
            for (int y = 0; y < h; y++, at += ROW)
                dab(at, brush, only(inside, winding_coverage(windings[y][i])));
            continue;
        }
        for (int y = 0; y < h; y++) {
            Strip strip = strip_at(x, box.y0 + y, box.x1);
            Floats coverage = winding_coverage(windings[y][i]);
            if (lanes_set(coverage > 0)) lay_any(tile, ink, &strip, coverage, nullptr);
        }
    }
}

ALWAYS_INLINE Cell cell_of(const Place *place, const Ink *ink) {
    uint32_t bits = place->record->d.bits;
    return (Cell){ink->job->extras + place->record->c.bits,
                  (int)(bits & ((1U << CELL_WINDING_SHIFT) - 1)),
                  (float)((int32_t)bits >> CELL_WINDING_SHIFT)};
}

// Whether its filter is the pixel itself. It then needs no fitting.
ALWAYS_INLINE bool is_upright_cell(const Place *place, const Job *job) {
    return place->kind == RECORD_CELL && keeps_upright(place->axes) &&
           min_float(place->axes.x.x, place->axes.y.y) * 2 * job->batch->stream->cell_margin >= 1;
}

// From its corners as they are, so that neighbours agree on whose a pixel is.
ALWAYS_INLINE PixelBox box_of_upright_cell(const Tile *tile, const Place *place, PixelBox clip) {
    KmVec2 shift = {(float)tile->x + 0.5f, (float)tile->y + 0.5f},
           scale = {place->axes.x.x, place->axes.y.y};
    KmVec2 origin = km_sub(place->axes.origin, shift);
    KmVec2 low = km_add(vec2_times(place->center, scale), origin);
    KmVec2 high = km_add(
        vec2_times(km_vec2(place->record->a.number, place->record->b.number), scale), origin);
    return (PixelBox){pixel_from(low.x, clip.x0, clip.x1), pixel_from(low.y, clip.y0, clip.y1),
                      pixel_from(high.x, clip.x0, clip.x1), pixel_from(high.y, clip.y0, clip.y1)};
}

static void paint_upright_cell(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    Cell cell = cell_of(place, ink);
    PixelBox box = place->box;
    Fitting fitting = {{place->axes.x.x, place->axes.y.y},
                       km_sub(place->middle, km_vec2((float)box.x0 - 0.5f, (float)box.y0 - 0.5f))};
    if (box.x1 - box.x0 <= NARROW_CELL && !place->hard)
        paint_narrow_cell(tile, ink, box, cell, fitting);
    else if (sum_differences(strips, &box, cell, fitting, place->hard))
        fill_box(tile, ink, box);
    else
        lay_strips(tile, ink, strips, box);
}

// What an edge adds to the winding of a pixel, the unit square about `p`.
ALWAYS_INLINE Floats edge_winding(Points p, KmVec2 a, KmVec2 b) {
    float slope = slope_of(a, b);
    Floats from = within(a.y - p.y, -0.5f, 0.5f),
           half_rise = (within(b.y - p.y, -0.5f, 0.5f) - from) * 0.5f;
    return area_right_of(0.5f - a.x + p.x - (from + half_rise - (a.y - p.y)) * slope, half_rise,
                         lean_of(slope));
}

ALWAYS_INLINE Floats crossing(Points p, KmVec2 a, KmVec2 b) {
    Floats way = only(p.y < b.y, all(1)) - only(p.y < a.y, all(1));
    return only(((a.x - p.x) * (b.y - p.y) - (a.y - p.y) * (b.x - p.x)) * way < 0, way);
}

// Neighbours must work out the same point for a pixel, so it is taken from their shared origin.
static void paint_turned_cell(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    Cell cell = cell_of(place, ink);
    const Record *record = place->record;
    KmVec2 units = place->units, origin = km_sub(place->axes.origin, vec2_of(0.5f));
    if (place->hard) origin = km_sub(origin, km_vec2(TIE_BREAK_X, TIE_BREAK_Y));
    KmVec2 low = vec2_over(place->center, units);
    KmVec2 high = vec2_over(km_vec2(record->a.number, record->b.number), units);
    Map map = map_to_shape(place);
    map.middle = all_points(km_sub(origin, km_vec2((float)tile->x, (float)tile->y)));
    list_strips(strips, place, 0.5f);
    for (int i = 0; i < strips->count; i++) strips->coverage[i] = all(cell.winding);
    for (const Extra *edge = cell.edges; edge < cell.edges + cell.count; edge++) {
        KmVec2 a = vec2_over(km_vec2(edge->words[0].number, edge->words[1].number), units);
        KmVec2 b = vec2_over(km_vec2(edge->words[2].number, edge->words[3].number), units);
        a = km_add(a, low);
        b = km_add(b, low);
        COVER(strips, map, *so_far + (place->hard ? crossing(p, a, b) : edge_winding(p, a, b)))
    }
    COVER(strips, map,
          only((p.x >= low.x) & (p.y >= low.y) & (p.x < high.x) & (p.y < high.y),
               winding_coverage(*so_far)))
    lay_strips(tile, ink, strips, place->box);
}

#endif
