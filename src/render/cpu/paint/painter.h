// A painter's two entry points. This folder is the body of one file, which is compiled for each
// instruction set, so all of it is static.
#ifndef KOMA_RENDER_CPU_PAINTER_H
#define KOMA_RENDER_CPU_PAINTER_H

#include "render/cpu/paint/cells.h"
#include "render/cpu/paint/pictures.h"
#include "render/cpu/paint/specks.h"

NEVER_INLINE static void add_chunk(Slice *slice, Band *band) {
    BUFFER_RESERVE(slice->chunks, 1);
    int *link = band->count == 1 ? &band->first_chunk : &slice->chunks.items[band->last_chunk].next;
    *link = band->last_chunk = slice->chunks.count++;
}

ALWAYS_INLINE void add_entry(Slice *slice, int band, Visit visit, int x0, int x1) {
    Band *to = &slice->bands.items[band];
    Entry entry = {visit, (int)((unsigned)x0 / TILE_W), (int)((unsigned)(x1 - 1) / TILE_W)};
    to->visits += entry.last_column - entry.first_column + 1;
    unsigned at = to->count++ % CHUNK_SIZE;
    if (UNLIKELY(at == 0)) add_chunk(slice, to);
    slice->chunks.items[to->last_chunk].entries[at] = entry;
}

ALWAYS_INLINE void add_entries(Slice *slice, Visit visit, PixelBox box) {
    for (int band = box.y0 / TILE_H; band * TILE_H < box.y1; band++)
        add_entry(slice, band, visit, box.x0, box.x1);
}

// A long slanted shape misses most of the tiles of its box.
static void add_slanted_entries(Slice *slice, Visit visit, const Place *place) {
    PixelBox box = place->box;
    Slab slabs[2];
    slabs_of(place, 1, slabs);
    for (int band = box.y0 / TILE_H; band * TILE_H < box.y1; band++) {
        int x0 = box.x0, x1 = box.x1;
        for (int i = 0; i < 2; i++) {
            float top = (float)(band * TILE_H - 1) * slabs[i].lean;
            float bottom = (float)((band + 1) * TILE_H) * slabs[i].lean;
            x0 = pixel_from(slabs[i].left + min_float(top, bottom), x0, x1);
            x1 = pixel_from(slabs[i].right + max_float(top, bottom), x0, x1);
        }
        if (x0 < x1) add_entry(slice, band, visit, x0, x1);
    }
}

// A box around one of the commonest records, found without placing it. False if it is none of
// those, or so large that a closer fit would pay.
ALWAYS_INLINE bool rough_box(PixelBox *box, const Job *job, const Record *record) {
    if (job->batch->features & (USES_SKEW | USES_SOFT)) return false;
    KmVec2 center = {record->x, record->y}, half = {record->a.number, record->b.number};
    RecordKind kind = record->header & 15;
    if (kind == RECORD_DISC) {
        half.y = half.x;
    } else if (kind == RECORD_LINE || kind == RECORD_CELL) {
        float margin = kind == RECORD_CELL
                           ? 0
                           : record->c.number * (record->d.bits == KM_CAP_SQUARE ? 1.42f : 1);
        half = km_mul(km_sub(half, center), 0.5f);
        center = km_add(center, half);
        half = km_vec2(fabsf(half.x) + margin, fabsf(half.y) + margin);
    } else if (kind == RECORD_STAMP || kind == RECORD_GLYPH) {
        half = km_mul(pair_in(record->d), fabsf(record->a.number) / 2);
        if (record->b.number != 0) half = vec2_of(vec2_length(half));
    } else if (kind != RECORD_BOX) {
        return false;
    }
    KmTransform t = axes_of(job, record);
    // The filter's corner, turned.
    const float padding = 0.75f;
    KmVec2 reach = {fabsf(t.x.x) * half.x + fabsf(t.y.x) * half.y + padding,
                    fabsf(t.x.y) * half.x + fabsf(t.y.y) * half.y + padding};
    if (!(reach.x + reach.y < TILE_W)) return false;
    *box = pixels_within(km_sub(km_transform_point(t, center), vec2_of(0.5f)), reach, job->clip);
    return true;
}

