#include "frames.h"

static KmWorld world_of(const char *rows) {
    KmTilemap map = km_tilemap_parse(rows, ".#-", 10);
    assert_true(km_ok(map));
    km_define_tile(map, '#', .solid = true);
    km_define_tile(map, '-', .one_way = true);
    return (KmWorld){.map = map};
}

static float random_scale(float low, float high) { return expf(km_random(logf(low), logf(high))); }

// How deep two boxes overlap; negative if they are apart.
static double depth(KmRect a, KmRect b) {
    return fmin(fmin((double)a.x + a.w - b.x, (double)b.x + b.w - a.x),
                fmin((double)a.y + a.h - b.y, (double)b.y + b.h - a.y));
}

typedef KmArray(KmRect) Rects;

static double deepest(KmRect box, Rects walls) {
    double most = -INFINITY;
    km_each(KmRect, wall, walls) most = fmax(most, depth(box, *wall));
    return most;
}

TEST(no_body_at_any_speed_gets_into_or_past_a_wall) {
    km_seed(7);
    int stops = 0, free_moves = 0;
    for (int round = 0; round < 300; round++) {
        // A closed room with rubble in it, at times far from the origin.
        enum { SIDE = 20 };
        int corner = round % 3 ? 0 : 1000;
        float cell = round % 2 ? 16 : random_scale(0.1f, 100);
        KmTilemap map = km_tilemap(corner + SIDE, corner + SIDE, cell);
        km_define_tile(map, 1, .solid = true);
        Rects walls = {};
        for (int y = 0; y < SIDE; y++)
            for (int x = 0; x < SIDE; x++) {
                if (x % (SIDE - 1) && y % (SIDE - 1) && !km_chance(round % 5 * 0.04f)) continue;
                km_set_tile(map, km_cell(corner + x, corner + y), 1);
                km_push(walls, km_cell_rect(map, km_cell(corner + x, corner + y)));
            }
        KmRect room = km_rect(corner * cell, corner * cell, SIDE * cell, SIDE * cell);
        KmSolid solids[4] = {};
        for (int i = 0; i < km_count(solids); i++) {
            solids[i].box = km_rect_around(km_random_in(room), cell * random_scale(0.01f, 4),
                                           cell * random_scale(0.01f, 4));
            km_push(walls, solids[i].box);
        }
        KmWorld world = {map, .solids = solids, .solid_count = km_count(solids)};
        double rounding = (room.x + room.w) * 1e-6;

        for (int attempt = 0; attempt < 20; attempt++) {
            float w = cell * random_scale(1e-4f, 6), h = cell * random_scale(1e-4f, 6);
            KmBody body = {.box = km_rect_around(km_random_in(room), w, attempt == 1 ? 0 : h)};
            if (attempt % 4 == 0) body.box = km_cell_rect(map, km_cell_at(map, km_random_in(room)));
            if (deepest(body.box, walls) > 0) continue;
            for (int move = 0; move < 25; move++) {
                KmVec2 way = move % 3 ? km_random_direction()
                                      : km_vec2(km_random_int(-1, 1), km_random_int(-1, 1));
                body.velocity = km_mul(way, cell * random_scale(1e-3f, move % 2 ? 10 : 1e9f));
                KmBody before = body;
                km_move_body(&body, world, 1);
                assert_true(deepest(body.box, walls) <= rounding);
                assert_true(km_contains(km_grown(room, -cell / 2), body.box));

                // One that met nothing went all the way, and its straight path was clear.
                if (body.hit.left || body.hit.right || body.hit.top || body.hit.bottom) {
                    assert_true(deepest(body.box, walls) > -(room.x + room.w) * 1e-5 ||
                                (before.velocity.x != 0 && before.velocity.y != 0));
                    stops++;
                    continue;
                }
                assert_near(body.box.x, before.box.x + before.velocity.x, rounding);
                for (int i = 1; i < 8; i++)
                    assert_true(deepest(km_moved(before.box, km_mul(before.velocity, i / 8.0f)),
                                        walls) <= rounding);
                free_moves++;
            }
        }
        km_array_free(walls);
        km_free(map);
    }
    assert_true(stops > 10000 && free_moves > 10000);
}

TEST(a_body_slides_over_joins_and_through_gaps_of_its_own_size) {
    const float cells[] = {0.1f, 10, 33.3f};
    for (int i = 0; i < km_count(cells); i++) {
        float cell = cells[i];
        KmTilemap map = km_tilemap(2000, 2000, cell);
        km_define_tile(map, 1, .solid = true);
        for (int n = 3; n < 2000; n++)
            for (int side = 0; side <= 2; side += 2) {
                km_set_tile(map, km_cell(n, side), 1);
                km_set_tile(map, km_cell(side, n), 1);
            }
        KmBody across = {.box = km_cell_rect(map, km_cell(3, 1))};
        KmBody down = {.box = km_cell_rect(map, km_cell(1, 3))};
        for (int step = 0; step < 3000; step++) {
            float press = step % 2 ? cell / 2 : -cell / 2;
            across.velocity = km_vec2(cell / 2, press);
            down.velocity = km_vec2(press, cell / 2);
            km_move_body(&across, (KmWorld){.map = map}, 1);
            km_move_body(&down, (KmWorld){.map = map}, 1);
            assert_true(!across.hit.right && across.touching.top && across.touching.bottom);
            assert_true(!down.hit.bottom && down.touching.left && down.touching.right);
        }
        assert_near(across.box.x / cell, 1503, 1e-3);
        assert_near(down.box.y / cell, 1503, 1e-3);
        km_free(map);
    }
}

