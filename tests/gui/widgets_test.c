// Each widget under the mouse and the keyboard, and the order of the focus.
#include "gui/stage.h"

static struct {
    int clicks, changes, choice, level, selected, entered;
    bool checked, disabled, focus_last;
    float amount;
    double stepped;
    KmColor color;
    char text[16];
} v;

static int reset(void **state) {
    memset(&v, 0, sizeof v);
    return 0;
}

static void form(void) {
    km_column(.disabled = v.disabled) {
        v.clicks += km_button("Go", .at = {10, 10, 100, 30});
        km_button("Off", .at = {120, 10, 100, 30}, .disabled = true);
        v.changes += km_checkbox("Check", &v.checked, .at = {10, 50, 100, 30});
        for (int i = 1; i <= 2; i++)
            v.changes += km_radio("Radio", &v.choice, i, .at = {110 * i - 100, 90, 100, 30});
        km_slider(nullptr, &v.level, 0, 10, .at = {10, 130, 277, 30});
        km_text_field(nullptr, v.text, sizeof v.text, .at = {10, 170, 200, 30},
                      .focus = v.focus_last);
    }
}

TEST(a_button_is_clicked_by_a_release_over_it) {
    show(form);
    act("move 20 20\ndown mouse_left");
    assert_int_equal(v.clicks, 0);
    act("up mouse_left");
    run_frames(1);
    assert_int_equal(v.clicks, 1);
    act("down mouse_left\nmove 300 20\nup mouse_left");
    act("down mouse_left\nmove 20 20\nup mouse_left");
    act("click 20 20 mouse_right\nclick 110 20\nclick 9 20");
    act("move 20 20\ndown mouse_left");
    act("blur");
    assert_int_equal(v.clicks, 1);
}

TEST(clicks_within_one_frame_each_reach_their_widget) {
    show(form);
    act("click 20 20\nclick 20 60\nclick 130 100\nmove 500 400");
    assert_int_equal(v.clicks, 1);
    assert_true(v.checked);
    assert_int_equal(v.choice, 2);
    assert_int_equal(v.changes, 2);
    act("click 20 60\nclick 20 60\nclick 130 100");
    assert_true(v.checked);
    assert_int_equal(v.changes, 2);
    act("finger 0 20 20\nlift 0");
    assert_int_equal(v.clicks, 2);
}

TEST(tab_and_the_arrows_go_through_the_widgets_in_order) {
    show(form);
    act("tap down\ntap space");
    assert_false(km_gui_wants_keyboard());
    act("tap tab\ndown enter\nrepeat enter");
    act("repeat enter\nup enter");
    assert_int_equal(v.clicks, 1);
    act("tap tab\ntap space\ntap down\ntap right\ntap space");
    assert_true(v.checked);
    assert_int_equal(v.choice, 2);
    act("tap tab\ntap right\ntap right\ntap down\ntext \"a\"");
    assert_int_equal(v.level, 2);
    assert_string_equal(v.text, "a");
    act("tap tab\ntap space");
    assert_int_equal(v.clicks, 2);
    holding("left_shift", "tap tab\ntext \"B\"");
    assert_string_equal(v.text, "B");
    act("tap escape\ntext \"c\"");
    assert_true(km_gui_wants_keyboard());
    run_frames(1);
    assert_false(km_gui_wants_keyboard());
    assert_string_equal(v.text, "B");
}

TEST(the_program_can_give_and_take_the_focus) {
    v.focus_last = true;
    show(form);
    v.focus_last = false;
    act("text \"a\"");
    km_gui_unfocus();
    act("text \"b\"");
    assert_string_equal(v.text, "a");
}

TEST(the_game_gets_the_input_that_widgets_do_not) {
    show(form);
    assert_false(km_gui_wants_mouse());
    click_at(20, 20);
    assert_true(km_gui_wants_mouse());
    act("tap space");
    assert_false(km_gui_wants_keyboard());
    assert_int_equal(v.clicks, 1);
    act("down mouse_left\nmove 500 400");
    assert_true(km_gui_wants_mouse());
    act("up mouse_left");
    act("down mouse_left\nmove 20 20");
    assert_false(km_gui_wants_mouse());
}

