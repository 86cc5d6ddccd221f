#include "gui/editor.h"

#include <string.h>

constexpr int EDITORS = 8;
constexpr int MOST_STEPS = 256;
constexpr int MOST_HISTORY_BYTES = 1 << 20;

static Editor editors[EDITORS];

static void set_text(Editor *editor, const char *text, int length) {
    km_reserve(editor->text, length + 1);
    memcpy(editor->text.items, text, (size_t)length);
    editor->text.items[editor->text.count = length] = 0;
}

// An edit can join the characters on its two sides into one. This moves to the end of that.
static int boundary_from(const Editor *editor, int offset) {
    const char *text = editor->text.items;
    if (offset <= 0) return 0;
    if (offset >= editor->text.count) return editor->text.count;
    return km_next_character(text, km_previous_character(text, offset));
}

void km__editor_select(Editor *editor, int anchor, int caret) {
    editor->anchor = boundary_from(editor, anchor);
    editor->caret = boundary_from(editor, caret);
    editor->run = EDIT_ALONE;
}

static void forget(History *history) { history->steps.count = history->bytes.count = 0; }

static void remember(History *history, const Editor *editor) {
    int length = editor->text.count;
    km_reserve(history->bytes, history->bytes.count + length + 1);
    memcpy(history->bytes.items + history->bytes.count, editor->text.items, (size_t)length);
    history->bytes.count += length;
    km_push(history->steps, (Snapshot){length, editor->caret, editor->anchor});
}

static void drop_oldest(History *history) {
    while (history->steps.count > MOST_STEPS ||
           (history->steps.count > 1 && history->bytes.count > MOST_HISTORY_BYTES)) {
        int length = history->steps.items[0].length;
        history->bytes.count -= length;
        memmove(history->bytes.items, history->bytes.items + length, (size_t)history->bytes.count);
        km_remove(history->steps, 0);
    }
}

static void travel(Editor *editor, History *from, History *to) {
    if (!from->steps.count) return;
    remember(to, editor);
    Snapshot step = km_pop(from->steps);
    from->bytes.count -= step.length;
    set_text(editor, from->bytes.items + from->bytes.count, step.length);
    km__editor_select(editor, step.anchor, step.caret);
}

Editor *km__editor_for(Id owner, const char *text, int length, int limit) {
    Editor *editor = editors;
    for (Editor *other = editors; other < editors + EDITORS && editor->owner != owner; other++)
        if (other->owner == owner || other->frame < editor->frame) editor = other;
    bool is_new = editor->owner != owner;
    if (is_new || limit < editor->limit || length != editor->text.count ||
        memcmp(text, editor->text.items, (size_t)length) != 0) {
        int caret = is_new || editor->caret == editor->text.count ? length : editor->caret;
        set_text(editor, text, length);
        km__editor_select(editor, caret, caret);
        forget(&editor->undo);
        forget(&editor->redo);
    }
    if (is_new) editor->scroll = 0;
    editor->owner = owner;
    editor->frame = km_frame_count();
    editor->limit = limit;
    return editor;
}

static void replace(Editor *editor, int start, int end, const char *text, int length,
                    EditKind kind) {
    if (kind == EDIT_ALONE || kind != editor->run) remember(&editor->undo, editor);
    drop_oldest(&editor->undo);
    forget(&editor->redo);

    int tail = editor->text.count - end;
    editor->text.count = start + length + tail;
    km_reserve(editor->text, editor->text.count + 1);
    memmove(editor->text.items + start + length, editor->text.items + end, (size_t)tail + 1);
    memcpy(editor->text.items + start, text, (size_t)length);
    km__editor_select(editor, start + length, start + length);
    editor->run = kind;
}

// The bytes of the line end or tab at the start of `text`, or 0.
static int break_length(const char *text) {
    static const char *const breaks[] = {"\r\n",     "\r",           "\n",          "\t",
                                         "\xC2\x85", "\xE2\x80\xA8", "\xE2\x80\xA9"};
    for (int i = 0; i < km_count(breaks); i++)
        if (!strncmp(text, breaks[i], strlen(breaks[i]))) return (int)strlen(breaks[i]);
    return 0;
}

