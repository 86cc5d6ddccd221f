// Where a record lies on the target. This follows read_shape and place_shape in vertex.glsl.
#ifndef KOMA_RENDER_CPU_PLACE_H
#define KOMA_RENDER_CPU_PLACE_H

#include "render/cpu/paint/lanes.h"
#include "render/cpu/pass.h"

// Pixel centres often lie exactly on an edge. Hard edges are tested just off centre.
constexpr float TIE_BREAK_X = 0.00293f;
constexpr float TIE_BREAK_Y = 0.00171f;

// A point `p` of the shape is measured in widths of the pixel's filter, from the middle of the
// shape and along its own axes.
typedef struct Place {
    const Record *record;
    const Extra *style; // NULL for the batch's own
    RecordKind kind;
    bool hard, soft;

    // In the record's coordinates.
    KmVec2 center, extent, direction;
    float corner, wall;
    KmVec2 units, over_units; // in one width of the filter, and the inverse
    float sigma;

    KmTransform axes;       // from the record's coordinates to pixels
    KmVec2 middle;          // in pixels, with the centre of the first at (0, 0)
    KmVec2 per_x, per_y;    // how `p` changes from one pixel to the next
    KmVec2 across, down;    // the pixels in a step of p.x, and of p.y
    float padding;          // how far the filter reaches
    float cosine;           // between the shape's axes
    KmVec2 size, low, high; // the extent, and the quad that holds all of its pixels
    bool slanted;           // the quad is not simply `box`
    bool smooth_edge;       // of a picture
    PixelBox box;           // within the clip
} Place;

ALWAYS_INLINE KmVec2 vec2_over(KmVec2 a, KmVec2 b) { return km_vec2(a.x / b.x, a.y / b.y); }
ALWAYS_INLINE KmVec2 vec2_times(KmVec2 a, KmVec2 b) { return km_vec2(a.x * b.x, a.y * b.y); }
ALWAYS_INLINE KmVec2 vec2_of(float both) { return km_vec2(both, both); }
ALWAYS_INLINE float vec2_length(KmVec2 v) { return sqrtf(km_dot(v, v)); }
ALWAYS_INLINE KmVec2 unit_vector(KmVec2 v) { return km_mul(v, 1 / vec2_length(v)); }
ALWAYS_INLINE KmVec2 pair_in(Word word) {
    return km_vec2((float)(word.bits & 65535), (float)(word.bits >> 16));
}
ALWAYS_INLINE KmVec2 along_axes(KmVec2 x, KmVec2 y, KmVec2 v) {
    return km_add(km_mul(x, v.x), km_mul(y, v.y));
}
ALWAYS_INLINE uint32_t piece_of(const Record *record) {
    return record->header >> HEADER_PIECE_SHIFT & 31;
}

// The first pixel whose centre is at or past `at`, if that lies from `low` to `high`.
ALWAYS_INLINE int pixel_from(float at, int low, int high) {
    return min_int((int)ceilf(min_float(max_float(at, (float)low), (float)high)), high);
}

ALWAYS_INLINE PixelBox pixels_within(KmVec2 middle, KmVec2 reach, PixelBox clip) {
    return (PixelBox){pixel_from(middle.x - reach.x, clip.x0, clip.x1),
                      pixel_from(middle.y - reach.y, clip.y0, clip.y1),
                      pixel_from(middle.x + reach.x, clip.x0, clip.x1),
                      pixel_from(middle.y + reach.y, clip.y0, clip.y1)};
}

// Gives the direction of the shape's first axis.
ALWAYS_INLINE KmVec2 read_shape(Place *place) {
    const Record *record = place->record;
    float a = record->a.number, b = record->b.number, c = record->c.number, angle = 0;
    KmVec2 direction = {1, 0};
    place->center = km_vec2(record->x, record->y);
    place->extent = km_vec2(a, b);
    place->corner = place->wall = 0;
    switch (place->kind) {
    case RECORD_DISC:
    case RECORD_SECTOR:
        place->extent.y = place->corner = a;
        place->wall = b;
        if (place->kind == RECORD_SECTOR) angle = c;
        break;
    case RECORD_BOX:
        place->corner = c;
        place->wall = record->d.number;
        break;
    case RECORD_LINE: {
        KmVec2 half_way = km_mul(km_sub(km_vec2(a, b), place->center), 0.5f);
        float reach = vec2_length(half_way);
        place->center = km_add(place->center, half_way);
        if (reach > 0) direction = km_mul(half_way, 1 / reach);
        place->extent = km_vec2(reach + (record->d.bits == KM_CAP_BUTT ? 0 : c), c);
        place->corner = record->d.bits == KM_CAP_ROUND ? c : 0;
        break;
    }
    case RECORD_SEGMENT:
        direction = unit_vector(km_sub(km_vec2(a, b), place->center));
        place->center = km_vec2(a, b);
        place->extent = vec2_of((Word){.bits = record->color}.number);
        break;
    case RECORD_ELLIPSE:
    case RECORD_SPRITE: angle = c; break;
    case RECORD_STAMP:
    case RECORD_GLYPH:
    case RECORD_FIELD:
        place->extent = km_mul(pair_in(record->d), a / 2);
        if (place->kind != RECORD_FIELD) angle = b;
        break;
    case RECORD_CELL: place->extent = km_sub(km_vec2(a, b), place->center); break;
    default: break;
    }
    return angle != 0 ? km_polar(1, angle) : direction;
}

