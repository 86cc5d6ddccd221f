// 箱庭 (Hakoniwa): push each stone onto moss. Its menus take the mouse, the keys or a gamepad.
// Walk with WASD, the arrows, a d-pad or a click. Z undoes, and Escape pauses.
#include <koma.h>

#define INK km_hex(0x2b2a33)
#define PAPER km_hex(0xf6efdf)
#define SAND km_hex(0xe6d9b8)
#define MOSS km_hex(0x6f9a4c)
#define VERMILION km_hex(0xd9482b)

enum { SIDE = 12, MAX_STONES = 8, LEVEL_COUNT = 6 };

static const struct {
    const char *name, *hint, *map;
} levels[LEVEL_COUNT] = {
    {"はじめの一歩", "石を押して、苔の上に置きましょう。",
     "#######|#     #|# @$ .#|#     #|#######"},
    {"ふたつの石", "石は押せますが、引くことはできません。",
     "#######|#.    #|# $$  #|#  @ .#|#######"},
    {"回り道", "角に押しこんだら、「戻す」でやり直せます。",
     "#######|#  #  #|# $ $ #|#.#@#.#|#     #|#######"},
    {"飛び石", "置いた石を、もう一度動かすこともあります。",
     "#######|#     #|# .$. #|# $@$ #|#  .  #|#######"},
    {"竹の小径", "順番が大切です。", "########|#   #  #|# $  $ #|# #$#  #|#@ ... #|########"},
    {"月見の庭", "あわてず、ゆっくり。",
     "########|#  .   #|# $#$# #|#. @  .#|# #$#$ #|#   .  #|########"},
};

typedef struct Save {
    int best[LEVEL_COUNT]; // the fewest moves, or 0 if not solved yet
    float volume;
    bool fullscreen;
} Save;
KM_STRUCT(Save, KM_ARRAY_FIELD(best), KM_FIELD(volume), KM_FIELD(fullscreen));

typedef struct State {
    KmCell cat, stones[MAX_STONES];
} State;

static Save save = {.volume = 0.7f};
static int level, stone_count;
static KmCell extent;
static char ground[SIDE][SIDE];
static State now;
static KmArray(State) history;
static KmVec2 shown_cat, shown_stones[MAX_STONES];
static bool paused, solved;
static KmStopwatch since_solved;
static KmParticles petals;
static KmSound tick, step, slide, bell;

static void title(void), select_level(void), settings(void), play(void);

static void write_save(void) { km_save(Save, &save, km_save_path("Hakoniwa", "save.toml")); }

static void label(const char *text, KmVec2 at, float size, KmColor color) {
    km_fill(km_text(text, at, size, .font = KM_FONT_BOLD), color);
}

static void go(void (*scene)(void)) { km_go_to(scene, 0.5f, .cover = km_cover_diamonds); }

// ---- Rules ----

static KmVec2 middle(KmCell c) { return km_vec2(c.x + 0.5f, c.y + 0.5f); }
static bool on_moss(KmCell c) { return ground[c.y][c.x] == '.'; }

static KmCell *stone_at(KmCell c) {
    for (int i = 0; i < stone_count; i++)
        if (now.stones[i].x == c.x && now.stones[i].y == c.y) return &now.stones[i];
    return NULL;
}

static void load_level(void) {
    KmCell c = {0, 0};
    stone_count = 0;
    paused = solved = false;
    km_array_clear(history);
    for (const char *p = levels[level].map; *p; p++) {
        if (*p == '|') {
            c = (KmCell){0, c.y + 1};
            continue;
        }
        ground[c.y][c.x] = *p;
        if (*p == '@') now.cat = c, shown_cat = middle(c);
        if (*p == '$') shown_stones[stone_count] = middle(c), now.stones[stone_count++] = c;
        c.x++;
    }
    extent = (KmCell){c.x, c.y + 1};
}

static void walk(KmCell way) {
    KmCell to = {now.cat.x + way.x, now.cat.y + way.y}, beyond = {to.x + way.x, to.y + way.y};
    KmCell *stone = stone_at(to);
    if (ground[to.y][to.x] == '#' ||
        (stone && (ground[beyond.y][beyond.x] == '#' || stone_at(beyond)))) {
        shown_cat = km_advance(shown_cat, km_vec2(way.x, way.y), 0.15f); // a bump
        return;
    }
    km_push(history, now);
    now.cat = to;
    km_play(stone ? slide : step, 0.4f, .pitch = km_random(-1, 1));
    if (!stone) return;
    *stone = beyond;
    if (on_moss(beyond)) {
        km_play(bell, 0.5f);
        km_burst(petals, middle(beyond), 24, KM_PINK);
    }
    solved = true;
    for (int i = 0; i < stone_count; i++) solved &= on_moss(now.stones[i]);
    if (!solved) return;
    since_solved = km_stopwatch();
    km_play(km_sound_preset(KM_SOUND_POWER_UP), 0.4f);
    if (!save.best[level] || history.count < save.best[level]) save.best[level] = history.count;
    write_save();
}

// ---- Drawing ----

