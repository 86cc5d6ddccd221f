#include "frames.h"
#include "support/picture.h"

static int title_frames, level_frames, level_entries;
static float level_time, covered;

static void spy(float amount, KmColor color) { covered = amount; }

static void level(void) {
    level_frames++;
    level_entries += km_scene_entered();
    level_time = km_scene_time();
    km_scale(3);
}

static void title(void) {
    title_frames++;
    km_go_to(level, 1, .cover = spy);
}

TEST(going_to_a_scene_says_once_that_none_is_being_run) {
    capture_log();
    km_go_to(title, 0);
    assert_int_equal(logged_count(), 0);
    for (int i = 0; i < 5; i++, run_frames(1, 60)) km_go_to(title, 0);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "km_run_scene");
}

TEST(a_transition_switches_halfway_at_any_frame_rate) {
    for (int i = 0; i < km_count(frame_rates); i++) {
        int fps = frame_rates[i];
        title_frames = level_frames = level_entries = 0;
        if (i > 0) km_go_to(title, 0);
        for (int frame = 0; frame <= fps; frame++, run_frames(1, fps)) {
            covered = 0;
            km_run_scene(title);
            assert_near(covered, 1 - fabs(2.0 * frame / fps - 1), 1e-4);
            assert_int_equal(km_scene_leaving(), frame < fps / 2);
        }
        assert_true(title_frames == fps / 2 && level_frames == fps / 2 + 1 && level_entries == 1);
        assert_near(level_time, 0.5, 1e-5);
        assert_true(km_current_scene() == level && km_current_transform().x.x == 1);
    }
}

TEST(every_cover_goes_from_nothing_to_everything) {
    KmCover *covers[] = {km_cover_fade, km_cover_wipe, km_cover_iris, km_cover_diamonds};
    for (int i = 0; i < km_count(covers); i++) {
        double before = -1;
        for (int step = 0; step <= 4; step++) {
            begin_picture(160, 90);
            covers[i](step / 4.0f, KM_BLACK);
            double share = ink(end_picture()) / (160 * 90);
            assert_true(share > before || share == 1);
            if (step % 4 == 0) assert_near(share, step / 4.0, 1e-4);
            before = share;
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(going_to_a_scene_says_once_that_none_is_being_run),
        cmocka_unit_test(a_transition_switches_halfway_at_any_frame_rate),
        cmocka_unit_test(every_cover_goes_from_nothing_to_everything),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
