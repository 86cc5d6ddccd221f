// The window and the frame loop.
#ifndef KM_APP_H
#define KM_APP_H

#include "color.h"
#include "image.h"
#include "math.h"

KM_BEGIN_C

// The options of km_open.
typedef struct KmWindow {
    const char *title;
    // The area to draw in, in logical pixels: 800 by 600 if left out. However large the window
    // becomes, this area is scaled to fit it, between black bars.
    KmSize size;
    // The area grows and shrinks with the window instead, and there are no bars. It starts as
    // `size`, and changes only in km_frame.
    bool follow_window;
    // The user cannot make the window smaller. An area that follows it is never smaller either.
    KmSize min_size;
    bool fullscreen;
    bool fixed_size; // the user cannot resize the window
    // Scales the area by whole numbers only, opens as large as that allows, and starts each frame
    // with the filter KM_NEAREST.
    bool pixel_art;
} KmWindow;

// km_open(title, ...) opens the window, or changes the one that is open. On failure it logs why and
// gives false, and so does km_frame.
#define km_open(...) km_window_open(KM_OPTIONS(KmWindow, .title = __VA_ARGS__))
bool km_window_open(const KmWindow *options);

// Shows the last frame and starts the next. False once the program should end, and from then on.
// It opens a default window if km_open was not called.
bool km_frame(void);

// Makes this frame the last. Closing the window does the same.
void km_quit(void);
// Tells whether this frame is to be the last.
bool km_quitting(void);
// Undoes km_quit or the closing of the window, to ask "Save before closing?"
void km_cancel_quit(void);

// Sets the colour that each frame starts with, from the next km_frame on.
void km_set_background(KmColor color);
// Changes the window's title. The text is copied.
void km_set_title(const char *title);
// Enters or leaves fullscreen, at the desktop's resolution.
void km_set_fullscreen(bool on);
// Tells whether the window is in fullscreen.
bool km_fullscreen(void);
// Tells whether the area took a new size from the window in this frame: see `follow_window`.
bool km_resized(void);
// Gives the display's pixels to one logical pixel.
float km_pixel_scale(void);

// Gives a new image of what this frame has drawn so far, or after the loop of the last frame. It
// has the display's pixels, without the bars. The caller frees it.
KmImage km_screenshot(void);

// The limits of km_print's log.
enum { KM_MAX_PRINTED_LINES = 128, KM_MAX_PRINTED_BYTES = 511 };

// Adds a line, formatted as by printf, to the log at the window's top left. That keeps the latest
// 128 lines, and 511 bytes of each. A headless run also writes them, whole, to standard output.
void km_print(const char *format, ...) KM_PRINTF(1, 2);
// Empties that log.
void km_clear_prints(void);

// Shows or hides a panel of statistics at the window's top right. It has the frames a second, a
// graph of the latest frames' lengths, and the counts of km_frame_stats.
void km_show_stats(bool shown);

KM_END_C

#endif
