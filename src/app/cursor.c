#include "app/input.h"
#include "app/window.h"
#include "base/log.h"

static const SDL_SystemCursor system_cursors[KM_CURSOR_HIDDEN] = {
    [KM_CURSOR_ARROW] = SDL_SYSTEM_CURSOR_DEFAULT,
    [KM_CURSOR_HAND] = SDL_SYSTEM_CURSOR_POINTER,
    [KM_CURSOR_TEXT] = SDL_SYSTEM_CURSOR_TEXT,
    [KM_CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
    [KM_CURSOR_MOVE] = SDL_SYSTEM_CURSOR_MOVE,
    [KM_CURSOR_RESIZE_X] = SDL_SYSTEM_CURSOR_EW_RESIZE,
    [KM_CURSOR_RESIZE_Y] = SDL_SYSTEM_CURSOR_NS_RESIZE,
    [KM_CURSOR_RESIZE_FALLING] = SDL_SYSTEM_CURSOR_NWSE_RESIZE,
    [KM_CURSOR_RESIZE_RISING] = SDL_SYSTEM_CURSOR_NESW_RESIZE,
    [KM_CURSOR_FORBIDDEN] = SDL_SYSTEM_CURSOR_NOT_ALLOWED,
    [KM_CURSOR_WAIT] = SDL_SYSTEM_CURSOR_WAIT,
};

static KmCursor wanted, shown;

static void show(KmCursor cursor) {
    static SDL_Cursor *made[KM_CURSOR_HIDDEN]; // SDL_Quit frees them.
    if (cursor == KM_CURSOR_HIDDEN) {
        SDL_HideCursor();
        return;
    }
    if (!made[cursor]) made[cursor] = SDL_CreateSystemCursor(system_cursors[cursor]);
    SDL_SetCursor(made[cursor] ? made[cursor] : SDL_GetDefaultCursor());
    SDL_ShowCursor();
}

void km__apply_cursor(void) {
    if (wanted != shown && km__visible_window()) show(wanted);
    shown = wanted;
    wanted = KM_CURSOR_ARROW;
}

void km_cursor(KmCursor cursor) {
    if ((unsigned)cursor <= KM_CURSOR_HIDDEN)
        wanted = cursor;
    else
        km_log("km_cursor was given %d, which is no KmCursor", (int)cursor);
}

KmCursor km_current_cursor(void) { return wanted; }
