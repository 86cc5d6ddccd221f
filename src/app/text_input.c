// Typed text and the input method.
#include "app/input.h"
#include "app/window.h"
#include "base/browser.h"
#include "base/bytes.h"
#include "base/exit.h"

#include <koma/library.h>

static struct {
    Bytes typed, composed;
    int cursor, selected;
    bool just_committed;
    bool wanted;
    KmRect caret;
} entry;

static void free_text(void) {
    BUFFER_FREE(entry.typed);
    BUFFER_FREE(entry.composed);
}

static void append(Bytes *buffer, const char *text) {
    km__on_exit(EXIT_CACHES, free_text);
    put_terminated(buffer, slice_of(text));
}

static const char *text_of(const Bytes *buffer) { return buffer->count ? buffer->items : ""; }

static int bytes_of_characters(const char *text, int characters) {
    const char *end = text;
    while (characters-- > 0 && *end) km_read_code_point(&end);
    return (int)(end - text);
}

void km__compose_text(const char *text, int cursor, int selected) {
    if (entry.composed.count && !*text) entry.just_committed = true;
    entry.composed.count = 0;
    append(&entry.composed, text);
    entry.cursor = bytes_of_characters(text, cursor);
    entry.selected = bytes_of_characters(text + entry.cursor, selected);
}

void km__commit_text(const char *text) {
    km__compose_text("", 0, 0);
    append(&entry.typed, text);
}

void km__begin_text_input(void) {
    if (!entry.wanted && entry.composed.count) km__compose_text("", 0, 0);
    entry.typed.count = 0;
    entry.wanted = entry.just_committed = false;
}

// Some input methods pass Enter on before the text that it commits, and some after.
bool km__input_method_takes(KmButton button) {
    if (entry.composed.count) return is_key(button) && !is_modifier(button);
    return entry.just_committed && (button == KM_KEY_ENTER || button == KM_KEY_NUM_ENTER);
}

static int window_coordinate(float value) { return (int)km_clamp(value, -1e6F, 1e6F); }

static SDL_Rect caret_in_window(void) {
    KmRect caret = entry.caret;
    KmVec2 from = km__logical_to_window(km_vec2(caret.x, caret.y));
    KmVec2 size =
        km_sub(km__logical_to_window(km_vec2(caret.x + caret.w, caret.y + caret.h)), from);
    return (SDL_Rect){window_coordinate(from.x), window_coordinate(from.y),
                      max_int(window_coordinate(size.x), 1), max_int(window_coordinate(size.y), 1)};
}

void km__apply_text_request(void) {
    SDL_Window *window = km__visible_window();
    if (!window) return;
#ifdef __EMSCRIPTEN__
    SDL_Rect box = caret_in_window();
    km__browser_accept_text(entry.wanted, box.x, box.y, box.h);
#endif
    if (entry.wanted) {
        SDL_Rect caret = caret_in_window(), told;
        // Telling the input method is a round trip to another process.
        if (!SDL_GetTextInputArea(window, &told, nullptr) || !SDL_RectsEqual(&caret, &told))
            SDL_SetTextInputArea(window, &caret, 0);
    }
    if (entry.wanted == SDL_TextInputActive(window)) return;
    if (entry.wanted)
        SDL_StartTextInput(window);
    else
        SDL_StopTextInput(window);
}

void km_accept_text(KmRect caret) {
    entry.wanted = true;
    entry.caret = caret;
}

const char *km_typed(void) { return text_of(&entry.typed); }

KmComposition km_composition(void) {
    return (KmComposition){text_of(&entry.composed), entry.cursor, entry.selected};
}
