// Night Bloom: flowers fill the sky with 20,000 bullets. Shoot a way through their petals.
// Steer with WASD, the arrows or a stick, and hold Space or a gamepad's south button to fire.
#include <koma.h>

enum { MOST_FLOWERS = 4, BULLETS_IN_RING = 900, FLOWER_HEALTH = 40 };

typedef struct Bullet {
    KmCircle disc;
    KmVec2 velocity;
    KmColor color;
    bool spent;
} Bullet;

typedef KmArray(Bullet) Bullets;

typedef struct Flower {
    KmCircle disc;
    float age, reload, flash;
    int health;
} Flower;

typedef struct Game {
    KmCircle ship; // only its core can be hit
    Flower flowers[MOST_FLOWERS];
    int flower_count, lives, score;
    float reload, shield;
} Game;

typedef struct Record {
    int high_score;
} Record;
KM_STRUCT(Record, KM_FIELD(high_score));

static const char *const blossoms[MOST_FLOWERS] = {"🌸", "🌼", "🪻", "🌺"};
static const uint32_t petal_colors[MOST_FLOWERS] = {0xff6fb1, 0xffc24b, 0x6f9bff, 0xff6a55};
static const float flower_columns[MOST_FLOWERS] = {380, 580, 170, 790};

static Game game;
static Record record;
static Bullets bullets, shots;
static KmBroadphase nearby;
static KmParticles sparks, stars;
static KmCamera camera;
static KmStepper physics;

static void playing(void);

static void explode(KmVec2 at, KmColor color, float force) {
    km_burst(sparks, at, 40 * force, color, .radius = 20);
    km_shake(&camera, force, 0.5f);
    km_play(km_sound_preset(KM_SOUND_EXPLOSION), 0.7f, .pan = at.x / 480 - 1);
}

// A ring of bullets whose speeds trace the outline of a flower.
static void bloom(const Flower *flower, int kind) {
    for (int i = 0; i < BULLETS_IN_RING; i++) {
        float angle = KM_TAU * i / BULLETS_IN_RING, petal = fabsf(sinf(angle * (5 + kind) / 2));
        KmVec2 velocity = km_polar(40 + 34 * petal, angle + flower->age / 4);
        KmColor color = km_lerp(km_hex(petal_colors[kind]), KM_WHITE, 0.5f * powf(petal, 8));
        km_push(bullets, (Bullet){km_circle(flower->disc.center, 1.6f), velocity, .color = color});
    }
}

static void grow_flowers(float dt) {
    for (int i = 0; i < game.flower_count; i++) {
        Flower *flower = &game.flowers[i];
        if (flower->health <= 0) *flower = (Flower){.reload = 1.5f, .health = FLOWER_HEALTH};
        flower->age += dt;
        flower->flash = km_move_towards(flower->flash, 0, 8 * dt);
        float y = km_lerp(-60, i < 2 ? 130 : 210, km_ease_out_cubic(flower->age / 1.5f));
        flower->disc = km_circle(km_vec2(flower_columns[i] + 30 * km_sway(flower->age, 14), y), 26);
        if ((flower->reload -= dt) > 0) continue;
        flower->reload += 1.1f;
        bloom(flower, i);
    }
}

static void fly(Bullets *list, float dt) {
    KmRect sky = km_grown(km_screen(), 10);
    km_each(Bullet, bullet, *list)
        bullet->disc.center = km_advance(bullet->disc.center, bullet->velocity, dt);
    km_remove_if(Bullet, bullet, *list, bullet->spent || !km_hits(bullet->disc, sky));
}

// Clears the bullets that touch `area`, and gives their number.
static int sweep_away(KmCircle area) {
    KmIndexes found = km_broadphase_query(nearby, area);
    int count = 0;
    km_each(int, index, found) {
        Bullet *bullet = &bullets.items[*index];
        if (bullet->spent || !km_hits(bullet->disc, area)) continue;
        bullet->spent = true;
        km_burst(sparks, bullet->disc.center, 1, bullet->color);
        count++;
    }
    return count;
}

static void strike_flowers(Bullet *shot) {
    for (int i = 0; i < game.flower_count && !shot->spent; i++) {
        Flower *flower = &game.flowers[i];
        if (flower->health <= 0 || !km_hits(shot->disc, flower->disc)) continue;
        shot->spent = true;
        flower->flash = 1;
        if (--flower->health > 0) continue;
        explode(flower->disc.center, km_hex(petal_colors[i]), 8);
        game.score += 1000;
        if (game.flower_count < MOST_FLOWERS) game.flower_count++;
    }
}

static void fight(float dt) {
    KmVec2 goal = km_advance(game.ship.center, km_steering(), 300 * dt);
    game.ship.center = km_closest(km_grown(km_screen(), -16), goal);
    game.shield -= dt;
    if ((game.reload -= dt) <= 0 && km_action("fire").held) {
        game.reload = 0.12f;
        for (int side = -1; side <= 1; side++)
            km_push(shots,
                    (Bullet){km_circle(game.ship.center, 12), .velocity = {70 * side, -720}});
        km_play(km_sound_preset(KM_SOUND_LASER), 0.15f, .pitch = km_random(-1, 1));
    }

    km_broadphase_clear(nearby);
    km_each(Bullet, bullet, bullets) km_broadphase_add(nearby, bullet->disc);
    km_each(Bullet, shot, shots) {
        game.score += sweep_away(shot->disc);
        strike_flowers(shot);
    }
    if (game.shield <= 0 && sweep_away(game.ship)) {
        sweep_away(km_grown(game.ship, 160));
        explode(game.ship.center, KM_CYAN, 16);
        km_rumble(KM_ANY_PAD, 1, 0.5f, 0.3f);
        game.shield = 2;
        game.lives--;
    }
}

