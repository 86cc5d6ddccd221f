#include "gui/text_field.h"

#include <stdio.h>

enum { PART_HEX, PART_SHADES, PART_HUE, PART_ALPHA };
constexpr int BAR_HEIGHT = 12;
constexpr int BAR_ROOM = 18;
constexpr int KNOB_RADIUS = 8;
constexpr int CHECK_SIDE = 4;
constexpr float KEY_STEP = 0.01f;

static bool same_color(KmColor a, KmColor b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

static KmColor displayable(KmColor c) {
    return km_rgba(km_clamp(c.r, 0, 1), km_clamp(c.g, 0, 1), km_clamp(c.b, 0, 1),
                   km_clamp(c.a, 0, 1));
}

static KmColor opaque(KmColor color) { return km_rgb(color.r, color.g, color.b); }

// A grey has no hue, and black no saturation: those keep the places where the user left them.
static void adopt(Memo *state, KmColor color) {
    KmHsv hsv = km_to_hsv(color);
    if (hsv.saturation == 0) hsv.hue = state->hsv.hue;
    if (hsv.value == 0) hsv.saturation = state->hsv.saturation;
    state->hsv = hsv;
    state->color = color;
}

// In capitals, which no font joins into ligatures.
static void spell(Memo *state, bool with_alpha) {
    KmColor c = state->color;
    const float channels[] = {c.r, c.g, c.b, c.a};
    state->hex[0] = '#';
    for (int i = 0; i < (with_alpha ? 4 : 3); i++)
        snprintf(state->hex + 1 + 2 * i, 3, "%02X", (unsigned)lrintf(channels[i] * 255) & 255);
}

// Moves a place whose coordinates run from 0 to 1 across `range`. Gives whether it moved.
static bool follow_input(const Widget *part, KmRect range, KmVec2 *place) {
    KmVec2 before = *place;
    EACH_ACTION(action, part->inbox) {
        KmButton key = action->event.button;
        // In a menu, where up and down leave it, these stand in.
        if (key == KM_KEY_PAGE_UP) key = KM_KEY_UP;
        if (key == KM_KEY_PAGE_DOWN) key = KM_KEY_DOWN;
        KmVec2 mouse = km_to_local(action->event.mouse);
        if (action->kind == ACTION_PRESS || action->kind == ACTION_DRAG)
            *place = km_vec2((mouse.x - range.x) / range.w, (mouse.y - range.y) / range.h);
        else if (action->kind == ACTION_KEY)
            *place = km_advance(*place,
                                km_vec2((float)((key == KM_KEY_RIGHT) - (key == KM_KEY_LEFT)),
                                        (float)((key == KM_KEY_DOWN) - (key == KM_KEY_UP))),
                                KEY_STEP * (action->event.modifiers.shift ? 10.0f
                                            : part->in_menu               ? 4.0f
                                                                          : 1.0f));
        *place = km_vec2(km_clamp(place->x, 0, 1), km_clamp(place->y, 0, 1));
    }
    return place->x != before.x || place->y != before.y;
}

static KmRect rail_of(const Widget *bar) {
    return inset_sides(bar->rect, KNOB_RADIUS, KNOB_RADIUS);
}

static bool follow_bar(Widget *bar, float *value, float most) {
    km__gui_listen(bar, TAKES_LEFT_RIGHT);
    KmVec2 place = {*value / most, 0};
    float before = place.x;
    follow_input(bar, rail_of(bar), &place);
    if (place.x != before) *value = place.x * most;
    return place.x != before;
}

static KmRoundRect band_of(const Widget *bar) {
    return km_round_rect(km_rect_around(km_rect_center(bar->rect), bar->rect.w, BAR_HEIGHT),
                         BAR_HEIGHT);
}

static KmCircle knob_on(const Widget *bar, float fraction) {
    KmRect rail = rail_of(bar);
    return km_circle(km_vec2(rail.x + rail.w * fraction, rail.y + rail.h / 2), KNOB_RADIUS);
}

static void draw_hues(const Widget *bar) {
    KmRoundRect band = band_of(bar);
    km_fill(band, km_hsv(0, 1, 1));
    KmRect rail = rail_of(bar);
    for (int i = 0; i < 6; i++) {
        float from = (float)i / 6, to = (float)(i + 1) / 6;
        // Each reaches a little under the next, so that no seam shows.
        km_fill(km_rect(rail.x + rail.w * from, band.rect.y, rail.w / 6 + 1, band.rect.h),
                km_hsv(from * KM_TAU, 1, 1), .gradient = km_linear(km_hsv(to * KM_TAU, 1, 1), 0));
    }
}

static void draw_checks(KmRoundRect shape) {
    KmRect rect = shape.rect;
    km_fill(shape, km_gray(0.85f));
    int columns = (int)fminf(rect.w / CHECK_SIDE, 1024), rows = (int)fminf(rect.h / CHECK_SIDE, 16);
    for (int y = 0; y < rows; y++)
        for (int x = y % 2; x < columns; x += 2) {
            KmRect check = {rect.x + (float)(x * CHECK_SIDE), rect.y + (float)(y * CHECK_SIDE),
                            CHECK_SIDE, CHECK_SIDE};
            bool in_corner = (x == 0 || x >= columns - 1) && (y == 0 || y == rows - 1);
            if (!in_corner) km_fill(check, km_gray(0.6f));
        }
}

static void draw_picker(const Widget parts[], const Memo *state, bool with_alpha) {
    const Widget *shades = &parts[PART_SHADES], *hue = &parts[PART_HUE],
                 *alpha = &parts[PART_ALPHA];
    KmColor pure = km_hsv(state->hsv.hue, 1, 1), solid = opaque(state->color);
    KmRect rect = shades->rect;
    KmRoundRect square = km_round_rect(rect, shades->theme->radius);
    km_with(km_tint(km_faded(KM_WHITE, shades->disabled ? 0.3f : 1))) {
        km_fill(km_grown(square, -0.5f), KM_WHITE, .gradient = km_linear(pure, 0));
        km_fill(square, KM_TRANSPARENT, .gradient = km_linear(KM_BLACK, KM_PI / 2));
        km_stroke(square, 1, shades->theme->border, .side = KM_INSIDE);
        draw_hues(hue);
        if (with_alpha) {
            draw_checks(band_of(alpha));
            km_fill(band_of(alpha), km_faded(solid, 0), .gradient = km_linear(solid, 0));
        }
    }
    if (shades->disabled) return;
    KmVec2 spot = {rect.x + rect.w * state->hsv.saturation,
                   rect.y + rect.h * (1 - state->hsv.value)};
    km__gui_draw_knob(shades, km_circle(spot, KNOB_RADIUS), solid);
    km__gui_draw_knob(hue, knob_on(hue, state->hsv.hue / KM_TAU), pure);
    if (with_alpha) km__gui_draw_knob(alpha, knob_on(alpha, state->color.a), state->color);
}

// The label, a swatch, and the colour as text. Gives whether that was edited to another colour.
static bool run_heading(Widget *field, const char *label, Memo *state, bool with_alpha) {
    const KmTheme *theme = field->theme;
    km__gui_lead_with_label(field, label);
    KmRect swatch = field->rect;
    swatch.w = fminf(swatch.h, swatch.w);
    field->rect = inset_sides(field->rect, swatch.w + theme->spacing, 0);

    // What is being typed is left alone, though it may be no colour yet.
    if (km__gui_routing()->focused != field->id && !km__gui_next_action(field->id, nullptr))
        spell(state, with_alpha);
    KmColor typed;
    bool entered,
        edited =
            km__gui_edit_text(field, state->hex,
                              &(KmGuiTextField){.size = sizeof state->hex, .entered = &entered}) &&
            km_color_parse(state->hex, &typed);
    if (edited) adopt(state, with_alpha ? typed : km_faded(opaque(typed), state->color.a));
    if (entered) spell(state, with_alpha);
    if (field->visible) {
        KmRoundRect shape = km_round_rect(swatch, theme->radius);
        KmColor color = with_alpha ? state->color : opaque(state->color);
        km_fill(shape, km_faded(color, field->disabled ? 0.3f : 1));
        km_stroke(shape, 1, km_faded(theme->text, 0.2f), .side = KM_INSIDE);
    }
    return edited;
}

bool km_gui_color_picker(const char *label, const KmGuiColorPicker *options) {
    if (!is_given(options ? options->value : nullptr, "km_color_picker", "value")) return false;
    const KmTheme *theme = km__gui_theme(false);
    float gap = theme->spacing, line = theme->height;
    float bars = (options->alpha ? 2.0f : 1.0f) * (BAR_ROOM + gap);
    Widget picker =
        km__gui_widget(REQUEST(options), km_vec2(theme->width, 5 * line + gap + bars), true);
    KmRect r = picker.rect;
    float top = r.y + line + gap, bottom = fmaxf(r.y + r.h - bars, top);
    const KmRect rects[] = {{r.x, r.y, r.w, line},
                            {r.x, top, r.w, bottom - top},
                            {r.x, bottom + gap, r.w, BAR_ROOM},
                            {r.x, bottom + 2 * gap + BAR_ROOM, r.w, BAR_ROOM}};
    Widget parts[km_count(rects)];
    for (int i = 0; i < km_count(rects); i++) parts[i] = km__gui_part(&picker, i, rects[i]);

    // A copy, since the parts' own memos may move it.
    Memo state = *km__gui_memo(picker.id);
    if (!same_color(state.color, displayable(*options->value))) {
        adopt(&state, displayable(*options->value));
        spell(&state, options->alpha);
    }
    bool edited = run_heading(&parts[PART_HEX], label, &state, options->alpha);

    KmHsv *hsv = &state.hsv;
    KmVec2 shade = {hsv->saturation, 1 - hsv->value};
    // Its knob hangs over the edge, and can be taken there too.
    parts[PART_SHADES].rect = km_grown(rects[PART_SHADES], gap / 2);
    km__gui_listen(&parts[PART_SHADES], TAKES_LEFT_RIGHT | TAKES_UP_DOWN);
    parts[PART_SHADES].rect = rects[PART_SHADES];
    bool moved = follow_input(&parts[PART_SHADES], rects[PART_SHADES], &shade);
    if (moved) *hsv = (KmHsv){hsv->hue, shade.x, 1 - shade.y};
    moved |= follow_bar(&parts[PART_HUE], &hsv->hue, KM_TAU);
    if (moved) state.color = km_faded(km_hsv(hsv->hue, hsv->saturation, hsv->value), state.color.a);
    moved |= options->alpha && follow_bar(&parts[PART_ALPHA], &state.color.a, 1);
    if (moved) spell(&state, options->alpha);
    if (picker.visible) draw_picker(parts, &state, options->alpha);
    *km__gui_memo(picker.id) = state;

    bool changed = (edited || moved) && !same_color(state.color, *options->value);
    if (changed) *options->value = state.color;
    return changed;
}
