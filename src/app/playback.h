// Plays an input script.
#ifndef KOMA_APP_PLAYBACK_H
#define KOMA_APP_PLAYBACK_H

#include "app/clock.h"

// Starts KOMA_INPUT's script, if there is one. False if it is missing or wrong, which is reported.
bool km__play_environment_script(void);
// Frames a second where they are fixed, by a headless run or by the script. Otherwise 0.
int km__fixed_fps(void);
// Call before the clock moves. Gives the length that the script has for the coming frame, or -1.
Ticks km__cue_frame(void);
// Sends the signals that are due, after the clock has moved.
void km__play_frame(void);
// Whether this frame's input is the script's, rather than the user's.
bool km__is_playing(void);

static inline Ticks fixed_frame_length(void) {
    return km__fixed_fps() ? ticks_from_seconds(1.0 / km__fixed_fps()) : 0;
}

#endif
