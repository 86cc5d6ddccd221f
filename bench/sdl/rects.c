#include "sdl/window.h"

int main(void) {
    enum { COUNT = 50000 };
    SDL_Renderer *renderer = open_renderer();
    Thing *things = new_crowd(COUNT);
    while (next_frame(renderer))
        for (Thing *thing = things; thing < things + COUNT; thing++) {
            KmVec2 at = moved(thing);
            KmColor color = thing->color;
            SDL_SetRenderDrawColorFloat(renderer, color.r, color.g, color.b, color.a);
            SDL_RenderFillRect(renderer, &(SDL_FRect){at.x, at.y, 6, 6});
        }
    free(things);
}
