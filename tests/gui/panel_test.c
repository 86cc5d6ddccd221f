// Layout, scrolling, clips and transforms, and where they let clicks land.
#include "gui/stage.h"

static KmRect marks[4];
static int clicked;

static void button(int number, KmRect at) {
    if (km_button("Go", .at = at)) clicked = number;
}

static int button_at(float x, float y) {
    clicked = 0;
    click_at(x, y);
    return clicked;
}

static void assert_rect(KmRect rect, float x, float y, float w, float h) {
    assert_near(rect.x, x, 0);
    assert_near(rect.y, y, 0);
    assert_near(rect.w, w, 0);
    assert_near(rect.h, h, 0);
}

static void stacks(void) {
    km_column(.width = 316) {
        km_row() {
            marks[0] = km_space(0, 20);
            marks[1] = km_space(100, 40);
            marks[2] = km_space(0, 20);
        }
        marks[3] = km_space(0, 10);
    }
}

TEST(a_row_shares_its_free_width) {
    show(stacks);
    assert_rect(marks[0], 16, 16, 100, 20);
    assert_rect(marks[1], 124, 16, 100, 40);
    assert_rect(marks[2], 232, 16, 100, 20);
    assert_rect(marks[3], 16, 64, 316, 10);
}

// The outer panel can scroll by 278, and the inner one, from y = 34 to 134, by 122.
static void nested(void) {
    km_panel(nullptr, .at = {10, 10, 300, 200}) {
        marks[0] = km_space(0, 0);
        km_panel(nullptr, .height = 100) {
            marks[1] = km_space(0, 0);
            for (int i = 1; i <= 5; i++) button(i, km_rect(0, 0, 0, 0));
        }
        km_space(0, 292);
        button(6, km_rect(0, 0, 0, 0));
    }
}

static void assert_scrolled(float outer, float inner) {
    settle();
    assert_near(26 - marks[0].y, outer, 0);
    assert_near(marks[0].y + 24 - marks[1].y, inner, 0);
}

TEST(the_wheel_goes_to_the_innermost_panel_that_can_move) {
    show(nested);
    act("move 100 100\nwheel 0 1");
    assert_scrolled(0, 60);
    act("wheel 0 9");
    assert_scrolled(0, 122);
    act("wheel 0 1");
    assert_scrolled(60, 122);
    act("move 100 30\nwheel 0 -1");
    assert_scrolled(60, 62);
    act("move 400 30\nwheel 0 -1");
    assert_scrolled(60, 62);
}

TEST(what_is_scrolled_out_of_a_panel_is_not_hit) {
    show(nested);
    assert_int_equal(button_at(100, 60), 1);
    assert_int_equal(button_at(100, 100), 2);
    assert_int_equal(button_at(100, 140), 0);
    act("move 100 180\nwheel 0 1");
    settle();
    assert_int_equal(button_at(100, 15), 1);
    assert_int_equal(button_at(100, 5), 0);
}

TEST(the_bar_is_dragged_and_tab_brings_its_widget_into_view) {
    show(nested);
    act("move 303 30\ndown mouse_left\nmove 500 470\nup mouse_left");
    assert_scrolled(278, 0);
    assert_int_equal(button_at(100, 180), 6);
    act("tap tab");
    settle();
    act("tap tab\ntap tab\ntap tab\ntap tab");
    settle();
    // Button 5 is 160 below the mark, and both panels now show it.
    assert_int_equal(button_at(100, marks[1].y + 175), 5);
}

static void long_text(void) {
    km_panel("Title", .at = {10, 10, 200, 0}) marks[0] = km_space(0, 1000);
}

TEST(a_panel_stays_on_the_target_and_without_widgets_scrolls_by_keys) {
    show(long_text);
    run_frames(1);
    act("tap tab\ntap end");
    settle();
    assert_near(marks[0].y + 1000, 480 - 16 - 16, 0);
}

static void overlapping(void) {
    button(1, km_rect(10, 10, 300, 30));
    button(2, km_rect(100, 10, 50, 30));
    km_panel(nullptr, .at = {200, 0, 50, 100}) {
    }
}

TEST(what_is_drawn_last_takes_the_click) {
    show(overlapping);
    assert_int_equal(button_at(50, 20), 1);
    assert_int_equal(button_at(120, 20), 2);
    assert_int_equal(button_at(220, 20), 0);
}

static void turned(void) {
    km_with(km_translate(km_vec2(300, 100)), km_rotate(KM_PI / 2), km_scale(2))
        km_panel(nullptr, .at = {0, 0, 132, 60}) button(1, km_rect(0, 0, 100, 90));
}

TEST(clicks_follow_the_transform) {
    show(turned);
    assert_int_equal(button_at(240, 200), 1);
    assert_int_equal(button_at(280, 200), 0);
    assert_int_equal(button_at(170, 200), 0);
    assert_int_equal(button_at(50, 30), 0);
}

static void clipped(void) {
    button(1, km_rect(10, 10, 300, 30));
    km_with(km_scale(2), km_clip(km_rect(0, 0, 50, 50))) button(2, km_rect(5, 5, 150, 15));
    km_with(km_clip(km_rect(0, 0, 0, 0))) button(3, km_rect(10, 10, 300, 30));
    km_with(km_clip(km_rect(300, 200, 100, 100)), km_translate(km_vec2(350, 250)),
            km_rotate(KM_PI / 4))
        button(4, km_rect(-150, -150, 300, 300));
}

TEST(a_clip_of_the_programs_own_blocks_clicks) {
    show(clipped);
    assert_int_equal(button_at(99, 20), 2);
    assert_int_equal(button_at(101, 20), 1);
    assert_int_equal(button_at(398, 250), 4);
    assert_int_equal(button_at(402, 250), 0);
    assert_false(km_gui_wants_mouse());
}

static int first_item;

static void items(void) {
    for (int i = first_item; i <= 3; i++)
        if (km_button("Item", .id = i)) clicked = i;
}

TEST(an_id_keeps_the_focus_on_its_item) {
    first_item = 1;
    show(items);
    act("tap tab\ntap tab");
    first_item = 2;
    act("tap space");
    assert_int_equal(clicked, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_row_shares_its_free_width),
        cmocka_unit_test(the_wheel_goes_to_the_innermost_panel_that_can_move),
        cmocka_unit_test(what_is_scrolled_out_of_a_panel_is_not_hit),
        cmocka_unit_test(the_bar_is_dragged_and_tab_brings_its_widget_into_view),
        cmocka_unit_test(a_panel_stays_on_the_target_and_without_widgets_scrolls_by_keys),
        cmocka_unit_test(what_is_drawn_last_takes_the_click),
        cmocka_unit_test(clicks_follow_the_transform),
        cmocka_unit_test(a_clip_of_the_programs_own_blocks_clicks),
        cmocka_unit_test(an_id_keeps_the_focus_on_its_item),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
