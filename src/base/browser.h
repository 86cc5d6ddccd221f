// What a program on the web asks of its page. The other side is web/page/main.js.
#ifndef KOMA_BASE_BROWSER_H
#define KOMA_BASE_BROWSER_H

#include "base/file.h"

#ifdef __EMSCRIPTEN__
constexpr int IN_BROWSER = 1;
#else
constexpr int IN_BROWSER = 0;
#endif

// Lets the browser show the frame and deliver input, and returns when it wants the next one.
// The stack is unwound meanwhile, so no function pointer of Koma's may lead here.
void km__browser_next_frame(void);
// Whether the graphics context was lost and given back, empty, while the last frame was awaited.
// Deleting what was made in the old one is harmless.
bool km__browser_graphics_are_new(void);
// Waits for a file of the page's fonts. It has no bytes if it could not be had.
FileBytes km__browser_font_file(const char *name);
// Opens or closes the input method at a caret, in the window's coordinates.
void km__browser_accept_text(bool wanted, int x, int y, int h);
// What the input method has committed, or what it now composes, in frame memory. NULL if there is
// nothing new since the last call.
const char *km__browser_take_text(bool committed);
// Shows the player why the program cannot go on.
void km__browser_alert(const char *message);

#endif
