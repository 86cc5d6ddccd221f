// Moves the clock with no window.
#ifndef KOMA_TESTS_GAME_FRAMES_H
#define KOMA_TESTS_GAME_FRAMES_H

#include "app/clock.h"
#include "support/test.h"

static const int frame_rates[] = {30, 60, 144};

static inline void run_frames(int count, int fps) {
    for (int i = 0; i < count; i++) km__advance_clock(TICKS_PER_SECOND / fps, TICKS_PER_SECOND);
}

#endif
