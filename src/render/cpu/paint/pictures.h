// Stamps, sprites, glyphs, fields, warps and blurs. This follows describe_picture in vertex.glsl,
// and the texture functions of fragment.glsl.
#ifndef KOMA_RENDER_CPU_PICTURES_H
#define KOMA_RENDER_CPU_PICTURES_H

#include "render/cpu/paint/outlines.h"
#include "render/cpu/paint/sampler.h"

typedef struct Picture {
    Sampler sampler;
    KmVec2 middle, per_unit; // the texel at the middle of the shape, and texels in a step of `p`
    bool shrunk;
    Footprint print; // if it is
} Picture;

ALWAYS_INLINE Sampler sampler_of(const Job *job) {
    Sampling sampling = job->batch->sampling;
    return (Sampler){job->source, sampling.filter, sampling.wrap, vec2_of(-FARTHEST_TEXEL),
                     vec2_of(FARTHEST_TEXEL)};
}

ALWAYS_INLINE void describe_picture(Picture *picture, const Place *place, const Job *job) {
    const Record *record = place->record;
    const Texels *texels = job->source->levels;
    KmVec2 corner = pair_in(record->c), size = pair_in(record->d);
    if (place->kind == RECORD_SPRITE || place->kind == RECORD_BLUR) {
        const Word *source = job->extras[record->d.bits].words;
        corner = km_vec2(source[0].number, source[1].number);
        size = km_vec2(source[2].number, source[3].number);
    }
    KmVec2 half = km_mul(size, 0.5f);
    picture->sampler = sampler_of(job);
    // A pixel that falls exactly between two texels then always takes the same one.
    float bias = picture->sampler.filter == KM_NEAREST ? 1.0f / 256 : 0, inset = 0.5f;
    picture->middle = km_add(km_add(corner, half), vec2_of(bias));
    picture->per_unit = vec2_over(vec2_times(half, place->units), place->extent);
    picture->shrunk = false;
    if (job->batch->sampling.mipmaps) {
        picture->print =
            footprint_of(all_points(vec2_times(picture->per_unit, place->per_x)),
                         all_points(vec2_times(picture->per_unit, place->per_y)), job->source);
        int level = picture->print.last_level;
        picture->shrunk = level > 0 || picture->print.most_taps > 1;
        // Samples stay far enough inside the source for its neighbours not to bleed in.
        if (level > 0 && (size.x != (float)texels->w || size.y != (float)texels->h))
            inset = 1.5f * (float)(1 << level);
    }
    if (picture->sampler.wrap != KM_CLAMP) return;
    KmVec2 margin = {min_float(inset, half.x), min_float(inset, half.y)};
    picture->sampler.low = km_add(corner, margin);
    picture->sampler.high = km_sub(km_add(corner, size), margin);
}

ALWAYS_INLINE Points texel_places(const Picture *picture, Points p) {
    return (Points){p.x * picture->per_unit.x + picture->middle.x,
                    p.y * picture->per_unit.y + picture->middle.y};
}

// A plain ink for texels that run from 0 to `one`.
ALWAYS_INLINE Brush brush_for_texels(const Tile *tile, const Ink *ink, float one) {
    Brush brush = brush_of(tile, ink);
    brush.added = scaled(brush.added, all(1 / one));
    brush.fade /= one;
    return brush;
}

ALWAYS_INLINE void dab_texels(float *at, Brush brush, Colors texels, Floats coverage) {
    fade_and_add(at, greater(1 - coverage * brush.fade * texels.a, all(0)),
                 product(brush.added, texels), coverage, brush.ceiling);
}

// Limits on a place that is measured from the centre of the first texel.
typedef struct Limits {
    KmVec2 low, high;
} Limits;

ALWAYS_INLINE Limits limits_of(const Sampler *sampler) {
    const Texels *texels = sampler->mipmaps->levels;
    float right = (float)texels->w - 1, bottom = (float)texels->h - 1;
    return (Limits){
        {km_clamp(sampler->low.x - 0.5f, 0, right), km_clamp(sampler->low.y - 0.5f, 0, bottom)},
        {km_clamp(sampler->high.x - 0.5f, 0, right), km_clamp(sampler->high.y - 0.5f, 0, bottom)}};
}

