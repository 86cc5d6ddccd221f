// A platformer whose level is a text file: its own, or one named on the command line.
// A and D run, Space jumps and Q gives up. So do a gamepad's stick, south button and Back.
#include <koma.h>

static KmTilemap level;
static KmCell start;
static KmRunner hero;
static KmCamera camera;
static KmSpring stretch;
static KmParticles dust, fireflies;

static void playing(void);

static void draw_hills(float height, float roughness, KmColor top, KmColor bottom) {
    KmVec2 outline[103] = {[101] = {800, 600}, [102] = {0, 600}};
    for (int i = 0; i <= 100; i++)
        outline[i] =
            km_vec2(8 * i, height + roughness * km_noise(i / 22.0, height + 0.5, .octaves = 4));
    km_fill(km_polygon(outline, km_count(outline)), top, .gradient = km_linear(bottom, KM_PI / 2));
}

static void draw_sky(void) {
    km_fill(km_rect(0, 0, 800, 500), km_hex(0x1b2153),
            .gradient = km_linear(km_hex(0xe98a80), KM_PI / 2));
    for (int i = 0; i < 90; i++) {
        KmVec2 star = km_vec2(km_wrapped(i * 494.4, 0, 800), km_wrapped(i * i * 7.7, 0, 300));
        float twinkle = 0.4f + 0.6f * km_wave_sine(km_time() + i, 2 + i % 3);
        km_fill(km_circle(star, 1), km_faded(KM_WHITE, twinkle * (1 - star.y / 300)));
    }
    KmCircle sun = km_circle(km_vec2(560, 400), 56);
    km_fill(km_grown(sun, 110), km_rgba(1, 0.8f, 0.6f, 0.5f),
            .gradient = km_radial(KM_TRANSPARENT));
    km_fill(sun, km_hex(0xffe9c4));
    draw_hills(420, 90, km_hex(0x96608e), km_hex(0xe08e8a));
    draw_hills(490, 60, km_hex(0x60467e), km_hex(0xa56a8c));
    km_emit(fireflies, km_vec2(400, 420), 10, KM_KHAKI, .area = {800, 360});
    km_draw_particles(fireflies);
}

static void draw_level(void) {
    km_draw_tilemap(level);
    KmCells cells = km_cells_in(level, km_visible_rect());
    km_each(KmCell, cell, cells) {
        if (!km_cell_solid(level, *cell)) continue;
        KmRect box = km_cell_rect(level, *cell);
        km_fill(km_grown(box, -1),
                km_faded(KM_ORCHID, 0.1f + 0.2f * km_noise(box.x / 23, box.y / 17)));
        if (!km_cell_solid(level, km_cell(cell->x, cell->y - 1)))
            km_fill(km_rect(box.x, box.y, box.w, 3), km_hex(0x6fe0b0), .hard = true);
    }
    km_draw_particles(dust);
}

static KmVec2 feet(void) { return km_add(km_rect_center(hero.body.box), km_vec2(0, 5)); }

static void draw_hero(void) {
    km_spring(&stretch, 0, 0.3f, 0.4f, km_dt());
    float gaze = hero.body.velocity.x / 130;
    km_with(km_translate(feet()), km_stretch(km_vec2(1 - stretch.value, 1 + stretch.value))) {
        km_fill(km_circle(km_vec2(0, -5), 12), km_faded(KM_GOLD, 0.45f), .blur = 7);
        km_fill(km_round_rect(km_rect(-5, -10, 10, 10), 3), km_hex(0xfff1c1));
        for (int side = -2; side <= 2; side += 4)
            km_fill(km_ellipse(km_vec2(side + gaze, -6), km_vec2(0.9f, 1.6f)), km_hex(0x231c44));
    }
}

static void show_menu(const char *heading, const char *hint) {
    draw_sky();
    km_with(km_look_through(camera)) draw_level();
    float size = 72 * km_ease_out_back(km_scene_time() / 0.6f);
    KmText words = km_text(heading, km_vec2(400, 200), size, .font = KM_FONT_HEAVY);
    km_fill(km_moved(words, km_vec2(0, 4)), km_faded(km_hex(0x231c44), 0.6f));
    km_fill(words, KM_IVORY, .gradient = km_linear(km_hex(0xffc38a), KM_PI / 2));
    km_fill(km_text(hint, km_vec2(400, 266), 18),
            km_faded(KM_IVORY, 1 - 0.4f * km_wave_sine(km_time(), 1.6)));
    if (km_action("jump").pressed) km_go_to(playing, 0.6f, .cover = km_cover_iris);
}

static void title(void) { show_menu("Twilight Hop", "A and D to run, Space to jump and to start"); }

static void game_over(void) { show_menu("Game Over", "Space to try again"); }

static void playing(void) {
    if (km_scene_entered())
        hero = (KmRunner){.body.box = km_cell_rect(level, start),
                          .acceleration = 500,
                          .turn_boost = 500,
                          .top_speed = 200,
                          .ground_drag = 3,
                          .air_drag = 1,
                          .gravity = 1300, // so that a jump is 78 pixels high
                          .jump_speed = 450};

    KmWorld world = {level, .walls = {.left = true, .right = true}};
    km_move_runner(&hero, world, km_dt(), .steer = km_axis("left", "right"),
                   .jump = km_action("jump").pressed);
    if (hero.jumped) km_play(km_sound_preset(KM_SOUND_JUMP), 0.6f);
    if (hero.jumped || hero.landed) {
        stretch.value = hero.jumped ? 0.4f : -0.4f;
        km_burst(dust, feet(), 12, KM_IVORY, .direction = {0, -1}, .spread = KM_PI);
    }
    if (hero.body.touching.bottom) km_emit(dust, feet(), fabsf(hero.body.velocity.x) / 8, KM_IVORY);

    bool fell = hero.body.box.y > km_tilemap_bounds(level).h;
    if ((fell || km_action("give up").pressed) && !km_scene_leaving()) {
        km_play(km_sound_preset(KM_SOUND_LOSE), 0.8f);
        km_rumble(KM_ANY_PAD, 0.6f, 0.3f, 0.3f);
        km_go_to(game_over, 0.6f);
    }

    km_follow(&camera, feet(), 6); // It moves only in a level larger than the window.
    draw_sky();
    km_look_through(camera);
    draw_level();
    draw_hero();
}

int main(int argc, char **argv) {
    level = km_tilemap_load(argc > 1 ? argv[1] : "assets/platformer.txt", ".bp", 10);
    start = km_find_tile(level, 'p');
    if (km_tile_at(level, start) != 'p') return 1; // Koma has said what is wrong.
    km_define_tile(level, 'b', .solid = true, .color = km_hex(0x231c44));

    km_open("Twilight Hop", .size = {800, 600});
    km_bind("jump", KM_KEY_SPACE, KM_PAD_SOUTH);
    km_bind("give up", KM_KEY_Q, KM_PAD_BACK);
    camera = km_camera(km_cell_center(level, start), 1, .bounds = km_tilemap_bounds(level));
    dust = km_particles(.life = {0.2f, 0.5f}, .size = {2, 4}, .speed = {10, 70}, .drag = 5,
                        .grow = -1);
    KmColor blink[] = {KM_TRANSPARENT, KM_WHITE, KM_TRANSPARENT};
    fireflies = km_particles(.life = {2, 5}, .size = {2, 3}, .speed = {4, 14}, .colors = blink,
                             .color_count = km_count(blink), .glow = true);

    while (km_frame()) km_run_scene(title);
}
