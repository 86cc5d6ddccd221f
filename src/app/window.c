#include "app/window.h"

#include "app/presenter.h"
#include "base/browser.h"
#include "base/environment.h"
#include "base/exit.h"
#include "base/log.h"

#include <SDL3/SDL.h>

#include <errno.h>

static const KmSize default_size = {800, 600};

static struct {
    SDL_Window *sdl;
    char title[512];
    KmSize size, min_size; // as km_open has them
    KmSize extent;         // in logical pixels: `size`, until a signal gives another
    int resized_in;        // the last frame in which that changed the area
    bool follows, fullscreen, fixed_size, pixel_art;
    ScreenLayout layout;
    KmVec2 density; // pixels to one of SDL's window coordinates
    Ticks refresh_period;
} window = {.title = "Koma", .resized_in = -1};

SDL_Window *km__visible_window(void) {
    return window.sdl && !km__environment()->headless ? window.sdl : nullptr;
}

ScreenLayout km__letterbox(KmSize pixels, KmSize logical, bool pixel_art) {
    double scale = fmin((double)pixels.w / logical.w, (double)pixels.h / logical.h);
    if (pixel_art && scale >= 1) scale = floor(scale);
    int w = max_int((int)lround(logical.w * scale), 1);
    int h = max_int((int)lround(logical.h * scale), 1);
    int x = (pixels.w - w) / 2, y = (pixels.h - h) / 2;
    return (ScreenLayout){pixels, {x, y, x + w, y + h}, logical, pixel_art, 0};
}

static int side_to_cover(int pixels, float scale) {
    return (int)km_clamp(ceilf((float)pixels / scale - 0.01F), 1, KM_MAX_TEXTURE_SIDE);
}

// How many times `part` goes into `whole`. A side of 0 does not count.
static float times_within(KmSize whole, KmSize part) {
    return min_float(part.w ? (float)whole.w / (float)part.w : INFINITY,
                     part.h ? (float)whole.h / (float)part.h : INFINITY);
}

ScreenLayout km__covering_layout(KmSize pixels, float scale, KmSize least, bool pixel_art) {
    scale = min_float(scale, times_within(pixels, least));
    if (pixel_art && scale >= 1) scale = floorf(scale);
    KmSize logical = {side_to_cover(pixels.w, scale), side_to_cover(pixels.h, scale)};
    return (ScreenLayout){pixels, {0, 0, pixels.w, pixels.h}, logical, pixel_art, scale};
}

static bool same_size(KmSize a, KmSize b) { return a.w == b.w && a.h == b.h; }

static KmSize at_least(KmSize size, KmSize least) {
    return (KmSize){max_int(size.w, least.w), max_int(size.h, least.h)};
}

// What an area that follows a visible window would be.
static ScreenLayout following_layout(KmSize pixels) {
    float scale = window.pixel_art ? max_float(times_within(pixels, window.size), 1)
                                   : SDL_GetWindowDisplayScale(window.sdl);
    return km__covering_layout(pixels, scale > 0 ? scale : 1, window.min_size, window.pixel_art);
}

// While a script has the say, the window may be of another size than the area.
static ScreenLayout layout_within(KmSize pixels) {
    if (!window.follows) return km__letterbox(pixels, window.size, window.pixel_art);
    ScreenLayout layout = following_layout(pixels);
    return same_size(layout.logical, window.extent)
               ? layout
               : km__letterbox(pixels, window.extent, window.pixel_art);
}

static void measure(void) {
    KmSize pixels = {}, points = {};
    SDL_GetWindowSizeInPixels(window.sdl, &pixels.w, &pixels.h);
    SDL_GetWindowSize(window.sdl, &points.w, &points.h);
    pixels = at_least(pixels, (KmSize){1, 1});
    window.layout = layout_within(pixels);
    window.density = km_vec2((float)pixels.w / (float)max_int(points.w, 1),
                             (float)pixels.h / (float)max_int(points.h, 1));

    const SDL_DisplayMode *mode = SDL_GetCurrentDisplayMode(SDL_GetDisplayForWindow(window.sdl));
    double rate = mode && mode->refresh_rate >= 20 ? (double)mode->refresh_rate : 60;
    window.refresh_period = ticks_from_seconds(1 / rate);
}

