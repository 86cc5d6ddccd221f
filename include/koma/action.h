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
#define km_bind(name, ...) km_action_bind(name, KM_OPTIONS(KmBinding, {__VA_ARGS__}))

KM_BEGIN_C

// How many actions there can be, the bytes of a name, and the buttons of one action.
enum { KM_MAX_ACTIONS = 256, KM_MAX_ACTION_NAME = 63, KM_MAX_BOUND = 8 };

// An action's buttons. Places that are not used hold KM_NO_BUTTON.
typedef struct KmBinding {
    KmButton buttons[KM_MAX_BOUND];
} KmBinding;

// The state of an action in this frame.
typedef struct KmAction {
    bool pressed;  // one of its buttons went down since the last frame
    bool held;     // one of them is down
    bool released; // the last of them came up
    float amount;  // from 0 to 1: the most that one of them is pushed
    int repeats;   // presses, and more while it is held, as for km_repeats: steps on a grid
} KmAction;

// Tells whether an action is pressed, held, released or repeating, and how far it is pushed. A name
// that was never bound is reported, and does nothing.
KmAction km_action(const char *name);
// Gives the amount of one action less that of another, from -1 to 1.
float km_axis(const char *negative, const char *positive);
// Gives two axes as a vector that is at most 1 long, so that diagonals are no faster.
KmVec2 km_axes(const char *left, const char *right, const char *up, const char *down);
// Gives the direction of WASD, the arrows, the d-pad or the left stick. It is km_axes of the
// actions "left", "right", "up" and "down".
KmVec2 km_steering(void);

// Gives an action the buttons of a KmBinding, as km_bind does.
void km_action_bind(const char *name, const KmBinding *binding);
// Gives an action's buttons. A name that was never bound is reported, and has none.
KmBinding km_binding(const char *name);
// Gives the first button of any device that went down in this frame, or KM_NO_BUTTON: for "press a
// key". A pad's button is given as that of any pad.
KmButton km_first_pressed(void);

// Gives an action's buttons as text to show or save, in frame memory: "space pad_south".
const char *km_binding_text(const char *name);
// Binds an action from text like that of km_binding_text. If a word names no button, it says so,
// changes nothing and gives false.
bool km_bind_text(const char *name, const char *text);

KM_END_C

#endif
