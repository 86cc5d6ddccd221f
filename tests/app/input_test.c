#include "support/picture.h"

// Plays a script's first frame.
static void play(const char *script) {
    assert_true(km_play_input(script));
    assert_true(km_frame());
}

static void wait_frames(int count) {
    for (int i = 0; i < count; i++) assert_true(km_frame());
}

static void assert_state(KmButton button, bool pressed, bool held, bool released) {
    assert_int_equal(km_pressed(button), pressed);
    assert_int_equal(km_held(button), held);
    assert_int_equal(km_released(button), released);
}

TEST(edges_last_one_frame) {
    play("1 down space\n3 up space");
    assert_state(KM_KEY_SPACE, true, true, false);
    assert_state(KM_KEY_A, false, false, false);
    wait_frames(1);
    assert_state(KM_KEY_SPACE, false, true, false);
    wait_frames(1);
    assert_state(KM_KEY_SPACE, false, false, true);
    wait_frames(1);
    assert_state(KM_KEY_SPACE, false, false, false);
}

TEST(a_tap_within_one_frame_is_pressed_and_released) {
    play("tap a");
    assert_state(KM_KEY_A, true, false, true);
    assert_state(KM_KEY_ANY, true, false, true);
}

TEST(two_clicks_within_one_frame_are_both_counted_at_their_own_places) {
    play("click 10 20\nclick 300 40");
    assert_int_equal(km_presses(KM_MOUSE_LEFT), 2);
    assert_int_equal(km_clicks(KM_MOUSE_LEFT), 1);
    assert_false(km_pressed(KM_KEY_ANY));
    int count = km_events().count;
    const KmEvent *events = km_events().items;
    assert_int_equal(count, 6);
    assert_true(events[1].kind == KM_EVENT_PRESS && events[1].mouse.x == 10);
    assert_true(events[4].kind == KM_EVENT_PRESS && events[4].mouse.x == 300);
}

TEST(quick_clicks_in_one_place_add_up) {
    play("1 click 50 50\n10 click 52 51\n20 click 52 51\n60 click 52 51");
    const int expected[61] = {[1] = 1, [10] = 2, [20] = 3, [60] = 1};
    for (int frame = 1; frame <= 60; frame++, wait_frames(1))
        assert_int_equal(km_clicks(KM_MOUSE_LEFT), expected[frame]);
}

TEST(losing_the_focus_releases_once) {
    play("1 down d\ndown mouse_right\n2 blur\n3 focus\n4 up d");
    wait_frames(1);
    assert_false(km_focused());
    assert_state(KM_KEY_D, false, false, true);
    assert_state(KM_MOUSE_RIGHT, false, false, true);
    for (int i = 0; i < 2; i++) {
        wait_frames(1);
        assert_true(km_focused());
        assert_state(KM_KEY_D, false, false, false);
    }
}

TEST(repeats_are_not_presses) {
    play("1 down left\n2 repeat left\nrepeat left\n3 up left\nrepeat left");
    wait_frames(1);
    assert_int_equal(km_events().count, 2);
    assert_int_equal(km_events().items[1].kind, KM_EVENT_REPEAT);
    assert_false(km_pressed(KM_KEY_LEFT));
    wait_frames(1);
    assert_int_equal(km_events().count, 1);
}

TEST(a_held_button_repeats_as_often_at_any_frame_rate) {
    const int rates[] = {10, 60, 144};
    km_set_repeat(0.2f, 0.05f);
    for (int i = 0; i < km_count(rates); i++) {
        play(km_format("fps %d\ndown left\ndown pad1_south", rates[i]));
        int key = km_repeats(KM_KEY_LEFT), pad = km_repeats(KM_PAD_SOUTH);
        for (int frame = 0; frame < rates[i] / 2; frame++) {
            wait_frames(1);
            key += km_repeats(KM_KEY_LEFT), pad += km_repeats(KM_PAD_SOUTH);
        }
        assert_near(km_held_time(KM_KEY_LEFT), 0.5, 1e-6);
        // The press, and from 0.2 s to 0.5 s.
        assert_true(key == 1 + 7 && pad == key);
        play("up left\nunplug 1");
        assert_true(km_repeats(KM_KEY_LEFT) == 0 && km_held_time(KM_KEY_LEFT) == 0);
    }
    km_set_repeat(NAN, -1);
    play("down left");
    wait_frames(1);
    assert_int_equal(km_repeats(KM_KEY_LEFT), 16); // one a millisecond
    play("up left");
}

