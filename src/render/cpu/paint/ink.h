// Gives covered pixels their colour, and blends them into the tile.
#ifndef KOMA_RENDER_CPU_INK_H
#define KOMA_RENDER_CPU_INK_H

#include "render/cpu/paint/place.h"
#include "render/cpu/paint/tile.h"

// What a record is painted with.
typedef struct Ink {
    // One colour, and a blend of which `added` and `fade` tell all.
    bool plain;
    KmColor added; // at full coverage, this is added to the target,
    float fade;    // after this much of the target is taken away

    const Job *job;
    PaintKind kind;
    Paint paint; // `to_box` is from the tile's pixels
    const Extra *stops;
    int stop_count;
    bool brightens;
    float brighten[3];
} Ink;

// Up to LANES pixels of a row, from `x` up to `end`.
typedef struct Strip {
    float x, y, end;
    int offset; // in the tile's rows
} Strip;

ALWAYS_INLINE Strip strip_at(int x, int y, int end) {
    return (Strip){(float)x, (float)y, (float)end, y * ROW + x};
}

ALWAYS_INLINE Floats columns_of(const Strip *strip) { return strip->x + lane_numbers(); }
ALWAYS_INLINE Ints lanes_in(const Strip *strip) { return columns_of(strip) < strip->end; }

ALWAYS_INLINE KmColor tinted(KmColor color, const Job *job, const Record *record) {
    KmColor tint = job->batch->tint;
    return KM_VALUE(KmColor, color.r * tint.r, color.g * tint.g, color.b * tint.b,
                    record->header & HEADER_ADDITIVE ? 0 : color.a * tint.a);
}

ALWAYS_INLINE KmColor record_color(const Record *record) {
    uint32_t bits = record->color;
    float alpha = (float)(bits >> 24) * (1.0f / 255), factor = alpha * (1.0f / 255);
    return KM_VALUE(KmColor, (float)(bits & 255) * factor, (float)(bits >> 8 & 255) * factor,
                    (float)(bits >> 16 & 255) * factor, alpha);
}

ALWAYS_INLINE void set_plain_color(Ink *ink, Mixing mixing, KmColor color) {
    ink->added = mixing == MIX_ERASE ? km_rgba(0, 0, 0, 0) : color;
    ink->fade = mixing == MIX_REPLACE ? 1 : mixing == MIX_ADD ? 0 : color.a;
}

static void read_paint(Ink *ink, const Place *place) {
    static const size_t color_counts[] = {
        [PAINT_SOLID] = 1, [PAINT_LINEAR] = 2, [PAINT_RADIAL] = 2, [PAINT_CORNERS] = 4};
    Paint *paint = &ink->paint;
    memcpy(paint, place->style + sizeof(Style) / sizeof(Extra),
           offsetof(Paint, colors) + color_counts[ink->kind] * sizeof(KmColor));
    for (size_t i = 0; i < color_counts[ink->kind]; i++)
        paint->colors[i] = tinted(paint->colors[i], ink->job, place->record);
    ink->stop_count = paint_word(place) >> PAINT_STOPS_SHIFT & PAINT_STOPS_MASK;
    ink->stops = place->style + (sizeof(Style) + offsetof(Paint, colors[2])) / sizeof(Extra);
    KmTransform from_record = place->axes;
    from_record.origin = place->middle;
    paint->to_box.origin = km_transform_point(paint->to_box, place->center);
    paint->to_box = km_compose(paint->to_box, km_transform_inverse(from_record));
}

ALWAYS_INLINE void prepare_ink(Ink *ink, const Job *job, const Place *place) {
    uint32_t paint = paint_word(place);
    ink->job = job;
    ink->kind = paint & PAINT_KIND_MASK;
    if (ink->kind)
        read_paint(ink, place);
    else
        ink->paint.colors[0] =
            tinted(place->kind == RECORD_SEGMENT ? KM_WHITE : record_color(place->record), job,
                   place->record);

    ink->brightens = false;
    if (job->batch->features & USES_BRIGHTEN) {
        uint32_t own = brighten_word(place);
        for (int i = 0; i < 3; i++) {
            int steps = (int)((own >> 10 * i & 1023) ^ 512) - 512;
            ink->brighten[i] = job->batch->brighten[i] + (float)steps / 511;
            ink->brightens |= ink->brighten[i] != 0;
        }
    }
    ink->plain = ink->kind <= PAINT_SOLID && !ink->brightens && !job->mask && !job->cuts &&
                 job->mixing != MIX_EQUATIONS;
    set_plain_color(ink, job->mixing, ink->paint.colors[0]);
}

