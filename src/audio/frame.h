// How the frame loop moves sound on, without linking it into programs that play none.
#ifndef KOMA_AUDIO_FRAME_H
#define KOMA_AUDIO_FRAME_H

// NULL until sound is first used. It takes the clock before and after a frame began, in seconds.
extern void (*km__advance_sound)(double before, double now);
// Like km_mute, but not the program's to undo. It takes effect as the next frame begins.
extern bool km__silenced;

#endif
