// The window, and where the logical area lies in it.
#ifndef KOMA_APP_WINDOW_H
#define KOMA_APP_WINDOW_H

#include "app/clock.h"
#include "draw/screen.h"

#include <koma/app.h>

#include <SDL3/SDL_events.h>

// Opens the window or changes it. NULL opens the default one, with whatever km_set_title and
// km_set_fullscreen have set. Gives NULL, or the cause of failure.
const char *km__open_window(const KmWindow *options);
// NULL in a headless run, and while there is none.
SDL_Window *km__visible_window(void);
void km__present(void);
void km__handle_window_event(const SDL_WindowEvent *event);

const ScreenLayout *km__window_layout(void);
Ticks km__refresh_period(void);
// Between logical pixels and SDL's window coordinates.
KmVec2 km__window_to_logical(KmVec2 point);
KmVec2 km__logical_to_window(KmVec2 point);

// The largest box of the logical area's shape that fits in the middle of `pixels`. For pixel art it
// is a whole multiple of that area, unless even one does not fit.
ScreenLayout km__letterbox(KmSize pixels, KmSize logical, bool pixel_art);

#endif
