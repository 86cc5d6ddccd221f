#include "draw/paint.h"

#include "draw/gradient.h"

#include <string.h>

constexpr int STYLE_EXTRAS = sizeof(Style) / sizeof(Extra);

static uint32_t packed_brighten(void) {
    uint32_t bits = 0;
    for (int i = 0; i < 3; i++)
        bits |= ((uint32_t)lrintf(km__look.brighten[i] * 511) & 1023) << 10 * i;
    return bits;
}

// Leaves `following` Extras after the style, and points `after` at them.
ALWAYS_INLINE Marks add_style(const KmTransform *transform, uint32_t paint, int following,
                              Extra **after) {
    bool brightened = km__is_brightened();
    Extra *extras = nullptr;
    uint32_t index = km__add_extras(STYLE_EXTRAS + following, &extras);
    // Index 0 stands for the batch's own style.
    if (UNLIKELY(!index)) index = km__add_extras(STYLE_EXTRAS + following, &extras);
    // A Style, word by word: building one and copying it would stall on the stores.
    Word *words = extras[0].words, *rest = extras[1].words;
    words[0].number = transform->x.x;
    words[1].number = transform->x.y;
    words[2].number = transform->y.x;
    words[3].number = transform->y.y;
    rest[0].number = transform->origin.x;
    rest[1].number = transform->origin.y;
    rest[2].bits = paint;
    rest[3].bits = brightened ? packed_brighten() : 0;
    *after = extras + STYLE_EXTRAS;
    return (Marks){.header = index << HEADER_STYLE_SHIFT,
                   .features = USES_STYLE | (brightened ? USES_BRIGHTEN : 0)};
}

void km__add_current_style(void) {
    Extra *after = nullptr;
    Marks marks = add_style(&km__look.transform, PAINT_NONE, 0, &after);
    km__writer.header |= marks.header;
    km__writer.features |= marks.features;
}

static PaintKind kind_of(const KmPaint *paint) {
    if (paint->gradient.kind == KM_GRADIENT_CORNERS && paint->gradient.colors) return PAINT_CORNERS;
    if (paint->gradient.kind == KM_GRADIENT_LINEAR) return PAINT_LINEAR;
    if (paint->gradient.kind == KM_GRADIENT_RADIAL) return PAINT_RADIAL;
    return km__writer.exact_colors ? PAINT_SOLID : PAINT_NONE;
}

static KmColor final_color(KmColor color) {
    bool floats = km__writer.mode.target->format == SURFACE_FLOATS;
    return premultiplied_color(km_tinted(color, km__look.tint), floats ? LARGEST_HALF_FLOAT : 1);
}

static void set_corner_colors(Paint *out, const KmPaint *paint, const PaintFrame *frame) {
    KmColor *colors = out->colors;
    for (int i = 0; i < (frame->corner_count == 3 ? 3 : 4); i++)
        colors[i] = final_color(km_tinted(paint->color, paint->gradient.colors[i]));
    out->parameter = frame->bulge;
    if (frame->corner_count != 3) return;
    // A triangle is half of a parallelogram, whose far corner keeps the blend linear.
    KmColor a = colors[0], b = colors[1], c = colors[2];
    colors[2] = km_rgba(b.r + c.r - a.r, b.g + c.g - a.g, b.b + c.b - a.b, b.a + c.a - a.a);
    colors[3] = c;
}

static void set_stops(Paint *out, Extra *stops, const KmPaint *paint) {
    out->colors[0] = out->colors[1] = KM_WHITE;
    for (int i = 0; i < km__stop_count(&paint->gradient); i++) {
        KmColor color = final_color(km_tinted(paint->color, km__stop(&paint->gradient, i)));
        memcpy(&stops[i], &color, sizeof color);
    }
}

static KmVec2 linear_slope(float angle, KmTransform from_box) {
    KmVec2 way = km_polar(1, isfinite(angle) ? angle : 0);
    KmVec2 slope = {km_dot(way, from_box.x), km_dot(way, from_box.y)};
    return km_mul(slope, 1 / max_float(fabsf(slope.x) + fabsf(slope.y), 1e-20f));
}

// Nearly every box is upright, and then needs only two divisions.
ALWAYS_INLINE KmTransform box_inverse(KmTransform box) {
    if (!keeps_upright(box) || !(fabsf(box.x.x * box.y.y) > 1e-20f))
        return km_transform_inverse(box);
    KmVec2 scale = {1 / box.x.x, 1 / box.y.y};
    return (KmTransform){
        {scale.x, 0}, {0, scale.y}, {-box.origin.x * scale.x, -box.origin.y * scale.y}};
}

static Marks marks_for(const KmPaint *paint, const PaintFrame *frame, float sigma, bool in_pixels) {
    static const int extra_counts[] = {
        [PAINT_SOLID] = 3, [PAINT_LINEAR] = 4, [PAINT_RADIAL] = 4, [PAINT_CORNERS] = 6};
    const Writer *writer = &km__writer;
    PaintKind kind = kind_of(paint);
    Marks marks = {.header = writer->header, .features = writer->features};
    if (kind || sigma > 0 || in_pixels) {
        Extra *extras = nullptr;
        KmTransform transform = in_pixels ? KM_IDENTITY : km__look.transform;
        int stops = km__stop_count(&paint->gradient);
        uint32_t word = kind | (uint32_t)stops << PAINT_STOPS_SHIFT | ((Word){sigma}.bits & ~255U);
        marks = add_style(&transform, word, extra_counts[kind] + stops, &extras);
        marks.header |= writer->header & HEADER_ADDITIVE;
        marks.features |= (in_pixels ? 0 : writer->features) | (sigma > 0 ? USES_SOFT : 0);
        if (kind) {
            KmTransform from_box =
                in_pixels ? km_compose(km__look.transform, frame->from_box) : frame->from_box;
            Paint out = {box_inverse(from_box), {0, 0}, {final_color(paint->color)}};
            if (kind == PAINT_CORNERS)
                set_corner_colors(&out, paint, frame);
            else if (stops)
                set_stops(&out, extras + extra_counts[kind], paint);
            else if (kind != PAINT_SOLID)
                out.colors[1] = final_color(paint->gradient.to);
            if (kind == PAINT_LINEAR)
                out.parameter = linear_slope(paint->gradient.angle, frame->from_box);
            for (int i = 0; i < extra_counts[kind]; i++)
                memcpy(&extras[i], (char *)&out + (size_t)i * sizeof(Extra), sizeof(Extra));
            marks.features |= USES_GRADIENT | (kind == PAINT_CORNERS || stops ? USES_CORNERS : 0);
        }
    }
    marks.color = packed_color(&paint->color, &writer->byte_tint);
    if (paint->hard && !(sigma > 0)) {
        marks.header |= HEADER_HARD;
        marks.features |= USES_HARD;
    }
    return marks;
}

Marks km__marks(const KmPaint *paint, const PaintFrame *frame, float sigma) {
    return marks_for(paint, frame, sigma, false);
}

Marks km__pixel_marks(const KmPaint *paint, const PaintFrame *frame) {
    return marks_for(paint, frame, 0, true);
}
