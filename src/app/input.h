// How signals become the state that programs poll.
#ifndef KOMA_APP_INPUT_H
#define KOMA_APP_INPUT_H

#include "app/signal.h"

// input.c

// Forgets the last frame's edges, text and events.
void km__begin_input(void);
// Records a signal and acts on it. Its text is copied.
void km__send(Signal signal);
void km__change_button(KmButton button, KmEventKind kind);
void km__move_mouse(KmVec2 place);

// pen.c

void km__begin_pen(void);
// These move the mouse and work its left button, unless another device is down.
void km__point(KmPen sample, Ticks age);
void km__point_mouse(KmVec2 place, Ticks age);
void km__press_mouse(Ticks age);
void km__lift_pointer(KmDevice device, Ticks age);

// touch.c

void km__begin_touch(void);
// Puts a finger down, or moves it.
void km__touch(int id, KmVec2 place, float pressure, Ticks age);
void km__lift_finger(int id, Ticks age);

// system_events.c

// Sends what SDL has queued. While a script is playing, only a request to close gets through.
void km__poll_events(bool playing);

// text_input.c

void km__begin_text_input(void);
void km__commit_text(const char *text);
void km__compose_text(const char *text, int cursor, int selected);
// Whether a press of this button is the input method's own business.
bool km__input_method_takes(KmButton button);
// Turns the input method on or off, as the frame that has just ended asked.
void km__apply_text_request(void);

// cursor.c

// Shows the cursor that the frame asked for, and goes back to asking for the arrow.
void km__apply_cursor(void);

// clipboard.c

void km__set_own_clipboard(const char *text);

#endif