// Seigaiha, the pattern of waves.
static void draw_waves(void) {
    km_clear(km_hex(0x1d3557));
    for (int row = 0; row < 30; row++)
        for (int column = 0; column < 12; column++) {
            KmVec2 at = km_vec2(column * 96 - row % 2 * 48 + 5 * km_sway(km_time() + row * 0.3, 6),
                                row * 24);
            km_fill(km_circle(at, 48), km_hex(0x1d3557));
            for (int r = 47; r > 10; r -= 12) km_stroke(km_circle(at, r), 2, km_hex(0x2c4c75));
        }
}

// In units of one cell.
static void draw_garden(void) {
    KmRoundRect frame = km_round_rect(km_rect(0.7f, 0.7f, extent.x - 1.4f, extent.y - 1.4f), 0.25f);
    km_fill(km_moved(frame, km_vec2(0, 0.15f)), km_faded(KM_BLACK, 0.6f), .blur = 0.2f);
    km_fill(frame, km_hex(0x7a5236), .gradient = km_linear(km_hex(0x4f3322), KM_PI / 2));
    KmRect sand = km_rect(1, 1, extent.x - 2, extent.y - 2);
    km_fill(sand, SAND);
    for (int rake = 0; rake < 5 * (extent.y - 2); rake++)
        km_fill(km_rect(1, 1.1f + 0.2f * rake, extent.x - 2, 0.03f), km_hex(0xd3c39b));
    for (int y = 1; y < extent.y - 1; y++)
        for (int x = 1; x < extent.x - 1; x++) {
            KmVec2 at = middle((KmCell){x, y});
            if (ground[y][x] == '.') km_fill(km_circle(at, 0.44f), MOSS, .blur = 0.03f);
            if (ground[y][x] != '#') continue;
            km_fill(km_round_rect(km_rect(x + 0.03f, y + 0.03f, 0.94f, 0.94f), 0.12f),
                    km_hex(0x35563a));
            km_fill(km_text("🎋", at, 0.6f), KM_WHITE);
        }
    for (int i = 0; i < stone_count; i++) {
        KmVec2 at = shown_stones[i] = km_damp(shown_stones[i], middle(now.stones[i]), 18, km_dt());
        KmShape stone = km_grown(km_ngon(at, 0.22f, 5, .angle = (float)i), 0.14f);
        km_fill(km_moved(stone, km_vec2(0.03f, 0.08f)), km_faded(KM_BLACK, 0.4f), .blur = 0.05f);
        km_fill(stone, on_moss(now.stones[i]) ? km_hex(0xffe9a8) : km_hex(0xb4b6bd),
                .gradient = km_linear(km_hex(0x55565e), 1.1f));
    }
    shown_cat = km_damp(shown_cat, middle(now.cat), 18, km_dt());
    km_fill(km_ellipse(km_add(shown_cat, km_vec2(0, 0.33f)), km_vec2(0.32f, 0.09f)),
            km_faded(KM_BLACK, 0.3f), .blur = 0.04f);
    km_fill(
        km_text("🐈", km_add(shown_cat, km_vec2(0, -0.05f * km_wave_sine(km_time(), 0.9))), 0.72f),
        KM_WHITE);
    km_draw_particles(petals);
}

// ---- Scenes ----

static void title(void) {
    float rise = km_ease_out_back(km_progress(km_scene_time(), 0, 0.8));
    km_fill(km_circle(km_vec2(480, 190), 140 * rise), VERMILION);
    KmText logo = km_text("箱庭", km_vec2(480, 175), 150, .font = KM_FONT_HEAVY);
    km_fill(km_moved(logo, km_vec2(0, 6)), km_faded(KM_BLACK, 0.5f), .blur = 8);
    km_fill(logo, PAPER);
    label("ねこと石の庭づくり", km_vec2(480, 275), 20, PAPER);
    km_column(.position = km_vec2(480, 470), .menu = true) {
        if (km_button("はじめる")) go(select_level);
        if (km_button("設定")) go(settings);
        if (km_button("おわる")) km_quit();
    }
}

static void select_level(void) {
    km_panel("庭をえらぶ", .width = 760, .menu = true) {
        for (int row = 0; row < LEVEL_COUNT; row += 3)
            km_row()
                for (int i = row; i < row + 3; i++) {
                    bool locked = i > 0 && !save.best[i - 1];
                    const char *icon = locked ? "lock" : save.best[i] ? "flower" : NULL;
                    if (km_button(levels[i].name, .width = 228, .disabled = locked,
                                  .focus = km_scene_entered() && i == level, .icon = icon)) {
                        level = i;
                        go(play);
                    }
                }
        if (km_button("もどる", .back = true)) go(title);
    }
}

static void settings(void) {
    km_panel("設定", .width = 560, .menu = true) {
        if (km_slider("音量", &save.volume, 0, 1)) km_set_volume(KM_BUS_MASTER, save.volume, 0);
        if (km_checkbox("全画面表示", &save.fullscreen)) km_set_fullscreen(save.fullscreen);
        if (km_button("もどる", .back = true)) {
            write_save();
            go(title);
        }
    }
}