TEST(contacts_tell_what_was_hit_and_what_is_touched) {
    KmWorld world = world_of("...#\n....\n####");
    world.walls.left = true;
    KmBody body = {.box = {12, 0, 6, 8}, .velocity = {-100, 100}};
    km_move_body(&body, world, 1);
    assert_true(body.box.x == 0 && body.box.y == 12 && body.velocity.x == 0 &&
                body.velocity.y == 0);
    assert_true(body.hit.left && body.hit.bottom && !body.hit.right && !body.hit.top);
    km_move_body(&body, world, 1);
    assert_true(!body.hit.bottom && body.touching.bottom && body.touching.left &&
                !body.touching.top);

    // A wall of the map goes on above it; a body that aims at a corner does not enter it.
    body = (KmBody){.box = {5, -500, 6, 8}, .velocity = {-INFINITY, 0}};
    km_move_body(&body, world, 1);
    assert_true(body.box.x == 0);
    body = (KmBody){.box = {20, 15, 5, 5}, .velocity = {10, -10}};
    km_move_body(&body, world, 1);
    assert_true(depth(body.box, km_rect(30, 0, 10, 10)) <= 0);

    body = (KmBody){.box = {2, 22, 6, 6}, .velocity = {0, -20}};
    km_move_body(&body, world, 1);
    assert_true(body.box.y == 2);
}

TEST(one_way_platforms_stop_only_a_fall) {
    KmWorld world = world_of("...\n...\n.-.\n...\n...");
    KmBody body = {.box = {11, 40, 8, 8}, .velocity = {0, -40}};
    km_move_body(&body, world, 1);
    assert_true(body.box.y == 0);
    body.velocity.y = 1e6f;
    km_move_body(&body, world, 1);
    assert_true(body.box.y == 12 && body.touching.bottom);
    body.dropping = true;
    body.velocity.y = 3;
    km_move_body(&body, world, 1);
    body.dropping = false;
    km_move_body(&body, world, 1);
    assert_true(body.box.y == 18);
    body = (KmBody){.box = {0, 21, 8, 8}, .velocity = {22, 0}};
    km_move_body(&body, world, 1);
    assert_true(body.box.x == 22);
}

TEST(moving_solids_carry_push_and_crush) {
    for (int one_way = 0; one_way < 2; one_way++) {
        KmSolid lift = {.box = {0, 100, 50, 5}, .one_way = one_way};
        KmWorld world = {.solids = &lift, .solid_count = 1};
        KmBody rider = {.box = {20, 90, 10, 10}};
        for (int frame = 1; frame < 600; frame++, run_frames(1, 60)) {
            km_move_solid(&lift,
                          km_vec2(300 * sinf(frame * 0.1f), 100 + 200 * sinf(frame * 0.23f)));
            rider.velocity.y += 10;
            km_move_body(&rider, world, 1.0f / 60);
            assert_near(rider.box.x - lift.box.x, 20, 0.01);
            assert_near(rider.box.y - lift.box.y, -10, 0.001);
            assert_true(rider.touching.bottom && !rider.crushed);
        }
        float parked = rider.box.x;
        km_move_body(&rider, world, 1.0f / 60);
        assert_true(rider.box.x == parked);
    }

    KmSolid ram = {.box = {-20, 0, 5, 10}};
    KmWorld world = world_of(".....#");
    world.solids = &ram;
    world.solid_count = 1;
    KmBody crate = {.box = {0, 0, 10, 10}};
    km_move_solid(&ram, km_vec2(25, 0));
    km_move_body(&crate, world, 0.1f);
    assert_true(crate.box.x == 30 && crate.touching.left && !crate.crushed);
    km_move_solid(&ram, km_vec2(200, 0));
    km_move_body(&crate, world, 0.1f);
    assert_true(crate.box.x == 40 && crate.crushed);
}

static KmRunner runner_at(float x, float y) {
    return (KmRunner){.body.box = {x, y, 10, 10},
                      .acceleration = 500,
                      .turn_boost = 500,
                      .top_speed = 200,
                      .ground_drag = 3,
                      .air_drag = 1,
                      .gravity = 1350,
                      .jump_speed = 450};
}

