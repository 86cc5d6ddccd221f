// Plays each step of the tutorial, in each language. Places and times follow from its numbers.
#include "support/example.h"

static const char *page;

static KmImage play_step(const char *step, const char *script, double seconds) {
    Outcome outcome = play_example(km_format("../tests/%s.%s", page, step), script, seconds);
    assert_string_equal(outcome.errors, "");
    return outcome.picture;
}

#define assert_background(picture, x, y) assert_pixel(picture, x, y, 0x1b, 0x23, 0x40, 255, 0)
#define assert_gold(picture, x, y) assert_pixel(picture, x, y, 255, 215, 0, 255, 0)
// The lowest row has a hue of 180 degrees.
#define assert_brick(picture, x, y) assert_pixel(picture, x, y, 102, 255, 255, 255, 1)

TEST(the_sign_turns_red_when_the_ball_touches_it) {
    KmImage apart = play_step("shapes", "move 400 411", 0);
    assert_pixel(apart, 400, 245, 0, 128, 128, 255, 0);
    assert_gold(apart, 400, 411);
    assert_true(mean_color(apart, km_rect(220, 280, 280, 40)).r > 0.1f); // the white letters
    assert_pixel(play_step("shapes", "move 400 409", 0), 400, 245, 220, 20, 60, 255, 0);
}

// It meets the paddle's top at (584, 530) after 0.77 s, or leaves the window after 1.07 s.
TEST(the_ball_bounces_off_the_paddle_or_starts_again) {
    assert_gold(play_step("ball", "move 584 0", 1.5), 586, 222);
    assert_gold(play_step("ball", "move 100 0", 1.5), 502, 428);
}

// It leaves the paddle after 0.96 s, 13.75 degrees from upright, and at 1.68 s meets the lowest
// row at x = 472, which is in the brick from 403 to 473 and within its radius of no other.
TEST(the_ball_breaks_the_brick_that_it_meets) {
    assert_brick(play_step("bricks", "move 385 0", 1.6), 438, 212);
    KmImage after = play_step("bricks", "move 385 0", 2);
    assert_background(after, 438, 212);
    assert_brick(after, 362, 212);
}

TEST(the_game_keeps_its_best_score) {
    const char *saves = scratch_path(page);
    setenv("XDG_DATA_HOME", saves, true);
    KmImage first_title = play_step("game", "", 0);
    assert_brick(play_step("game", "click 385 0", 1), 438, 212);

    play_step("game", "click 385 0", 4);
    const char *path = km_format("%s/Koma Bricks/progress.toml", saves);
    assert_string_equal(file_text(path), "best = 10\n");
    KmRect best = km_rect(250, 370, 300, 40);
    assert_true(mean_color(play_step("game", "", 0), best).r > mean_color(first_title, best).r);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sign_turns_red_when_the_ball_touches_it),
        cmocka_unit_test(the_ball_bounces_off_the_paddle_or_starts_again),
        cmocka_unit_test(the_ball_breaks_the_brick_that_it_meets),
        cmocka_unit_test(the_game_keeps_its_best_score),
    };
    setenv("KOMA_RENDERER", "cpu", true); // several times as fast as software GL
    page = "tutorial";
    int failures = cmocka_run_group_tests_name(page, tests, nullptr, nullptr);
    page = "tutorial.ja";
    return failures + cmocka_run_group_tests_name(page, tests, nullptr, nullptr);
}
