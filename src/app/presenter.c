#include "app/presenter.h"

#include "app/gl_context.h"
#include "app/libraries.h"
#include "base/environment.h"
#include "base/log.h"
#include "draw/dispatch.h"
#include "render/cpu/cpu_renderer.h"

#include <SDL3/SDL_hints.h>

static bool on_cpu;

const char *km__open_presenter(SDL_Window *(*make_window)(SDL_WindowFlags flags),
                               SDL_Window **window) {
    bool may_have_gl =
        OFFSCREEN_HAS_GL || SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") != 0;
    if (!km__environment()->cpu_renderer && may_have_gl) {
        const char *cause = km__open_gl(make_window, window);
        if (!cause || km__environment()->gl_renderer) return cause;
        km_log("drawing with the CPU renderer, since there is %s", cause);
    }
    // X11 takes pixels as they are, where SDL would rather pass them through OpenGL.
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0)
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    *window = make_window(0);
    if (!*window) return km_format("%s", SDL_GetError());
    km__keep_libraries_loaded();
    on_cpu = true;
    km__use_renderer(&km__cpu_renderer);
    return nullptr;
}

const char *km__resize_presenter(SDL_Window *(*make_window)(SDL_WindowFlags flags),
                                 SDL_Window **window) {
    if (!on_cpu) {
        const char *cause = km__move_gl(make_window, window);
        // If a clear comes first, Mesa 22 goes on turning gl_FragCoord over by the old height.
        KmPixel unused;
        if (!cause) km__renderer->read(km__screen_surface(), (PixelBox){0, 0, 1, 1}, &unused);
        return cause;
    }
    SDL_Window *next = make_window(0);
    if (!next) return km_format("%s", SDL_GetError());
    SDL_DestroyWindow(*window);
    *window = next;
    return nullptr;
}

// The window may have changed its size since the frame began.
static bool copy_to_window(Texels frame, SDL_Window *window) {
    SDL_Surface *to = SDL_GetWindowSurface(window);
    return to &&
           SDL_ConvertPixels(min_int(frame.w, to->w), min_int(frame.h, to->h),
                             SDL_PIXELFORMAT_RGBX32, frame.bytes, frame.w * (int)sizeof(KmPixel),
                             to->format, to->pixels, to->pitch) &&
           SDL_UpdateWindowSurface(window);
}

void km__present_frame(SDL_Window *window) {
    if (!on_cpu)
        km__present_gl(window);
    else if (!km__environment()->headless &&
             !copy_to_window(km__cpu_source(km__screen_surface(), false)->levels[0], window))
        km_log("cannot show a frame: %s", SDL_GetError());
}

void km__close_presenter(void) {
    if (on_cpu) km__use_renderer(nullptr);
    on_cpu = false;
    km__close_gl();
}
