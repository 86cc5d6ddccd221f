// A fountain of 100,000 particles that turn, shrink and change colour.
#include "crowd.h"

int main(void) {
    const KmColor colors[] = {{1, 0.8f, 0.2f, 1}, {1, 0.2f, 0.4f, 0.2f}};
    KmParticles fountain =
        km_particles(.life = {1, 3}, .size = {12, 12}, .speed = {20, 90}, .gravity = {0, 30},
                     .grow = -0.25f, .colors = colors, .color_count = 2, .texture = new_picture(0),
                     .spin = {-3, 3});
    km_open("Koma benchmark", .size = {WIDTH, HEIGHT});
    // Each frame counts as 1/60 s however long it takes, and the first as the 3 s that fill the
    // sky.
    km_play_input("fps 60\n100000s quit");
    km_particles_set_pace(fountain, 180);
    while (km_frame()) {
        km_emit(fountain, km_vec2(640, 300), 50000, KM_WHITE, .area = {600, 0});
        km_particles_set_pace(fountain, 1);
        km_draw_particles(fountain);
    }
}
