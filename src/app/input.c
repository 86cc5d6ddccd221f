#include "app/input.h"

#include "app/gamepad.h"
#include "app/recorder.h"
#include "app/window.h"
#include "base/exit.h"
#include "base/memory.h"

#include <koma/app.h>

#include <SDL3/SDL_stdinc.h>

// A press this soon after the last, and this near to it, adds to the count of clicks.
#define DOUBLE_CLICK_SECONDS 0.5
#define DOUBLE_CLICK_DISTANCE 6

typedef struct ButtonState {
    int held;         // for KM_KEY_ANY or a button of any pad, how many are
    Ticks pressed_at; // when it, or one of those, last went down
    // Counts for one frame. They are zero in any other, so nothing has to clear them.
    int frame, presses, releases, clicks;
} ButtonState;

static ButtonState buttons[KM_BUTTON_COUNT];
// Of each key when it last went down, which its release has too.
static char letters[KM_MOUSE_LEFT];

static struct {
    Ticks delay, interval;
} repeat = {TICKS_PER_SECOND / 10 * 3, TICKS_PER_SECOND / 100 * 8};

static struct {
    KmButton button;
    KmVec2 place;
    double time;
    int clicks;
} last_press;

static struct {
    KmVec2 mouse, mouse_delta, wheel;
    bool mouse_known, blurred;
    BUFFER(KmEvent) events;
    BUFFER(const char *) dropped;
} input;

static void free_input(void) {
    BUFFER_FREE(input.events);
    BUFFER_FREE(input.dropped);
}

void km__begin_input(void) {
    input.mouse_delta = input.wheel = km_vec2(0, 0);
    input.events.count = input.dropped.count = 0;
    km__begin_text_input();
    km__begin_pen();
    km__begin_touch();
}

static ButtonState *state_of(KmButton button) {
    ButtonState *state = &buttons[(unsigned)button < KM_BUTTON_COUNT ? button : KM_NO_BUTTON];
    if (state->frame != km_frame_count())
        *state = (ButtonState){
            .held = state->held, .pressed_at = state->pressed_at, .frame = km_frame_count()};
    return state;
}

static KmModifiers held_modifiers(void) {
    KmModifiers modifiers = {.shift = km_held(KM_KEY_LEFT_SHIFT) || km_held(KM_KEY_RIGHT_SHIFT),
                             .ctrl = km_held(KM_KEY_LEFT_CTRL) || km_held(KM_KEY_RIGHT_CTRL),
                             .alt = km_held(KM_KEY_LEFT_ALT) || km_held(KM_KEY_RIGHT_ALT),
                             .super = km_held(KM_KEY_LEFT_SUPER) || km_held(KM_KEY_RIGHT_SUPER)};
#ifdef SDL_PLATFORM_APPLE
    modifiers.shortcut = modifiers.super;
#else
    modifiers.shortcut = modifiers.ctrl;
#endif
    return modifiers;
}

static void add_event(KmEvent event) {
    if (!event.text) event.text = "";
    event.mouse = input.mouse;
    event.modifiers = held_modifiers();
    event.letter = letters[is_key(event.button) ? event.button : KM_NO_BUTTON];
    if (event.kind == KM_EVENT_PRESS) event.clicks = last_press.clicks;
    BUFFER_PUSH(input.events, event);
}

static void count_event(ButtonState *state, KmEventKind kind) {
    if (kind == KM_EVENT_PRESS) {
        state->held++;
        state->presses++;
        state->clicks = last_press.clicks;
        state->pressed_at = km__clock_ticks();
    } else if (kind == KM_EVENT_RELEASE) {
        state->held--;
        state->releases++;
    }
}

static void count_click(KmButton button) {
    bool again =
        button == last_press.button && km_time() - last_press.time <= DOUBLE_CLICK_SECONDS &&
        (is_key(button) || km_distance(input.mouse, last_press.place) <= DOUBLE_CLICK_DISTANCE);
    last_press.clicks = again ? last_press.clicks + 1 : 1;
    last_press.button = button;
    last_press.place = input.mouse;
    last_press.time = km_time();
}

