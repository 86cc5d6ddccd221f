// Faders are values that move to a goal by themselves, on the frame clock:
//
//     KmFader veil = {.goal = 1};
//     km_fade_to(&veil, 0, 4);
//     while (km_frame()) km_fill(km_screen(), km_faded(KM_BLACK, km_fader_value(veil)));
#ifndef KM_FADER_H
#define KM_FADER_H

#include "easing.h"
#include "motion.h"

// km_fade_to(&fader, goal, duration, ...) starts moving a fader from its current value to `goal`.
// The options are the fields of KmFading. Asking again for the same goal changes nothing, so it can
// be called every frame. With a duration of 0 or less, it jumps.
#define km_fade_to(fader, goal, ...) \
    KM_DETAIL_FADER(fade_to, *(fader))(fader, goal, KM_OPTIONS(KmFading, .duration = __VA_ARGS__))
// Gives a fader's value in this frame. Once it has arrived, that is exactly the goal.
#define km_fader_value(fader) KM_DETAIL_FADER(value, fader)(fader)
// Tells whether a fader has arrived at its goal.
#define km_fader_done(fader) km_fade_done((fader).detail_fade)

KM_BEGIN_C

typedef struct KmFading {
    double duration; // in seconds
    KmEasing *ease;  // steady if left out
    bool frames;     // the duration counts frames, not seconds
} KmFading;

// When and how a fader set off, for bindings.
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

// KmFader, KmFaderInt, KmFaderVec2 and KmFaderColor hold a float, an int, a KmVec2 and a KmColor. A
// new one rests at its field `goal`. Their functions are km_fade_to_float, km_fader_value_float and
// so on.
#define KM_DETAIL_DECLARE_FADER(Fader, Value, name)                        \
    typedef struct Fader {                                                 \
        Value goal, detail_from;                                           \
        KmFade detail_fade;                                                \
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
