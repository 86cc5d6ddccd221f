// Programs read a copy of the clipboard, which a script can set and a recording keeps.
#include "app/input.h"
#include "app/playback.h"
#include "app/recorder.h"
#include "app/window.h"
#include "base/exit.h"
#include "base/log.h"

#include <SDL3/SDL_clipboard.h>

#include <string.h>

static char *copy;

static void free_copy(void) {
    free(copy);
    copy = nullptr;
}

static const char *copied_text(void) { return copy ? copy : ""; }
static bool uses_system(void) { return km__visible_window() && !km__is_playing(); }

void km__set_own_clipboard(const char *text) {
    km__on_exit(EXIT_CACHES, free_copy);
    free(copy);
    copy = km__copy_string(text);
}

const char *km_clipboard(void) {
    char *text = uses_system() ? SDL_GetClipboardText() : nullptr;
    if (text && strcmp(text, copied_text()) != 0) {
        km__send((Signal){SIGNAL_CLIPBOARD, .text = text});
        km__flush_recording();
    }
    SDL_free(text);
    return km_format("%s", copied_text());
}

void km_set_clipboard(const char *text) {
    km__set_own_clipboard(text ? text : "");
    if (uses_system() && !SDL_SetClipboardText(copy))
        km_log("cannot set the clipboard: %s", SDL_GetError());
}
