// Prints on white, with a transform, clip and target left in force. The argument says what.
#include <koma.h>

#include <string.h>

int main(int argc, char **argv) {
    const char *what = argc > 1 ? argv[1] : "";
    km_print("before the window");
    km_set_background(KM_WHITE);
    km_open("Printer", .size = {320, 120});
    KmTexture canvas = km_canvas(4, 4);
    while (km_frame()) {
        if (strcmp(what, "flood") == 0)
            for (int i = 0; i < 1000; i++) km_print("%s", i < 999 ? "a longer line of text" : "i");
        if (strcmp(what, "lines") == 0) km_print("スコア %d 🐈\r\n\n%0600d\n", 42, 7);
        if (strcmp(what, "cleared") == 0) km_clear_prints();
        km_translate(km_vec2(500, 500));
        km_clip(km_rect(0, 0, 1, 1));
        km_target(canvas);
    }
}
