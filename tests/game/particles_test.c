#include "frames.h"
#include "support/picture.h"

static KmImage drawn(KmParticles particles) {
    KmTexture canvas = km_canvas(200, 200);
    km_with(km_target(canvas)) km_draw_particles(particles);
    KmImage image = km_texture_read(canvas);
    km_free(canvas);
    return image;
}

TEST(a_particle_follows_its_formula_at_any_frame_rate) {
    const double drags[] = {0, 0.05, 3};
    begin_picture(1, 1);
    for (int i = 0; i < 9; i++) {
        int fps = frame_rates[i % 3];
        double drag = drags[i / 3], coasted = drag ? (1 - exp(-drag)) / drag : 1;
        const KmColor colors[] = {KM_RED, KM_BLUE};
        KmParticles dots = km_particles(.life = {2, 2}, .size = {20, 20}, .speed = {100, 100},
                                        .gravity = {0, 200}, .drag = drag, .grow = -1, .fade = 0.5f,
                                        .colors = colors, .color_count = 2);
        run_frames(fps * 31 / 2, fps); // Its life spans a change of epoch.
        km_burst(dots, km_vec2(20, 20), 1, KM_WHITE, .direction = {5, 0});
        run_frames(fps, fps);
        KmImage image = drawn(dots);
        KmVec2 at = ink_center(image);
        assert_near(at.x, 20 + 100 * coasted, 0.1);
        assert_near(at.y, 20 + 200 * (drag ? (1 - coasted) / drag : 0.5), 0.1);
        assert_near(ink(image), 25 * KM_PI * 0.75, 1);
        assert_pixel(image, (int)at.x, (int)at.y, 128, 0, 128, 191, 3);
        run_frames(fps + 1, fps);
        assert_int_equal(km_particles_count(dots), 0);
        km_free(dots);
    }
}

TEST(a_stream_keeps_its_rate_and_leaves_no_clumps) {
    for (int i = 0; i < km_count(frame_rates); i++) {
        int fps = frame_rates[i];
        KmParticles trail = km_particles(.life = {5, 5}, .size = {1, 1}, .speed = {180, 180});
        KmParticles drips = km_particles(.life = {5, 5}, .size = {1, 1});
        for (int frame = 0; frame < fps; frame++) {
            run_frames(1, fps);
            km_emit(trail, km_vec2(0, 100.5f), 720, KM_WHITE, .direction = {1, 0});
            km_emit(drips, km_vec2(0, 0), 7, KM_WHITE);
            km_emit(drips, km_vec2(0, 0), 3, KM_WHITE);
        }
        assert_true(km_particles_count(trail) == 720 && km_particles_count(drips) == 10);
        KmImage image = drawn(trail);
        for (int x = 2; x < 178; x++) assert_true(pixel_at(image, x, 100).a > 200);
    }
}

TEST(a_burst_fills_its_fan_and_can_be_paused) {
    KmTexture square = km_canvas(8, 8);
    km_with(km_target(square)) km_clear(KM_WHITE);
    KmParticles chips = km_particles(.life = {1, 3}, .size = {2, 2}, .speed = {0, 100},
                                     .texture = square, .spin = {-5, 5});
    km_burst(chips, km_vec2(50, 50), 4000, KM_WHITE, .direction = {1, 1}, .spread = KM_PI / 2);
    run_frames(60, 60);
    km_particles_set_pace(chips, 0);
    run_frames(600, 60);
    KmRect box = ink_bounds(drawn(chips));
    assert_near(box.x, 49, 1);
    assert_near(box.y + box.h, 150, 3);
    km_particles_set_pace(chips, 2);
    run_frames(30, 60);
    assert_in_range(km_particles_count(chips), 1850, 2150);
    km_particles_clear(chips);
    assert_near(ink(drawn(chips)), 0, 0);
}

TEST(bad_numbers_are_harmless) {
    capture_log();
    KmParticles none = km_particles(.size = {4, 4});
    assert_contains(km_error(none), "needs a life");
    km_burst(none, km_vec2(0, 0), 5, KM_WHITE);
    KmParticles dots = km_particles(.life = {1, 1}, .size = {4, 4});
    km_burst(dots, km_vec2(0, 0), -5, KM_WHITE);
    km_emit(dots, km_vec2(0, 0), INFINITY, KM_WHITE);
    assert_int_equal(km_particles_count(dots), 0);
    km_burst(dots, km_vec2(NAN, 0), 5, KM_WHITE);
    assert_near(ink(drawn(dots)), 0, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_particle_follows_its_formula_at_any_frame_rate),
        cmocka_unit_test(a_stream_keeps_its_rate_and_leaves_no_clumps),
        cmocka_unit_test(a_burst_fills_its_fan_and_can_be_paused),
        cmocka_unit_test(bad_numbers_are_harmless),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
