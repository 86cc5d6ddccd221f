// Widgets, in a panel that scrolls: most of the thousands are out of view.
#include "case.h"

#include <string.h>

static bool on;
static int choice;
static float level;
static KmColor color = {1, 0.5f, 0, 1};
static char name[32] = "Koma";
static const char *const fruit[] = {"Apple", "Pear", "Plum"};

#define WIDGETS(kind, ...)                                       \
    CASE(kind, "widget", 20, 5000) {                             \
        FRAMES(n)                                                \
            km_panel("Many", .at = {0, 0, 600, 700})             \
                REPEAT(n) {                                      \
                    const char *label = km_format("Item %d", i); \
                    __VA_ARGS__;                                 \
                }                                                \
    }

WIDGETS("km_label", km_label(label))
WIDGETS("km_button", km_button(label))
WIDGETS("km_button with an icon and an id", km_button(label, .id = i + 1, .icon = "sail-boat"))
WIDGETS("km_checkbox", km_checkbox(label, &on))
WIDGETS("km_radio", km_radio(label, &choice, i))
WIDGETS("km_slider", km_slider(label, &level, 0, 1))
WIDGETS("km_color_picker", km_color_picker(label, &color))
WIDGETS("km_text_field", km_text_field(label, name, sizeof name))
WIDGETS("km_list", (void)label; km_list(fruit, km_count(fruit), &choice))
WIDGETS("km_row", km_row() km_label(label))
WIDGETS("km_panel", km_panel(label) km_space(0, 10))

CASE("km_list, by items", "frame", 100, 1000000) {
    const char **items = km_allocate(n * sizeof *items);
    REPEAT(n) items[i] = fruit[i % 3];
    choice = n / 2;
    FRAMES(1) km_list(items, n, &choice, .rows = 20);
}

CASE("a long field at rest", "byte", 1000, 100000) {
    char *text = repeated("word ", n);
    FRAMES(n) km_text_field("Notes", text, n + 1, .focus = km_frame_count() == 2);
}

CASE("typing in a long field", "byte", 1000, 100000) {
    char *text = memcpy(km_allocate(2 * n), repeated("word ", n), n);
    FRAMES(n) {
        km_play_input(km_frame_count() % 8 < 4 ? "text \"a\"" : "tap backspace");
        km_text_field("Notes", text, 2 * n, .focus = km_frame_count() == 2);
    }
}
