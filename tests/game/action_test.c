#include "support/test.h"

static void play(const char *script) { assert_true(km_play_input(script) && km_frame()); }

static int open_window(void **state) { return km_open("Actions", .size = {32, 32}) ? 0 : -1; }

static void assert_action(const char *name, bool pressed, bool held, bool released) {
    KmAction action = km_action(name);
    assert_int_equal(action.pressed, pressed);
    assert_int_equal(action.held, held);
    assert_int_equal(action.released, released);
}

TEST(an_action_is_held_until_its_last_button_comes_up) {
    km_bind("jump", KM_KEY_SPACE, KM_MOUSE_LEFT, KM_PAD_SOUTH);
    play("down space");
    assert_action("jump", true, true, false);
    play("down pad3_south");
    play("up space");
    assert_action("jump", false, true, false);
    play("unplug 3");
    assert_action("jump", false, false, true);
    play("click 1 1");
    assert_action("jump", true, false, true);
    play("");
    assert_action("jump", false, false, false);
}

TEST(steering_works_with_no_binding_and_is_no_faster_on_a_diagonal) {
    play("down d\ndown up");
    assert_near(km_axis("left", "right"), 1, 0);
    assert_near(km_steering().x, sqrt(0.5), 1e-6);
    assert_near(km_steering().y, -sqrt(0.5), 1e-6);
    play("down pad_left");
    assert_near(km_axis("left", "right"), 0, 0);
    play("blur\nfocus\nstick 0 left -0.345 0.46");
    assert_near(km_steering().x, -0.3, 1e-4);
    assert_near(km_steering().y, 0.4, 1e-4);
    play("unplug 0");
}

static int repeats_over(int frames) {
    int count = 0;
    for (int i = 0; i < frames && km_frame(); i++) count += km_action("left").repeats;
    return count;
}

TEST(keys_pads_and_sticks_repeat_alike_and_two_are_no_faster) {
    const char *holds[] = {"down a", "down pad_left", "stick 0 left -1 0", "down a\ndown left"};
    for (int i = 0; i < km_count(holds); i++) {
        play(holds[i]);
        assert_int_equal(km_action("left").repeats, i < 3 ? 1 : 2);
        assert_int_equal(repeats_over(17), 0);
        assert_int_equal(repeats_over(1), 1);  // at 0.3 s
        assert_int_equal(repeats_over(24), 5); // 0.4 s more
        play("blur\nfocus");
        assert_int_equal(repeats_over(6), 0);
    }
    play("unplug 0");
}

TEST(each_player_can_have_a_pad) {
    km_bind("fire 1", km_pad(0, KM_PAD_RIGHT_TRIGGER));
    km_bind("fire 2", km_pad(1, KM_PAD_RIGHT_TRIGGER));
    play("trigger 1 right 0.81");
    assert_action("fire 1", false, false, false);
    assert_action("fire 2", true, true, false);
    assert_near(km_action("fire 2").amount, 0.8, 1e-6);
    play("unplug 1");
}

TEST(bindings_change_and_survive_as_text) {
    play("move 5 5\ntap pad2_north\ntap q");
    km_bind("ジャンプ", km_first_pressed(), KM_KEY_LEFT_SHIFT, km_pad(7, KM_PAD_LEFT_STICK_UP));
    assert_string_equal(km_binding_text("ジャンプ"), "pad_north left_shift pad7_left_stick_up");
    assert_true(km_bind_text("copy", km_binding_text("ジャンプ")));
    assert_memory_equal(km_binding("copy").buttons, km_binding("ジャンプ").buttons,
                        sizeof(KmBinding));
    assert_true(km_bind_text("copy", " Z,\tMouse_Right\r\n"));
    play("tap left_shift");
    assert_false(km_action("copy").pressed);
    play("tap z");
    assert_true(km_action("copy").pressed);
    play("");
    assert_int_equal(km_first_pressed(), KM_NO_BUTTON);
}

TEST(mistakes_are_reported_and_change_nothing) {
    km_bind("dash", KM_KEY_X);
    capture_log();
    assert_false(km_bind_text("dash", "a spcae"));
    assert_contains(logged_text(), "\"spcae\" to the action \"dash\"");
    assert_false(km_bind_text("dash", "a b c d e f g h i"));
    assert_string_equal(km_binding_text("dash"), "x");
    assert_false(km_action("dsah").held || km_action(nullptr).held);
    assert_contains(logged_text(), "no action \"dsah\"");
    for (int i = 0; i < KM_MAX_ACTIONS; i++) km_bind(km_format("action %d", i), KM_KEY_A);
    assert_contains(logged_text(), "there can be 256");
    assert_true(km_bind_text("dash", ""));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_action_is_held_until_its_last_button_comes_up),
        cmocka_unit_test(steering_works_with_no_binding_and_is_no_faster_on_a_diagonal),
        cmocka_unit_test(each_player_can_have_a_pad),
        cmocka_unit_test(bindings_change_and_survive_as_text),
        cmocka_unit_test(mistakes_are_reported_and_change_nothing),
        cmocka_unit_test(keys_pads_and_sticks_repeat_alike_and_two_are_no_faster),
    };
    return cmocka_run_group_tests(tests, open_window, nullptr);
}
