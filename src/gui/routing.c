#include "gui/routing.h"

#include "gui/menu.h"

// The wheel stays with one scroller this long, so that one which slides under the mouse does not
// take it over.
#define WHEEL_LATCH_SECONDS 0.4

static KmArray(Action) actions;
static Routing routing;

static struct {
    int frame, tab_stops;
    Id tab_origin; // where Tab goes on from while nothing has the focus
    bool focus_next, composing;
    bool typing; // in the field that has the focus, so that a nudge of the mouse does not take it
    enum { UNPRESSED, PRESSED_ON_GUI, PRESSED_ELSEWHERE } drag;
    KmButton other_drag; // another of the mouse's buttons, held since a press elsewhere
    int open_menu;       // that new regions belong to
    int top_menu;
    KmEvent repeater; // the last press in a menu that repeats while it is held
    bool wants_mouse, wants_keyboard, focus_moved;
    Id wheel_owner;
    double wheel_time;
} router = {.frame = -1};

static void send(Id target, ActionKind kind, KmEvent event) {
    if (target) km_push(actions, (Action){target, kind, event});
}

static const Region *focused_region(void) { return km__gui_region_of(routing.focused); }

static void set_focus(Id id, bool by_keyboard) {
    router.typing &= id == routing.focused;
    routing.focused = id;
    routing.show_focus = routing.reveal_focus = by_keyboard;
    if (id) router.tab_origin = id;
}

static void move_focus(const Region *to, KmEvent event) {
    if (!to->id) return;
    set_focus(to->id, true);
    send(to->id, ACTION_TABBED_IN, event);
}

static void step_focus(int step, KmEvent event) {
    move_focus(km__gui_next_stop(km__gui_region_of(router.tab_origin), step, router.top_menu),
               event);
}

// A menu has the focus unless a widget outside all menus has taken it.
static void keep_menu_focus(void) {
    if (!router.top_menu) return;
    if (!routing.focused) set_focus(km__gui_recall_focus(router.top_menu)->id, false);
    const Region *focus = focused_region();
    if (!focus->menu) return;
    routing.show_focus = true;
    km__gui_remember_focus(focus);
}

static void route_key(KmEvent event) {
    unsigned flags = focused_region()->flags;
    KmButton key = event.button;
    if (key == KM_KEY_TAB) {
        if (!event.modifiers.alt && !event.modifiers.super)
            step_focus(event.modifiers.shift ? -1 : 1, event);
    } else if (!routing.focused) {
        return;
    } else if (key == KM_KEY_ESCAPE) {
        set_focus(0, false);
    } else if (is_arrow(key) && !(flags & (is_sideways(key) ? TAKES_LEFT_RIGHT : TAKES_UP_DOWN))) {
        step_focus(step_of(key), event);
    } else {
        send(routing.focused, ACTION_KEY, event);
    }
}

static void go_back(KmEvent event) {
    km_each(Region, region, km__gui_regions)
        if (is_stop_in(region, router.top_menu) && region->flags & GOES_BACK) {
            send(region->id, ACTION_CLICK, event);
            return;
        }
}

// `event` has the key that the button stands for.
static void steer_menu(KmEvent event) {
    const Region *from = focused_region();
    bool pressed = event.kind == KM_EVENT_PRESS;
    if (event.button == KM_KEY_ESCAPE) {
        if (pressed) go_back(event);
    } else if (is_arrow(event.button)) {
        // A held button stops at the end, and only a new press goes round.
        const Region *to = km__gui_menu_target(from, event.button, pressed);
        if (to == from)
            send(to->id, ACTION_KEY, event);
        else
            move_focus(to, event);
        if (from->group && is_sideways(event.button)) send(to->id, ACTION_CLICK, event);
    } else if (event.button) {
        route_key(event);
    }
}

static KmEvent as_menu_key(KmEvent event) {
    event.button = km__gui_menu_key(event, focused_region()->flags & TAKES_TEXT);
    return event;
}

static bool repeats_in_menus(KmButton key) {
    return is_arrow(key) || key == KM_KEY_PAGE_UP || key == KM_KEY_PAGE_DOWN;
}

