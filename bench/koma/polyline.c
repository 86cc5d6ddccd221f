#include "crowd.h"

// A wandering line of 100,000 steps, each 3 pixels long, that crosses itself all over the window.
enum { POINTS = 100000 };

int main(void) {
    static KmVec2 points[POINTS];
    KmVec2 at = {WIDTH / 2.0f, HEIGHT / 2.0f};
    float heading = 0;
    for (int i = 0; i < POINTS; i++) {
        bool inside = at.x > 20 && at.x < WIDTH - 20 && at.y > 20 && at.y < HEIGHT - 20;
        heading += inside ? next_random() - 0.5f : 0.5f * next_random() + 0.2f;
        points[i] = at = km_add(at, km_polar(3, heading));
    }
    EACH_THING(1) {
        float shift = km_frame_count() % 2 ? 0.5f : -0.5f;
        for (int i = 0; i < POINTS; i++) points[i].x += shift;
        km_stroke(km_polyline(points, POINTS), 2, thing->color);
    }
}
