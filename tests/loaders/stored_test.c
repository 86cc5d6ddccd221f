// Users keep scripts, recordings and saves, so each release must open those of every earlier one.
// Never edit the files in stored/. `loaders_stored_test write FOLDER` writes a release's saves, and
// `KOMA_INPUT=script.txt KOMA_RECORD=recording.txt loaders_stored_test play` its recording.
#include "support/program.h"

#define STORED(name) KOMA_SOURCE_DIR "/tests/loaders/stored/0.1/" name

static void print_button(KmButton button) {
    if (km_pressed(button)) printf(" +%s", km_button_name(button));
    if (km_released(button)) printf(" -%s", km_button_name(button));
}

static int print_input(void) {
    if (!km_open("Stored", .size = {64, 48})) return EXIT_FAILURE;
    while (km_frame()) {
        printf("%.3f:", km_time());
        static const KmButton buttons[] = {KM_KEY_D, KM_KEY_Y, KM_MOUSE_RIGHT};
        for (int i = 0; i < km_count(buttons); i++) print_button(buttons[i]);
        if (km_frame_count() <= 2) printf(" mouse %g %g", km_mouse().x, km_mouse().y);
        if (km_wheel().y) printf(" wheel %g", km_wheel().y);
        if (*km_typed()) printf(" typed [%s]", km_typed());
        if (km_frame_count() == 2)
            printf(" composing %s %d %d, %s, stick %g, south %d", km_composition().text,
                   km_composition().cursor, km_composition().selected, km_clipboard(),
                   km_left_stick(1).x, km_held(km_pad(1, KM_PAD_SOUTH)));
        if (km_frame_count() == 3)
            printf(" pen %g %g %g tilt %.3f", km_pen().position.x, km_pen().position.y,
                   km_pen().pressure, km_pen().tilt.y);
        km_each(KmTouch, touch, km_touches())
            if (touch->held) printf(" finger %d %g", touch->id, touch->pressure);
        km_each(const char *, path, km_dropped_files()) printf(" drop %s", *path);
        puts(km_pad_connected(1) ? km_format(" [%s]", km_pad_name(1)) : "");
    }
    uint64_t drawn = km_random_bits();
    km_seed(42);
    return drawn == km_random_bits() ? EXIT_SUCCESS : EXIT_FAILURE;
}

TEST(a_script_and_a_recording_play_as_they_did) {
    static const char *const paths[] = {STORED("script.txt"), STORED("recording.txt")};
    for (int i = 0; i < km_count(paths); i++) {
        Program program = run_program("/proc/self/exe", .arguments = {"play"},
                                      .environment = {km_format("KOMA_INPUT=%s", paths[i])});
        assert_string_equal(program.errors, "");
        assert_string_equal(
            program.output,
            "0.020: +d +y -y mouse 12.5 30 wheel -2 typed [竜巻 \"A\"\t\\] [Pad]\n"
            "0.045: +mouse_right -mouse_right mouse 40 20 composing にほん 6 3, copied, stick 1, "
            "south 1 [Pad]\n"
            "0.065: -d pen 5 6 0.5 tilt -0.349 finger 3 0.25 drop 素材/a b.png [Pad]\n"
            "0.085:\n0.105:\n");
        assert_int_equal(program.status, 0);
    }
}

typedef enum Class { KNIGHT, WITCH } Class;
KM_ENUM(Class, "knight", "witch");

typedef struct Item {
    char name[16];
    uint8_t count;
} Item;
KM_STRUCT(Item, KM_FIELD(name), KM_FIELD(count));

// A field of every kind.
typedef struct Game {
    bool won;
    int64_t debt;
    uint64_t seed;
    float third, best;
    double tiny;
    const char *motto;
    Class class;
    KmVec2 position;
    KmSize window;
    KmRect room;
    KmColor coat, glow;
    KmDateTime saved, never;
    short scores[3];
    Item held;
    KmArray(Item) bag;
} Game;
KM_STRUCT(Game, KM_FIELD(won), KM_FIELD(debt), KM_FIELD(seed), KM_FIELD(third), KM_FIELD(best),
          KM_FIELD(tiny), KM_FIELD(motto), KM_FIELD(class, Class), KM_FIELD(position),
          KM_FIELD(window), KM_FIELD(room), KM_FIELD(coat), KM_FIELD(glow), KM_FIELD(saved),
          KM_FIELD(never), KM_ARRAY_FIELD(scores), KM_FIELD(held, Item), KM_LIST_FIELD(bag, Item));

static Item bag[] = {{"薬草", 255}, {"key", 1}};
static const Game game = {true,
                          INT64_MIN,
                          UINT64_MAX,
                          1.0f / 3,
                          INFINITY,
                          5e-324,
                          "\"竜\"\n\\🐈",
                          WITCH,
                          {1.5f, -2},
                          {800, 600},
                          {1, 2, 3, 4.25f},
                          {1, 0, 0.2f, 1},
                          {2, 0.123f, 0, 0.5f},
                          {KM_DATA_OFFSET_DATE_TIME, 2027, 1, 2, 3, 4, 5, 600000000, 540},
                          {0},
                          {-1, 0, 32767},
                          {"sword", 2},
                          {.items = bag, .count = 2}};

#define assert_same(field) assert_memory_equal(&loaded.field, &game.field, sizeof game.field)

TEST(a_save_gives_back_every_bit) {
    static const char *const paths[] = {STORED("save.toml"), STORED("save.json")};
    for (int i = 0; i < km_count(paths); i++) {
        Game loaded = {.never.kind = KM_DATA_DATE};
        assert_true(km_load(Game, &loaded, paths[i]));
        assert_same(won), assert_same(debt), assert_same(seed), assert_same(third);
        assert_same(best), assert_same(tiny), assert_same(class), assert_same(position);
        assert_same(window), assert_same(room), assert_same(coat), assert_same(glow);
        assert_same(saved), assert_same(never), assert_same(scores), assert_same(held);
        assert_string_equal(loaded.motto, game.motto);
        assert_int_equal(loaded.bag.count, 2);
        assert_memory_equal(loaded.bag.items, bag, sizeof bag);
        km_array_free(loaded.bag);
    }
}

int main(int count, char **arguments) {
    if (count == 2) return print_input();
    if (count == 3)
        return !km_save(Game, &game, km_format("%s/save.toml", arguments[2])) ||
               !km_save(Game, &game, km_format("%s/save.json", arguments[2]));
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_script_and_a_recording_play_as_they_did),
        cmocka_unit_test(a_save_gives_back_every_bit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
