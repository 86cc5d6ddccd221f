// Fingers. One that comes down while no other is down also becomes the pointer.
#include "app/input.h"
#include "base/exit.h"
#include "base/memory.h"

static BUFFER(KmTouch) touches;
// For each id, its place in `touches` plus one, or 0 while it is up.
static int places[KM_MAX_TOUCHES];
static int held_count, pointer_id = -1;

static void free_touches(void) { BUFFER_FREE(touches); }

void km__begin_touch(void) {
    int kept = 0;
    for (int i = 0; i < touches.count; i++) {
        KmTouch touch = touches.items[i];
        if (!touch.held) continue;
        touch.pressed = false;
        touch.delta = km_vec2(0, 0);
        touches.items[kept++] = touch;
        places[touch.id] = kept;
    }
    touches.count = kept;
}

void km__touch(int id, KmVec2 place, float pressure, Ticks age) {
    if (!places[id]) {
        km__on_exit(EXIT_CACHES, free_touches);
        BUFFER_PUSH(touches, (KmTouch){id, place, place, .pressed = true, .held = true});
        places[id] = touches.count;
        if (!held_count++ && !km_pen().down) pointer_id = id;
    } else if (km_pen().device != KM_DEVICE_FINGER) {
        pointer_id = -1;
    }
    KmTouch *touch = &touches.items[places[id] - 1];
    touch->delta = km_add(touch->delta, km_sub(place, touch->position));
    touch->position = place;
    touch->pressure = pressure;
    if (id == pointer_id)
        km__point((KmPen){place, pressure, .device = KM_DEVICE_FINGER, .down = true}, age);
}

void km__lift_finger(int id, Ticks age) {
    if (!places[id]) return;
    KmTouch *touch = &touches.items[places[id] - 1];
    touch->held = false;
    touch->released = true;
    places[id] = 0;
    held_count--;
    if (id != pointer_id) return;
    pointer_id = -1;
    km__lift_pointer(KM_DEVICE_FINGER, age);
}

KmTouches km_touches(void) { return (KmTouches){touches.items, touches.count}; }
