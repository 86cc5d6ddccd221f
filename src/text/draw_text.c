// Fills and strokes text: as stamps from the atlas or, where those would not be exact, as a path.
#include "base/exit.h"
#include "draw/gradient.h"
#include "draw/outlined.h"
#include "draw/queue.h"
#include "text/layout.h"
#include "text/method.h"

#include <koma/verbs.h>

#include <limits.h>

// In ems: how far a glyph may stick out of its line and its advance.
static const float overhang = 1.5f;
// Text of so few glyphs is drawn whole if any of it is in view.
constexpr int FEW_GLYPHS = 64;

typedef struct Drawing {
    Placed placed;
    Method method;
    const KmPaint *paint;
    // The stamps so far, of which those from `drawn` are waiting.
    Stamp *stamps;
    int count, drawn;
    bool reusable; // so far, the stamps alone show all of the text
} Drawing;

static BUFFER(Stamp) spare_stamps;
static BUFFER(KmPathStep) steps;

static void release(void) {
    BUFFER_FREE(spare_stamps);
    BUFFER_FREE(steps);
}

static void draw_waiting(Drawing *drawing) {
    if (drawing->stamps && drawing->count > drawing->drawn)
        km__draw_stamps(drawing->stamps + drawing->drawn, drawing->count - drawing->drawn,
                        &drawing->method.run, drawing->paint);
    drawing->drawn = drawing->count;
}

ALWAYS_INLINE const Picture *picture_of(Drawing *drawing, const Glyph *glyph, unsigned tier) {
    const Picture *picture = km__find_picture(glyph->face, glyph->id, tier);
    if (LIKELY(picture)) return picture;
    draw_waiting(drawing);
    return km__make_picture(glyph->face, glyph->id, tier);
}

static NEVER_INLINE void draw_color_glyph(Drawing *drawing, const Glyph *glyph, KmVec2 pen) {
    const Method *method = &drawing->method;
    drawing->reusable = false;
    if (!method->color_tier) return;
    draw_waiting(drawing);
    Stamp stamp = picture_of(drawing, glyph, method->color_tier)->stamp;
    if (!stamp.w) return;
    stamp.center = km_add(stamp.center, pen);
    StampRun run = method->run;
    run.kind = STAMP_PICTURE;
    KmColor colors[KM_MAX_STOPS];
    KmPaint paint = run.blur > 0 ? *drawing->paint : km__whitened(drawing->paint, colors);
    km__draw_stamps(&stamp, 1, &run, &paint);
}

static NEVER_INLINE void add_to_path(Drawing *drawing, const Glyph *glyph, KmVec2 pen) {
    drawing->reusable = false;
    const float size = drawing->placed.size;
    const KmVec2 origin = km_add(drawing->method.run.origin, km_mul(pen, size));
    KmPath outline = km__glyph_outline(glyph->face, glyph->id);
    km__on_exit(EXIT_CACHES, release);
    for (int i = 0; i < outline.count; i++) {
        KmPathStep step = outline.steps[i];
        step.to = km_add(origin, km_mul(step.to, size));
        step.control_a = km_add(origin, km_mul(step.control_a, size));
        step.control_b = km_add(origin, km_mul(step.control_b, size));
        BUFFER_PUSH(steps, step);
    }
}

static void draw_path(const Drawing *drawing) {
    KmPath path = km_path(steps.items, steps.count);
    steps.count = 0;
    KmPaint paint = *drawing->paint;
    paint.join = KM_JOIN_ROUND; // as in a field
    km__gradient_box = &drawing->placed.box;
    if (drawing->method.run.stroke > 0)
        km_stroke_path(path, drawing->method.run.stroke, &paint);
    else
        km_fill_path(path, &paint);
    km__gradient_box = nullptr;
}

static void add_glyphs(Drawing *drawing, const Glyph *glyph, const Glyph *end, float baseline,
                       Span span) {
    const unsigned tier = drawing->method.tier;
    const uint16_t trim = (uint16_t)drawing->method.trim;
    for (; glyph < end; glyph++) {
        if (glyph->cluster < span.start || glyph->cluster >= span.end) continue;
        KmVec2 pen = km_add(km_vec2(glyph->x, baseline), glyph->shift);
        if (UNLIKELY(glyph->face->has_color) && km__is_color_glyph(glyph->face, glyph->id)) {
            draw_color_glyph(drawing, glyph, pen);
            continue;
        }
        const Picture *picture = tier ? picture_of(drawing, glyph, tier) : nullptr;
        if (UNLIKELY(!picture || picture->too_large)) {
            add_to_path(drawing, glyph, pen);
            continue;
        }
        Stamp *stamp = &drawing->stamps[drawing->count];
        *stamp = picture->stamp;
        stamp->center = km_add(picture->stamp.center, pen);
        drawing->count += picture->stamp.w != 0;
        if (!trim) continue;
        stamp->x += trim, stamp->y += trim;
        stamp->w = (uint16_t)(stamp->w - 2 * trim), stamp->h = (uint16_t)(stamp->h - 2 * trim);
    }
}

// The first glyph of a line whose advance ends beyond `x`.
static const Glyph *glyph_beyond(const Glyph *first, int count, float x) {
    while (count) {
        int half = count / 2;
        bool before = first[half].x + first[half].advance <= x;
        if (before) first += half + 1;
        count = before ? count - half - 1 : half;
    }
    return first;
}

