// Widgets' identities, and what is remembered of each from frame to frame.
#ifndef KOMA_GUI_MEMO_H
#define KOMA_GUI_MEMO_H

#include <koma.h>

// Never 0, which stands for no widget.
typedef uint64_t Id;

typedef struct Scroll {
    // In double, since the rows of a long list lie further down than a float can count pixels.
    double offset, goal, content;
    float grip; // how far down the thumb it is held
} Scroll;

typedef struct Memo {
    Id id;
    int frame;     // the last in which it was used
    int uses;      // in that frame, of a site
    int lit_until; // the frame after the last in which `glow` was kept up
    bool shown;
    float glow, on; // run from 0 to 1 with the mouse over it, and with its value
    union {
        float share; // of a row: the width of each widget that stretches
        KmVec2 size; // of an anchored row or column
        struct {
            Id focus;       // the widget that had it last
            int place;      // how many came before that one
            int next_frame; // the one after the last in which it was shown
        } menu;
        double grip; // of a slider: how far from the knob's middle it is held
        struct {
            Scroll scroll;
            int selected;
        };
        struct {
            KmColor color; // that the other two were last worked out for
            KmHsv hsv;
            char hex[10];
        };
    };
} Memo;

Id km__gui_mix(Id id, uint64_t number);
// The identity of the next widget made at `site` in the block `parent`.
Id km__gui_identify(Id parent, uint64_t site, uint64_t number);
// Zeros at first. The pointer lasts until the next call of this or of km__gui_identify.
Memo *km__gui_memo(Id id);

#endif
