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
// Whether the area is to follow a visible window, and has yet to take the size that this gives.
bool km__area_is_behind(KmSize *wanted);
// Makes the window that large, in logical pixels, if it is not. An area that follows it has that
// size from now on, whatever the system makes of the request.
void km__resize_window(KmSize size);

const ScreenLayout *km__window_layout(void);
Ticks km__refresh_period(void);
// Between logical pixels and SDL's window coordinates.
KmVec2 km__window_to_logical(KmVec2 point);
KmVec2 km__logical_to_window(KmVec2 point);

// The largest box of the logical area's shape that fits in the middle of `pixels`. For pixel art it
// is a whole multiple of that area, unless even one does not fit.
ScreenLayout km__letterbox(KmSize pixels, KmSize logical, bool pixel_art);
// The area that covers all of `pixels` at `scale`, or at a smaller one if it would be less than
// `least`.
ScreenLayout km__covering_layout(KmSize pixels, float scale, KmSize least, bool pixel_art);

#endif
