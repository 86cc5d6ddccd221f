#include "app/system_pen.h"

#include "app/input.h"
#include "app/window.h"
#include "base/browser.h"

// SDL splits one report of a tablet into an event for the place and one for each axis that changed.
// A report's events are this close in time, except in a browser, whose clock is too coarse to tell.
#define REPORT_NANOSECONDS 1000000

static struct {
    Signal signal; // its pressure, tilt and end carry over, since SDL tells only of changes
    bool pending;
    Uint64 started;
    unsigned axes_seen;
} pen = {.signal = {SIGNAL_HOVER, .pressure = 1}};

// Koma's id for a finger is its place here.
static struct {
    bool down;
    SDL_TouchID screen;
    SDL_FingerID finger;
} fingers[KM_MAX_TOUCHES];

void km__finish_pen_sample(void) {
    if (pen.pending) km__send(pen.signal);
    pen.pending = false;
}

// All of SDL's pen events with a place start alike.
static void start_sample(const SDL_PenMotionEvent *event, Ticks age) {
    km__finish_pen_sample();
    pen.pending = true;
    pen.started = event->timestamp;
    pen.axes_seen = 0;
    pen.signal.kind = event->pen_state & SDL_PEN_INPUT_DOWN ? SIGNAL_PEN : SIGNAL_HOVER;
    pen.signal.eraser = event->pen_state & SDL_PEN_INPUT_ERASER_TIP;
    pen.signal.age = age;
    if (isfinite(event->x + event->y))
        pen.signal.vector = km__window_to_logical(km_vec2(event->x, event->y));
}

static void take_axis(const SDL_Event *event, Ticks age) {
    SDL_PenAxis axis = event->paxis.axis;
    float value = event->paxis.value;
    // Some drivers send an infinite pressure in mid-stroke. The last good value stands.
    if ((unsigned)axis > SDL_PEN_AXIS_YTILT || !isfinite(value)) return;
    if (!pen.pending || pen.axes_seen & 1U << axis ||
        (!IN_BROWSER && event->paxis.timestamp > pen.started + REPORT_NANOSECONDS))
        start_sample(&event->pmotion, age);
    pen.axes_seen |= 1U << axis;
    if (axis == SDL_PEN_AXIS_PRESSURE) pen.signal.pressure = value;
    if (axis == SDL_PEN_AXIS_XTILT) pen.signal.tilt.x = value;
    if (axis == SDL_PEN_AXIS_YTILT) pen.signal.tilt.y = value;
}

static void send_button(const SDL_PenButtonEvent *event) {
    km__finish_pen_sample();
    int button = KM_PEN_1 + event->button - 1;
    if (button >= KM_PEN_1 && button <= KM_PEN_3)
        km__send((Signal){event->down ? SIGNAL_DOWN : SIGNAL_UP, .button = (KmButton)button});
}

// A pen that is taken away or unplugged may never say that it has lifted.
static void lose_pen(Ticks age) {
    km__finish_pen_sample();
    pen.pending = pen.signal.kind == SIGNAL_PEN;
    pen.signal.kind = SIGNAL_HOVER;
    pen.signal.age = age;
    km__finish_pen_sample();
    for (int button = KM_PEN_1; button <= KM_PEN_3; button++)
        if (km_held((KmButton)button)) km__send((Signal){SIGNAL_UP, .button = (KmButton)button});
}

// That of a finger that is down, or else the lowest that is free, or else -1.
static int finger_id(const SDL_TouchFingerEvent *event) {
    int id = -1;
    for (int i = KM_MAX_TOUCHES - 1; i >= 0; i--) {
        if (!fingers[i].down)
            id = i;
        else if (fingers[i].screen == event->touchID && fingers[i].finger == event->fingerID)
            return i;
    }
    return id;
}

static void send_finger(const SDL_TouchFingerEvent *event, Ticks age) {
    // A touchpad's fingers are not on the screen, and SDL makes up others for a pen or a mouse.
    if (event->touchID == SDL_PEN_TOUCHID || event->touchID == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(event->touchID) > SDL_TOUCH_DEVICE_DIRECT)
        return;
    km__finish_pen_sample();
    int id = finger_id(event), w = 0, h = 0;
    if (id < 0 || (!fingers[id].down && event->type != SDL_EVENT_FINGER_DOWN)) return;
    fingers[id].screen = event->touchID;
    fingers[id].finger = event->fingerID;
    fingers[id].down =
        event->type == SDL_EVENT_FINGER_DOWN || event->type == SDL_EVENT_FINGER_MOTION;
    SDL_GetWindowSize(km__visible_window(), &w, &h);
    KmVec2 place = km__window_to_logical(km_vec2(event->x * (float)w, event->y * (float)h));
    km__send((Signal){fingers[id].down ? SIGNAL_FINGER : SIGNAL_LIFT, .vector = place, .finger = id,
                      .pressure = event->pressure, .age = age});
}

static bool is_made_up(SDL_MouseID mouse) {
    return mouse == SDL_PEN_MOUSEID || mouse == SDL_TOUCH_MOUSEID;
}

bool km__take_pen_event(const SDL_Event *event, Ticks age) {
    switch (event->type) {
    case SDL_EVENT_PEN_DOWN:
    case SDL_EVENT_PEN_UP:
    case SDL_EVENT_PEN_MOTION: start_sample(&event->pmotion, age); return true;
    case SDL_EVENT_PEN_AXIS: take_axis(event, age); return true;
    case SDL_EVENT_PEN_BUTTON_DOWN:
    case SDL_EVENT_PEN_BUTTON_UP: send_button(&event->pbutton); return true;
    case SDL_EVENT_PEN_PROXIMITY_OUT: lose_pen(age); return true;
    case SDL_EVENT_FINGER_DOWN:
    case SDL_EVENT_FINGER_MOTION:
    case SDL_EVENT_FINGER_UP:
    case SDL_EVENT_FINGER_CANCELED: send_finger(&event->tfinger, age); return true;
    case SDL_EVENT_MOUSE_MOTION: return is_made_up(event->motion.which);
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: return is_made_up(event->button.which);
    default: return false;
    }
}
