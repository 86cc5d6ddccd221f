// Shapes that are one record each: discs, boxes, lines, ellipses and sectors.
#include "draw/outlined.h"
#include "draw/paint.h"

// Beyond this many pixels, floats lose a figure's edges, and its outline is clipped instead.
constexpr float HUGE_REACH = 16384.0f;
// A hole of this many pixels across is worth drawing around.
constexpr float BIG_HOLE = 96.0f;

// A record's numbers, as plain floats that the compiler keeps in registers.
typedef struct Figure {
    RecordKind kind;
    uint32_t features;
    float x, y, a, b, c, d;
    KmVec2 center, half; // of the upright box around it
} Figure;

ALWAYS_INLINE void write_record(Record *record, Figure figure, uint32_t color, uint32_t header) {
    record->x = figure.x;
    record->y = figure.y;
    record->a.number = figure.a;
    record->b.number = figure.b;
    record->c.number = figure.c;
    record->d.number = figure.d;
    record->color = color;
    record->header = header | figure.kind;
}

ALWAYS_INLINE uint32_t size_feature(Figure figure, float reach) {
    if (figure.kind == RECORD_DISC) return reach > SMALL_REACH ? USES_LARGE : 0;
    if (figure.kind != RECORD_BOX) return USES_LARGE;
    float slack = fabsf(figure.half.x - figure.half.y) * km__writer.reach_scale;
    return ((reach > SMALL_REACH) | (slack > SMALL_SLACK)) ? USES_LARGE : 0;
}

// The path that nearly every call takes. It makes no call itself, so it needs no stack.
ALWAYS_INLINE bool added_quickly(Figure figure, const KmPaint *paint) {
    Writer *writer = &km__writer;
    float reach = max_float(figure.half.x, figure.half.y) * writer->reach_scale;
    if (UNLIKELY(!(reach < writer->quick_reach) || !km__is_plain(paint))) return false;
    // A NaN in half.x is lost in `reach`, but it has spread to the centre, which is then not in
    // view.
    if (!km__in_view(figure.center, reach)) return (figure.center.x + figure.center.y) * 0 == 0;
    Record *record = writer->next;
    if (UNLIKELY(record == writer->end)) return false;
    writer->next = record + 1;
    writer->block_features |= writer->features | figure.features | size_feature(figure, reach);
    write_record(record, figure, packed_color(&paint->color, &writer->byte_tint), writer->header);
    return true;
}

static PaintFrame frame_of(const Figure *figure, const KmPaint *paint) {
    KmVec2 x = {2 * figure->half.x, 0}, y = {0, 2 * figure->half.y};
    if (figure->kind == RECORD_ELLIPSE && paint->gradient.kind != KM_GRADIENT_LINEAR) {
        KmVec2 way = km_polar(2, figure->c);
        x = km_mul(way, figure->a);
        y = km_mul(km_perpendicular(way), figure->b);
    }
    return (PaintFrame){.from_box = {x, y, km_sub(figure->center, km_mul(km_add(x, y), 0.5f))}};
}

// The least distance from a hollow figure's centre to its wall.
static float hole_reach(const Figure *figure) {
    return figure->kind == RECORD_BOX ? min_float(figure->a, figure->b) - figure->d
                                      : figure->a - figure->b;
}

static int piece_count(const Figure *figure, float sigma) {
    float scale = km__writer.least_scale;
    if (!(figure->features & USES_HOLLOW) ||
        2 * (hole_reach(figure) - 6 * sigma) * scale < BIG_HOLE)
        return 0;
    if (figure->kind == RECORD_BOX) return FRAME_PIECES;
    // A short arc fits its own quad well.
    return figure->kind == RECORD_SECTOR && figure->d < 0.2f ? 0 : RING_PIECES;
}

// False if the figure has to be drawn from its outline.
static bool added(const Figure *figure, const KmPaint *paint) {
    bool hollow = figure->features & USES_HOLLOW;
    float sigma = max_float(paint->blur, 0), scale = km__writer.reach_scale;
    float reach = (max_float(figure->half.x, figure->half.y) + 3 * sigma) * scale;
    if (!(reach + (figure->center.x + figure->center.y) * 0 < HUGE_REACH)) return false;
    if (!km__in_view(figure->center, reach)) return true;
    // The shader's blur of a wall holds only while the wall is nearly straight on that scale.
    if (sigma > 0 && (figure->kind == RECORD_SECTOR || (hollow && hole_reach(figure) < 3 * sigma)))
        return false;

    PaintFrame frame = frame_of(figure, paint);
    Marks marks = km__marks(paint, &frame, sigma);
    int pieces = piece_count(figure, sigma);
    marks.features |= figure->features | size_feature(*figure, reach) | (pieces ? USES_PIECES : 0);
    float thinnest =
        figure->kind == RECORD_LINE ? figure->c : min_float(figure->half.x, figure->half.y);
    bool alone = !hollow && (thinnest + sigma) * scale >= BIG_REACH;

    if (alone) km__close_block();
    for (uint32_t piece = pieces > 0; piece <= (uint32_t)pieces; piece++)
        write_record(km__add_record(marks.features), *figure, marks.color,
                     marks.header | piece << HEADER_PIECE_SHIFT);
    if (alone) km__close_block();
    return true;
}

