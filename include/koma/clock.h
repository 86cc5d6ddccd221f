// Time. It moves only in km_frame, so all of a frame sees one moment, and a replay sees the same.
#ifndef KM_CLOCK_H
#define KM_CLOCK_H

#include "base.h"

KM_BEGIN_C

// After a stall, km_dt is no more than this many seconds.
#define KM_MAX_DT 0.1

// The seconds that this frame stands for.
float km_dt(void);
// The sum of km_dt over all frames, this one included.
double km_time(void);
// 1 in the first frame, and 0 before it.
int km_frame_count(void);
// Frames a second, over about the last half second.
float km_fps(void);

// Runs a simulation in steps of one length, whatever the frame rate:
//     KmStepper physics = km_stepper(0.005);
//     while (km_frame()) { while (km_step(&physics)) move(physics.dt); }
typedef struct KmStepper {
    double interval;
    float dt;       // the interval as a float
    float fraction; // how far this frame is into the next step, from 0 to 1, for interpolation
    double pending; // time that has not been stepped yet
    int frame;      // the last one whose time was taken in
} KmStepper;

// `interval` is at least a microsecond.
KM_INLINE KmStepper km_stepper(double interval) {
    return KM_VALUE(KmStepper, interval, (float)interval, 0, 0, 0);
}
// True once for each step that is due. Frames in which it is not called do not count: that is a
// pause.
bool km_step(KmStepper *stepper);

// A zeroed stopwatch is stopped at 0.
typedef struct KmStopwatch {
    double banked; // what it read when it was last paused
    double resumed_at;
    bool running;
} KmStopwatch;

// One that starts from 0 now.
KmStopwatch km_stopwatch(void);
float km_elapsed(KmStopwatch stopwatch);
void km_stopwatch_pause(KmStopwatch *stopwatch);
void km_stopwatch_resume(KmStopwatch *stopwatch);

KM_END_C

#endif
