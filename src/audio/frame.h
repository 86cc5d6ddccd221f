// How the frame loop moves sound on, without linking it into programs that play none.
#ifndef KOMA_AUDIO_FRAME_H
#define KOMA_AUDIO_FRAME_H

// NULL until sound is first used. It takes the clock before and after a frame began, in seconds.
extern void (*km__advance_sound)(double before, double now);

#endif
