// Whether shapes meet, and whether one holds another.
#include "geometry/body.h"
#include "geometry/trace.h"

constexpr int FEW_PAIRS = 32;

// A run of segments, each as two points.
typedef struct Segments {
    const KmVec2 *ends;
    int count;
    Box box;
} Segments;

static Segments segments_at(const KmVec2 *ends, int count) {
    return (Segments){ends, count, km__box_around(ends, 2 * count)};
}

static Segments list_segments(const Outline *outline, Outline *storage) {
    for (int c = 0; c < outline->contours.count; c++) {
        Contour contour = outline->contours.items[c];
        KmVec2 *ends = add_points(storage, 2 * segment_count(contour));
        for (int i = 0; i < segment_count(contour); i++) {
            KmLine segment = contour_segment(outline, contour, i);
            *ends++ = segment.a;
            *ends++ = segment.b;
        }
    }
    return segments_at(storage->points.items, storage->points.count / 2);
}

static bool straddles(KmLine line, KmLine other) {
    return side_of(line.a, line.b, other.a) * side_of(line.a, line.b, other.b) < 0;
}

static bool point_within(KmVec2 point, KmLine segment, double reach) {
    double distance2;
    nearest_on_segment(segment, point, &distance2);
    return distance2 <= reach * reach;
}

static bool pair_within(KmLine a, KmLine b, float reach) {
    return (straddles(a, b) && straddles(b, a)) || point_within(a.a, b, (double)reach) ||
           point_within(a.b, b, (double)reach) || point_within(b.a, a, (double)reach) ||
           point_within(b.b, a, (double)reach);
}

// Neighbouring segments lie close together, so halving a run soon parts its box from the other's.
static bool segments_within(Segments a, Segments b, float reach) {
    if (!boxes_touch(box_grown(a.box, reach), b.box)) return false;
    if (a.count < b.count) return segments_within(b, a, reach);
    if ((int64_t)a.count * b.count > FEW_PAIRS) {
        int half = a.count / 2;
        return segments_within(segments_at(a.ends, half), b, reach) ||
               segments_within(segments_at(a.ends + 2 * half, a.count - half), b, reach);
    }
    for (int i = 0; i < 2 * a.count; i += 2) {
        Box near = box_grown(
            box_union((Box){a.ends[i], a.ends[i]}, (Box){a.ends[i + 1], a.ends[i + 1]}), reach);
        if (!boxes_touch(near, b.box)) continue;
        for (int j = 0; j < 2 * b.count; j += 2)
            if (pair_within(km_line(a.ends[i], a.ends[i + 1]), km_line(b.ends[j], b.ends[j + 1]),
                            reach))
                return true;
    }
    return false;
}

static bool cores_within(const Body *a, const Body *b, float reach) {
    Outline *storage_a = km__borrow_outline(), *storage_b = km__borrow_outline();
    bool near = segments_within(list_segments(a->core, storage_a),
                                list_segments(b->core, storage_b), reach);
    km__return_outline(storage_b);
    km__return_outline(storage_a);
    return near;
}

// Where no edges meet, a contour is inside another core if its first point is.
static int contours_inside(const Body *body, const Body *around) {
    int count = 0;
    for (int i = 0; i < body->core->contours.count; i++) {
        KmVec2 point = *contour_points(body->core, body->core->contours.items[i]);
        count += boxes_touch(around->box, (Box){point, point}) &&
                 km__in_closed_contours(around->core, point);
    }
    return count;
}

typedef struct Other {
    const KmShape *shape;
    const Body *body;
} Other;

static bool hits_body(const Body *a, void *other) {
    const Body *b = ((Other *)other)->body;
    return contours_inside(a, b) || contours_inside(b, a) ||
           cores_within(a, b,
                        (a->radius + a->slack) + (b->radius + b->slack) +
                            rounding_between(a->box, b->box));
}

static bool hits_shape(const Body *body, void *other) {
    return km__visit_bodies(((Other *)other)->shape, body->box, hits_body, &(Other){.body = body});
}

