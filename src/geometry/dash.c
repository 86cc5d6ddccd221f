#include "geometry/dash.h"

#include "base/log.h"
#include "geometry/contours.h"

constexpr int MOST_DASHES = 1 << 18;
constexpr float LONGEST_GAP = 1e30f;

static double dash_length(const KmPaint *style) { return (double)max_float(style->dash, 0); }

static double dash_period(const KmPaint *style) {
    return dash_length(style) + (double)min_float(style->gap, LONGEST_GAP);
}

bool km__is_dashed(const Outline *line, const KmPaint *style) {
    if (!(style->gap > 0) || style->dash == INFINITY) return false;
    double length = 0;
    for (int i = 0; i < line->contours.count; i++)
        length += km__contour_length(line, line->contours.items[i]);
    if (length / dash_period(style) <= MOST_DASHES) return true;
    km_log("a stroke has more than %d dashes, and is drawn solid", MOST_DASHES);
    return false;
}

// A place on a contour, which only moves forward. On a closed contour it goes on round.
typedef struct Walker {
    const Outline *line;
    Contour contour;
    int index;
    KmLine segment;
    KmVec2 direction;
    double start, end; // the distances to the segment's ends
} Walker;

static void enter_segment(Walker *w) {
    w->segment = contour_segment(w->line, w->contour, w->index % segment_count(w->contour));
    if (!same_point(w->segment.a, w->segment.b))
        w->direction = km_direction(w->segment.a, w->segment.b);
    w->start = w->end;
    w->end += (double)km_distance(w->segment.a, w->segment.b);
}

// Adds the corners that it passes to `trail`, and gives the place that it reaches.
static KmVec2 walk_to(Walker *w, double distance, Outline *trail) {
    int last = segment_count(w->contour) * (w->contour.closed ? 2 : 1) - 1;
    while (w->index < last && (w->end < distance || w->end == w->start)) {
        add_point(trail, w->segment.b);
        w->index++;
        enter_segment(w);
    }
    return km_advance(w->segment.a, w->direction, (float)(distance - w->start));
}

void km__visit_dashes(const Outline *line, Contour contour, const KmPaint *style,
                      DashVisitor *visit, void *context) {
    double dash = dash_length(style), period = dash_period(style);
    double length = km__contour_length(line, contour);
    // Dash i starts at phase + i * period.
    double phase = isfinite(style->phase) ? fmod((double)style->phase, period) : 0;
    int first = phase > 0 ? -1 : 0, last = (int)floor((length - phase) / period);
    // Only a dot is drawn at the very end, and not where that is the start again.
    if (length > 0 && phase + last * period >= length && (dash > 0 || contour.closed)) last--;
    // A closed contour's last dash runs on into its first, if both touch the seam.
    double first_end = phase + first * period + dash;
    bool wraps = contour.closed && first_end > 0 && phase + last * period + dash >= length;
    if (wraps && last <= first) {
        visit(contour_points(line, contour), contour, km_vec2(1, 0), context);
        return;
    }

    Outline *trail = km__borrow_outline();
    Walker walker = {.line = line, .contour = contour, .direction = {1, 0}};
    enter_segment(&walker);
    for (int i = first + wraps; i <= last; i++) {
        double from = phase + i * period, to = fmin(from + dash, length);
        if (from < 0 && to <= 0) continue;
        if (wraps && i == last) to = length + first_end;
        KmVec2 start = walk_to(&walker, fmax(from, 0), trail);
        trail->points.count = 0;
        add_point(trail, start);
        add_point(trail, walk_to(&walker, to, trail));
        Contour piece = {.count = trail->points.count, .smooth = contour.smooth};
        visit(trail->points.items, piece, walker.direction, context);
    }
    km__return_outline(trail);
}
