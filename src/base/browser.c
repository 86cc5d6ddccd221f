#include "base/browser.h"

#ifdef __EMSCRIPTEN__
#include "base/memory.h"

#include <SDL3/SDL_stdinc.h>
#include <emscripten.h>

// clang-format off
EM_JS_DEPS(km__browser, "$GL,$UTF8ToString,$stringToNewUTF8,free,exit")
// Once main has been suspended, Emscripten no longer exits when it returns.
EM_ASYNC_JS(void, km__page_next_frame, (void), {
    await Module["koma"].nextFrame();
    if (!Module["mainEnded"]) Module["mainEnded"] = Asyncify.whenDone().then(_exit);
})
EM_JS(bool, km__page_graphics_are_new, (void), {
    if (!Module["koma"].takeNewGraphics()) return false;
    const tables = [GL.buffers, GL.framebuffers, GL.programs, GL.renderbuffers, GL.samplers,
                    GL.shaders, GL.textures, GL.vaos];
    for (const table of tables) table.fill(null);
    GL.currentContext.initExtensionsDone = false;
    GL.initExtensions();
    return true;
})
EM_JS(int, km__page_font_size, (const char *name), {
    return Module["koma"].fontFile(UTF8ToString(name)).length;
})
EM_JS(void, km__page_copy_font, (const char *name, uint8_t *to), {
    HEAPU8.set(Module["koma"].fontFile(UTF8ToString(name)), to);
})
EM_JS(void, km__page_accept_text, (bool wanted, int x, int y, int h), {
    Module["koma"].acceptText(wanted, x, y, h);
})
EM_JS(char *, km__page_take_text, (bool committed), {
    const text = Module["koma"].takeText(committed);
    return text == null ? 0 : stringToNewUTF8(text);
})
EM_JS(void, km__page_alert, (const char *message), { Module["koma"].fail(UTF8ToString(message)); })
// clang-format on

// SDL would otherwise unwind the stack as it swaps or sleeps, through pointers of its own. A hint
// would not outlast SDL_Quit.
__attribute__((constructor)) static void keep_sdl_from_unwinding(void) {
    SDL_setenv_unsafe("SDL_EMSCRIPTEN_ASYNCIFY", "0", 1);
}

void km__browser_next_frame(void) { km__page_next_frame(); }

bool km__browser_graphics_are_new(void) { return km__page_graphics_are_new(); }

FileBytes km__browser_font_file(const char *name) {
    size_t size = (size_t)km__page_font_size(name);
    if (!size) return (FileBytes){};
    FileBytes file = {km__allocate(size + 1), size};
    km__page_copy_font(name, file.bytes);
    return file;
}

void km__browser_accept_text(bool wanted, int x, int y, int h) {
    km__page_accept_text(wanted, x, y, h);
}

const char *km__browser_take_text(bool committed) {
    char *text = km__page_take_text(committed);
    const char *copy = text ? km_format("%s", text) : nullptr;
    free(text);
    return copy;
}

void km__browser_alert(const char *message) { km__page_alert(message); }
#endif
