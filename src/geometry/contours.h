// Building and measuring the contours of an Outline.
#ifndef KOMA_GEOMETRY_CONTOURS_H
#define KOMA_GEOMETRY_CONTOURS_H

#include "geometry/outline.h"

// An empty outline whose memory is kept between uses. Borrowing nests, as a custom shape's `parts`
// function may itself measure shapes.
Outline *km__borrow_outline(void);
void km__return_outline(Outline *outline);

static inline void clear_outline(Outline *outline) {
    outline->points.count = outline->contours.count = 0;
    outline->not_finite = false;
}

static inline void refuse_outline(Outline *outline) {
    clear_outline(outline);
    outline->not_finite = true;
}

static inline void add_point(Outline *outline, KmVec2 point) {
    BUFFER_PUSH(outline->points, point);
}

// Room for `count` more points, which the caller must fill.
static inline KmVec2 *add_points(Outline *outline, int count) {
    BUFFER_RESERVE(outline->points, count);
    outline->points.count += count;
    return outline->points.items + outline->points.count - count;
}

static inline bool same_point(KmVec2 a, KmVec2 b) { return a.x == b.x && a.y == b.y; }

// Positive when `point` is on the right of the line from `a` to `b`.
static inline double side_of(KmVec2 a, KmVec2 b, KmVec2 point) {
    double ax = (double)a.x, ay = (double)a.y, bx = (double)b.x, by = (double)b.y,
           x = (double)point.x, y = (double)point.y;
    return (bx - ax) * (y - ay) - (by - ay) * (x - ax);
}

// The first point that is not yet part of a contour.
static inline int loose_start(const Outline *outline) {
    if (!outline->contours.count) return 0;
    const Contour *last = &outline->contours.items[outline->contours.count - 1];
    return last->first + last->count;
}

constexpr int OPEN = 0;
constexpr int CLOSED = 1;
constexpr int SMOOTH = 2;

// Makes a contour of the points added since the last one, if there are any.
static inline void end_contour(Outline *outline, int flags) {
    int first = loose_start(outline), count = outline->points.count - first;
    if (count == 0) return;
    const KmVec2 *points = outline->points.items + first;
    if (flags & CLOSED && count > 1 && same_point(points[0], points[count - 1])) count--;
    outline->points.count = first + count;
    BUFFER_PUSH(outline->contours, (Contour){first, count, flags & CLOSED, flags & SMOOTH});
}

static inline KmVec2 *contour_points(const Outline *outline, Contour contour) {
    return outline->points.items + contour.first;
}

// Segment i runs from point i to the next. A lone point counts as a segment of no length.
static inline int segment_count(Contour contour) {
    return contour.closed ? contour.count : max_int(contour.count - 1, 1);
}

static inline KmLine contour_segment(const Outline *outline, Contour contour, int i) {
    const KmVec2 *points = contour_points(outline, contour);
    return km_line(points[i], points[i + 1 == contour.count ? 0 : i + 1]);
}

void km__append_contour(Outline *to, const Outline *from, Contour contour);
void km__append_outline(Outline *to, const Outline *from);
void km__reverse_points(KmVec2 *points, int count);
// Positive for a ring that runs clockwise on screen.
double km__signed_area(const KmVec2 *points, int count);
double km__contour_length(const Outline *outline, Contour contour);
// How many times a ring runs clockwise around `point`.
int km__winding(const KmVec2 *points, int count, KmVec2 point);

#endif
