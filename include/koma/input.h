// Keyboard, mouse, text entry and the clipboard. Input changes only in km_frame, and the text
// and lists that these calls give last until the next one.
#ifndef KM_INPUT_H
#define KM_INPUT_H

#include "files.h"
#include "math.h"

KM_BEGIN_C

// How many gamepads there can be.
enum { KM_MAX_PADS = 8, KM_DETAIL_PAD_BUTTONS = 31 };

// A key, or a button of the mouse, the pen or a gamepad. A key is a place on the keyboard, named
// for what a US layout has there, so WASD is the same shape everywhere. A character such as 'a' is
// no button: asking about one is reported.
// clang-format off
typedef enum KmButton {
    KM_NO_BUTTON,
    KM_KEY_USB = 256, // plus a USB usage gives that key, even one that has no name here
    KM_KEY_ANY, // all of the keyboard as one key
    KM_KEY_A = KM_KEY_USB + 4, KM_KEY_B, KM_KEY_C, KM_KEY_D, KM_KEY_E, KM_KEY_F, KM_KEY_G, KM_KEY_H,
    KM_KEY_I, KM_KEY_J, KM_KEY_K, KM_KEY_L, KM_KEY_M, KM_KEY_N, KM_KEY_O, KM_KEY_P, KM_KEY_Q,
    KM_KEY_R, KM_KEY_S, KM_KEY_T, KM_KEY_U, KM_KEY_V, KM_KEY_W, KM_KEY_X, KM_KEY_Y, KM_KEY_Z,
    KM_KEY_1, KM_KEY_2, KM_KEY_3, KM_KEY_4, KM_KEY_5, KM_KEY_6, KM_KEY_7, KM_KEY_8, KM_KEY_9,
    KM_KEY_0, KM_KEY_ENTER, KM_KEY_ESCAPE, KM_KEY_BACKSPACE, KM_KEY_TAB, KM_KEY_SPACE,
    KM_KEY_MINUS, KM_KEY_EQUALS, KM_KEY_LEFT_BRACKET, KM_KEY_RIGHT_BRACKET, KM_KEY_BACKSLASH,
    KM_KEY_SEMICOLON = KM_KEY_USB + 51, KM_KEY_APOSTROPHE, KM_KEY_GRAVE, KM_KEY_COMMA,
    KM_KEY_PERIOD, KM_KEY_SLASH, KM_KEY_CAPS_LOCK,
    KM_KEY_F1, KM_KEY_F2, KM_KEY_F3, KM_KEY_F4, KM_KEY_F5, KM_KEY_F6, KM_KEY_F7, KM_KEY_F8,
    KM_KEY_F9, KM_KEY_F10, KM_KEY_F11, KM_KEY_F12,
    KM_KEY_PRINT_SCREEN, KM_KEY_SCROLL_LOCK, KM_KEY_PAUSE,
    KM_KEY_INSERT, KM_KEY_HOME, KM_KEY_PAGE_UP, KM_KEY_DELETE, KM_KEY_END, KM_KEY_PAGE_DOWN,
    KM_KEY_RIGHT, KM_KEY_LEFT, KM_KEY_DOWN, KM_KEY_UP,
    KM_KEY_NUM_LOCK, KM_KEY_NUM_DIVIDE, KM_KEY_NUM_MULTIPLY, KM_KEY_NUM_MINUS, KM_KEY_NUM_PLUS,
    KM_KEY_NUM_ENTER, KM_KEY_NUM_1, KM_KEY_NUM_2, KM_KEY_NUM_3, KM_KEY_NUM_4, KM_KEY_NUM_5,
    KM_KEY_NUM_6, KM_KEY_NUM_7, KM_KEY_NUM_8, KM_KEY_NUM_9, KM_KEY_NUM_0, KM_KEY_NUM_PERIOD,
    KM_KEY_ISO_BACKSLASH, KM_KEY_MENU,
    KM_KEY_RO = KM_KEY_USB + 135, KM_KEY_KANA, KM_KEY_YEN, KM_KEY_HENKAN, KM_KEY_MUHENKAN,
    KM_KEY_LEFT_CTRL = KM_KEY_USB + 224, KM_KEY_LEFT_SHIFT, KM_KEY_LEFT_ALT, KM_KEY_LEFT_SUPER,
    KM_KEY_RIGHT_CTRL, KM_KEY_RIGHT_SHIFT, KM_KEY_RIGHT_ALT, KM_KEY_RIGHT_SUPER,

    // Keys end here, and each other device has a range of its own.
    KM_MOUSE_LEFT = KM_KEY_USB + 512, KM_MOUSE_MIDDLE, KM_MOUSE_RIGHT, KM_MOUSE_BACK,
    KM_MOUSE_FORWARD,
    KM_PEN_1, KM_PEN_2, KM_PEN_3, // on its side, from the tip up

    // Of any gamepad; km_pad gives those of one. South is the lowest face button, whatever it says.
    KM_PAD_SOUTH, KM_PAD_EAST, KM_PAD_WEST, KM_PAD_NORTH,
    KM_PAD_BACK, KM_PAD_GUIDE, KM_PAD_START, KM_PAD_LEFT_STICK, KM_PAD_RIGHT_STICK,
    KM_PAD_LEFT_SHOULDER, KM_PAD_RIGHT_SHOULDER, KM_PAD_UP, KM_PAD_DOWN, KM_PAD_LEFT, KM_PAD_RIGHT,
    KM_PAD_MISC, KM_PAD_PADDLE_1, KM_PAD_PADDLE_2, KM_PAD_PADDLE_3, KM_PAD_PADDLE_4,
    KM_PAD_TOUCHPAD,
    // These are down while pushed over half way.
    KM_PAD_LEFT_TRIGGER, KM_PAD_RIGHT_TRIGGER,
    KM_PAD_LEFT_STICK_UP, KM_PAD_LEFT_STICK_DOWN, KM_PAD_LEFT_STICK_LEFT, KM_PAD_LEFT_STICK_RIGHT,
    KM_PAD_RIGHT_STICK_UP, KM_PAD_RIGHT_STICK_DOWN, KM_PAD_RIGHT_STICK_LEFT,
    KM_PAD_RIGHT_STICK_RIGHT,
    KM_BUTTON_COUNT = KM_PAD_SOUTH + (1 + KM_MAX_PADS) * KM_DETAIL_PAD_BUTTONS
} KmButton;
// clang-format on

