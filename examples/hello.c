#include <koma.h>

int main(void) {
    km_open("Hello", .size = {800, 600});
    while (km_frame()) {
        KmCircle sun = km_circle(km_center(), 160);
        km_fill(sun, km_hits(sun, km_mouse()) ? KM_GOLD : KM_CORAL);
        km_stroke(sun, 2, KM_WHITE);
        km_with(km_translate(sun.center), km_rotate(0.2f)) {
            km_fill(km_text("Hello, 世界 🐈", km_vec2(0, 0), 40), KM_BLACK);
        }
    }
}
