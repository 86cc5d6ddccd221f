// The state of gamepads, as signals change it, and the system's pads that send those signals.
#ifndef KOMA_APP_GAMEPAD_H
#define KOMA_APP_GAMEPAD_H

#include "app/signal.h"

#include <koma/gamepad.h>

static inline bool is_pad_button(KmButton button) {
    return button >= KM_PAD_SOUTH && button < KM_BUTTON_COUNT;
}

// gamepad.c

// Acts on a signal that names a pad, or one of a pad's buttons.
void km__change_gamepad(const Signal *signal);
// Centres the sticks and lets go of the triggers, whose buttons the caller releases.
void km__rest_gamepads(void);

// system_gamepad.c

union SDL_Event;

// The program has asked about gamepads, so look for them from the next frame on.
void km__want_gamepads(void);
// Call before the frame's events are fetched.
void km__update_system_gamepads(bool playing);
void km__take_gamepad_event(const union SDL_Event *event, bool playing);

#endif
