// One line of text being edited: its selection and history, with nothing of how it looks.
// Offsets count bytes, and always lie between characters.
#ifndef KOMA_GUI_EDITOR_H
#define KOMA_GUI_EDITOR_H

#include "gui/memo.h"

typedef struct Snapshot {
    int length, caret, anchor;
} Snapshot;

// A stack of earlier or later states, whose texts lie end to end.
typedef struct History {
    KmArray(Snapshot) steps;
    KmArray(char) bytes;
} History;

// An edit joins the step of the one before it if both are of a kind that makes runs.
typedef enum EditKind { EDIT_ALONE, EDIT_TYPING, EDIT_ERASING } EditKind;

typedef struct Editor {
    Id owner;
    KmArray(char) text; // with a final zero, which `count` leaves out
    int limit;          // of `count`
    int frame;          // the last in which it was used
    int caret, anchor;
    History undo, redo;
    EditKind run;

    // The field's own.
    float scroll;
    double moved_at;
    int clicks, grip_start, grip_end; // the press that a drag goes on from
} Editor;

// The editor of a field, which a few recent fields keep. If `text` is not what it holds, it takes
// that and forgets its history.
Editor *km__editor_for(Id owner, const char *text, int length, int limit);

void km__editor_select(Editor *editor, int anchor, int caret);
// Replaces the selection with as many whole characters as fit. Line ends and tabs become spaces.
void km__editor_insert(Editor *editor, const char *text, EditKind kind);
// Erases the selection, or if there is none from the caret to `offset`.
void km__editor_erase(Editor *editor, int offset);
// Carries out a key's movement or command.
void km__editor_key(Editor *editor, KmEvent event);
// The word, or the gap between words, that holds the character at `offset`.
void km__editor_word_at(const Editor *editor, int offset, int *start, int *end);

// The length of the longest run of whole characters at the start that has at most `room` bytes.
static inline int whole_characters(const char *text, int length, int room) {
    return length <= room ? length : km_previous_character(text, room + 1);
}

static inline int selection_start(const Editor *editor) {
    return editor->caret < editor->anchor ? editor->caret : editor->anchor;
}
static inline int selection_end(const Editor *editor) {
    return editor->caret + editor->anchor - selection_start(editor);
}

#endif
