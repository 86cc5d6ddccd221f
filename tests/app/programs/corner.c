// A red box near the bottom right of a blue area that follows the window.
#include <koma.h>

#include <stdio.h>

int main(void) {
    setvbuf(stdout, nullptr, _IOLBF, 0);
    km_set_background(km_rgb(0, 0, 1));
    km_open("Koma corner", .size = {320, 240}, .follow_window = true, .min_size = {200, 160});
    bool focused = false;
    while (km_frame()) {
        KmRect box = km_rect(km_size().x - 40, km_size().y - 40, 20, 16);
        if (km_resized()) printf("size %g %g\n", km_size().x, km_size().y);
        if (km_pressed(KM_MOUSE_LEFT))
            printf("click %s\n", km_hits(box, km_mouse()) ? "hit" : "miss");
        if (km_focused() != focused) printf("focus %d\n", focused = km_focused());
        if (km_pressed(KM_KEY_F11)) km_set_fullscreen(!km_fullscreen());
        km_fill(box, km_rgb(1, 0, 0), .hard = true);
    }
}