static void step(float dt) {
    grow_flowers(dt);
    fly(&bullets, dt);
    fly(&shots, dt);
    if (game.lives > 0) fight(dt);
}

static void draw_ship(void) {
    KmVec2 at = game.ship.center;
    km_emit(sparks, km_add(at, km_vec2(0, 12)), 90, KM_DODGER_BLUE, .direction = {0, 1},
            .spread = 0.4f);
    KmVec2 hull[] = {{0, -20}, {6, -3}, {16, 12}, {5, 9}, {0, 13}, {-5, 9}, {-16, 12}, {-6, -3}};
    float opacity = game.shield > 0 ? 1 - 0.7f * km_wave_sine(km_time(), 0.2) : 1;
    km_with(km_translate(at), km_tint(km_faded(KM_WHITE, opacity)))
        km_fill(km_polygon(hull, km_count(hull)), KM_WHITE,
                .gradient = km_linear(KM_TURQUOISE, KM_PI / 2));
    km_fill(game.ship, KM_MIDNIGHT_BLUE);
}

static void run_world(void) {
    while (km_step(&physics)) step(physics.dt);

    km_fill(km_screen(), km_hex(0x22103f), .gradient = km_linear(km_hex(0x04061a), KM_PI / 2));
    km_emit(stars, km_center(), 60, KM_LAVENDER, .direction = {0, 1}, .area = km_size());
    km_draw_particles(stars);
    km_with(km_look_through(camera)) {
        km_each(Bullet, bullet, bullets) km_fill(bullet->disc, bullet->color);
        km_each(Bullet, shot, shots)
            km_fill(km_astroid(shot->disc.center, km_vec2(7, 20)), KM_TURQUOISE);
        for (int i = 0; i < game.flower_count; i++) {
            Flower flower = game.flowers[i];
            km_fill(km_grown(flower.disc, 14), km_faded(km_hex(petal_colors[i]), 0.5f), .blur = 20);
            km_with(km_brighten(km_faded(KM_WHITE, 0.4f * flower.flash)))
                km_fill(km_sprite(km_emoji(blossoms[i]), flower.disc.center, 0.5f,
                                  .angle = flower.age / 4),
                        KM_WHITE);
        }
        km_draw_particles(sparks);
        if (game.lives > 0) draw_ship();
    }
}

static void label(const char *words, float x, float y, float size, KmColor color) {
    KmText text =
        km_text(words, km_vec2(x, y), size, .font = KM_FONT_HEAVY, .letter_spacing = 0.1f);
    km_stroke(text, size / 5, km_hex(0x0a0822));
    km_fill(text, color);
}

static void show_menu(const char *heading, const char *result) {
    run_world();
    km_fill(km_rect(-100, 400, 1160, 220), km_faded(km_hex(0x04061a), 0.85f), .blur = 30);
    label(heading, 480, 460, 84 * km_ease_out_back(km_scene_time() / 0.6f), KM_WHITE);
    label(result, 480, 536, 22, KM_GOLD);
    label("SPACE TO START AND TO FIRE", 480, 576, 16,
          km_lerp(KM_TURQUOISE, KM_WHITE, km_wave_sine(km_time(), 1.2)));
    if (km_action("fire").pressed && km_scene_time() > 0.3f)
        km_go_to(playing, 0.8f, .cover = km_cover_diamonds);
}

static void title(void) {
    if (km_scene_entered()) {
        game.flower_count = MOST_FLOWERS;
        for (int i = 0; i < 150; i++) step(0.1f); // so that the sky is already full
    }
    show_menu("NIGHT BLOOM", km_format("HIGH SCORE %d", record.high_score));
}

static void game_over(void) {
    show_menu("GAME OVER", km_format("SCORE %d   HIGH SCORE %d", game.score, record.high_score));
}

static void playing(void) {
    if (km_scene_entered()) {
        game = (Game){km_circle(km_vec2(480, 620), 3), .flower_count = 2, .lives = 3};
        km_array_clear(bullets);
        km_array_clear(shots);
    }
    run_world();
    label(km_format("%06d", game.score), 80, 690, 24, KM_WHITE);
    for (int i = 0; i < game.lives; i++)
        km_fill(km_icon("heart", km_vec2(925 - 30 * i, 690), 26), KM_HOT_PINK);

    if (game.score > record.high_score) record.high_score = game.score;
    bool is_over = game.lives == 0 && !km_scene_leaving();
    if (is_over || km_quitting())
        km_save(Record, &record, km_save_path("Night Bloom", "record.toml"));
    if (is_over) km_go_to(game_over, 1.2f);
}

int main(void) {
    km_open("Night Bloom", .size = {960, 720});
    km_load(Record, &record, km_save_path("Night Bloom", "record.toml"));
    km_bind("fire", KM_KEY_SPACE, KM_PAD_SOUTH);
    physics = km_stepper(1.0 / 120);
    nearby = km_broadphase();
    camera = km_camera(km_center(), 1);
    sparks = km_particles(.life = {0.2f, 0.7f}, .size = {3, 7}, .speed = {40, 320}, .drag = 3,
                          .grow = -1, .glow = true);
    stars = km_particles(.life = {1, 3}, .size = {1, 2.5f}, .speed = {20, 90}, .fade = 1);

    while (km_frame()) km_run_scene(title);
}
