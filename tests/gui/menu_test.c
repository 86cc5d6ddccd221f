// Menus, and blocks that are anchored.
#include "gui/stage.h"

static int clicked, ticks;
static bool third_disabled, asking;
static KmRect mark;

static void button(int number) {
    if (km_button("Go", .id = (uint64_t)number, .disabled = third_disabled && number == 3,
                  .back = number == 4))
        clicked = number;
}

static int click_of(const char *script) {
    clicked = 0;
    act(script);
    return clicked;
}

// Which button has the focus after a script's frame.
static int after(const char *script) { return click_of(km_format("%s\ntap enter", script)); }

// Buttons of 280 by 30 with gaps of 8, so 144 high: from 180, 168.
static void four_buttons(void) {
    ticks += km_gui_focus_moved();
    km_column(.position = km_center(), .menu = true)
        for (int i = 1; i <= 4; i++) button(i);
    if (!asking) return;
    km_row(.anchor = KM_BOTTOM, .menu = true) {
        button(5);
        button(6);
    }
}

TEST(every_device_moves_the_focus_and_clicks) {
    show(four_buttons);
    assert_true(km_gui_wants_keyboard() && km_gui_wants_pad());
    assert_int_equal(click_of("tap space"), 1);
    ticks = 0;
    assert_int_equal(after("tap down"), 2);
    assert_int_equal(after("tap s"), 3);
    assert_int_equal(after("tap pad2_down"), 4);
    assert_int_equal(after("stick 0 left 0 1\nstick 0 left 0 0"), 1);
    assert_int_equal(after("tap pad_up"), 4);
    assert_int_equal(after("tap tab"), 1);
    assert_int_equal(after("tap left\ntap right\ntap right"), 1);
    assert_int_equal(ticks, 6);
    assert_int_equal(click_of("tap pad_south"), 1);
    assert_int_equal(click_of("tap pad_east"), 4);
    assert_int_equal(click_of("tap escape"), 4);
    assert_int_equal(click_of("down left_alt\ntap enter\nup left_alt"), 0);
    assert_int_equal(after("down left_ctrl\ntap s\nup left_ctrl"), 1);
}

TEST(a_held_direction_repeats_by_the_clock_and_stops_at_the_end) {
    const char *holds[][2] = {{"down down", "up down"},
                              {"down pad_down", "up pad_down"},
                              {"stick 0 left 0.6 0.7", "unplug 0"}};
    for (int i = 0; i < km_count(holds); i++) {
        show(four_buttons);
        act(holds[i][0]);
        run_frames(16);
        assert_int_equal(after("repeat down"), 2);
        run_frames(1); // the 18th, at 0.3 s
        assert_int_equal(after(""), 3);
        run_frames(12);
        assert_int_equal(after(holds[i][1]), 4);
    }
}

static void nothing(void) {}

TEST(what_was_held_before_a_menu_opened_does_nothing_in_it) {
    show(nothing);
    staged = four_buttons;
    assert_int_equal(click_of("down pad_down\ndown enter"), 0);
    run_frames(30);
    assert_int_equal(click_of("repeat enter"), 0);
    assert_int_equal(after("up pad_down\nup enter"), 1);
}

TEST(only_a_mouse_that_moves_takes_the_focus_and_no_click_loses_it) {
    show(four_buttons);
    assert_int_equal(after("move 320 260"), 3);
    assert_int_equal(after("tap up"), 2);
    assert_int_equal(after(""), 2);
    assert_int_equal(after("click 5 5"), 2);
    assert_int_equal(click_of("click 181 169"), 1);
    assert_int_equal(click_of("click 459 311"), 4);
    assert_int_equal(click_of("click 179 169\nclick 181 167\nclick 461 311\nclick 459 313"), 0);
    km_gui_unfocus();
    assert_int_equal(after(""), 4);
}

TEST(the_focus_passes_over_and_leaves_a_disabled_widget) {
    show(four_buttons);
    assert_int_equal(after("tap down\ntap down"), 3);
    third_disabled = true;
    run_frames(1);
    assert_int_equal(after(""), 4);
    assert_int_equal(after("tap up"), 2);
    third_disabled = false;
}

