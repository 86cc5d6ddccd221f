// Faders are values that move to a goal on the frame clock, with no call to update them:
//
//     KmFader veil = {.goal = 1};
//     km_fade_to(&veil, 0, 4);
//     while (km_frame()) km_fill(km_screen(), km_faded(KM_BLACK, km_fader_value(veil)));
#ifndef KM_FADER_H
#define KM_FADER_H

#include "easing.h"
#include "motion.h"

// km_fade_to(&fader, goal, duration, ...) sets off from the current value. The options are the
// fields of KmFading. Asking again for the same goal changes nothing, so it can be called every
// frame. A duration of 0 or less jumps.
#define km_fade_to(fader, goal, ...) \
    KM_DETAIL_FADER(fade_to, *(fader))(fader, goal, KM_OPTIONS(KmFading, .duration = __VA_ARGS__))
// The value in this frame. Once the fader has arrived, it is exactly the goal.
#define km_fader_value(fader) KM_DETAIL_FADER(value, fader)(fader)
#define km_fader_done(fader) km_fade_done((fader).fade)

KM_BEGIN_C

typedef struct KmFading {
    double duration;
    KmEasing *ease; // steady if left out
    bool frames;    // the duration counts frames, not seconds
} KmFading;

typedef struct KmFade {
    KmFading how;
    double start; // on the clock that `how` names
} KmFade;

// X(Fader, Value, name)
#define KM_DETAIL_FADERS(X)      \
    X(KmFader, float, float)     \
    X(KmFaderInt, int, int)      \
    X(KmFaderVec2, KmVec2, vec2) \
    X(KmFaderColor, KmColor, color)

// KmFader, KmFaderInt, KmFaderVec2 and KmFaderColor, with km_fade_to_float, km_fader_value_float
// and so on. A new fader rests at its `goal`.
#define KM_DETAIL_DECLARE_FADER(Fader, Value, name)                        \
    typedef struct Fader {                                                 \
        Value goal, from;                                                  \
        KmFade fade;                                                       \
    } Fader;                                                               \
    void km_fade_to_##name(Fader *fader, Value goal, const KmFading *how); \
    Value km_fader_value_##name(Fader fader);
KM_DETAIL_FADERS(KM_DETAIL_DECLARE_FADER)

bool km_fade_done(KmFade fade);

KM_END_C

#ifdef __cplusplus
#define KM_DETAIL_FADER_OVERLOADS(Fader, Value, name)                              \
    inline void km_detail_fade_to(Fader *fader, Value goal, const KmFading *how) { \
        km_fade_to_##name(fader, goal, how);                                       \
    }                                                                              \
    inline Value km_detail_value(Fader fader) { return km_fader_value_##name(fader); }
KM_DETAIL_FADERS(KM_DETAIL_FADER_OVERLOADS)
#define KM_DETAIL_FADER(verb, fader) km_detail_##verb
#else
#define KM_DETAIL_CASE_fade_to(Fader, Value, name) , Fader : km_fade_to_##name
#define KM_DETAIL_CASE_value(Fader, Value, name) , Fader : km_fader_value_##name
#define KM_DETAIL_FADER(verb, fader) _Generic((fader)KM_DETAIL_FADERS(KM_DETAIL_CASE_##verb))
#endif

#endif
