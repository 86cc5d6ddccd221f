// A stroke is the sum of a rectangle for each segment, a wedge outside each turn, and the caps,
// all wound clockwise. One walk along each side gives that sum: passing through the centre point on
// the inside of a turn is what leaves each rectangle whole. Where two rectangles both hold all of
// their overlap, the walk cuts the corner, and so counts that overlap once.
#include "geometry/stroke.h"

#include "geometry/dash.h"
#include "geometry/flatten.h"

#include <string.h>

constexpr int MOST_STEPS_PER_CAP = 256;
constexpr int BATCH = 16;
constexpr float WIDEST = 1e18f;
#define LARGEST_MITER_LIMIT 1000

typedef struct Stroker {
    Outline *area, *right_side;
    float half;      // of the width
    float shortest2; // a segment's length squared, under which its direction is only noise
    uint8_t cap, join;
    int visits_center; // 0 or 1, for the contour in hand
    // A turn's straightness is 1 + cos(angle). From these on, a join of each style is one point.
    float miter_from[3];
    // Steps of round caps and joins. They are worked out when first needed.
    float tolerance, bulge;
    int arc_steps;
    KmVec2 arc_turn;
} Stroker;

typedef struct Segment {
    KmVec2 direction;
    float length;
} Segment;

// Where the next point goes, on each side of the line.
typedef struct Sides {
    KmVec2 *left, *right;
} Sides;

static void prepare_arcs(Stroker *s) {
    if (s->arc_steps) return;
    s->arc_steps = min_int(km__arc_steps(s->half, KM_PI, s->tolerance), MOST_STEPS_PER_CAP);
    float step = KM_PI / (float)s->arc_steps;
    s->arc_turn = km_polar(1, step);
    s->bulge = (float)km__arc_bulge(s->arc_steps, (double)step, (double)s->arc_turn.y);
}