// What a verb was called with, besides the shape.
typedef struct Call {
    const KmPaint *paint;
    float width;
    bool quick; // only the quick path is tried
} Call;

ALWAYS_INLINE bool add(Figure figure, Call call) {
    return added_quickly(figure, call.paint) || (!call.quick && added(&figure, call.paint));
}

ALWAYS_INLINE Figure disc(KmVec2 center, float radius, float wall) {
    bool hollow = wall > 0 && wall < radius;
    return (Figure){RECORD_DISC, USES_DISC | USES_ROUND | (hollow ? USES_HOLLOW : 0),
                    center.x,    center.y,
                    radius,      hollow ? wall : 0,
                    0,           0,
                    center,      {radius, radius}};
}

// The rectangle, with `margin` more on each side.
ALWAYS_INLINE Figure box(KmRect rect, float margin, float corner, float wall) {
    KmVec2 center = {rect.x + rect.w / 2, rect.y + rect.h / 2};
    KmVec2 half = {fabsf(rect.w / 2) + margin, fabsf(rect.h / 2) + margin};
    float shorter = min_float(half.x, half.y);
    bool hollow = wall > 0 && wall < shorter, round = corner > 0;
    return (Figure){RECORD_BOX,
                    USES_BOX | (round ? USES_ROUND : 0) | (hollow ? USES_HOLLOW : 0),
                    center.x,
                    center.y,
                    half.x,
                    half.y,
                    round ? min_float(corner, shorter) : 0,
                    hollow ? wall : 0,
                    center,
                    half};
}

ALWAYS_INLINE Figure bar(KmVec2 a, KmVec2 b, float half_width, uint8_t cap) {
    float margin = cap == KM_CAP_SQUARE ? 1.5f * half_width : half_width;
    return (Figure){RECORD_LINE,
                    USES_LINE | (cap == KM_CAP_ROUND ? USES_ROUND : 0),
                    a.x,
                    a.y,
                    b.x,
                    b.y,
                    half_width,
                    (Word){.bits = cap}.number,
                    km_mul(km_add(a, b), 0.5f),
                    {fabsf(b.x - a.x) / 2 + margin, fabsf(b.y - a.y) / 2 + margin}};
}

ALWAYS_INLINE bool add_slice(KmSector slice, Call call) {
    if (!isfinite(slice.inner + slice.start + slice.sweep)) return false;
    if (slice.outer <= slice.inner || slice.outer <= 0 || slice.sweep == 0) return true;
    Figure figure = disc(slice.center, slice.outer, slice.outer - slice.inner);
    if (fabsf(slice.sweep) < KM_TAU) {
        figure.kind = RECORD_SECTOR;
        figure.features ^= USES_DISC | USES_SECTOR;
        figure.c = km__small_angle(slice.start + slice.sweep / 2);
        figure.d = fabsf(slice.sweep) / 2;
    }
    return add(figure, call);
}

// How much of a closed shape's stroke lies outside it.
ALWAYS_INLINE float outside_share(Call call) {
    return call.width * (0.5f + 0.5f * km_clamp(call.paint->side, -1, 1));
}

ALWAYS_INLINE bool is_unbroken(Call call) {
    return call.width < INFINITY && !(call.paint->gap > 0);
}

// Each of these gives false if the shape is still to be drawn.

ALWAYS_INLINE bool fill_circle(KmCircle shape, Call call) {
    return shape.radius <= 0 || add(disc(shape.center, shape.radius, 0), call);
}

ALWAYS_INLINE bool stroke_circle(KmCircle shape, Call call) {
    float outer = shape.radius + outside_share(call);
    return shape.radius < 0 || outer <= 0 ||
           (is_unbroken(call) && add(disc(shape.center, outer, call.width), call));
}

// Adding minus zero costs nothing, where adding zero would.
ALWAYS_INLINE bool fill_rect(KmRect shape, Call call) { return add(box(shape, -0.0f, 0, 0), call); }

