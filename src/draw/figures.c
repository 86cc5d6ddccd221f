// Shapes that are one record each: discs, boxes, lines, ellipses and sectors.
#include "draw/outlined.h"
#include "draw/paint.h"

// Beyond this many pixels, floats lose a figure's edges, and its outline is clipped instead.
#define HUGE_REACH 16384.0f
// A hole of this many pixels across is worth drawing around.
#define BIG_HOLE 96.0f

typedef struct Figure {
    Record record; // its header is only the kind
    uint32_t features;
    KmVec2 center, half; // of the upright box around it
} Figure;

// The path that nearly every call takes. It has no calls in it, so nothing is spilled to the stack.
ALWAYS_INLINE bool added_quickly(const Figure *figure, const KmPaint *paint) {
    Writer *writer = &km__writer;
    // With NaN in either half, their sum times zero is NaN too.
    float reach =
        (max_float(figure->half.x, figure->half.y) + figure->half.x * 0) * writer->reach_scale;
    if (UNLIKELY(!(reach < writer->quick_reach) || !km__is_plain(paint))) return false;
    if (!km__in_view(figure->center, reach)) return (figure->center.x + figure->center.y) * 0 == 0;
    Record *record = writer->next;
    if (UNLIKELY(record == writer->end)) return false;
    writer->next = record + 1;
    writer->block_features |=
        writer->features | figure->features | (reach > SMALL_REACH ? USES_LARGE : 0);
    *record = figure->record;
    record->color = packed_color(&paint->color, &writer->byte_tint);
    record->header |= writer->header;
    return true;
}

static PaintFrame frame_of(const Figure *figure, const KmPaint *paint) {
    KmVec2 x = {2 * figure->half.x, 0}, y = {0, 2 * figure->half.y};
    if (figure->record.header == RECORD_ELLIPSE && paint->gradient.kind != KM_GRADIENT_LINEAR) {
        KmVec2 way = km_polar(2, figure->record.c.number);
        x = km_mul(way, figure->record.a.number);
        y = km_mul(km_vec2(-way.y, way.x), figure->record.b.number);
    }
    return (PaintFrame){.from_box = {x, y, km_sub(figure->center, km_mul(km_add(x, y), 0.5f))}};
}

// The least distance from a hollow figure's centre to its wall.
static float hole_reach(const Figure *figure) {
    if (!(figure->features & USES_HOLLOW)) return 0;
    const Record *record = &figure->record;
    return record->header == RECORD_BOX
               ? min_float(record->a.number, record->b.number) - record->d.number
               : record->a.number - record->b.number;
}

static int piece_count(const Figure *figure, float sigma) {
    float scale = min_float(km__writer.axis_scales.x, km__writer.axis_scales.y);
    if (2 * (hole_reach(figure) - 6 * sigma) * scale < BIG_HOLE) return 0;
    if (figure->record.header == RECORD_BOX) return FRAME_PIECES;
    // A short arc fits its own quad well.
    bool short_arc = figure->record.header == RECORD_SECTOR && figure->record.d.number < 0.2f;
    return short_arc ? 0 : RING_PIECES;
}

// False if the figure has to be drawn from its outline.
NEVER_INLINE static bool added(Figure figure, const KmPaint *paint) {
    if (!km__ready()) return true;
    if (added_quickly(&figure, paint)) return true;
    float sigma = max_float(paint->blur, 0);
    float reach = (max_float(figure.half.x, figure.half.y) + 3 * sigma) * km__writer.reach_scale;
    if (!(reach + (figure.half.x + figure.center.x + figure.center.y) * 0 < HUGE_REACH))
        return false;
    if (!km__in_view(figure.center, reach)) return true;
    // The shader's blur of a wall holds only while the wall is nearly straight on that scale.
    bool tight_wall = figure.features & USES_HOLLOW && hole_reach(&figure) < 3 * sigma;
    if (sigma > 0 && (figure.record.header == RECORD_SECTOR || tight_wall)) return false;

    PaintFrame frame = frame_of(&figure, paint);
    Marks marks = km__marks(paint, &frame, sigma);
    int pieces = piece_count(&figure, sigma);
    uint32_t features = marks.features | figure.features | (reach > SMALL_REACH ? USES_LARGE : 0) |
                        (pieces ? USES_PIECES : 0);
    float thinnest = figure.record.header == RECORD_LINE ? figure.record.c.number
                                                         : min_float(figure.half.x, figure.half.y);
    bool alone = !(figure.features & USES_HOLLOW) &&
                 (thinnest + sigma) * km__writer.reach_scale >= BIG_REACH;
    figure.record.color = marks.color;
    figure.record.header |= marks.header;

    if (alone) km__close_block();
    for (uint32_t piece = pieces > 0; piece <= (uint32_t)pieces; piece++) {
        Record *record = km__add_record(features);
        *record = figure.record;
        record->header |= piece << HEADER_PIECE_SHIFT;
    }
    if (alone) km__close_block();
    return true;
}

