#include "gui/menu.h"

// How much a pixel to the side counts against a widget, beside one in the direction of travel.
#define SIDEWAYS_COST 2.0
// Those in the same panel come first, though they are scrolled out of it and another is nearer.
#define LEAVING_COST 1e9

int km__gui_top_menu(void) {
    int top = 0;
    km_each(Region, region, km__gui_regions)
        if (region->flags & TAB_STOP && region->menu > top) top = region->menu;
    km_each(Region, region, km__gui_regions)
        if (region->menu && region->menu != top) region->flags = 0;
    return top;
}

void km__gui_remember_focus(const Region *focus) {
    Memo *memo = km__gui_memo(km__gui_numbered(focus->menu)->id);
    memo->menu.focus = focus->id;
    memo->menu.place = 0;
    for (const Region *region = km__gui_regions.items; region < focus; region++)
        memo->menu.place += is_stop_in(region, focus->menu);
}

const Region *km__gui_recall_focus(int menu) {
    const Memo *memo = km__gui_memo(km__gui_numbered(menu)->id);
    const Region *found = km__gui_region_of(memo->menu.focus);
    if (is_stop_in(found, menu)) return found;
    int place = 0;
    km_each(Region, region, km__gui_regions)
        if (is_stop_in(region, menu) && place++ <= memo->menu.place) found = region;
    return found;
}

// A stick that is pushed at a slant is down in two directions, and the lesser one is not meant.
static KmButton stick_key(KmButton button, KmButton arrow) {
    KmVec2 stick = km_left_stick(km_pad_of(button));
    float lead = fabsf(stick.x) - fabsf(stick.y);
    bool has_returned = stick.x == 0 && stick.y == 0;
    return has_returned || is_sideways(arrow) == (lead > 0) ? arrow : KM_NO_BUTTON;
}

KmButton km__gui_menu_key(KmEvent event, bool typing) {
    KmModifiers held = event.modifiers;
    bool steers = !typing && !held.ctrl && !held.alt && !held.super;
    KmButton button = event.button;
    switch (km_pad(KM_ANY_PAD, button)) {
    case KM_KEY_W: return steers ? KM_KEY_UP : button;
    case KM_KEY_A: return steers ? KM_KEY_LEFT : button;
    case KM_KEY_S: return steers ? KM_KEY_DOWN : button;
    case KM_KEY_D: return steers ? KM_KEY_RIGHT : button;
    case KM_KEY_ENTER: return held.alt ? KM_NO_BUTTON : button; // games' key for fullscreen
    case KM_PAD_UP: return KM_KEY_UP;
    case KM_PAD_LEFT: return KM_KEY_LEFT;
    case KM_PAD_DOWN: return KM_KEY_DOWN;
    case KM_PAD_RIGHT: return KM_KEY_RIGHT;
    case KM_PAD_LEFT_STICK_UP: return stick_key(button, KM_KEY_UP);
    case KM_PAD_LEFT_STICK_LEFT: return stick_key(button, KM_KEY_LEFT);
    case KM_PAD_LEFT_STICK_DOWN: return stick_key(button, KM_KEY_DOWN);
    case KM_PAD_LEFT_STICK_RIGHT: return stick_key(button, KM_KEY_RIGHT);
    case KM_PAD_SOUTH: return KM_KEY_ENTER;
    case KM_PAD_EAST: return KM_KEY_ESCAPE;
    case KM_PAD_LEFT_SHOULDER: return KM_KEY_PAGE_UP;
    case KM_PAD_RIGHT_SHOULDER: return KM_KEY_PAGE_DOWN;
    default: return button < KM_MOUSE_LEFT ? button : KM_NO_BUTTON;
    }
}

// A region's reach in the coordinates of `from`, turned so that the arrow points down.
static KmRect seen_from(const Region *from, const Region *region, KmButton arrow) {
    KmRect r = km_transform_rect(
        km_compose(km_transform_inverse(from->transform), region->transform), region->reach);
    if (is_sideways(arrow)) r = km_rect(r.y, r.x, r.h, r.w);
    if (step_of(arrow) < 0) r.y = -r.y - r.h;
    return r;
}

static bool lies_below(KmRect a, KmRect b) { return a.y - (b.y + b.h) > -fminf(a.h, b.h) / 2; }

static bool is_within(const Region *region, int container) {
    while (region->id && region->within != container) region = km__gui_numbered(region->within);
    return region->id != 0;
}

// The nearest tab stop ahead, or else the furthest behind.
static const Region *neighbour(const Region *from, KmButton arrow, bool ahead) {
    const Region *best = km__gui_numbered(0);
    double least = (double)INFINITY;
    KmRect here = seen_from(from, from, arrow);
    km_each(Region, region, km__gui_regions) {
        if (region == from || !is_stop_in(region, from->menu)) continue;
        KmRect there = seen_from(from, region, arrow);
        float aside = fmaxf(fmaxf(there.x - (here.x + here.w), here.x - (there.x + there.w)), 0);
        if (!(ahead ? lies_below(there, here) : lies_below(here, there))) continue;
        if (!ahead && is_sideways(arrow) && aside > 0) continue;
        // Of several that are level, the one most in line.
        double off_centre = fabs((double)(km_rect_center(there).x - km_rect_center(here).x)) / 1024;
        double cost = (double)(there.y - here.y) + SIDEWAYS_COST * (double)aside + off_centre;
        if (ahead && !is_within(region, from->within)) cost += LEAVING_COST;
        if (!(cost < least)) continue;
        least = cost;
        best = region;
    }
    return best;
}

// The next radio button of the same group, without going round.
static const Region *sibling(const Region *from, int step) {
    const Region *next = km__gui_next_stop(from, step, from->menu);
    return next->group == from->group && (next - from) * step > 0 ? next : km__gui_numbered(0);
}

// A row of radio buttons is entered at the one that is on.
static const Region *entry_to(const Region *target) {
    for (int step = -1; target->group && step <= 1; step += 2)
        for (const Region *other = target; other->id; other = sibling(other, step))
            if (other->flags & IS_CHOSEN && other->rect.y == target->rect.y) return other;
    return target;
}

const Region *km__gui_menu_target(const Region *from, KmButton arrow, bool wraps) {
    int step = step_of(arrow);
    if (is_sideways(arrow) && from->group) return sibling(from, step);
    if (is_sideways(arrow) && from->flags & TAKES_LEFT_RIGHT) return from;
    unsigned room = km__gui_numbered(from->within)->flags & (step < 0 ? SCROLLS_UP : SCROLLS_DOWN);
    if (is_upright(arrow) && from->flags & IS_SCROLL_BAR && room) return from;

    const Region *ahead = neighbour(from, arrow, true), *behind = neighbour(from, arrow, false);
    const Region *target = ahead->id || !wraps ? ahead : behind;
    if (is_sideways(arrow)) return target;
    if (ahead->id || behind->id) return entry_to(target);
    // The menu is one row, whose widgets may keep left and right for themselves.
    target = km__gui_next_stop(from, step, from->menu);
    return wraps || (target - from) * step >= 0 ? target : km__gui_numbered(0);
}
