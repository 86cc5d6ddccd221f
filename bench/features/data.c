// Documents and typed saves. The suite `data` times the reading of TOML beside its peers.
#include "case.h"

#include <SDL3/SDL_stdinc.h>

static char keys[100000][8];

// A table of `count` keys, and an array of as many numbers.
static KmData document(int count) {
    Text toml = {};
    append(&toml, "numbers = [");
    REPEAT(count) append(&toml, "%d, ", i);
    append(&toml, "]\n\n[table]\n");
    REPEAT(count) {
        SDL_snprintf(keys[i], sizeof *keys, "k%d", i);
        append(&toml, "%s = %d # a comment\n", keys[i], i);
    }
    KmData data = km_data_parse(toml.items, KM_TOML);
    km_array_free(toml);
    return data;
}

#define READS(name, ...)              \
    CASE(name, "value", 100, 50000) { \
        KmData data = document(n);    \
        ROUNDS(n) {                   \
            __VA_ARGS__;              \
        }                             \
    }

READS("km_at by key", REPEAT(n) KEEP(km_as_int(km_at(data, "table", keys[i]), 0)))
READS("km_at by index", REPEAT(n) KEEP(km_as_int(km_at(data, "numbers", i), 0)))
READS("km_at, missing", REPEAT(n) KEEP(km_as_int(km_at(data, "table", "speed"), 0)))
READS("km_each_value",
      km_each_value(item, km_at(data, "table")) KEEP(km_index_of(item) + *km_key_of(item)))
READS("km_as_ints", KEEP(km_as_ints(km_at(data, "numbers"), km_frame_memory(n * sizeof(int)), n)))
READS("km_data_text as TOML", KEEP(km_data_text(data, KM_TOML)))
READS("km_data_text as JSON", KEEP(km_data_text(data, KM_JSON)))
READS("km_set_int over old values", REPEAT(n) km_set_int(data, "table", keys[i], 7))
READS("km_set_string over old values",
      REPEAT(n) km_set_string(data, "table", keys[i], keys[n - 1 - i]))

// Each round has a new document.
#define EDITS(name, ...)              \
    CASE(name, "value", 100, 30000) { \
        KmData data = {};             \
        ROUNDS(n) {                   \
            UNTIMED() {               \
                km_free(data);        \
                data = document(n);   \
            }                         \
            __VA_ARGS__;              \
        }                             \
    }

static void erase_every_other(KmValue container) {
    int seen = 0;
    km_each_value(item, container)
        if (seen++ % 2) km_erase(item);
}

EDITS("adding keys", REPEAT(n) km_set_int(data, "more", keys[i], i))
EDITS("adding tables", REPEAT(n) km_set_int(data, "more", keys[i], "level", i))
EDITS("appending", REPEAT(n) km_set_int(data, "numbers", KM_APPEND, i))
EDITS("km_set_copy", km_set_copy(data, "copy", km_at(data, "table")))
EDITS("erasing keys from the first", REPEAT(n) km_erase(data, "table", keys[i]))
EDITS("erasing keys from the last", REPEAT(n) km_erase(data, "table", keys[n - 1 - i]))
EDITS("erasing items from the first", REPEAT(n) km_erase(data, "numbers", 0))
EDITS("erasing within a loop", erase_every_other(km_at(data, "table")))
EDITS("saving after changing all", REPEAT(n) km_set_int(data, "table", keys[i], -i);
      km_data_save(data, "out.toml"))
EDITS("saving after adding keys", REPEAT(n) km_set_int(data, keys[i], i);
      km_data_save(data, "out.toml"))
EDITS("saving after adding tables",
      REPEAT(n) km_set_int(data, "table", km_format("t%d", i), "level", i);
      km_data_save(data, "out.toml"))
EDITS("saving after appending", REPEAT(n) km_set_int(data, "numbers", KM_APPEND, i);
      km_data_save(data, "out.toml"))

CASE("parsing JSON", "value", 100, 50000) {
    Text json = {};
    append(&json, "%s", km_data_text(document(n / 2), KM_JSON));
    ROUNDS(n) km_free(km_data_parse(json.items, KM_JSON));
}

typedef struct Enemy {
    char name[16];
    int level;
    KmVec2 position;
    KmColor color;
} Enemy;
KM_STRUCT(Enemy, KM_FIELD(name), KM_FIELD(level), KM_FIELD(position), KM_FIELD(color));

typedef struct Game {
    KmArray(Enemy) enemies;
} Game;
KM_STRUCT(Game, KM_LIST_FIELD(enemies, Enemy));

#define SAVES(name, path, ...)                                                                \
    CASE(name, "struct", 100, 10000) {                                                        \
        Game game = {};                                                                       \
        REPEAT(n) km_push(game.enemies, (Enemy){"slime", i, km_random_direction(), KM_TEAL}); \
        const char *file = path;                                                              \
        km_save(Game, &game, file);                                                           \
        ROUNDS(n) {                                                                           \
            __VA_ARGS__;                                                                      \
        }                                                                                     \
    }

SAVES("km_save to a new file", "game.toml", km_delete_file(file); km_save(Game, &game, file))
SAVES("km_save over TOML", "game.toml", REPEAT(n) game.enemies.items[i].level++;
      km_save(Game, &game, file))
SAVES("km_save over JSON", "game.json", km_save(Game, &game, file))
SAVES("km_load from TOML", "game.toml", km_load(Game, &game, file))
SAVES("km_load from JSON", "game.json", km_load(Game, &game, file))
