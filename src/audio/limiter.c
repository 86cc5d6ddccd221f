#include "audio/limiter.h"

#include <koma/math.h>

// The hold outlasts a period of the lowest tone, so that the gain does not follow its shape.
constexpr int HOLD_FRAMES = KM_MIX_RATE / 40;
#define RECOVERY (1.0F / (0.15F * KM_MIX_RATE))
// More than the gain can recover while a peak waits in the delay.
#define NEAR_PEAK (2 * KM_MIX_DELAY * RECOVERY)

static void follow_peak(Limiter *limiter, float peak) {
    float gain = 1 - limiter->cut;
    if (peak > 1 && peak * gain > 1 - NEAR_PEAK) {
        if (peak * gain > 1) limiter->cut = 1 - 1 / peak;
        limiter->hold = HOLD_FRAMES;
    } else if (limiter->hold) {
        limiter->hold--;
    } else {
        limiter->cut = km_clamp(limiter->cut - gain * RECOVERY, 0, 1);
    }
}

void km__limit(Limiter *limiter, float *samples, int frames) {
    for (int i = 0; i < frames; i++, samples += 2) {
        int at = limiter->next;
        // An average over the delay reaches the full cut smoothly, just as its peak comes out.
        float gain = 1 - (float)(limiter->total_cut / (double)KM_MIX_DELAY);
        float left = fabsf(samples[0]), right = fabsf(samples[1]);
        follow_peak(limiter, left > right ? left : right);
        limiter->total_cut += (double)limiter->cut - (double)limiter->cuts[at];
        limiter->cuts[at] = limiter->cut;
        for (int channel = 0; channel < 2; channel++) {
            float leaving = limiter->delayed[at][channel];
            limiter->delayed[at][channel] = samples[channel];
            samples[channel] = km_clamp(leaving * gain, -1, 1);
        }
        limiter->next = (at + 1) % KM_MIX_DELAY;
    }
}
