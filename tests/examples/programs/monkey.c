// Linked with an example and --wrap=km_frame: seeded input plays it, and its levels are watched.
#include "support/level.h"

#include <koma.h>

#include <SDL3/SDL_stdinc.h>

// The input repeats, so that buffers have met their largest need before they are judged.
enum { FRAMES_A_SCRIPT = 5, FRAMES_A_LAP = 200 };

// The example's own random numbers are left alone.
static Uint64 seed;
// Each lap undoes its turns of the wheel, or a camera would zoom further for ever.
static int turned;

static int below(int limit) { return SDL_rand_r(&seed, limit); }

static int turn(int notches) {
    turned += notches;
    return notches;
}

static const char *any_command(void) {
    static const char *const keys[] = {"left",  "right", "up", "down", "space",
                                       "enter", "tab",   "s",  "l"};
    const char *key = keys[below(km_count(keys))];
    int x = below((int)km_screen().w), y = below((int)km_screen().h);
    switch (below(10)) {
    case 0:
    case 1: return km_format("down %s", key);
    case 2:
    case 3: return km_format("up %s", key);
    case 4: return km_format("click %d %d", x, y);
    case 5: return below(2) ? "down mouse_left" : "up mouse_left";
    case 6: return km_format("wheel 0 %d", turn(below(3) - 1));
    case 7: return "text \"aあ\"";
    default: return km_format("move %d %d", x, y);
    }
}

// NOLINTBEGIN(bugprone-reserved-identifier)
bool __real_km_frame(void);

bool __wrap_km_frame(void) {
    watch_levels();
    bool new_lap = km_frame_count() % FRAMES_A_LAP == 1;
    if (new_lap) seed = 1;
    if (km_frame_count() % FRAMES_A_SCRIPT == 1) {
        const char *script = new_lap ? km_format("1 wheel 0 %d\n", turn(-turned)) : "";
        for (int frame = 1; frame <= FRAMES_A_SCRIPT; frame++)
            script = km_format("%s%d %s\n", script, frame, any_command());
        if (!km_play_input(script)) return false;
    }
    km_cancel_quit();
    return __real_km_frame();
}
// NOLINTEND(bugprone-reserved-identifier)
