// Scrolling, for panels and lists. Each keeps a Scroll in its memo.
#ifndef KOMA_GUI_SCROLL_H
#define KOMA_GUI_SCROLL_H

#include "gui/widget.h"

// Follows the wheel and the bar, which runs down `track`, and gives the offset to draw at.
double km__gui_scroll(Id owner, KmRect track, float view_height);
// SCROLLS_UP and SCROLLS_DOWN, as far as there is room.
unsigned km__gui_scroll_flags(Id owner, float view_height);
// Draws the bar, if one is needed, over the content of the region `within`.
void km__gui_scroll_bar(Id owner, KmRect track, float view_height, int within, unsigned flags);
// Heads for the nearest offset that shows a span of the content, and gives that offset.
double km__gui_scroll_to_show(Id owner, double top, double bottom, float view_height);
// How far down a key moves: by a line, a page or all the way. 0 for any other key.
double km__gui_key_travel(KmButton key, double line, double page, double all);
// Scrolls every open panel to show a rectangle in the current coordinates.
void km__gui_reveal(KmRect rect);

// The strip for the bar, at the right of a view.
static inline KmRect track_of(KmRect view, float margin) {
    const float width = 12;
    return km_rect(view.x + view.w - width - 1, view.y + margin, width,
                   fmaxf(view.h - 2 * margin, 0));
}

#endif