ALWAYS_INLINE void fit_filter(Place *place, const Job *job) {
    KmVec2 direction = place->direction;
    float sigma = place->sigma;
    KmTransform axes = place->axes;
    KmVec2 x = along_axes(axes.x, axes.y, direction);
    KmVec2 y = along_axes(axes.x, axes.y, km_perpendicular(direction));
    bool skewed = job->batch->features & USES_SKEW && !keeps_circles_round(axes);
    float scale = vec2_length(axes.x), over_scale = 1 / scale;
    if (place->kind == RECORD_DISC && !skewed) {
        x = km_vec2(scale, 0);
        y = km_perpendicular(x);
    }
    // Divisions and roots are slow, so none waits for the direction unless it must.
    float over_area =
        1 / (place->kind == RECORD_DISC && !skewed ? scale * scale : km_cross(axes.x, axes.y));
    KmVec2 to_x = km_mul(km_vec2(y.y, -y.x), over_area),
           to_y = km_mul(km_vec2(-x.y, x.x), over_area);
    KmVec2 per_pixel = vec2_of(over_scale), in_pixels = vec2_of(scale);
    place->cosine = 0;
    if (UNLIKELY(skewed)) {
        per_pixel = km_vec2(vec2_length(to_x), vec2_length(to_y));
        in_pixels = vec2_over(vec2_of(1), per_pixel);
        place->cosine = km_dot(to_x, to_y) * in_pixels.x * in_pixels.y;
    }
    KmVec2 units = per_pixel;
    place->padding = 0.5f;

    // A slanted hairline has its true ink only if the filter is as wide as the rows are apart.
    if (place->kind == RECORD_BOX || place->kind == RECORD_LINE || place->kind == RECORD_SEGMENT) {
        KmVec2 thickness = vec2_times(
            place->wall > 0 ? vec2_of(place->wall) : km_mul(place->extent, 2), in_pixels);
        KmVec2 rows = {max_float(fabsf(to_x.x), fabsf(to_x.y)),
                       max_float(fabsf(to_y.x), fabsf(to_y.y))};
        float t =
            min_float(max_float(min_float(thickness.x, thickness.y) * (1.0f / 3) - 0.7f, 0), 1);
        units = km_add(rows, km_mul(km_sub(per_pixel, rows), t));
    }
    if (place->kind == RECORD_CELL) {
        float widest = 2 * job->batch->stream->cell_margin;
        units = km_vec2(min_float(units.x, widest), min_float(units.y, widest));
    } else if (place->hard) {
        units = km_mul(per_pixel, 1.0f / 1024);
        place->padding = 256;
    } else if (place->soft) {
        units = km_vec2(sqrtf(sigma * sigma + per_pixel.x * per_pixel.x / 12),
                        sqrtf(sigma * sigma + per_pixel.y * per_pixel.y / 12));
        place->padding = 3;
    }
    KmVec2 over_units = vec2_over(vec2_of(1), units);
    place->units = units;
    place->over_units = over_units;
    place->per_x = vec2_times(km_vec2(to_x.x, to_y.x), over_units);
    place->per_y = vec2_times(km_vec2(to_x.y, to_y.y), over_units);
    place->across = km_mul(x, units.x);
    place->down = km_mul(y, units.y);
    place->size = vec2_times(km_vec2(fabsf(place->extent.x), fabsf(place->extent.y)), over_units);
}

// Where the next step of a stroke goes, in the shape's own space.
ALWAYS_INLINE KmVec2 onward_of(const Place *place) {
    const Record *record = place->record;
    if (piece_of(record) == END_BUTT) return km_vec2(1, 0);
    KmVec2 step = km_sub(km_vec2(record->c.number, record->d.number), place->center);
    return unit_vector(
        along_axes(place->per_x, place->per_y, along_axes(place->axes.x, place->axes.y, step)));
}

