// Buttons, actions and events.
#include "case.h"

CASE("km_held and km_pressed", "call", 1000, 100000) {
    FRAMES(n)
        REPEAT(n) KEEP(km_held(KM_KEY_A + i % 26) || km_pressed(KM_PAD_SOUTH));
}

CASE("km_action, by actions bound", "call", 4, 250) {
    REPEAT(n) km_bind(km_format("action %d", i), KM_KEY_A + i % 26, KM_PAD_SOUTH);
    km_bind("action jump", KM_KEY_SPACE, KM_PAD_SOUTH);
    FRAMES(1000)
        REPEAT(1000) KEEP(km_action("action jump"));
}

CASE("km_steering", "call", 100, 10000) {
    FRAMES(n)
        REPEAT(n) KEEP(km_steering());
}

CASE("km_bind_text", "call", 10, 1000) {
    ROUNDS(n)
        REPEAT(n) km_bind_text("jump", "space pad_south");
}

CASE("a script's events in one frame", "event", 100, 10000) {
    const char *script = repeated("move 100 200\n", 13 * n);
    FRAMES(n) {
        km_play_input(script);
        km_each(KmEvent, event, km_events()) KEEP(event->mouse);
    }
}
