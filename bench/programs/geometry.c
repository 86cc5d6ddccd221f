// Times the geometry and the values, one call at a time.
#include <koma.h>

#include <SDL3/SDL_timer.h>

#include <stdio.h>

enum { FEW = 1024, MANY = 100000, ROUNDS = 7, ROUND_NANOSECONDS = 10000000 };

static volatile float sink;

// Prints the best round's time for `statement`, in which `p` and `q` are random points.
#define TIME(name, ...)                                              \
    do {                                                             \
        double best = INFINITY;                                      \
        for (int round = 0, count = 1; round < ROUNDS;) {            \
            float sum = 0;                                           \
            Uint64 start = SDL_GetTicksNS();                         \
            for (int i = 0; i < count; i++) {                        \
                KmVec2 p = spots[i % FEW], q = spots[(i + 1) % FEW]; \
                (void)p, (void)q;                                    \
                __VA_ARGS__;                                         \
            }                                                        \
            Uint64 taken = SDL_GetTicksNS() - start;                 \
            sink = sum;                                              \
            best = fmin(best, (double)taken / count);                \
            if (taken < ROUND_NANOSECONDS)                           \
                count *= 2;                                          \
            else                                                     \
                round++;                                             \
        }                                                            \
        printf("%-48s %12.1f ns\n", name, best);                     \
    } while (0)

static KmVec2 spots[FEW], wave[MANY], walk[MANY], star[10];

static void two_discs(const void *self, KmParts *parts) {
    km_add_part(parts, km_circle(*(const KmVec2 *)self, 30));
    km_add_part(parts, km_circle(km_add(*(const KmVec2 *)self, km_vec2(40, 0)), 30));
}

static void time_edges(void) {
    static const KmShapeType pair = {.parts = two_discs};
    TIME("km_perimeter: polygon of 10, grown",
         sum += km_perimeter(km_grown(km_polygon(star, 10), 5)));
    TIME("km_perimeter: union of two circles", sum += km_perimeter(km_custom_shape(&pair, p)));
    TIME("km_area: polygon of 100,000", sum += km_area(km_polygon(wave, MANY)));
}

static void time_verbs(void) {
    KmBezier path = km_bezier(km_vec2(500, 1200), km_vec2(100, 700), km_vec2(500, 380));
    TIME("km_hits: circle, point", sum += km_hits(km_circle(p, 50), q));
    TIME("km_hits: circle, circle", sum += km_hits(km_circle(p, 25), km_circle(q, 25)));
    TIME("km_hits: rectangle, circle", sum += km_hits(km_rect(p.x, p.y, 40, 30), km_circle(q, 25)));
    TIME("km_hits: rectangle, rectangle",
         sum += km_hits(km_rect(p.x, p.y, 40, 30), km_rect(q.x, q.y, 40, 30)));
    TIME("km_hits: round rectangle, point",
         sum += km_hits(km_round_rect(km_rect(p.x, p.y, 40, 30), 5), q));
    TIME("km_hits: ellipse, point", sum += km_hits(km_ellipse(p, km_vec2(40, 30)), q));
    TIME("km_hits: line, circle", sum += km_hits(km_line(p, q), km_circle(spots[0], 9)));
    TIME("km_hits: polygon of 10, point", sum += km_hits(km_polygon(star, 10), q));
    TIME("km_hits: polygon of 10, star",
         sum += km_hits(km_polygon(star, 10), km_star(q, 10, 20, 5)));
    TIME("km_hits: ellipse, ellipse",
         sum += km_hits(km_ellipse(p, km_vec2(40, 30)), km_ellipse(q, km_vec2(20, 30))));
    TIME("km_hits: two curves of 100,000, 1 apart",
         sum += km_hits(km_polyline(wave, MANY), km_moved(km_polyline(wave, MANY), km_vec2(0, 1))));
    TIME("km_ray_cast: rectangle", sum += km_ray_cast(km_rect(40, 40, 20, 20), p, q).hit);
    TIME("km_closest: rectangle", sum += km_closest(km_rect(40, 40, 20, 20), p).x);
    TIME("km_along: Bezier", sum += km_along(path, p.x * 12).position.x);
    TIME("km_random_in: circle", sum += km_random_in(km_circle(p, 9)).x);
}

static void time_values(void) {
    KmArray(KmVec2) points = {0};
    TIME("km_random", sum += km_random(0, 1));
    TIME("km_noise: two dimensions", sum += km_noise(p.x, p.y));
    TIME("km_push and km_sort_by: 100,000", {
        km_array_clear(points);
        for (int j = 0; j < MANY; j++) km_push(points, walk[j]);
        km_sort_by(points, y);
    });
}

int main(void) {
    km_seed(1);
    for (int i = 0; i < FEW; i++) spots[i] = km_random_in(km_rect(0, 0, 100, 100));
    for (int i = 0; i < 10; i++)
        star[i] = km_add(km_vec2(50, 50), km_polar(i % 2 ? 20 : 45, (float)i * KM_TAU / 10));
    for (int i = 1; i < MANY; i++) {
        wave[i] = km_vec2((float)i / 10, 300 * sinf((float)i / 1000));
        walk[i] = km_advance(walk[i - 1], km_random_direction(), 3);
    }
    time_edges();
    time_verbs();
    time_values();
}
