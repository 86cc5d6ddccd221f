#include "gui/widget.h"

#include "gui/scroll.h"

constexpr float TRANSITION_SECONDS = 0.1f;

Widget km__gui_widget(Request request, KmVec2 size, bool stretches) {
    Slot slot = km__gui_slot(request, size, stretches);
    km__gui_take(slot);
    const Block *block = km__gui_block();
    bool disabled = block->disabled || request.disabled;
    return (Widget){.id = km__gui_identify(block->id, request.site, request.id),
                    .rect = slot.rect,
                    .reach = slot.rect,
                    .theme = km__gui_theme(disabled),
                    .disabled = disabled,
                    .visible = km_hits(km_grown(slot.rect, 4), km_visible_rect()),
                    .wants_focus = request.focus,
                    .in_menu = block->menu != 0};
}

Widget km__gui_part(const Widget *whole, int number, KmRect rect) {
    Widget part = *whole;
    part.id = km__gui_mix(whole->id, (uint64_t)number);
    part.rect = part.reach = rect;
    part.wants_focus = whole->wants_focus && number == 0;
    return part;
}

float km__gui_ease(float amount, bool on) {
    return km_move_towards(amount, on ? 1.0f : 0.0f, km_dt() / TRANSITION_SECONDS);
}

void km__gui_listen(Widget *widget, unsigned flags) {
    if (widget->wants_focus && !widget->disabled) km__gui_focus_next(true);
    widget->region = km__gui_add_region(widget->id, widget->rect, km__gui_block()->region,
                                        widget->disabled ? 0 : flags | TAKES_CLICKS | TAB_STOP);
    km__gui_added(widget->region)->reach = widget->reach;
    if (widget->disabled) return;
    const Routing *routing = km__gui_routing();
    widget->inbox = widget->id;
    widget->hovered = routing->hovered == widget->id;
    widget->held = routing->held == widget->id;
    widget->focused = routing->focused == widget->id;
    widget->ringed = widget->focused && routing->show_focus;
    if (widget->focused && routing->reveal_focus) km__gui_reveal(widget->rect);
    if (!widget->visible) return;
    Memo *memo = km__gui_memo(widget->id);
    bool lit = widget->in_menu ? widget->focused : widget->hovered || widget->held;
    // What glowed when its menu was last shown does not fade out now.
    if (widget->in_menu && memo->lit_until != km_frame_count()) memo->glow = lit;
    memo->lit_until = km_frame_count() + 1;
    widget->glow = memo->glow = km__gui_ease(memo->glow, lit);
}

int km__gui_activations(const Widget *widget) {
    int count = 0;
    EACH_ACTION(action, widget->inbox) {
        KmButton key = action->event.button;
        count += action->kind == ACTION_CLICK ||
                 (action->kind == ACTION_KEY && action->event.kind == KM_EVENT_PRESS &&
                  (key == KM_KEY_SPACE || is_enter(key)));
    }
    return count;
}

static KmText line_of(const char *text) {
    const KmTheme *theme = km__gui_theme(false);
    return km_text(text, km_vec2(0, 0), theme->text_size, .font = theme->font, .max_lines = 1);
}

float km__gui_text_width(const char *text) {
    return has_text(text) ? ceilf(km_text_metrics(line_of(text)).box.w) : 0;
}

void km__gui_draw_text(const char *text, KmRect rect, int align, KmColor color) {
    if (!has_text(text) || !(rect.w > 0)) return;
    KmText line = line_of(text);
    line.anchor.x = align == KM_ALIGN_CENTER ? 0.0f : align == KM_ALIGN_RIGHT ? 1.0f : -1.0f;
    line.position = km_vec2(rect.x + rect.w * (line.anchor.x + 1) / 2, rect.y + rect.h / 2);
    if (km__gui_text_width(text) > rect.w) {
        line.width = rect.w;
        line.align = align;
    }
    km_fill(line, color);
}

void km__gui_lead_with_label(Widget *widget, const char *label) {
    if (!has_text(label)) return;
    const KmTheme *theme = widget->theme;
    KmRect room = widget->rect;
    room.w = fminf(fmaxf(km__gui_text_width(label), theme->label_width), floorf(room.w / 2));
    if (widget->visible) km__gui_draw_text(label, room, KM_ALIGN_LEFT, theme->text);
    widget->rect = inset_sides(widget->rect, room.w + theme->spacing, 0);
}

void km__gui_draw_well(const Widget *widget) {
    const KmTheme *theme = widget->theme;
    KmRoundRect well = km_round_rect(widget->rect, theme->radius);
    km_fill(well, theme->field);
    if (widget->focused) km_stroke(well, 3, km_faded(theme->accent, 0.3f), .side = KM_OUTSIDE);
    KmColor idle = km_lerp(theme->border, theme->muted, widget->glow * 0.5f);
    km_stroke(well, 1, widget->focused ? theme->accent : idle, .side = KM_INSIDE);
}

void km__gui_draw_band(const Widget *widget) {
    const KmTheme *theme = widget->theme;
    if (!widget->in_menu || widget->glow == 0) return;
    float sides = fminf(theme->spacing, theme->padding) / 2;
    KmRect band = inset_sides(km_grown(widget->reach, 2), 2 - sides, 2 - sides);
    km_fill(km_round_rect(band, theme->radius), km_faded(theme->accent, 0.2f * widget->glow));
}

void km__gui_draw_ring(const Widget *widget, KmRect around, float radius) {
    if (widget->ringed)
        km_stroke(km_round_rect(km_grown(around, 3), radius + 3), 2, widget->theme->accent);
}

void km__gui_draw_knob(const Widget *widget, KmCircle knob, KmColor color) {
    km_fill(km_moved(knob, km_vec2(0, 1)), km_faded(KM_BLACK, widget->disabled ? 0 : 0.45f),
            .blur = 1.5f);
    km_fill(knob, widget->disabled ? widget->theme->muted : KM_WHITE);
    km_fill(km_grown(knob, -2.5f), color);
    km__gui_draw_ring(widget, km_bounds(knob), knob.radius);
}
