// Gives SDL's gamepads their slots, and turns their events into signals.
#include "app/gamepad.h"
#include "app/input.h"
#include "app/playback.h"
#include "base/exit.h"
#include "base/log.h"

#include <SDL3/SDL.h>

static_assert(KM_PAD_START - KM_PAD_SOUTH == SDL_GAMEPAD_BUTTON_START &&
                  KM_PAD_UP - KM_PAD_SOUTH == SDL_GAMEPAD_BUTTON_DPAD_UP &&
                  KM_PAD_TOUCHPAD - KM_PAD_SOUTH == SDL_GAMEPAD_BUTTON_TOUCHPAD,
              "a pad's buttons are in SDL's order");

typedef struct Slot {
    SDL_Gamepad *gamepad;
    SDL_JoystickID id;
    uint32_t identity; // of the last pad that was here
    bool announced;
    float axes[SDL_GAMEPAD_AXIS_COUNT];
} Slot;

static Slot slots[KM_MAX_PADS];
static bool wanted, started;
// Some events were not passed on, because a script was playing or the window had no focus.
static bool behind;

void km__want_gamepads(void) { wanted = true; }

static void close_gamepads(void) {
    for (Slot *slot = slots; slot < slots + KM_MAX_PADS; slot++) {
        if (slot->gamepad) SDL_CloseGamepad(slot->gamepad);
        *slot = (Slot){};
    }
}

static int number_of(const Slot *slot) { return (int)(slot - slots); }

static Slot *slot_of(SDL_JoystickID id) {
    for (Slot *slot = slots; slot < slots + KM_MAX_PADS; slot++)
        if (slot->gamepad && slot->id == id) return slot;
    return nullptr;
}

// The model, and the serial number if it has one.
static uint32_t identity_of(SDL_Gamepad *gamepad) {
    SDL_GUID model = SDL_GetGamepadGUIDForID(SDL_GetGamepadID(gamepad));
    const char *serial = SDL_GetGamepadSerial(gamepad);
    return SDL_crc32(SDL_crc32(0, &model, sizeof model), serial, serial ? SDL_strlen(serial) : 0);
}

static Slot *free_slot_for(uint32_t identity) {
    Slot *lowest = nullptr;
    for (Slot *slot = slots; slot < slots + KM_MAX_PADS; slot++) {
        if (slot->gamepad) continue;
        if (slot->identity == identity) return slot;
        if (!lowest) lowest = slot;
    }
    return lowest;
}

static void open_gamepad(SDL_JoystickID id) {
    SDL_Gamepad *gamepad = slot_of(id) ? nullptr : SDL_OpenGamepad(id);
    if (!gamepad) return;
    uint32_t identity = identity_of(gamepad);
    Slot *slot = free_slot_for(identity);
    if (!slot) {
        km_log("a gamepad is ignored until one of the other %d is unplugged", KM_MAX_PADS);
        SDL_CloseGamepad(gamepad);
        return;
    }
    *slot = (Slot){gamepad, id, identity, .announced = slot->announced};
    SDL_SetGamepadPlayerIndex(gamepad, number_of(slot));
}

static void open_waiting_gamepads(void) {
    SDL_JoystickID *ids = SDL_GetGamepads(nullptr);
    for (const SDL_JoystickID *id = ids; id && *id; id++) open_gamepad(*id);
    SDL_free(ids);
}

static void announce_plugs(void) {
    for (Slot *slot = slots; slot < slots + KM_MAX_PADS; slot++) {
        if (slot->announced == (slot->gamepad != nullptr)) continue;
        slot->announced = !slot->announced;
        const char *name = slot->gamepad ? SDL_GetGamepadName(slot->gamepad) : nullptr;
        km__send((Signal){slot->gamepad ? SIGNAL_PLUG : SIGNAL_UNPLUG, .pad = number_of(slot),
                          .text = name ? name : ""});
    }
}