// In frame memory. It stops a little past `room`, where it is clear that no more fits.
static const char *as_one_line(const char *text, int room, int *length) {
    const size_t longest_code = 4, given = strlen(text);
    size_t most = (size_t)room + longest_code < given ? (size_t)room + longest_code : given;
    char *line = km_frame_memory(most + 1);
    size_t count = 0;
    while (*text && count < most) {
        int skipped = break_length(text);
        // The end of a copied line is not wanted as a space.
        if (skipped && (text[skipped] || *text == '\t')) line[count++] = ' ';
        if (!skipped && (unsigned char)*text >= ' ' && *text != '\x7F') line[count++] = *text;
        text += skipped ? skipped : 1;
    }
    *length = (int)count;
    return line;
}

void km__editor_insert(Editor *editor, const char *text, EditKind kind) {
    int start = selection_start(editor), end = selection_end(editor);
    int length, room = editor->limit - editor->text.count + end - start;
    const char *line = as_one_line(text, room, &length);
    length = whole_characters(line, length, room);
    if (!length) return;
    replace(editor, start, end, line, length, kind);
    // Typing is undone a word at a time.
    if (line[length - 1] == ' ') editor->run = EDIT_ALONE;
}

void km__editor_erase(Editor *editor, int offset) {
    int caret = editor->caret;
    if (caret != editor->anchor)
        replace(editor, selection_start(editor), selection_end(editor), "", 0, EDIT_ALONE);
    else if (offset != caret)
        replace(editor, offset < caret ? offset : caret, offset < caret ? caret : offset, "", 0,
                EDIT_ERASING);
}

void km__editor_word_at(const Editor *editor, int offset, int *start, int *end) {
    const char *text = editor->text.items;
    *end = km_next_word(text, offset);
    *start = km_previous_word(text, *end);
    if (*start > offset) *end = *start;
    // Going back from the end of a gap passes the word before it.
    int word_end = km_next_word(text, km_previous_word(text, *end));
    if (word_end < *end)
        *start = word_end;
    else if (*start > offset)
        *start = 0;
}

static void copy_selection(const Editor *editor) {
    int start = selection_start(editor), length = selection_end(editor) - start;
    if (length) km_set_clipboard(km_format("%.*s", length, editor->text.items + start));
}

static void run_shortcut(Editor *editor, char letter, bool shift) {
    if (letter == 'a') km__editor_select(editor, 0, editor->text.count);
    if (letter == 'c' || letter == 'x') copy_selection(editor);
    if (letter == 'x') km__editor_erase(editor, editor->caret);
    if (letter == 'v') km__editor_insert(editor, km_clipboard(), EDIT_ALONE);
    if (letter == 'z' && !shift) travel(editor, &editor->undo, &editor->redo);
    if (letter == 'y' || (letter == 'z' && shift)) travel(editor, &editor->redo, &editor->undo);
}

static int step_from_caret(const Editor *editor, bool back, KmModifiers held) {
    const char *text = editor->text.items;
    int caret = editor->caret;
    // On a Mac, Command goes to the ends, and Option by words.
    if (held.shortcut && held.super) return back ? 0 : editor->text.count;
    if (held.ctrl || held.alt)
        return boundary_from(editor,
                             back ? km_previous_word(text, caret) : km_next_word(text, caret));
    return back ? km_previous_character(text, caret) : km_next_character(text, caret);
}

void km__editor_key(Editor *editor, KmEvent event) {
    KmButton key = event.button;
    KmModifiers held = event.modifiers;
    bool selected = editor->caret != editor->anchor;
    int to;
    switch (key) {
    case KM_KEY_HOME: to = 0; break;
    case KM_KEY_END: to = editor->text.count; break;
    case KM_KEY_LEFT:
    case KM_KEY_RIGHT:
        if (selected && !held.shift && !held.ctrl && !held.alt && !held.shortcut)
            to = key == KM_KEY_LEFT ? selection_start(editor) : selection_end(editor);
        else
            to = step_from_caret(editor, key == KM_KEY_LEFT, held);
        break;
    case KM_KEY_BACKSPACE:
    case KM_KEY_DELETE:
        if (key == KM_KEY_DELETE && held.shift) copy_selection(editor);
        km__editor_erase(editor, step_from_caret(editor, key == KM_KEY_BACKSPACE, held));
        return;
    case KM_KEY_INSERT:
        if (held.shortcut || held.shift) run_shortcut(editor, held.shortcut ? 'c' : 'v', false);
        return;
    default:
        // Windows reports AltGr, which types letters, as Ctrl and Alt.
        if (held.shortcut && !held.alt) run_shortcut(editor, event.letter, held.shift);
        return;
    }
    km__editor_select(editor, held.shift ? editor->anchor : to, to);
}
