#include "mesh/space_checks.h"
#include "support/example.h"

static KmImage at(double seconds, int fps, const char *script) {
    Outcome outcome = play_example("shatter", .seconds = seconds, .fps = fps, .script = script);
    assert_string_equal(outcome.errors, "");
    return outcome.picture;
}

static bool shows_ball(KmImage picture) {
    return mean_color(picture, km_rect(420, 210, 120, 120)).r > 0.4f;
}

TEST(the_ball_breaks_into_triangles_and_edges_and_is_gone) {
    assert_picture(at(0.5, 10, ""), "shatter_whole");
    assert_picture(at(2.7, 10, ""), "shatter");
    KmImage end = at(0.2, 10, "1 move 770 507\n1 down mouse_left");
    assert_true(mean_color(end, km_rect(200, 20, 560, 220)).r < 0.15f);
}

TEST(it_is_the_same_at_any_frame_rate) {
    KmImage slow = at(2.0 / 3, 30, "");
    const int rates[] = {60, 144};
    for (int i = 0; i < km_count(rates); i++) {
        KmImage fast = at(2.0 / 3, rates[i], "");
        int apart = 0;
        for (int k = 0; k < 960 * 540; k++)
            apart += pixel_difference(km_image_pixels(slow)[k], km_image_pixels(fast)[k]) > 8;
        assert_in_range(apart, 0, 200);
    }
}

TEST(it_restarts_and_scrubs_backwards) {
    const char *skip = "1 move 410 507\n1 down mouse_left\n2 up mouse_left\n";
    assert_false(shows_ball(at(0.4, 10, skip)));
    assert_true(shows_ball(at(0.4, 10, km_format("%s3 tap space", skip))));
    assert_true(shows_ball(at(1.4, 10, km_format("%s2 down left", skip))));
    assert_picture(at(0.4, 10, "1 move 750 507\n1 down mouse_left\n3 move 515 507"), "shatter");
}

TEST(a_model_on_the_command_line_fills_the_view_whatever_its_size) {
    const char *model =
        text_file("far.obj", "v 900 0 0 0 1 0\nv 1100 0 0 0 1 0\nv 1000 200 0 0 1 0\nf 1 2 3\n");
    Outcome outcome = play_example("shatter", .argument = model);
    assert_true(mean_color(outcome.picture, km_rect(450, 270, 60, 60)).g > 0.6f);
    assert_contains(play_example("shatter", .argument = "absent.glb").errors, "absent.glb");
}

TEST(the_cpu_renderer_gives_one_message) {
    assert_string_equal(
        play_example("shatter", .seconds = 0.1).errors,
        "koma: 3D drawing is left out: it needs OpenGL, and this is the CPU renderer\n");
}

int main(void) {
    const struct CMUnitTest on_cpu[] = {cmocka_unit_test(the_cpu_renderer_gives_one_message)};
    if (on_cpu_renderer()) return cmocka_run_group_tests(on_cpu, nullptr, nullptr);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ball_breaks_into_triangles_and_edges_and_is_gone),
        cmocka_unit_test(it_is_the_same_at_any_frame_rate),
        cmocka_unit_test(it_restarts_and_scrubs_backwards),
        cmocka_unit_test(a_model_on_the_command_line_fills_the_view_whatever_its_size),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
