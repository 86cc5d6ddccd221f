#include "mesh/space_checks.h"
#include "support/example.h"

static KmImage after(const char *script, int fps) {
    Outcome outcome = play_example("scene3d", .seconds = 0.2, .fps = fps, .script = script);
    assert_string_equal(outcome.errors, "");
    return outcome.picture;
}

TEST(it_shows_the_island_at_any_frame_rate) {
    assert_picture(after("", 10), "scene3d");
    assert_picture(after("", 30), "scene3d");
}

TEST(the_solid_under_the_mouse_is_labelled) {
    const KmRect label = km_rect(400, 300, 80, 20);
    assert_true(mean_color(after("move 440 370", 10), label).r <
                mean_color(after("", 10), label).r - 0.1f);
}

TEST(dragging_turns_the_view_and_leaves_the_map) {
    KmImage still = after("", 10),
            turned = after("1 move 700 20\n1 down mouse_left\n2 move 430 20", 10);
    const KmRect pillar = km_rect(570, 220, 10, 60), map = km_rect(860, 440, 50, 50);
    assert_true(mean_color(still, pillar).r > mean_color(still, pillar).g + 0.4f);
    assert_false(mean_color(turned, pillar).r > mean_color(turned, pillar).g + 0.4f);
    assert_near(mean_color(turned, map).g, mean_color(still, map).g, 0.05);
}

TEST(the_cpu_renderer_says_that_it_has_no_3d) {
    assert_contains(play_example("scene3d", .seconds = 0.1).errors, "3D drawing is left out");
}

int main(void) {
    const struct CMUnitTest on_cpu[] = {cmocka_unit_test(the_cpu_renderer_says_that_it_has_no_3d)};
    if (on_cpu_renderer()) return cmocka_run_group_tests(on_cpu, nullptr, nullptr);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_shows_the_island_at_any_frame_rate),
        cmocka_unit_test(the_solid_under_the_mouse_is_labelled),
        cmocka_unit_test(dragging_turns_the_view_and_leaves_the_map),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