static bool holds_point(const Body *body, void *point) {
    return km__body_holds(body, *(KmVec2 *)point);
}

// These two give -1 for a point too near the edge for their formula to be sure of.
static int ellipse_holds(KmEllipse ellipse, KmVec2 point) {
    if (!(ellipse.radii.x > 0 && ellipse.radii.y > 0)) return -1;
    KmVec2 local = km_sub(point, ellipse.center);
    if (ellipse.angle != 0) local = km_rotated(local, -ellipse.angle);
    float reach = km_length(km_vec2(local.x / ellipse.radii.x, local.y / ellipse.radii.y));
    return fabsf(reach - 1) < 1e-3f ? -1 : reach < 1;
}

static int sector_holds(KmSector sector, KmVec2 point) {
    KmVec2 local = km_sub(point, sector.center);
    float distance = km_length(local), doubt = sector.outer * 1e-3f;
    if (distance > sector.outer + doubt || distance < sector.inner - doubt) return 0;
    if (!(distance < sector.outer - doubt && distance > sector.inner + doubt)) return -1;
    if (sector.sweep == KM_TAU) return 1;
    if (!isfinite(sector.start + sector.sweep)) return 0;
    float off_middle = fabsf(km_angle_between(sector.start + sector.sweep / 2, km_angle(local)));
    float beyond = off_middle - sector.sweep / 2;
    return fabsf(beyond) * distance < doubt ? -1 : beyond < 0;
}

static bool shape_holds(const KmShape *shape, KmVec2 point) {
    int held = -1;
    if (shape->kind == KM_SHAPE_ELLIPSE && shape->margin == 0)
        held = ellipse_holds(shape->as.ellipse, km_sub(point, shape->offset));
    if (shape->kind == KM_SHAPE_SECTOR && shape->margin == 0)
        held = sector_holds(clockwise(shape->as.sector), km_sub(point, shape->offset));
    return held < 0 ? km__visit_bodies(shape, (Box){point, point}, holds_point, &point) : held;
}

static bool is_point(KmDetailBox box) {
    return box.left == box.right && box.top == box.bottom && box.radius == 0;
}

bool km_detail_shape_hits_box(KmShape shape, KmDetailBox box) {
    KmDetailBox own;
    if (km__as_rounded_box(&shape, &own)) return km_detail_boxes_hit(own, box);
    if (is_point(box)) return shape_holds(&shape, km_vec2(box.left, box.top));
    if (!(box.radius >= 0)) return false;
    KmShape other =
        km_shape(km_rect(box.left, box.top, box.right - box.left, box.bottom - box.top));
    if (box.left == box.right && box.top == box.bottom)
        other = km_shape(km_vec2(box.left, box.top));
    other.margin = box.radius;
    Box region = box_grown((Box){{box.left, box.top}, {box.right, box.bottom}}, box.radius);
    return km__visit_bodies(&shape, region, hits_shape, &(Other){.shape = &other});
}

bool km_hits_any(KmShape a, KmShape b) {
    KmDetailBox box;
    if (km__as_rounded_box(&b, &box)) return km_detail_shape_hits_box(a, box);
    if (km__as_rounded_box(&a, &box)) return km_detail_shape_hits_box(b, box);
    Box region = km__shape_box(&b);
    return !box_is_empty(region) &&
           km__visit_bodies(&a, box_grown(region, 2 * box_tolerance(region)), hits_shape,
                            &(Other){.shape = &b});
}

// The box is convex, so it holds a body if it holds the disc around each point of the core.
static bool leaves_box(const Body *body, void *context) {
    const KmDetailBox *box = context;
    float allowed = box->radius + body->slack + rounding_between(body->box, body->box);
    for (int i = 0; i < body->core->points.count; i++) {
        KmVec2 p = body->core->points.items[i];
        float x = max_float(box->left - p.x, p.x - box->right);
        float y = max_float(box->top - p.y, p.y - box->bottom);
        float beyond = x > 0 && y > 0 ? hypotf(x, y) : max_float(x, y);
        if (isnan(x + y) || !(beyond + body->radius <= allowed)) return true;
    }
    return false;
}

