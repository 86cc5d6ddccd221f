#include "gui/scroll.h"

constexpr int SHORTEST_THUMB = 24;
constexpr int LINES_PER_NOTCH = 2;
constexpr int CLOSING_RATE = 24;

static Id bar_of(Id owner) { return km__gui_mix(owner, 0); }

static double range_of(const Scroll *scroll, float view_height) {
    return fmax(scroll->content - (double)view_height, 0);
}

static double up_to(double value, double most) { return fmin(fmax(value, 0), most); }

static KmRect thumb_of(const Scroll *scroll, KmRect track, float view_height) {
    float length =
        fmaxf(track.h * view_height / (float)scroll->content, fminf(SHORTEST_THUMB, track.h / 2));
    float along = km_clamp((float)(scroll->offset / range_of(scroll, view_height)), 0, 1);
    return km_rect(track.x, track.y + (track.h - length) * along, track.w, length);
}

// A press beside the thumb brings its middle there, and goes on as a drag.
static void drag_thumb(Scroll *scroll, const Action *action, KmRect track, float view_height) {
    KmRect thumb = thumb_of(scroll, track, view_height);
    float y = km_to_local(action->event.mouse).y;
    if (action->kind == ACTION_PRESS) {
        bool on_thumb = y >= thumb.y && y <= thumb.y + thumb.h;
        scroll->grip = on_thumb ? y - thumb.y : thumb.h / 2;
        if (on_thumb) return;
    }
    float along = km_clamp((y - scroll->grip - track.y) / (track.h - thumb.h), 0, 1);
    scroll->offset = scroll->goal = (double)along * range_of(scroll, view_height);
}

double km__gui_key_travel(KmButton key, double line, double page, double all) {
    switch (key) {
    case KM_KEY_UP: return -line;
    case KM_KEY_DOWN: return line;
    case KM_KEY_PAGE_UP: return -page;
    case KM_KEY_PAGE_DOWN: return page;
    case KM_KEY_HOME: return -all;
    case KM_KEY_END: return all;
    default: return 0;
    }
}

double km__gui_scroll(Id owner, KmRect track, float view_height) {
    Scroll *scroll = &km__gui_memo(owner)->scroll;
    double range = range_of(scroll, view_height), line = (double)km__gui_theme(false)->height;
    double page = fmax((double)view_height - line, line);
    EACH_ACTION(action, owner)
        if (action->kind == ACTION_WHEEL)
            scroll->goal += (double)km_wheel().y * fmin(LINES_PER_NOTCH * line, page);
    EACH_ACTION(action, bar_of(owner)) {
        if (action->kind == ACTION_KEY)
            scroll->goal += km__gui_key_travel(action->event.button, line, page, range);
        else if (range > 0 && (action->kind == ACTION_PRESS || action->kind == ACTION_DRAG))
            drag_thumb(scroll, action, track, view_height);
    }
    scroll->goal = up_to(scroll->goal, range);
    // A long way is mostly skipped, so that any jump takes about the same time.
    double gap = up_to(scroll->offset, range) - scroll->goal, longest = 2 * (double)view_height;
    gap = fmin(fmax(gap, -longest), longest) * (double)km_decay(CLOSING_RATE, km_dt());
    scroll->offset = scroll->goal + (fabs(gap) < 0.5 ? 0 : gap);
    return round(scroll->offset);
}

unsigned km__gui_scroll_flags(Id owner, float view_height) {
    const Scroll *scroll = &km__gui_memo(owner)->scroll;
    return (scroll->goal > 0 ? SCROLLS_UP : 0U) |
           (scroll->goal < range_of(scroll, view_height) ? SCROLLS_DOWN : 0U);
}

void km__gui_scroll_bar(Id owner, KmRect track, float view_height, int within, unsigned flags) {
    Scroll scroll = km__gui_memo(owner)->scroll;
    if (range_of(&scroll, view_height) < 1) return;
    Id id = bar_of(owner);
    km__gui_add_region(id, track, within, flags);
    const Routing *routing = km__gui_routing();
    const KmTheme *theme = km__gui_theme(!flags);
    bool focused = routing->focused == id;
    if (focused && routing->reveal_focus) km__gui_reveal(track);
    Memo *memo = km__gui_memo(id);
    memo->glow = km__gui_ease(memo->glow,
                              flags && (routing->hovered == id || routing->held == id || focused));
    float slack = 4 - memo->glow;
    km_fill(km_round_rect(inset_sides(thumb_of(&scroll, track, view_height), slack, slack), 4),
            focused ? theme->accent : km_faded(theme->muted, 0.5f + 0.4f * memo->glow));
}

double km__gui_scroll_to_show(Id owner, double top, double bottom, float view_height) {
    Scroll *scroll = &km__gui_memo(owner)->scroll;
    scroll->goal = fmin(fmax(scroll->goal, bottom - (double)view_height), top);
    return scroll->goal = up_to(scroll->goal, range_of(scroll, view_height));
}

void km__gui_reveal(KmRect rect) {
    KmTransform from = km_current_transform();
    float margin = km__gui_theme(false)->padding;
    for (int depth = km__gui_block()->panel; depth; depth = km__gui_block_at(depth - 1)->panel) {
        const Block *panel = km__gui_block_at(depth);
        rect = km_transform_rect(km_compose(km_transform_inverse(panel->transform), from), rect);
        from = panel->transform;
        double top =
            (double)(rect.y - panel->view.y) + round(km__gui_memo(panel->id)->scroll.offset);
        double goal = km__gui_scroll_to_show(panel->id, top - (double)margin,
                                             top + (double)(rect.h + margin), panel->view.h);
        // The panels further out are to show it where it will be.
        rect.y = panel->view.y + (float)(top - goal);
    }
}