static void pause_menu(void) {
    km_fill(km_screen(), km_faded(KM_BLACK, 0.65f));
    km_panel("ひとやすみ", .menu = true) {
        if (km_button("つづける", .back = true)) paused = false;
        if (km_button("はじめから")) load_level();
        if (km_button("庭をえらぶ")) go(select_level);
        if (km_button("タイトルへ")) go(title);
    }
}

static void solved_banner(void) {
    float t = km_progress(km_elapsed(since_solved), 0.4, 0.9);
    km_fill(km_screen(), km_faded(KM_BLACK, 0.55f * t));
    km_with(km_translate(km_vec2(480, 260)), km_rotate(-0.1f), km_scale(km_ease_out_back(t))) {
        KmText praise = km_text("お見事！", km_vec2(0, 0), 110, .font = KM_FONT_HEAVY);
        km_stroke(praise, 16, PAPER);
        km_fill(praise, VERMILION);
    }
    if (t < 1) return;
    bool last = level == LEVEL_COUNT - 1;
    km_column(.position = km_vec2(480, 430), .menu = true) {
        if (last && km_button("庭をえらぶ")) go(select_level);
        if (!last && km_button("つぎの庭へ")) {
            level++;
            load_level();
        }
    }
}

// A button of the play screen, for the mouse only.
static bool tool(const char *text, float x) {
    KmRoundRect box = km_round_rect(km_rect(x, 26, 120, 40), 20);
    bool over = !paused && !solved && km_hits(box, km_mouse());
    km_fill(box, over ? VERMILION : km_faded(KM_BLACK, 0.4f));
    label(text, km_vec2(x + 60, 46), 16, PAPER);
    return over && km_pressed(KM_MOUSE_LEFT);
}

// The step that the player asks for in this frame, if any.
static KmCell wanted_step(KmCamera camera) {
    int across = km_action("right").repeats - km_action("left").repeats;
    int down = km_action("down").repeats - km_action("up").repeats;
    KmVec2 way = km_vec2(across, down);
    if (km_pressed(KM_MOUSE_LEFT) && km_mouse().y > 80)
        way = km_sub(km_to_world(camera, km_mouse()), middle(now.cat));
    if (fabsf(way.x) > fabsf(way.y)) return km_cell(way.x > 0 ? 1 : -1, 0);
    return km_cell(0, (way.y > 0) - (way.y < 0));
}

static void play(void) {
    if (km_scene_entered()) load_level();
    bool undo = tool("戻す (Z)", 680) || km_action("undo").repeats;
    bool rest = tool("休憩 (Esc)", 815) || km_action("pause").pressed;
    bool playing = !paused && !solved;

    KmCamera camera = km_camera(km_vec2(extent.x / 2.f, extent.y / 2.f), 500 / (extent.y - 0.5f));
    KmCell way = wanted_step(camera);
    if (playing && undo && history.count) {
        now = km_pop(history);
        km_play(step, 0.4f, .pitch = -7);
    } else if (playing && (way.x || way.y)) {
        walk(way);
    }
    km_with(km_look_through(camera)) draw_garden();
    km_fill(km_text(km_format("第%d庭　%s　%d 手", level + 1, levels[level].name, history.count),
                    km_vec2(28, 46), 26, .font = KM_FONT_BOLD, .anchor = KM_LEFT),
            PAPER);
    label(levels[level].hint, km_vec2(480, 600), 20, PAPER);
    if (paused) pause_menu();
    if (playing && rest) paused = true;
    if (solved) solved_banner();
}

static KmTheme paper_theme(void) {
    KmTheme theme = km_light_theme();
    theme.panel = PAPER;
    theme.control = SAND;
    theme.accent = VERMILION;
    theme.text = INK;
    theme.font = KM_FONT_BOLD;
    theme.text_size = 24;
    theme.height = 54;
    theme.width = 320;
    theme.spacing = 14;
    theme.radius = 12;
    theme.padding = 24;
    return theme;
}

int main(void) {
    km_load(Save, &save, km_save_path("Hakoniwa", "save.toml"));
    km_open("箱庭", .size = {960, 640}, .fullscreen = save.fullscreen);
    km_bind("pause", KM_KEY_ESCAPE, KM_PAD_START);
    km_bind("undo", KM_KEY_Z, KM_KEY_BACKSPACE, KM_PAD_WEST);
    tick = km_synth(0.06f, 880, .wave = KM_WAVE_TRIANGLE, .release = 0.05f);
    step = km_synth(0.07f, 220, .wave = KM_WAVE_TRIANGLE, .release = 0.06f);
    slide = km_synth(0.18f, 400, .wave = KM_WAVE_NOISE, .release = 0.15f, .low_pass = 700);
    bell = km_synth(0.9f, 1175, .release = 0.85f);
    petals = km_particles(.life = {0.5f, 1.2f}, .size = {0.05f, 0.12f}, .speed = {0.5f, 3},
                          .drag = 2, .grow = -1);
    km_set_volume(KM_BUS_MASTER, save.volume, 0);

    km_set_theme(paper_theme());

    while (km_frame()) {
        if (km_gui_focus_moved()) km_play(tick, 0.5f);
        draw_waves();
        km_run_scene(title);
    }
}
