// Writes KOMA_RECORD's file. These do nothing when no recording is asked for.
#ifndef KOMA_APP_RECORDER_H
#define KOMA_APP_RECORDER_H

#include "app/clock.h"
#include "app/signal.h"

void km__start_recording(void);
// These two are for the frame that has just begun.
void km__record_frame_length(Ticks length);
void km__record(const Signal *signal);
// Hands the lines so far to the system, so that they outlive a crash of the program.
void km__flush_recording(void);

#endif