// Keeps `kept` of the target, and adds `amount` of a colour.
ALWAYS_INLINE void fade_and_add(float *at, Floats kept, Colors color, Floats amount,
                                Floats ceiling) {
    store_colors(at, at_most(plus_scaled(scaled(load_colors(at), kept), color, amount), ceiling));
}

// A plain ink, in registers.
typedef struct Brush {
    Colors added;
    Floats fade, ceiling;
} Brush;

ALWAYS_INLINE Brush brush_of(const Tile *tile, const Ink *ink) {
    return (Brush){all_colors(ink->added), all(ink->fade), all(tile->ceiling)};
}

ALWAYS_INLINE void dab(float *at, Brush brush, Floats coverage) {
    fade_and_add(at, 1 - coverage * brush.fade, brush.added, coverage, brush.ceiling);
}

ALWAYS_INLINE Colors stop_color(const Ink *ink, int index) {
    const Word *words = ink->stops[index].words;
    return all_colors(
        (KmColor){words[0].number, words[1].number, words[2].number, words[3].number});
}

// Each step takes over from those before it, which spares the lanes a lookup each.
ALWAYS_INLINE Colors along_stops(const Ink *ink, Floats along) {
    Colors color = stop_color(ink, 0);
    along *= (float)(ink->stop_count - 1);
    for (int i = 1; i < ink->stop_count; i++)
        color = mixed(color, stop_color(ink, i), share(along - (float)(i - 1)));
    return color;
}

// As km_paint_color in fragment.glsl.
ALWAYS_INLINE Colors paint_colors(const Ink *ink, const Strip *strip) {
    const Paint *paint = &ink->paint;
    Colors first = all_colors(paint->colors[0]);
    if (ink->kind <= PAINT_SOLID) return first;
    KmTransform t = paint->to_box;
    KmVec2 parameter = paint->parameter;
    Floats x = columns_of(strip) * t.x.x + (strip->y * t.y.x + t.origin.x);
    Floats y = columns_of(strip) * t.x.y + (strip->y * t.y.y + t.origin.y);
    if (ink->kind != PAINT_CORNERS) {
        Floats along = ink->kind == PAINT_RADIAL
                           ? length_of(2 * x - 1, 2 * y - 1)
                           : (x - 0.5f) * parameter.x + (y - 0.5f) * parameter.y + 0.5f;
        if (ink->stop_count) return product(first, along_stops(ink, along));
        return mixed(first, all_colors(paint->colors[1]), share(along));
    }
    Floats b = 1 + x * parameter.y - y * parameter.x;
    Floats v = 2 * y / greater(b + root(greater(b * b + 4 * parameter.x * y, all(0))), all(1e-6f));
    Floats u = share(x / greater(1 + v * parameter.x, all(1e-6f)));
    Colors color =
        mixed(mixed(first, all_colors(paint->colors[1]), u),
              mixed(all_colors(paint->colors[3]), all_colors(paint->colors[2]), u), share(v));
    return (Colors){greater(color.r, all(0)), greater(color.g, all(0)), greater(color.b, all(0)),
                    greater(color.a, all(0))};
}

ALWAYS_INLINE Floats brightened(Floats channel, Floats alpha, float amount) {
    return lesser(greater(channel + amount * alpha, all(0)), greater(channel, alpha));
}

// One channel of both sides of a blend, with their alphas.
typedef struct Operands {
    Floats source, source_alpha, target, target_alpha;
} Operands;

ALWAYS_INLINE Floats factor_of(KmBlendFactor factor, Operands of) {
    switch (factor) {
    case KM_ZERO: return all(0);
    case KM_ONE: return all(1);
    case KM_SOURCE_COLOR: return of.source;
    case KM_ONE_MINUS_SOURCE_COLOR: return 1 - of.source;
    case KM_SOURCE_ALPHA: return of.source_alpha;
    case KM_ONE_MINUS_SOURCE_ALPHA: return 1 - of.source_alpha;
    case KM_TARGET_COLOR: return of.target;
    case KM_ONE_MINUS_TARGET_COLOR: return 1 - of.target;
    case KM_TARGET_ALPHA: return of.target_alpha;
    default: return 1 - of.target_alpha;
    }
}

