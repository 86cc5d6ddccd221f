// Cells of filled outlines. Each edge adds the area that it cuts from each pixel to a row of
// differences, whose running sum is the winding. A cell that a replay has turned, mirrored or
// shrunk far has no such rows, and its pixels sum over its edges as in fragment.glsl.
#ifndef KOMA_RENDER_CPU_CELLS_H
#define KOMA_RENDER_CPU_CELLS_H

#include "render/cpu/paint/strips.h"

// Less than this is what rounding leaves of edges that cancel.
#define FAINTEST_COVERAGE 0.0005f

typedef struct Cell {
    const Extra *edges;
    int count;
    float winding;
} Cell;

// Differences along the rows of a box, from its top left.
typedef struct Windings {
    _Alignas(32) float rows[TILE_H][PLANE];
    float w, h;
} Windings;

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
    if (hard) {
        for (int y = (int)ceilf(top - 0.5f); (float)y + 0.5f < bottom; y++)
            windings->rows[y][pixel_from(a.x + ((float)y + 0.5f - a.y) * lean - 0.5f, 0, (int)w)] +=
                way;
        return;
    }
    float from = a.x + (top - a.y) * lean;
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

// Where the filter is the pixel itself.
static void paint_upright_cell(Tile *tile, Strips *strips, const Place *place, const Ink *ink,
                               Cell cell) {
    // From its corners as they are, so that neighbours agree on whose a pixel is.
    const Record *record = place->record;
    KmVec2 shift = {(float)tile->x + 0.5f, (float)tile->y + 0.5f};
    KmVec2 low = km_sub(km_transform_point(place->axes, place->center), shift);
    KmVec2 high =
        km_sub(km_transform_point(place->axes, km_vec2(record->a.number, record->b.number)), shift);
    PixelBox box = place->box;
    box = (PixelBox){pixel_from(low.x, box.x0, box.x1), pixel_from(low.y, box.y0, box.y1),
                     pixel_from(high.x, box.x0, box.x1), pixel_from(high.y, box.y0, box.y1)};
    if (box_is_empty(box)) return;

    int w = box.x1 - box.x0, h = box.y1 - box.y0;
    Windings windings;
    windings.w = (float)w;
    windings.h = (float)h;
    for (int y = 0; y < h; y++) {
        for (int x = 0; x <= w; x += LANES) store(windings.rows[y] + x, all(0));
        windings.rows[y][0] = cell.winding;
    }
    KmVec2 scale = {place->axes.x.x, place->axes.y.y};
    KmVec2 corner = km_sub(place->middle, km_vec2((float)box.x0 - 0.5f, (float)box.y0 - 0.5f));
    for (const Extra *edge = cell.edges; edge < cell.edges + cell.count; edge++) {
        KmVec2 a = {edge->words[0].number, edge->words[1].number};
        KmVec2 b = {edge->words[2].number, edge->words[3].number};
        add_edge(&windings, km_add(vec2_times(a, scale), corner),
                 km_add(vec2_times(b, scale), corner), place->hard);
    }

    int count = 0;
    Floats least = all(1);
    for (int y = 0; y < h; y++) {
        Floats before = all(0);
        for (int x = 0; x < w; x += LANES) {
            Floats sums = running_sums(load(windings.rows[y] + x));
            Floats coverage = winding_coverage(before + sums);
            before += last_lane(sums);
            least = lesser(least, coverage);
            strips->items[count] = strip_at(box.x0 + x, box.y0 + y, box.x1);
            strips->coverage[count] = coverage;
            count += lanes_set(coverage > 0) != 0;
        }
    }
    strips->count = count;
    if (all_set(least > 1 - FAINTEST_COVERAGE))
        fill_box(tile, ink, box);
    else
        lay_strips(tile, ink, strips, box);
}

// The signed area of the pixel, a unit square about `p`, that lies right of an edge.
ALWAYS_INLINE Floats area_right_of(Points p, KmVec2 a, KmVec2 b) {
    float lean = b.y == a.y ? 0 : (b.x - a.x) / (b.y - a.y);
    Floats start = a.y - p.y, from_y = within(start, -0.5f, 0.5f);
    Floats to_y = within(b.y - p.y, -0.5f, 0.5f), depth = 0.5f - a.x + p.x;
    Floats first = depth - (from_y - start) * lean, second = depth - (to_y - start) * lean;
    Floats low = lesser(lesser(first, second), all(1)) - 1e-3f;
    Floats high = greater(greater(first, second), all(0)) + 1e-3f;
    Floats from = greater(low, all(0)), to = lesser(high, all(1));
    return (to_y - from_y) * ((to - from) * 0.5f * (to + from) + high - to) / (high - low);
}

ALWAYS_INLINE Floats crossing(Points p, KmVec2 a, KmVec2 b) {
    Floats way = only(p.y < b.y, all(1)) - only(p.y < a.y, all(1));
    return only(((a.x - p.x) * (b.y - p.y) - (a.y - p.y) * (b.x - p.x)) * way < 0, way);
}

// Neighbours must work out the same point for a pixel, so it is taken from their shared origin.
static void paint_turned_cell(Tile *tile, Strips *strips, const Place *place, const Ink *ink,
                              Cell cell) {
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
        COVER(strips, map, *so_far + (place->hard ? crossing(p, a, b) : area_right_of(p, a, b)))
    }
    COVER(strips, map,
          only((p.x >= low.x) & (p.y >= low.y) & (p.x < high.x) & (p.y < high.y),
               winding_coverage(*so_far)))
    lay_strips(tile, ink, strips, place->box);
}

static void paint_cell(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    const Job *job = ink->job;
    uint32_t bits = place->record->d.bits;
    Cell cell = {job->extras + place->record->c.bits,
                 (int)(bits & ((1U << CELL_WINDING_SHIFT) - 1)),
                 (float)((int32_t)bits >> CELL_WINDING_SHIFT)};
    KmTransform axes = place->axes;
    if (keeps_upright(axes) &&
        min_float(axes.x.x, axes.y.y) * 2 * job->batch->stream->cell_margin >= 1)
        paint_upright_cell(tile, strips, place, ink, cell);
    else
        paint_turned_cell(tile, strips, place, ink, cell);
}

#endif
