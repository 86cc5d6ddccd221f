// Writes all that a program can know of each frame, to the last bit. The K key makes it crash.
#include <koma.h>

#include <locale.h>
#include <signal.h>
#include <stdio.h>

static void write_events(void) {
    int count = km_events().count;
    const KmEvent *events = km_events().items;
    for (int i = 0; i < count; i++)
        printf(" (%d %s \"%s\" %a %a %d)", events[i].kind, km_button_name(events[i].button),
               events[i].text, events[i].mouse.x, events[i].mouse.y, km_clicks(events[i].button));
}

static void write_pointers(void) {
    km_each(KmPen, pen, km_pen_samples())
        printf(" (pen %d %a %a %a %a %a %a %a %d%d%d%d)", pen->device, pen->position.x,
               pen->position.y, pen->pressure, pen->tilt.x, pen->tilt.y, pen->speed, pen->time,
               pen->down, pen->began, pen->ended, pen->eraser);
    km_each(KmTouch, touch, km_touches())
        printf(" (touch %d %a %a %a %d%d%d)", touch->id, touch->position.x, touch->position.y,
               touch->pressure, touch->pressed, touch->held, touch->released);
}

static void write_pads(void) {
    for (int pad = 0; pad < KM_MAX_PADS; pad++)
        if (km_pad_connected(pad))
            printf(" (pad %d \"%s\" %a %a %a)", pad, km_pad_name(pad), km_left_stick(pad).x,
                   km_left_stick(pad).y, km_amount(km_pad(pad, KM_PAD_RIGHT_TRIGGER)));
}

int main(void) {
    setlocale(LC_ALL, "");
    printf("half %.1f random %u\n", 0.5, km_random_bits());
    km_open("Koma echo", .size = {200, 150});
    while (km_frame()) {
        km_accept_text(km_rect(10, 10, 1, 20));
        KmComposition composition = km_composition();
        printf("frame %d: %a %a %a %u focus %d wheel %a %a \"%s\" %d %d", km_frame_count(),
               km_time(), km_dt(), km_fps(), km_random_bits(), km_focused(), km_wheel().x,
               km_wheel().y, composition.text, composition.cursor, composition.selected);
        write_events();
        write_pointers();
        write_pads();
        km_each(const char *, path, km_dropped_files()) printf(" dropped %s", *path);
        if (km_pressed(KM_KEY_V)) printf(" pasted %s", km_clipboard());
        puts("");
        fflush(stdout);
        if (km_pressed(KM_KEY_K)) raise(SIGKILL);
    }
}
