#include "app/window.h"

#include "app/presenter.h"
#include "base/browser.h"
#include "base/environment.h"
#include "base/exit.h"
#include "base/log.h"

#include <SDL3/SDL.h>

static const KmSize default_size = {800, 600};

static struct {
    SDL_Window *sdl;
    char title[512];
    KmSize logical;
    bool fullscreen, fixed_size, pixel_art;
    ScreenLayout layout;
    KmVec2 density; // pixels to one of SDL's window coordinates
    Ticks refresh_period;
} window = {.title = "Koma"};

SDL_Window *km__visible_window(void) {
    return window.sdl && !km__environment()->headless ? window.sdl : NULL;
}

ScreenLayout km__letterbox(KmSize pixels, KmSize logical, bool pixel_art) {
    double scale = fmin((double)pixels.w / logical.w, (double)pixels.h / logical.h);
    if (pixel_art && scale >= 1) scale = floor(scale);
    int w = max_int((int)lround(logical.w * scale), 1);
    int h = max_int((int)lround(logical.h * scale), 1);
    int x = (pixels.w - w) / 2, y = (pixels.h - h) / 2;
    return (ScreenLayout){pixels, {x, y, x + w, y + h}, logical, pixel_art};
}

static void measure(void) {
    KmSize pixels = {0}, points = {0};
    SDL_GetWindowSizeInPixels(window.sdl, &pixels.w, &pixels.h);
    SDL_GetWindowSize(window.sdl, &points.w, &points.h);
    pixels = (KmSize){max_int(pixels.w, 1), max_int(pixels.h, 1)};
    window.layout = km__letterbox(pixels, window.logical, window.pixel_art);
    window.density = km_vec2((float)pixels.w / (float)max_int(points.w, 1),
                             (float)pixels.h / (float)max_int(points.h, 1));

    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window.sdl));
    double rate = mode && mode->refresh_rate >= 20 ? (double)mode->refresh_rate : 60;
    window.refresh_period = ticks_from_seconds(1 / rate);
}

// X11 and Windows count a window in the display's pixels and leave scaling to the program; on other
// systems the content scale is 1. A window that would not fit the desktop is made smaller.
static KmSize starting_size(void) {
    if (km__environment()->headless) return window.logical;
    SDL_DisplayID display =
        window.sdl ? SDL_GetDisplayForWindow(window.sdl) : SDL_GetPrimaryDisplay();
    float w = (float)window.logical.w, h = (float)window.logical.h;
    float scale = SDL_GetDisplayContentScale(display);
    if (scale <= 0) scale = 1;
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(display, &desktop) && !SDL_RectEmpty(&desktop)) {
        float most = min_float((float)desktop.w / w, (float)desktop.h / h);
        if (scale > most) scale = most * 0.9F; // leaves room for the title bar
        if (window.pixel_art && most >= 1) scale = max_float(floorf(most * 0.9F), 1);
    }
    return (KmSize){max_int((int)lroundf(w * scale), 1), max_int((int)lroundf(h * scale), 1)};
}

static SDL_Window *make_window(SDL_WindowFlags flags) {
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    if (IN_BROWSER || !window.fixed_size) flags |= SDL_WINDOW_RESIZABLE;
    KmSize size = starting_size();
    return SDL_CreateWindow(window.title, size.w, size.h, flags);
}

static void close_window(void) {
    km__close_presenter();
    window.sdl = NULL;
    SDL_Quit();
}

