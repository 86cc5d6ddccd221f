// Turns SDL's events into signals.
#include "app/gamepad.h"
#include "app/gl_context.h"
#include "app/input.h"
#include "app/system_pen.h"
#include "app/window.h"
#include "base/browser.h"

#include <SDL3/SDL_timer.h>

static_assert(KM_KEY_A - KM_KEY_USB == SDL_SCANCODE_A &&
                  KM_KEY_BACKSLASH - KM_KEY_USB == SDL_SCANCODE_BACKSLASH &&
                  KM_KEY_MENU - KM_KEY_USB == SDL_SCANCODE_APPLICATION &&
                  KM_KEY_MUHENKAN - KM_KEY_USB == SDL_SCANCODE_INTERNATIONAL5 &&
                  KM_KEY_RIGHT_SUPER - KM_KEY_USB == SDL_SCANCODE_RGUI &&
                  KM_MOUSE_LEFT - KM_KEY_USB == SDL_SCANCODE_COUNT,
              "keys are in the order of SDL's scancodes");

// In window coordinates, so that the mouse's place can be worked out again when the window changes.
static KmVec2 pointer;
static bool pointer_known;
static Ticks age; // of the event in hand

static void point_at(float x, float y) {
    pointer = km_vec2(x, y);
    pointer_known = true;
    km__send((Signal){SIGNAL_MOVE, .vector = km__window_to_logical(pointer), .age = age});
}

static void send_key(const SDL_KeyboardEvent *key) {
    SignalKind kind = key->repeat ? SIGNAL_REPEAT : key->down ? SIGNAL_DOWN : SIGNAL_UP;
    if (key->scancode < SDL_SCANCODE_A || key->scancode >= SDL_SCANCODE_COUNT) return;
    Signal signal = {kind, .button = (KmButton)(KM_KEY_USB + (int)key->scancode)};
    // SDL gives the letters of a US layout where the user's has no Latin ones.
    int letter = key->key >= SDLK_A && key->key <= SDLK_Z ? (int)key->key : 0;
    if (key->down && key->key != SDLK_UNKNOWN && letter != us_letter(signal.button))
        signal.letter = (char)(letter ? letter : NO_LETTER);
    km__send(signal);
}

static void send_click(const SDL_MouseButtonEvent *click) {
    if (click->button < SDL_BUTTON_LEFT || click->button > SDL_BUTTON_X2) return;
    point_at(click->x, click->y);
    km__send((Signal){click->down ? SIGNAL_DOWN : SIGNAL_UP,
                      .button = (KmButton)(KM_MOUSE_LEFT + click->button - SDL_BUTTON_LEFT),
                      .age = age});
}

static void send_input(const SDL_Event *event) {
    if (km__take_pen_event(event, age)) {
        pointer_known = false;
        return;
    }
    km__finish_pen_sample();
    switch (event->type) {
    case SDL_EVENT_KEY_DOWN:
    case SDL_EVENT_KEY_UP: send_key(&event->key); break;
    case SDL_EVENT_MOUSE_BUTTON_DOWN:
    case SDL_EVENT_MOUSE_BUTTON_UP: send_click(&event->button); break;
    case SDL_EVENT_MOUSE_MOTION: point_at(event->motion.x, event->motion.y); break;
    case SDL_EVENT_MOUSE_WHEEL:
        km__send((Signal){SIGNAL_WHEEL, .vector = {event->wheel.x, -event->wheel.y}});
        break;
    case SDL_EVENT_TEXT_INPUT: km__send((Signal){SIGNAL_TEXT, .text = event->text.text}); break;
    case SDL_EVENT_TEXT_EDITING:
        // An input method that gives no cursor has it at the end.
        km__send((Signal){SIGNAL_COMPOSE, .text = event->edit.text,
                          .cursor = event->edit.start < 0 ? INT32_MAX : event->edit.start,
                          .selected = max_int(event->edit.length, 0)});
        break;
    case SDL_EVENT_DROP_FILE:
        point_at(event->drop.x, event->drop.y);
        km__send((Signal){SIGNAL_DROP, .text = event->drop.data});
        break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED: km__send((Signal){.kind = SIGNAL_FOCUS}); break;
    case SDL_EVENT_WINDOW_FOCUS_LOST: km__send((Signal){.kind = SIGNAL_BLUR}); break;
    case SDL_EVENT_WINDOW_PIXEL_SIZE_CHANGED:
        if (pointer_known) point_at(pointer.x, pointer.y);
        break;
    default: break;
    }
}

// Where the system gives no times, as on X11, SDL stamps events as it fetches them. Those are
// spread evenly over the frame. Tenths of a millisecond keep a recording short.
static Ticks age_of(const SDL_Event *event, Uint64 fetched_at, int later, int count) {
    Ticks exact = event->common.timestamp < fetched_at
                      ? ticks_from_seconds((double)(fetched_at - event->common.timestamp) * 1e-9)
                      : km__frame_ticks() * max_int(later, 0) / max_int(count, 1);
    return exact - exact % (TICKS_PER_SECOND / 10000);
}

// The size goes by way of a signal, so that a recording has it.
static void follow_window(bool playing) {
    KmSize size;
    if (playing || !km__area_is_behind(&size)) return;
    km__send((Signal){SIGNAL_RESIZE, .vector = {(float)size.w, (float)size.h}});
    if (pointer_known) point_at(pointer.x, pointer.y);
}

void km__poll_events(bool playing) {
    km__recover_gl();
    age = 0;
    follow_window(playing);
    km__update_system_gamepads(playing);
    Uint64 now = SDL_GetTicksNS();
    SDL_PumpEvents();
    int count = SDL_PeepEvents(nullptr, 0, SDL_PEEKEVENT, SDL_EVENT_FIRST, SDL_EVENT_LAST);
    SDL_Event event;
    for (int later = count - 1; SDL_PollEvent(&event); later--) {
        age = age_of(&event, now, later, count);
        if (event.type >= SDL_EVENT_WINDOW_FIRST && event.type <= SDL_EVENT_WINDOW_LAST) {
            km__handle_window_event(&event.window);
            follow_window(playing);
        }
        km__take_gamepad_event(&event, playing);
        if (event.type == SDL_EVENT_QUIT || event.type == SDL_EVENT_WINDOW_CLOSE_REQUESTED)
            km__send((Signal){.kind = SIGNAL_QUIT});
        else if (!playing)
            send_input(&event);
    }
    km__finish_pen_sample();
#ifdef __EMSCRIPTEN__
    // SDL has no input method in a browser, so the page supplies one.
    const char *committed = km__browser_take_text(true), *composed = km__browser_take_text(false);
    if (committed && !playing) km__send((Signal){SIGNAL_TEXT, .text = committed});
    if (composed && !playing)
        km__send((Signal){SIGNAL_COMPOSE, .text = composed, .cursor = INT32_MAX});
#endif
}