// A pad's button brings the focus back from a widget outside the menu.
static void route_button(KmEvent event) {
    bool is_key = event.button < KM_MOUSE_LEFT;
    if (router.top_menu && event.button >= KM_PAD_SOUTH && !focused_region()->menu) {
        set_focus(0, false);
        keep_menu_focus();
    }
    if (!focused_region()->menu) {
        if (is_key) route_key(event);
        return;
    }
    KmEvent key = as_menu_key(event);
    if (repeats_in_menus(key.button)) {
        if (event.kind == KM_EVENT_REPEAT) return;
        router.repeater = event;
    }
    steer_menu(key);
}

// Only what was pressed in the menu repeats, and not a stick still held from the game.
static void repeat_in_menu(void) {
    KmEvent event = router.repeater;
    if (!focused_region()->menu || !km_held(event.button)) {
        router.repeater.button = KM_NO_BUTTON;
        return;
    }
    event.kind = KM_EVENT_REPEAT;
    for (int count = km_repeats(event.button) - km_presses(event.button); count > 0; count--) {
        KmEvent key = as_menu_key(event);
        if (repeats_in_menus(key.button)) steer_menu(key);
    }
    keep_menu_focus();
}

static void route_move(KmEvent event) {
    send(routing.held, ACTION_DRAG, event);
    if (!focused_region()->menu || router.drag != UNPRESSED || router.typing) return;
    Id item = km__gui_item_at(event.mouse, router.top_menu)->id;
    if (item) set_focus(item, false);
}

static void route_text(KmEvent event) {
    send(routing.focused, ACTION_TEXT, event);
    router.typing = focused_region()->flags & TAKES_TEXT;
}

// A click would otherwise lose the composition, or carry it to another field.
static void commit_composition(KmEvent event) {
    event.text = km_composition().text;
    if (!router.composing || !*event.text || routing.drop_composition) return;
    send(routing.focused, ACTION_TEXT, event);
    routing.drop_composition = true;
}

static void route_press(KmEvent event) {
    const Region *region = km__gui_region_at(event.mouse);
    commit_composition(event);
    router.drag = region->id ? PRESSED_ON_GUI : PRESSED_ELSEWHERE;
    routing.held = region->flags & TAKES_CLICKS ? region->id : 0;
    bool takes_focus = region->flags & (region->menu ? TAB_STOP : FOCUS_ON_CLICK);
    // A list keeps the keyboard while its bar is dragged.
    if (!routing.held || region->flags & TAB_STOP ||
        km__gui_numbered(region->within)->id != routing.focused)
        set_focus(takes_focus ? region->id : 0, false);
    router.tab_origin = routing.focused ? routing.focused : region->id;
    router.typing = region->flags & TAKES_TEXT;
    send(routing.held, ACTION_PRESS, event);
}

static void route_release(KmEvent event) {
    // Losing the window's focus releases the button too, but is no click.
    if (km_focused() && km__gui_region_at(event.mouse)->id == routing.held)
        send(routing.held, ACTION_CLICK, event);
    routing.held = 0;
    router.drag = UNPRESSED;
}

static void route_event(KmEvent event) {
    bool down = event.kind == KM_EVENT_PRESS || event.kind == KM_EVENT_REPEAT;
    if (event.kind == KM_EVENT_MOVE)
        route_move(event);
    else if (event.kind == KM_EVENT_TEXT)
        route_text(event);
    else if (event.button == KM_MOUSE_LEFT && down)
        route_press(event);
    else if (event.button == KM_MOUSE_LEFT)
        route_release(event);
    else if (down && (event.button == KM_MOUSE_MIDDLE || event.button == KM_MOUSE_RIGHT))
        router.other_drag = km__gui_region_at(event.mouse)->id ? KM_NO_BUTTON : event.button;
    else if (down)
        route_button(event);
}

static void route_events(void) {
    Id before = routing.focused;
    km_each(KmEvent, event, km_events()) {
        route_event(*event);
        keep_menu_focus();
        router.wants_mouse |= router.drag == PRESSED_ON_GUI;
        router.wants_keyboard |= routing.focused != 0;
    }
    repeat_in_menu();
    router.focus_moved = routing.focused && routing.focused != before;
    if (!km_held(router.other_drag)) router.other_drag = KM_NO_BUTTON;
}

