// Combines traced contours with what a KmShape adds to them: parts and a margin.
#include "geometry/outline.h"

#include "geometry/boundary.h"
#include "geometry/parts.h"
#include "geometry/stroke.h"
#include "geometry/trace.h"

#include <float.h>

static void build(const KmShape *shape, float tolerance, bool filling, Outline *outline);

typedef struct Gathering {
    Outline *whole, *part;
    float tolerance;
    bool filling, first_winds_once;
    int count;
} Gathering;

// A part that winds backwards anywhere would cancel the parts that it overlaps.
static void make_wind_once(Outline *outline, bool filling) {
    for (int i = 0; filling && i < outline->contours.count; i++)
        outline->contours.items[i].closed = true;
    km__keep_boundary(outline, WINDS_AT_ALL);
}

static void gather_part(const KmShape *part, void *context) {
    Gathering *g = context;
    if (g->count++ == 0) {
        build(part, g->tolerance, g->filling, g->whole);
        g->first_winds_once = winds_once(part);
        return;
    }
    if (g->count == 2 && !g->first_winds_once) make_wind_once(g->whole, g->filling);
    build(part, g->tolerance, g->filling, g->part);
    if (!winds_once(part)) make_wind_once(g->part, g->filling);
    km__append_outline(g->whole, g->part);
}

static void gather_parts(const KmShape *shape, float tolerance, bool filling, Outline *outline) {
    clear_outline(outline);
    Gathering gathering = {outline, km__borrow_outline(), tolerance, filling, false, 0};
    km__visit_parts(shape, gather_part, &gathering);
    km__return_outline(gathering.part);
    if (outline->not_finite)
        refuse_outline(outline);
    else if (!filling && gathering.count > 1 && shape->margin == 0) // a margin unites them itself
        km__keep_boundary(outline, WINDS_AT_ALL);
}

// Drops the open contours, and those whose signed area per length lies between 0 and `sliver`.
static void keep_areas(Outline *outline, float sliver) {
    Outline *all = km__borrow_outline();
    km__append_outline(all, outline);
    clear_outline(outline);
    for (int i = 0; i < all->contours.count; i++) {
        Contour contour = all->contours.items[i];
        if (!contour.closed) continue;
        if (sliver != 0) {
            double share = km__signed_area(contour_points(all, contour), contour.count) /
                           (km__contour_length(all, contour) * (double)sliver);
            if (share > 0 && share < 1) continue;
        }
        km__append_contour(outline, all, contour);
    }
    km__return_outline(all);
}

// The cut is in the middle of the longest segment, where a stroke's two caps will not show.
static void append_opened(Outline *to, const Outline *from, Contour contour) {
    int longest = 0;
    float most = 0;
    for (int i = 0; i < contour.count; i++) {
        KmLine segment = contour_segment(from, contour, i);
        float length = km_distance(segment.a, segment.b);
        if (length > most) most = length, longest = i;
    }
    KmLine segment = contour_segment(from, contour, longest);
    KmVec2 cut = km_mul(km_add(segment.a, segment.b), 0.5f);
    add_point(to, cut);
    for (int i = 1; i <= contour.count; i++)
        add_point(to, contour_points(from, contour)[(longest + i) % contour.count]);
    add_point(to, cut);
    end_contour(to, OPEN);
}

// All that is within `reach` of an edge. Closed contours are opened, since the stroke of an open
// one crosses itself far less.
static void trace_band(const Outline *outline, float reach, float tolerance, Outline *band) {
    static const KmPaint round = {.cap = KM_CAP_ROUND, .join = KM_JOIN_ROUND};
    Outline *opened = km__borrow_outline();
    for (int i = 0; i < outline->contours.count; i++) {
        Contour contour = outline->contours.items[i];
        (contour.closed ? append_opened : km__append_contour)(opened, outline, contour);
    }
    km__stroke_outline(opened, 2 * reach, &round, tolerance, band);
    km__return_outline(opened);
}

static void apply_margin(Outline *outline, float margin, float tolerance) {
    Outline *band = km__borrow_outline();
    if (margin > 0) trace_band(outline, margin, tolerance, band);
    keep_areas(outline, 0);
    km__keep_boundary(outline, WINDS_AT_ALL);
    if (margin < 0) {
        trace_band(outline, -margin, tolerance, band);
        for (int i = 0; i < band->contours.count; i++)
            km__reverse_points(contour_points(band, band->contours.items[i]),
                               band->contours.items[i].count);
    }
    km__append_outline(outline, band);
    km__return_outline(band);
    if (outline->not_finite || isnan(margin)) {
        refuse_outline(outline);
        return;
    }
    km__keep_boundary(outline, WINDS_CLOCKWISE);
    // The band's flattened arcs can leave hairline gaps in it, next to its edge.
    keep_areas(outline, copysignf(tolerance, -margin) / 2);
}

static void build_without_margin(const KmShape *shape, float tolerance, bool filling,
                                 Outline *outline) {
    if (shape->kind == KM_SHAPE_CUSTOM)
        gather_parts(shape, tolerance, filling, outline);
    else
        km__trace(shape, tolerance, outline);
}

static void build(const KmShape *shape, float tolerance, bool filling, Outline *outline) {
    if (LIKELY(shape->margin == 0)) {
        build_without_margin(shape, tolerance, filling, outline);
        return;
    }
    build_without_margin(shape, tolerance / 2, false, outline);
    if (!outline->not_finite) apply_margin(outline, shape->margin, tolerance / 2);
}

void km__fill_outline(const KmShape *shape, float tolerance, Outline *outline) {
    build(shape, max_float(tolerance, FLT_MIN), true, outline);
}

void km__edge_outline(const KmShape *shape, float tolerance, Outline *outline) {
    build(shape, max_float(tolerance, FLT_MIN), false, outline);
}