TEST(a_later_menu_takes_all_input_and_then_gives_it_back) {
    show(four_buttons);
    act("tap down");
    asking = true;
    run_frames(2);
    assert_int_equal(after("click 320 260\ntap escape"), 5);
    assert_int_equal(click_of("click 320 260\ntap escape"), 0);
    assert_int_equal(after("tap right"), 6);
    assert_int_equal(after("tap down"), 5);
    asking = false;
    run_frames(1);
    assert_int_equal(after(""), 2);

    staged = nothing;
    run_frames(2);
    assert_false(km_gui_wants_keyboard() || km_gui_wants_pad());
    staged = four_buttons;
    run_frames(1);
    assert_int_equal(after(""), 1);
}

// 11 12 13
// 14 15 16
//    17
static void grid(void) {
    km_panel(nullptr, .menu = true) {
        for (int row = 0; row < 2; row++)
            km_row()
                for (int i = 0; i < 3; i++) button(11 + 3 * row + i);
        button(17);
    }
}

static void turned_grid(void) {
    km_with(km_rotate(0.4f), km_scale(0.7f)) grid();
}

TEST(arrows_go_by_where_the_widgets_are) {
    for (int turned = 0; turned < 2; turned++) {
        show(turned ? turned_grid : grid);
        run_frames(1);
        const char *ways[] = {"right", "down", "right", "right", "up", "left", "up", "up", "up"};
        const int places[] = {12, 15, 16, 14, 11, 13, 17, 15, 12};
        for (int i = 0; i < km_count(ways); i++)
            assert_int_equal(after(km_format("tap pad_%s", ways[i])), places[i]);
    }
}

static uint32_t enabled;

static void changing_grid(void) {
    km_panel(nullptr, .height = 120, .position = km_center(), .menu = true)
        for (int row = 0; row < 4; row++)
            km_row(.id = (uint64_t)row + 1)
                for (int i = 3 * row + 1; i <= 3 * row + 3; i++) {
                    if (i % 2 && !(enabled >> i & 1)) continue;
                    if (km_button("Go", .id = (uint64_t)i, .disabled = !(enabled >> i & 1)))
                        clicked = i;
                }
}

TEST(whatever_comes_goes_or_is_pressed_a_live_widget_has_the_focus) {
    const char *buttons[] = {"up",     "down",     "left",     "right",     "tab",
                             "escape", "pad_down", "pad_left", "mouse_left"};
    km_seed(3);
    enabled = UINT32_MAX;
    show(changing_grid);
    for (int round = 0; round < 60; round++) {
        enabled = km_random_bits() | 2U << km_random_bits() % 12;
        for (int i = 0; i < 2; i++)
            act(km_format("move %u %u\ntap %s", km_random_bits() % 640,
                          150 + km_random_bits() % 180,
                          buttons[km_random_bits() % km_count(buttons)]));
        int focus = after("");
        assert_true(focus && enabled >> focus & 1);
    }
}

static float volume;
static int percent, level, chosen;
static bool on;
static char name[16];

// From 0, 100: the rows start at 100, 138, 176, 214, 282, 314 and 352.
static void settings(void) {
    static const char *const items[] = {"a", "b", "c"};
    km_column(.at = {0, 100, 300, 0}, .menu = true) {
        km_slider("Volume", &volume, 0, 1);
        km_slider("Percent", &percent, 0, 100);
        km_row()
            for (int i = 0; i < 3; i++) km_radio("Level", &level, i);
        km_list(items, 3, &chosen, .rows = 2);
        km_checkbox("On", &on);
        km_text_field("Name", name, sizeof name);
        button(4);
    }
}

