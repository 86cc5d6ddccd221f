// Widgets. Each is one call, made in every frame, that draws it and edits a variable of yours:
//
//     if (km_button("Play")) playing = true;
//     km_slider("Volume", &volume, 0, 1);
//
// They stack down from the top left, under the current transform. Options follow the arguments:
// the fields of the widget's struct, which C++ wants in the order given here.
#ifndef KM_GUI_H
#define KM_GUI_H

#include "scope.h"

// The options of every widget and block.
//   at        Its place, outside the stacking; in a panel, from the top left of the content. A side
//             of zero keeps its usual length.
//   width     Its width where it is stacked.
//   id        Tells the items of a loop apart if they come, go or change order. Any number but 0.
//   disabled  Dimmed, and deaf to input.
//   focus     Takes the keyboard in this frame. A block gives it to its first widget.
#define KM_DETAIL_WIDGET_OPTIONS \
    KmRect at;                   \
    float width;                 \
    uint64_t id;                 \
    bool disabled, focus

// A widget is known by its block, its `site`, its `id`, and how many like it came before in the
// frame. A binding may give any number for the site that is the same in each frame.
#define KM_DETAIL_WIDGET(Type, ...) \
    KM_OPTIONS(Type, .site = (uintptr_t)__FILE__ + ((uint64_t)__COUNTER__ << 48), __VA_ARGS__)

KM_BEGIN_C

typedef struct KmGuiLabel {
    uint64_t site;
    const char *text;
    KM_DETAIL_WIDGET_OPTIONS;
    bool heading, muted;
    int align; // as for KmText
} KmGuiLabel;

// km_label(text, ...) shows text. In a block that has a width, it wraps.
#define km_label(...) km_gui_label(KM_DETAIL_WIDGET(KmGuiLabel, .text = __VA_ARGS__))
void km_gui_label(const KmGuiLabel *options);

typedef struct KmGuiButton {
    uint64_t site;
    const char *label;
    KM_DETAIL_WIDGET_OPTIONS;
    const char *icon; // a name, as for km_icon
    bool primary;     // in the accent colour
    bool back;        // in a menu, Escape and the pad's east button click it
} KmGuiButton;

// km_button(label, ...) shows a button, and is true in the frame of a click.
#define km_button(...) km_gui_button(KM_DETAIL_WIDGET(KmGuiButton, .label = __VA_ARGS__))
bool km_gui_button(const KmGuiButton *options);

// The widgets from here on are true in a frame in which the user changed the value.

typedef struct KmGuiCheckbox {
    uint64_t site;
    bool *value;
    KM_DETAIL_WIDGET_OPTIONS;
} KmGuiCheckbox;

// km_checkbox(label, &value, ...) turns a bool on and off.
#define km_checkbox(label, ...) \
    km_gui_checkbox(label, KM_DETAIL_WIDGET(KmGuiCheckbox, .value = __VA_ARGS__))
bool km_gui_checkbox(const char *label, const KmGuiCheckbox *options);

typedef struct KmGuiRadio {
    uint64_t site;
    int choice;
    KM_DETAIL_WIDGET_OPTIONS;
} KmGuiRadio;

// km_radio(label, &value, choice, ...) sets an int to `choice`, and is on while it is that.
#define km_radio(label, value, ...) \
    km_gui_radio(label, value, KM_DETAIL_WIDGET(KmGuiRadio, .choice = __VA_ARGS__))
bool km_gui_radio(const char *label, int *value, const KmGuiRadio *options);

typedef struct KmGuiSlider {
    uint64_t site;
    double high;
    KM_DETAIL_WIDGET_OPTIONS;
    double step;      // the values are `low` and multiples of this from it, and `high`
    const char *unit; // shown after the number
} KmGuiSlider;

// km_slider(label, &value, low, high, ...) edits a float, a double or an int.
#define km_slider(label, value, low, ...) \
    KM_DETAIL_SLIDER(value)(label, value, low, KM_DETAIL_RANGE(__VA_ARGS__, ))
bool km_gui_slider_float(const char *label, float *value, double low, const KmGuiSlider *options);
bool km_gui_slider_double(const char *label, double *value, double low, const KmGuiSlider *options);
bool km_gui_slider_int(const char *label, int *value, double low, const KmGuiSlider *options);

typedef struct KmGuiColorPicker {
    uint64_t site;
    KmColor *value;
    KM_DETAIL_WIDGET_OPTIONS;
    bool alpha; // edits that too
} KmGuiColorPicker;

// km_color_picker(label, &color, ...) edits a colour, by shade, by hue or as text.
#define km_color_picker(label, ...) \
    km_gui_color_picker(label, KM_DETAIL_WIDGET(KmGuiColorPicker, .value = __VA_ARGS__))
bool km_gui_color_picker(const char *label, const KmGuiColorPicker *options);

typedef struct KmGuiList {
    uint64_t site;
    int *selected; // an index, or -1 for none
    KM_DETAIL_WIDGET_OPTIONS;
    int rows; // how many show at once; 6 if left out
    // Gives an item's text in place of the array, and is called only for rows in view.
    const char *(*item)(int index, void *context);
    void *context;
    bool *entered; // set to whether an item was double-clicked, or Enter pressed on it
} KmGuiList;

// km_list(items, count, &selected, ...) chooses one of many strings, and scrolls.
#define km_list(items, count, ...) \
    km_gui_list(items, count, KM_DETAIL_WIDGET(KmGuiList, .selected = __VA_ARGS__))
bool km_gui_list(const char *const *items, int count, const KmGuiList *options);

