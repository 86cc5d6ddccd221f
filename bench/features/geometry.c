// The verbs that test and measure, on every kind of shape.
#include "case.h"

enum { PROBES = 16 };

static void add_discs(const void *self, KmParts *parts) {
    int count = *(const int *)self;
    REPEAT(count)
        km_add_part(parts, km_circle(km_vec2(100.0f * i / count, 50), 20 + 70.0f / count));
}

static KmShape chain(int count) {
    static const KmShapeType type = {.parts = add_discs};
    return km_custom_shape(&type, count);
}

// A wavy loop about (50, 50), like a coast.
static KmVec2 *coast(int count) {
    KmVec2 *points = km_allocate(count * sizeof *points);
    REPEAT(count) {
        float angle = KM_TAU * i / count;
        float radius = 35 + 12 * km_noise(3 * cosf(angle), 3 * sinf(angle), .octaves = 8);
        points[i] = km_add(km_vec2(50, 50), km_polar(radius, angle));
    }
    return points;
}

static KmPath curves(int count) {
    KmVec2 *points = coast(2 * count);
    KmPathStep *steps = km_allocate((count + 1) * sizeof *steps);
    REPEAT(count)
        steps[i] = i ? km_bezier_to(points[2 * i - 1], points[2 * i]) : km_move_to(*points);
    steps[count] = km_close_path();
    return km_path(steps, count + 1);
}

static KmPolygon sieve(int hole_count) {
    static const KmVec2 square[] = {{0, 0}, {100, 0}, {100, 100}, {0, 100}};
    KmPolygon *holes = km_allocate(hole_count * sizeof *holes);
    KmVec2 *corners = km_allocate(4 * hole_count * sizeof *corners);
    int side = (int)ceil(sqrt(hole_count));
    REPEAT(4 * hole_count) {
        int hole = i / 4, row = hole / side;
        KmVec2 place = km_vec2(hole % side * 100 + 25, row * 100 + 25);
        corners[i] = km_mul(km_advance(place, square[i % 4], 0.5f), 1.0f / side);
        holes[hole] = km_polygon(corners + 4 * hole, 4);
    }
    return km_polygon(square, 4, .holes = holes, .hole_count = hole_count);
}

// Every kind that has a fixed number of points, `size` times as large as usual.
static int plain_shapes(KmShape *shapes, float size) {
    KmVec2 at = {50, 50}, a = {50 - 40 * size, 20}, b = {50 + 40 * size, 40},
           c = {45, 50 + 40 * size};
    KmVec2 radii = {40 * size, 25 * size};
    KmRect rect = km_rect_around(at, 60 * size, 40 * size);
    KmShape all[] = {km_shape(at),
                     km_shape(km_circle(at, radii.y)),
                     km_shape(km_ellipse(at, radii)),
                     km_shape(rect),
                     km_shape(km_round_rect(rect, 9)),
                     km_shape(km_line(a, b)),
                     km_shape(km_capsule(a, b, 9)),
                     km_shape(km_triangle(a, b, c)),
                     km_shape(km_quad(a, at, b, c)),
                     km_shape(km_bezier(a, c, b)),
                     km_shape(km_arc(at, radii.x, 1, 4)),
                     km_shape(km_sector(at, radii.y, radii.x, 1, 4)),
                     km_shape(km_ngon(at, radii.x, 6)),
                     km_shape(km_star(at, radii.y, radii.x, 5)),
                     km_shape(km_astroid(at, radii)),
                     km_shape(km_arrow(a, b, 6, 15))};
    REPEAT(km_count(all)) shapes[i] = all[i];
    return km_count(all);
}