ALWAYS_INLINE void fit_quad(Place *place) {
    const Record *record = place->record;
    KmVec2 across = place->across, down = place->down;
    float padding = place->padding;
    place->slanted = fabsf(across.x * across.y) > 5e-7f * km_dot(across, across) ||
                     fabsf(down.x * down.y) > 5e-7f * km_dot(down, down);
    bool picture = place->kind == RECORD_STAMP || place->kind == RECORD_SPRITE;
    place->smooth_edge = picture && place->slanted && !place->hard;
    if (place->kind > RECORD_SEGMENT && place->kind != RECORD_WARP && !place->smooth_edge)
        padding = 0;
    place->high = km_add(place->size, vec2_of(padding));
    place->low = km_mul(place->high, -1);

    if (place->kind == RECORD_SECTOR) {
        KmVec2 end = km_polar(1, record->d.number);
        float hole =
            place->wall > 0 ? max_float(place->size.x - place->wall * place->over_units.x, 0) : 0;
        place->low.x = end.x * (end.x > 0 ? hole : place->size.x) - padding;
        place->high.y = (end.x > 0 ? end.y : 1) * place->size.y + padding;
        place->low.y = -place->high.y;
    } else if (place->kind == RECORD_SEGMENT) {
        KmVec2 onward = onward_of(place);
        float tip =
            piece_of(record) == END_MITER ? fabsf(onward.y) / km_clamp(1 + onward.x, 1e-4f, 1) : 1;
        float reach = vec2_length(km_sub(place->center, km_vec2(record->x, record->y)));
        place->low.x = -reach * place->over_units.x - padding;
        place->high.x = max_float(place->size.y * tip + padding, 2 * padding);
    } else if (place->kind == RECORD_GLYPH) {
        // Half of the empty border is left out.
        place->high =
            vec2_times(place->size, km_sub(vec2_of(1), vec2_over(vec2_of(1), pair_in(record->d))));
        place->low = km_mul(place->high, -1);
    } else if (place->kind == RECORD_CELL) {
        place->low = vec2_of(0);
    }
}

ALWAYS_INLINE PixelBox box_of_quad(const Place *place, PixelBox clip) {
    KmVec2 across = place->across, down = place->down;
    KmVec2 half = km_mul(km_sub(place->high, place->low), 0.5f);
    KmVec2 middle = km_add(place->middle, along_axes(across, down, km_add(place->low, half)));
    KmVec2 reach = {fabsf(across.x) * half.x + fabsf(down.x) * half.y,
                    fabsf(across.y) * half.x + fabsf(down.y) * half.y};
    bool picture =
        place->kind == RECORD_STAMP || place->kind == RECORD_SPRITE || place->kind == RECORD_BLUR;
    if (picture && !place->slanted) {
        // Upright pictures end on whole pixels, and would rather overlap than leave a gap.
        middle = km_sub(middle, km_vec2(TIE_BREAK_X, TIE_BREAK_Y));
        reach = km_add(reach, vec2_of(0.0005f));
    }
    // A cell's pixels test for themselves whose they are.
    if (place->kind == RECORD_CELL) reach = km_add(reach, vec2_of(0.25f));
    return pixels_within(middle, reach, clip);
}

ALWAYS_INLINE KmTransform axes_of(const Job *job, const Record *record) {
    uint32_t style = record->header >> HEADER_STYLE_SHIFT;
    if (!style) return job->style;
    KmTransform own;
    memcpy(&own, job->extras + style, sizeof own);
    return km_compose(job->batch->placement, own);
}

// Style.paint and Style.brighten.
ALWAYS_INLINE uint32_t paint_word(const Place *place) {
    return place->style ? place->style[1].words[2].bits : 0;
}
ALWAYS_INLINE uint32_t brighten_word(const Place *place) {
    return place->style ? place->style[1].words[3].bits : 0;
}

// Sets all up to `middle`. False if there is nothing to paint.
ALWAYS_INLINE bool read_record(Place *place, const Job *job, const Record *record) {
    uint32_t style = record->header >> HEADER_STYLE_SHIFT;
    place->record = record;
    place->kind = record->header & 15;
    // The pieces of a hollow shape save a GPU from its hole. Here the first stands for them all.
    if (place->kind != RECORD_SEGMENT && piece_of(record) > 1) return false;
    place->style = style ? job->extras + style : nullptr;
    place->axes = axes_of(job, record);
    place->sigma = (Word){.bits = paint_word(place) & ~255U}.number;
    place->hard = record->header & HEADER_HARD;
    place->soft = place->sigma > 0;
    place->direction = read_shape(place);
    place->middle = km_sub(km_transform_point(place->axes, place->center), vec2_of(0.5f));
    if (place->hard) place->middle = km_sub(place->middle, km_vec2(TIE_BREAK_X, TIE_BREAK_Y));
    return true;
}

// Sets the rest.
ALWAYS_INLINE void fit_record(Place *place, const Job *job) {
    fit_filter(place, job);
    fit_quad(place);
    place->box = box_of_quad(place, job->clip);
}

// The band between two opposite sides of the quad. In row y, it runs from left + y * lean to
// right + y * lean.
typedef struct Slab {
    float left, right, lean;
} Slab;

ALWAYS_INLINE Slab slab_of(KmVec2 middle, float per_x, float per_y, float low, float high) {
    // A level band is bounded by the box's own rows.
    if (!(fabsf(per_x) > 1e-4f * fabsf(per_y))) return (Slab){-1e9f, 1e9f, 0};
    float width = 1 / per_x, lean = -per_y * width, x = middle.x - middle.y * lean;
    return (Slab){x + min_float(low * width, high * width),
                  x + max_float(low * width, high * width), lean};
}

ALWAYS_INLINE void slabs_of(const Place *place, float slack, Slab slabs[2]) {
    slabs[0] = slab_of(place->middle, place->per_x.x, place->per_y.x, place->low.x - slack,
                       place->high.x + slack);
    slabs[1] = slab_of(place->middle, place->per_x.y, place->per_y.y, place->low.y - slack,
                       place->high.y + slack);
}

#endif
