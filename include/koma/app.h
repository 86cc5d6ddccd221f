// The window and the frame loop.
#ifndef KM_APP_H
#define KM_APP_H

#include "color.h"
#include "image.h"
#include "math.h"

KM_BEGIN_C

typedef struct KmWindow {
    const char *title;
    // In logical pixels; 800 by 600 if left out. However large the window becomes, this area is
    // scaled to fit it, between black bars.
    KmSize size;
    bool fullscreen;
    bool fixed_size; // the user cannot resize the window
    // Scales the area by whole numbers only, opens as large as that allows, and starts each frame
    // with the filter KM_NEAREST.
    bool pixel_art;
} KmWindow;

// km_open(title, ...). Calling it again changes the open window. On failure it logs why, and
// km_frame is false.
#define km_open(...) km_open_window(KM_OPTIONS(KmWindow, .title = __VA_ARGS__))
bool km_open_window(const KmWindow *options);

// Shows the last frame and starts the next. False once the program should end, and from then on.
// It opens a default window if km_open was not called.
bool km_frame(void);

// Makes this frame the last. Closing the window does the same.
void km_quit(void);
// Whether this frame is to be the last, which km_cancel_quit undoes: "Save before closing?"
bool km_quitting(void);
void km_cancel_quit(void);

// The colour that each frame starts with, from the next km_frame on.
void km_set_background(KmColor color);
void km_set_title(const char *title);
void km_set_fullscreen(bool on);
bool km_fullscreen(void);
// The display's pixels to one logical pixel.
float km_pixel_scale(void);

// A new image of what this frame has drawn so far, or after the loop of the last frame. It has the
// display's pixels, without the bars.
KmImage km_screenshot(void);

// Adds a line to the log at the window's top left. A headless run also writes it to stdout.
void km_print(const char *format, ...) KM_PRINTF(1, 2);
void km_clear_prints(void);

// Shows or hides a panel at the window's top right: frames a second, a graph of the latest frames'
// lengths, and the counts of km_frame_stats.
void km_show_stats(bool shown);

KM_END_C

#endif