// Each verb is given a `shape`, and a point `p` near it.
// clang-format off
#define VERBS(X, ...) \
    X("km_hits a point", km_hits(shape, p), __VA_ARGS__) \
    X("km_hits a star", km_hits(shape, km_star(p, 3, 6, 5)), __VA_ARGS__) \
    X("km_hits its like", km_hits(shape, km_moved(shape, p)), __VA_ARGS__) \
    X("km_contains a circle", km_contains(shape, km_circle(p, 2)), __VA_ARGS__) \
    X("km_closest_on_edge", km_closest_on_edge(shape, p), __VA_ARGS__) \
    X("km_ray_cast", km_ray_cast(shape, km_vec2(-99, 0), p), __VA_ARGS__) \
    X("km_bounds", km_bounds(shape), __VA_ARGS__) \
    X("km_area", km_area(shape), __VA_ARGS__) \
    X("km_perimeter", km_perimeter(shape), __VA_ARGS__) \
    X("km_along", km_along(shape, p.x), __VA_ARGS__) \
    X("km_random_in", km_random_in(shape), __VA_ARGS__)
// clang-format on

#define ON_SHAPE(verb, call, name, unit, small, large, made)       \
    CASE(verb ", " name, unit, small, large) {                     \
        KmShape shape = km_shape(made);                            \
        KmVec2 *probes = scatter(PROBES, km_rect(0, 0, 100, 100)); \
        int calls = n < 30 ? PROBES : 2;                           \
        ROUNDS(calls *n)                                           \
            REPEAT(calls) {                                        \
                KmVec2 p = probes[i];                              \
                (void)p;                                           \
                KEEP(call);                                        \
            }                                                      \
    }

#define ON_PLAIN_SHAPES(verb, call, name)                          \
    CASE(verb ", " name, "call", 1, 100) {                         \
        KmShape shapes[32];                                        \
        int count = plain_shapes(shapes, n);                       \
        KmVec2 *probes = scatter(PROBES, km_rect(0, 0, 100, 100)); \
        ROUNDS(count *PROBES)                                      \
            REPEAT(count *PROBES) {                                \
                KmShape shape = shapes[i / PROBES];                \
                KmVec2 p = probes[i % PROBES];                     \
                (void)p;                                           \
                KEEP(call);                                        \
            }                                                      \
    }

VERBS(ON_PLAIN_SHAPES, "mean of 16 kinds")
VERBS(ON_SHAPE, "polygon", "point", 10, 10000, km_polygon(coast(n), n))
VERBS(ON_SHAPE, "spline", "point", 10, 1000, km_spline(coast(n), n))
VERBS(ON_SHAPE, "path", "step", 10, 1000, curves(n))
VERBS(ON_SHAPE, "holes", "hole", 4, 2500, sieve(n))
VERBS(ON_SHAPE, "shrunk polygon", "point", 10, 300, km_grown(km_polygon(coast(n), n), -3))
VERBS(ON_SHAPE, "union", "part", 2, 30, chain(n))

#define PAIRS(name, ...)                                          \
    CASE(name, "call", 1000, 100000) {                            \
        KmVec2 *points = scatter(n + 1, km_rect(0, 0, 100, 100)); \
        ROUNDS(n)                                                 \
            REPEAT(n) {                                           \
                KmVec2 p = points[i], q = points[i + 1];          \
                KEEP(__VA_ARGS__);                                \
            }                                                     \
    }

PAIRS("km_hits, circle and point", km_hits(km_circle(p, 50), q))
PAIRS("km_hits, two circles", km_hits(km_circle(p, 25), km_circle(q, 25)))
PAIRS("km_hits, two rectangles", km_hits(km_rect(p.x, p.y, 40, 30), km_rect(q.x, q.y, 40, 30)))
PAIRS("km_hits, line and circle", km_hits(km_line(p, q), km_circle(points[0], 9)))
PAIRS("km_hits, two lines", km_hits(km_line(p, q), km_line(points[0], points[1])))
PAIRS("km_contains, rectangle and circle", km_contains(km_rect(p.x, p.y, 60, 60), km_circle(q, 5)))
PAIRS("km_moved and km_grown, rectangle", km_grown(km_moved(km_rect(p.x, p.y, 40, 30), q), 2))

CASE("km_hits, two curves 1 apart", "point", 1000, 100000) {
    KmVec2 *wave = km_allocate(n * sizeof *wave);
    REPEAT(n) wave[i] = km_vec2(i / 10.0f, 300 * sinf(i / 1000.0f));
    ROUNDS(n) KEEP(km_hits(km_polyline(wave, n), km_moved(km_polyline(wave, n), km_vec2(0, 1))));
}
