// Every command goes to two mixers. One follows the frame clock and answers the program's
// questions, so a game behaves the same with any device or none. The other is what the device
// plays.
#ifndef KOMA_AUDIO_PLAYER_H
#define KOMA_AUDIO_PLAYER_H

#include "audio/mixer.h"

#include <koma/math.h>

// NaN becomes 0.
static inline float control_in_range(Control control, float value) {
    float most = control == CONTROL_VOLUME ? 16 : control == CONTROL_PITCH ? 48 : 1;
    if (control == CONTROL_VOLUME && value > most)
        km_log("a volume over %g is taken as %g; 1 is normal, and 0.5 is 50%%", (double)most,
               (double)most);
    return isnan(value) ? 0 : km_clamp(value, control == CONTROL_VOLUME ? 0 : -most, most);
}

// At most ten hours.
static inline int frames_of_fade(float seconds) {
    return (int)lroundf(km_clamp(seconds, 0, 36000) * KM_MIX_RATE);
}

// Gives the voice a stream if its clip needs one. False if that fails.
bool km__start_voice(Voice voice);
// Stops the clip's voices, and frees it once they have died away.
void km__retire_clip(Clip *clip);

#endif
