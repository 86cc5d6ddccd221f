// A painter's two entry points. This folder is the body of one file, which is compiled for each
// instruction set, so all of it is static.
#ifndef KOMA_RENDER_CPU_PAINTER_H
#define KOMA_RENDER_CPU_PAINTER_H

#include "render/cpu/paint/cells.h"
#include "render/cpu/paint/pictures.h"
#include "render/cpu/paint/specks.h"

ALWAYS_INLINE void add_entry(Slice *slice, int band, Visit visit, int x0, int x1) {
    Band *to = &slice->bands.items[band];
    Entry entry = {visit, (int)((unsigned)x0 / TILE_W), (int)((unsigned)(x1 - 1) / TILE_W)};
    to->visits += entry.last_column - entry.first_column + 1;
    BUFFER_PUSH(to->entries, entry);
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

// Gives the pixels that it may touch.
ALWAYS_INLINE PixelBox bin_record(Slice *slice, Visit visit) {
    PixelBox box = visit.job->clip;
    Speck speck;
    Place place;
    if (visit.record && is_speck(&speck, visit.job, visit.record)) {
        box = box_of_speck(speck, box);
    } else if (visit.record) {
        if (!place_record(&place, visit.job, visit.record)) return (PixelBox){0};
        box = place.box;
        if (place.slanted && box.x1 - box.x0 > 2 * TILE_W) {
            add_slanted_entries(slice, visit, &place);
            return box;
        }
    }
    if (!box_is_empty(box)) add_entries(slice, visit, box);
    return box;
}

static void bin_records(const Pass *pass, Slice *slice) {
    PixelBox reached = {0};
    for (const Job *job = pass->jobs.items; job < pass->jobs.items + pass->jobs.count; job++) {
        int end = min_int(slice->end - job->first, job->count);
        for (int i = max_int(slice->first - job->first, 0); i < end; i++) {
            Visit visit = {job, job->records ? job->records + i : NULL};
            reached = box_union(reached, bin_record(slice, visit));
        }
    }
    slice->reached = reached;
}

ALWAYS_INLINE PixelBox within_tile(const Tile *tile, PixelBox box) {
    return box_overlap(tile->whole, (PixelBox){box.x0 - tile->x, box.y0 - tile->y, box.x1 - tile->x,
                                               box.y1 - tile->y});
}

NEVER_INLINE static void paint_record(Tile *tile, Strips *strips, Visit visit) {
    Place place;
    if (!place_record(&place, visit.job, visit.record)) return;
    place.box = within_tile(tile, place.box);
    if (box_is_empty(place.box)) return;
    place.middle = km_sub(place.middle, km_vec2((float)tile->x, (float)tile->y));
    Ink ink;
    prepare_ink(&ink, visit.job, &place);
    switch (place.kind) {
    case RECORD_SEGMENT: paint_segment(tile, strips, &place, &ink); break;
    case RECORD_STAMP:
    case RECORD_GLYPH:
    case RECORD_SPRITE: paint_picture(tile, strips, &place, &ink); break;
    case RECORD_FIELD: paint_field(tile, strips, &place, &ink); break;
    case RECORD_WARP: paint_warp(tile, strips, &place, &ink); break;
    case RECORD_BLUR: paint_blur(tile, strips, &place, &ink); break;
    case RECORD_CELL: paint_cell(tile, strips, &place, &ink); break;
    default: paint_outline(tile, strips, &place, &ink); break;
    }
}

static void paint_tile(const Pass *pass, int column, int band, const Visit *visits, int count) {
    enum { BUSY = 8, FETCHED_AHEAD = 8 };
    Tile tile;
    Strips strips;
    tile.pass = pass;
    tile.x = column * TILE_W;
    tile.y = band * TILE_H;
    tile.whole = (PixelBox){0, 0, min_int(pass->target.w - tile.x, TILE_W),
                            min_int(pass->target.h - tile.y, TILE_H)};
    tile.loaded = (PixelBox){0};
    tile.busy = count >= BUSY;
    tile.flat = false;
    tile.color = km_rgba(0, 0, 0, 0);
    tile.ceiling = pass->format == SURFACE_FLOATS ? 65504 : 1;

    unsigned number_mode = flush_tiny_numbers();
    const Job *job = NULL;
    PixelBox clip = {0};
    for (int i = 0; i < count; i++) {
        Visit visit = visits[i];
        PREFETCH(visits[min_int(i + FETCHED_AHEAD, count - 1)].record);
        if (visit.job != job) clip = within_tile(&tile, (job = visit.job)->clip);
        Speck speck;
        if (!visit.record)
            fill_box(&tile, &(Ink){.plain = true, .added = job->batch->clear, .fade = 1}, clip);
        else if (is_speck(&speck, job, visit.record))
            paint_speck(&tile, speck, job, visit.record, clip);
        else
            paint_record(&tile, &strips, visit);
    }
    write_back(&tile);
    restore_number_mode(number_mode);
}

#endif