ALWAYS_INLINE Floats solved(KmBlendEquation equation, Operands of) {
    if (equation.operation == KM_OP_MAX) return greater(of.source, of.target);
    if (equation.operation == KM_OP_MIN) return lesser(of.source, of.target);
    Floats source = of.source * factor_of(equation.source, of);
    Floats target = of.target * factor_of(equation.target, of);
    return equation.operation == KM_OP_ADD                   ? source + target
           : equation.operation == KM_OP_SOURCE_MINUS_TARGET ? source - target
                                                             : target - source;
}

ALWAYS_INLINE void blend_by_equations(const Tile *tile, float *at, const Blending *blending,
                                      Colors source, Ints touched) {
    float ceiling = tile->ceiling, floor = ceiling > 1 ? -ceiling : 0;
    Floats alpha = tile->pass->format == SURFACE_SCREEN ? all(1) : load(at + 3 * PLANE);
    const Floats channels[] = {source.r, source.g, source.b, source.a};
#pragma GCC unroll 4
    for (int i = 0; i < 4; i++, at += PLANE) {
        Operands of = {lesser(channels[i], all(ceiling)), source.a, load(at), alpha};
        Floats result =
            within(solved(i < 3 ? blending->color : blending->alpha, of), floor, ceiling);
        store(at, choose(touched, result, of.target));
    }
}

// Lays any ink on a strip, multiplied by `texels` unless that is NULL.
NEVER_INLINE static void lay_any(Tile *tile, const Ink *ink, const Strip *strip, Floats coverage,
                                 const Colors *texels) {
    const Job *job = ink->job;
    Ints touched = lanes_in(strip);
    if (job->mask) {
        int x = tile->x + (int)strip->x, y = tile->y + (int)strip->y;
        Bits mask =
            load_pixels(job->mask->bytes + (ptrdiff_t)y * job->mask->w + x, job->mask->w - x);
        coverage *= unpacked(mask).a / 255;
    }
    if (job->cuts) {
        touched &= coverage >= 0.5f;
        coverage = all(1);
    }
    coverage = only(touched, coverage);
    if (job->mixing != MIX_EQUATIONS && !lanes_set(coverage > 0)) return;

    Colors color = paint_colors(ink, strip);
    if (texels) color = product(color, *texels);
    if (ink->brightens)
        color = (Colors){brightened(color.r, color.a, ink->brighten[0]),
                         brightened(color.g, color.a, ink->brighten[1]),
                         brightened(color.b, color.a, ink->brighten[2]), color.a};

    float *at = tile->rows + strip->offset;
    if (job->mixing == MIX_EQUATIONS) {
        blend_by_equations(tile, at, &job->batch->mode.blending, scaled(color, coverage), touched);
        return;
    }
    Floats fade = job->mixing == MIX_REPLACE ? all(1)
                  : job->mixing == MIX_ADD   ? all(0)
                                             : lesser(color.a, all(1));
    fade_and_add(at, 1 - coverage * fade, color, job->mixing == MIX_ERASE ? all(0) : coverage,
                 all(tile->ceiling));
}

ALWAYS_INLINE Wash wash_of(const Ink *ink) { return (Wash){1 - ink->fade, ink->added}; }

// Covers a box of the tile completely.
static void fill_box(Tile *tile, const Ink *ink, PixelBox box) {
    if (ink->plain && box_holds(box, tile->whole) && took_wash(tile, wash_of(ink))) return;
    need(tile, box);
    Brush brush = brush_of(tile, ink);
    for (int x = box.x0; x < box.x1; x += LANES) {
        Strip top = strip_at(x, box.y0, box.x1);
        Floats coverage = only(lanes_in(&top), all(1));
        if (ink->plain)
            for (int y = box.y0; y < box.y1; y++) dab(pixel_in(tile, x, y), brush, coverage);
        else
            for (int y = box.y0; y < box.y1; y++) {
                Strip strip = strip_at(x, y, box.x1);
                lay_any(tile, ink, &strip, coverage, nullptr);
            }
    }
}

#endif
