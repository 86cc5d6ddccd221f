#include "app/clock.h"

#include "base/browser.h"
#include "base/log.h"

#include <koma/math.h>

#include <SDL3/SDL_timer.h>

static struct {
    Ticks now, dt;
    int frame;
    float fps;
    Ticks fps_ticks;
    int fps_frames;
} timeline;

static Ticks real_time(void) { return ticks_from_seconds((double)SDL_GetTicksNS() * 1e-9); }

Ticks km__measure_frame(void) {
    static Ticks last = -1;
    Ticks now = real_time(), length = last < 0 ? TICKS_PER_SECOND / 60 : now - last;
    last = now;
    return length > 0 ? length : 1;
}

#ifdef __EMSCRIPTEN__
void km__pace(Ticks period) {
    (void)period;
    km__browser_next_frame();
}
#else
void km__pace(Ticks period) {
    static Ticks due;
    Ticks now = real_time();
    // A little short of the period, so that where the display sets the pace this never sleeps.
    due += period - period / 100;
    if (due < now - period / 4) due = now - period / 4;
    if (due > now) SDL_DelayNS((Uint64)(seconds_from_ticks(due - now) * 1e9));
}
#endif

void km__advance_clock(Ticks length, Ticks longest) {
    timeline.dt = length < longest ? length : longest;
    timeline.now += timeline.dt;
    timeline.frame++;

    timeline.fps_ticks += length;
    timeline.fps_frames++;
    bool complete = timeline.fps_ticks >= TICKS_PER_SECOND / 2;
    bool first_half_second = timeline.fps_frames == timeline.frame;
    if ((complete || first_half_second) && timeline.fps_ticks)
        timeline.fps = (float)(timeline.fps_frames / seconds_from_ticks(timeline.fps_ticks));
    if (complete) timeline.fps_ticks = timeline.fps_frames = 0;
}

Ticks km__clock_ticks(void) { return timeline.now; }
Ticks km__frame_ticks(void) { return timeline.dt; }
float km_dt(void) { return (float)seconds_from_ticks(timeline.dt); }
double km_time(void) { return seconds_from_ticks(timeline.now); }
int km_frame_count(void) { return timeline.frame; }
float km_fps(void) { return timeline.fps; }

bool km_step(KmStepper *stepper) {
    if (!stepper || !(stepper->interval >= 1e-6)) {
        km_log("km_step needs a stepper from km_stepper, with a microsecond or more");
        return false;
    }
    // The slack keeps rounding from putting off a step that falls exactly on the frame.
    double enough = stepper->interval * (1 - 1e-4);
    if (stepper->detail_frame != timeline.frame) {
        stepper->detail_frame = timeline.frame;
        // Steps that a loop left by `break` did not take are dropped, so that they cannot pile up.
        if (stepper->detail_pending >= enough) stepper->detail_pending = 0;
        stepper->detail_pending += seconds_from_ticks(timeline.dt);
    }
    bool due = stepper->detail_pending >= enough;
    if (due) stepper->detail_pending -= stepper->interval;
    stepper->fraction = km_clamp((float)(stepper->detail_pending / stepper->interval), 0, 1);
    return due;
}

KmStopwatch km_stopwatch(void) {
    return (KmStopwatch){.running = true, .detail_resumed_at = km_time()};
}

static double reading(KmStopwatch stopwatch) {
    return stopwatch.detail_banked +
           (stopwatch.running ? km_time() - stopwatch.detail_resumed_at : 0);
}

static void set_running(KmStopwatch *stopwatch, bool running) {
    if (stopwatch) *stopwatch = (KmStopwatch){running, reading(*stopwatch), km_time()};
}

float km_elapsed(KmStopwatch stopwatch) { return (float)reading(stopwatch); }
void km_stopwatch_pause(KmStopwatch *stopwatch) { set_running(stopwatch, false); }
void km_stopwatch_resume(KmStopwatch *stopwatch) { set_running(stopwatch, true); }