static KmVec2 turned(KmVec2 v, KmVec2 turn) {
    return km_vec2(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

static KmVec2 left_of(KmVec2 direction) { return km_vec2(direction.y, -direction.x); }

// The points strictly between two unit normals, turning clockwise if `sense` is 1.
static KmVec2 *add_round_join(const Stroker *s, KmVec2 *out, KmVec2 at, KmVec2 from, KmVec2 to,
                              float sense) {
    KmVec2 turn = {s->arc_turn.x, s->arc_turn.y * sense};
    for (int i = 1; i < s->arc_steps && km_dot(from, to) < turn.x; i++) {
        from = turned(from, turn);
        *out++ = km_advance(at, from, s->half * s->bulge);
    }
    return out;
}

typedef struct Turn {
    KmVec2 miter; // from the centre point to where the left sides meet
    float sine;
    int cuts_corner, mitered;
} Turn;

ALWAYS_INLINE Turn turn_between(Segment in, Segment out, float half, float miter_from,
                                int visits_center) {
    KmVec2 sum = km_add(in.direction, out.direction);
    float straightness = km_dot(sum, sum) / 2, sine = km_cross(in.direction, out.direction);
    // The overlap reaches back along each segment by the larger of sin(angle) and tan(angle / 2).
    // Only the tangent matters where the segments have round ends.
    float room = min_float(in.length, out.length), reach = half * fabsf(sine);
    int cuts_corner = ((reach < room) | !visits_center) & (reach < room * straightness) &
                      (straightness > 2.0f / (LARGEST_MITER_LIMIT * LARGEST_MITER_LIMIT));
    return (Turn){km_mul(left_of(sum), half / straightness), sine, cuts_corner,
                  straightness >= miter_from};
}

ALWAYS_INLINE Sides add_join(const Stroker *s, Sides sides, KmVec2 at, Segment in, Segment out,
                             int join) {
    Turn turn = turn_between(in, out, s->half, s->miter_from[join], s->visits_center);
    // On a jagged line no branch can be predicted. So every point that the join may need is
    // written, and then those that it does need are kept.
    int turns_left = signbit(turn.sine) != 0;
    float sense = copysignf(1, turn.sine);
    KmVec2 *next[] = {sides.left, sides.right}, *outer = next[turns_left],
           *inner = next[!turns_left];
    KmVec2 before = km_mul(left_of(in.direction), sense),
           after = km_mul(left_of(out.direction), sense);
    inner[0] = km_advance(at, before, -s->half);
    inner[!turn.cuts_corner] = km_advance(at, turn.miter, -sense);
    inner[1] = at;
    inner[1 + s->visits_center] = km_advance(at, after, -s->half);
    outer[0] = km_advance(at, before, s->half);
    outer[!turn.mitered] = km_advance(at, turn.miter, sense);
    outer++;
    if (join == KM_JOIN_ROUND && !turn.mitered)
        outer = add_round_join(s, outer, at, before, after, sense);
    *outer = km_advance(at, after, s->half);
    next[turns_left] = outer + !turn.mitered;
    next[!turns_left] = inner + 1 + (1 + s->visits_center) * !turn.cuts_corner;
    return (Sides){next[0], next[1]};
}

// Joins at BATCH points, from `points[0]` on, if each of them is one point on each side. The loops
// have a fixed length and no branches, so that they become vector code. `in` is the segment that
// arrives, and becomes the one that leaves.
static bool add_gentle_joins(const Stroker *s, Sides sides, const KmVec2 *points, Segment *in,
                             float *length, int join) {
    float x[BATCH + 1], y[BATCH + 1], lengths[BATCH + 1];
    x[0] = in->direction.x, y[0] = in->direction.y, lengths[0] = in->length;
    float half = s->half, miter_from = s->miter_from[join], shortest2 = s->shortest2;
    int gentle = 1;
    for (int i = 0; i < BATCH; i++) {
        KmVec2 step = km_sub(points[i + 1], points[i]);
        float length2 = km_dot(step, step), own = sqrtf(length2), scale = 1 / own;
        gentle &= length2 > shortest2;
        x[i + 1] = step.x * scale, y[i + 1] = step.y * scale, lengths[i + 1] = own;
    }
    KmVec2 left[BATCH], right[BATCH];
    for (int i = 0; i < BATCH; i++) {
        Turn turn =
            turn_between((Segment){{x[i], y[i]}, lengths[i]},
                         (Segment){{x[i + 1], y[i + 1]}, lengths[i + 1]}, half, miter_from, true);
        gentle &= turn.cuts_corner & turn.mitered;
        left[i].x = points[i].x + turn.miter.x, left[i].y = points[i].y + turn.miter.y;
        right[i].x = points[i].x - turn.miter.x, right[i].y = points[i].y - turn.miter.y;
    }
    if (!gentle) return false;
    memcpy(sides.left, left, sizeof left);
    memcpy(sides.right, right, sizeof right);
    float sum = 0;
    for (int i = 1; i <= BATCH; i++) sum += lengths[i];
    *length += sum;
    *in = (Segment){{x[BATCH], y[BATCH]}, lengths[BATCH]};
    return true;
}

static Sides reserve_sides(const Stroker *s, int joins, int join) {
    int most = joins * (3 + (join == KM_JOIN_ROUND ? s->arc_steps : 0));
    BUFFER_RESERVE(s->area->points, most);
    BUFFER_RESERVE(s->right_side->points, most);
    return (Sides){s->area->points.items + s->area->points.count,
                   s->right_side->points.items + s->right_side->points.count};
}

static void commit_sides(const Stroker *s, Sides sides) {
    s->area->points.count = (int)(sides.left - s->area->points.items);
    s->right_side->points.count = (int)(sides.right - s->right_side->points.items);
}

// From the left of the line around to its right, at an end that points along `direction`.
static void add_cap(Stroker *s, KmVec2 at, KmVec2 direction, int cap) {
    KmVec2 left = km_mul(left_of(direction), s->half);
    if (cap == KM_CAP_SQUARE) at = km_advance(at, direction, s->half);
    add_point(s->area, km_add(at, left));
    if (cap == KM_CAP_ROUND) {
        prepare_arcs(s);
        KmVec2 *points = add_points(s->area, s->arc_steps - 1), spoke = km_mul(left, s->bulge);
        for (int i = 0; i < s->arc_steps - 1; i++) {
            spoke = turned(spoke, s->arc_turn);
            points[i] = km_add(at, spoke);
        }
    }
    add_point(s->area, km_sub(at, left));
}

static void add_right_side(Stroker *s) {
    int count = s->right_side->points.count;
    if (!count) return;
    const KmVec2 *forward = s->right_side->points.items;
    KmVec2 *backward = add_points(s->area, count);
    for (int i = 0; i < count; i++) backward[i] = forward[count - 1 - i];
    s->right_side->points.count = 0;
}

// The first of `points`, going by `stride`, that is a real distance from points[0]; else `count`.
static int next_distinct(const Stroker *s, const KmVec2 *points, int count, int stride) {
    int i = 1;
    for (; i < count; i++) {
        KmVec2 step = km_sub(points[i * stride], points[0]);
        if (km_dot(step, step) > s->shortest2) break;
    }
    return i;
}

static Segment segment_between(KmVec2 from, KmVec2 to) {
    return (Segment){km_direction(from, to), km_distance(from, to)};
}

// The chord at a curve's end is not its tangent, which would tilt the cap of a wide stroke.
static KmVec2 end_tangent(const Stroker *s, const KmVec2 *end, int stride, KmVec2 outward) {
    Segment last = segment_between(end[stride], end[0]);
    Segment previous = segment_between(end[2 * stride], end[stride]);
    KmVec2 bend = km_sub(last.direction, previous.direction);
    if (!(km_length(bend) * s->half < last.length && km_length(bend) < 0.6f)) return outward;
    // Between equal chords the tangent would lie half a bend further on. Since flattening bulges
    // all points but the ends, it is 5/13.
    float share = 10.0f / 13 * last.length / (last.length + previous.length);
    return km_normalize(km_advance(outward, bend, share));
}

// `heading` orients the caps of a line that has no length.
static void stroke_points(Stroker *s, const KmVec2 *points, Contour contour, KmVec2 heading) {
    int count = contour.count, second = next_distinct(s, points, count, 1);
    int join = contour.smooth ? KM_JOIN_ROUND : s->join;
    if (second == count) {
        int cap = contour.closed && join == KM_JOIN_ROUND ? KM_CAP_ROUND : s->cap;
        if (cap == KM_CAP_BUTT) return;
        add_cap(s, points[0], heading, cap);
        add_cap(s, points[0], km_mul(heading, -1), cap);
        end_contour(s->area, CLOSED);
        return;
    }
    if (join == KM_JOIN_ROUND) prepare_arcs(s);

    // Going straight across the inside of a turn takes away a wedge. With round joins and caps, the
    // winding at a point is then the number of separate stretches of the line that are near it.
    // That is still right, and has far fewer crossings where the line bends tightly.
    s->visits_center = contour.closed || join != KM_JOIN_ROUND || s->cap != KM_CAP_ROUND;

    const Stroker local = *s; // which the stores below cannot alias
    KmVec2 at = points[second];
    Segment first = segment_between(points[0], at), in = first;
    float length = first.length;
    for (int i = second + 1; i < count;) {
        int end = i + min_int(count - i, BATCH);
        Sides sides = reserve_sides(s, end - i, join);
        if (end - i == BATCH && same_point(at, points[i - 1]) &&
            add_gentle_joins(s, sides, points + i - 1, &in, &length, join)) {
            sides = (Sides){sides.left + BATCH, sides.right + BATCH};
            at = points[end - 1];
            i = end;
        }
        for (; i < end; i++) {
            KmVec2 step = km_sub(points[i], at);
            float length2 = km_dot(step, step);
            if (UNLIKELY(length2 <= local.shortest2)) continue;
            Segment out = {.length = sqrtf(length2)};
            out.direction = km_mul(step, 1 / out.length);
            sides = add_join(&local, sides, at, in, out, join);
            length += out.length;
            at = points[i];
            in = out;
        }
        commit_sides(s, sides);
    }

    if (contour.closed) {
        Sides sides = reserve_sides(s, 2, join);
        Segment closing = segment_between(at, points[0]);
        length += closing.length;
        if (closing.length * closing.length > s->shortest2) {
            sides = add_join(s, sides, at, in, closing, join);
            in = closing;
        }
        // In a contour this narrow, one point may lie in every overlap, and cutting every corner
        // would then leave it uncovered.
        if (fabs(km__signed_area(points, count)) < 0.51 * (double)s->half * (double)length)
            in.length = 0;
        commit_sides(s, add_join(s, sides, points[0], in, first, join));
        end_contour(s->area, CLOSED);
        add_right_side(s);
    } else {
        KmVec2 forward = in.direction, backward = km_mul(first.direction, -1);
        if (contour.smooth && count > 2 && s->cap == KM_CAP_BUTT) {
            forward = end_tangent(s, points + count - 1, -1, forward);
            backward = end_tangent(s, points, 1, backward);
        }
        add_cap(s, at, forward, s->cap);
        add_right_side(s);
        add_cap(s, points[0], backward, s->cap);
    }
    end_contour(s->area, CLOSED);
    if (!isfinite(length)) s->area->not_finite = true;
}

static void stroke_dash(const KmVec2 *points, Contour dash, KmVec2 heading, void *stroker) {
    stroke_points(stroker, points, dash, heading);
}

void km__stroke_outline(const Outline *line, float width, const KmPaint *style, float tolerance,
                        Outline *area) {
    clear_outline(area);
    area->not_finite = line->not_finite || !(width < WIDEST);
    if (area->not_finite || width <= 0) return;

    tolerance = max_float(tolerance, 0);
    float half = width / 2, shortest = max_float(min_float(tolerance, width) / 128, 1e-18f);
    float limit = style->miter_limit >= 1 ? min_float(style->miter_limit, LARGEST_MITER_LIMIT) : 4;
    // A mitre stands in for another join where it is within the tolerance, and near in area too.
    float slack = min_float(tolerance / half, 0.04f);
    float as_round = 2 / ((1 + slack) * (1 + slack)), as_bevel = 2 / (1 + slack);
    Stroker stroker = {.area = area,
                       .right_side = km__borrow_outline(),
                       .half = half,
                       .shortest2 = shortest * shortest,
                       .cap = style->cap <= KM_CAP_SQUARE ? style->cap : KM_CAP_BUTT,
                       .join = style->join <= KM_JOIN_BEVEL ? style->join : KM_JOIN_MITER,
                       .miter_from = {[KM_JOIN_MITER] = min_float(2 / (limit * limit), as_bevel),
                                      [KM_JOIN_ROUND] = as_round,
                                      [KM_JOIN_BEVEL] = as_bevel},
                       .tolerance = tolerance};
    bool dashed = km__is_dashed(line, style);
    for (int i = 0; i < line->contours.count; i++) {
        Contour contour = line->contours.items[i];
        if (contour.count <= 0) continue;
        if (dashed)
            km__visit_dashes(line, contour, style, stroke_dash, &stroker);
        else
            stroke_points(&stroker, contour_points(line, contour), contour, km_vec2(1, 0));
    }
    km__return_outline(stroker.right_side);
    if (area->not_finite) refuse_outline(area);
}