static const KmSolid ledge = {.box = {-1000, 10, 2000, 10}};
static const KmWorld on_ledge = {.solids = &ledge, .solid_count = 1};

static void run_for(KmRunner *runner, float seconds, int fps, float steer) {
    for (int i = 0; i < lroundf(seconds * fps); i++)
        km_move_runner(runner, on_ledge, 1.0f / fps, .steer = steer, .jump_held = true);
}

TEST(a_runner_moves_alike_at_every_frame_rate) {
    for (int i = 0; i < km_count(frame_rates); i++) {
        int fps = frame_rates[i];
        KmRunner hero = runner_at(0, 0);
        km_move_runner(&hero, on_ledge, 1.0f / fps, .jump = true);
        assert_true(hero.jumped && !hero.body.touching.bottom);
        run_for(&hero, 1.0f / 3 - 1.0f / fps, fps, 0);
        assert_near(hero.body.box.y, -450.0 * 450 / (2 * 1350), 0.01);
        run_for(&hero, 0.5f, fps, 0);
        assert_true(hero.body.box.y == 0);

        run_for(&hero, 1, fps, 1); // 0.4 s to reach 200, over 40 pixels
        assert_near(hero.body.box.x, 160, 0.01);
        run_for(&hero, 0.5f, fps, 0);
        assert_near(hero.body.velocity.x, 200 * exp(-1.5), 0.01);
        assert_near(hero.body.box.x, 160 + 200 * (1 - exp(-1.5)) / 3, 0.01);
        hero.body.velocity.x = 200;
        run_for(&hero, 1.0f / 3, fps, -1); // 0.2 s to stop, and the rest at 500
        assert_near(hero.body.velocity.x, -500 * (1.0 / 3 - 0.2), 0.75);
    }
}

TEST(coyote_time_and_the_jump_buffer_forgive_only_as_long_as_they_say) {
    for (int frames = 1; frames < 12; frames++)
        for (int kind = 0; kind < 2; kind++) {
            float allowance = kind ? 0.105f : 0;
            KmRunner late = runner_at(999.9f, 0);
            late.coyote_time = allowance;
            late.body.velocity.x = 200;
            run_for(&late, frames / 60.0f, 60, 1);
            km_move_runner(&late, on_ledge, 1.0f / 60, .jump = true);
            assert_int_equal(late.jumped, frames / 60.0f < allowance);

            float fall = (frames + 0.1f) / 60;
            KmRunner early = runner_at(0, -1350 * fall * fall / 2);
            early.jump_buffer = allowance;
            km_move_runner(&early, on_ledge, 1.0f / 60, .jump = true);
            run_for(&early, 0.3f, 60, 0);
            assert_int_equal(early.body.box.y < 0, fall < allowance);
        }
}

TEST(letting_go_cuts_a_jump_short) {
    KmRunner hero = runner_at(0, 0);
    hero.jump_cut = 0.5f;
    km_move_runner(&hero, on_ledge, 0.1f, .jump = true, .jump_held = true);
    float highest = 0;
    int landings = 0;
    for (int i = 0; i < 200; i++, landings += hero.landed) {
        km_move_runner(&hero, on_ledge, 0.005f);
        highest = fminf(highest, hero.body.box.y);
    }
    assert_near(-highest, 45 - 6.75 + 157.5 * 157.5 / 2700, 0.02);
    assert_int_equal(landings, 1);
}

TEST(a_stall_is_a_short_step_and_bad_numbers_move_nothing) {
    KmRunner hero = runner_at(0, -1000);
    km_move_runner(&hero, on_ledge, 3);
    assert_near(hero.body.box.y, -1000 + 1350 * 0.01 / 2, 0.01);
    hero.body.velocity.y = 1e7f;
    km_move_runner(&hero, on_ledge, 3);
    assert_true(hero.body.box.y == 0 && hero.landed);

    capture_log();
    hero.body.velocity.x = NAN;
    km_move_body(&hero.body, on_ledge, 1);
    km_move_runner(&hero, on_ledge, 1, .steer = NAN);
    km_move_body(nullptr, (KmWorld){.solid_count = 5}, 1);
    assert_true(hero.body.box.x == 0 && hero.body.box.y == 0);
    assert_int_equal(logged_count(), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_body_at_any_speed_gets_into_or_past_a_wall),
        cmocka_unit_test(a_body_slides_over_joins_and_through_gaps_of_its_own_size),
        cmocka_unit_test(contacts_tell_what_was_hit_and_what_is_touched),
        cmocka_unit_test(one_way_platforms_stop_only_a_fall),
        cmocka_unit_test(moving_solids_carry_push_and_crush),
        cmocka_unit_test(a_runner_moves_alike_at_every_frame_rate),
        cmocka_unit_test(coyote_time_and_the_jump_buffer_forgive_only_as_long_as_they_say),
        cmocka_unit_test(letting_go_cuts_a_jump_short),
        cmocka_unit_test(a_stall_is_a_short_step_and_bad_numbers_move_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