// An upright picture with a texel to each pixel reads its rows in runs. Gives how far right it got.
static int paint_full_size(Tile *tile, const Place *place, const Ink *ink, const Picture *picture) {
    const Texels texels = picture->sampler.mipmaps->levels[0];
    Limits limits = limits_of(&picture->sampler);
    PixelBox box = place->box;
    float per_row = picture->per_unit.y * place->per_y.y;
    float left = picture->middle.x - 0.5f - place->middle.x;
    float top = picture->middle.y - 0.5f - place->middle.y * per_row;
    // Places are rounded to 256ths anyway.
    bool aligned =
        fabsf(left - floorf(left + 0.5f)) + fabsf(top - floorf(top + 0.5f)) < 1.0f / 512 &&
        fabsf(per_row - 1) < 1e-6f;
    if (aligned) left = floorf(left + 0.5f);
    Brush brush = brush_for_texels(tile, ink, aligned ? 255 : FILTERED_ONE);
    for (int x = box.x0; x < box.x1; x += LANES) {
        Ints inside = (float)x + lane_numbers() < (float)box.x1;
        float first = floorf(left + (float)x);
        Floats shares = within(left + (float)x + lane_numbers(), limits.low.x, limits.high.x) -
                        (first + lane_numbers());
        shares = only(inside, shares);
        if (!(first >= 0 && first + (float)(LANES + !aligned) <= (float)texels.w) ||
            !all_set((shares >= 0) & (shares <= (aligned ? 0.0f : 1.0f))))
            return x;
        Floats coverage = only(inside, all(1));
        for (int y = box.y0; y < box.y1; y++) {
            float at = min_float(max_float(top + (float)y * per_row, limits.low.y), limits.high.y);
            int row = aligned ? (int)(at + 0.5f) : min_int((int)at, texels.h - 2);
            const KmPixel *upper = texels.bytes + (ptrdiff_t)row * texels.w + (int)first;
            Colors colors =
                aligned ? unpacked(load_bits(upper))
                        : colors_of(bilinear((Quartet){load_bits(upper), load_bits(upper + 1),
                                                       load_bits(upper + texels.w),
                                                       load_bits(upper + texels.w + 1)},
                                             (Points){shares, all(at - (float)row)}));
            dab_texels(pixel_in(tile, x, y), brush, colors, coverage);
        }
    }
    return box.x1;
}

ALWAYS_INLINE Floats edge_coverage(const Place *place, Points p) {
    return place->smooth_edge ? square_coverage(p, place->size) : all(1);
}

// Smooth, clamped bytes under a plain ink.
static void paint_usual_picture(Tile *tile, Strips *strips, Place *place, const Ink *ink,
                                const Picture *picture) {
    if (place->per_x.y == 0 && place->per_y.x == 0 &&
        fabsf(picture->per_unit.x * place->per_x.x - 1) < 1e-6f)
        place->box.x0 = paint_full_size(tile, place, ink, picture);
    list_strips(strips, place, 0);
    if (!strips->count) return;
    const Texels texels = picture->sampler.mipmaps->levels[0];
    Limits limits = limits_of(&picture->sampler);
    Brush brush = brush_for_texels(tile, ink, FILTERED_ONE);
    Map map = map_to_shape(place), to_texels = map;
    to_texels.per_x = all_points(vec2_times(place->per_x, picture->per_unit));
    to_texels.per_y = all_points(vec2_times(place->per_y, picture->per_unit));
    Points middle = all_points(km_sub(picture->middle, vec2_of(0.5f)));
    if (place->smooth_edge)
        COVER(strips, map, only(lanes_in(strip), square_coverage(p, place->size)))
    // In short steps, since the processor cannot overlap the turns of one long loop.
    constexpr int RUN = 64;
    for (int first = 0; first < strips->count; first += RUN) {
        const Strip *run = strips->items + first;
        int count = min_int(strips->count - first, RUN);
        Squares squares[RUN];
        Quartet quartets[RUN];
        Filtered colors[RUN];
        for (int i = 0; i < count; i++) {
            Points at = mapped(to_texels, &run[i]);
            find_squares(&squares[i], &texels,
                         (Points){within(at.x + middle.x, limits.low.x, limits.high.x),
                                  within(at.y + middle.y, limits.low.y, limits.high.y)});
        }
        for (int i = 0; i < count; i++) quartets[i] = fetch_squares(&texels, &squares[i]);
        for (int i = 0; i < count; i++) colors[i] = bilinear(quartets[i], squares[i].shares);
        for (int i = 0; i < count; i++)
            dab_texels(tile->rows + run[i].offset, brush, colors_of(colors[i]),
                       place->smooth_edge ? strips->coverage[first + i]
                                          : only(lanes_in(&run[i]), all(1)));
    }
}