void km__change_button(KmButton button, KmEventKind kind) {
    // Only a button that is up can be pressed, and only one that is down can repeat or be released.
    if ((state_of(button)->held > 0) == (kind == KM_EVENT_PRESS)) return;
    if (kind != KM_EVENT_RELEASE && km__input_method_takes(button)) return;
    if (kind == KM_EVENT_PRESS) count_click(button);
    count_event(state_of(button), kind);
    if (is_key(button)) count_event(state_of(KM_KEY_ANY), kind);
    if (is_pad_button(button)) count_event(state_of(km_pad(KM_ANY_PAD, button)), kind);
    add_event((KmEvent){kind, .button = button});
}

static char letter_of(const Signal *signal) {
    if (signal->letter == NO_LETTER) return 0;
    if (signal->letter) return signal->letter;
    return us_letter(signal->button);
}

static void change_signalled(const Signal *signal, KmEventKind kind) {
    if (is_key(signal->button) && kind != KM_EVENT_RELEASE)
        letters[signal->button] = letter_of(signal);
    km__change_button(signal->button, kind);
}

static bool mouse_is_at(KmVec2 place) {
    return input.mouse_known && place.x == input.mouse.x && place.y == input.mouse.y;
}

void km__move_mouse(KmVec2 place) {
    if (mouse_is_at(place)) return;
    if (input.mouse_known)
        input.mouse_delta = km_add(input.mouse_delta, km_sub(place, input.mouse));
    input.mouse = place;
    input.mouse_known = true;
    add_event((KmEvent){.kind = KM_EVENT_MOVE});
}

// The releases would go to another window.
static void lose_focus(void) {
    input.blurred = true;
    km__compose_text("", 0, 0);
    for (int id = 0; id < KM_MAX_TOUCHES; id++) km__lift_finger(id, 0);
    km__lift_pointer(km_pen().device, 0);
    km__rest_gamepads();
    // Downwards, so that each pad's buttons are up before those that stand for any pad's.
    for (int button = KM_BUTTON_COUNT - 1; button >= KM_KEY_A; button--)
        km__change_button((KmButton)button, KM_EVENT_RELEASE);
}

static void send_button(const Signal *signal, KmEventKind kind) {
    if (is_pad_button(signal->button)) km__change_gamepad(signal);
    if (signal->button != KM_MOUSE_LEFT)
        change_signalled(signal, kind);
    else if (kind == KM_EVENT_PRESS)
        km__press_mouse(signal->age);
    else
        km__lift_pointer(KM_DEVICE_MOUSE, signal->age);
}

static KmPen pen_sample(const Signal *signal) {
    return (KmPen){signal->vector,
                   signal->pressure,
                   km_mul(signal->tilt, KM_DEGREE),
                   .device = KM_DEVICE_PEN,
                   .down = signal->kind == SIGNAL_PEN,
                   .eraser = signal->eraser};
}

static float rounded_tilt(float degrees) {
    return rounded_to_step(km_clamp(degrees, -LARGEST_TILT, LARGEST_TILT));
}

// In range, and with no more digits than a recording keeps.
static Signal tidied(Signal signal) {
    signal.vector = km_vec2(rounded_to_step(signal.vector.x), rounded_to_step(signal.vector.y));
    signal.tilt = km_vec2(rounded_tilt(signal.tilt.x), rounded_tilt(signal.tilt.y));
    signal.pressure = rounded_to_step(km_clamp(signal.pressure, 0, 1));
    signal.age = is_timed(&signal) ? SDL_clamp(signal.age, 0, km__frame_ticks()) : 0;
    return signal;
}

