#include "sdl/window.h"

int main(void) {
    enum { COUNT = 50000 };
    SDL_Renderer *renderer = open_renderer();
    KmPixel pixels[PICTURE_SIDE * PICTURE_SIDE];
    paint_picture(pixels, 0);
    SDL_Texture *picture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, PICTURE_SIDE, PICTURE_SIDE);
    SDL_UpdateTexture(picture, nullptr, pixels, sizeof(KmPixel) * PICTURE_SIDE);
    SDL_SetTextureBlendMode(picture, SDL_BLENDMODE_BLEND);

    Thing *things = new_crowd(COUNT);
    while (next_frame(renderer))
        for (Thing *thing = things; thing < things + COUNT; thing++) {
            KmVec2 at = moved(thing);
            SDL_SetTextureColorModFloat(picture, thing->color.r, thing->color.g, thing->color.b);
            SDL_SetTextureAlphaModFloat(picture, thing->color.a);
            SDL_RenderTextureRotated(renderer, picture, nullptr,
                                     &(SDL_FRect){at.x - 8, at.y - 8, 16, 16},
                                     at.x * 0.02f / KM_DEGREE, nullptr, SDL_FLIP_NONE);
        }
    free(things);
}