TEST(disabled_widgets_are_deaf_even_to_a_press_already_made) {
    show(form);
    act("click 20 180\nmove 20 20\ndown mouse_left");
    v.disabled = true;
    act("up mouse_left\nclick 20 60\nclick 20 180\ntext \"a\"");
    act("click 20 100\nclick 200 140\ntap tab\ntap space\ntext \"a\"");
    assert_int_equal(v.clicks + v.changes + v.level + *v.text, 0);
    assert_true(km_gui_wants_mouse());
}

// The knobs' middles run from x = 18 to 218.
static void sliders(void) {
    v.changes += km_slider(nullptr, &v.amount, 0, 1, .at = {10, 10, 277, 30});
    km_slider(nullptr, &v.stepped, 10, -1, .at = {10, 50, 277, 30}, .step = 2.5);
}

TEST(a_slider_follows_a_drag_beyond_its_ends) {
    show(sliders);
    act("move 118 25\ndown mouse_left");
    assert_near(v.amount, 0.5, 1e-6);
    act("move 168 300");
    assert_near(v.amount, 0.75, 1e-6);
    act("move 900 300\nup mouse_left\nmove 20 25");
    assert_near(v.amount, 1, 0);
    // The knob is taken beside its middle, and does not jump.
    act("move 213 25\ndown mouse_left");
    assert_int_equal(v.changes, 3);
    act("move 193 25\nup mouse_left");
    assert_near(v.amount, 0.9, 1e-6);
}

TEST(a_slider_keeps_to_its_steps_and_may_run_backwards) {
    show(sliders);
    click_at(118, 65);
    assert_near(v.stepped, 5, 0);
    act("tap tab\ntap tab\ntap end");
    assert_near(v.stepped, -1, 0);
    act("tap left");
    assert_near(v.stepped, 0, 0);
    act("tap home\ntap right");
    assert_near(v.stepped, 7.5, 0);
}

static const char *item(int index, void *context) { return km_format("Item %d", index); }

// Rows are 26 high, from y = 14.
static void list(void) {
    bool entered;
    v.changes += km_list(nullptr, 10000000, &v.selected, .at = {10, 10, 200, 0}, .rows = 4,
                         .item = item, .entered = &entered);
    v.entered += entered;
}

TEST(a_list_is_chosen_from_by_mouse_and_keys) {
    v.selected = -1;
    show(list);
    click_at(50, 70);
    assert_int_equal(v.selected, 2);
    assert_int_equal(v.entered, 0);
    act("tap mouse_left");
    assert_int_equal(v.entered, 1);
    act("tap down\ntap page_down\ntap up\ntap enter");
    assert_int_equal(v.selected, 5);
    assert_int_equal(v.entered, 2);
    act("tap end\ntap down");
    settle();
    click_at(50, 20);
    assert_int_equal(v.selected, 9999996);
    assert_int_equal(v.changes, 4);
}

TEST(a_list_scrolls_by_wheel_and_bar_and_to_what_the_program_selects) {
    show(list);
    act("move 50 20\nwheel 0 1");
    settle();
    click_at(50, 20);
    assert_int_equal(v.selected, 2);
    act("move 203 20\ndown mouse_left\nmove 400 400\nup mouse_left");
    assert_true(km_gui_wants_keyboard());
    click_at(50, 100);
    assert_int_equal(v.selected, 9999999);
    v.selected = 500;
    settle();
    click_at(50, 50);
    assert_int_equal(v.selected, 501);
}

// The shades span y = 48 to 168, and the bars' knobs x = 18 to 218.
static void picker(void) {
    v.changes += km_color_picker(nullptr, &v.color, .at = {10, 10, 216, 0}, .alpha = true);
}

