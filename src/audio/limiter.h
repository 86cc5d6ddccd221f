// Turns the whole mix down just before it would pass full scale, and slowly back up.
#ifndef KOMA_AUDIO_LIMITER_H
#define KOMA_AUDIO_LIMITER_H

#include <koma/sound.h>

// One that is all zeros is at rest.
typedef struct Limiter {
    float delayed[KM_MIX_DELAY][2];
    float cuts[KM_MIX_DELAY]; // the last values of `cut`
    double total_cut;
    float cut; // 1 less the gain
    int hold, next;
} Limiter;

// In place. What comes out is KM_MIX_DELAY frames behind, and within -1 to 1.
void km__limit(Limiter *limiter, float *samples, int frames);

#endif