// Gives the pixels that it may touch.
ALWAYS_INLINE PixelBox bin_record(Slice *slice, Visit visit) {
    PixelBox box = visit.job->clip;
    Speck speck;
    Place place;
    if (visit.record && is_speck(&speck, visit.job, visit.record)) {
        box = box_of_speck(speck, box);
    } else if (visit.record && !rough_box(&box, visit.job, visit.record)) {
        if (!read_record(&place, visit.job, visit.record)) return (PixelBox){};
        fit_record(&place, visit.job);
        box = place.box;
        if (place.slanted && !box_is_empty(box) && box.x1 - box.x0 > 2 * TILE_W) {
            add_slanted_entries(slice, visit, &place);
            return box;
        }
    }
    if (!box_is_empty(box)) add_entries(slice, visit, box);
    return box;
}

static void bin_records(const Pass *pass, Slice *slice) {
    PixelBox reached = {};
    bool faint = false;
    for (const Job *job = pass->jobs.items; job < pass->jobs.items + pass->jobs.count; job++) {
        int end = min_int(slice->end - job->first, job->count);
        for (int i = max_int(slice->first - job->first, 0); i < end; i++) {
            Visit visit = {job, job->records ? job->records + i : nullptr};
            faint |= visit.record && visit.record->color >> 24 < FAINT_ALPHA;
            reached = box_union(reached, bin_record(slice, visit));
        }
    }
    slice->reached = reached;
    slice->faint = faint;
}

ALWAYS_INLINE PixelBox within_tile(const Tile *tile, PixelBox box) {
    return box_overlap(tile->whole, (PixelBox){box.x0 - tile->x, box.y0 - tile->y, box.x1 - tile->x,
                                               box.y1 - tile->y});
}

// `clip` is within the tile.
NEVER_INLINE static void paint_record(Tile *tile, Strips *strips, const Job *job,
                                      const Record *record, const PixelBox *clip) {
    Place place;
    if (!read_record(&place, job, record)) return;
    bool upright_cell = is_upright_cell(&place, job);
    if (upright_cell) {
        place.box = box_of_upright_cell(tile, &place, *clip);
    } else {
        fit_record(&place, job);
        place.box = within_tile(tile, place.box);
    }
    if (box_is_empty(place.box)) return;
    place.middle = km_sub(place.middle, km_vec2((float)tile->x, (float)tile->y));
    Ink ink;
    prepare_ink(&ink, job, &place);
    switch (place.kind) {
    case RECORD_SEGMENT: paint_segment(tile, strips, &place, &ink); break;
    case RECORD_STAMP:
    case RECORD_GLYPH:
    case RECORD_SPRITE: paint_picture(tile, strips, &place, &ink); break;
    case RECORD_FIELD: paint_field(tile, strips, &place, &ink); break;
    case RECORD_WARP: paint_warp(tile, strips, &place, &ink); break;
    case RECORD_BLUR: paint_blur(tile, strips, &place, &ink); break;
    case RECORD_CELL:
        (upright_cell ? paint_upright_cell : paint_turned_cell)(tile, strips, &place, &ink);
        break;
    default: paint_outline(tile, strips, &place, &ink); break;
    }
}

ALWAYS_INLINE bool is_known_interior(const Tile *tile, Visit visit) {
    const Interior *interior = &tile->interior;
    return visit.record == interior->visit.record && visit.job == interior->visit.job &&
           tile->x < interior->x1;
}

