#include <koma.h>

#include <stdlib.h>

// Half of a float such as 0.2f can be this much longer than the frames that fill it.
#define ROUNDING 1e-6

static struct {
    KmScene *current, *next;
    bool entered;
    double entered_at;
    KmTransition how;
    double covered_at; // the moment at which the cover is, or was, complete
} scenes;

static double half_time(void) { return (double)scenes.how.seconds / 2; }

static float cover_amount(void) {
    return half_time() > 0 ? 1 - km_progress(fabs(km_time() - scenes.covered_at), 0, half_time())
                           : 0;
}

// Up to the first frame, km_run_scene may simply not have had its turn.
static void check_that_scenes_run(void) {
    if (!scenes.current && km_frame_count() > 1)
        km_log("km_go_to does nothing until the frame loop calls km_run_scene");
}

void km_scene_change(KmScene *scene, const KmTransition *how) {
    check_that_scenes_run();
    if (!scene || !how || scenes.next) return;
    if (!scenes.current) atexit(check_that_scenes_run);
    // A cover that has not yet gone comes back from where it is.
    float amount = cover_amount();
    scenes.next = scene;
    scenes.how = *how;
    scenes.how.seconds = km_clamp(how->seconds, 0, 3600);
    scenes.how.color.a = 1;
    if (!how->cover) scenes.how.cover = km_cover_fade;
    scenes.covered_at = km_time() + half_time() * (double)(1 - amount);
}

void km_run_scene(KmScene *first) {
    bool is_due = scenes.next && km_time() >= scenes.covered_at - ROUNDING;
    scenes.entered = is_due || !scenes.current;
    if (is_due) {
        scenes.current = scenes.next;
        scenes.next = nullptr;
        scenes.entered_at = half_time() > 0 ? fmin(scenes.covered_at, km_time()) : km_time();
    } else if (!scenes.current) {
        scenes.current = first;
        scenes.entered_at = km_time();
    }
    if (scenes.current)
        km_with((void)0) scenes.current();
    float amount = cover_amount();
    if (amount > 0)
        km_with((void)0) scenes.how.cover(amount, scenes.how.color);
}

KmScene *km_current_scene(void) { return scenes.current; }
bool km_scene_entered(void) { return scenes.entered; }
bool km_scene_leaving(void) { return scenes.next; }
float km_scene_time(void) { return (float)(km_time() - scenes.entered_at); }

void km_cover_fade(float amount, KmColor color) {
    km_fill(km_screen(), km_faded(color, km_ease_in_out_sine(amount)));
}

void km_cover_wipe(float amount, KmColor color) {
    KmVec2 size = km_size();
    float slant = size.y / 4, length = size.x + slant + 2;
    // It goes on the same way when it uncovers.
    float gap = length * (1 - km_ease_in_out_cubic(amount));
    float left = -slant - 1 + (km_scene_leaving() ? -gap : gap), right = left + length;
    km_fill(km_quad(km_vec2(left + slant, 0), km_vec2(right + slant, 0), km_vec2(right, size.y),
                    km_vec2(left, size.y)),
            color);
}

void km_cover_iris(float amount, KmColor color) {
    float corner = km_length(km_center()) + 1;
    km_fill(km_ring(km_center(), corner * (1 - km_ease_in_out_sine(amount)), corner), color);
}

void km_cover_diamonds(float amount, KmColor color) {
    constexpr int COLUMNS = 16;
    KmVec2 size = km_size();
    float pitch = fmaxf(size.x, size.y) / COLUMNS;
    for (int row = 0; row <= COLUMNS; row++)
        for (int column = 0; column <= COLUMNS; column++) {
            float grown = km_clamp(2 * amount - (float)(row + column) / (2 * COLUMNS), 0, 1);
            KmVec2 center = km_mul(km_vec2((float)column, (float)row), pitch);
            if (grown > 0) km_fill(km_ngon(center, grown * (pitch + 2), 4), color);
        }
}
