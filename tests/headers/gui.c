// The widgets' macros, with and without options.
#include <koma.h>

void call_gui_macros(const char *const *items);

void call_gui_macros(const char *const *items) {
    static bool on;
    static int whole;
    static float single;
    static double precise;
    static KmColor color;
    static char text[8];
    km_row() km_label("a");
    km_row(.width = 100) km_label("a", .heading = true, .align = KM_ALIGN_CENTER);
    km_column() km_button("a");
    km_column(.disabled = true) km_button(NULL, .at = {1, 2, 3, 4}, .icon = "send");
    km_panel("a") km_checkbox("a", &on);
    km_panel(NULL, .id = 1, .height = 100) km_checkbox("a", &on, .focus = true);
    km_panel("a", .menu = true) km_button("a", .back = true);
    km_row(.position = km_center(), .anchor = KM_BOTTOM, .menu = true) km_button("a");
    km_radio("a", &whole, 1);
    km_radio("a", &whole, 2, .disabled = on);
    km_slider("a", &whole, 0, 9);
    km_slider("a", &single, 0, single);
    km_slider("a", &precise, 0, whole, .step = 0.5, .unit = "%");
    km_color_picker("a", &color);
    km_color_picker("a", &color, .alpha = true);
    km_list(items, 1, &whole);
    km_list(items, 1, &whole, .rows = 3, .entered = &on);
    km_text_field("a", text, sizeof text);
    km_text_field(NULL, text, sizeof text, .hint = "a", .entered = &on);
}