static void send_axis(const Slot *slot, int axis) {
    if (axis >= SDL_GAMEPAD_AXIS_LEFT_TRIGGER) {
        km__send((Signal){SIGNAL_TRIGGER, .pad = number_of(slot), .pressure = slot->axes[axis],
                          .right = axis == SDL_GAMEPAD_AXIS_RIGHT_TRIGGER});
    } else {
        const float *pair = &slot->axes[axis - axis % 2];
        km__send((Signal){SIGNAL_STICK, .pad = number_of(slot), .vector = {pair[0], pair[1]},
                          .right = axis >= SDL_GAMEPAD_AXIS_RIGHTX});
    }
}

// A stick that is held still sends no more events.
static void catch_up(void) {
    for (const Slot *slot = slots; slot < slots + KM_MAX_PADS; slot++)
        for (int axis = 0; slot->gamepad && axis < SDL_GAMEPAD_AXIS_COUNT; axis++)
            if (slot->axes[axis] != 0) send_axis(slot, axis);
}

void km__update_system_gamepads(bool playing) {
    if (!wanted) return;
    if (!started) {
        started = true;
        km__on_exit(EXIT_CACHES, close_gamepads);
        // Koma drops these itself, and so knows where a stick is when the focus comes back.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        if (SDL_InitSubSystem(SDL_INIT_GAMEPAD))
            open_waiting_gamepads();
        else
            km_log("cannot look for gamepads: %s", SDL_GetError());
    }
    if (!playing) announce_plugs();
    bool listening = !playing && km_focused();
    if (listening && behind) catch_up();
    behind = !listening;
}

static void take_axis(const SDL_GamepadAxisEvent *event, bool listening) {
    Slot *slot = slot_of(event->which);
    if (!slot || event->axis >= SDL_GAMEPAD_AXIS_COUNT) return;
    slot->axes[event->axis] = km_clamp((float)event->value / SDL_JOYSTICK_AXIS_MAX, -1, 1);
    if (listening) send_axis(slot, event->axis);
}

static void take_button(const SDL_GamepadButtonEvent *event) {
    const Slot *slot = slot_of(event->which);
    if (!slot || event->button > SDL_GAMEPAD_BUTTON_TOUCHPAD) return;
    km__send((Signal){event->down ? SIGNAL_DOWN : SIGNAL_UP,
                      .button = km_pad(number_of(slot), (KmButton)(KM_PAD_SOUTH + event->button))});
}

static void take_removal(SDL_JoystickID id, bool playing) {
    Slot *slot = slot_of(id);
    if (!slot) return;
    SDL_CloseGamepad(slot->gamepad);
    slot->gamepad = nullptr;
    if (!playing) announce_plugs();
    open_waiting_gamepads();
}

void km__take_gamepad_event(const SDL_Event *event, bool playing) {
    if (!started) return;
    bool listening = !playing && km_focused();
    behind |= !listening;
    switch (event->type) {
    case SDL_EVENT_GAMEPAD_ADDED: open_gamepad(event->gdevice.which); break;
    case SDL_EVENT_GAMEPAD_REMOVED: take_removal(event->gdevice.which, playing); break;
    case SDL_EVENT_GAMEPAD_AXIS_MOTION: take_axis(&event->gaxis, listening); return;
    case SDL_EVENT_GAMEPAD_BUTTON_DOWN:
    case SDL_EVENT_GAMEPAD_BUTTON_UP:
        if (listening) take_button(&event->gbutton);
        return;
    default: return;
    }
    if (!playing) announce_plugs();
}

static Uint16 motor_speed(float strength) { return (Uint16)(km_clamp(strength, 0, 1) * 0xFFFF); }

void km_rumble(int pad, float heavy, float light, float seconds) {
    km__want_gamepads();
    if (km__is_playing()) return;
    Uint32 milliseconds = (Uint32)ceilf(km_clamp(seconds, 0, 60) * 1000);
    // To SDL, no time at all means for ever.
    if (!milliseconds) heavy = light = 0;
    for (const Slot *slot = slots; slot < slots + KM_MAX_PADS; slot++)
        if (slot->gamepad && (pad == KM_ANY_PAD || pad == number_of(slot)))
            SDL_RumbleGamepad(slot->gamepad, motor_speed(heavy), motor_speed(light), milliseconds);
}
