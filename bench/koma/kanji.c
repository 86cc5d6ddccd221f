// A page of 3,000 different kanji, as 40 lines of 75.
#include "crowd.h"

#include <SDL3/SDL_iostream.h>
#include <SDL3/SDL_stdinc.h>

int main(void) {
    char *page = SDL_LoadFile("build/release/bench/kanji.txt", nullptr);
    if (!page) return 1;
    km_open("Koma benchmark", .size = {WIDTH, HEIGHT});
    while (km_frame()) {
        KmVec2 at = km_vec2(20 + km_frame_count() % 40, 0);
        km_fill(km_text(page, at, 16, .anchor = KM_TOP_LEFT, .line_spacing = 1.125f - 1.448f),
                KM_WHITE);
    }
    SDL_free(page);
}