// Kept out of line, so that the quick path does not set up a KmShape.
#define SLOW_PATH(Type, name)                                                             \
    NEVER_INLINE static void draw_##name(Type shape, float width, const KmPaint *paint) { \
        KmShape any = km_shape_##name(shape);                                             \
        if (width == 0)                                                                   \
            km__fill_outlined(&any, paint);                                               \
        else                                                                              \
            km__stroke_outlined(&any, width, paint);                                      \
    }
SLOW_PATH(KmCircle, circle)
SLOW_PATH(KmRect, rect)
SLOW_PATH(KmRoundRect, round_rect)
SLOW_PATH(KmLine, line)
SLOW_PATH(KmCapsule, capsule)
SLOW_PATH(KmEllipse, ellipse)
SLOW_PATH(KmSector, sector)
SLOW_PATH(KmArc, arc)

ALWAYS_INLINE bool draw_figure(Figure figure, const KmPaint *paint) {
    return LIKELY(added_quickly(&figure, paint)) || added(figure, paint);
}

ALWAYS_INLINE Figure disc(KmVec2 center, float radius, float wall) {
    bool hollow = wall > 0 && wall < radius;
    return (Figure){{center.x, center.y, {radius}, {hollow ? wall : 0}, .header = RECORD_DISC},
                    USES_DISC | USES_ROUND | (hollow ? USES_HOLLOW : 0),
                    center,
                    {radius, radius}};
}

// The rectangle and its corners, grown by `margin`.
ALWAYS_INLINE Figure box(KmRect rect, float margin, float corner, float wall) {
    KmVec2 center = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    KmVec2 half = {fabsf(rect.w) / 2 + margin, fabsf(rect.h) / 2 + margin};
    float shorter = min_float(half.x, half.y);
    bool hollow = wall > 0 && wall<shorter, round = corner> 0;
    return (Figure){{center.x,
                     center.y,
                     {half.x},
                     {half.y},
                     {round ? min_float(corner, shorter) : 0},
                     {hollow ? wall : 0},
                     .header = RECORD_BOX},
                    USES_BOX | (round ? USES_ROUND : 0) | (hollow ? USES_HOLLOW : 0),
                    center,
                    half};
}

ALWAYS_INLINE Figure bar(KmVec2 a, KmVec2 b, float half_width, uint32_t cap) {
    float margin = cap == KM_CAP_SQUARE ? 1.5f * half_width : half_width;
    return (Figure){{a.x, a.y, {b.x}, {b.y}, {half_width}, {.bits = cap}, .header = RECORD_LINE},
                    USES_LINE | (cap == KM_CAP_ROUND ? USES_ROUND : 0),
                    km_mul(km_add(a, b), 0.5f),
                    {fabsf(b.x - a.x) / 2 + margin, fabsf(b.y - a.y) / 2 + margin}};
}

static bool draw_slice(KmVec2 center, float inner, float outer, float start, float sweep,
                       const KmPaint *paint) {
    if (!isfinite(inner + start + sweep)) return false;
    if (outer <= inner || outer <= 0 || sweep == 0) return true;
    Figure figure = disc(center, outer, outer - inner);
    if (fabsf(sweep) < KM_TAU) {
        figure.record.header = RECORD_SECTOR;
        figure.record.c.number = remainderf(start + sweep / 2, KM_TAU);
        figure.record.d.number = fabsf(sweep) / 2;
        figure.features ^= USES_DISC | USES_SECTOR;
    }
    return draw_figure(figure, paint);
}

// How much of a closed shape's stroke lies outside it.
ALWAYS_INLINE float outside_share(float width, const KmPaint *paint) {
    return width * (0.5f + 0.5f * km_clamp(paint->side, -1, 1));
}

ALWAYS_INLINE bool is_unbroken(float width, const KmPaint *paint) {
    return width < INFINITY && !(paint->gap > 0);
}