ALWAYS_INLINE bool stroke_rect(KmRect shape, Call call) {
    const KmPaint *paint = call.paint;
    float outside = outside_share(call);
    bool round = paint->join == KM_JOIN_ROUND,
         short_limit = paint->miter_limit >= 1 && paint->miter_limit < 1.4143f;
    if (paint->join == KM_JOIN_BEVEL || (short_limit && !round) || !is_unbroken(call)) return false;
    return add(box(shape, outside, round ? outside : 0, call.width), call);
}

ALWAYS_INLINE bool fill_round_rect(KmRoundRect shape, Call call) {
    return add(box(shape.rect, -0.0f, shape.radius, 0), call);
}

ALWAYS_INLINE bool stroke_round_rect(KmRoundRect shape, Call call) {
    if (!(shape.radius > 0)) return stroke_rect(shape.rect, call);
    float outside = outside_share(call);
    return is_unbroken(call) &&
           add(box(shape.rect, outside, shape.radius + outside, call.width), call);
}

ALWAYS_INLINE bool stroke_line(KmLine shape, Call call) {
    return !(call.paint->gap > 0) && call.paint->cap <= KM_CAP_SQUARE &&
           add(bar(shape.a, shape.b, call.width / 2, call.paint->cap), call);
}

ALWAYS_INLINE bool fill_capsule(KmCapsule shape, Call call) {
    return shape.radius <= 0 || add(bar(shape.a, shape.b, shape.radius, KM_CAP_ROUND), call);
}

ALWAYS_INLINE bool fill_ellipse(KmEllipse shape, Call call) {
    KmVec2 radii = shape.radii, half = radii;
    if (radii.x <= 0 || radii.y <= 0) return true;
    // A sliver has its true ink only when drawn from its outline.
    bool thin =
        min_float(radii.x, radii.y) * km__writer.reach_scale < 1.5f && !(call.paint->blur > 0);
    if (thin || isnan(radii.x + shape.angle * 0)) return false;
    if (shape.angle != 0) {
        KmVec2 way = km_polar(1, shape.angle);
        half = km_vec2(km_length(km_vec2(radii.x * way.x, radii.y * way.y)),
                       km_length(km_vec2(radii.x * way.y, radii.y * way.x)));
    }
    return add((Figure){RECORD_ELLIPSE, USES_ELLIPSE | USES_ROUND | USES_SKEW, shape.center.x,
                        shape.center.y, radii.x, radii.y, km__small_angle(shape.angle), 0,
                        shape.center, half},
               call);
}

ALWAYS_INLINE bool fill_sector(KmSector shape, Call call) { return add_slice(shape, call); }

ALWAYS_INLINE bool stroke_arc(KmArc shape, Call call) {
    float inner = shape.radius - call.width / 2;
    return shape.radius < 0 ||
           (call.paint->cap == KM_CAP_BUTT && is_unbroken(call) &&
            add_slice(km_sector(shape.center, inner, inner + call.width, shape.start, shape.sweep),
                      call));
}

// Each verb tries the quick path, and leaves all else to a function that starts again from the
// shape.
#define FILL(Type, name)                                                                       \
    NEVER_INLINE static void fill_##name##_slowly(Type shape, const KmPaint *paint) {          \
        if (!km__ready_to_paint(paint) || fill_##name(shape, (Call){paint, 0, false})) return; \
        KmShape any = km_shape_##name(shape);                                                  \
        km__fill_outlined(&any, paint);                                                        \
    }                                                                                          \
    void km_fill_##name(Type shape, const KmPaint *paint) {                                    \
        if (UNLIKELY(!paint || !fill_##name(shape, (Call){paint, 0, true})))                   \
            fill_##name##_slowly(shape, paint);                                                \
    }
#define STROKE(Type, name)                                                                   \
    NEVER_INLINE static void stroke_##name##_slowly(Type shape, float width,                 \
                                                    const KmPaint *paint) {                  \
        if (!km__ready_to_paint(paint) || stroke_##name(shape, (Call){paint, width, false})) \
            return;                                                                          \
        KmShape any = km_shape_##name(shape);                                                \
        km__stroke_outlined(&any, width, paint);                                             \
    }                                                                                        \
    void km_stroke_##name(Type shape, float width, const KmPaint *paint) {                   \
        if (UNLIKELY(!(width <= 0) &&                                                        \
                     (!paint || !stroke_##name(shape, (Call){paint, width, true}))))         \
            stroke_##name##_slowly(shape, width, paint);                                     \
    }

FILL(KmCircle, circle)
FILL(KmRect, rect)
FILL(KmRoundRect, round_rect)
FILL(KmCapsule, capsule)
FILL(KmEllipse, ellipse)
FILL(KmSector, sector)
STROKE(KmCircle, circle)
STROKE(KmRect, rect)
STROKE(KmRoundRect, round_rect)
STROKE(KmLine, line)
STROKE(KmArc, arc)
