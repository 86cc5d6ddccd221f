#include "app/gamepad.h"

#include "app/input.h"

#include <SDL3/SDL_stdinc.h>

// A trigger or a stick presses its button at one amount and releases it at a lower one, so that a
// tremor between them does nothing.
#define PRESS_AMOUNT 0.5F
#define RELEASE_AMOUNT 0.35F
// Many sticks fall a little short of their full radius.
#define FULL_RADIUS 0.95F
#define TRIGGER_DEAD_ZONE 0.05F

typedef struct Pad {
    bool connected;
    char name[128];
    // Left and right, before their dead zones.
    KmVec2 sticks[2];
    float triggers[2];
} Pad;

static Pad pads[KM_MAX_PADS];
static float dead_zone = 0.2F;

static bool is_slot(int pad) { return pad >= 0 && pad < KM_MAX_PADS; }
static bool is_asked(int slot, int pad) { return pad == KM_ANY_PAD || pad == slot; }

KmButton km_pad(int pad, KmButton button) {
    if (!is_pad_button(button)) return button;
    if (pad != KM_ANY_PAD && !is_slot(pad)) return KM_NO_BUTTON;
    int offset = ((int)button - KM_PAD_SOUTH) % KM_DETAIL_PAD_BUTTONS;
    return (KmButton)(KM_PAD_SOUTH + (pad + 1) * KM_DETAIL_PAD_BUTTONS + offset);
}

int km_pad_of(KmButton button) {
    return is_pad_button(button) ? ((int)button - KM_PAD_SOUTH) / KM_DETAIL_PAD_BUTTONS - 1
                                 : KM_ANY_PAD;
}

static float beyond(float amount, float dead, float full) {
    return km_clamp((amount - dead) / (full - dead), 0, 1);
}

static KmVec2 stick_of(const Pad *pad, int side) {
    float length = km_length(pad->sticks[side]);
    if (length <= dead_zone) return km_vec2(0, 0);
    return km_mul(pad->sticks[side], beyond(length, dead_zone, FULL_RADIUS) / length);
}

// `button` is of any pad, and KM_PAD_LEFT_TRIGGER or later.
static float analogue_amount(const Pad *pad, KmButton button) {
    if (button <= KM_PAD_RIGHT_TRIGGER)
        return beyond(pad->triggers[button == KM_PAD_RIGHT_TRIGGER], TRIGGER_DEAD_ZONE, 1);
    int direction = (int)button - KM_PAD_LEFT_STICK_UP;
    KmVec2 stick = stick_of(pad, direction / 4);
    const float amounts[] = {-stick.y, stick.y, -stick.x, stick.x};
    return km_clamp(amounts[direction % 4], 0, 1);
}

static void work_buttons(int slot, int first, int count) {
    for (int button = first; button < first + count; button++) {
        float amount = analogue_amount(&pads[slot], (KmButton)button);
        if (amount >= PRESS_AMOUNT || amount < RELEASE_AMOUNT)
            km__change_button(km_pad(slot, (KmButton)button),
                              amount >= PRESS_AMOUNT ? KM_EVENT_PRESS : KM_EVENT_RELEASE);
    }
}

static void unplug(int slot) {
    pads[slot] = (Pad){};
    for (int button = KM_PAD_SOUTH; button < KM_PAD_SOUTH + KM_DETAIL_PAD_BUTTONS; button++)
        km__change_button(km_pad(slot, (KmButton)button), KM_EVENT_RELEASE);
}

void km__change_gamepad(const Signal *signal) {
    int slot = signal->button ? km_pad_of(signal->button) : signal->pad, side = signal->right;
    if (!is_slot(slot)) return;
    Pad *pad = &pads[slot];
    // A script need not plug in the pad that it uses.
    pad->connected = true;
    if (signal->kind == SIGNAL_PLUG) {
        SDL_utf8strlcpy(pad->name, signal->text, sizeof pad->name);
    } else if (signal->kind == SIGNAL_UNPLUG) {
        unplug(slot);
    } else if (signal->kind == SIGNAL_STICK) {
        pad->sticks[side] = signal->vector;
        work_buttons(slot, KM_PAD_LEFT_STICK_UP + side * 4, 4);
    } else if (signal->kind == SIGNAL_TRIGGER) {
        pad->triggers[side] = signal->pressure;
        work_buttons(slot, KM_PAD_LEFT_TRIGGER + side, 1);
    }
}

void km__rest_gamepads(void) {
    for (Pad *pad = pads; pad < pads + KM_MAX_PADS; pad++) {
        SDL_zeroa(pad->sticks);
        SDL_zeroa(pad->triggers);
    }
}

// For KM_ANY_PAD, the first. NULL if it is not connected.
static const Pad *connected_pad(int pad) {
    km__want_gamepads();
    for (int slot = 0; slot < KM_MAX_PADS; slot++)
        if (is_asked(slot, pad) && pads[slot].connected) return &pads[slot];
    return nullptr;
}

bool km_pad_connected(int pad) { return connected_pad(pad); }
const char *km_pad_name(int pad) { return connected_pad(pad) ? connected_pad(pad)->name : ""; }

static KmVec2 furthest_stick(int pad, int side) {
    km__want_gamepads();
    KmVec2 furthest = {0, 0};
    for (int slot = 0; slot < KM_MAX_PADS; slot++) {
        KmVec2 stick = stick_of(&pads[slot], side);
        if (is_asked(slot, pad) && km_length(stick) > km_length(furthest)) furthest = stick;
    }
    return furthest;
}

KmVec2 km_left_stick(int pad) { return furthest_stick(pad, 0); }
KmVec2 km_right_stick(int pad) { return furthest_stick(pad, 1); }

float km_amount(KmButton button) {
    bool held = km_held(button);
    KmButton of_any = km_pad(KM_ANY_PAD, button);
    float most = 0;
    if (is_pad_button(button) && of_any >= KM_PAD_LEFT_TRIGGER &&
        of_any <= KM_PAD_RIGHT_STICK_RIGHT)
        for (int slot = 0; slot < KM_MAX_PADS; slot++)
            if (is_asked(slot, km_pad_of(button)))
                most = fmaxf(most, analogue_amount(&pads[slot], of_any));
    return most > 0 ? most : held;
}

void km_set_dead_zone(float radius) { dead_zone = km_clamp(radius, 0, 0.9F); }