void km_fill_circle(KmCircle shape, const KmPaint *paint) {
    if (shape.radius <= 0 || draw_figure(disc(shape.center, shape.radius, 0), paint)) return;
    draw_circle(shape, 0, paint);
}

void km_stroke_circle(KmCircle shape, float width, const KmPaint *paint) {
    if (width <= 0 || shape.radius < 0) return;
    float outer = shape.radius + outside_share(width, paint);
    if (outer <= 0 ||
        (is_unbroken(width, paint) && draw_figure(disc(shape.center, outer, width), paint)))
        return;
    draw_circle(shape, width, paint);
}

void km_fill_rect(KmRect shape, const KmPaint *paint) {
    if (!draw_figure(box(shape, 0, 0, 0), paint)) draw_rect(shape, 0, paint);
}

void km_stroke_rect(KmRect shape, float width, const KmPaint *paint) {
    if (width <= 0) return;
    float outside = outside_share(width, paint);
    bool round = paint->join == KM_JOIN_ROUND;
    bool bevelled = paint->join == KM_JOIN_BEVEL ||
                    (!round && paint->miter_limit >= 1 && paint->miter_limit < 1.4143f);
    if (!bevelled && is_unbroken(width, paint) &&
        draw_figure(box(shape, outside, round ? outside : 0, width), paint))
        return;
    draw_rect(shape, width, paint);
}

void km_fill_round_rect(KmRoundRect shape, const KmPaint *paint) {
    if (!draw_figure(box(shape.rect, 0, shape.radius, 0), paint)) draw_round_rect(shape, 0, paint);
}

void km_stroke_round_rect(KmRoundRect shape, float width, const KmPaint *paint) {
    if (!(shape.radius > 0)) {
        km_stroke_rect(shape.rect, width, paint);
        return;
    }
    if (width <= 0) return;
    float outside = outside_share(width, paint);
    if (is_unbroken(width, paint) &&
        draw_figure(box(shape.rect, outside, shape.radius + outside, width), paint))
        return;
    draw_round_rect(shape, width, paint);
}

void km_stroke_line(KmLine shape, float width, const KmPaint *paint) {
    if (width <= 0) return;
    uint32_t cap = paint->cap <= KM_CAP_SQUARE ? paint->cap : KM_CAP_BUTT;
    if (!(paint->gap > 0) && draw_figure(bar(shape.a, shape.b, width / 2, cap), paint)) return;
    draw_line(shape, width, paint);
}

void km_fill_capsule(KmCapsule shape, const KmPaint *paint) {
    if (shape.radius <= 0 || draw_figure(bar(shape.a, shape.b, shape.radius, KM_CAP_ROUND), paint))
        return;
    draw_capsule(shape, 0, paint);
}

void km_fill_ellipse(KmEllipse shape, const KmPaint *paint) {
    KmVec2 radii = shape.radii;
    if (radii.x <= 0 || radii.y <= 0 || !km__ready()) return;
    // A sliver has its true ink only when drawn from its outline.
    bool thin = min_float(radii.x, radii.y) * km__writer.reach_scale < 1.5f && !(paint->blur > 0);
    KmVec2 half = radii;
    float angle = 0;
    if (shape.angle != 0) {
        KmVec2 way = km_polar(1, angle = remainderf(shape.angle, KM_TAU));
        half = km_vec2(km_length(km_vec2(radii.x * way.x, radii.y * way.y)),
                       km_length(km_vec2(radii.x * way.y, radii.y * way.x)));
    }
    Figure figure = {
        {shape.center.x, shape.center.y, {radii.x}, {radii.y}, {angle}, .header = RECORD_ELLIPSE},
        USES_ELLIPSE | USES_ROUND | USES_SKEW,
        shape.center,
        half};
    if (thin || !draw_figure(figure, paint)) draw_ellipse(shape, 0, paint);
}

void km_fill_sector(KmSector shape, const KmPaint *paint) {
    if (!draw_slice(shape.center, shape.inner, shape.outer, shape.start, shape.sweep, paint))
        draw_sector(shape, 0, paint);
}

void km_stroke_arc(KmArc shape, float width, const KmPaint *paint) {
    if (width <= 0 || shape.radius < 0) return;
    float inner = shape.radius - width / 2;
    if (paint->cap == KM_CAP_BUTT && is_unbroken(width, paint) &&
        draw_slice(shape.center, inner, inner + width, shape.start, shape.sweep, paint))
        return;
    draw_arc(shape, width, paint);
}
