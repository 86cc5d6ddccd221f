// Small, solid, upright discs and boxes in a plain colour. They come by the ten thousand, and
// placing one the general way would take longer than painting it.
#ifndef KOMA_RENDER_CPU_SPECKS_H
#define KOMA_RENDER_CPU_SPECKS_H

#include "render/cpu/paint/outlines.h"

// Half of the longest side, in pixels.
constexpr float LARGEST_SPECK = 24.0f;

typedef struct Speck {
    KmVec2 middle, size; // as in a Place
    bool round;
} Speck;

ALWAYS_INLINE bool is_speck(Speck *speck, const Job *job, const Record *record) {
    uint32_t header = record->header & ~(uint32_t)HEADER_ADDITIVE;
    float zoom = job->plain_zoom;
    speck->round = header == RECORD_DISC;
    speck->middle = km_vec2(record->x * zoom + (job->style.origin.x - 0.5f),
                            record->y * zoom + (job->style.origin.y - 0.5f));
    speck->size.x = speck->size.y = record->a.number * zoom;
    if (speck->round)
        return !record->b.bits && speck->size.x >= SMALLEST_ROUND_DISC &&
               speck->size.x <= LARGEST_SPECK;
    if (header != RECORD_BOX || record->c.bits || record->d.bits) return false;
    speck->size.y = record->b.number * zoom;
    return zoom > 0 && max_float(speck->size.x, speck->size.y) <= LARGEST_SPECK;
}

ALWAYS_INLINE PixelBox box_of_speck(Speck speck, PixelBox clip) {
    return pixels_within(speck.middle, km_add(speck.size, vec2_of(0.5f)), clip);
}

// `clip` is within the tile.
ALWAYS_INLINE void paint_speck(Tile *tile, Speck speck, const Job *job, const Record *record,
                               PixelBox clip) {
    speck.middle = km_sub(speck.middle, km_vec2((float)tile->x, (float)tile->y));
    PixelBox box = box_of_speck(speck, clip);
    need(tile, box);
    Ink ink;
    set_plain_color(&ink, job->mixing, tinted(record_color(record), job, record));
    Brush brush = brush_of(tile, &ink);
    KmVec2 size = speck.size;
    for (int column = box.x0; column < box.x1; column += LANES) {
        Floats columns = (float)column + lane_numbers();
        Ints inside = columns < (float)box.x1;
        Floats x = columns - speck.middle.x, y = all((float)box.y0 - speck.middle.y);
        float *at = pixel_in(tile, column, box.y0), *end = at + (box.y1 - box.y0) * ROW;
        if (speck.round) {
            Floats edge = only(inside, all(size.x + disc_bias(size.x))), across = x * x;
            for (; at < end; at += ROW, y += 1) dab(at, brush, share(edge - root(across + y * y)));
        } else {
            Floats across = only(inside, overlap(x, size.x));
            for (; at < end; at += ROW, y += 1) dab(at, brush, across * overlap(y, size.y));
        }
    }
}

#endif
