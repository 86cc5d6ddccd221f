#include <koma/action.h>
#include <koma/each.h>
#include <koma/gamepad.h>
#include <koma/library.h>

#include <string.h>

typedef struct Action {
    char name[KM_MAX_ACTION_NAME + 1];
    KmBinding binding;
} Action;

// Those that are in use come first, and have names.
static Action actions[KM_MAX_ACTIONS];

static const Action steering[] = {
    {"left", {{KM_KEY_A, KM_KEY_LEFT, KM_PAD_LEFT, KM_PAD_LEFT_STICK_LEFT}}},
    {"right", {{KM_KEY_D, KM_KEY_RIGHT, KM_PAD_RIGHT, KM_PAD_LEFT_STICK_RIGHT}}},
    {"up", {{KM_KEY_W, KM_KEY_UP, KM_PAD_UP, KM_PAD_LEFT_STICK_UP}}},
    {"down", {{KM_KEY_S, KM_KEY_DOWN, KM_PAD_DOWN, KM_PAD_LEFT_STICK_DOWN}}},
};

// The action of that name, or else the first that is not in use, or else NULL.
static Action *place_for(const char *name) {
    if (!*actions[0].name) memcpy(actions, steering, sizeof steering);
    if (!name || !*name || strlen(name) > KM_MAX_ACTION_NAME) return nullptr;
    for (Action *action = actions; action < actions + KM_MAX_ACTIONS; action++)
        if (!*action->name || strcmp(action->name, name) == 0) return action;
    return nullptr;
}

static bool set_binding(const char *name, KmBinding binding) {
    Action *action = place_for(name);
    if (!action) {
        km_log("cannot bind the action \"%s\": there can be %d, with names of 1 to %d bytes",
               name ? name : "", KM_MAX_ACTIONS, KM_MAX_ACTION_NAME);
        return false;
    }
    memcpy(action->name, name, strlen(name) + 1);
    action->binding = binding;
    return true;
}

void km_action_bind(const char *name, const KmBinding *binding) {
    set_binding(name, binding ? *binding : (KmBinding){});
}

KmBinding km_binding(const char *name) {
    const Action *action = place_for(name);
    if (action && *action->name) return action->binding;
    km_log("there is no action \"%s\"; km_bind makes one", name ? name : "");
    return (KmBinding){};
}

KmAction km_action(const char *name) {
    KmBinding binding = km_binding(name);
    KmAction action = {};
    KmButton latest = KM_NO_BUTTON; // of those that are held
    for (int i = 0; i < KM_MAX_BOUND; i++) {
        KmButton button = binding.buttons[i];
        if (!button) continue;
        action.pressed |= km_pressed(button);
        action.held |= km_held(button);
        action.released |= km_released(button);
        action.amount = fmaxf(action.amount, km_amount(button));
        action.repeats += km_presses(button);
        if (km_held(button) && (!latest || km_held_time(button) < km_held_time(latest)))
            latest = button;
    }
    // Only one repeats, so that holding two is no faster.
    action.repeats += km_repeats(latest) - km_presses(latest);
    action.released &= !action.held;
    return action;
}

float km_axis(const char *negative, const char *positive) {
    return km_action(positive).amount - km_action(negative).amount;
}

KmVec2 km_axes(const char *left, const char *right, const char *up, const char *down) {
    KmVec2 vector = {km_axis(left, right), km_axis(up, down)};
    return km_mul(vector, 1 / fmaxf(km_length(vector), 1));
}

KmVec2 km_steering(void) { return km_axes("left", "right", "up", "down"); }

KmButton km_first_pressed(void) {
    km_pad_connected(KM_ANY_PAD); // Pads are looked for only once they are asked about.
    km_each(KmEvent, event, km_events())
        if (event->kind == KM_EVENT_PRESS) return km_pad(KM_ANY_PAD, event->button);
    return KM_NO_BUTTON;
}

const char *km_binding_text(const char *name) {
    KmBinding binding = km_binding(name);
    const char *text = "";
    for (int i = 0; i < KM_MAX_BOUND; i++)
        if (binding.buttons[i])
            text = km_format("%s%s%s", text, *text ? " " : "", km_button_name(binding.buttons[i]));
    return text;
}

bool km_bind_text(const char *name, const char *text) {
    static const char gaps[] = " ,\t\r\n";
    KmBinding binding = {};
    const char *rest = text ? text : "";
    for (int count = 0; *(rest += strspn(rest, gaps)); count++) {
        const char *word = km_format("%.*s", (int)strcspn(rest, gaps), rest);
        KmButton button = km_button_named(word);
        if (!button || count == KM_MAX_BOUND) {
            km_log("cannot bind \"%s\" to the action \"%s\": %s", word, name ? name : "",
                   button ? km_format("it can have %d buttons", KM_MAX_BOUND)
                          : "no button has that name");
            return false;
        }
        binding.buttons[count] = button;
        rest += strlen(word);
    }
    return set_binding(name, binding);
}
