// The game's rules, with its own source played here, and its picture, from the built program.
#include "support/example.h"

// The game's loop runs until this says that it has seen enough. Drawing is clipped away.
static bool (*is_enough)(void);
static bool limited_frame(void) {
    bool goes_on = !is_enough() && km_frame();
    km_clip(km_rect(0, 0, 0, 0));
    return goes_on;
}
int shooter(void);
#define km_frame limited_frame
#define main shooter
#pragma GCC diagnostic ignored "-Wreturn-type"
#include "../../examples/shooter.c" // NOLINT(bugprone-suspicious-include)
#undef main

static void run(KmScene *scene, int fps, const char *script, bool (*until)(void)) {
    assert_true(km_play_input(km_format("fps %d\nblur\nfocus\n%s\n60s quit", fps, script)));
    assert_false(km_scene_leaving());
    km_go_to(scene, 0);
    is_enough = until;
    shooter();
    assert_false(km_quitting());
}

static bool has_begun(void) { return !km_scene_leaving(); }
static bool a_flower_has_fallen(void) { return has_begun() && game.flower_count == 3; }
static bool it_is_over(void) { return has_begun() && km_current_scene() == game_over; }

TEST(the_sky_holds_twenty_thousand_bullets) {
    run(title, 60, "", has_begun);
    assert_in_range(bullets.count, 20000, 26000);
    km_each(Bullet, bullet, bullets) assert_true(km_hits(bullet->disc, km_grown(km_screen(), 10)));
}

TEST(shooting_fells_a_flower_at_the_same_time_at_any_frame_rate) {
    const int rates[] = {30, 60, 144};
    float times[3];
    for (int i = 0; i < km_count(rates); i++) {
        run(playing, rates[i], "down space\ndown a\n0.334s up a", a_flower_has_fallen);
        times[i] = km_scene_time();
        assert_near(times[i], times[0], 1.0 / 30);
        assert_near(game.ship.center.x, 380, 0.01);
        assert_true(game.score > 1000 && game.lives == 3 && km_particles_count(sparks) > 300);
    }
}

TEST(three_hits_end_the_game_and_the_high_score_is_kept) {
    record.high_score = 0;
    run(playing, 10, "down space\ndown w\n1.4s up w\n3s up space", it_is_over);
    assert_true(game.lives == 0 && game.score > 0);
    int score = game.score;
    record.high_score = 0;
    run(title, 10, "", has_begun);
    assert_int_equal(record.high_score, score);
    assert_true(km_delete_file(km_save_path("Night Bloom", "record.toml")));
}

TEST(the_program_shows_its_title_and_its_play) {
    assert_picture(play_example("shooter", .seconds = 1, .fps = 4).picture, "shooter-title");
    Outcome later =
        play_example("shooter", .script = "1s tap space\n8s down space", .seconds = 9, .fps = 2);
    assert_string_equal(later.errors, "");
    assert_picture(later.picture, "shooter");
}

TEST(it_is_at_most_250_lines) {
    int lines = 0;
    for (const char *at = file_text(KOMA_SOURCE_DIR "/examples/shooter.c"); *at; at++)
        lines += *at == '\n';
    assert_in_range(lines, 1, 250);
}

int main(void) {
    setenv("XDG_DATA_HOME", scratch_path("saves"), 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sky_holds_twenty_thousand_bullets),
        cmocka_unit_test(shooting_fells_a_flower_at_the_same_time_at_any_frame_rate),
        cmocka_unit_test(three_hits_end_the_game_and_the_high_score_is_kept),
        cmocka_unit_test(the_program_shows_its_title_and_its_play),
        cmocka_unit_test(it_is_at_most_250_lines),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