void km__send(Signal signal) {
    km__on_exit(EXIT_CACHES, free_input);
    signal = tidied(signal);
    KmVec2 vector = signal.vector;
    if (signal.kind == SIGNAL_MOVE && mouse_is_at(vector)) return;
    km__record(&signal);

    const char *text = signal.text ? km_format("%s", signal.text) : "";
    switch (signal.kind) {
    case SIGNAL_DOWN: send_button(&signal, KM_EVENT_PRESS); break;
    case SIGNAL_UP: send_button(&signal, KM_EVENT_RELEASE); break;
    case SIGNAL_REPEAT: change_signalled(&signal, KM_EVENT_REPEAT); break;
    case SIGNAL_MOVE: km__point_mouse(vector, signal.age); break;
    case SIGNAL_PEN:
    case SIGNAL_HOVER: km__point(pen_sample(&signal), signal.age); break;
    case SIGNAL_FINGER: km__touch(signal.finger, vector, signal.pressure, signal.age); break;
    case SIGNAL_LIFT: km__lift_finger(signal.finger, signal.age); break;
    case SIGNAL_PLUG:
    case SIGNAL_UNPLUG:
    case SIGNAL_STICK:
    case SIGNAL_TRIGGER: km__change_gamepad(&signal); break;
    case SIGNAL_WHEEL:
        input.wheel = km_add(input.wheel, vector);
        add_event((KmEvent){KM_EVENT_WHEEL, .wheel = vector});
        break;
    case SIGNAL_TEXT:
        km__commit_text(text);
        add_event((KmEvent){KM_EVENT_TEXT, .text = text});
        break;
    case SIGNAL_COMPOSE: km__compose_text(text, signal.cursor, signal.selected); break;
    case SIGNAL_DROP: BUFFER_PUSH(input.dropped, text); break;
    case SIGNAL_CLIPBOARD: km__set_own_clipboard(text); break;
    case SIGNAL_RESIZE: km__resize_window((KmSize){(int)vector.x, (int)vector.y}); break;
    case SIGNAL_FOCUS: input.blurred = false; break;
    case SIGNAL_BLUR: lose_focus(); break;
    case SIGNAL_QUIT: km_quit(); break;
    case SIGNAL_KIND_COUNT: break;
    }
}

static void report_non_button(int value) {
    if (value < ' ' || value > '~')
        km_log("%d names no button; a button is a constant such as KM_KEY_SPACE", value);
    else
        km_log("'%c' is a character, and names no button; write a constant such as KM_KEY_%c",
               value, SDL_isalnum(value) ? SDL_toupper(value) : 'A');
}

static const ButtonState *asked(KmButton button) {
    if (button && !is_button(button)) report_non_button((int)button);
    if (is_pad_button(button)) km__want_gamepads();
    return state_of(button);
}

bool km_pressed(KmButton button) { return asked(button)->presses; }
bool km_held(KmButton button) { return asked(button)->held; }
bool km_released(KmButton button) { return asked(button)->releases; }
int km_presses(KmButton button) { return asked(button)->presses; }
int km_clicks(KmButton button) { return asked(button)->clicks; }

static Ticks held_ticks(KmButton button) {
    const ButtonState *state = asked(button);
    return state->held ? km__clock_ticks() - state->pressed_at : 0;
}

float km_held_time(KmButton button) { return (float)seconds_from_ticks(held_ticks(button)); }

static Ticks repeats_within(Ticks held) {
    return held < repeat.delay ? 0 : 1 + (held - repeat.delay) / repeat.interval;
}

int km_repeats(KmButton button) {
    Ticks held = held_ticks(button);
    Ticks repeats = repeats_within(held) - repeats_within(held - km__frame_ticks());
    return km_presses(button) + (int)repeats;
}

// In whole microseconds, since 0.1f is a little more than the frames that fill a tenth of a second.
static Ticks repeat_ticks(float seconds) {
    return ticks_from_seconds(round((double)km_clamp(seconds, 0.001F, 3600) * 1e6) / 1e6);
}

void km_set_repeat(float delay, float interval) {
    repeat.delay = repeat_ticks(delay);
    repeat.interval = repeat_ticks(interval);
}

KmModifiers km_modifiers(void) {
    for (int i = input.events.count - 1; i >= 0; i--) {
        const KmEvent *event = &input.events.items[i];
        if ((event->kind == KM_EVENT_PRESS || event->kind == KM_EVENT_REPEAT) &&
            !is_modifier(event->button))
            return event->modifiers;
    }
    return held_modifiers();
}

KmVec2 km_mouse(void) { return input.mouse; }
KmVec2 km_mouse_delta(void) { return input.mouse_delta; }
KmVec2 km_wheel(void) { return input.wheel; }
bool km_focused(void) { return !input.blurred; }
KmPaths km_dropped_files(void) { return (KmPaths){input.dropped.items, input.dropped.count}; }
KmEvents km_events(void) { return (KmEvents){input.events.items, input.events.count}; }