TEST(events_have_their_clicks_and_turns) {
    play("tap a\nclick 7 7\nclick 7 7\nwheel 0 2\nwheel -1 0");
    const KmEvent *events = km_events().items;
    assert_int_equal(km_events().count, 9);
    assert_true(events[3].clicks == 1 && events[4].clicks == 0 && events[5].clicks == 2);
    assert_true(events[7].kind == KM_EVENT_WHEEL && events[7].wheel.y == 2);
    assert_true(events[8].wheel.x == -1 && events[8].wheel.y == 0 && events[8].mouse.x == 7);
}

TEST(a_character_is_no_button_and_is_reported_once) {
    capture_log();
    play("tap a\ntap num_9");
    assert_state((KmButton)'a', false, false, false);
    assert_state(KM_NO_BUTTON, false, false, false);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "'a' is a character");
    assert_contains(logged_text(), "KM_KEY_A");
    assert_true(km_pressed((KmButton)(KM_KEY_USB + 97)));
}

TEST(modifiers_are_those_of_the_press) {
    play("down right_ctrl\ntap s\nup right_ctrl");
    assert_true(km_modifiers().ctrl && !km_modifiers().shift);
    play("down left_shift\nup left_shift\ntap s\ndown left_alt");
    assert_false(km_modifiers().shift || km_modifiers().alt);
    wait_frames(1);
    assert_true(km_modifiers().alt);
    play("up left_alt");
    assert_false(km_modifiers().alt);
}

TEST(motion_and_wheel_add_up_within_a_frame) {
    play("move 100 100");
    play("move 110 90\nmove 130.5 -7.25\nwheel 0 1\nwheel -0.5 2");
    assert_true(km_mouse().x == 130.5f && km_mouse().y == -7.25f);
    assert_true(km_mouse_delta().x == 30.5f && km_mouse_delta().y == -107.25f);
    assert_true(km_wheel().x == -0.5f && km_wheel().y == 3);
    wait_frames(1);
    assert_true(km_mouse().x == 130.5f && km_mouse_delta().x == 0 && km_wheel().y == 0);
}

TEST(dropped_files_last_one_frame) {
    play("drop \"素材 é/a.png\"\ndrop \"C:\\\\b #1.png\"");
    assert_int_equal(km_dropped_files().count, 2);
    assert_string_equal(km_dropped_files().items[0], "素材 é/a.png");
    assert_string_equal(km_dropped_files().items[1], "C:\\b #1.png");
    wait_frames(1);
    assert_int_equal(km_dropped_files().count, 0);
}

TEST(a_cursor_lasts_one_frame) {
    km_cursor(KM_CURSOR_HAND);
    assert_int_equal(km_current_cursor(), KM_CURSOR_HAND);
    wait_frames(1);
    assert_int_equal(km_current_cursor(), KM_CURSOR_ARROW);
}

static void type(const char *script) {
    km_accept_text(km_rect(10, 10, 1, 20));
    play(script);
}

TEST(the_enter_that_commits_a_composition_is_not_a_key) {
    const char *commits[] = {"down enter\ntext \"日本語\"\ncompose \"\"\nup enter",
                             "compose \"\"\ntext \"日本語\"\ndown enter\nup enter"};
    for (int i = 0; i < km_count(commits); i++) {
        type("compose \"にほんご\"");
        assert_string_equal(km_composition().text, "にほんご");
        assert_int_equal(km_composition().cursor, 12);
        type("tap space\ncompose \"日本語\" 2 1");
        assert_false(km_pressed(KM_KEY_SPACE));
        assert_true(km_composition().cursor == 6 && km_composition().selected == 3);
        assert_string_equal(km_typed(), "");

        type(commits[i]);
        assert_string_equal(km_typed(), "日本語");
        assert_string_equal(km_composition().text, "");
        assert_state(KM_KEY_ENTER, false, false, false);
        type("tap enter");
        assert_string_equal(km_typed(), "");
        assert_true(km_pressed(KM_KEY_ENTER));
    }
}

TEST(a_composition_ends_when_text_is_no_longer_accepted) {
    type("compose \"ね\" 9 9");
    assert_true(km_composition().cursor == 3 && km_composition().selected == 0);
    play("tap w");
    assert_string_equal(km_composition().text, "");
    assert_true(km_pressed(KM_KEY_W));
}