typedef struct KmGuiTextField {
    uint64_t site;
    size_t size; // of the buffer, with its final zero
    KM_DETAIL_WIDGET_OPTIONS;
    const char *hint; // shown while it is empty
    bool *entered;    // set to whether Enter was pressed
} KmGuiTextField;

// km_text_field(label, buffer, sizeof buffer, ...) edits one line of UTF-8.
#define km_text_field(label, buffer, ...) \
    km_gui_text_field(label, buffer, KM_DETAIL_WIDGET(KmGuiTextField, .size = __VA_ARGS__))
bool km_gui_text_field(const char *label, char *buffer, const KmGuiTextField *options);

// Takes room among the widgets, as a gap or to draw in. A width of 0 takes all that is free.
KmRect km_space(float width, float height);

// The options of rows, columns and panels.
typedef struct KmGuiBlock {
    uint64_t site;
    const char *title; // only a panel has one
    KM_DETAIL_WIDGET_OPTIONS;
    float height; // of a panel where it is stacked; left out, it fits what is in it
    // Puts its middle, or its `anchor`, on this point, outside the stacking. All zeros is no point.
    KmVec2 position;
    // The point of the block that lies on `position`, such as KM_BOTTOM. With no position, the
    // block goes to that side or corner of the screen, or of the panel that it is in.
    KmVec2 anchor;
    // Makes it a game's menu: one of its widgets always has the focus, which the arrows, WASD, the
    // d-pad, the left stick and the mouse's hover move. Of several, the last takes all input. With
    // no place and no block around it, it is in the middle of the screen.
    bool menu;
} KmGuiBlock;

// km_row(...) { } puts the widgets within it side by side. As with km_with, a block restores the
// drawing state, and `break` and `continue` leave only the block, NOT a loop around it.
#define km_row(...) KM_DETAIL_BLOCK(row, KM_DETAIL_JOIN(km_block_, __COUNTER__), __VA_ARGS__)
// km_column(...) { } stacks the widgets within it downwards.
#define km_column(...) KM_DETAIL_BLOCK(column, KM_DETAIL_JOIN(km_block_, __COUNTER__), __VA_ARGS__)
// km_panel(title, ...) { } is a column with a background, which scrolls. The title may be NULL.
#define km_panel(...) \
    KM_DETAIL_BLOCK(panel, KM_DETAIL_JOIN(km_block_, __COUNTER__), .title = __VA_ARGS__)

// What the blocks are made of, for bindings.
KmScope km_gui_begin_row(const KmGuiBlock *options);
KmScope km_gui_begin_column(const KmGuiBlock *options);
KmScope km_gui_begin_panel(const KmGuiBlock *options);
void km_gui_end(KmScope *block);

// Tells whether this frame's mouse input is meant for a widget, and not for the game. The answer is
// the same before and after the widgets' calls, as it is for the next three.
bool km_gui_wants_mouse(void);
// Tells whether this frame's keys are meant for a widget, and not for the game.
bool km_gui_wants_keyboard(void);
// Tells whether this frame's gamepad input is meant for a menu. No other widgets listen to pads.
bool km_gui_wants_pad(void);
// Tells whether the user moved the focus to another widget in this frame: the moment for a menu's
// tick.
bool km_gui_focus_moved(void);
// Takes the keyboard from whichever widget has it. A menu takes it back in the next frame.
void km_gui_unfocus(void);

// How widgets look. Lengths are in logical pixels.
typedef struct KmTheme {
    KmColor panel;   // a panel's background
    KmColor control; // buttons and tracks
    KmColor field;   // behind text fields, lists and empty checkboxes
    KmColor border, text, muted, accent, on_accent;
    KmFont font, heading_font;
    float text_size;
    float height;      // of a button, slider or text field
    float width;       // of a slider, field or list that nothing else gives one
    float label_width; // the least room for the label on a slider's or field's left
    float spacing;     // between widgets
    float padding;     // inside a panel
    float radius;
} KmTheme;

// Gives the theme that widgets start with.
KmTheme km_dark_theme(void);
// Gives a theme of dark text on pale panels.
KmTheme km_light_theme(void);
// Gives the theme in use.
KmTheme km_theme(void);
// Sets the theme for the widgets after it. It lasts until the next, across frames.
void km_set_theme(KmTheme theme);

KM_END_C

#ifdef __GNUC__
#define KM_DETAIL_END_BLOCK __attribute__((cleanup(km_gui_end)))
#else
#define KM_DETAIL_END_BLOCK
#endif

#define KM_DETAIL_BLOCK(kind, block, ...)                                    \
    for (KM_DETAIL_END_BLOCK KmScope block =                                 \
             km_gui_begin_##kind(KM_DETAIL_WIDGET(KmGuiBlock, __VA_ARGS__)); \
         block.depth; km_gui_end(&block))                                    \
        for (; !block.entered; block.entered = true)

// The cast lets C++ take a count as the high end.
#define KM_DETAIL_RANGE(end, ...) KM_DETAIL_WIDGET(KmGuiSlider, .high = (double)(end), __VA_ARGS__)

#ifdef __cplusplus
inline auto km_detail_slider(float *) { return km_gui_slider_float; }
inline auto km_detail_slider(double *) { return km_gui_slider_double; }
inline auto km_detail_slider(int *) { return km_gui_slider_int; }
#define KM_DETAIL_SLIDER(value) km_detail_slider(static_cast<decltype(&*(value))>(nullptr))
#else
// clang-format off
#define KM_DETAIL_SLIDER(value) \
    _Generic((value), float *: km_gui_slider_float, double *: km_gui_slider_double, \
             int *: km_gui_slider_int)
// clang-format on
#endif

#endif