static void paint_picture(Tile *tile, Strips *strips, Place *place, const Ink *ink) {
    const Job *job = ink->job;
    Picture picture;
    describe_picture(&picture, place, job);
    need(tile, place->box);
    bool replaces = job->mixing == MIX_REPLACE;
    if (ink->plain && !replaces && !picture.shrunk && picture.sampler.filter == KM_SMOOTH &&
        picture.sampler.wrap == KM_CLAMP && has_byte_squares(job->source->levels)) {
        paint_usual_picture(tile, strips, place, ink, &picture);
        return;
    }
    Map map = map_to_shape(place);
    list_strips(strips, place, 0);
    for (const Strip *strip = strips->items, *end = strip + strips->count; strip < end; strip++) {
        Points p = mapped(map, strip), at = texel_places(&picture, p);
        Floats coverage = edge_coverage(place, p);
        Colors texels;
        if (picture.shrunk)
            sample_footprint(&texels, &picture.sampler, &picture.print, at);
        else
            sample_level(&texels, &picture.sampler, 0, at);
        if (place->kind == RECORD_GLYPH && (job->cuts || replaces)) {
            coverage = share(texels.a);
            texels = scaled(texels, only(coverage > 0, 1 / coverage));
            texels.a = all(1);
        }
        lay_any(tile, ink, strip, coverage, &texels);
    }
}

// How a field's distances become coverage, all in texels.
typedef struct FieldLook {
    float grow, half_stroke, sigma, ramp;
} FieldLook;

ALWAYS_INLINE Floats field_share(Floats depth, Floats stored, FieldLook look) {
    if (!(look.sigma > 0)) return share(depth * (1 / look.ramp) + 0.5f);
    return gaussian_below(depth * (1 / vec2_length(km_vec2(look.sigma, 0.29f * look.ramp)))) *
           lesser(stored * 16, all(1));
}

ALWAYS_INLINE Floats field_coverage(const Picture *picture, Points p, FieldLook look) {
    const Texels *atlas = picture->sampler.mipmaps->levels;
    Points at = from_first_centre(limited(texel_places(picture, p), &picture->sampler), atlas);
    Squares squares;
    find_squares(&squares, atlas, at);
    Floats stored = bilinear_alpha(fetch_squares(atlas, &squares), squares.shares);
    Floats inside = (stored - 0.5f) * (2.0f * FIELD_SPREAD) + look.grow;
    Floats coverage = field_share(inside + look.half_stroke, stored, look);
    return look.half_stroke > 0
               ? share(coverage - field_share(inside - look.half_stroke, stored, look))
               : coverage;
}

static void paint_field(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    Picture picture;
    describe_picture(&picture, place, ink->job);
    const Word *words = ink->job->extras[place->record->b.bits].words;
    FieldLook look = {words[0].number, words[1].number, words[2].number, 0};
    // The ramp may not be wider than what is left of the spread, or the whole cell would show.
    look.ramp = min_float((fabsf(picture.per_unit.x) + fabsf(picture.per_unit.y)) / 2,
                          max_float(2 * (FIELD_SPREAD - look.grow - look.half_stroke), 0.5f));
    Map map = map_to_shape(place);
    list_strips(strips, place, 0);
    COVER(strips, map, field_coverage(&picture, p, look))
    lay_strips(tile, ink, strips, place->box);
}

// A quantity that is linear over the target's pixels, from the middle of the shape.
typedef struct Ramp {
    KmVec2 slope;
    float middle;
} Ramp;

ALWAYS_INLINE Ramp ramp_less(Ramp a, Ramp b) {
    return (Ramp){km_sub(a.slope, b.slope), a.middle - b.middle};
}

ALWAYS_INLINE Floats ramp_at(Ramp ramp, Points offset) {
    return offset.x * ramp.slope.x + offset.y * ramp.slope.y + ramp.middle;
}

// How much of a pixel lies between the sides where `near` is 0 and where it equals `depth`.
ALWAYS_INLINE Floats between_sides(Ramp near, Ramp depth, Points offset, bool hard) {
    Ramp far = ramp_less(depth, near);
    Floats a = ramp_at(near, offset) * (1 / vec2_length(near.slope));
    Floats b = ramp_at(far, offset) * (1 / vec2_length(far.slope));
    return hard ? only((a >= 0) & (b >= 0), all(1)) : share(share(a + 0.5f) + share(b + 0.5f) - 1);
}

