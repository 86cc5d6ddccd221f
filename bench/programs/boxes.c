// 50,000 moving boxes, one call each, for the meter. With an argument, each also turns in a scope.
#include <koma.h>

enum { COUNT = 50000 };

static KmVec3 places[COUNT];
static KmColor colors[COUNT];

int main(int argc, char **argv) {
    (void)argv;
    for (int i = 0; i < COUNT; i++) {
        places[i] = km_vec3(km_random(-30, 30), km_random(-16, 16), km_random(-20, 0));
        colors[i] = km_hsv(km_random(0, KM_TAU), 0.7f, 1);
    }
    const KmVec3 size = {0.25f, 0.25f, 0.25f};
    km_open("Boxes", .size = {1280, 720});
    while (km_frame()) {
        KmVec3 drift = km_vec3(km_sway(km_time(), 3), 0, 0);
        km_look_through3d(km_perspective(km_vec3(0, 0, 45), KM_ORIGIN, 0.8f));
        for (int i = 0; i < COUNT && argc == 1; i++)
            km_draw3d(km_box(km_vec3_add(places[i], drift), size), colors[i]);
        for (int i = 0; i < COUNT && argc > 1; i++)
            km_with(km_translate3d(places[i]), km_rotate3d(places[i], drift.x))
                km_draw3d(km_box(KM_ORIGIN, size), colors[i]);
    }
}