// A tile's records lie far apart, and so do their styles, which a cell's edges follow.
ALWAYS_INLINE void fetch_ahead(const Visit *visit, const Visit *last) {
    constexpr int RECORDS_AHEAD = 12;
    constexpr int STYLES_AHEAD = 4;
    if (last - visit < RECORDS_AHEAD) return;
    const Record *later = visit[RECORDS_AHEAD].record;
    PREFETCH(later);
    if (later) PREFETCH(&later->header); // which may be in the next cache line
    Visit soon = visit[STYLES_AHEAD];
    uint32_t style = soon.record ? soon.record->header >> HEADER_STYLE_SHIFT : 0;
    if (!style) return;
    PREFETCH(soon.job->extras + style);
    PREFETCH(soon.job->extras + style + 1);
    if ((soon.record->header & 15) == RECORD_CELL)
        PREFETCH(soon.job->extras + soon.record->c.bits + 2);
}

// `last` is the band's last visit.
static void paint_tile(Tile *tile, Strips *strips, const Visit *visits, int count,
                       const Visit *last) {
    constexpr int BUSY = 8;
    tile->loaded = (PixelBox){};
    tile->busy = count >= BUSY || tile->pass->faint;
    tile->washed = false;
    const Job *job = nullptr;
    PixelBox clip = {};
    for (int i = 0; i < count; i++) {
        Visit visit = visits[i];
        fetch_ahead(&visits[i], last);
        if (is_known_interior(tile, visit) && took_wash(tile, tile->interior.wash)) continue;
        if (visit.job != job) clip = within_tile(tile, (job = visit.job)->clip);
        Speck speck;
        if (!visit.record)
            fill_box(tile, &(Ink){.plain = true, .added = job->batch->clear, .fade = 1}, clip);
        else if (is_speck(&speck, job, visit.record))
            paint_speck(tile, speck, job, visit.record, clip);
        else
            paint_record(tile, strips, job, visit.record, &clip);
    }
    write_back(tile);
}

ALWAYS_INLINE bool same_wash(Wash a, Wash b) {
    return a.kept == b.kept && a.added.r == b.added.r && a.added.g == b.added.g &&
           a.added.b == b.added.b && a.added.a == b.added.a;
}

// Neighbours under the same wash get it together, in long rows.
static void paint_band(const Pass *pass, int band, int column, int width, const Visit *visits,
                       const int *ends) {
    Tile tile;
    Strips strips;
    tile.pass = pass;
    tile.y = band * TILE_H;
    tile.interior = (Interior){.x1 = 0};
    tile.ceiling = pass->format == SURFACE_FLOATS ? LARGEST_HALF_FLOAT : 1;
    int h = min_int(pass->target.h - tile.y, TILE_H);
    PixelBox run = {0, tile.y, 0, tile.y + h};
    Wash wash = NO_WASH;
    bool was_alone = false;
    unsigned number_mode = flush_tiny_numbers();
    for (int i = 0, first = 0; i < width; first = ends[i++]) {
        if (ends[i] == first) continue;
        tile.x = (column + i) * TILE_W;
        tile.whole = (PixelBox){0, 0, min_int(pass->target.w - tile.x, TILE_W), h};
        // Within a large shape that is alone, each tile is as the one before.
        bool alone = ends[i] == first + 1 && !pass->remainders.in_tile;
        if (was_alone && alone && run.x1 == tile.x && is_known_interior(&tile, visits[first])) {
            run.x1 += tile.whole.x1;
            continue;
        }
        paint_tile(&tile, &strips, visits + first, ends[i] - first, visits + ends[width - 1] - 1);
        was_alone = alone && is_known_interior(&tile, visits[first]);
        if (!tile.washed) continue;
        if (run.x1 != tile.x || !same_wash(wash, tile.wash)) {
            if (!box_is_empty(run)) wash_pixels(pass, run, wash);
            run.x0 = tile.x;
            wash = tile.wash;
        }
        run.x1 = tile.x + tile.whole.x1;
    }
    if (!box_is_empty(run)) wash_pixels(pass, run, wash);
    restore_number_mode(number_mode);
}

#endif
