#include "gui/menu.h"
#include "gui/scroll.h"

constexpr int USUAL_ROWS = 6;
constexpr int MARGIN = 4;

typedef struct Rows {
    Widget widget;
    int count;
    float height;  // of one
    double offset; // how far they are scrolled
} Rows;

static double top_of(const Rows *rows, int index) { return MARGIN + index * (double)rows->height; }

// It may lie before the first row or after the last.
static double index_at(const Rows *rows, float y) {
    return floor(((double)(y - rows->widget.rect.y) + rows->offset - MARGIN) /
                 (double)rows->height);
}

static int nearest_row(const Rows *rows, double index) {
    return (int)fmin(fmax(index, 0), rows->count - 1);
}

static int follow_input(const Rows *rows, int selected, bool *entered) {
    double page = fmax((double)floorf(rows->widget.rect.h / rows->height) - 1, 1);
    EACH_ACTION(action, rows->count ? rows->widget.inbox : 0) {
        bool valid = selected >= 0 && selected < rows->count;
        if (action->kind == ACTION_PRESS) {
            double index = index_at(rows, km_to_local(action->event.mouse).y);
            if (!(index >= 0 && index < rows->count)) continue;
            *entered |= action->event.clicks == 2 && selected == (int)index;
            selected = (int)index;
        } else if (action->kind == ACTION_KEY) {
            KmButton key = action->event.button;
            double travel =
                is_sideways(key) ? step_of(key) : km__gui_key_travel(key, 1, page, rows->count);
            if (travel != 0) selected = nearest_row(rows, (valid ? selected : -1) + travel);
            *entered |= valid && is_enter(key) && action->event.kind == KM_EVENT_PRESS;
        }
    }
    return selected;
}

// Tells that left and right work. Gives the room that it takes at the end of the row.
static float draw_arrows(const Rows *rows, KmRect row, int selected) {
    const KmTheme *theme = rows->widget.theme;
    float size = theme->text_size / 4;
    KmVec2 middle = {row.x + row.w - 5 * size, row.y + row.h / 2};
    for (int way = -1; way <= 1; way += 2) {
        bool is_open = selected + way >= 0 && selected + way < rows->count;
        km_fill(km_ngon(km_advance(middle, km_vec2(2 * size, 0), (float)way), 1.3f * size, 3,
                        .angle = (float)way * KM_PI / 2),
                km_faded(theme->on_accent, is_open ? 1 : 0.3f));
    }
    return 9 * size;
}

static void draw_rows(const Rows *rows, const char *const *items, const KmGuiList *options) {
    const Widget *list = &rows->widget;
    const KmTheme *theme = list->theme;
    KmRect view = list->rect, in_view = km_visible_rect();
    bool has_bar = top_of(rows, rows->count) + MARGIN > (double)view.h;
    KmRect row = inset_sides(view, MARGIN, has_bar ? track_of(view, 0).w + 1 : MARGIN);
    row.h = rows->height;
    // A list can be higher than the panel or target that it is in.
    int first = nearest_row(rows, index_at(rows, fmaxf(view.y, in_view.y)));
    int last = nearest_row(rows, index_at(rows, fminf(view.y + view.h, in_view.y + in_view.h)));
    double hovered = list->hovered ? index_at(rows, km_to_local(km_mouse()).y) : -1;

    for (int i = first; i <= last; i++) {
        row.y = view.y + (float)(top_of(rows, i) - rows->offset);
        bool selected = i == *options->selected;
        if (selected || i == hovered)
            km_fill(km_round_rect(row, fmaxf(theme->radius - 2, 0)),
                    selected ? theme->accent : km_faded(theme->text, 0.07f));
        float right = selected && list->in_menu && list->focused ? draw_arrows(rows, row, i) : 2;
        km__gui_draw_text(options->item ? options->item(i, options->context) : items[i],
                          inset_sides(row, text_inset(theme) - 2, right), KM_ALIGN_LEFT,
                          selected ? theme->on_accent : theme->text);
    }
}

// Whether the user or the program changed it, the selection is brought into view.
static void follow_selection(const Rows *rows, int selected) {
    Id id = rows->widget.id;
    Memo before = *km__gui_memo(id);
    if ((!before.shown || before.selected != selected) && selected >= 0 && selected < rows->count)
        km__gui_scroll_to_show(id, top_of(rows, selected) - MARGIN,
                               top_of(rows, selected + 1) + MARGIN, rows->widget.rect.h);
    Memo *memo = km__gui_memo(id);
    if (!memo->shown) memo->scroll.offset = memo->scroll.goal;
    memo->shown = true;
    memo->selected = selected;
}

bool km_gui_list(const char *const *items, int count, const KmGuiList *options) {
    if (!is_given(options ? options->selected : nullptr, "km_list", "selection")) return false;
    if (count < 0 || (count && !options->item && !is_given(items, "km_list", "items"))) count = 0;
    const KmTheme *theme = km__gui_theme(false);
    Rows rows = {.count = count, .height = fmaxf(2 * roundf(theme->height * 0.43f), 1)};
    float height = rows.height * (float)(options->rows > 0 ? options->rows : USUAL_ROWS);
    Widget *list = &rows.widget;
    *list = km__gui_widget(REQUEST(options),
                           km_vec2(theme->width, sane_length(height + 2 * MARGIN)), true);

    Scroll *scroll = &km__gui_memo(list->id)->scroll;
    scroll->content = top_of(&rows, count) + MARGIN;
    rows.offset = round(scroll->offset); // as the user saw it
    km__gui_listen(list, FOCUS_ON_CLICK | TAKES_UP_DOWN | (list->in_menu ? TAKES_LEFT_RIGHT : 0U));
    bool entered = false;
    int selected = follow_input(&rows, *options->selected, &entered);
    bool changed = selected != *options->selected;
    *options->selected = selected;
    if (options->entered) *options->entered = entered;

    follow_selection(&rows, selected);
    KmRect track = track_of(list->rect, MARGIN);
    rows.offset = km__gui_scroll(list->id, track, list->rect.h);
    if (!list->disabled)
        km__gui_added(list->region)->flags |= km__gui_scroll_flags(list->id, list->rect.h);
    if (!list->visible) return changed;
    km__gui_draw_well(list);
    km_with(km_clip(km_grown(list->rect, -1))) {
        if (count) draw_rows(&rows, items, options);
    }
    km__gui_scroll_bar(list->id, track, list->rect.h, list->region,
                       list->disabled ? 0 : TAKES_CLICKS);
    return changed;
}
