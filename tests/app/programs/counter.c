// Draws each frame's number as the red of its left half. The argument says how the third frame
// leaves the loop, if it does.
#include <koma.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    const char *ending = argc > 1 ? argv[1] : "";
    printf("random %u\n", km_random_bits());
    km_set_background(km_rgb(0, 0, 1));
    if (strcmp(ending, "unopened") != 0) km_open("Counter", .size = {64, 48});
    while (km_frame()) {
        bool third = km_frame_count() == 3;
        if (third && strcmp(ending, "exit first") == 0) exit(0);
        km_fill(km_rect(0, 0, 32, 48), km_rgb((float)km_frame_count() / 255, 0, 0));
        if (third && strcmp(ending, "quit") == 0) km_quit();
        if (third && strcmp(ending, "return") == 0) return 0;
    }
    printf("frames %d time %.4f again %d\n", km_frame_count(), km_time(), km_frame());
}
