// The window's OpenGL context. Functions that give text give NULL, or the cause of failure.
#ifndef KOMA_APP_GL_CONTEXT_H
#define KOMA_APP_GL_CONTEXT_H

#include "draw/screen.h"

#include <SDL3/SDL_video.h>

// Makes a window with a context, and hands the GL renderer to the drawing layer. The kind of
// context decides the kind of window, so `make_window` may be called for each kind that is tried.
const char *km__open_gl(SDL_Window *(*make_window)(SDL_WindowFlags flags), SDL_Window **window);
// Moves the context, with all its textures, to a new window, and destroys the old one.
const char *km__move_gl(SDL_Window *(*make_window)(SDL_WindowFlags flags), SDL_Window **window);
void km__present_gl(SDL_Window *window);
// Starts afresh if a browser has just replaced the context. Call it before a frame is drawn.
void km__recover_gl(void);
void km__close_gl(void);

#endif
