// Lays out wrapped texts of a quarter of a megabyte and of a whole one, and prints the times.
#include <koma.h>

#include <SDL3/SDL_timer.h>

#include <stdio.h>
#include <string.h>

enum { MEGABYTE = 1 << 20, RUNS = 12 };

static double milliseconds(const char *unit, size_t size) {
    static char text[MEGABYTE + 1];
    size_t length = strlen(unit);
    for (size_t at = 0; at + length <= size; at += length) memcpy(text + at, unit, length + 1);
    double best = INFINITY;
    // A new width each time keeps the cache out of it.
    for (int run = 0; run < RUNS; run++) {
        Uint64 start = SDL_GetTicksNS();
        km_text_metrics(km_text(text, km_vec2(0, 0), 16, .width = 600.0f + run));
        best = fmin(best, (double)(SDL_GetTicksNS() - start) / 1e6);
    }
    return best;
}

int main(void) {
    const char *kinds[][2] = {{"English", "The quick brown fox jumps over a dog. "},
                              {"Japanese", "吾輩は猫である。名前はまだ無い。"},
                              {"no spaces", "abcdefghij"},
                              {"both ways", "שלום (world) "}};
    for (int i = 0; i < km_count(kinds); i++) {
        double quarter = milliseconds(kinds[i][1], MEGABYTE / 4);
        double whole = milliseconds(kinds[i][1], MEGABYTE);
        printf("layout, %-9s  256 KB %6.1f ms, 1 MB %6.1f ms: %.1fx (linear is 4x)\n", kinds[i][0],
               quarter, whole, whole / quarter);
    }
}
