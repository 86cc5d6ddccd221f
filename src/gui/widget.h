// What all widgets share: a place, an identity, their state in this frame, and parts to draw with.
#ifndef KOMA_GUI_WIDGET_H
#define KOMA_GUI_WIDGET_H

#include "gui/layout.h"

typedef struct Widget {
    Id id;
    KmRect rect;
    KmRect reach;         // as `rect` was before a label took part of it
    const KmTheme *theme; // dimmed if it is disabled
    bool disabled, visible, wants_focus, in_menu;
    // Set by km__gui_listen.
    bool hovered, held, focused, ringed;
    Id inbox; // whose actions it reads: 0, which has none, if it is disabled
    int region;
    float glow; // eases to 1 while it is hovered or held, or in a menu has the focus
} Widget;

Widget km__gui_widget(Request request, KmVec2 size, bool stretches);
// One of several parts of `whole` that each take input.
Widget km__gui_part(const Widget *whole, int number, KmRect rect);
// Opens its rectangle to input.
void km__gui_listen(Widget *widget, unsigned flags);
// How many times it was clicked, or Space or Enter was pressed on it.
int km__gui_activations(const Widget *widget);
// A step of a short transition to 0 or 1.
float km__gui_ease(float amount, bool on);

float km__gui_text_width(const char *text);
// One line, centred in the height of `rect`, and cut short with an ellipsis at its width.
void km__gui_draw_text(const char *text, KmRect rect, int align, KmColor color);
// Draws a label, if there is one, at the left of the widget, and leaves it the rest of its rect.
void km__gui_lead_with_label(Widget *widget, const char *label);
// The sunken background of a field or list.
void km__gui_draw_well(const Widget *widget);
// A band behind the whole of a widget that has the focus in a menu, where a ring is too slight.
void km__gui_draw_band(const Widget *widget);
void km__gui_draw_ring(const Widget *widget, KmRect around, float radius);
void km__gui_draw_knob(const Widget *widget, KmCircle knob, KmColor color);

static inline bool has_text(const char *text) { return text && *text; }
// The room between a control's edge and its text.
static inline float text_inset(const KmTheme *theme) { return roundf(theme->text_size * 0.6f); }
static inline KmRect inset_sides(KmRect rect, float left, float right) {
    return km_rect(rect.x + left, rect.y, fmaxf(rect.w - left - right, 0), rect.h);
}

#endif
