#include "gui/routing.h"

// The wheel stays with one scroller this long, so that one which slides under the mouse does not
// take it over.
#define WHEEL_LATCH_SECONDS 0.4

typedef struct Region {
    Id id;
    KmRect rect;
    KmTransform transform;
    KmRect clip; // on the target
    int within;
    unsigned flags;
} Region;

static KmArray(Region) regions;
static KmArray(Action) actions;
static Routing routing;

static struct {
    int frame, tab_stops;
    Id tab_origin; // where Tab goes on from while nothing has the focus
    bool focus_next, composing;
    enum { UNPRESSED, PRESSED_ON_GUI, PRESSED_ELSEWHERE } drag;
    bool wants_mouse, wants_keyboard;
    Id wheel_owner;
    double wheel_time;
} router = {.frame = -1};

static const Region nowhere;

static const Region *numbered(int number) { return number ? &regions.items[number - 1] : &nowhere; }

static const Region *region_of(Id id) {
    for (int i = 0; id && i < regions.count; i++)
        if (regions.items[i].id == id) return &regions.items[i];
    return &nowhere;
}

static bool holds(KmRect rect, KmVec2 at) {
    return at.x >= rect.x && at.x < rect.x + rect.w && at.y >= rect.y && at.y < rect.y + rect.h;
}

static bool covers(const Region *region, KmVec2 point) {
    if (!holds(region->clip, point)) return false;
    for (; region->id; region = numbered(region->within)) {
        KmVec2 at = km_transform_point(km_transform_inverse(region->transform), point);
        if (!(holds(region->rect, at) &&
              fabsf(km_cross(region->transform.x, region->transform.y)) > 0))
            return false;
    }
    return true;
}

static const Region *region_at(KmVec2 point) {
    for (int i = regions.count - 1; i >= 0; i--)
        if (covers(&regions.items[i], point)) return &regions.items[i];
    return &nowhere;
}

static void send(Id target, ActionKind kind, KmEvent event, int clicks) {
    if (target) km_push(actions, (Action){target, kind, event, clicks});
}

static void set_focus(Id id, bool by_keyboard) {
    routing.focused = id;
    routing.show_focus = routing.reveal_focus = by_keyboard;
    if (id) router.tab_origin = id;
}

static void move_focus(int step, KmEvent event) {
    const Region *from = region_of(router.tab_origin);
    int count = regions.count, at = from->id ? (int)(from - regions.items) : step > 0 ? -1 : count;
    for (int i = 0; i < count; i++) {
        at = (at + step + count) % count;
        if (!(regions.items[at].flags & TAB_STOP)) continue;
        set_focus(regions.items[at].id, true);
        send(routing.focused, ACTION_TABBED_IN, event, 0);
        return;
    }
}

static void route_key(KmEvent event) {
    unsigned flags = region_of(routing.focused)->flags;
    KmButton key = event.button;
    bool sideways = key == KM_KEY_LEFT || key == KM_KEY_RIGHT;
    bool upright = key == KM_KEY_UP || key == KM_KEY_DOWN;
    if (key == KM_KEY_TAB) {
        if (!event.modifiers.alt && !event.modifiers.super)
            move_focus(event.modifiers.shift ? -1 : 1, event);
    } else if (!routing.focused) {
        return;
    } else if (key == KM_KEY_ESCAPE) {
        set_focus(0, false);
    } else if ((sideways && !(flags & TAKES_LEFT_RIGHT)) || (upright && !(flags & TAKES_UP_DOWN))) {
        move_focus(key == KM_KEY_LEFT || key == KM_KEY_UP ? -1 : 1, event);
    } else {
        send(routing.focused, ACTION_KEY, event, 0);
    }
}

// A click would otherwise lose the composition, or carry it to another field.
static void commit_composition(KmEvent event) {
    event.text = km_composition().text;
    if (!router.composing || !*event.text || routing.drop_composition) return;
    send(routing.focused, ACTION_TEXT, event, 0);
    routing.drop_composition = true;
}

static void route_press(KmEvent event, int clicks) {
    const Region *region = region_at(event.mouse);
    commit_composition(event);
    router.drag = region->id ? PRESSED_ON_GUI : PRESSED_ELSEWHERE;
    routing.held = region->flags & TAKES_CLICKS ? region->id : 0;
    // A list keeps the keyboard while its bar is dragged.
    if (!routing.held || region->flags & TAB_STOP ||
        numbered(region->within)->id != routing.focused)
        set_focus(region->flags & FOCUS_ON_CLICK ? region->id : 0, false);
    router.tab_origin = routing.focused ? routing.focused : region->id;
    send(routing.held, ACTION_PRESS, event, clicks);
}

static void route_release(KmEvent event) {
    // Losing the window's focus releases the button too, but is no click.
    if (km_focused() && region_at(event.mouse)->id == routing.held)
        send(routing.held, ACTION_CLICK, event, 0);
    routing.held = 0;
    router.drag = UNPRESSED;
}

