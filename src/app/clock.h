// Moving the clock, and holding the frame rate down.
#ifndef KOMA_APP_CLOCK_H
#define KOMA_APP_CLOCK_H

#include <koma/clock.h>

// Time is counted in whole ticks, so it never drifts. Every usual frame rate divides this number.
typedef int64_t Ticks;
#define TICKS_PER_SECOND 705600000

static inline Ticks ticks_from_seconds(double seconds) {
    return (Ticks)(seconds * TICKS_PER_SECOND + 0.5);
}
static inline double seconds_from_ticks(Ticks ticks) { return (double)ticks / TICKS_PER_SECOND; }

// Real time since the last call. The first call gives 1/60 s.
Ticks km__measure_frame(void);
// Sleeps if frames are coming faster than one each `period`.
void km__pace(Ticks period);
// Starts a frame that took `length`, of which at most `longest` counts.
void km__advance_clock(Ticks length, Ticks longest);
Ticks km__clock_ticks(void);
// What km_dt stands for.
Ticks km__frame_ticks(void);

#endif