TEST(left_and_right_adjust_and_up_and_down_change_nothing) {
    volume = 0.5f, percent = 50, level = 0, chosen = 1;
    show(settings);
    act("tap pad_down\ntap pad_down\ntap pad_down\ntap pad_down\ntap pad_down\ntap pad_down");
    assert_int_equal(after(""), 4);
    assert_true(volume == 0.5f && percent == 50 && level == 0 && chosen == 1 && !on);

    act("tap pad_down\ntap pad_right\ntap pad_down\ntap a\ntap pad_down\ntap pad_right");
    assert_near(volume, 0.55, 1e-6);
    assert_true(percent == 45 && level == 1);
    act("tap right\ntap right\ntap down\ntap right\ntap down\ntap pad_south");
    assert_true(level == 2 && chosen == 2 && on);
}

TEST(a_label_is_part_of_its_item_and_a_field_keeps_the_focus_while_typed_in) {
    percent = 50;
    show(settings);
    act("move 10 150\ntap right");
    assert_int_equal(percent, 55);
    act("move 200 330\ntap s\ntext \"s\"\nmove 200 360\ntext \"o\"");
    assert_string_equal(name, "so");
    assert_int_equal(after("tap pad_down"), 4);
}

static void ordinary_panel(void) {
    static const char *const items[] = {"a", "b", "c"};
    km_panel(nullptr) {
        km_list(items, 3, &chosen);
        button(1);
    }
}

TEST(an_ordinary_panel_leaves_the_pad_to_the_game) {
    show(ordinary_panel);
    run_frames(1);
    const char *play = "tap pad_down\nstick 0 left 0 1\ntap pad_south\ntap pad_east\nunplug 0";
    assert_int_equal(click_of(play), 0);
    assert_false(km_gui_wants_keyboard() || km_gui_wants_pad());
    click_at(100, 45);
    assert_int_equal(click_of(play), 0);
    assert_true(chosen == 0 && !km_gui_wants_pad());
}

static void credits(void) {
    km_column(.menu = true) {
        km_panel(nullptr, .height = 100) mark = km_space(0, 120);
        button(1);
    }
}

TEST(text_in_a_menu_is_scrolled_to_its_end_before_the_focus_leaves) {
    show(credits);
    run_frames(2);
    float top = mark.y;
    for (int i = 0; i < 2; i++, run_frames(1)) assert_int_equal(after("tap pad_down"), 0);
    assert_int_equal(after("tap pad_down"), 1);
    settle();
    assert_near(top - mark.y, 120 + 2 * 16 - 100, 0);
    km_play_input("");
}

static KmGuiBlock options;
static float scale = 1, height = 50;

static void column(void) {
    km_column(.at = options.at, .position = options.position, .anchor = options.anchor)
        mark = km_space(100, height);
}

static void panel(void) {
    km_with(km_scale(scale))
        km_panel(nullptr, .width = 132, .position = options.position, .anchor = options.anchor)
            mark = km_space(100, height);
}

static void assert_placed(void (*block)(void), KmGuiBlock where, float x, float y) {
    options = where;
    show(block);
    assert_near(mark.x, x, 0);
    assert_near(mark.y, y, 0);
}

TEST(a_block_is_anchored_on_a_point_or_to_the_screen) {
    assert_placed(column, (KmGuiBlock){.position = {200, 100}}, 150, 75);
    assert_placed(column, (KmGuiBlock){.position = {200, 100}, .anchor = KM_BOTTOM_RIGHT}, 100, 50);
    assert_placed(column, (KmGuiBlock){.at = {200, 100, 0, 0}, .anchor = KM_TOP}, 150, 100);
    assert_placed(column, (KmGuiBlock){.anchor = KM_BOTTOM_LEFT}, 16, 480 - 16 - 50);
    assert_placed(panel, (KmGuiBlock){.position = {200, 100}}, 150, 75);
    assert_placed(panel, (KmGuiBlock){.anchor = KM_TOP_RIGHT}, 640 - 32 - 100, 32);
    scale = 2;
    assert_placed(panel, (KmGuiBlock){.anchor = KM_RIGHT}, 320 - 32 - 100, 120 - 25);
    scale = 1;
    // Too high, so it scrolls, and its top is at the margin.
    height = 1000;
    assert_placed(panel, (KmGuiBlock){.position = {200, 200}}, 150, 32);
    assert_placed(panel, (KmGuiBlock){.anchor = KM_BOTTOM}, 270, 32);
    height = 50;
}

