// Pens and fingers. Either also moves the mouse and works its left button, so a program that only
// knows the mouse serves them too. The lists last until the next km_frame.
#ifndef KM_PEN_H
#define KM_PEN_H

#include "math.h"

KM_BEGIN_C

// What a sample came from.
typedef enum KmDevice { KM_DEVICE_MOUSE, KM_DEVICE_PEN, KM_DEVICE_FINGER } KmDevice;

// One moment of the pen, or of the mouse or finger that stands in for it. The pen's side buttons
// are KM_PEN_1 to KM_PEN_3.
typedef struct KmPen {
    KmVec2 position;
    // From 0 to 1. It is 0 unless `down`, and 1 for a mouse.
    float pressure;
    // The angles by which its top leans right, and towards the bottom of the screen.
    KmVec2 tilt;
    float speed; // pixels a second, over about the last 30 ms
    double time; // on the clock of km_time, within the frame that brought it
    KmDevice device;
    bool down;         // touching, at any pressure
    bool began, ended; // the first sample that is down, and the first after it that is not
    bool eraser;       // the pen's other end
} KmPen;

// A list of samples, for km_each.
typedef struct KmPenSamples {
    KmPen *items;
    int count;
} KmPenSamples;

// Gives every sample of the pen, mouse or finger since the last frame, oldest first. A tablet sends
// several a frame.
KmPenSamples km_pen_samples(void);
// Gives the latest sample, of this frame or an earlier one, with `began` and `ended` false.
KmPen km_pen(void);

// Further fingers are ignored.
enum { KM_MAX_TOUCHES = 32 };

// One finger, in logical pixels.
typedef struct KmTouch {
    int id; // below KM_MAX_TOUCHES; it stays the same until the finger lifts
    KmVec2 position;
    KmVec2 start;   // where it came down
    KmVec2 delta;   // since the last frame
    float pressure; // from 0 to 1; most screens always give 1
    // As for buttons: a tap that fits between two frames is pressed and released, but not held.
    bool pressed, held, released;
} KmTouch;

// A list of fingers, for km_each.
typedef struct KmTouches {
    KmTouch *items;
    int count;
} KmTouches;

// Gives the fingers that are down or have lifted since the last frame, in the order that they came
// down.
KmTouches km_touches(void);

KM_END_C

#endif
