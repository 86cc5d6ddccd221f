// A field, a button and a slider, which print what happens to them.
#include <koma.h>

#include <stdio.h>

int main(void) {
    setvbuf(stdout, nullptr, _IOLBF, 0);
    km_open("Form", .size = {320, 160});
    char name[64] = "";
    int level = 0;
    bool editing = false, announced = false, ready = false;
    while (km_frame()) {
        bool entered;
        km_text_field(nullptr, name, sizeof name, .at = {20, 20, 280, 30}, .entered = &entered);
        if (entered) printf("entered [%s]\n", name);
        if (km_button("Send", .at = {20, 60, 100, 30})) puts("clicked");
        if (km_slider(nullptr, &level, 0, 10, .at = {20, 100, 280, 30}))
            printf("level %d\n", level);
        // A frame late, since typing is turned on as the frame ends.
        if (editing && !announced) puts("editing");
        announced = editing;
        editing = km_gui_wants_keyboard();
        if (!ready && km_focused()) ready = puts("focus 1") >= 0;
    }
}