// X11 and Windows count a window in the display's pixels and leave scaling to the program; on other
// systems the content scale is 1. A window that would not fit the desktop is made smaller.
static KmSize system_size(KmSize logical, bool enlarged) {
    if (km__environment()->headless) return logical;
    SDL_DisplayID display =
        window.sdl ? SDL_GetDisplayForWindow(window.sdl) : SDL_GetPrimaryDisplay();
    float w = (float)logical.w, h = (float)logical.h;
    float scale = SDL_GetDisplayContentScale(display);
    if (scale <= 0) scale = 1;
    SDL_Rect desktop;
    if (SDL_GetDisplayUsableBounds(display, &desktop) && !SDL_RectEmpty(&desktop)) {
        float most = min_float((float)desktop.w / w, (float)desktop.h / h);
        if (scale > most) scale = most * 0.9F; // leaves room for the title bar
        if (enlarged && most >= 1) scale = max_float(floorf(most * 0.9F), 1);
    }
    // An area that follows the window is rounded up from it, so the window is rounded down.
    float rounding = window.follows ? 0.01F : 0.5F;
    return (KmSize){max_int((int)(w * scale + rounding), 1),
                    max_int((int)(h * scale + rounding), 1)};
}

static void limit_size(void) {
    if (IN_BROWSER || !km__visible_window()) return;
    KmSize least = window.min_size;
    if (least.w || least.h) least = system_size(at_least(least, (KmSize){1, 1}), false);
    KmSize before = {};
    SDL_GetWindowMinimumSize(window.sdl, &before.w, &before.h);
    // Setting it also sets the size.
    if (!same_size(least, before)) SDL_SetWindowMinimumSize(window.sdl, least.w, least.h);
}

static SDL_Window *make_window(SDL_WindowFlags flags) {
    flags |= SDL_WINDOW_HIDDEN | SDL_WINDOW_HIGH_PIXEL_DENSITY;
    if (IN_BROWSER || !window.fixed_size) flags |= SDL_WINDOW_RESIZABLE;
    KmSize size = system_size(window.extent, window.pixel_art);
    return SDL_CreateWindow(window.title, size.w, size.h, flags);
}

static void close_window(void) {
    km__close_presenter();
    window.sdl = nullptr;
    SDL_Quit();
}

static const char *create(void) {
    const Environment *environment = km__environment();
#ifdef SDL_PLATFORM_LINUX
    // Without these there is no Wayland, and merely trying it prints an error.
    if (!getenv("XDG_RUNTIME_DIR") && !getenv("WAYLAND_DISPLAY"))
        SDL_SetHint(SDL_HINT_VIDEO_DRIVER, "x11,kmsdrm");
#endif
    errno = 0;
    if (environment->headless && (OFFSCREEN_HAS_GL || !environment->gl_renderer))
        SDL_SetHintWithPriority(SDL_HINT_VIDEO_DRIVER, "offscreen", SDL_HINT_OVERRIDE);
    // SDL may lose a hint without saying so, and a headless run must not reach for the display.
    if (errno == ENOMEM) return CAUSE_NO_MEMORY;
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
    return km__or_no_memory(cause);
}

static const char *take_extent(void) {
    // An offscreen window's pixels keep the size that they were made with.
    if (!km__visible_window()) return km__resize_presenter(make_window, &window.sdl);
    if (IN_BROWSER) return nullptr; // its window is always the whole of the page
    KmSize size = system_size(window.extent, window.pixel_art);
    SDL_SetWindowSize(window.sdl, size.w, size.h);
    return nullptr;
}

static const char *change(bool resized) {
    if (km__visible_window() && !IN_BROWSER) SDL_SetWindowResizable(window.sdl, !window.fixed_size);
    limit_size();
    return resized ? take_extent() : nullptr;
}

