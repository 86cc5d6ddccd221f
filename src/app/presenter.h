// Gives the window a renderer, and shows its frames. Functions that give text give NULL, or the
// cause of failure.
#ifndef KOMA_APP_PRESENTER_H
#define KOMA_APP_PRESENTER_H

#include <SDL3/SDL_video.h>

// Where it has none, a headless run draws on the CPU, or in a hidden window if it insists on GL.
#ifdef _WIN32
constexpr int OFFSCREEN_HAS_GL = false;
#else
constexpr int OFFSCREEN_HAS_GL = true;
#endif

// Makes a window, and hands a renderer to the drawing layer: the one that KOMA_RENDERER names, or
// else the GL one if it can be had. `make_window` is called for each kind of window that is tried.
const char *km__open_presenter(SDL_Window *(*make_window)(SDL_WindowFlags flags),
                               SDL_Window **window);
// Follows an offscreen window's change of size, which may replace the window.
const char *km__resize_presenter(SDL_Window *(*make_window)(SDL_WindowFlags flags),
                                 SDL_Window **window);
void km__present_frame(SDL_Window *window);
void km__close_presenter(void);

#endif
