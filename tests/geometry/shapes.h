// Random shapes of every kind, for property tests.
#ifndef KOMA_TESTS_GEOMETRY_SHAPES_H
#define KOMA_TESTS_GEOMETRY_SHAPES_H

#include "oracles.h"

// What a random shape points at.
typedef struct ShapeStorage {
    KmVec2 points[7], hole[3];
    KmPolygon holes[1];
    KmPathStep steps[6];
    KmShape parts[3];
    struct ShapeStorage *of_parts;
} ShapeStorage;

static inline KmPolygon random_holed_polygon(ShapeStorage *s, KmVec2 center) {
    for (int i = 0; i < 7; i++)
        s->points[i] = km_add(center, km_polar(km_random(20, 40), (float)i * KM_TAU / 7));
    float sense = km_chance(0.5f) ? 1 : -1;
    for (int i = 0; i < 3; i++) s->hole[i] = km_add(center, km_polar(16, sense * (float)i * 2));
    s->holes[0] = km_polygon(s->hole, 3);
    return km_polygon(s->points, 7, .holes = s->holes, .hole_count = 1);
}

static inline KmShape random_shape(KmShapeKind kind, ShapeStorage *s);

// It lies around the square from (50, 50) to (150, 150).
static inline KmShape random_plain_shape(KmShapeKind kind, ShapeStorage *s) {
    KmVec2 *p = s->points;
    for (int i = 0; i < 7; i++) p[i] = km_add(random_point(100), km_vec2(50, 50));
    float small = km_random(3, 20), large = km_random(22, 40);
    float angle = km_random(-7, 7), sweep = km_random(-7, 7);
    KmRect rect = {p[0].x, p[0].y, p[1].x - p[0].x, p[1].y - p[0].y};
    int count = km_random_int(3, 7);
    bool closed = km_chance(0.5f);
    switch (kind) {
    case KM_SHAPE_POINT: return km_shape(p[0]);
    case KM_SHAPE_CIRCLE: return km_shape(km_circle(p[0], large));
    case KM_SHAPE_ELLIPSE: return km_shape(km_ellipse(p[0], km_vec2(large, small), .angle = angle));
    case KM_SHAPE_RECT: return km_shape(rect);
    case KM_SHAPE_ROUND_RECT: return km_shape(km_round_rect(rect, small));
    case KM_SHAPE_LINE: return km_shape(km_line(p[0], p[1]));
    case KM_SHAPE_CAPSULE: return km_shape(km_capsule(p[0], p[1], small));
    case KM_SHAPE_TRIANGLE: return km_shape(km_triangle(p[0], p[1], p[2]));
    case KM_SHAPE_QUAD: return km_shape(km_quad(p[0], p[1], p[2], p[3]));
    case KM_SHAPE_BEZIER: return km_shape(km_cubic(p[0], p[1], p[2], p[3]));
    case KM_SHAPE_ARC: return km_shape(km_arc(p[0], large, angle, sweep));
    case KM_SHAPE_SECTOR: return km_shape(km_sector(p[0], closed ? small : 0, large, angle, sweep));
    case KM_SHAPE_NGON: return km_shape(km_ngon(p[0], large, count, .angle = angle));
    case KM_SHAPE_STAR: return km_shape(km_star(p[0], small, large, count, .angle = angle));
    case KM_SHAPE_ASTROID:
        return km_shape(km_astroid(p[0], km_vec2(large, 2 * small), .angle = angle));
    case KM_SHAPE_ARROW: return km_shape(km_arrow(p[0], p[1], small, large));
    case KM_SHAPE_POLYGON:
        return km_shape(closed ? km_polygon(p, count) : random_holed_polygon(s, p[0]));
    case KM_SHAPE_POLYLINE: return km_shape(km_polyline(p, count, .closed = closed));
    case KM_SHAPE_SPLINE: return km_shape_spline(km_spline(p, count, .closed = closed));
    case KM_SHAPE_PATH:
        s->steps[0] = km_move_to(p[0]);
        s->steps[1] = km_bezier_to(p[1], p[2]);
        s->steps[2] = km_arc_to(km_arc(p[3], small, angle, sweep));
        s->steps[3] = km_cubic_to(p[4], p[5], p[6]);
        s->steps[4] = km_close_path();
        return km_shape(km_path(s->steps, 4 + closed));
    case KM_SHAPE_CUSTOM:
        for (int i = 0; i < 3; i++)
            s->parts[i] =
                random_shape(km_random_int(KM_SHAPE_POINT, KM_SHAPE_PATH), &s->of_parts[i]);
        return group_of(s->parts, 3);
    default: return (KmShape){};
    }
}

// The same, sometimes moved, grown or shrunk.
static inline KmShape random_shape(KmShapeKind kind, ShapeStorage *s) {
    KmShape shape = random_plain_shape(kind, s);
    if (km_chance(0.3f)) shape = km_moved(shape, km_sub(random_point(16), km_vec2(8, 8)));
    return km_chance(0.4f) ? km_grown(shape, km_random(-4, 8)) : shape;
}

// Two shapes can be alive at a time, in slots 0 and 1.
static inline KmShape shape_in_slot(int slot, int number) {
    static ShapeStorage storage[2][4];
    storage[slot][0].of_parts = &storage[slot][1];
    return random_shape(KM_SHAPE_POINT + number % KM_SHAPE_CUSTOM, storage[slot]);
}

enum { SHAPE_KINDS = KM_SHAPE_CUSTOM };

#endif
