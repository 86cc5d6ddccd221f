// Slow, plain answers to check the geometry against. They share no code with it.
#ifndef KOMA_TESTS_GEOMETRY_ORACLES_H
#define KOMA_TESTS_GEOMETRY_ORACLES_H

#include "geometry/outline.h"
#include "support/test.h"

#define PI 3.14159265358979323846

static inline KmVec2 random_point(float side) {
    float x = km_random(0, side);
    return km_vec2(x, km_random(0, side));
}

static inline KmLine outline_segment(const Outline *outline, Contour contour, int i) {
    const KmVec2 *points = outline->points.items + contour.first;
    return km_line(points[i], points[(i + 1) % contour.count]);
}

// By adding up the angles that the edges span.
static inline int winding_at(const Outline *outline, KmVec2 p) {
    double total = 0;
    for (int c = 0; c < outline->contours.count; c++)
        for (int i = 0; i < outline->contours.items[c].count; i++) {
            KmLine edge = outline_segment(outline, outline->contours.items[c], i);
            double ax = (double)edge.a.x - p.x, ay = (double)edge.a.y - p.y;
            double bx = (double)edge.b.x - p.x, by = (double)edge.b.y - p.y;
            total += atan2(ax * by - ay * bx, ax * bx + ay * by);
        }
    return (int)lround(total / (2 * PI));
}

static inline double signed_area(const Outline *outline) {
    double total = 0;
    for (int c = 0; c < outline->contours.count; c++)
        for (int i = 0; i < outline->contours.items[c].count; i++) {
            KmLine edge = outline_segment(outline, outline->contours.items[c], i);
            total += (double)edge.a.x * edge.b.y - (double)edge.a.y * edge.b.x;
        }
    return total / 2;
}

static inline double distance_to_segment(KmVec2 p, KmVec2 a, KmVec2 b) {
    double dx = (double)b.x - a.x, dy = (double)b.y - a.y, px = p.x - a.x, py = p.y - a.y;
    double t = dx || dy ? (px * dx + py * dy) / (dx * dx + dy * dy) : 0;
    t = t < 0 ? 0 : t > 1 ? 1 : t;
    return sqrt((px - t * dx) * (px - t * dx) + (py - t * dy) * (py - t * dy));
}

static inline double distance_to_outline(const Outline *outline, KmVec2 p) {
    double least = INFINITY;
    for (int c = 0; c < outline->contours.count; c++) {
        Contour contour = outline->contours.items[c];
        for (int i = 0; i < contour.count - (!contour.closed && contour.count > 1); i++) {
            KmLine edge = outline_segment(outline, contour, i);
            least = fmin(least, distance_to_segment(p, edge.a, edge.b));
        }
    }
    return least;
}

// A custom shape made of the shapes in an array.
typedef struct Group {
    const KmShape *parts;
    int count;
} Group;

static inline void group_parts(const void *self, KmParts *parts) {
    const Group *group = self;
    for (int i = 0; i < group->count; i++) km_add_part(parts, group->parts[i]);
}

static inline KmShape group_of(const KmShape *parts, int count) {
    static const KmShapeType type = {.parts = group_parts};
    Group group = {parts, count};
    return km_custom_shape(&type, group);
}

#endif
