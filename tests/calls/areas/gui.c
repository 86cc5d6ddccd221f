// Widgets, blocks and themes.
#include "calls/area.h"

static struct {
    // They end in any order, in a later frame, or never.
    KmScope blocks[3];
    bool checked, entered;
    int choice, whole;
    float single;
    double precise;
    KmColor color;
    char line[200];
} form;

void reset_gui(void) {
    memset(&form, 0, sizeof form);
    km_set_theme(km_dark_theme());
}

// The options that all widgets have. Most are placed, since few would fit in the window stacked.
#define COMMON                                                                                \
    .site = below(3),                                                                         \
    .at = any_bool()                                                                          \
              ? km_rect(any_length(), any_length(), MAYBE(any_length()), MAYBE(any_length())) \
              : (KmRect){},                                                                   \
    .width = MAYBE(any_float(0, 200)), .id = MAYBE(any_bits()), .disabled = one_in(12),       \
    .focus = one_in(12)

static const char *any_label(void) { return any_string_like(one_in(4) ? nullptr : "a"); }
static const char *any_item(int index, void *context) { return any_label(); }

static void show_list(void) {
    bool has_array = any_bool();
    int count = has_array ? any_count(20) : any_int(0, 900);
    const char **items = has_array ? lend_items(count, sizeof *items) : nullptr;
    for (int i = 0; has_array && i < count; i++) items[i] = any_label();
    km_gui_list(items, count,
                OPTIONS(KmGuiList, COMMON, .selected = OR_NULL(&form.choice), .rows = any_int(0, 5),
                        .item = has_array ? nullptr : any_item, .entered = MAYBE(&form.entered)));
}

// The buffer is as short as it says, and keeps its content from frame to frame.
static void show_text_field(void) {
    size_t size = is_wild() ? below(3) : ONE_OF(int, 8, 30, sizeof form.line);
    char *buffer = memcpy(lend(size), form.line, size);
    if (size && !is_wild()) buffer[size - 1] = '\0';
    km_gui_text_field(MAYBE(any_label()), OR_NULL(buffer),
                      OPTIONS(KmGuiTextField, COMMON, .size = size, .hint = MAYBE(any_string()),
                              .entered = MAYBE(&form.entered)));
    memcpy(form.line, buffer, size);
}

static void change_the_form(void) {
    const char *text = any_string();
    snprintf(form.line, sizeof form.line, "%s", text ? text : "");
    form.choice = any_int(-1, 9);
    form.whole = any_int(0, 9);
    form.single = any_share();
    form.precise = any_double(0, 1);
    form.color = any_color();
}

static void widget_calls(void) {
    CALL(change_the_form());
    CALL(km_gui_label(OPTIONS(KmGuiLabel, COMMON, .text = any_string(), .heading = one_in(4),
                              .muted = one_in(4), .align = any_enum(KM_ALIGN_JUSTIFY + 1))));
    CALL(km_gui_button(OPTIONS(KmGuiButton, COMMON, .label = any_label(),
                               .icon = MAYBE(any_string_of("cat")), .primary = one_in(4),
                               .back = one_in(4))));
    CALL(km_gui_checkbox(any_label(),
                         OPTIONS(KmGuiCheckbox, COMMON, .value = OR_NULL(&form.checked))));
    CALL(km_gui_radio(any_label(), OR_NULL(&form.choice),
                      OPTIONS(KmGuiRadio, COMMON, .choice = any_int(0, 3))));
#define SLIDE(type, value)                                                                 \
    CALL(km_gui_slider_##type(MAYBE(any_label()), OR_NULL(&form.value), any_double(-5, 5), \
                              OPTIONS(KmGuiSlider, COMMON, .high = any_double(0, 99),      \
                                      .step = MAYBE(any_double(0, 2)),                     \
                                      .unit = MAYBE(any_label()))))
    SLIDE(float, single);
    SLIDE(double, precise);
    SLIDE(int, whole);
    CALL(km_gui_color_picker(
        MAYBE(any_label()),
        OPTIONS(KmGuiColorPicker, COMMON, .value = OR_NULL(&form.color), .alpha = any_bool())));
    CALL(show_list());
    CALL(show_text_field());
    CALL(show_text_field(), show_text_field());
    CALL(expect_finite(km_space(any_length(), any_length()).h));
}

static KmTheme any_theme(void) {
    KmTheme theme = any_bool() ? km_theme() : any_bool() ? km_dark_theme() : km_light_theme();
    if (one_in(4)) theme.font = theme.heading_font = any_font();
    *ONE_OF(KmColor *, &theme.panel, &theme.control, &theme.text, &theme.accent) = any_color();
    for (int i = 0; i < 2; i++)
        *ONE_OF(float *, &theme.text_size, &theme.height, &theme.width, &theme.label_width,
                &theme.spacing, &theme.padding, &theme.radius) = any_float(0, 30);
    return theme;
}

static void block_calls(void) {
#define BEGIN(kind)                                                                          \
    CALL(ANY(form.blocks) = km_gui_begin_##kind(OPTIONS(                                     \
             KmGuiBlock, COMMON, .title = MAYBE(any_label()), .height = MAYBE(any_length()), \
             .position = MAYBE(any_point()), .anchor = MAYBE(any_vector(1)), .menu = one_in(4))))
    BEGIN(row);
    BEGIN(column);
    BEGIN(panel);
    OFTEN(km_gui_end(OR_NULL(&ANY(form.blocks))));
    SELDOM(km_gui_wants_mouse(), km_gui_wants_keyboard(), km_gui_wants_pad(), km_gui_focus_moved());
    SELDOM(km_gui_unfocus());
    SELDOM(km_set_theme(any_theme()));
}

void gui_calls(void) {
    widget_calls();
    block_calls();
}
