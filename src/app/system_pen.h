// Turns SDL's pen and finger events into signals.
#ifndef KOMA_APP_SYSTEM_PEN_H
#define KOMA_APP_SYSTEM_PEN_H

#include "app/clock.h"

#include <SDL3/SDL_events.h>

// True if the event is of a pen or a finger, or is the mouse event that SDL made of one.
bool km__take_pen_event(const SDL_Event *event, Ticks age);
// Sends the sample that is being put together, if there is one.
void km__finish_pen_sample(void);

#endif
