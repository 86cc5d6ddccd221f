// A million sprites a frame. Prints the time of the calls, and of the whole frame.
#include "crowd.h"

#include <SDL3/SDL_timer.h>

#include <stdio.h>

enum { COUNT = 1000000, MOST_FRAMES = 120, MOST_SECONDS = 4 };

static double now(void) { return (double)SDL_GetTicksNS() / 1e6; }

int main(void) {
    KmTexture picture = new_picture(0);
    Thing *things = new_crowd(COUNT);
    km_open("A million sprites", .size = {WIDTH, HEIGHT});
    double start = 0, calls = 0;
    int frames = -1;
    for (; frames < MOST_FRAMES && (frames < 1 || now() - start < MOST_SECONDS * 1e3) && km_frame();
         frames++) {
        // The first frame grows the buffers, and is not counted. Reading the screen waits for the
        // GPU.
        if (frames == 0) {
            km_free(km_screenshot());
            start = now();
            calls = 0;
        }
        double before = now();
        for (Thing *thing = things; thing < things + COUNT; thing++) {
            KmVec2 at = moved(thing);
            km_fill(km_sprite(picture, at, 1, .angle = at.x * 0.02f), thing->color);
        }
        calls += now() - before;
    }
    KmFrameStats stats = km_frame_stats();
    km_free(km_screenshot());
    double whole = (now() - start) / frames;
    printf("1,000,000 sprites: calls %.1f ms, whole frame %.1f ms (%.1f fps; the goal on a GPU is "
           "60), "
           "%d draw calls, %.1f bytes a sprite\n",
           calls / frames, whole, 1000 / whole, stats.draw_calls,
           (double)stats.bytes / stats.records);
    free(things);
}
