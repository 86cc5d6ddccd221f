// Times the broad phase as bodies grow in number, and routes over a large map.
#include <koma.h>

#include <SDL3/SDL_timer.h>

#include <stdio.h>

static double now(void) { return (double)SDL_GetTicksNS() / 1e6; }

typedef enum Crowd { EVEN, CLUSTERED, UNEQUAL, BEAMS } Crowd;

// The world grows with the count, so that each body touches about as many others.
static KmRect random_body(Crowd crowd, int index, int count) {
    float side = 20 * sqrtf((float)count);
    KmVec2 at = km_random_in(km_rect(0, 0, side, side));
    if (crowd == CLUSTERED) {
        // Eight clusters, each four times as small and as dense as the one before.
        float scale = ldexpf(1, -2 * (index % 8));
        return km_rect((side + at.x / 3) * scale, at.y / 3 * scale, 8 * scale, 8 * scale);
    }
    if (crowd == UNEQUAL) {
        float size = 2 / sqrtf(km_random(1e-5f, 1));
        return km_rect_around(at, index ? size : side, index ? size : side);
    }
    if (crowd == BEAMS && index % 100 < 2)
        return km_rect_around(at, index % 2 ? 1000 : 1, index % 2 ? 1 : 1000);
    return km_rect_around(at, 8, 8);
}

static double time_pairs(Crowd crowd, int count, int *pairs) {
    KmArray(KmRect) bodies = {};
    for (int i = 0; i < count; i++) km_push(bodies, random_body(crowd, i, count));
    KmBroadphase near = km_broadphase();
    double best = INFINITY;
    for (int round = 0; round < 15; round++) {
        km_each(KmRect, body, bodies)
            *body = km_moved(*body, km_mul(km_random_direction(), fminf(body->w, body->h) / 2));
        double start = now();
        km_broadphase_clear(near);
        km_each(KmRect, body, bodies) km_broadphase_add(near, *body);
        *pairs = km_broadphase_pairs(near).count;
        best = fmin(best, now() - start);
    }
    km_free(near);
    km_array_free(bodies);
    return best;
}

enum { SIDE = 4096 };

static void time_route(const char *name, KmTilemap map, KmCell from, KmCell to) {
    printf("%-28s", name);
    for (int diagonal = 0; diagonal < 2; diagonal++) {
        double best = INFINITY;
        int count = 0;
        for (int round = 0; round < 2; round++) {
            double start = now();
            count = km_find_route(map, from, to, .diagonal = diagonal).count;
            best = fmin(best, now() - start);
        }
        printf(" %9.3f ms (%5d cells)", best, count);
    }
    printf("\n");
}

static void time_routes(void) {
    KmTilemap map = km_tilemap(SIDE, SIDE, 1);
    km_define_tile(map, 1, .solid = true);
    KmCell from = {10, 20}, to = {SIDE - 10, SIDE / 3};
    double start = now();
    km_find_route(map, from, from);
    printf("\nRoutes on %d by %d, in four and eight directions; the first takes %.0f ms more\n",
           SIDE, SIDE, now() - start);
    time_route("open", map, from, to);
    for (int y = 0; y < SIDE - 1; y++) km_set_tile(map, km_cell(SIDE / 2, y), 1);
    time_route("around a long wall", map, from, to);
    km_set_tile(map, km_cell(SIDE / 2, SIDE - 1), 1);
    time_route("cut in two", map, from, to);
    for (int y = 0; y < SIDE; y++) km_set_tile(map, km_cell(SIDE / 2, y), 0);
    for (int i = 0; i < SIDE * SIDE / 10; i++)
        km_set_tile(map, km_cell_at(map, km_random_in(km_rect(30, 0, SIDE - 60, SIDE))), 1);
    time_route("a tenth rubble", map, from, to);
    for (int i = 0; i < 9; i++)
        km_set_tile(map, km_cell(to.x + i % 3 - 1, to.y + i / 3 - 1), i != 4);
    time_route("to a closed room", map, from, to);
}

int main(void) {
    const char *names[] = {"even", "clustered", "unequal", "with long beams"};
    printf("Broad phase: adding all bodies and finding all pairs\n");
    for (Crowd crowd = EVEN; crowd <= BEAMS; crowd++) {
        int few_pairs, many_pairs;
        double few = time_pairs(crowd, 10000, &few_pairs),
               many = time_pairs(crowd, 100000, &many_pairs);
        printf("%-16s 10,000: %5.2f ms (%5d pairs)   100,000: %5.2f ms (%6d pairs)   %.1fx (goal "
               "10x)\n",
               names[crowd], few, few_pairs, many, many_pairs, many / few);
    }
    time_routes();
}
