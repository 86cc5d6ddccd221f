// The game's rules, with its own source played here, and its picture, from the built program.
#include "support/example.h"

static bool observed_frame(void);
int platformer(int argc, char **argv);
#define km_frame observed_frame
#define main platformer
#pragma GCC diagnostic ignored "-Wreturn-type"
#include "../../examples/platformer.c" // NOLINT(bugprone-suspicious-include)
#undef main
#undef km_frame

static struct {
    int frames_left, frames, jumps;
    float highest, fastest;
} seen;

static bool observed_frame(void) {
    if (seen.frames++) {
        seen.highest = fminf(seen.highest, hero.body.box.y);
        seen.fastest = fmaxf(seen.fastest, fabsf(hero.body.velocity.x));
        seen.jumps += hero.jumped && km_current_scene() == playing;
    }
    bool goes_on = seen.frames_left-- > 0 && km_frame();
    km_clip(km_rect(0, 0, 0, 0));
    return goes_on;
}

static const int rates[] = {30, 60, 144};
#define OWN_LEVEL KOMA_SOURCE_DIR "/examples/assets/platformer.txt"

// From the moment that play starts. A script's times fall in the frame that starts at them.
static void run(const char *file, int fps, double seconds, const char *script) {
    memset(&seen, 0, sizeof seen);
    seen.frames_left = (int)lround(seconds * fps);
    seen.highest = INFINITY;
    assert_true(km_play_input(km_format("fps %d\n%s\n100s quit", fps, script)));
    assert_false(km_scene_leaving());
    km_go_to(playing, 0);
    platformer(2, (char *[]){"platformer", (char *)file});
    km_play_input("blur\nfocus");
    km_frame();
}

TEST(a_run_crosses_the_level_and_stops_at_its_side) {
    for (int i = 0; i < km_count(rates); i++) {
        run(OWN_LEVEL, rates[i], 4.5,
            "down d\n0.834s tap space\n1.667s tap space\n2.501s tap space\n3.334s tap space");
        assert_true(km_current_scene() == playing && seen.jumps == 4 && seen.fastest == 200);
        assert_true(hero.body.box.x == 790 && hero.body.box.y == 440 && hero.body.touching.bottom);
    }
}

TEST(falling_into_a_pit_or_giving_up_ends_the_game) {
    run(OWN_LEVEL, 30, 2, "down d");
    assert_true(km_current_scene() == game_over && hero.body.box.y > 600);
    run(OWN_LEVEL, 30, 1, "0.2s tap q");
    assert_true(km_current_scene() == game_over && hero.body.box.y == 510);
    run(OWN_LEVEL, 30, 2, "0.2s tap pad_back\n1s tap pad_south\n1.5s down pad_left");
    assert_true(km_current_scene() == playing && hero.body.box.x == 0);
}

TEST(a_jump_is_as_high_at_any_rate_and_reaches_seven_cells_but_not_eight) {
    for (int cells = 7; cells <= 8; cells++) {
        const char *rows = "";
        for (int row = 0; row < 9; row++)
            rows = km_format("%s%c%c\n", rows, row == 8 ? 'p' : '.', 9 - row <= cells ? 'b' : '.');
        rows = km_format("%sbb\n", rows);
        const char *file = scratch_file("step.txt", rows, strlen(rows));
        for (int i = 0; i < km_count(rates); i++) {
            // The second tap is in the air.
            run(file, rates[i], 1, "down d\ntap space\n0.2s tap space");
            assert_near(80 - seen.highest, 450.0 * 450 / 2600, 0.11);
            assert_true(seen.jumps == 1 && hero.body.box.y == (cells == 7 ? 10 : 80));
        }
    }
}

TEST(a_stall_in_mid_fall_does_not_skip_a_thin_floor) {
    const char *rows = "p\n";
    for (int row = 1; row < 60; row++) rows = km_format("%s%c\n", rows, row == 40 ? 'b' : '.');
    const char *file = scratch_file("shaft.txt", rows, strlen(rows));
    run(file, 60, 0.5, "30 dt 3");
    assert_near(hero.body.box.y, 650 * pow(29 / 60.0 + KM_MAX_DT, 2), 0.05);
    run(file, 60, 1, "45 dt 3\n46 dt 3");
    assert_true(hero.body.box.y == 390 && km_current_scene() == playing);
}

TEST(the_program_shows_its_screens_and_refuses_a_broken_level) {
    assert_picture(play_example("platformer", .seconds = 1, .fps = 5).picture, "platformer-title");
    Outcome later = play_example("platformer", .script = "tap space", .seconds = 1.6, .fps = 5);
    assert_string_equal(later.errors, "");
    assert_pixel(later.picture, 35, 517, 0xff, 0xf1, 0xc1, 255, 1);
    assert_picture(later.picture, "platformer");

    Program broken = run_program(KOMA_BUILD_DIR "/examples/platformer",
                                 .arguments = {scratch_file("broken.txt", "p.\n.x", 5)});
    assert_int_equal(broken.status, 1);
    assert_contains(broken.errors, "line 2, column 2: 'x'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_crosses_the_level_and_stops_at_its_side),
        cmocka_unit_test(falling_into_a_pit_or_giving_up_ends_the_game),
        cmocka_unit_test(a_jump_is_as_high_at_any_rate_and_reaches_seven_cells_but_not_eight),
        cmocka_unit_test(a_stall_in_mid_fall_does_not_skip_a_thin_floor),
        cmocka_unit_test(the_program_shows_its_screens_and_refuses_a_broken_level),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
