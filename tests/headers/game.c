// The macros of the game layer, with and without options.
#include <koma.h>

void call_game_macros(KmTilemap map, KmTexture texture);

void call_game_macros(KmTilemap map, KmTexture texture) {
    KmCell cell = km_cell(1, 2);
    KmVec2 at = km_vec2(1, 2);
    km_define_tile(map, 'b', .solid = true, .color = KM_TAN);
    km_set_tile(map, cell, km_tile_at(map, cell));
    km_set_tile(map, km_cell(0, 0), km_tile_at(map, km_cell(0, 0), .layer = "a"), .layer = "b");
    km_draw_tilemap(map);
    km_draw_tilemap(map, .layer = "front");
    km_find_route(map, cell, cell);
    KmCells route = km_find_route(map, cell, km_cell(3, 4), .diagonal = true);
    km_each(KmCell, step, route) km_cell_center(map, *step);
    km_each(const char *, path, km_dropped_files()) km_print("%s", *path);

    KmBroadphase near = km_broadphase();
    km_broadphase_add(near, km_circle(at, 3));
    km_broadphase_add(near, km_star(at, 1, 2, 5));
    km_broadphase_query(near, at);

    static KmRunner hero;
    static KmWorld world;
    km_move_runner(&hero, world, km_dt());
    km_move_runner(&hero, world, km_dt(), .steer = 1, .jump = true);
#ifndef __cplusplus
    km_move_runner(&hero, (KmWorld){map, .walls = {.left = true}}, km_dt(), .steer = 1);
    km_set_tile(map, (KmCell){1, 2}, 3);
    km_find_route(map, (KmCell){1, 2}, (KmCell){3, 4});
#endif

    km_look_through(km_camera(at, 1));
    km_look_through(km_camera(at, 2, .bounds = km_tilemap_bounds(map), .snap = true));

    static KmAnimation animation;
    animation.sheet = km_sheet(texture, 16, 16);
    KmSheet sheet = km_sheet(texture, 16, 16, .spacing = 1);
    km_tag(sheet, "idle", 0, 1);
    km_tag(sheet, "run", 2, 5, .fps = 12);
    km_fill(km_sheet_sprite(sheet, 0, at, 1), KM_WHITE);
    km_fill(km_sheet_sprite(sheet, 0, at, 1, .angle = 1), KM_WHITE);
    km_fill(km_pose(animation, at, 2), KM_WHITE);
    km_fill(km_pose(animation, at, 2, .anchor = KM_BOTTOM, .flip_x = true), KM_WHITE);

    KmParticles sparks = km_particles(.life = {1, 2}, .size = {4, 4}, .grow = -1);
    km_burst(sparks, at, 10, KM_GOLD);
    km_burst(sparks, at, 10, KM_GOLD, .direction = {0, -1}, .spread = 1);
    km_emit(sparks, at, 100, KM_GOLD);
    km_emit(sparks, at, 100, KM_GOLD, .radius = 4);

    km_go_to(km_quit, 0);
    km_go_to(km_quit, 0.5f, .cover = km_cover_iris, .color = KM_WHITE);
}
