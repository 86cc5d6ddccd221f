#include "support/program.h"

typedef enum Weapon { SWORD, BOW } Weapon;
KM_ENUM(Weapon, "sword", "bow");

typedef struct Item {
    const char *name;
    uint8_t amount;
    KmArray(int) runes;
} Item;
static const Item one_item = {.name = "", .amount = 1};
KM_STRUCT_FROM(Item, one_item, KM_FIELD(name), KM_FIELD(amount), KM_LIST_FIELD(runes));

typedef struct Game {
    char name[8];
    bool hard;
    int16_t health;
    uint64_t seed;
    float speed;
    KmVec2 position;
    KmColor tint;
    KmDateTime saved;
    Weapon weapon;
    int scores[3];
    KmArray(Item) items;
} Game;
KM_STRUCT(Game, KM_FIELD(name), KM_FIELD(hard), KM_FIELD(health), KM_FIELD(seed), KM_FIELD(speed),
          KM_FIELD(position), KM_FIELD(tint), KM_FIELD(saved), KM_FIELD(weapon, Weapon),
          KM_ARRAY_FIELD(scores), KM_LIST_FIELD(items, Item));

static Game sample(void) {
    Game game = {"勇者",   true,
                 -5,       UINT64_MAX,
                 0.1f,     {1.5f, INFINITY},
                 KM_CORAL, {KM_DATA_DATE, 2024, 2, 29, 0, 0, 0, 0, 0},
                 BOW,      {1, 2, 3},
                 {0}};
    km_push(game.items, (Item){"key", 2, {0}});
    km_push(game.items.items[0].runes, 7);
    return game;
}

static bool fetch_text(Game *game, const char *text) {
    return km_fetch(Game, game, km_data_parse(text, KM_TOML));
}

TEST(a_struct_is_saved_and_loaded_in_both_formats) {
    Game game = sample();
    const char *paths[] = {scratch_path("game.toml"), scratch_path("game.json")};
    for (int i = 0; i < 2; i++) {
        Game loaded = {};
        assert_true(km_save(Game, &game, paths[i]) && km_load(Game, &loaded, paths[i]));
        assert_true(loaded.seed == UINT64_MAX && loaded.speed == 0.1f && loaded.health == -5);
        assert_true(loaded.items.count && loaded.items.items[0].runes.items[0] == 7);
        assert_string_equal(km_to_text(Game, &loaded), km_to_text(Game, &game));
    }
    assert_string_equal(
        file_text(paths[0]),
        "name = \"勇者\"\nhard = true\nhealth = -5\nseed = \"18446744073709551615\"\n"
        "speed = 0.1\nposition = [1.5, inf]\ntint = \"#ff7f50\"\nsaved = 2024-02-29\n"
        "weapon = \"bow\"\nscores = [1, 2, 3]\n\n[[items]]\nname = \"key\"\n"
        "amount = 2\nrunes = [7]\n");
}

TEST(a_missing_field_keeps_its_default) {
    Game game = sample();
    assert_true(
        fetch_text(&game, "health = 9\nscores = [8]\nnewer = 1\n[[items]]\n[[items]]\nname = 'x'"));
    assert_true(game.health == 9 && game.hard && game.scores[0] == 8 && game.scores[1] == 2);
    assert_true(game.items.count == 2 && game.items.items[0].amount == 1);
    assert_int_equal(game.items.items[0].runes.count, 0);
}

TEST(a_value_that_does_not_fit_names_its_field_and_changes_nothing) {
    const char *cases[][2] = {
        {"health = 32768", "2:10: health is 32768, not an integer from -32768 to 32767"},
        {"items = [{}, { amount = -1 }]", "items[1].amount is -1, not an integer from 0 to 255"},
        {"weapon = 'axe'", "weapon is not one of: sword, bow"},
        {"name = '12345678'", "name is 8 bytes long, but there is room for 7"},
        {"speed = 1e39", "too large for a float"},
        {"scores = [1, 2, 3, 4]", "scores has 4 items"},
        {"position = [1, 'x']", "position[1] is a string, not a number"},
        {"tint = 3", "tint is not a colour"}};
    capture_log();
    for (int i = 0; i < km_count(cases); i++) {
        Game game = sample();
        assert_false(fetch_text(&game, km_format("hard = false\n%s", cases[i][0])));
        assert_contains(km_last_error(), cases[i][1]);
        assert_true(game.hard && game.items.count == 1);
    }
    Game game = sample();
    game.weapon = (Weapon)5;
    assert_false(km_save(Game, &game, scratch_path("never.toml")) ||
                 km_file_exists(scratch_path("never.toml")));
    assert_contains(km_last_error(), "weapon is 5, for which Weapon has no name");
}

TEST(saving_keeps_comments_unknown_keys_and_a_damaged_file) {
    const char *old = "# mine\namount = 3 # few\nnewer = true\n";
    const char *path = scratch_file("item.toml", old, strlen(old));
    assert_true(km_save(Item, &one_item, path));
    assert_string_equal(file_text(path),
                        "# mine\namount = 1 # few\nnewer = true\nname = \"\"\nrunes = []\n");
    assert_true(km_save(Item, &one_item, scratch_file("cut.toml", "name = 'ol", 10)));
    assert_string_equal(file_text(scratch_path("cut.toml.broken")), "name = 'ol");
    capture_log();
    assert_false(km_load(Item, &(Item){}, scratch_path("none.toml")));
    assert_int_equal(logged_count(), 0);
}

typedef struct Note {
    char letter;
} Note;
static const char *format_note(Note note) { return km_format("<%c>", note.letter); }
static bool parse_note(const char *text, Note *note) {
    return sscanf(text, "<%c>", &note->letter) == 1;
}
KM_TEXT_FORM(Note, format_note, parse_note);

TEST(a_text_form_serves_printing_parsing_and_storing) {
    Note note = {'c'};
    assert_string_equal(km_to_text(Note, &note), "<c>");
    KmData data = km_data();
    assert_string_equal(km_as_string(km_store(Note, &note, data, "song", KM_APPEND), ""), "<c>");
    capture_log();
    assert_true(km_from_text(Note, &note, "<d>") && !km_from_text(Note, &note, "e"));
    assert_int_equal(note.letter, 'd');
    assert_true(km_fetch(Note, &note, data, "song", 0) && note.letter == 'c');
    KmRect rect;
    assert_true(km_from_text(KmRect, &rect, "[1, 2, 3, 4.5]") && rect.h == 4.5f);
}

TEST(every_float_comes_back_exactly) {
    KmData data = km_data();
    for (uint32_t bits = 1; bits < 0x7F800000; bits += 104729) {
        float number;
        memcpy(&number, &bits, sizeof number);
        assert_true(strtof(km_spell(km_set_float(data, "x", number)), nullptr) == number);
        assert_true(km_as_float(km_at(data, "x"), 0) == number);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_struct_is_saved_and_loaded_in_both_formats),
        cmocka_unit_test(a_missing_field_keeps_its_default),
        cmocka_unit_test(a_value_that_does_not_fit_names_its_field_and_changes_nothing),
        cmocka_unit_test(saving_keeps_comments_unknown_keys_and_a_damaged_file),
        cmocka_unit_test(a_text_form_serves_printing_parsing_and_storing),
        cmocka_unit_test(every_float_comes_back_exactly),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
