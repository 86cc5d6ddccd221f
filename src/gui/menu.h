// The rules of a menu: what its buttons mean, and which widget lies in each direction.
#ifndef KOMA_GUI_MENU_H
#define KOMA_GUI_MENU_H

#include "gui/region.h"

// The number of the last menu that has a tab stop, or 0. The widgets of the others are made deaf.
int km__gui_top_menu(void);
// The widget of a menu that had the focus last, or if that is gone the one that has its place.
const Region *km__gui_recall_focus(int menu);
void km__gui_remember_focus(const Region *focus);

// The key that a button stands for, or KM_NO_BUTTON. `typing` leaves letters to a text field.
KmButton km__gui_menu_key(KmEvent event, bool typing);
// Where an arrow key takes the focus. It is `from` if the key is for that widget itself, and a
// region of zeros if it does nothing. `wraps` lets it go round at the ends.
const Region *km__gui_menu_target(const Region *from, KmButton arrow, bool wraps);

static inline bool is_sideways(KmButton key) { return key == KM_KEY_LEFT || key == KM_KEY_RIGHT; }
static inline bool is_upright(KmButton key) { return key == KM_KEY_UP || key == KM_KEY_DOWN; }
static inline bool is_arrow(KmButton key) { return is_sideways(key) || is_upright(key); }
static inline int step_of(KmButton arrow) {
    return arrow == KM_KEY_LEFT || arrow == KM_KEY_UP ? -1 : 1;
}

#endif