static void route_events(void) {
    int clicks = km_clicks(KM_MOUSE_LEFT) - km_presses(KM_MOUSE_LEFT);
    KmEvents events = km_events();
    for (int i = 0; i < events.count; i++) {
        KmEvent event = events.items[i];
        bool down = event.kind == KM_EVENT_PRESS || event.kind == KM_EVENT_REPEAT;
        if (event.kind == KM_EVENT_MOVE)
            send(routing.held, ACTION_DRAG, event, 0);
        else if (event.kind == KM_EVENT_TEXT)
            send(routing.focused, ACTION_TEXT, event, 0);
        else if (event.button == KM_MOUSE_LEFT && down)
            route_press(event, ++clicks > 1 ? clicks : 1);
        else if (event.button == KM_MOUSE_LEFT)
            route_release(event);
        else if (down && event.button < KM_MOUSE_LEFT)
            route_key(event);
        router.wants_mouse |= router.drag == PRESSED_ON_GUI;
        router.wants_keyboard |= routing.focused != 0;
    }
}

// To the innermost scroller under the mouse that can still move that way.
static void route_wheel(const Region *under) {
    if (km_length(km_mouse_delta()) > 0 || km_time() > router.wheel_time + WHEEL_LATCH_SECONDS)
        router.wheel_owner = 0;
    if (km_wheel().y == 0) return;
    unsigned way = km_wheel().y < 0 ? SCROLLS_UP : SCROLLS_DOWN;
    if (region_of(router.wheel_owner)->flags & way) under = region_of(router.wheel_owner);
    while (under->id && !(under->flags & way)) under = numbered(under->within);
    router.wheel_owner = under->id;
    router.wheel_time = km_time();
    send(under->id, ACTION_WHEEL, (KmEvent){.text = ""}, 0);
}

static void route_frame(void) {
    if (router.frame != km_frame_count() - 1) {
        km_array_clear(regions);
        router.drag = UNPRESSED;
    }
    router.frame = km_frame_count();
    km_array_clear(actions);
    if (!(region_of(routing.focused)->flags & TAB_STOP)) routing.focused = 0;
    if (!(region_of(routing.held)->flags & TAKES_CLICKS)) routing.held = 0;
    routing.reveal_focus = routing.drop_composition = router.focus_next = false;
    router.wants_mouse = router.drag == PRESSED_ON_GUI;
    router.wants_keyboard = routing.focused != 0;

    route_events();
    const Region *under = router.drag == PRESSED_ELSEWHERE ? &nowhere : region_at(km_mouse());
    route_wheel(under);
    routing.hovered = router.drag == UNPRESSED || under->id == routing.held ? under->id : 0;
    router.wants_mouse |= under->id != 0;
    router.composing = *km_composition().text && region_of(routing.focused)->flags & TAKES_TEXT;
    km_array_clear(regions);
    router.tab_stops = 0;
}

const Routing *km__gui_routing(void) {
    if (router.frame != km_frame_count()) route_frame();
    return &routing;
}

KmRect km__gui_transformed(KmTransform t, KmRect rect) {
    return km_rect_around(km_transform_point(t, km_rect_center(rect)),
                          fabsf(t.x.x * rect.w) + fabsf(t.y.x * rect.h),
                          fabsf(t.x.y * rect.w) + fabsf(t.y.y * rect.h));
}

static KmRect clip_on_target(void) {
    KmTransform t = km_current_transform();
    if (t.x.y == 0 && t.y.x == 0) return km__gui_transformed(t, km_visible_rect());
    // In turned coordinates, the rectangle around the clip is larger than the clip.
    KmRect clip = {0};
    km_with(km_transform(km_transform_inverse(t))) clip = km_visible_rect();
    return clip;
}

int km__gui_add_region(Id id, KmRect rect, int within, unsigned flags) {
    km_push(regions, (Region){id, rect, km_current_transform(), clip_on_target(), within, flags});
    if (flags & TAB_STOP) {
        if (router.focus_next && routing.focused != id) set_focus(id, true);
        router.focus_next = false;
        router.tab_stops++;
    }
    return regions.count;
}

void km__gui_add_flags(int region, unsigned flags) { regions.items[region - 1].flags |= flags; }
int km__gui_tab_stop_count(void) { return router.tab_stops; }
void km__gui_focus_next(bool wanted) { router.focus_next = wanted; }

const Action *km__gui_next_action(Id target, const Action *after) {
    for (int i = after ? (int)(after - actions.items) + 1 : 0; i < actions.count; i++)
        if (actions.items[i].target == target) return &actions.items[i];
    return NULL;
}

bool km_gui_wants_mouse(void) {
    km__gui_routing();
    return router.wants_mouse;
}

bool km_gui_wants_keyboard(void) {
    km__gui_routing();
    return router.wants_keyboard;
}

void km_gui_unfocus(void) {
    km__gui_routing();
    set_focus(0, false);
}
