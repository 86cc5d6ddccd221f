// Push buttons, checkboxes and radio buttons.
#include "gui/widget.h"

static void draw_button(const Widget *button, const char *label, bool primary) {
    const KmTheme *theme = button->theme;
    bool keyed = km_held(KM_KEY_SPACE) || km_held(KM_KEY_ENTER) ||
                 (button->in_menu && km_held(KM_PAD_SOUTH));
    bool down = (button->held && button->hovered) || (button->focused && keyed);
    // In a menu, the one with the focus takes the accent colour.
    float accent = primary ? 1 : button->in_menu ? button->glow : 0;
    KmColor color = km_lerp(theme->control, theme->accent, accent);
    color = down ? km_lerp(color, KM_BLACK, 0.16f)
                 : km_lerp(color, theme->text, button->glow * (primary ? 0.2f : 0.09f));
    KmRoundRect face = km_round_rect(button->rect, theme->radius);
    km_fill(face, color);
    if (!primary) km_stroke(face, 1, km_faded(theme->text, 0.07f), .side = KM_INSIDE);
    KmRect room = km_moved(inset_sides(button->rect, 4, 4), km_vec2(0, down ? 1.0f : 0));
    km__gui_draw_text(label, room, KM_ALIGN_CENTER, km_lerp(theme->text, theme->on_accent, accent));
    km__gui_draw_ring(button, button->rect, theme->radius);
}

bool km_gui_button(const KmGuiButton *options) {
    if (!is_given(options, "km_button", "options")) return false;
    const KmTheme *theme = km__gui_theme(false);
    const char *label = options->label;
    bool has_words = has_text(label);
    if (options->icon)
        label = km_format("%s%s%s", km_icon_utf8(options->icon), has_words ? "  " : "",
                          has_words ? label : "");
    float width = has_words ? km__gui_text_width(label) + 3 * text_inset(theme) : theme->height;
    Widget button = km__gui_widget(REQUEST(options), km_vec2(width, theme->height), has_words);
    km__gui_listen(&button, options->back ? GOES_BACK : 0);
    if (button.visible) draw_button(&button, label, options->primary);
    return km__gui_activations(&button) > 0;
}

static float mark_side(const KmTheme *theme) { return 2 * roundf(theme->text_size * 0.6f); }

static Widget toggle_widget(const char *label, Request request) {
    const KmTheme *theme = km__gui_theme(false);
    float width = mark_side(theme);
    if (has_text(label)) width += 2 * theme->spacing + km__gui_text_width(label);
    // Those that are stacked sit closer than buttons do.
    const Block *block = km__gui_block();
    float height = block->is_row ? theme->height : 2 * roundf(theme->height * 0.4f);
    Widget toggle = km__gui_widget(request, km_vec2(width, height), block->menu && !block->is_row);
    km__gui_listen(&toggle, 0);
    return toggle;
}

static void draw_tick(KmRect box, KmColor color) {
    KmVec2 points[] = {{0.26f, 0.52f}, {0.43f, 0.69f}, {0.74f, 0.33f}};
    for (int i = 0; i < km_count(points); i++)
        points[i] = km_advance(km_vec2(box.x, box.y), points[i], box.w);
    km_stroke(km_polyline(points, km_count(points)), box.w / 8, color, .cap = KM_CAP_ROUND,
              .join = KM_JOIN_ROUND);
}

static void draw_toggle(const Widget *toggle, const char *label, bool is_on, bool is_round) {
    if (!toggle->visible) return;
    const KmTheme *theme = toggle->theme;
    Memo *memo = km__gui_memo(toggle->id);
    float on = memo->on = memo->shown ? km__gui_ease(memo->on, is_on) : is_on;
    memo->shown = true;

    km__gui_draw_band(toggle);
    float side = mark_side(theme);
    KmRect box = km_rect(toggle->rect.x, toggle->rect.y + (toggle->rect.h - side) / 2, side, side);
    KmRoundRect mark = km_round_rect(box, is_round ? side / 2 : fminf(theme->radius, side / 4));
    KmColor lit = km_lerp(theme->accent, theme->text, toggle->glow * 0.2f);
    KmColor edge = km_lerp(theme->border, theme->muted, 0.45f + 0.55f * toggle->glow);
    km_fill(mark, km_lerp(theme->field, lit, on));
    km_stroke(mark, 1, km_faded(edge, 1 - on), .side = KM_INSIDE);
    if (is_round)
        km_fill(km_circle(km_rect_center(box), on * side * 0.22f), theme->on_accent);
    else if (on > 0)
        draw_tick(box, km_faded(theme->on_accent, on));
    km__gui_draw_text(label, inset_sides(toggle->rect, side + theme->spacing, 0), KM_ALIGN_LEFT,
                      theme->text);
    km__gui_draw_ring(toggle, box, mark.radius);
}

bool km_gui_checkbox(const char *label, const KmGuiCheckbox *options) {
    if (!is_given(options ? options->value : nullptr, "km_checkbox", "value")) return false;
    Widget checkbox = toggle_widget(label, REQUEST(options));
    bool changed = km__gui_activations(&checkbox) % 2;
    if (changed) *options->value = !*options->value;
    draw_toggle(&checkbox, label, *options->value, false);
    return changed;
}

bool km_gui_radio(const char *label, int *value, const KmGuiRadio *options) {
    if (!is_given(options ? value : nullptr, "km_radio", "value")) return false;
    Widget radio = toggle_widget(label, REQUEST(options));
    bool changed = km__gui_activations(&radio) && *value != options->choice;
    if (changed) *value = options->choice;
    Region *region = km__gui_added(radio.region);
    region->group = value;
    if (*value == options->choice) region->flags |= IS_CHOSEN;
    draw_toggle(&radio, label, *value == options->choice, true);
    return changed;
}
