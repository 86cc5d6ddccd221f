// What widgets cost in allocations and in drawing.
#include "gui/stage.h"
#include "support/heap.h"

static int items_asked, item_count, selected;

static const char *item(int index, void *context) {
    items_asked++;
    return "Item";
}

static void everything(void) {
    static char text[32] = "Text";
    static KmColor color = {1, 0, 0, 1};
    static float amount;
    static bool checked;
    km_panel("Panel", .at = {10, 10, 300, 460}) {
        km_text_field("Field", text, sizeof text, .focus = true);
        km_row() {
            km_button("Button", .icon = "send");
            km_checkbox("Check", &checked);
            km_radio("Radio", &selected, 0);
        }
        km_label("Label");
        km_slider("Slider", &amount, 0, 1);
        km_color_picker("Colour", &color, .alpha = true);
        km_list(nullptr, 100, &selected, .item = item);
    }
}

TEST(a_steady_frame_allocates_nothing) {
    show(everything);
    run_frames(4);
    allocations = 0;
    run_frames(10);
    assert_int_equal(allocations, 0);
}

static void ever_new(void) {
    static uint64_t serial;
    km_with(km_clip(km_rect(0, 0, 0, 0)))
        for (int i = 0; i < 200; i++)
            km_panel(nullptr, .id = ++serial) km_button(nullptr);
}

TEST(widgets_that_are_gone_are_forgotten) {
    show(ever_new);
    run_frames(30);
    allocations = 0;
    run_frames(200);
    assert_int_equal(allocations, 0);
}

static void field(void) {
    static char text[8];
    km_text_field(nullptr, text, sizeof text, .focus = true);
}

TEST(a_fields_history_stops_growing) {
    show(field);
    for (int i = 0; i < 25; i++) {
        const char *script = "";
        for (int n = 0; n < 50; n++) script = km_format("%stext \"a\"\ntap backspace\n", script);
        assert_true(km_play_input(script));
        assert_true(km_frame());
        allocations = 0;
        call_widgets();
        if (i >= 5) assert_int_equal(allocations, 0);
    }
}

static void list(void) { km_list(nullptr, item_count, &selected, .rows = 8, .item = item); }

static int records_of_list(int count) {
    item_count = count;
    show(list);
    items_asked = 0;
    run_frames(1);
    assert_in_range(items_asked, 8, 10);
    return km_frame_stats().records;
}

TEST(a_list_costs_only_its_rows_in_view) {
    int records = records_of_list(20);
    assert_in_range(records, 8 * 4, 60);
    assert_int_equal(records_of_list(2000000000), records);
}

static void buttons(void) {
    km_panel(nullptr, .height = 200)
        for (int i = 0; i < item_count; i++) km_button("Button");
}

TEST(widgets_out_of_view_draw_nothing) {
    item_count = 10;
    show(buttons);
    run_frames(1);
    int records = km_frame_stats().records;
    assert_true(records > 5 * 6);
    item_count = 2000;
    run_frames(3);
    assert_int_equal(km_frame_stats().records, records);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(widgets_that_are_gone_are_forgotten),
        cmocka_unit_test(a_fields_history_stops_growing),
        cmocka_unit_test(a_list_costs_only_its_rows_in_view),
        cmocka_unit_test(widgets_out_of_view_draw_nothing),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
