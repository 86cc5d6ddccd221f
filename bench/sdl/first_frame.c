// The least that an SDL3 GL program can do: show one cleared frame, and end at once.
#include <SDL3/SDL.h>
#include <SDL3/SDL_opengl.h>

#include <stdlib.h>

int main(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_Window *window = SDL_CreateWindow("First frame", 800, 600, SDL_WINDOW_OPENGL);
    if (!window || !SDL_GL_CreateContext(window)) return 1;
    ((void (*)(GLbitfield))SDL_GL_GetProcAddress("glClear"))(GL_COLOR_BUFFER_BIT);
    _Exit(!SDL_GL_SwapWindow(window));
}
