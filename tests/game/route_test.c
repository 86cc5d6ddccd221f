#include "support/test.h"

enum { WALL = 1, MUD = 2, MOST_CELLS = 150 * 40 };

typedef struct Land {
    KmTilemap map;
    int columns, rows;
    bool diagonal;
} Land;

static bool is_open(Land land, int x, int y) {
    return x >= 0 && y >= 0 && x < land.columns && y < land.rows &&
           km_tile_at(land.map, km_cell(x, y)) != WALL;
}

// Infinite for a step that is not allowed.
static double step_cost(Land land, KmCell a, KmCell b) {
    int steps = abs(a.x - b.x) + abs(a.y - b.y);
    if (abs(a.x - b.x) > 1 || abs(a.y - b.y) > 1 || steps == 0 || steps > 1 + land.diagonal ||
        !is_open(land, b.x, b.y) || !is_open(land, a.x, b.y) || !is_open(land, b.x, a.y))
        return INFINITY;
    return sqrt(steps) *
           (1 + 1.5 * ((km_tile_at(land.map, a) == MUD) + (km_tile_at(land.map, b) == MUD)));
}

// Passes improvements on until there are none left.
static void fill_costs(Land land, KmCell from, double *costs) {
    for (int i = 0; i < MOST_CELLS; i++) costs[i] = INFINITY;
    if (!is_open(land, from.x, from.y)) return;
    costs[from.y * land.columns + from.x] = 0;
    KmArray(KmCell) queue = {};
    km_push(queue, from);
    for (int next = 0; next < queue.count; next++)
        for (int n = 0; n < 9; n++) {
            KmCell a = queue.items[next], b = {a.x + n % 3 - 1, a.y + n / 3 - 1};
            double cost = costs[a.y * land.columns + a.x] + step_cost(land, a, b);
            if (isinf(cost) || cost > costs[b.y * land.columns + b.x] - 1e-9) continue;
            costs[b.y * land.columns + b.x] = cost;
            km_push(queue, b);
        }
    km_array_free(queue);
}

static KmCell any_cell(Land land) {
    int x = km_random_int(0, land.columns - 1);
    return km_cell(x, km_random_int(0, land.rows - 1));
}

TEST(routes_are_as_cheap_as_a_flood_finds) {
    km_seed(3);
    static double costs[MOST_CELLS];
    int found = 0, refused = 0;
    for (int round = 0; round < 160; round++) {
        int length = km_random_int(1, 150), width = km_random_int(1, 40);
        Land land = {.columns = round % 3 ? length : width,
                     .rows = round % 3 ? width : length,
                     .diagonal = round % 2};
        land.map = km_tilemap(land.columns, land.rows, 1);
        km_define_tile(land.map, WALL, .solid = true);
        bool muddy = round % 5 == 0;
        if (muddy) km_define_tile(land.map, MUD, .cost = 3);
        // The walls come after a first route, which must not leave a stale picture of the land.
        km_find_route(land.map, km_cell(0, 0), any_cell(land));
        int changes = (int)(length * width * km_random(0, round % 4 ? 0.5f : 0.02f));
        for (int i = 0; i < changes; i++)
            km_set_tile(land.map, any_cell(land), muddy && i % 2 ? MUD : WALL);

        KmCell from = any_cell(land);
        fill_costs(land, from, costs);
        for (int i = 0; i < 30; i++) {
            KmCell to = any_cell(land);
            KmCells route = km_find_route(land.map, from, to, .diagonal = land.diagonal);
            double best = costs[to.y * land.columns + to.x], cost = 0;
            assert_int_equal(route.count > 0, isfinite(best) != 0);
            refused += route.count == 0;
            if (route.count == 0) continue;
            assert_memory_equal(&route.items[0], &from, sizeof from);
            assert_memory_equal(&route.items[route.count - 1], &to, sizeof to);
            for (int n = 1; n < route.count; n++)
                cost += step_cost(land, route.items[n - 1], route.items[n]);
            assert_near(cost, best, best * 1e-4);
            found++;
        }
        km_free(land.map);
    }
    assert_true(found > 2000 && refused > 300);
}

TEST(a_wide_land_is_crossed_and_a_closed_room_is_refused) {
    KmTilemap map = km_tilemap(2048, 2048, 1);
    km_define_tile(map, WALL, .solid = true);
    assert_int_equal(km_find_route(map, km_cell(0, 0), km_cell(2047, 1000)).count, 3048);
    assert_int_equal(km_find_route(map, km_cell(0, 0), km_cell(2047, 1000), .diagonal = true).count,
                     2048);
    for (int y = 0; y < 2047; y++) km_set_tile(map, km_cell(1000, y), WALL);
    assert_int_equal(km_find_route(map, km_cell(0, 0), km_cell(2047, 0)).count, 3 * 2047 + 1);
    km_set_tile(map, km_cell(1000, 2047), WALL);
    assert_int_equal(km_find_route(map, km_cell(0, 0), km_cell(2047, 0)).count, 0);
    km_define_tile(map, WALL, .solid = false);
    assert_int_equal(km_find_route(map, km_cell(0, 0), km_cell(2047, 0)).count, 2048);
    assert_int_equal(km_find_route(map, km_cell(5, 5), km_cell(5, 5)).count, 1);
    assert_int_equal(km_find_route(map, km_cell(INT32_MIN, 0), km_cell(5, 5)).count, 0);
    km_free(map);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(routes_are_as_cheap_as_a_flood_finds),
        cmocka_unit_test(a_wide_land_is_crossed_and_a_closed_room_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
