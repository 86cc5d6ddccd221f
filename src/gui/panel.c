#include "gui/scroll.h"

static float title_height(const KmGuiBlock *options, const KmTheme *theme) {
    return has_text(options->title) ? roundf(theme->height + theme->padding * 0.75f) : 0;
}

static KmRect panel_track(const Block *panel) {
    return track_of(panel->view, km__gui_theme(false)->radius);
}

// As high as its content, except that an outermost panel scrolls rather than leave the target.
static float fitted_height(const Block *panel, float wanted, const KmTheme *theme) {
    KmTransform t = km_current_transform();
    if (panel->panel || t.x.y != 0 || !(t.y.y > 0)) return wanted;
    float y = panel->slot.rect.y, above = panel->pivot.y, room = INFINITY;
    if (above < 1) room = (km_to_local(km_size()).y - theme->padding - y) / (1 - above);
    if (above > 0) room = fminf(room, (y - km_to_local(km_vec2(0, 0)).y - theme->padding) / above);
    return fminf(wanted, fmaxf(floorf(room), 4 * theme->height));
}

static void draw_frame(const Block *panel, const char *title, float title_room) {
    const KmTheme *theme = km__gui_theme(panel->disabled);
    KmRect rect = panel->slot.rect;
    KmRoundRect frame = km_round_rect(rect, theme->radius * (panel->panel ? 1 : 1.7f));
    if (!panel->panel)
        km_fill(km_moved(frame, km_vec2(0, 4)), km_faded(KM_BLACK, 0.22f * theme->panel.a),
                .blur = 8);
    km_fill(frame, theme->panel);
    KmColor line = km_faded(theme->border, 0.7f);
    km_stroke(frame, 1, line, .side = KM_INSIDE);
    if (!has_text(title) || rect.h < title_room) return;
    km_fill(km_rect(rect.x + 1, rect.y + title_room - 1, rect.w - 2, 1), line);
    km_fill(km_text(title, km_vec2(rect.x + theme->padding, rect.y + title_room / 2),
                    theme->text_size, .font = theme->heading_font, .anchor = KM_LEFT,
                    .width = fmaxf(rect.w - 2 * theme->padding, 1), .max_lines = 1),
            theme->text);
}

static void finish_panel(Block *panel) {
    float padding = km__gui_theme(false)->padding;
    Scroll *scroll = &km__gui_memo(panel->id)->scroll;
    scroll->content = (double)ceilf(fmaxf(panel->extent.y, panel->placed_bottom) + 2 * padding - 2);
    bool grows_to_fit = panel->fits && (double)panel->view.h < scroll->content &&
                        scroll->content != panel->content_before;
    if (grows_to_fit) return;
    // With no widget to carry the keyboard through it, the bar does so.
    bool is_stop = km__gui_tab_stop_count() == panel->tab_stops_before;
    unsigned flags = TAKES_CLICKS | (is_stop ? TAB_STOP | TAKES_UP_DOWN | IS_SCROLL_BAR : 0U);
    km__gui_scroll_bar(panel->id, panel_track(panel), panel->view.h, panel->region, flags);
}

KmScope km_gui_begin_panel(const KmGuiBlock *options) {
    if (!is_given(options, "km_panel", "options")) return (KmScope){};
    const KmTheme *theme = km__gui_theme(false);
    KmVec2 size = {theme->width + 2 * theme->padding, sane_length(options->height)};
    Block *panel = km__gui_open_block(options, size);
    KmRect *rect = &panel->slot.rect;
    float title_room = title_height(options, theme);

    panel->content_before = km__gui_memo(panel->id)->scroll.content;
    panel->fits = !(rect->h > 0);
    // A panel that fits its content is empty for the frame that first measures it.
    if (panel->fits && panel->content_before != 0)
        rect->h = fitted_height(panel, title_room + (float)panel->content_before + 2, theme);
    km__gui_anchor(panel, km_vec2(rect->w, rect->h));
    if (rect->h > 0) draw_frame(panel, options->title, title_room);
    int frame = km__gui_add_region(km__gui_mix(panel->id, 1), *rect, panel->region, 0);

    panel->view =
        km_rect(rect->x, rect->y + title_room + 1, rect->w, fmaxf(rect->h - title_room - 2, 0));
    float offset = (float)km__gui_scroll(panel->id, panel_track(panel), panel->view.h);
    panel->region = km__gui_add_region(panel->id, panel->view, frame,
                                       km__gui_scroll_flags(panel->id, panel->view.h));
    panel->panel = km__gui_depth();
    panel->transform = km_current_transform();
    panel->origin =
        km_vec2(rect->x + theme->padding, rect->y + title_room + theme->padding - offset);
    panel->width = fmaxf(rect->w - 2 * theme->padding, 1);
    panel->tab_stops_before = km__gui_tab_stop_count();
    panel->finish = finish_panel;
    km_clip(panel->view);
    return (KmScope){.depth = panel->panel};
}
