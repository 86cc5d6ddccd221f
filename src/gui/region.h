// Where widgets are: the rectangles that take input, in the order of drawing.
#ifndef KOMA_GUI_REGION_H
#define KOMA_GUI_REGION_H

#include "gui/memo.h"

// What a region does with input. With none of these it only covers what is under it.
constexpr int TAKES_CLICKS = 1 << 0;
constexpr int TAB_STOP = 1 << 1;
// Others leave the keyboard to the game when clicked, so that Space does not click them again.
constexpr int FOCUS_ON_CLICK = 1 << 2;
constexpr int TAKES_LEFT_RIGHT = 1 << 3;
constexpr int TAKES_UP_DOWN = 1 << 4;
constexpr int TAKES_TEXT = 1 << 5;
constexpr int SCROLLS_UP = 1 << 6;
constexpr int SCROLLS_DOWN = 1 << 7;
// These matter only in a menu.
constexpr int GOES_BACK = 1 << 8;
constexpr int IS_CHOSEN = 1 << 9; // of its group
constexpr int IS_SCROLL_BAR = 1 << 10;

typedef struct Region {
    Id id;
    KmRect rect;
    KmRect reach; // the whole widget, with its label
    KmTransform transform;
    KmRect clip; // on the target
    // The numbers of the region that clips it, and of the one that stands for its menu, or 0.
    int within, menu;
    unsigned flags;
    const void *group; // the variable that radio buttons share
} Region;

// They are numbered from 1. While a frame is routed they are the last frame's, and then its own.
typedef KmArray(Region) Regions;
extern Regions km__gui_regions;

// Those that give a region give one of all zeros where there is none.
const Region *km__gui_numbered(int number);
const Region *km__gui_region_of(Id id);
const Region *km__gui_region_at(KmVec2 point);
// The tab stop of a menu whose reach holds a point, unless something lies over it.
const Region *km__gui_item_at(KmVec2 point, int menu);
// The next tab stop by a step of 1 or -1, going round at the ends: of one menu, or with 0 of all.
const Region *km__gui_next_stop(const Region *from, int step, int menu);

static inline bool is_stop_in(const Region *region, int menu) {
    return region->flags & TAB_STOP && (!menu || region->menu == menu);
}

#endif
