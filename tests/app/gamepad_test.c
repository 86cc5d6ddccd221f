// SDL's virtual joysticks, in an offscreen window that is treated as a visible one.
#include "support/test.h"

#include <SDL3/SDL.h>

static struct {
    Uint16 heavy, light;
} motors[KM_MAX_PADS + 1];

static bool SDLCALL turn_motors(void *model, Uint16 heavy, Uint16 light) {
    motors[(intptr_t)model].heavy = heavy;
    motors[(intptr_t)model].light = light;
    return true;
}

static SDL_Joystick *plug(intptr_t model) {
    SDL_VirtualJoystickDesc description;
    SDL_INIT_INTERFACE(&description);
    description.type = SDL_JOYSTICK_TYPE_GAMEPAD;
    description.naxes = SDL_GAMEPAD_AXIS_COUNT;
    description.nbuttons = SDL_GAMEPAD_BUTTON_TOUCHPAD + 1;
    description.name = km_format("Model %d", (int)model);
    description.userdata = (void *)model; // NOLINT(performance-no-int-to-ptr)
    description.Rumble = turn_motors;
    SDL_Joystick *joystick = SDL_OpenJoystick(SDL_AttachVirtualJoystick(&description));
    assert_true(joystick && km_frame());
    return joystick;
}

static void unplug(SDL_Joystick *joystick) {
    assert_true(SDL_DetachVirtualJoystick(SDL_GetJoystickID(joystick)));
    SDL_CloseJoystick(joystick);
    assert_true(km_frame());
}

static void set_button(SDL_Joystick *joystick, SDL_GamepadButton button, bool down) {
    assert_true(SDL_SetJoystickVirtualButton(joystick, button, down) && km_frame());
}

static void push_stick(SDL_Joystick *joystick, float x, float y) {
    SDL_SetJoystickVirtualAxis(joystick, SDL_GAMEPAD_AXIS_LEFTX, (Sint16)(x * 32767));
    SDL_SetJoystickVirtualAxis(joystick, SDL_GAMEPAD_AXIS_LEFTY, (Sint16)(y * 32767));
    assert_true(km_frame());
}

static void send_window_event(SDL_EventType type) {
    assert_true(SDL_PushEvent(&(SDL_Event){.type = type}) && km_frame());
}

static int open_window(void **state) {
    setenv("KOMA_HEADLESS", "0", 1);
    setenv("KOMA_VSYNC", "0", 1);
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    // Leaves out whatever real pads the machine has.
    setenv("SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000", 1);
    return km_open("Gamepads", .size = {32, 32}) && km_frame() ? 0 : -1;
}

TEST(pads_are_looked_for_only_once_a_program_asks) {
    km_pressed(KM_KEY_SPACE);
    send_window_event(SDL_EVENT_WINDOW_FOCUS_LOST);
    send_window_event(SDL_EVENT_WINDOW_FOCUS_GAINED);
    assert_false(SDL_WasInit(SDL_INIT_JOYSTICK));
    assert_false(km_held(KM_PAD_SOUTH));
    assert_true(km_frame() && SDL_WasInit(SDL_INIT_GAMEPAD));
}

TEST(buttons_belong_to_one_pad_and_to_any) {
    SDL_Joystick *first = plug(0), *second = plug(1);
    for (int i = 0; i <= SDL_GAMEPAD_BUTTON_TOUCHPAD; i++) {
        if (i == SDL_GAMEPAD_BUTTON_GUIDE) continue; // SDL holds back its release for 250 ms.
        KmButton button = KM_PAD_SOUTH + i;
        set_button(second, i, true);
        assert_true(km_pressed(button) && km_pressed(km_pad(1, button)) && km_amount(button) == 1);
        assert_false(km_held(km_pad(0, button)));
        set_button(first, i, true);
        set_button(second, i, false);
        assert_true(km_held(button) && !km_pressed(button) && km_released(km_pad(1, button)));
        set_button(first, i, false);
        assert_true(km_released(button) && !km_held(button));
    }
    unplug(first);
    unplug(second);
}

