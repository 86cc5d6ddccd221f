#include <koma/clock.h>
#include <koma/fader.h>

#include <limits.h>

// A duration given as a float, such as 0.1f, can be this much longer than the frames that fill it.
#define ROUNDING 1e-7

static double now(const KmFading *how) { return how->frames ? km_frame_count() : km_time(); }

static double progress(KmFade fade) { return (now(&fade.how) - fade.start) / fade.how.duration; }

bool km_fade_done(KmFade fade) {
    return !(fade.how.duration > 0) || progress(fade) >= 1 - ROUNDING;
}

static double eased(KmFade fade) {
    return fade.how.ease ? (double)fade.how.ease((float)progress(fade)) : progress(fade);
}

static float blend_float(float from, float goal, double t) { return km_lerp(from, goal, (float)t); }
static KmVec2 blend_vec2(KmVec2 from, KmVec2 goal, double t) {
    return km_lerp(from, goal, (float)t);
}
static KmColor blend_color(KmColor from, KmColor goal, double t) {
    return km_lerp(from, goal, (float)t);
}

// Only whole steps that are complete count, so that the first and last take as long as the others.
static int blend_int(int from, int goal, double t) {
    double travel = ((double)goal - from) * t;
    return (int)fmin(fmax(from + trunc(travel + copysign(1e-6, travel)), INT_MIN), INT_MAX);
}

static bool same_float(float a, float b) { return a == b; }
static bool same_int(int a, int b) { return a == b; }
static bool same_vec2(KmVec2 a, KmVec2 b) { return a.x == b.x && a.y == b.y; }
static bool same_color(KmColor a, KmColor b) {
    return a.r == b.r && a.g == b.g && a.b == b.b && a.a == b.a;
}

#define DEFINE_FADER(Fader, Value, name)                                                     \
    Value km_fader_value_##name(Fader fader) {                                               \
        if (km_fader_done(fader)) return fader.goal;                                         \
        return blend_##name(fader.detail_from, fader.goal, eased(fader.detail_fade));        \
    }                                                                                        \
    void km_fade_to_##name(Fader *fader, Value goal, const KmFading *how) {                  \
        if (!fader || !how || (how->duration > 0 && same_##name(goal, fader->goal))) return; \
        *fader = (Fader){goal, km_fader_value_##name(*fader), {*how, now(how)}};             \
    }
KM_DETAIL_FADERS(DEFINE_FADER)