static KmSize checked_min_size(KmSize size) {
    if (max_int(size.w, size.h) <= KM_MAX_TEXTURE_SIDE)
        return (KmSize){max_int(size.w, 0), max_int(size.h, 0)};
    km_log("a window's min_size of %d by %d is ignored; each side is at most %d", size.w, size.h,
           KM_MAX_TEXTURE_SIDE);
    return (KmSize){};
}

static KmSize checked_size(KmSize size) {
    if (!size.w && !size.h) return default_size;
    if (min_int(size.w, size.h) >= 1 && max_int(size.w, size.h) <= KM_MAX_TEXTURE_SIDE) return size;
    km_log("a window cannot be %d by %d, so it is %d by %d; each side is from 1 to %d", size.w,
           size.h, default_size.w, default_size.h, KM_MAX_TEXTURE_SIDE);
    return default_size;
}

const char *km__open_window(const KmWindow *options) {
    KmSize size = options ? checked_size(options->size) : default_size, before = window.extent;
    if (!same_size(size, window.size)) window.extent = window.size = size;
    if (options) {
        window.follows = options->follow_window;
        window.min_size = checked_min_size(options->min_size);
        km_set_title(options->title);
        window.fullscreen = options->fullscreen;
        window.fixed_size = options->fixed_size;
        window.pixel_art = options->pixel_art;
    }
    window.extent = at_least(window.extent, window.min_size);
    const char *cause = window.sdl ? change(!same_size(window.extent, before)) : create();
    if (cause) return cause;
    if (km__visible_window()) {
        limit_size();
        SDL_SetWindowFullscreen(window.sdl, window.fullscreen);
        SDL_ShowWindow(window.sdl);
    }
    measure();
    return nullptr;
}

void km__present(void) { km__present_frame(window.sdl); }

void km__handle_window_event(const SDL_WindowEvent *event) {
    if (event->type == SDL_EVENT_WINDOW_ENTER_FULLSCREEN) window.fullscreen = true;
    if (event->type == SDL_EVENT_WINDOW_LEAVE_FULLSCREEN) window.fullscreen = false;
    if (event->type == SDL_EVENT_WINDOW_DISPLAY_SCALE_CHANGED) limit_size();
    measure();
}

bool km__area_is_behind(KmSize *wanted) {
    if (!window.follows || !km__visible_window()) return false;
    *wanted = at_least(following_layout(window.layout.pixels).logical, window.min_size);
    return !same_size(*wanted, window.extent);
}

void km__resize_window(KmSize size) {
    size = at_least(size, window.min_size);
    bool changed = !same_size(size, window.extent);
    if (changed && window.follows) window.resized_in = km_frame_count();
    window.extent = size;
    KmSize actual;
    if (!km__visible_window()) {
        const char *cause = changed ? take_extent() : nullptr;
        if (cause) km_log("cannot resize the window to %d by %d: %s", size.w, size.h, cause);
    } else if (!window.follows || km__area_is_behind(&actual)) {
        take_extent();
        // Or else the area would go back to the old size, should the script end here.
        SDL_SyncWindow(window.sdl);
    }
    measure();
}

bool km_resized(void) { return window.resized_in == km_frame_count(); }

const ScreenLayout *km__window_layout(void) { return &window.layout; }
Ticks km__refresh_period(void) { return window.refresh_period; }

static KmVec2 pixel_scales(void) {
    const ScreenLayout *layout = &window.layout;
    if (layout->exact_scale > 0) return km_vec2(layout->exact_scale, layout->exact_scale);
    KmRect view = box_as_rect(layout->viewport);
    return km_vec2(view.w / (float)layout->logical.w, view.h / (float)layout->logical.h);
}

static KmTransform logical_to_window(void) {
    PixelBox box = window.layout.viewport;
    KmVec2 scales = pixel_scales();
    return (KmTransform){{scales.x / window.density.x, 0},
                         {0, scales.y / window.density.y},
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

float km_pixel_scale(void) { return window.layout.viewport.x1 ? pixel_scales().x : 1; }