static bool leaves_edge(const Body *body, void *other) {
    const Body *edge = ((Other *)other)->body;
    return contours_inside(body, edge) < body->core->contours.count ||
           contours_inside(edge, body) || cores_within(body, edge, body->radius);
}

typedef struct Containment {
    const KmShape *inner;
    bool holds;
} Containment;

static bool check_against_edge(const Body *edge, void *context) {
    Containment *c = context;
    c->holds = !km__visit_bodies(c->inner, EVERYWHERE, leaves_edge, &(Other){.body = edge});
    return true;
}

// A disc or capsule is convex.
static bool leaves_capsule(const Body *body, void *other) {
    Body narrower = *((Other *)other)->body;
    narrower.radius -= body->radius;
    for (int i = 0; i < body->core->points.count; i++)
        if (narrower.radius < 0 || !km__body_holds(&narrower, body->core->points.items[i]))
            return true;
    return false;
}

static bool plainly_holds(const Body *body, void *inner) {
    return !km__visit_bodies(inner, EVERYWHERE,
                             body->core->points.count <= 2 ? leaves_capsule : leaves_edge,
                             &(Other){.body = body});
}

// Points of one shape that have not yet been found in another.
typedef struct Samples {
    KmVec2 points[8];
    int count;
} Samples;

static bool take_samples(const Body *body, void *context) {
    Samples *samples = context;
    const Outline *core = body->core;
    samples->count = km_count(samples->points);
    if (body->radius == 0) samples->count = min_int(samples->count, core->points.count);
    for (int i = 0; i < samples->count; i++)
        samples->points[i] =
            km_add(core->points.items[(int64_t)i * core->points.count / samples->count],
                   km_polar(body->radius, KM_TAU * (float)i / (float)samples->count));
    return true;
}

static bool strike_out_samples(const Body *body, void *context) {
    Samples *samples = context;
    for (int i = samples->count - 1; i >= 0; i--)
        if (km__body_holds(body, samples->points[i]))
            samples->points[i] = samples->points[--samples->count];
    return samples->count == 0;
}

static bool plainly_leaves(const KmShape *inner, KmShape outer) {
    Samples samples = {.count = 0};
    km__visit_bodies(inner, EVERYWHERE, take_samples, &samples);
    km__visit_bodies(&outer, EVERYWHERE, strike_out_samples, &samples);
    return samples.count > 0;
}

bool km_contains_any(KmShape outer, KmShape inner) {
    KmDetailBox box;
    if (km__as_rounded_box(&inner, &box) && is_point(box))
        return km_detail_shape_hits_box(outer, box);
    Box inner_box = km__shape_box(&inner);
    if (box_is_empty(inner_box)) return false;
    if (km__as_rounded_box(&outer, &box))
        return box.radius >= 0 && !km__visit_bodies(&inner, EVERYWHERE, leaves_box, &box);

    // Growing the outer shape a little parts the edges that only touch.
    Box outer_box = km__shape_box(&outer);
    if (box_is_empty(outer_box)) return false;
    float clearance = 4 * box_tolerance(outer_box) + 32 * FLT_EPSILON * box_magnitude(outer_box);
    Box roomy = box_grown(outer_box, clearance), both = box_union(roomy, inner_box);
    if (!same_point(both.low, roomy.low) || !same_point(both.high, roomy.high)) return false;
    // Finding the grown edge takes a hundred times as long as these two, which settle most cases.
    if (outer.margin >= 0 && km__visit_bodies(&outer, inner_box, plainly_holds, &inner))
        return true;
    if (outer.margin >= 0 && plainly_leaves(&inner, km_grown(outer, 2 * clearance))) return false;
    outer.margin += clearance;
    Containment containment = {&inner, false};
    km__visit_edge(&outer, check_against_edge, &containment);
    return containment.holds;
}