// Tells whether a button went down since the last frame.
bool km_pressed(KmButton button);
// Tells whether a button is down now. A tap that fits between two frames is pressed and released,
// but not held.
bool km_held(KmButton button);
// Tells whether a button came up since the last frame. All come up when the window loses the focus.
bool km_released(KmButton button);
// Gives how many times a button went down since the last frame.
int km_presses(KmButton button);
// Gives the seconds since the frame in which a button went down, or 0 if it is up.
float km_held_time(KmButton button);
// Gives how many times a button went down or, being held, repeated since the last frame. It goes by
// the frame clock, so keys, pads and sticks are alike, and a replay sees the same.
int km_repeats(KmButton button);
// Sets the seconds before a held button first repeats, and between its repeats. They start as 0.3
// and 0.08, and are kept within 0.001 to 3600. Actions and menus follow them too.
void km_set_repeat(float delay, float interval);
// Counts quick presses in one place: 1, 2 for a double click, 3 for a triple, and so on. It is 0
// except in the frame of a press.
int km_clicks(KmButton button);
// Gives a button's name, as input scripts spell it: "space", "left_shift", "mouse_left".
const char *km_button_name(KmButton button);
// Gives the button that has a name, or KM_NO_BUTTON. Case does not matter.
KmButton km_button_named(const char *name);