static void assert_color(float r, float g, float b, float a) {
    assert_near(v.color.r, r, 1e-4);
    assert_near(v.color.g, g, 1e-4);
    assert_near(v.color.b, b, 1e-4);
    assert_near(v.color.a, a, 1e-4);
}

TEST(a_colour_is_picked_and_keeps_its_hue_through_black) {
    v.color = km_rgb(1, 0, 0);
    show(picker);
    assert_int_equal(v.changes, 0);
    click_at(118, 185);
    assert_color(0, 1, 1, 1);
    click_at(68, 211);
    assert_color(0, 1, 1, 0.25f);
    act("move 100 100\ndown mouse_left\nmove -50 400");
    assert_color(0, 0, 0, 0.25f);
    act("move 118 108\nup mouse_left");
    assert_color(0.25f, 0.5f, 0.5f, 0.25f);
}

TEST(a_colour_is_typed_and_nudged) {
    v.color = km_rgb(1, 0, 0);
    show(picker);
    act("tap tab\ntext \"#0\"");
    assert_color(1, 0, 0, 1);
    act("text \"000ff\"");
    assert_color(0, 0, 1, 1);
    act("tap tab\ntap down\ntap tab\ntap tab\ntap left");
    assert_color(0, 0, 0.99f, 0.99f);
}

static void misused(void) {
    char unended[4] = {'a', 'b', 'c', 'd'};
    v.changes += km_checkbox(nullptr, nullptr) + km_radio(nullptr, nullptr, 0) +
                 km_color_picker(nullptr, nullptr) + km_text_field(nullptr, nullptr, 4) +
                 km_text_field(nullptr, v.text, 0) +
                 km_text_field(nullptr, unended, sizeof unended) +
                 km_list(nullptr, 3, &v.selected) + km_list(nullptr, -1, &v.selected) +
                 km_slider(nullptr, &v.amount, 0, INFINITY) + km_slider(nullptr, &v.stepped, 0, 1) +
                 km_color_picker(nullptr, &v.color);
    km_panel(nullptr, .at = {NAN, 0, INFINITY, -1}) km_button("\xFF", .width = NAN);
    km_with(km_scale(0)) v.changes += km_button("Flat");
    km_label(nullptr);
}

TEST(bad_arguments_are_reported_and_change_nothing) {
    v.stepped = v.color.r = NAN;
    capture_log();
    show(misused);
    act("click 0 0\ntap tab\ntap tab\ntap down\ntap tab\ntap tab");
    assert_int_equal(v.changes, 0);
    assert_contains(logged_text(), "km_checkbox was given NULL for its value");
    assert_contains(logged_text(), "does not end within its 4 bytes");
    assert_contains(logged_text(), "a range that is not finite");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_button_is_clicked_by_a_release_over_it, reset),
        cmocka_unit_test_setup(clicks_within_one_frame_each_reach_their_widget, reset),
        cmocka_unit_test_setup(tab_and_the_arrows_go_through_the_widgets_in_order, reset),
        cmocka_unit_test_setup(the_program_can_give_and_take_the_focus, reset),
        cmocka_unit_test_setup(the_game_gets_the_input_that_widgets_do_not, reset),
        cmocka_unit_test_setup(disabled_widgets_are_deaf_even_to_a_press_already_made, reset),
        cmocka_unit_test_setup(a_slider_follows_a_drag_beyond_its_ends, reset),
        cmocka_unit_test_setup(a_slider_keeps_to_its_steps_and_may_run_backwards, reset),
        cmocka_unit_test_setup(a_list_is_chosen_from_by_mouse_and_keys, reset),
        cmocka_unit_test_setup(a_list_scrolls_by_wheel_and_bar_and_to_what_the_program_selects,
                               reset),
        cmocka_unit_test_setup(a_colour_is_picked_and_keeps_its_hue_through_black, reset),
        cmocka_unit_test_setup(a_colour_is_typed_and_nudged, reset),
        cmocka_unit_test_setup(bad_arguments_are_reported_and_change_nothing, reset),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
