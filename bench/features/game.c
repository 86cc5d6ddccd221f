// Scenes, cameras, particles, sheets, bodies and the broad phase.
#include "case.h"

static void level(void) { km_go_to(level, 1, .cover = km_cover_diamonds); }

CASE("a scene in transition, by width", "pixel", 128, 1280) {
    km_open("Koma benchmark", .size = {n, n * 9 / 16});
    km_frame();
    FRAMES(n * n * 9.0 / 16) km_run_scene(level);
}

CASE("km_to_screen through a shaking camera", "call", 1000, 100000) {
    KmCamera camera = km_camera(km_vec2(0, 0), 2, .angle = 1, .bounds = {0, 0, 5000, 5000});
    FRAMES(n) {
        km_shake(&camera, 5, 1);
        km_follow(&camera, km_vec2(900, 900), 5);
        REPEAT(n) KEEP(km_to_screen(camera, km_vec2(i, 0)));
    }
}

static KmParticles sparks(void) {
    return km_particles(.life = {0.1f, 0.2f}, .size = {4, 8}, .speed = {50, 300},
                        .gravity = {0, 99}, .drag = 1, .fade = 1);
}

// In each frame, `streams` places give off particles that live for nine frames.
static void run_streams(int streams, int alive, bool apart) {
    KmVec2 *places = scatter(streams, km_rect(0, 0, 1280, 720));
    KmParticles *systems = km_allocate(streams * sizeof *systems);
    REPEAT(streams) systems[i] = apart || !i ? sparks() : systems[0];
    open_window();
    for (int frame = 0; frame < 12 ? km_frame() : next_frame(alive); frame++)
        REPEAT(streams) {
            km_emit(systems[i], places[i], alive / 0.15f / streams, KM_GOLD);
            if (apart || i == streams - 1) km_draw_particles(systems[i]);
        }
}

CASE("particles from one stream", "particle", 1000, 300000) { run_streams(1, n, false); }
CASE("particles, ten to a stream", "particle", 1000, 100000) { run_streams(n / 10, n, false); }
CASE("particles, ten to a system", "particle", 1000, 100000) { run_streams(n / 10, n, true); }

CASE("km_particles_count", "particle", 1000, 100000) {
    KmParticles system = km_particles(.life = {1e5f, 1e6f}, .size = {1, 1});
    km_burst(system, km_vec2(0, 0), n, KM_GOLD);
    ROUNDS(n) KEEP(km_particles_count(system));
}

CASE("km_animate and km_pose, by tags", "call", 4, 1000) {
    KmAnimation hero = {.sheet = km_sheet(km_texture(km_image(256, 256)), 4, 4)};
    REPEAT(n) km_tag(hero.sheet, km_format("tag %d", i), 4 * i, 4 * i + 3);
    km_tag(hero.sheet, "tag last", 0, 3);
    ROUNDS(1) {
        km_animate(&hero, "tag last");
        KEEP(km_pose(hero, km_vec2(0, 0), 1));
    }
}

CASE("km_sheet_frame_at, by frames", "call", 10, 1000) {
    KmSheet sheet = km_sheet(km_texture(km_image(n, 1)), 1, 1);
    ROUNDS(100)
        REPEAT(100) KEEP(km_sheet_frame_at(sheet, nullptr, i * n * 0.001));
}

CASE("km_sheet_load", "frame", 100, 10000) {
    km_image_save(km_image(100, 100), "hero.png");
    Text json = {};
    append(&json, "{\"frames\": {");
    REPEAT(n)
        append(
            &json,
            "%s\"%d\": {\"frame\": {\"x\": %d, \"y\": %d, \"w\": 1, \"h\": 1}, \"duration\": 100}",
            i ? "," : "", i, i % 100, i / 100);
    append(&json, "}, \"meta\": {\"image\": \"hero.png\", \"frameTags\": [");
    REPEAT(n / 4)
        append(&json, "%s{\"name\": \"%d\", \"from\": %d, \"to\": %d}", i ? "," : "", i, 4 * i,
               4 * i + 3);
    append(&json, "]}}");
    write_file("hero.json", json.items);
    ROUNDS(n) km_free(km_sheet_load("hero.json"));
}

static KmWorld rubble(int side) {
    KmWorld world = {km_tilemap(side, side, 16), .walls = {true, true, true, true}};
    km_define_tile(world.map, 1, .solid = true);
    REPEAT(side *side / 10)
        km_set_tile(world.map, km_cell(km_random_int(0, side - 1), km_random_int(0, side - 1)), 1);
    return world;
}

static void move_runners(KmWorld world, int count, int items) {
    KmVec2 *places = scatter(count, km_grown(km_tilemap_bounds(world.map), -16));
    KmRunner *runners = km_allocate(count * sizeof *runners);
    REPEAT(count)
        runners[i] = (KmRunner){.body.box = km_rect_around(places[i], 12, 14),
                                .acceleration = 500,
                                .top_speed = 200,
                                .gravity = 1200,
                                .jump_speed = 450};
    ROUNDS(items)
        REPEAT(count)
            km_move_runner(&runners[i], world, 1 / 60.0f, .steer = i % 3 - 1, .jump = true);
}

CASE("km_move_runner among tiles", "runner", 100, 10000) { move_runners(rubble(300), n, n); }

CASE("100 runners among solids", "solid", 10, 1000) {
    KmWorld world = rubble(300);
    KmSolid *solids = km_allocate(n * sizeof *solids);
    REPEAT(n) solids[i].box = km_rect_around(km_random_in(km_tilemap_bounds(world.map)), 48, 8);
    world.solids = solids;
    world.solid_count = n;
    move_runners(world, 100, 100 * n);
}

CASE("km_move_body, by cells crossed", "cell", 10, 1000) {
    KmWorld world = {.map = km_tilemap(n + 2, n + 2, 16)};
    ROUNDS(n) km_move_body(&(KmBody){.box = {0, 0, 8, 8}, .velocity = {16 * n, 16 * n}}, world, 1);
}

// So many boxes that each touches about one other.
static KmBroadphase filled(KmBroadphase near, int count) {
    float side = 20 * sqrtf(count);
    km_broadphase_clear(near);
    REPEAT(count)
        km_broadphase_add(near, km_circle(km_vec2(km_random(0, side), km_random(0, side)), 4));
    return near;
}

CASE("broad phase, pairs", "box", 100, 100000) {
    KmBroadphase near = km_broadphase();
    ROUNDS(n) KEEP(km_broadphase_pairs(filled(near, n)));
}

CASE("broad phase, between two", "box", 100, 100000) {
    KmBroadphase shots = km_broadphase(), enemies = km_broadphase();
    ROUNDS(2 * n) KEEP(km_broadphase_between(filled(shots, n), filled(enemies, n)));
}

CASE("broad phase, queries", "query", 1000, 100000) {
    KmBroadphase near = filled(km_broadphase(), n);
    KmVec2 *places = scatter(1000, km_rect(0, 0, 20 * sqrtf(n), 20 * sqrtf(n)));
    ROUNDS(1000)
        REPEAT(1000) KEEP(km_broadphase_query(near, km_circle(places[i], 20)));
}

CASE("broad phase, a query before each add", "box", 100, 10000) {
    KmBroadphase near = km_broadphase();
    KmVec2 *places = scatter(n, km_rect(0, 0, 20 * sqrtf(n), 20 * sqrtf(n)));
    ROUNDS(n) {
        km_broadphase_clear(near);
        REPEAT(n)
            if (!km_broadphase_query(near, km_circle(places[i], 4)).count)
                km_broadphase_add(near, km_circle(places[i], 4));
    }
}
