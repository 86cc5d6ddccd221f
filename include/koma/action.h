// Actions give names to buttons, so that a game's rules need not know which are bound:
//
//     km_bind("jump", KM_KEY_SPACE, KM_PAD_SOUTH);
//     if (km_action("jump").pressed) jump();
//     run(km_axis("left", "right"));
//
// "left", "right", "up" and "down" start bound to WASD, the arrows, the d-pad and the left stick.
#ifndef KM_ACTION_H
#define KM_ACTION_H

#include "input.h"

// km_bind(name, buttons...) makes an action, or replaces its buttons.
#define km_bind(name, ...) km_set_binding(name, KM_OPTIONS(KmBinding, {__VA_ARGS__}))

KM_BEGIN_C

enum { KM_MAX_ACTIONS = 256, KM_MAX_ACTION_NAME = 63, KM_MAX_BOUND = 8 };

// Places that are not used hold KM_NO_BUTTON.
typedef struct KmBinding {
    KmButton buttons[KM_MAX_BOUND];
} KmBinding;

typedef struct KmAction {
    bool pressed;  // one of its buttons went down since the last frame
    bool held;     // one of them is down
    bool released; // the last of them came up
    float amount;  // from 0 to 1: the most that one of them is pushed
} KmAction;

// A name that was never bound is reported, and does nothing.
KmAction km_action(const char *name);
// From -1 to 1: the amount of one action less that of another.
float km_axis(const char *negative, const char *positive);
// Two axes as a vector that is at most 1 long, so that diagonals are no faster.
KmVec2 km_axes(const char *left, const char *right, const char *up, const char *down);
// km_axes("left", "right", "up", "down").
KmVec2 km_steering(void);

void km_set_binding(const char *name, const KmBinding *binding);
KmBinding km_binding(const char *name);
// The first button of any device that went down in this frame, or KM_NO_BUTTON: for "press a key".
// A pad's button is given as that of any pad.
KmButton km_first_pressed(void);

// An action's buttons as text to show or save, in frame memory: "space pad_south".
const char *km_binding_text(const char *name);
// Binds from such text. If a word names no button, it says so, changes nothing and gives false.
bool km_bind_text(const char *name, const char *text);

KM_END_C

#endif