TEST(text_and_keys_keep_their_order) {
    type("text \"ab\"\ntap backspace\ntext \"c\"");
    assert_string_equal(km_typed(), "abc");
    int count = km_events().count;
    const KmEvent *events = km_events().items;
    assert_int_equal(count, 4);
    assert_string_equal(events[0].text, "ab");
    assert_int_equal(events[1].button, KM_KEY_BACKSPACE);
    assert_string_equal(events[3].text, "c");
}

TEST(a_key_event_has_the_letter_of_the_layout) {
    play("tap z\ntap y as z\ndown m as -\nrepeat m as -\nup m\ntap semicolon as M\ntap 1\n"
         "tap mouse_right");
    const char letters[] = {'z', 'z', 'z', 'z', 0, 0, 0, 'm', 'm', 0, 0, 0, 0};
    int count = km_events().count;
    const KmEvent *events = km_events().items;
    assert_int_equal(count, km_count(letters));
    for (int i = 0; i < count; i++) assert_int_equal(events[i].letter, letters[i]);
    assert_true(km_pressed(KM_KEY_Y));
    capture_log();
    assert_false(km_play_input("tap y as zz"));
    assert_contains(logged_text(), "a letter from a to z");
}

TEST(a_headless_run_has_a_clipboard_of_its_own) {
    assert_string_equal(km_clipboard(), "");
    km_set_clipboard("猫");
    km_set_clipboard(km_clipboard());
    wait_frames(1);
    assert_string_equal(km_clipboard(), "猫");
    play("clipboard \"one\\n\\t\\\"two\\\"\"");
    assert_string_equal(km_clipboard(), "one\n\t\"two\"");
}

TEST(every_button_has_a_name_that_scripts_know) {
    assert_string_equal(km_button_name(KM_KEY_Z), "z");
    assert_string_equal(km_button_name(KM_KEY_0), "0");
    assert_string_equal(km_button_name(KM_KEY_UP), "up");
    assert_string_equal(km_button_name(KM_KEY_MENU), "menu");
    assert_string_equal(km_button_name(KM_MOUSE_RIGHT), "mouse_right");
    for (KmButton button = KM_KEY_A; button < KM_BUTTON_COUNT; button++) {
        play(km_format("tap %s", km_button_name(button)));
        assert_true(km_pressed(button));
    }
}

TEST(values_out_of_range_are_harmless) {
    capture_log();
    assert_state((KmButton)-1, false, false, false);
    assert_state(KM_BUTTON_COUNT, false, false, false);
    assert_string_equal(km_button_name((KmButton)9999), "none");
    km_cursor((KmCursor)99);
    assert_int_equal(km_current_cursor(), KM_CURSOR_ARROW);
    km_set_clipboard(nullptr);
    km_accept_text(km_rect(NAN, 0, INFINITY, -1));
    wait_frames(1);
    assert_int_equal(logged_count(), 3);
    assert_contains(logged_text(), "-1 names no button");
}

TEST(a_rare_kanji_is_one_character_of_a_composition) {
    type("compose \"𠮷𩸽田\" 1 1");
    assert_true(km_composition().cursor == 4 && km_composition().selected == 4);
    type("compose \"\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_last_one_frame),
        cmocka_unit_test(a_tap_within_one_frame_is_pressed_and_released),
        cmocka_unit_test(two_clicks_within_one_frame_are_both_counted_at_their_own_places),
        cmocka_unit_test(quick_clicks_in_one_place_add_up),
        cmocka_unit_test(losing_the_focus_releases_once),
        cmocka_unit_test(repeats_are_not_presses),
        cmocka_unit_test(modifiers_are_those_of_the_press),
        cmocka_unit_test(motion_and_wheel_add_up_within_a_frame),
        cmocka_unit_test(dropped_files_last_one_frame),
        cmocka_unit_test(a_cursor_lasts_one_frame),
        cmocka_unit_test(the_enter_that_commits_a_composition_is_not_a_key),
        cmocka_unit_test(a_composition_ends_when_text_is_no_longer_accepted),
        cmocka_unit_test(text_and_keys_keep_their_order),
        cmocka_unit_test(a_key_event_has_the_letter_of_the_layout),
        cmocka_unit_test(a_headless_run_has_a_clipboard_of_its_own),
        cmocka_unit_test(every_button_has_a_name_that_scripts_know),
        cmocka_unit_test(values_out_of_range_are_harmless),
        cmocka_unit_test(a_rare_kanji_is_one_character_of_a_composition),
        cmocka_unit_test(a_held_button_repeats_as_often_at_any_frame_rate),
        cmocka_unit_test(events_have_their_clicks_and_turns),
        cmocka_unit_test(a_character_is_no_button_and_is_reported_once),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