static const char *create(void) {
    const Environment *environment = km__environment();
#ifdef SDL_PLATFORM_LINUX
    // Without these there is no Wayland, and merely trying it prints an error.
    if (!getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm");
#endif
    if (environment->headless && (OFFSCREEN_HAS_GL || !environment->gl_renderer))
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // Ctrl+C must also stop a program that is stuck in a loop of its own.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    SDL_SetHint(SDL_HINT_IME_IMPLEMENTED_UI, "composition");
    // Closing is handled as the window's own event, and SDL would send a second one.
    SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");

    const char *cause =
        SDL_Init(SDL_INIT_VIDEO)
            ? km__open_presenter(make_window, &window.sdl)
            : km_format("no display (%s); KOMA_HEADLESS=1 runs without one", SDL_GetError());
    km__on_exit(EXIT_PLATFORM, close_window);
    return cause;
}

static const char *change(void) {
    bool resized =
        window.logical.w != window.layout.logical.w || window.logical.h != window.layout.logical.h;
    // An offscreen window's pixels keep the size that they were made with.
    if (!km__visible_window())
        return resized ? km__resize_presenter(make_window, &window.sdl) : NULL;
    if (IN_BROWSER) return NULL; // its window is always the whole of the page
    SDL_SetWindowResizable(window.sdl, !window.fixed_size);
    KmSize size = starting_size();
    if (resized) SDL_SetWindowSize(window.sdl, size.w, size.h);
    return NULL;
}

static KmSize checked_size(KmSize size) {
    if (!size.w && !size.h) return default_size;
    if (min_int(size.w, size.h) >= 1 && max_int(size.w, size.h) <= KM_MAX_TEXTURE_SIDE) return size;
    km_log("a window cannot be %d by %d, so it is %d by %d; each side is from 1 to %d", size.w,
           size.h, default_size.w, default_size.h, KM_MAX_TEXTURE_SIDE);
    return default_size;
}

const char *km__open_window(const KmWindow *options) {
    window.logical = options ? checked_size(options->size) : default_size;
    if (options) {
        km_set_title(options->title);
        window.fullscreen = options->fullscreen;
        window.fixed_size = options->fixed_size;
        window.pixel_art = options->pixel_art;
    }
    const char *cause = window.sdl ? change() : create();
    if (cause) return cause;
    if (km__visible_window()) {
        SDL_SetWindowFullscreen(window.sdl, window.fullscreen);
        SDL_ShowWindow(window.sdl);
    }
    measure();
    return NULL;
}

void km__present(void) { km__present_frame(window.sdl); }

void km__handle_window_event(const SDL_WindowEvent *event) {
    if (event->type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN) window.fullscreen = true;
    if (event->type == SDL_EVENT_WINDOW_LEAVE_FULLSCREEN) window.fullscreen = false;
    measure();
}

const ScreenLayout *km__window_layout(void) { return &window.layout; }
Ticks km__refresh_period(void) { return window.refresh_period; }

static KmTransform logical_to_window(void) {
    PixelBox box = window.layout.viewport;
    KmSize logical = window.layout.logical;
    return (KmTransform){{(float)(box.x1 - box.x0) / (float)logical.w / window.density.x, 0},
                         {0, (float)(box.y1 - box.y0) / (float)logical.h / window.density.y},
                         {(float)box.x0 / window.density.x, (float)box.y0 / window.density.y}};
}

KmVec2 km__logical_to_window(KmVec2 point) {
    return km_transform_point(logical_to_window(), point);
}

KmVec2 km__window_to_logical(KmVec2 point) {
    KmTransform t = logical_to_window();
    return km_vec2((point.x - t.origin.x) / t.x.x, (point.y - t.origin.y) / t.y.y);
}

void km_set_title(const char *title) {
    if (!title) return;
    SDL_utf8strlcpy(window.title, title, sizeof window.title);
    if (km__visible_window()) SDL_SetWindowTitle(window.sdl, window.title);
}

void km_set_fullscreen(bool on) {
    if (on == window.fullscreen) return;
    if (km__visible_window() && !SDL_SetWindowFullscreen(window.sdl, on))
        km_log("cannot %s fullscreen: %s", on ? "enter" : "leave", SDL_GetError());
    else
        window.fullscreen = on;
}

bool km_fullscreen(void) { return window.fullscreen; }

float km_pixel_scale(void) {
    PixelBox box = window.layout.viewport;
    return box.x1 ? (float)(box.x1 - box.x0) / (float)window.layout.logical.w : 1;
}
