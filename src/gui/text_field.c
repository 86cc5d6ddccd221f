#include "gui/text_field.h"

#include "gui/editor.h"
#include "gui/scroll.h"

#include <string.h>

#define BLINK_SECONDS 1.06
constexpr float CARET_WIDTH = 1.5f;
// Dragging past an end scrolls by this many times the overshoot in a second.
#define DRAG_SCROLL_RATE 12

constexpr int MOST_FIELD_BYTES = 1 << 20;

static KmRect text_room(const Widget *field) {
    return inset_sides(field->rect, text_inset(field->theme), text_inset(field->theme));
}

// Control codes that the program put there show as spaces, so that the offsets stay the same.
static KmText line_in(const Widget *field, const char *text, int length, float scroll) {
    char *shown = km_frame_memory((size_t)length + 1);
    for (int i = 0; i < length; i++) shown[i] = (unsigned char)text[i] < ' ' ? (char)' ' : text[i];
    KmRect room = text_room(field);
    return km_text(shown, km_vec2(room.x - scroll, room.y + room.h / 2), field->theme->text_size,
                   .font = field->theme->font, .anchor = KM_LEFT);
}

static KmText edited_line(const Widget *field, const Editor *editor) {
    return line_in(field, editor->text.items, editor->text.count, roundf(editor->scroll));
}

// What a press or drag at `point` takes in: a place, or after more clicks a word or everything.
static void span_at(const Widget *field, const Editor *editor, KmVec2 point, int *start, int *end) {
    KmText line = edited_line(field, editor);
    int offset = *start = *end = km_text_offset_at(line, point);
    if (editor->clicks > 2) {
        *start = 0;
        *end = editor->text.count;
    } else if (editor->clicks == 2) {
        int before = km_previous_character(line.utf8, offset);
        float edge = km_text_caret(line, offset).x;
        bool is_before = (point.x < edge) == (km_text_caret(line, before).x < edge);
        km__editor_word_at(editor, is_before || offset == editor->text.count ? before : offset,
                           start, end);
    }
}

static void drag_to(const Widget *field, Editor *editor, KmVec2 mouse) {
    KmVec2 point = km_to_local(mouse);
    point.x = km_clamp(point.x, field->rect.x, field->rect.x + field->rect.w);
    int start, end;
    span_at(field, editor, point, &start, &end);
    if (start < editor->grip_start)
        km__editor_select(editor, editor->grip_end, start);
    else
        km__editor_select(editor, editor->grip_start, end);
}

static void press(const Widget *field, Editor *editor, const Action *action) {
    bool extends = action->event.modifiers.shift;
    editor->clicks = extends ? 1 : action->event.clicks;
    if (extends)
        editor->grip_start = editor->grip_end = editor->anchor;
    else
        span_at(field, editor, km_to_local(action->event.mouse), &editor->grip_start,
                &editor->grip_end);
    drag_to(field, editor, action->event.mouse);
}

// Gives whether Enter was pressed.
static bool follow_input(const Widget *field, Editor *editor) {
    bool entered = false;
    EACH_ACTION(action, field->inbox) {
        KmEvent event = action->event;
        switch (action->kind) {
        case ACTION_PRESS: press(field, editor, action); break;
        case ACTION_DRAG: drag_to(field, editor, event.mouse); break;
        case ACTION_TABBED_IN: km__editor_select(editor, 0, editor->text.count); break;
        case ACTION_TEXT:
            km__editor_insert(editor, event.text, EDIT_TYPING);
            km__gui_reveal(field->rect);
            break;
        case ACTION_KEY:
            km__editor_key(editor, event);
            entered |= is_enter(event.button) && event.kind == KM_EVENT_PRESS;
            break;
        default: break;
        }
        editor->moved_at = km_time();
    }
    return entered;
}

static void scroll_with_drag(const Widget *field, Editor *editor) {
    KmRect rect = field->rect;
    float x = km_to_local(km_mouse()).x, past = x - km_clamp(x, rect.x, rect.x + rect.w);
    if (past == 0) return;
    editor->scroll += past * DRAG_SCROLL_RATE * km_dt();
    drag_to(field, editor, km_mouse());
}

static void fill_span(KmText line, int from, int to, float underline, KmColor color) {
    km_each(KmRect, span, km_text_selection(line, from, to)) {
        KmRect rect = *span;
        if (underline > 0) rect = km_rect(rect.x, roundf(rect.y + rect.h - 2), rect.w, underline);
        km_fill(rect, color);
    }
}

static KmRect clip_of(const Widget *field) { return km_grown(inset_sides(field->rect, 2, 2), -1); }

