// A red box on blue, and a line of output for each thing that the user does.
#include <koma.h>

#include <stdio.h>
#include <string.h>
#include <time.h>

static const KmRect box = {280, 200, 20, 16};

static void report_input(void) {
    if (km_pressed(KM_MOUSE_LEFT)) printf("click %s\n", km_hits(box, km_mouse()) ? "hit" : "miss");
    if (km_wheel().y != 0) printf("wheel %g\n", km_wheel().y);
    if (km_pressed(KM_KEY_LEFT_SHIFT)) puts("shift down");
    if (km_released(KM_KEY_LEFT_SHIFT)) puts("shift up");
    if (km_pressed(KM_KEY_F1)) printf("shift held %d\n", km_held(KM_KEY_LEFT_SHIFT));
}

static void edit_text(void) {
    static char text[256];
    km_accept_text(box);
    strncat(text, km_typed(), sizeof text - 1 - strlen(text));
    if (km_pressed(KM_KEY_ENTER)) printf("text [%s]\n", text);
    if (km_pressed(KM_KEY_F2)) {
        km_set_clipboard(text);
        puts("copied");
    }
}

static void report_cost(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    printf("cost %d %f %f\n", km_frame_count(), (double)now.tv_sec + (double)now.tv_nsec * 1e-9,
           (double)clock() / CLOCKS_PER_SEC);
}

int main(void) {
    setvbuf(stdout, nullptr, _IOLBF, 0);
    km_set_background(km_rgb(0, 0, 1));
    km_open("Koma box 箱", .size = {320, 240});
    bool focused = false;
    while (km_frame()) {
        report_input();
        edit_text();
        if (km_frame_count() % 30 == 0) report_cost();
        if (km_focused() != focused) printf("focus %d\n", focused = km_focused());
        if (km_pressed(KM_KEY_F11)) km_set_fullscreen(!km_fullscreen());
        km_fill(box, km_rgb(1, 0, 0), .hard = true);
    }
    puts("closed");
}