TEST(a_place_that_is_no_number_is_harmless) {
    const KmVec2 bad[] = {{NAN, 1}, {INFINITY, -INFINITY}, {1e30f, 1e30f}};
    for (int i = 0; i < 2 * km_count(bad); i++) {
        options = i % 2 ? (KmGuiBlock){.position = bad[i / 2]} : (KmGuiBlock){.anchor = bad[i / 2]};
        show(column);
        show(panel);
    }
    assert_placed(column, (KmGuiBlock){.position = {200, 100}}, 150, 75);
}

TEST(a_menu_alone_is_centred_and_not_seen_before_it_is_measured) {
    show(nothing);
    KmImage empty = km_screenshot();
    for (int frame = 0; frame < 2 && km_frame(); frame++) {
        km_column(.menu = true) {
            button(1);
            button(2);
        }
        if (!frame) assert_int_equal(largest_difference(km_screenshot(), empty), 0);
    }
    // From 180, 206, with the first in the accent colour.
    KmImage shown = km_screenshot();
    assert_true(pixel_at(shown, 181, 221).b > 240 && pixel_at(shown, 200, 207).b > 240);
    assert_pixel(shown, 457, 259, 0x38, 0x3d, 0x4b, 255, 1);
    assert_int_equal(pixel_difference(pixel_at(shown, 200, 275), pixel_at(empty, 200, 275)), 0);
}

static KmCamera3d camera;

static void orbit_behind_a_button(void) {
    km_orbit(&camera);
    km_button("Go", .at = {100, 100, 100, 100});
}

static bool orbits(const char *button, const char *from, const char *to) {
    camera = km_perspective(km_vec3(0, 0, 5), KM_ORIGIN, 1);
    act(km_format("move %s\ndown %s", from, button));
    act(km_format("move %s", to));
    act(km_format("up %s", button));
    return camera.eye.x != 0;
}

TEST(km_orbit_leaves_the_mouse_to_widgets) {
    show(orbit_behind_a_button);
    assert_false(orbits("mouse_left", "150 150", "300 150"));
    act("move 150 150\nwheel 0 1");
    assert_near(camera.eye.z, 5, 0);
    assert_true(orbits("mouse_left", "300 150", "150 150"));
    assert_true(orbits("mouse_right", "300 150", "150 150"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_device_moves_the_focus_and_clicks),
        cmocka_unit_test(a_held_direction_repeats_by_the_clock_and_stops_at_the_end),
        cmocka_unit_test(what_was_held_before_a_menu_opened_does_nothing_in_it),
        cmocka_unit_test(only_a_mouse_that_moves_takes_the_focus_and_no_click_loses_it),
        cmocka_unit_test(the_focus_passes_over_and_leaves_a_disabled_widget),
        cmocka_unit_test(a_later_menu_takes_all_input_and_then_gives_it_back),
        cmocka_unit_test(arrows_go_by_where_the_widgets_are),
        cmocka_unit_test(whatever_comes_goes_or_is_pressed_a_live_widget_has_the_focus),
        cmocka_unit_test(left_and_right_adjust_and_up_and_down_change_nothing),
        cmocka_unit_test(a_label_is_part_of_its_item_and_a_field_keeps_the_focus_while_typed_in),
        cmocka_unit_test(an_ordinary_panel_leaves_the_pad_to_the_game),
        cmocka_unit_test(text_in_a_menu_is_scrolled_to_its_end_before_the_focus_leaves),
        cmocka_unit_test(a_block_is_anchored_on_a_point_or_to_the_screen),
        cmocka_unit_test(a_place_that_is_no_number_is_harmless),
        cmocka_unit_test(a_menu_alone_is_centred_and_not_seen_before_it_is_measured),
        cmocka_unit_test(km_orbit_leaves_the_mouse_to_widgets),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