// In ems from the top left of the box: where a glyph can lie and still be seen.
static KmRect view_in_ems(const Drawing *drawing) {
    const KmRect area = km_visible_rect(), box = drawing->placed.box;
    const float per_em = 1 / drawing->placed.size, margin = overhang + drawing->method.reach;
    return km_rect((area.x - box.x) * per_em - margin, (area.y - box.y) * per_em - margin,
                   area.w * per_em + 2 * margin, area.h * per_em + 2 * margin);
}

// With `whole`, nothing is left out for being out of view.
static void draw_lines(Drawing *drawing, Span span, bool whole) {
    const Layout *layout = drawing->placed.layout;
    const KmRect view = whole ? km_rect(0, 0, 0, 0) : view_in_ems(drawing);
    if (!whole && layout->line_step > 0) {
        float most = (float)layout->line_count;
        float first = ceilf((view.y - layout->line_height) / layout->line_step);
        float last = floorf((view.y + view.h) / layout->line_step);
        span.first_line = max_int(span.first_line, (int)km_clamp(first, 0, most));
        span.last_line = min_int(span.last_line, (int)km_clamp(last, -1, most));
    }
    km__check_pictures();
    for (int i = span.first_line; i <= span.last_line; i++) {
        const Line *line = &layout->lines[i];
        const Glyph *first = layout->glyphs + line->first, *end = first + line->count;
        if (!whole) {
            first = glyph_beyond(first, line->count, view.x);
            const Glyph *last = glyph_beyond(first, (int)(end - first), view.x + view.w);
            if (last < end) end = last + 1;
        }
        if (!whole || !layout->stamps) {
            draw_waiting(drawing);
            if (!spare_stamps.items) km__on_exit(EXIT_CACHES, release);
            BUFFER_RESERVE(spare_stamps, (int)(end - first) + 1);
            drawing->stamps = spare_stamps.items;
            drawing->count = drawing->drawn = 0;
        }
        add_glyphs(drawing, first, end, layout->ascent + (float)i * layout->line_step, span);
    }
    draw_waiting(drawing);
    if (steps.count) draw_path(drawing);
}

static uint32_t stamp_tier(const Method *method) {
    return method->tier | (uint32_t)method->trim << 16;
}

static NEVER_INLINE void draw_afresh(const KmText *text, Drawing *drawing, bool whole) {
    Layout *layout = drawing->placed.layout;
    Span span = {0, INT_MAX, 0, layout->line_count - 1};
    if (text->detail_part_size) {
        if (!km__part_span(text, layout, &span)) return;
        whole = false;
    }
    uint32_t epoch = km__atlas_epoch();
    drawing->stamps = layout->stamps;
    drawing->reusable = true;
    draw_lines(drawing, span, whole);
    if (!whole || !layout->stamps) return;
    layout->stamp_count = drawing->count;
    layout->stamp_tier = stamp_tier(&drawing->method);
    layout->stamp_epoch = drawing->reusable ? epoch : 0;
}

typedef enum Sight { OUT_OF_VIEW, PARTLY_IN_VIEW, WHOLLY_IN_VIEW } Sight;

// Glyphs reach at most `margin` beyond the box.
ALWAYS_INLINE Sight sight_of(KmRect box, float margin) {
    const KmTransform *t = &km__writer.to_view;
    const KmVec2 half = {box.w / 2, box.h / 2}, view = km__writer.view_reach;
    const KmVec2 middle = km_transform_point(*t, km_add(km_vec2(box.x, box.y), half));
    const KmVec2 reach = {fabsf(t->x.x) * half.x + fabsf(t->y.x) * half.y,
                          fabsf(t->x.y) * half.x + fabsf(t->y.y) * half.y};
    const float x = fabsf(middle.x), y = fabsf(middle.y), slack = margin * km__writer.reach_scale;
    if (!(x - reach.x < view.x + slack && y - reach.y < view.y + slack)) return OUT_OF_VIEW;
    bool within = x + reach.x < view.x + slack && y + reach.y < view.y + slack;
    return within ? WHOLLY_IN_VIEW : PARTLY_IN_VIEW;
}

ALWAYS_INLINE void draw(const KmText *text, float stroke, const KmPaint *paint) {
    Drawing drawing;
    if (!paint || !km__ready() || !km__place(text, &drawing.placed) || drawing.placed.size == 0)
        return;
    const Layout *layout = drawing.placed.layout;
    const KmRect box = drawing.placed.box;
    const float size = drawing.placed.size;
    Method *method = &drawing.method;
    km__choose_method(size, stroke, paint, method);

    float too_wide = max_float(layout->longest_line - layout->size.x, 0);
    Sight sight = sight_of(box, (overhang + method->reach + too_wide) * size);
    if (sight == OUT_OF_VIEW) return;
    bool whole = (sight == WHOLLY_IN_VIEW && too_wide < overhang) ||
                 (layout->glyph_count <= FEW_GLYPHS && method->tier);

    method->run.origin = km_vec2(box.x, box.y);
    method->run.scale = size;
    method->run.box = box;
    if (LIKELY(whole && layout->stamp_tier == stamp_tier(method) && !text->detail_part_size &&
               layout->stamp_epoch == km__atlas_epoch())) {
        km__draw_stamps(layout->stamps, layout->stamp_count, &method->run, paint);
        return;
    }
    drawing.paint = paint;
    drawing.count = drawing.drawn = 0;
    draw_afresh(text, &drawing, whole);
}

void km_fill_text(KmText shape, const KmPaint *paint) { draw(&shape, 0, paint); }

void km_stroke_text(KmText shape, float width, const KmPaint *paint) {
    if (!isfinite(width))
        km__report_not_finite("a stroke's width");
    else if (width > 0)
        draw(&shape, width, paint);
}