TEST(a_pad_keeps_its_slot_and_gets_it_back) {
    SDL_Joystick *pads[KM_MAX_PADS + 1] = {plug(0), plug(1), plug(2)};
    unplug(pads[0]);
    unplug(pads[1]);
    assert_true(km_pad_connected(2) && km_pad_connected(KM_ANY_PAD) && !km_pad_connected(0));
    pads[1] = plug(1);
    assert_string_equal(km_pad_name(0), "");
    assert_string_equal(km_pad_name(1), "Model 1");
    assert_string_equal(km_pad_name(2), "Model 2");
    capture_log();
    for (int model = 3; model <= KM_MAX_PADS; model++) pads[model] = plug(model);
    assert_string_equal(km_pad_name(0), "Model 3");
    pads[0] = plug(0);
    assert_contains(logged_text(), "a gamepad is ignored");
    unplug(pads[2]);
    assert_string_equal(km_pad_name(2), "Model 0");
    for (int i = 0; i < km_count(pads); i++)
        if (i != 2) unplug(pads[i]);
    assert_false(km_pad_connected(KM_ANY_PAD));
}

// A model that has had slot 0 gets it again.
static SDL_Joystick *plug_first(void) { return plug(3); }

TEST(a_sticks_dead_zone_is_round) {
    SDL_Joystick *pad = plug_first();
    for (int turn = 0; turn < 16; turn++)
        for (int tenths = 0; tenths <= 10; tenths++) {
            float angle = (float)turn * KM_TAU / 16, push = (float)tenths / 10;
            push_stick(pad, push * cosf(angle), push * sinf(angle));
            double length = fmin(fmax((push - 0.2) / 0.75, 0), 1);
            assert_near(km_left_stick(0).x, length * cosf(angle), 1e-3);
            assert_near(km_left_stick(KM_ANY_PAD).y, length * sinf(angle), 1e-3);
        }
    push_stick(pad, -1, -1);
    assert_near(km_length(km_left_stick(0)), 1, 1e-6);
    assert_true(km_held(KM_PAD_LEFT_STICK_LEFT) && km_held(KM_PAD_LEFT_STICK_UP));
    assert_true(km_length(km_right_stick(0)) == 0 && km_length(km_left_stick(1)) == 0);
    push_stick(pad, 0.1f, 0);
    km_set_dead_zone(0);
    assert_near(km_left_stick(0).x, 0.1 / 0.95, 1e-3);
    km_set_dead_zone(0.2f);
    unplug(pad);
}

TEST(a_trembling_trigger_presses_once) {
    SDL_Joystick *pad = plug_first();
    const float pulls[] = {0, 0.3f, 0.55f, 0.48f, 0.56f, 0.45f, 1, 0.2f};
    for (int i = 0; i < km_count(pulls); i++) {
        SDL_SetJoystickVirtualAxis(pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER,
                                   (Sint16)(pulls[i] * 65535 - 32768));
        km_frame();
        assert_near(km_amount(KM_PAD_RIGHT_TRIGGER), fmax(pulls[i] - 0.05, 0) / 0.95, 1e-3);
        assert_int_equal(km_pressed(KM_PAD_RIGHT_TRIGGER), i == 2);
        assert_int_equal(km_released(KM_PAD_RIGHT_TRIGGER), i == 7);
        assert_near(km_amount(KM_PAD_LEFT_TRIGGER), 0, 0);
    }
    unplug(pad);
}

