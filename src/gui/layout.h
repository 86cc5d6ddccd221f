// The stack of open blocks, and where in them each widget goes.
#ifndef KOMA_GUI_LAYOUT_H
#define KOMA_GUI_LAYOUT_H

#include "gui/routing.h"
#include "gui/theme.h"

// The options that every widget has.
typedef struct Request {
    uint64_t site;
    KM_DETAIL_WIDGET_OPTIONS;
} Request;

#define REQUEST(o) ((Request){(o)->site, (o)->at, (o)->width, (o)->id, (o)->disabled, (o)->focus})

typedef struct Slot {
    KmRect rect;
    bool stacked;
    bool stretched; // its width is the block's to give
} Slot;

typedef struct Block {
    Id id;
    Slot slot; // in its parent
    bool is_row, disabled, focus;
    // Of an anchored block: how far across and down it, from 0 to 1, its slot's point is to be.
    KmVec2 pivot;
    int menu;              // the region that stands for the menu that it is, or is in, or 0
    KmVec2 origin, extent; // of what is stacked in it; the extent is from the origin
    float width;           // 0 if nothing limits it
    float next;            // how far along the next widget goes
    // Of a row: the width that stretching widgets get, their number, and their total so far.
    float share, stretched_width;
    int stretched_count;
    KmScope scope;
    void (*finish)(struct Block *block); // may set the slot's size

    // The innermost panel's, which the blocks within it inherit.
    int panel, region; // its depth, and the region that clips its content

    // Of a panel.
    KmRect view;
    KmTransform transform;
    int tab_stops_before;
    bool fits;             // its height follows its content
    double content_before; // the height of that in the last frame
    float placed_bottom;   // of the widgets with an `at`, from the origin
} Block;

// The innermost block: at depth 0 a column that is always open. A pointer to a block lasts until
// another is opened.
Block *km__gui_block(void);
Block *km__gui_block_at(int depth);
int km__gui_depth(void);

// The most width that a widget stacked next could have, or 0 if there is no limit.
float km__gui_free_width(void);
// Where a widget of that natural size goes. km__gui_take then moves on past it.
Slot km__gui_slot(Request request, KmVec2 size, bool stretches);
void km__gui_take(Slot slot);
// `size` is the block's natural one, with 0 for a side that follows its content.
Block *km__gui_open_block(const KmGuiBlock *options, KmVec2 size);
// Moves a block that has just been opened so that its pivot is where its top left was.
void km__gui_anchor(Block *block, KmVec2 size);

static inline bool is_placed(KmRect at) { return at.x != 0 || at.y != 0 || at.w != 0 || at.h != 0; }

// Reports a NULL where a pointer is needed.
static inline bool is_given(const void *pointer, const char *call, const char *what) {
    if (!pointer) km_log("%s was given NULL for its %s", call, what);
    return pointer != nullptr;
}

#endif
