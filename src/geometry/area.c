// A shape's area, and random points spread evenly over it.
#include "geometry/body.h"
#include "geometry/boundary.h"

#include <koma/random.h>

constexpr int GUESSES = 32;
constexpr int HALVINGS = 40;

static double closed_area(const Outline *outline) {
    double area = 0;
    for (int i = 0; i < outline->contours.count; i++) {
        Contour contour = outline->contours.items[i];
        if (contour.closed)
            area += km__signed_area(contour_points(outline, contour), contour.count);
    }
    return area;
}

typedef struct Measurement {
    bool winds_once;
    double area;
} Measurement;

static bool measure(const Body *edge, void *context) {
    Measurement *m = context;
    if (!m->winds_once) km__keep_boundary(edge->core, WINDS_AT_ALL);
    m->area = fabs(closed_area(edge->core));
    return true;
}

float km_area_any(KmShape shape) {
    KmDetailBox box;
    if (km__as_rounded_box(&shape, &box) && box.radius > 0) {
        float w = box.right - box.left, h = box.bottom - box.top;
        float area = w * h + box.radius * (2 * (w + h) + KM_PI * box.radius);
        if (isfinite(area)) return area;
    }
    Measurement m = {winds_once(&shape) || shape.kind == KM_SHAPE_TRIANGLE, 0};
    km__visit_edge(&shape, measure, &m);
    return (float)m.area;
}

static KmVec2 random_in_box(Box box) {
    float x = km_random(box.low.x, box.high.x);
    return km_vec2(x, km_random(box.low.y, box.high.y));
}

// What one edge of a boundary adds to an amount that grows with `limit`.
typedef double Share(KmLine edge, double limit, double row);

static double x_at(KmLine edge, double y) {
    double ax = (double)edge.a.x, ay = (double)edge.a.y;
    return ax + (y - ay) * ((double)edge.b.x - ax) / ((double)edge.b.y - ay);
}

static double area_above(KmLine edge, double limit, double) {
    double from = fmin((double)edge.a.y, limit), to = fmin((double)edge.b.y, limit);
    return from == to ? 0 : (to - from) * x_at(edge, (from + to) / 2);
}

static double length_left_of(KmLine edge, double limit, double row) {
    int sense = ((double)edge.b.y > row) - ((double)edge.a.y > row);
    return sense ? sense * fmin(x_at(edge, row), limit) : 0;
}

static double sum_shares(const Outline *outline, Share *share, double limit, double row) {
    double sum = 0;
    for (int c = 0; c < outline->contours.count; c++) {
        Contour contour = outline->contours.items[c];
        for (int i = 0; contour.closed && i < contour.count; i++)
            sum += share(contour_segment(outline, contour, i), limit, row);
    }
    return sum;
}

// The limit at which the amount reaches a random part of its whole.
static double random_limit(const Outline *outline, Share *share, double low, double high,
                           double row) {
    double wanted = sum_shares(outline, share, high, row) * (km_random_bits() + 0.5) * 0x1p-32;
    for (int i = 0; i < HALVINGS; i++) {
        double middle = (low + high) / 2;
        *(sum_shares(outline, share, middle, row) < wanted ? &low : &high) = middle;
    }
    return high;
}

typedef struct Pick {
    KmVec2 point;
    bool found;
} Pick;

// Guessing is quick for most shapes. For a thin one, a row is chosen by area, then a place in it.
static bool pick_in_area(const Body *edge, void *context) {
    Pick *pick = context;
    for (int i = 0; i < GUESSES && !pick->found; i++) {
        pick->point = random_in_box(edge->box);
        pick->found = km__in_closed_contours(edge->core, pick->point);
    }
    if (pick->found) return true;
    km__keep_boundary(edge->core, WINDS_AT_ALL);
    if (!(closed_area(edge->core) > 0)) return true;
    double y =
        random_limit(edge->core, area_above, (double)edge->box.low.y, (double)edge->box.high.y, 0);
    double x = random_limit(edge->core, length_left_of, (double)edge->box.low.x,
                            (double)edge->box.high.x, y);
    *pick = (Pick){{(float)x, (float)y}, true};
    return true;
}

KmVec2 km_random_in_any(KmShape shape) {
    KmDetailBox rounded;
    if (km__as_rounded_box(&shape, &rounded)) {
        Box box = box_grown((Box){{rounded.left, rounded.top}, {rounded.right, rounded.bottom}},
                            rounded.radius);
        for (int i = 0; i < GUESSES; i++) {
            KmVec2 point = random_in_box(box);
            if (km_detail_boxes_hit(rounded, km_detail_box_point(point))) return point;
        }
    }
    Pick pick = {};
    km__visit_edge(&shape, pick_in_area, &pick);
    return pick.found ? pick.point : km_along(shape, km_random(0, km_perimeter(shape))).position;
}