// The composition shows in place of the selection, which it will replace.
static void draw_editing(const Widget *field, Editor *editor, KmComposition composition) {
    const KmTheme *theme = field->theme;
    const char *text = editor->text.items;
    int start = selection_start(editor), end = selection_end(editor), caret = editor->caret;
    bool composing = *composition.text;
    if (composing) {
        text = km_format("%.*s%s%s", start, text, composition.text, text + end);
        end = start + (int)strlen(composition.text);
        caret = start + composition.cursor + composition.selected;
        editor->moved_at = km_time();
    }

    KmText line = line_in(field, text, (int)strlen(text), 0);
    KmRect room = text_room(field);
    float along = km_text_caret(line, caret).x - room.x;
    if (!field->held) editor->scroll = km_clamp(editor->scroll, along - room.w, along);
    editor->scroll = km_clamp(editor->scroll, 0, fmaxf(km_text_metrics(line).box.w - room.w, 0));
    line.position.x -= roundf(editor->scroll);

    KmRect bar = km_text_caret(line, caret);
    bar = km_rect(roundf(bar.x), bar.y + 1, CARET_WIDTH, bar.h - 2);
    km_with(km_clip(clip_of(field))) {
        int clause = start + composition.cursor;
        KmColor highlight = km_faded(theme->accent, km_focused() ? 0.38f : 0.2f);
        fill_span(line, composing ? clause : start, composing ? caret : end, 0, highlight);
        km_fill(line, theme->text);
        if (composing) {
            fill_span(line, start, end, 1, theme->text);
            fill_span(line, clause, caret, 2, theme->accent);
        }
        if (km_focused() && km_wave_square(km_time() - editor->moved_at, BLINK_SECONDS) == 0)
            km_fill(bar, theme->accent);
    }

    // Candidates open under the clause being converted, and stay still while it is typed.
    if (composing)
        bar.x = km_text_caret(line, start + (composition.selected ? composition.cursor : 0)).x;
    bar = km_rect(km_clamp(bar.x, room.x, room.x + room.w), room.y, 1, room.h);
    if (!km__gui_routing()->drop_composition)
        km_accept_text(km_transform_rect(km_current_transform(), bar));
}

static int length_within(const char *buffer, int limit) {
    const char *end = memchr(buffer, 0, (size_t)limit + 1);
    if (end) return (int)(end - buffer);
    km_log("km_text_field was given a text that does not end within its %d bytes", limit + 1);
    return whole_characters(km_format("%.*s", limit + 1, buffer), limit + 1, limit);
}

bool km__gui_edit_text(Widget *field, char *buffer, const KmGuiTextField *options) {
    km__gui_listen(field, FOCUS_ON_CLICK | TAKES_LEFT_RIGHT | TAKES_TEXT);
    if (field->hovered || field->held) km_cursor(KM_CURSOR_TEXT);
    int limit = options->size > MOST_FIELD_BYTES ? MOST_FIELD_BYTES : (int)options->size - 1;
    int length = length_within(buffer, limit);
    bool changed = false, entered = false;
    Editor *editor = nullptr;
    if (field->focused || km__gui_next_action(field->inbox, nullptr)) {
        editor = km__editor_for(field->id, buffer, length, limit);
        entered = follow_input(field, editor);
        if (field->held) scroll_with_drag(field, editor);
        changed =
            editor->text.count != length || memcmp(editor->text.items, buffer, (size_t)length) != 0;
        length = editor->text.count;
        if (changed) memcpy(buffer, editor->text.items, (size_t)length + 1);
        if (!field->focused) editor->scroll = 0;
    }
    if (options->entered) *options->entered = entered;

    KmComposition composition = km_composition();
    if (!field->focused || km__gui_routing()->drop_composition) composition.text = "";
    if (field->visible) km__gui_draw_well(field);
    if (field->visible && !length && !*composition.text)
        km__gui_draw_text(options->hint, text_room(field), KM_ALIGN_LEFT,
                          km_faded(field->theme->muted, 0.8f));
    if (editor && field->focused)
        draw_editing(field, editor, composition);
    else if (field->visible && length)
        km_with(km_clip(clip_of(field)))
            km_fill(line_in(field, buffer, length, 0), field->theme->text);
    return changed;
}

bool km_gui_text_field(const char *label, char *buffer, const KmGuiTextField *options) {
    if (!is_given(options ? buffer : nullptr, "km_text_field", "buffer")) return false;
    if (!options->size) {
        km_log("km_text_field was given a buffer of no size");
        return false;
    }
    const KmTheme *theme = km__gui_theme(false);
    Widget field = km__gui_widget(REQUEST(options), km_vec2(theme->width, theme->height), true);
    km__gui_lead_with_label(&field, label);
    return km__gui_edit_text(&field, buffer, options);
}