// To the innermost scroller under the mouse that can still move that way.
static void route_wheel(const Region *under) {
    if (km_length(km_mouse_delta()) > 0 || km_time() > router.wheel_time + WHEEL_LATCH_SECONDS)
        router.wheel_owner = 0;
    if (km_wheel().y == 0) return;
    unsigned way = km_wheel().y < 0 ? SCROLLS_UP : SCROLLS_DOWN;
    if (km__gui_region_of(router.wheel_owner)->flags & way)
        under = km__gui_region_of(router.wheel_owner);
    while (under->id && !(under->flags & way)) under = km__gui_numbered(under->within);
    router.wheel_owner = under->id;
    router.wheel_time = km_time();
    send(under->id, ACTION_WHEEL, (KmEvent){.text = ""});
}

static void route_frame(void) {
    if (router.frame != km_frame_count() - 1) {
        km_array_clear(km__gui_regions);
        router.drag = UNPRESSED;
    }
    router.frame = km_frame_count();
    km_array_clear(actions);
    router.top_menu = km__gui_top_menu();
    if (router.top_menu) km_pad_connected(KM_ANY_PAD); // Pads are looked for once asked about.
    if (!(focused_region()->flags & TAB_STOP)) routing.focused = 0;
    if (!(km__gui_region_of(routing.held)->flags & TAKES_CLICKS)) routing.held = 0;
    routing.reveal_focus = routing.drop_composition = router.focus_next = false;
    keep_menu_focus();
    router.wants_mouse = router.drag == PRESSED_ON_GUI;
    router.wants_keyboard = routing.focused != 0;

    route_events();
    bool is_elsewhere =
        router.drag == PRESSED_ELSEWHERE || (router.other_drag && router.drag == UNPRESSED);
    const Region *under = is_elsewhere ? km__gui_numbered(0) : km__gui_region_at(km_mouse());
    route_wheel(under);
    routing.hovered = router.drag == UNPRESSED || under->id == routing.held ? under->id : 0;
    router.wants_mouse |= under->id != 0;
    router.composing = *km_composition().text && focused_region()->flags & TAKES_TEXT;
    router.typing |= router.composing;
    km_array_clear(km__gui_regions);
    router.tab_stops = router.open_menu = 0;
}

const Routing *km__gui_routing(void) {
    if (router.frame != km_frame_count()) route_frame();
    return &routing;
}

static KmRect clip_on_target(void) {
    KmTransform t = km_current_transform();
    if (t.x.y == 0 && t.y.x == 0) return km_transform_rect(t, km_visible_rect());
    // In turned coordinates, the rectangle around the clip is larger than the clip.
    KmRect clip = {};
    km_with(km_transform(km_transform_inverse(t))) clip = km_visible_rect();
    return clip;
}

int km__gui_add_region(Id id, KmRect rect, int within, unsigned flags) {
    km_push(km__gui_regions, (Region){id, rect, rect, km_current_transform(), clip_on_target(),
                                      within, router.open_menu, flags, nullptr});
    if (flags & TAB_STOP) {
        if (router.focus_next && routing.focused != id) set_focus(id, true);
        router.focus_next = false;
        router.tab_stops++;
    }
    return km__gui_regions.count;
}

Region *km__gui_added(int number) { return &km__gui_regions.items[number - 1]; }
void km__gui_enter_menu(int region) { router.open_menu = region; }
int km__gui_tab_stop_count(void) { return router.tab_stops; }
void km__gui_focus_next(bool wanted) { router.focus_next = wanted; }

const Action *km__gui_next_action(Id target, const Action *after) {
    for (int i = after ? (int)(after - actions.items) + 1 : 0; i < actions.count; i++)
        if (actions.items[i].target == target) return &actions.items[i];
    return nullptr;
}

bool km_gui_wants_mouse(void) {
    km__gui_routing();
    return router.wants_mouse;
}

bool km_gui_wants_keyboard(void) {
    km__gui_routing();
    return router.wants_keyboard;
}

bool km_gui_wants_pad(void) {
    km__gui_routing();
    return router.top_menu != 0;
}

bool km_gui_focus_moved(void) {
    km__gui_routing();
    return router.focus_moved;
}

void km_gui_unfocus(void) {
    km__gui_routing();
    set_focus(0, false);
}
