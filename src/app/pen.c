// The mouse, the pen and a finger share one pointer. Whichever is down has it, and the others are
// not heard, so the mouse events that a system makes up for a pen never click a second time.
#include "app/input.h"
#include "base/exit.h"
#include "base/memory.h"

#define SPEED_SECONDS 0.03

static KmPen latest;
static bool latest_known;
static BUFFER(KmPen) samples;

static void free_samples(void) { BUFFER_FREE(samples); }

void km__begin_pen(void) { samples.count = 0; }

// An average that fades with time, so it is the same however finely the way is sampled.
static float speed_at(const KmPen *sample) {
    if (!latest_known || sample->device != latest.device) return 0;
    // A finger comes down anywhere, without having travelled there.
    if (sample->device == KM_DEVICE_FINGER && sample->began) return 0;
    double spans = fmax((sample->time - latest.time) / SPEED_SECONDS, 1e-9);
    double distance = (double)km_distance(sample->position, latest.position);
    return (float)((double)latest.speed * exp(-spans) -
                   expm1(-spans) * distance / (spans * SPEED_SECONDS));
}

static void add_sample(KmPen sample, Ticks age) {
    km__on_exit(EXIT_CACHES, free_samples);
    double time = seconds_from_ticks(km__clock_ticks() - age);
    sample.time = fmax(time, latest.time);
    sample.began = sample.down && !latest.down;
    sample.ended = !sample.down && latest.down;
    sample.speed = speed_at(&sample);
    if (!sample.down) sample.pressure = 0;
    BUFFER_PUSH(samples, sample);
    latest = sample;
    latest_known = true;
    if (sample.began) km__change_button(KM_MOUSE_LEFT, KM_EVENT_PRESS);
    if (sample.ended) km__change_button(KM_MOUSE_LEFT, KM_EVENT_RELEASE);
}

void km__lift_pointer(KmDevice device, Ticks age) {
    if (!latest.down || latest.device != device) return;
    KmPen lifted = latest;
    lifted.down = false;
    add_sample(lifted, age);
}

void km__point(KmPen sample, Ticks age) {
    if (latest.down && sample.device != latest.device) {
        // Only a pen that touches takes over: from a resting palm, or from its own made-up click.
        if (sample.device != KM_DEVICE_PEN || !sample.down) return;
        km__lift_pointer(KM_DEVICE_FINGER, age);
    }
    km__move_mouse(sample.position);
    add_sample(sample, age);
}

void km__point_mouse(KmVec2 place, Ticks age) {
    km__point((KmPen){place, 1, .device = KM_DEVICE_MOUSE, .down = latest.down}, age);
}

void km__press_mouse(Ticks age) {
    if (!latest.down)
        add_sample((KmPen){km_mouse(), 1, .device = KM_DEVICE_MOUSE, .down = true}, age);
}

KmPenSamples km_pen_samples(void) { return (KmPenSamples){samples.items, samples.count}; }

KmPen km_pen(void) {
    KmPen pen = latest;
    pen.began = pen.ended = false;
    return pen;
}
