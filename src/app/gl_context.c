#include "app/gl_context.h"

#include "app/libraries.h"
#include "base/browser.h"
#include "base/environment.h"
#include "base/log.h"
#include "draw/dispatch.h"
#include "render/gl/gl_renderer.h"

static SDL_GLContext context;

static void ask_for(bool es) {
    SDL_GL_ResetAttributes();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK,
                        es ? SDL_GL_CONTEXT_PROFILE_ES : SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, es ? 0 : 3);
    SDL_GL_SetAttribute(SDL_GL_ALPHA_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
}

static const char *try_context(bool es, SDL_Window *(*make_window)(SDL_WindowFlags flags),
                               SDL_Window **window) {
    ask_for(es);
    *window = make_window(SDL_WINDOW_OPENGL);
    context = *window ? SDL_GL_CreateContext(*window) : nullptr;
    const char *cause = context ? "" : km_format("%s", SDL_GetError());
    km__keep_libraries_loaded();
    const Renderer *renderer =
        context ? km__gl_renderer(SDL_GL_GetProcAddress, es, &cause) : nullptr;
    if (renderer) {
        // If this fails or has no effect, the frame loop's own cap holds the rate down.
        if (!IN_BROWSER) SDL_GL_SetSwapInterval(km__environment()->vsync);
        km__use_renderer(renderer);
        return nullptr;
    }
    if (context) SDL_GL_DestroyContext(context);
    if (*window) SDL_DestroyWindow(*window);
    context = nullptr;
    *window = nullptr;
    return km_format("no OpenGL %s (%s)", es ? "ES 3.0" : "3.3", cause);
}

const char *km__open_gl(SDL_Window *(*make_window)(SDL_WindowFlags flags), SDL_Window **window) {
    if (IN_BROWSER || km__environment()->gl_es) return try_context(true, make_window, window);
    const char *core_cause = try_context(false, make_window, window);
    const char *es_cause = core_cause ? try_context(true, make_window, window) : nullptr;
    return es_cause ? km_format("%s, and %s", core_cause, es_cause) : nullptr;
}

const char *km__move_gl(SDL_Window *(*make_window)(SDL_WindowFlags flags), SDL_Window **window) {
    SDL_Window *next = make_window(SDL_WINDOW_OPENGL);
    if (!next || !SDL_GL_MakeCurrent(next, context)) return km_format("%s", SDL_GetError());
    SDL_DestroyWindow(*window);
    *window = next;
    return nullptr;
}

void km__present_gl(SDL_Window *window) {
    SDL_GL_SwapWindow(window);
    // With no display a swap does nothing, and unpainted frames would pile up in the driver.
    if (km__environment()->headless && !IN_BROWSER) km__gl_finish();
}

void km__recover_gl(void) {
#ifdef __EMSCRIPTEN__
    if (!context || !km__browser_graphics_are_new()) return;
    km__renderer->release();
    const char *cause = nullptr;
    if (!km__gl_renderer(SDL_GL_GetProcAddress, true, &cause)) km__fatal("%s", cause);
    km__announce("the graphics context was lost and is back; every canvas is now transparent");
#endif
}

void km__close_gl(void) {
    if (!context) return;
    km__use_renderer(nullptr);
    SDL_GL_DestroyContext(context);
    context = nullptr;
}
