// Usage: tilemap COLUMNS ROWS. A runner crosses the middle of a map that is full of tiles, and the
// camera follows.
#include "crowd.h"

int main(int argc, char **argv) {
    if (argc != 3) return EXIT_FAILURE;
    int columns = atoi(argv[1]), rows = atoi(argv[2]);
    KmTilemap map = km_tilemap(columns, rows, PICTURE_SIDE);
    for (int tile = 1; tile <= 8; tile++)
        km_define_tile(map, tile, .solid = tile == 8, .texture = new_picture(tile - 1));
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < columns; x++)
            km_set_tile(map, km_cell(x, y), y == rows / 2 ? 8 : km_random_int(1, 7));

    KmRunner hero = {.body.box = km_cell_rect(map, km_cell(columns / 2, rows / 2 - 1)),
                     .acceleration = 500,
                     .top_speed = 200,
                     .gravity = 1200,
                     .jump_speed = 450};
    // The view moves alike in every map, since tiles that lie between pixels cost more to fill.
    KmRect middle =
        km_rect_around(km_rect_center(km_tilemap_bounds(map)), WIDTH, 60 * PICTURE_SIDE);
    KmCamera camera = km_camera(km_rect_center(hero.body.box), 1, .bounds = middle);
    km_open("Koma benchmark", .size = {WIDTH, HEIGHT});
    while (km_frame()) {
        km_move_runner(&hero, (KmWorld){.map = map}, 1.0f / 60,
                       .steer = km_sway(km_frame_count(), 200), .jump = true);
        km_follow(&camera, km_rect_center(hero.body.box), INFINITY);
        km_with(km_look_through(camera)) km_draw_tilemap(map);
    }
}
