// Your own types as text and in files. Click to walk and pick things up; S saves and L loads.
#include <koma.h>

#include <stdio.h>

typedef struct Cell {
    int16_t x, y;
} Cell;

static const char *format_cell(Cell cell) { return km_format("(%d, %d)", cell.x, cell.y); }

static bool parse_cell(const char *text, Cell *cell) {
    int x, y, end = 0;
    sscanf(text, "(%6d ,%6d )%n", &x, &y, &end);
    if (!end || text[end] || x != (int16_t)x || y != (int16_t)y) return false;
    *cell = (Cell){x, y};
    return true;
}

KM_TEXT_FORM(Cell, format_cell, parse_cell);

typedef enum Kind { APPLE, GEM, KEY } Kind;
KM_ENUM(Kind, "apple", "gem", "key");

typedef struct Thing {
    Kind kind;
    Cell cell;
} Thing;
KM_STRUCT(Thing, KM_FIELD(kind, Kind), KM_FIELD(cell, Cell));

typedef struct Game {
    char name[32];
    KmColor aura;
    Cell hero;
    int bag[3];
    KmArray(Thing) things;
} Game;
KM_STRUCT(Game, KM_FIELD(name), KM_FIELD(aura), KM_FIELD(hero, Cell), KM_ARRAY_FIELD(bag),
          KM_LIST_FIELD(things, Thing));

static const char *const emoji[] = {"🍎", "💎", "🗝️"};

static KmRect square(Cell cell) { return km_rect(40 + cell.x * 80, 100 + cell.y * 80, 76, 76); }

// Parses a cell, stores it in a JSON document under a key, saves that, and reads the cell back.
static Cell round_trip(const char *text, const char *path) {
    Cell cell = {0}, loaded = {0};
    km_from_text(Cell, &cell, text);
    KmData data = km_data();
    km_store(Cell, &cell, data, "cell");
    km_data_save(data, path);
    km_fetch(Cell, &loaded, km_data_load(path), "cell");
    return loaded;
}

// The game as its file will have it.
static void write_page(const Game *game, char *page, size_t size) {
    KmData data = km_data();
    km_store(Game, game, data);
    snprintf(page, size, "%s", km_data_text(data, KM_TOML));
    km_free(data);
}

static void walk(Game *game, Cell cell) {
    game->hero = cell;
    km_each(Thing, thing, game->things) {
        if (thing->cell.x != cell.x || thing->cell.y != cell.y) continue;
        game->bag[thing->kind]++;
        km_remove_current(game->things, thing);
    }
}

static void draw_game(const Game *game) {
    km_each(Thing, thing, game->things)
        km_fill(km_text(emoji[thing->kind], km_rect_center(square(thing->cell)), 44), KM_WHITE);
    KmVec2 hero = km_rect_center(square(game->hero));
    km_fill(km_circle(hero, 34), game->aura, .blur = 10);
    km_fill(km_text("🧙", hero, 52), KM_WHITE);
    km_fill(km_text(game->name, km_vec2(40, 56), 32, .font = KM_FONT_BOLD, .anchor = KM_LEFT),
            KM_WHITE);
    for (Kind kind = APPLE; kind <= KEY; kind++)
        km_fill(km_text(km_format("%s %d", emoji[kind], game->bag[kind]),
                        km_vec2(320 + 82 * kind, 56), 26),
                KM_WHITE);
}

int main(void) {
    km_open("Save", .size = {960, 660});
    Cell cell = round_trip("(11, 111)", km_save_path("Koma examples", "cell.json"));
    puts(km_to_text(Cell, &cell));

    Game game = {.name = "旅の魔法使い", .aura = KM_GOLD, .hero = {2, 3}};
    for (int i = 0; i < 4; i++) km_push(game.things, (Thing){i % 3, {(1 + i * 4) % 6, i * 3 % 5}});
    const char *path = km_save_path("Koma examples", "slot1.toml");
    km_load(Game, &game, path);

    char page[2000] = "";
    for (bool changed = true; km_frame(); changed = false) {
        if (km_pressed(KM_KEY_S))
            km_print("%s", km_save(Game, &game, path) ? "Saved" : km_last_error());
        if (km_pressed(KM_KEY_L))
            km_print("%s", (changed = km_load(Game, &game, path)) ? "Loaded" : km_last_error());

        km_fill(km_screen(), km_hex(0x24455a), .gradient = km_linear(km_hex(0x141c33), KM_PI / 2));
        for (int i = 0; i < 36; i++) {
            Cell here = {i % 6, i / 6};
            bool hovered = km_hits(square(here), km_mouse());
            km_fill(km_round_rect(square(here), 12),
                    km_faded(KM_WHITE, hovered                 ? 0.25f
                                       : (here.x + here.y) % 2 ? 0.06f
                                                               : 0.1f));
            if (hovered && km_pressed(KM_MOUSE_LEFT)) walk(&game, here), changed = true;
        }
        draw_game(&game);
        km_fill(km_text("Click to walk.  S saves, L loads.", km_vec2(278, 600), 18), KM_WHITE);
        km_fill(km_text(km_format("Read back from cell.json: %s", km_to_text(Cell, &cell)),
                        km_vec2(278, 628), 15),
                KM_SILVER);

        if (changed) write_page(&game, page, sizeof page);
        km_fill(km_round_rect(km_rect(560, 32, 360, 596), 14), km_hex(0xfbf3df));
        km_fill(
            km_text("slot1.toml", km_vec2(590, 66), 20, .font = KM_FONT_BOLD, .anchor = KM_LEFT),
            KM_CHOCOLATE);
        km_fill(
            km_text(page, km_vec2(590, 96), 17, .anchor = KM_TOP_LEFT, .width = 300, .height = 516),
            km_hex(0x3d3226));
    }
}
