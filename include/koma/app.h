// The window and the frame loop.
#ifndef KM_APP_H
#define KM_APP_H

#include "color.h"
#include "math.h"

KM_BEGIN_C

typedef struct KmWindow {
    const char *title;
    KmSize size;
} KmWindow;

// km_open(title, ...)
#define km_open(...) km_open_window(KM_OPTIONS(KmWindow, .title = __VA_ARGS__))
bool km_open_window(const KmWindow *window);

// Shows the last frame and starts the next. False once the program should end.
bool km_frame(void);

KM_END_C

#endif