// Which modifier keys are down, on either side of the keyboard.
typedef struct KmModifiers {
    bool shift, ctrl, alt, super;
    bool shortcut; // Command on a Mac, and Ctrl elsewhere
} KmModifiers;

// Tells whether Shift, Ctrl, Alt and Super are down. They are as at this frame's last press or
// repeat, if it has one, so that a quick Ctrl+S is not missed.
KmModifiers km_modifiers(void);

// Gives where the mouse is, in logical pixels. It can lie outside the area: over the bars, or in a
// drag.
KmVec2 km_mouse(void);
// Gives how far the mouse has moved since the last frame, in logical pixels.
KmVec2 km_mouse_delta(void);
// Gives the notches that the wheel has turned since the last frame. Positive scrolls right and
// down.
KmVec2 km_wheel(void);

// The shapes of the mouse's cursor.
typedef enum KmCursor {
    KM_CURSOR_ARROW,
    KM_CURSOR_HAND,
    KM_CURSOR_TEXT,
    KM_CURSOR_CROSSHAIR,
    KM_CURSOR_MOVE,
    KM_CURSOR_RESIZE_X,
    KM_CURSOR_RESIZE_Y,
    KM_CURSOR_RESIZE_FALLING, // top left to bottom right
    KM_CURSOR_RESIZE_RISING,
    KM_CURSOR_FORBIDDEN,
    KM_CURSOR_WAIT,
    KM_CURSOR_HIDDEN
} KmCursor;

// Sets the cursor's shape, or hides it, for this frame only.
void km_cursor(KmCursor cursor);
// Gives the shape that this frame has asked for so far.
KmCursor km_current_cursor(void);

// Tells whether the keyboard goes to this window.
bool km_focused(void);

// Gives the files that were dropped on the window since the last frame, at km_mouse().
KmPaths km_dropped_files(void);

// Turns on typing and the input method, for as long as it is called in every frame. `caret` is in
// logical pixels, and the list of candidates opens beside it.
void km_accept_text(KmRect caret);
// Gives what was typed or committed since the last frame, or "".
const char *km_typed(void);

// Text that the input method is still working on, to be shown at the caret. While there is some,
// keys belong to the input method and are not pressed; nor is the Enter that commits it.
typedef struct KmComposition {
    const char *text; // "" if there is none
    int cursor;       // a byte offset
    int selected;     // bytes from the cursor on: the part that is being converted
} KmComposition;

// Gives the text that the input method is converting.
KmComposition km_composition(void);

// Gives the text on the clipboard, or "". A headless or replayed run has a clipboard of its own.
const char *km_clipboard(void);
// Copies text to the clipboard.
void km_set_clipboard(const char *text);

// What an event is.
typedef enum KmEventKind {
    KM_EVENT_PRESS,
    KM_EVENT_REPEAT, // of a held key, at the system's rate for typing
    KM_EVENT_RELEASE,
    KM_EVENT_MOVE,
    KM_EVENT_TEXT,
    KM_EVENT_WHEEL
} KmEventKind;

// One thing that the user did.
typedef struct KmEvent {
    KmEventKind kind;
    KmButton button;       // of a press, repeat or release
    const char *text;      // "" unless it is text
    KmVec2 mouse;          // as it was at that moment
    KmModifiers modifiers; // likewise
    // The key's letter in the user's layout, 'a' to 'z', or else 0: for shortcuts such as Ctrl+Z.
    char letter;
    int clicks;   // of a press, as for km_clicks; otherwise 0
    KmVec2 wheel; // the notches of a turn, as for km_wheel
} KmEvent;

// A list of events, for km_each.
typedef struct KmEvents {
    KmEvent *items;
    int count;
} KmEvents;

// Gives every event since the last frame, in order.
KmEvents km_events(void);

// Plays an input script, such as "click 400 300", in place of any other. The next frame is its
// first. False, with a message, if the script is wrong. docs/input.md has the grammar.
bool km_play_input(const char *script);

KM_END_C

#endif
