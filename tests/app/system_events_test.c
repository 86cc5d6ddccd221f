// What Koma and SDL say to each other, in an offscreen window that is treated as a visible one.
#include "app/window.h"
#include "support/test.h"

#include <SDL3/SDL.h>

static int open_window(void **state) {
    setenv("KOMA_HEADLESS", "0", 1);
    setenv("KOMA_VSYNC", "0", 1);
    setenv("SDL_VIDEO_DRIVER", "offscreen", 1);
    return km_open("Events", .size = {100, 50}) && km_frame() ? 0 : -1;
}

// Twice the size, between bars of 20 above and below.
static void enlarge_window(void) {
    SDL_SetWindowSize(km__visible_window(), 200, 140);
    assert_true(km_frame() && km_pixel_scale() == 2);
}

static void push_key(SDL_Scancode scancode, bool down, bool repeat) {
    SDL_PushEvent(&(SDL_Event){.key = {down ? SDL_EVENT_KEY_DOWN : SDL_EVENT_KEY_UP,
                                       .scancode = scancode, .down = down, .repeat = repeat}});
}

TEST(the_input_method_is_on_only_while_asked_and_knows_the_caret) {
    enlarge_window();
    SDL_Window *window = km__visible_window();
    assert_false(SDL_TextInputActive(window));
    km_accept_text(km_rect(30, 10, 0, 12));
    SDL_PushEvent(
        &(SDL_Event){.edit = {SDL_EVENT_TEXT_EDITING, .text = "ねこ", .start = -1, .length = -1}});
    assert_true(km_frame() && SDL_TextInputActive(window));
    SDL_Rect area;
    SDL_GetTextInputArea(window, &area, nullptr);
    assert_memory_equal(&area, (&(SDL_Rect){60, 40, 1, 24}), sizeof area);
    assert_string_equal(km_composition().text, "ねこ");
    assert_true(km_composition().cursor == 6 && km_composition().selected == 0);

    assert_true(km_frame());
    assert_false(SDL_TextInputActive(window));
}

TEST(a_dropped_file_comes_with_its_place) {
    enlarge_window();
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_EVENT_DROP_FILE, .x = 50, .y = 30, .data = "猫.png"}});
    assert_true(km_frame());
    assert_string_equal(km_dropped_files().items[0], "猫.png");
    assert_true(km_mouse().x == 25 && km_mouse().y == 5);
}

TEST(keys_repeat_and_unknown_ones_are_dropped) {
    push_key(SDL_SCANCODE_UNKNOWN, true, false);
    push_key(SDL_SCANCODE_KP_ENTER, true, false);
    push_key(SDL_SCANCODE_KP_ENTER, true, true);
    push_key(SDL_SCANCODE_KP_ENTER, false, false);
    assert_true(km_frame());
    assert_int_equal(km_presses(KM_KEY_ANY), 1);
    assert_int_equal(km_events().count, 3);
    assert_int_equal(km_events().items[1].kind, KM_EVENT_REPEAT);
    assert_true(km_released(KM_KEY_NUM_ENTER));
}

TEST(the_user_is_heard_only_once_a_script_has_run_out) {
    km_play_input("2 tap a");
    for (int frame = 1; frame <= 3; frame++) {
        push_key(SDL_SCANCODE_B, true, false);
        assert_true(km_frame());
        assert_int_equal(km_pressed(KM_KEY_A), frame == 2);
        assert_int_equal(km_pressed(KM_KEY_B), frame == 3);
    }
}

TEST(a_hidden_cursor_comes_back) {
    km_cursor(KM_CURSOR_HIDDEN);
    assert_true(km_frame() && !SDL_CursorVisible());
    assert_true(km_frame() && SDL_CursorVisible());
}

TEST(a_real_stall_is_clamped) {
    SDL_Delay(150);
    assert_true(km_frame() && km_dt() == 0.1f);
}

TEST(a_script_has_the_say_on_the_size_until_it_runs_out) {
    assert_true(km_open("Events", .size = {120, 60}, .follow_window = true) && km_frame());
    km_play_input("resize 150 80\n2 focus");
    assert_true(km_frame());
    int width;
    SDL_GetWindowSize(km__visible_window(), &width, nullptr);
    assert_true(width == 150 && km_size().x == 150);
    SDL_SetWindowSize(km__visible_window(), 300, 200);
    assert_true(km_frame() && km_size().x == 150 && km_pixel_scale() == 2);
    assert_true(km_frame() && km_resized() && km_size().x == 300 && km_pixel_scale() == 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_input_method_is_on_only_while_asked_and_knows_the_caret),
        cmocka_unit_test(a_dropped_file_comes_with_its_place),
        cmocka_unit_test(keys_repeat_and_unknown_ones_are_dropped),
        cmocka_unit_test(the_user_is_heard_only_once_a_script_has_run_out),
        cmocka_unit_test(a_hidden_cursor_comes_back),
        cmocka_unit_test(a_real_stall_is_clamped),
        cmocka_unit_test(a_script_has_the_say_on_the_size_until_it_runs_out),
    };
    return cmocka_run_group_tests(tests, open_window, nullptr);
}
