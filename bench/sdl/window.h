// The frame loop of the scenes that SDL's own 2D renderer can draw.
#ifndef KOMA_BENCH_SDL_WINDOW_H
#define KOMA_BENCH_SDL_WINDOW_H

#include "crowd.h"

#include <SDL3/SDL.h>

static inline SDL_Renderer *open_renderer(void) {
    SDL_Init(SDL_INIT_VIDEO);
    SDL_Window *window = SDL_CreateWindow("SDL benchmark", WIDTH, HEIGHT, SDL_WINDOW_OPENGL);
    SDL_Renderer *renderer = SDL_CreateRenderer(window, "opengl");
    if (!renderer) {
        SDL_Log("%s", SDL_GetError());
        exit(EXIT_FAILURE);
    }
    SDL_SetRenderVSync(renderer, 0);
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    return renderer;
}

static inline bool next_frame(SDL_Renderer *renderer) {
    static int frames;
    if (frames) SDL_RenderPresent(renderer);
    SDL_PumpEvents();
    SDL_SetRenderDrawColorFloat(renderer, 0.07f, 0.08f, 0.11f, 1);
    SDL_RenderClear(renderer);
    const char *limit = SDL_getenv("KOMA_FRAMES");
    return frames++ < (limit ? SDL_atoi(limit) : SDL_MAX_SINT32);
}

#endif
