// Tornado Strike, played stage after stage with seeded aims for KOMA_FRAMES frames.
#include "support/level.h"
#include "support/test.h"

static bool played_frame(void);
int play_tornado(void);
#define km_frame played_frame
#define main play_tornado
#pragma GCC diagnostic ignored "-Wreturn-type"
#include "../../../examples/tornado.c" // NOLINT(bugprone-suspicious-include)
#undef main
#undef km_frame

static int times_reached[MISS + 1];

static bool played_frame(void) {
    static int phase = MISS;
    watch_levels();
    if ((int)stage.phase != phase) {
        phase = stage.phase;
        times_reached[phase]++;
        float x = km_random(280, 320), y = km_random(380, 420);
        if (phase == AIMING)
            assert_true(km_play_input(km_format("move %f %f\n20 click %f %f", y, x, x, y)));
    }
    return km_frame();
}

TEST(stages_are_won_and_lost_to_the_end) {
    enum { MOST_FRAMES_A_STAGE = 440 };
    play_tornado();
    print_message("%d frames, %d strikes, %d misses, high score %d\n", km_frame_count(),
                  times_reached[STRIKE], times_reached[MISS], high_score);
    assert_true(times_reached[STRIKE] > 0 && times_reached[MISS] > 0);
    assert_true(times_reached[AIMING] >= (int)km_frame_count() / MOST_FRAMES_A_STAGE);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(stages_are_won_and_lost_to_the_end)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
