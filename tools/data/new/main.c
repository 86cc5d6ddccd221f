// Steer with the mouse or the arrow keys. Catch the stars, and keep clear of the meteors.
#include <koma.h>

static const char title[] = "@TITLE@";

typedef struct Drop {
    KmVec2 at;
    float speed;
    bool is_star;
} Drop;

static KmArray(Drop) drops;
static KmCircle player = {{400, 520}, 24};
static KmParticles sparks;
static int score, best;

static void steer(void) {
    static float goal = 400;
    if (km_length(km_mouse_delta()) > 0) goal = km_mouse().x;
    goal += (km_held(KM_KEY_RIGHT) - km_held(KM_KEY_LEFT)) * 700 * km_dt();
    goal = km_clamp(goal, player.radius, 800 - player.radius);
    player.center.x = km_damp(player.center.x, goal, 14, km_dt());
}

static void move_drops(void) {
    if (km_chance(4 * km_dt())) {
        Drop drop = {.at = {km_random(30, 770), -30}};
        drop.speed = km_random(140, 260) + 6 * score;
        drop.is_star = km_chance(0.65f);
        km_push(drops, drop);
    }
    km_each(Drop, drop, drops) {
        drop->at.y += drop->speed * km_dt();
        bool caught = km_hits(player, km_circle(drop->at, 16));
        if (caught) {
            score = drop->is_star ? score + 1 : 0;
            if (score > best) best = score;
            km_burst(sparks, drop->at, 40, drop->is_star ? KM_GOLD : KM_TOMATO);
            km_play(km_sound_preset(drop->is_star ? KM_SOUND_COIN : KM_SOUND_EXPLOSION), 0.4f);
        }
        if (caught || drop->at.y > 680) km_remove_current(drops, drop);
    }
}

static void draw_night(void) {
    km_fill(km_screen(), km_hex(0x141238), .gradient = km_linear(km_hex(0x7a3b78), KM_PI / 2));
    for (int i = 0; i < 70; i++) {
        KmVec2 at = km_vec2(i * i * 53 % 797, i * 211 % 480);
        km_fill(km_circle(at, 1.3f), km_faded(KM_WHITE, km_wave_sine(km_time() + i, 2 + i % 3)));
    }
    km_fill(km_ellipse(km_vec2(170, 640), km_vec2(400, 130)), km_hex(0x3b2460));
    km_fill(km_ellipse(km_vec2(600, 670), km_vec2(480, 130)), km_hex(0x241847));
}

static void draw_drop(const Drop *drop) {
    if (drop->is_star) {
        km_fill(km_circle(drop->at, 16), km_faded(KM_GOLD, 0.6f), .blur = 10);
        km_fill(km_star(drop->at, 9, 19, 5, .angle = drop->at.y / 80), KM_GOLD);
    } else {
        km_fill(km_circle(drop->at, 22), KM_TOMATO, .blur = 8);
        km_fill(km_ngon(drop->at, 19, 7, .angle = -drop->at.y / 60), km_hex(0x4a2438));
    }
}

static void draw_player(void) {
    km_fill(player, km_hex(0xb8fff0), .gradient = km_linear(KM_TURQUOISE, KM_PI / 2));
    for (int side = -1; side <= 1; side += 2)
        km_fill(km_circle(km_add(player.center, km_vec2(8 * side, -4)), 3.5f), km_hex(0x141238));
}

int main(void) {
    km_open(title, .size = {800, 600});
    sparks = km_particles(.life = {0.3f, 0.8f}, .size = {4, 10}, .speed = {60, 320}, .drag = 3,
                          .grow = -1, .glow = true);

    while (km_frame()) {
        steer();
        move_drops();

        draw_night();
        km_fill(km_text(title, km_vec2(400, 50), 32), KM_WHITE);
        km_fill(km_text(km_format("%d", score), km_vec2(400, 250), 160), km_faded(KM_WHITE, 0.25f));
        km_fill(km_text(km_format("BEST %d", best), km_vec2(400, 350), 22),
                km_faded(KM_WHITE, 0.5f));
        km_each(Drop, drop, drops) draw_drop(drop);
        draw_player();
        km_draw_particles(sparks);
    }
}
