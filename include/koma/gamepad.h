// Gamepads. Their buttons are KmButtons: km_pressed(KM_PAD_SOUTH) asks about any pad, and
// km_pressed(km_pad(1, KM_PAD_SOUTH)) about one. The first question starts the search for pads.
#ifndef KM_GAMEPAD_H
#define KM_GAMEPAD_H

#include "input.h"

KM_BEGIN_C

// A pad is named by its slot, from 0. It keeps its slot while others come and go, and gets it back
// when it is plugged in again, unless another has taken it.
enum { KM_ANY_PAD = -1 };

// Turns a button of any pad into that of one. A button that is not a pad's is given back as it is.
KmButton km_pad(int pad, KmButton button);
// Gives the slot of the pad that a button belongs to, or KM_ANY_PAD.
int km_pad_of(KmButton button);
// Tells whether a pad is in that slot, or for KM_ANY_PAD in any.
bool km_pad_connected(int pad);
// Gives a pad's product name, or "". It lasts until the next frame.
const char *km_pad_name(int pad);

// Gives where the left stick is pushed: at most 1 long, with y down. For KM_ANY_PAD, the one that
// is pushed furthest.
KmVec2 km_left_stick(int pad);
// Gives where the right stick is pushed, as for km_left_stick.
KmVec2 km_right_stick(int pad);
// Gives how far a trigger, or a stick in one direction, is pushed, from 0 to 1. Any other button is
// 0 or 1.
float km_amount(KmButton button);
// Sets the radius within which every stick reads as centred. It starts as 0.2, and is kept within 0
// to 0.9. Beyond it a stick rises smoothly from 0.
void km_set_dead_zone(float radius);

// Runs a pad's heavy and light motors, each from 0 to 1, for at most 60 seconds. It replaces any
// earlier rumble, and KM_ANY_PAD is all pads. It does nothing while an input script plays.
void km_rumble(int pad, float heavy, float light, float seconds);

KM_END_C

#endif
