#include "draw/long_stroke.h"

#include "draw/queue.h"

constexpr int MANY_POINTS = 1000;
constexpr int FEWEST_TANGLED_POINTS = 32;
constexpr int PIXELS_FOR_A_POINT = 100;
// A stroke this many times as long as its box is wide.
constexpr float TANGLED = 24.0f;

typedef struct Pen {
    float half_width;
    SegmentEnd join;
    // A mitre is kept while cos |cos| of the turn is at least this.
    float sharpest;
    float least_step; // squared; a point nearer to the last is passed over
} Pen;

// The outline's cost goes by its points, and the mask's by its area. Cells whose pixels loop over
// their edges also suffer from lines that run to and fro.
bool km__is_long_stroke(const Outline *line, const KmPaint *style) {
    int count = line->points.count;
    if (count < FEWEST_TANGLED_POINTS || style->gap > 0 || style->hard) return false;
    bool per_pixel = km__writer.recording ||
                     km__renderer_for(km__writer.mode.target)->cell_work == PER_PIXEL_CELL_WORK;
    if (per_pixel && count >= MANY_POINTS) return true;

    const KmVec2 *points = line->points.items;
    KmVec2 low = points[0], high = low;
    float length = 0;
    for (int i = 1; i < count; i++) {
        low = km_vec2(min_float(low.x, points[i].x), min_float(low.y, points[i].y));
        high = km_vec2(max_float(high.x, points[i].x), max_float(high.y, points[i].y));
        length += km_distance(points[i - 1], points[i]);
    }
    KmRect bounds = km_rect(low.x, low.y, high.x - low.x, high.y - low.y);
    float area = (float)box_area(box_overlap(
        box_around(km_transform_rect(km__look.transform, bounds), 1), km__writer.mode.clip));
    if (!per_pixel) return count >= MANY_POINTS && area < PIXELS_FOR_A_POINT * (float)count;
    return length * km__writer.least_scale > TANGLED * max_float(sqrtf(area), 256) &&
           length > TANGLED * sqrtf(bounds.w * bounds.h);
}

ALWAYS_INLINE void add_step(const Pen *pen, KmVec2 a, KmVec2 b, KmVec2 next, SegmentEnd end) {
    if (UNLIKELY(!km__ready())) return;
    KmVec2 step = km_sub(b, a), onward = km_sub(next, b);
    float along = km_dot(step, onward);
    if (end == END_MITER &&
        along * fabsf(along) < pen->sharpest * km_dot(step, step) * km_dot(onward, onward))
        end = END_BEVEL;
    *km__add_record(km__writer.features | USES_SEGMENT) =
        (Record){a.x,
                 a.y,
                 {b.x},
                 {b.y},
                 {next.x},
                 {next.y},
                 (Word){pen->half_width}.bits,
                 km__writer.header | (uint32_t)end << HEADER_PIECE_SHIFT | RECORD_SEGMENT};
}

// Draws the cap at `end` of a step that comes from `from`, and gives where the step should end.
static KmVec2 capped(const Pen *pen, KmVec2 from, KmVec2 end, uint8_t cap) {
    if (cap == KM_CAP_ROUND) km_fill(km_circle(end, pen->half_width), KM_WHITE);
    return cap == KM_CAP_SQUARE
               ? km_add(end, km_mul(km_normalize(km_sub(end, from)), pen->half_width))
               : end;
}

static void draw_contour(const Pen *pen, const KmVec2 *points, int count, bool closed,
                         uint8_t cap) {
    KmVec2 a = points[0], b = a, second = a;
    bool started = false;
    for (int i = 1; i < count + closed; i++) {
        KmVec2 next = points[i < count ? i : 0], step = km_sub(next, b);
        if (!(km_dot(step, step) > pen->least_step)) continue;
        if (LIKELY(started)) {
            add_step(pen, a, b, next, pen->join);
            a = b;
        } else {
            second = next;
            if (!closed) a = capped(pen, next, a, cap);
            started = true;
        }
        b = next;
    }
    if (closed && started && km_distance(b, second) > 0)
        add_step(pen, a, b, second, pen->join);
    else if (started)
        add_step(pen, a, capped(pen, a, b, cap), b, END_BUTT);
    else
        km_stroke(km_line(a, a), 2 * pen->half_width, KM_WHITE, .cap = cap);
}

void km__draw_long_stroke(const Outline *line, float width, const KmPaint *style) {
    const KmBlendEquation greater = {KM_ONE, KM_ONE, KM_OP_MAX};
    km__change_setting()->blending = (Blending){greater, greater, EDGE_SCALES};
    if (!km__ready()) return;
    float limit = style->miter_limit >= 1 ? style->miter_limit : 4,
          cosine = 2 / (limit * limit) - 1;
    float least_step = (km__writer.recording ? 0.02f : 0.1f) / km__writer.reach_scale;
    SegmentEnd join = style->join == KM_JOIN_ROUND   ? END_ROUND
                      : style->join == KM_JOIN_BEVEL ? END_BEVEL
                                                     : END_MITER;
    for (int i = 0; i < line->contours.count; i++) {
        Contour contour = line->contours.items[i];
        Pen pen = {width / 2, contour.smooth ? END_ROUND : join, cosine * fabsf(cosine),
                   least_step * least_step};
        if (contour.count)
            draw_contour(&pen, line->points.items + contour.first, contour.count, contour.closed,
                         style->cap);
    }
}
