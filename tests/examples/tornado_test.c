// The game's rules, with its own source played here, and its picture, from the built program.
#include "support/example.h"

// The game's loop runs against `watch`, which says when it is over. Drawing is clipped away.
static bool (*watch)(void);
static bool watched_frame(void) {
    bool goes_on = watch() && km_frame();
    km_clip(km_rect(0, 0, 0, 0));
    return goes_on;
}
int play_tornado(void);
#define km_frame watched_frame
#define km_target_handle(id) (void)(id)
#define main play_tornado
#pragma GCC diagnostic ignored "-Wreturn-type"
#include "../../examples/tornado.c" // NOLINT(bugprone-suspicious-include)
#undef main

static struct {
    int result, frames_aiming;
    double launched_at, result_at, next_stage_at;
    float strength, travelled;
} seen;

static bool until_the_next_stage(void) {
    km_each(Thing, thing, stage.things) assert_true(isfinite(thing->at.x + thing->at.y));
    assert_true(stage.tornado.y <= 1500 && stage.strength >= 0);
    if (stage.phase == AIMING && !seen.result && seen.frames_aiming++)
        assert_int_equal(km_current_cursor(), KM_CURSOR_HAND);
    if (stage.phase == BLOWING && !seen.launched_at) seen.launched_at = km_time() - km_dt();
    if (stage.phase >= STRIKE && !seen.result) {
        seen.result = stage.phase;
        seen.result_at = km_time();
        seen.strength = stage.strength;
        seen.travelled = stage.travelled;
    }
    seen.next_stage_at = km_time();
    assert_true(seen.frames_aiming < 100);
    return !(seen.result && stage.phase == AIMING);
}

static void play_stage(uint64_t seed, int fps, int x, int y) {
    memset(&seen, 0, sizeof seen);
    watch = until_the_next_stage;
    km_seed(seed);
    assert_true(km_play_input(km_format("fps %d\nmove %d %d\n0.1s click %d %d", fps, x, y, x, y)));
    play_tornado();
}

TEST(a_good_aim_strikes_and_a_miss_resets_the_score_at_any_frame_rate) {
    const int rates[] = {30, 60, 144};
    double strike_times[3];
    for (int i = 0; i < km_count(rates); i++) {
        double frame = 1.0 / rates[i];
        play_stage(0, rates[i], 315, 400);
        assert_int_equal(seen.result, STRIKE);
        strike_times[i] = seen.result_at - seen.launched_at;
        assert_near(strike_times[i], strike_times[0], 1.0 / 30);
        assert_near(seen.travelled, 600 * strike_times[i], 3.1);
        assert_near(seen.strength, 100 - 20 * strike_times[i], 0.11);
        assert_near(seen.next_stage_at - seen.result_at, 1.8, frame + 1e-6);
        assert_int_equal(score, 1);

        play_stage(0, rates[i], 350, 400);
        assert_int_equal(seen.result, MISS);
        assert_near(seen.result_at - seen.launched_at, 5, frame + 0.006);
        assert_int_equal(score, 0);
        assert_int_equal(high_score, 1);
    }
}

TEST(no_aim_gives_nan_or_crosses_the_horizon) {
    // The first leaves the curve with no speed at its start, and the second sends the tornado back.
    const int aims[][2] = {{350, 600}, {350, 100}, {0, 0}, {599, 799}, {350, 395}};
    for (int i = 0; i < km_count(aims); i++) {
        play_stage(i, 30, aims[i][0], aims[i][1]);
        assert_in_range(seen.result, STRIKE, MISS);
    }
}

TEST(a_house_right_under_the_tornado_stays_finite) {
    new_stage();
    stage.path = km_bezier(start, island, island);
    Stage before = stage;
    blow(0.005f);
    before.things.items[0].at = stage.tornado;
    stage = before;
    blow(0.005f);
    assert_near(km_distance(stage.things.items[0].at, stage.tornado), 0, 0);
}

TEST(every_stage_has_six_things_on_the_island_and_a_house_among_them) {
    for (int i = 0; i < 200; i++) {
        new_stage();
        int kinds[3] = {};
        km_each(Thing, thing, stage.things) {
            kinds[thing->kind]++;
            assert_true(thing->kind == TORNADO || km_distance(thing->at, island) <= 190);
        }
        assert_true(kinds[HOUSE] >= 1 && kinds[HOUSE] + kinds[TREE] == 6);
    }
}

TEST(the_program_shows_the_aim_and_both_results) {
    KmImage aiming = play_example("tornado", .script = "seed 0\nmove 350 400").picture;
    assert_pixel(aiming, 300, 400, 255, 105, 180, 255, 0);
    assert_picture(aiming, "tornado");
    KmImage strike =
        play_example("tornado", .script = "seed 0\nclick 315 400", .seconds = 2.7, .fps = 10)
            .picture;
    assert_pixel(strike, 10, 340, 0xff, 0x5c, 0x8a, 255, 0);
    assert_picture(strike, "tornado-strike");
    KmImage miss =
        play_example("tornado", .script = "seed 0\nclick 350 400", .seconds = 6, .fps = 5).picture;
    assert_pixel(miss, 10, 340, 0x24, 0x34, 0x4d, 255, 0);
}

TEST(it_is_within_its_budget) { assert_in_range(example_size("tornado.c"), 1, 5800); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_good_aim_strikes_and_a_miss_resets_the_score_at_any_frame_rate),
        cmocka_unit_test(no_aim_gives_nan_or_crosses_the_horizon),
        cmocka_unit_test(a_house_right_under_the_tornado_stays_finite),
        cmocka_unit_test(every_stage_has_six_things_on_the_island_and_a_house_among_them),
        cmocka_unit_test(the_program_shows_the_aim_and_both_results),
        cmocka_unit_test(it_is_within_its_budget),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
