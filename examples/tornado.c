// Tornado Strike: bend the path with the mouse, click, and blow every house off the island.
// The game is played on a flat canvas, which is then shown in perspective.
#include <koma.h>

typedef struct Thing {
    KmVec2 home, at, velocity;
    enum { HOUSE, TREE, TORNADO } kind;
} Thing;

typedef struct Stage {
    KmArray(Thing) things;
    KmBezier path;
    KmVec2 tornado;
    float travelled, strength;
    enum { AIMING, BLOWING, STRIKE, MISS } phase;
    KmStopwatch since_result;
} Stage;

static const KmVec2 island = {500, 400}, start = {500, 1200};
static Stage stage;
static int score, high_score;

static void new_stage(void) {
    km_array_free(stage.things);
    stage = (Stage){.tornado = start, .strength = 100};
    for (int i = 0; i < 6; i++) {
        KmVec2 spot = km_random_in(km_circle(island, 190));
        km_push(stage.things,
                (Thing){spot, spot, .kind = i == 0 || km_chance(0.5f) ? HOUSE : TREE});
    }
    km_push(stage.things, (Thing){.at = start, .kind = TORNADO});
}

static void blow(float dt) {
    stage.travelled += 600 * dt;
    stage.strength = km_move_towards(stage.strength, 0, 20 * dt);
    KmVec2 jitter = km_vec2(km_noise(stage.travelled), km_noise(-stage.travelled));
    stage.tornado = km_advance(km_along(stage.path, stage.travelled).position, jitter, 2);
    stage.tornado.y = fminf(stage.tornado.y, 1500);

    bool cleared = true;
    km_each(Thing, thing, stage.things) {
        if (thing->kind == TORNADO) thing->at = stage.tornado;
        if (thing->kind != HOUSE) continue;
        float pull =
            km_progress(km_distance(thing->at, stage.tornado), 150, 0) * stage.strength * 400;
        thing->velocity =
            km_advance(thing->velocity, km_direction(thing->at, stage.tornado), pull * dt);
        thing->velocity = km_mul(thing->velocity, km_decay(3, dt));
        thing->at = km_advance(thing->at, thing->velocity, dt);
        cleared &= km_distance(thing->at, island) > 240;
    }

    if (stage.phase == BLOWING && (cleared || stage.strength == 0)) {
        stage.phase = cleared ? STRIKE : MISS;
        stage.since_result = km_stopwatch();
        score = cleared ? score + 1 : 0;
        if (score > high_score) high_score = score;
    }
}

static void draw_ground(void) {
    km_clear(km_rgb(0, 0.4f, 0.6f));
    for (int x = 0; x <= 1000; x += 10) {
        float bend = 14 * km_sway(x + 30 * km_time(), 330) + 6 * km_sway(x - 45 * km_time(), 130);
        for (int y = 0; y <= 1200; y += 10) {
            float crest = powf(km_wave_sine(y + bend - 40 * km_time(), 170), 14);
            km_fill(km_circle(km_vec2(x, y), 5),
                    km_lerp(km_rgb(0.1f, 0.45f, 0.65f), km_rgb(0.6f, 0.7f, 0.8f), crest));
        }
    }

    KmColor faint = km_faded(KM_WHITE, 0.5f);
    km_fill(km_text(km_format("%d", score), km_vec2(500, 1096), 196, .font = KM_FONT_HEAVY), faint);
    km_fill(km_text(km_format("HIGH SCORE %d", high_score), km_vec2(500, 960), 48,
                    .font = KM_FONT_HEAVY),
            faint);

    km_fill(km_circle(km_add(island, km_vec2(0, 3 * km_sway(km_time(), 2.4))), 244), KM_WHITE);
    km_fill(km_circle(island, 238), km_hex(0xf0dca0));
    km_fill(km_ellipse(island, km_vec2(230, 226)), km_hex(0x9bd65a),
            .gradient = km_radial(km_hex(0x3f9e45)));

    km_stroke(stage.path, stage.phase == AIMING ? 22 : 1, KM_WHITE);
    if (stage.phase == AIMING) km_stroke(stage.path, 18, KM_HOT_PINK);
}

static void draw_thing(const Thing *thing, KmHomography view) {
    KmVec2 feet = km_vec2(0, 0);
    km_with(km_translate(km_project(view, thing->at)), km_scale(km_local_scale(view, thing->at))) {
        if (thing->kind == HOUSE) {
            float spin = 2 * KM_DEGREE * km_distance(thing->at, thing->home);
            km_fill(km_sprite(km_emoji("🏡"), km_vec2(0, -30), 0.6f, .angle = spin), KM_WHITE);
        } else if (thing->kind == TREE) {
            float gust =
                km_progress(km_distance(thing->at, stage.tornado), 120, 40) * stage.strength / 100;
            km_shear(km_vec2(0.5f * gust * km_sway(km_time(), 0.2), 0));
            km_fill(km_sprite(km_emoji("🌳"), feet, 0.6f, .anchor = {0, 0.9f}), KM_WHITE);
        } else if (stage.phase != AIMING) {
            km_shear(km_vec2(0.08f * km_sway(km_time(), 0.5), 0));
            km_fill(km_sprite(km_emoji("🌪"), feet, 1, .anchor = KM_BOTTOM),
                    km_faded(KM_WHITE, powf(stage.strength / 100, 0.25f)));
        }
    }
}

static void draw_result(float time) {
    bool strike = stage.phase == STRIKE;
    KmRect banner = km_rect(0, 330, 600 * km_ease_out_expo(time / 0.5f), 140);
    km_fill(banner, km_hex(strike ? 0xff5c8a : 0x24344d));

    float size = 110 * km_ease_out_back(km_progress(time, 0.15, 0.5));
    km_fill(km_text(strike ? "STRIKE!" : "MISS!", km_center(), size, .font = KM_FONT_HEAVY),
            KM_WHITE);
    km_fill(km_screen(), km_faded(KM_WHITE, km_progress(time, 1.3, 1.8)));
}

int main(void) {
    km_open("Tornado Strike", .size = {600, 800});
    KmTexture ground = km_canvas(1000, 1200);
    KmQuad perspective = {{0, 0}, {600, 0}, {1200, 800}, {-600, 800}};
    KmHomography view = km_homography(km_rect(0, 0, 1000, 1200), perspective);
    KmStepper physics = km_stepper(0.005);
    new_stage();

    while (km_frame()) {
        if (km_elapsed(stage.since_result) >= 1.8f) new_stage();
        if (stage.phase == AIMING) {
            km_cursor(KM_CURSOR_HAND);
            stage.path = km_bezier(start, km_lerp(km_center(), km_mouse(), 4), km_vec2(500, 380));
            if (km_pressed(KM_MOUSE_LEFT)) stage.phase = BLOWING;
        }
        while (stage.phase != AIMING && km_step(&physics)) blow(physics.dt);

        km_with(km_target(ground)) draw_ground();
        km_fill(km_warp(ground, perspective), KM_WHITE);
        km_sort_by(stage.things, at.y);
        km_each(Thing, thing, stage.things) draw_thing(thing, view);
        if (stage.phase >= STRIKE) draw_result(km_elapsed(stage.since_result));
    }
}