static void paint_warp(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    const Job *job = ink->job;
    Ramp rows[3];
    for (int i = 0; i < 3; i++) {
        const Word *row = job->extras[place->record->c.bits + (uint32_t)i].words;
        KmVec2 slope = vec2_times(km_vec2(row[0].number, row[1].number), place->units);
        rows[i] = (Ramp){{km_dot(slope, place->per_x), km_dot(slope, place->per_y)}, row[2].number};
    }
    Sampler sampler = sampler_of(job);
    float w = (float)job->source->levels[0].w, h = (float)job->source->levels[0].h;
    list_strips(strips, place, 0);
    need(tile, place->box);
    for (const Strip *strip = strips->items, *end = strip + strips->count; strip < end; strip++) {
        Points offset = {columns_of(strip) - place->middle.x, all(strip->y - place->middle.y)};
        Floats depth = ramp_at(rows[2], offset);
        Floats coverage = only(depth > 0, between_sides(rows[0], rows[2], offset, place->hard) *
                                              between_sides(rows[1], rows[2], offset, place->hard));
        if (!lanes_set(coverage > 0)) continue;
        Floats nearness = only(coverage > 0, 1 / greater(depth, all(1e-12f)));
        Floats u = ramp_at(rows[0], offset) * nearness, v = ramp_at(rows[1], offset) * nearness;
        Points at = {u * w, v * h};
        Colors texels;
        if (job->batch->sampling.mipmaps) {
            Points per_x = {(rows[0].slope.x - u * rows[2].slope.x) * nearness * w,
                            (rows[1].slope.x - v * rows[2].slope.x) * nearness * h};
            Points per_y = {(rows[0].slope.y - u * rows[2].slope.y) * nearness * w,
                            (rows[1].slope.y - v * rows[2].slope.y) * nearness * h};
            Footprint print = footprint_of(per_x, per_y, job->source);
            sample_footprint(&texels, &sampler, &print, at);
        } else {
            sample_level(&texels, &sampler, 0, at);
        }
        lay_any(tile, ink, strip, coverage, &texels);
    }
}

// The texels from (x, y) rightwards, with those past the limits taken from the edge.
ALWAYS_INLINE Colors run_of_texels(const Texels *texels, int x, int y, PixelBox limits) {
    int row = max_int(min_int(y, limits.y1 - 1), limits.y0) * texels->w;
    if (texels->bytes && x >= limits.x0 && x + LANES <= limits.x1)
        return scaled(unpacked(load_bits(texels->bytes + row + x)), all(1.0f / 255));
    return texels_at(texels, row + truncated(within((float)x + lane_numbers(), (float)limits.x0,
                                                    (float)limits.x1 - 1)));
}

// A blur is always drawn with a texel to each pixel.
static void paint_blur(Tile *tile, Strips *strips, const Place *place, const Ink *ink) {
    constexpr int FARTHEST = 16;
    float sigma = place->record->c.number, weights[FARTHEST + 1] = {1}, total = 1;
    int reach = 0, down = sigma < 0, across = !down;
    // As far as the shader, which reads texels in pairs.
    while (reach < FARTHEST && (reach % 2 || (float)reach + 0.5f < 3 * fabsf(sigma))) {
        reach++;
        weights[reach] = expf(-0.5f * (float)(reach * reach) / (sigma * sigma));
        total += 2 * weights[reach];
    }
    Picture picture;
    describe_picture(&picture, place, ink->job);
    const Texels *texels = ink->job->source->levels;
    Limits limits = limits_of(&picture.sampler);
    PixelBox source = {(int)limits.low.x, (int)limits.low.y, (int)limits.high.x + 1,
                       (int)limits.high.y + 1};
    KmVec2 shift = km_sub(picture.middle, place->middle);
    list_strips(strips, place, 0);
    need(tile, place->box);
    for (const Strip *strip = strips->items, *end = strip + strips->count; strip < end; strip++) {
        int x = (int)(strip->x + shift.x), y = (int)(strip->y + shift.y);
        Colors sum = all_colors(km_rgba(0, 0, 0, 0));
        for (int i = -reach; i <= reach; i++)
            sum = plus_scaled(sum, run_of_texels(texels, x + i * across, y + i * down, source),
                              all(weights[abs(i)]));
        sum = scaled(sum, all(1 / total));
        lay_any(tile, ink, strip, all(1), &sum);
    }
}

#endif