TEST(unplugging_lets_go_of_everything) {
    SDL_Joystick *pad = plug_first();
    set_button(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    push_stick(pad, 1, 0);
    unplug(pad);
    assert_true(km_released(KM_PAD_SOUTH) && km_released(km_pad(0, KM_PAD_LEFT_STICK_RIGHT)));
    assert_false(km_held(KM_PAD_SOUTH) || km_pad_connected(0) || km_left_stick(0).x != 0);
}

TEST(a_pad_is_not_heard_without_the_focus_or_during_a_script) {
    SDL_Joystick *pad = plug_first();
    set_button(pad, SDL_GAMEPAD_BUTTON_SOUTH, true);
    push_stick(pad, 1, 0);
    send_window_event(SDL_EVENT_WINDOW_FOCUS_LOST);
    assert_true(km_released(KM_PAD_SOUTH) && !km_held(KM_PAD_SOUTH) && km_left_stick(0).x == 0);
    push_stick(pad, -1, 0);
    assert_near(km_left_stick(0).x, 0, 0);
    send_window_event(SDL_EVENT_WINDOW_FOCUS_GAINED);
    assert_true(km_frame() && km_left_stick(0).x == -1);

    km_play_input("3 tap a");
    set_button(pad, SDL_GAMEPAD_BUTTON_EAST, true);
    assert_false(km_held(KM_PAD_EAST));
    unplug(pad);
    assert_true(km_frame() && km_pad_connected(0));
    assert_true(km_frame() && !km_pad_connected(0));
}

TEST(rumble_reaches_the_pad_and_stops) {
    SDL_Joystick *first = plug_first(), *second = plug(1);
    km_rumble(1, 1, 0.5f, 30);
    assert_true(motors[1].heavy == 65535 && motors[1].light == 32767 && !motors[3].heavy);
    km_rumble(1, 1, 1, 0);
    assert_false(motors[1].heavy || motors[1].light);
    km_rumble(KM_ANY_PAD, 9, NAN, 0.01f);
    assert_true(motors[1].heavy == 65535 && motors[3].heavy == 65535 && !motors[3].light);
    SDL_Delay(20);
    assert_true(km_frame() && !motors[1].heavy && !motors[3].heavy);
    unplug(first);
    unplug(second);
}

TEST(scripts_work_pads) {
    assert_true(km_play_input("plug 5 \"パッド\"\ndown pad5_start\ntap pad_south\n"
                              "stick 5 right 0 -1\ntrigger 5 left 1\n2 unplug 5\nunplug 0"));
    assert_true(km_frame() && km_pad_connected(0) && km_pressed(km_pad(0, KM_PAD_SOUTH)));
    assert_string_equal(km_pad_name(5), "パッド");
    assert_true(km_held(km_pad(5, KM_PAD_START)) && km_held(KM_PAD_RIGHT_STICK_UP));
    assert_true(km_right_stick(5).y == -1 && km_amount(KM_PAD_LEFT_TRIGGER) == 1);
    assert_true(km_frame() && km_released(KM_PAD_START) && km_released(KM_PAD_LEFT_TRIGGER));

    const char *mistakes[][2] = {{"plug 8", "a pad from 0 to 7"},
                                 {"stick 0 up 1 1", "left or right"},
                                 {"stick 0 left 2 0", "an x from -1 to 1"},
                                 {"down pad8_south", "a button such as"}};
    for (int i = 0; i < km_count(mistakes); i++) {
        capture_log();
        assert_false(km_play_input(mistakes[i][0]));
        assert_contains(logged_text(), mistakes[i][1]);
    }
    assert_true(km_pad(99, KM_PAD_SOUTH) == KM_NO_BUTTON && km_pad(1, KM_KEY_A) == KM_KEY_A);
    assert_false(km_pad_connected(-5) || km_left_stick(99).x != 0 || km_amount(-1) != 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pads_are_looked_for_only_once_a_program_asks),
        cmocka_unit_test(buttons_belong_to_one_pad_and_to_any),
        cmocka_unit_test(a_pad_keeps_its_slot_and_gets_it_back),
        cmocka_unit_test(a_sticks_dead_zone_is_round),
        cmocka_unit_test(a_trembling_trigger_presses_once),
        cmocka_unit_test(unplugging_lets_go_of_everything),
        cmocka_unit_test(a_pad_is_not_heard_without_the_focus_or_during_a_script),
        cmocka_unit_test(rumble_reaches_the_pad_and_stops),
        cmocka_unit_test(scripts_work_pads),
    };
    return cmocka_run_group_tests(tests, open_window, nullptr);
}
