#include "geometry/contours.h"

#include "base/exit.h"

#include <string.h>

static BUFFER(Outline *) spare_outlines;

static void free_spare_outlines(void) {
    for (int i = 0; i < spare_outlines.count; i++) {
        km__outline_free(spare_outlines.items[i]);
        free(spare_outlines.items[i]);
    }
    BUFFER_FREE(spare_outlines);
}

Outline *km__borrow_outline(void) {
    if (spare_outlines.count) return spare_outlines.items[--spare_outlines.count];
    km__on_exit(EXIT_BASE, free_spare_outlines);
    return km__allocate(sizeof(Outline));
}

void km__return_outline(Outline *outline) {
    clear_outline(outline);
    BUFFER_PUSH(spare_outlines, outline);
}

void km__outline_free(Outline *outline) {
    BUFFER_FREE(outline->points);
    BUFFER_FREE(outline->contours);
}

void km__append_contour(Outline *to, const Outline *from, Contour contour) {
    const KmVec2 *points = contour_points(from, contour);
    contour.first = to->points.count;
    memcpy(add_points(to, contour.count), points, (size_t)contour.count * sizeof *points);
    BUFFER_PUSH(to->contours, contour);
}

void km__append_outline(Outline *to, const Outline *from) {
    for (int i = 0; i < from->contours.count; i++)
        km__append_contour(to, from, from->contours.items[i]);
    to->not_finite |= from->not_finite;
}

void km__reverse_points(KmVec2 *points, int count) {
    for (int i = 0, j = count - 1; i < j; i++, j--) {
        KmVec2 first = points[i];
        points[i] = points[j];
        points[j] = first;
    }
}

double km__signed_area(const KmVec2 *points, int count) {
    double twice = 0;
    for (int i = 0, before = count - 1; i < count; before = i++)
        twice += ((double)points[i].x + (double)points[before].x) *
                 ((double)points[i].y - (double)points[before].y);
    return twice / 2;
}

double km__contour_length(const Outline *outline, Contour contour) {
    double length = 0;
    for (int i = 0; i < segment_count(contour); i++) {
        KmLine segment = contour_segment(outline, contour, i);
        length += (double)km_distance(segment.a, segment.b);
    }
    return length;
}

int km__winding(const KmVec2 *points, int count, KmVec2 point) {
    int winding = 0;
    for (int i = 0, before = count - 1; i < count; before = i++) {
        KmVec2 a = points[before], b = points[i];
        bool downwards = b.y > point.y;
        if (downwards == (a.y > point.y)) continue;
        double side = side_of(a, b, point);
        winding += downwards ? side > 0 : -(side < 0);
    }
    return winding;
}
