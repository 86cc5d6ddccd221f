// Time, fixed steps and stopwatches. Time moves only in km_frame, so all of a frame sees one
// moment, and a replay sees the same.
#ifndef KM_CLOCK_H
#define KM_CLOCK_H

#include "base.h"

KM_BEGIN_C

// The most seconds that km_dt gives, even after a long stall.
#define KM_MAX_DT 0.1

// Gives the seconds since the last frame: multiply speeds by it. It is at most KM_MAX_DT.
float km_dt(void);
// Gives the seconds since the frame loop began. It is the sum of km_dt, this frame's included.
double km_time(void);
// Gives this frame's number: 1 in the first frame, and 0 before it.
int km_frame_count(void);
// Gives the frames a second, averaged over about half a second.
float km_fps(void);

// Runs a simulation in steps of one length, whatever the frame rate:
//     KmStepper physics = km_stepper(0.005);
//     while (km_frame()) { while (km_step(&physics)) move(physics.dt); }
typedef struct KmStepper {
    double interval; // the seconds in one step
    float dt;        // the same as a float
    float fraction;  // how far this frame is into the next step, from 0 to 1, for interpolation

    double detail_pending; // time that has not been stepped yet
    int detail_frame;      // the last one whose time was taken in
} KmStepper;

// Makes a stepper whose steps last `interval` seconds, which is at least a microsecond.
KM_INLINE KmStepper km_stepper(double interval) {
    return KM_VALUE(KmStepper, interval, (float)interval, 0, 0, 0);
}
// Gives true once for each step that is due, so call it in a `while`. Frames in which it is not
// called do not count: that is how to pause.
bool km_step(KmStepper *stepper);

// Measures time on the frame clock. All zeros is stopped at 0.
typedef struct KmStopwatch {
    bool running;
    double detail_banked; // what it read when it was last paused
    double detail_resumed_at;
} KmStopwatch;

// Makes a stopwatch that starts from 0 now.
KmStopwatch km_stopwatch(void);
// Gives the seconds that a stopwatch has run, not counting its pauses.
float km_elapsed(KmStopwatch stopwatch);
// These stop a stopwatch, and let it go on from where it stopped.
void km_stopwatch_pause(KmStopwatch *stopwatch);
void km_stopwatch_resume(KmStopwatch *stopwatch);

KM_END_C

#endif
