// Decides which widget each event is for. It goes by the regions of the last frame, since that is
// what the user saw, and since only a finished frame tells what lies on top.
#ifndef KOMA_GUI_ROUTING_H
#define KOMA_GUI_ROUTING_H

#include "gui/region.h"

typedef enum ActionKind {
    ACTION_PRESS,
    ACTION_DRAG,
    ACTION_CLICK, // released over the region that was pressed
    ACTION_KEY,
    ACTION_TEXT,
    ACTION_TABBED_IN,
    ACTION_WHEEL
} ActionKind;

typedef struct Action {
    Id target;
    ActionKind kind;
    KmEvent event;
} Action;

typedef struct Routing {
    Id hovered, held, focused;
    bool show_focus;   // the focus came by the keyboard, or is in a menu
    bool reveal_focus; // in this frame, so its widget is to be scrolled into view
    // The composition was put into its field, and the input method is to forget it.
    bool drop_composition;
} Routing;

// Routes this frame's events, the first time that it is called in a frame.
const Routing *km__gui_routing(void);

// Adds a region, in the current coordinates and clip, and gives its number. `within` is the number
// of the region that clips it, or 0.
int km__gui_add_region(Id id, KmRect rect, int within, unsigned flags);
// One that was added in this frame, until another is.
Region *km__gui_added(int number);
// The regions from now on belong to the menu that this region stands for, or with 0 to none.
void km__gui_enter_menu(int region);
int km__gui_tab_stop_count(void);
// Gives the focus to the next tab stop that is added, or stops waiting for one.
void km__gui_focus_next(bool wanted);

const Action *km__gui_next_action(Id target, const Action *after);
#define EACH_ACTION(action, target)                                           \
    for (const Action *action = km__gui_next_action(target, nullptr); action; \
         action = km__gui_next_action(target, action))

static inline bool is_enter(KmButton key) { return key == KM_KEY_ENTER || key == KM_KEY_NUM_ENTER; }

#endif
