// Gamepads. Their buttons are KmButtons: km_pressed(KM_PAD_SOUTH) asks about any pad, and
// km_pressed(km_pad(1, KM_PAD_SOUTH)) about one. The first question starts the search for pads.
#ifndef KM_GAMEPAD_H
#define KM_GAMEPAD_H

#include "input.h"

KM_BEGIN_C

// A pad is named by its slot, from 0. It keeps its slot while others come and go, and gets it back
// when it is plugged in again, unless another has taken it.
enum { KM_ANY_PAD = -1 };

// That button of one pad. A button that is not a pad's is given back as it is.
KmButton km_pad(int pad, KmButton button);
// The slot of the pad that a button belongs to, or KM_ANY_PAD.
int km_pad_of(KmButton button);
bool km_pad_connected(int pad);
// The product's name, or "". It lasts until the next frame.
const char *km_pad_name(int pad);

// At most 1 long, with y down. For KM_ANY_PAD, the stick that is pushed furthest.
KmVec2 km_left_stick(int pad);
KmVec2 km_right_stick(int pad);
// How far a trigger, or a stick in one direction, is pushed, from 0 to 1. Any other button is 0
// or 1.
float km_amount(KmButton button);
// A stick reads as centred within this radius, and rises smoothly from 0 beyond it. It starts as
// 0.2.
void km_set_dead_zone(float radius);

// Runs the heavy and the light motor, from 0 to 1, in place of any earlier rumble. KM_ANY_PAD is
// all.
void km_rumble(int pad, float heavy, float light, float seconds);

KM_END_C

#endif
