// One piece of input, as the system or a script gives it, and as a recording keeps it.
#ifndef KOMA_APP_SIGNAL_H
#define KOMA_APP_SIGNAL_H

#include "app/clock.h"

#include <koma/input.h>
#include <koma/pen.h>

typedef enum SignalKind {
    SIGNAL_DOWN,
    SIGNAL_UP,
    SIGNAL_REPEAT,
    SIGNAL_MOVE,
    SIGNAL_WHEEL,
    SIGNAL_PEN,
    SIGNAL_HOVER,
    SIGNAL_FINGER,
    SIGNAL_LIFT,
    SIGNAL_PLUG,
    SIGNAL_UNPLUG,
    SIGNAL_STICK,
    SIGNAL_TRIGGER,
    SIGNAL_TEXT,
    SIGNAL_COMPOSE,
    SIGNAL_DROP,
    SIGNAL_CLIPBOARD,
    SIGNAL_RESIZE,
    SIGNAL_FOCUS,
    SIGNAL_BLUR,
    SIGNAL_QUIT,
    SIGNAL_KIND_COUNT
} SignalKind;

typedef struct Signal {
    SignalKind kind;
    KmButton button;
    char letter; // of a key, or NO_LETTER; 0 if it is as on a US layout
    KmVec2 vector;
    int cursor, selected; // of a composition, in characters
    const char *text;
    float pressure;
    KmVec2 tilt; // in degrees
    bool eraser;
    int finger;
    int pad;
    bool right; // which stick or trigger
    Ticks age;  // how long before the frame's time it happened
} Signal;

typedef enum Operands {
    OPERANDS_NONE,
    OPERANDS_BUTTON,
    OPERANDS_VECTOR,
    OPERANDS_SIZE,
    OPERANDS_PEN,
    OPERANDS_FINGER,
    OPERANDS_PAD,
    OPERANDS_TEXT,
    OPERANDS_COMPOSITION
} Operands;

// How each kind is written in a script.
typedef struct SignalSyntax {
    const char *word;
    Operands operands;
} SignalSyntax;

extern const SignalSyntax km__signal_syntax[SIGNAL_KIND_COUNT];

// The button that a misspelt, lower-case name most likely means, or KM_NO_BUTTON.
KmButton km__button_like(const char *name);

// Vectors are rounded to this many decimals as they come in, so that their text is exact.
constexpr int VECTOR_DECIMALS = 4;
constexpr int VECTOR_STEPS = 10000;
#define LARGEST_COORDINATE 1e9F
#define LARGEST_TILT 90

static inline long long to_steps(float value) {
    return llround((double)km_clamp(value, -LARGEST_COORDINATE, LARGEST_COORDINATE) * VECTOR_STEPS);
}
static inline float rounded_to_step(float value) {
    return (float)((double)to_steps(value) / VECTOR_STEPS);
}

// Only the pointer's samples have times of their own.
static inline bool is_timed(const Signal *signal) {
    return signal->button == KM_MOUSE_LEFT || signal->kind == SIGNAL_MOVE ||
           (signal->kind >= SIGNAL_PEN && signal->kind <= SIGNAL_LIFT);
}

static inline bool is_button(KmButton button) {
    return button == KM_KEY_ANY || (button >= KM_KEY_A && button < KM_BUTTON_COUNT);
}

static inline bool is_key(KmButton button) { return button < KM_MOUSE_LEFT; }

constexpr int NO_LETTER = '-';
static inline char us_letter(KmButton button) {
    return (char)(button >= KM_KEY_A && button <= KM_KEY_Z ? 'a' + (int)button - KM_KEY_A : 0);
}

static inline bool is_modifier(KmButton button) {
    return button >= KM_KEY_LEFT_CTRL && button <= KM_KEY_RIGHT_SUPER;
}

#endif
