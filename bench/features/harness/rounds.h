#ifndef KOMA_BENCH_ROUNDS_H
#define KOMA_BENCH_ROUNDS_H

#include "../case.h"

typedef struct Timing {
    double nanoseconds; // for each item, in the best batch of rounds; 0 if there was none
    int draw_calls;     // in the last frame
} Timing;

typedef struct Method {
    double seconds;   // to go on for, at the least
    bool whole_frame; // GL draws, where otherwise only the CPU side is timed
} Method;

// It can be called once in a process.
Timing time_case(const Case *timed, int size, Method how);

#endif
