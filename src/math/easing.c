// Robert Penner's easings. Each family is one curve that eases in, mirrored to give the others.
#include <koma/easing.h>
#include <koma/math.h>

static float linear(float t) { return t; }
static float sine(float t) { return 1 - cosf(t * KM_PI / 2); }
static float quad(float t) { return t * t; }
static float cubic(float t) { return t * t * t; }
static float quart(float t) { return quad(quad(t)); }
static float quint(float t) { return quart(t) * t; }
// Shifted down by the usual curve's first value, so that it does not start with a jump.
static float expo(float t) { return (exp2f(10 * t) - 1) / 1023; }
static float circ(float t) { return 1 - sqrtf(1 - t * t); }

static float pull_back(float t, float amount) { return t * t * (t + amount * (t - 1)); }
static float swing(float t, float period) { return expo(t) * cosf((t - 1) * KM_TAU / period); }

// Where these two are squeezed into half the time, they are stronger, to overshoot as far.
static float back(float t) { return pull_back(t, 1.70158f); }
static float strong_back(float t) { return pull_back(t, 1.70158f * 1.525f); }
static float elastic(float t) { return swing(t, 0.3f); }
static float strong_elastic(float t) { return swing(t, 0.45f); }

// Arches of one parabola, each half as wide as the next.
static float bounce(float t) {
    float x = (1 - t) * 2.75f;
    if (x < 1) return 1 - quad(x);
    if (x < 2) return 0.25f - quad(x - 1.5f);
    if (x < 2.5f) return 0.0625f - quad(x - 2.25f);
    return 0.015625f - quad(x - 2.625f);
}

static inline float ease_in(KmEasing *curve, float t) { return t > 0 ? (t < 1 ? curve(t) : 1) : 0; }

static inline float ease_out(KmEasing *curve, float t) {
    return t > 0 ? 1 - ease_in(curve, 1 - t) : 0;
}

static inline float ease_in_out(KmEasing *curve, float t) {
    return t > 0.5f ? 1 - ease_in(curve, 2 - 2 * t) / 2 : ease_in(curve, 2 * t) / 2;
}

float km_ease_linear(float t) { return ease_in(linear, t); }

#define FAMILY(curve, half_curve)                                     \
    float km_ease_in_##curve(float t) { return ease_in(curve, t); }   \
    float km_ease_out_##curve(float t) { return ease_out(curve, t); } \
    float km_ease_in_out_##curve(float t) { return ease_in_out(half_curve, t); }

FAMILY(sine, sine)
FAMILY(quad, quad)
FAMILY(cubic, cubic)
FAMILY(quart, quart)
FAMILY(quint, quint)
FAMILY(expo, expo)
FAMILY(circ, circ)
FAMILY(back, strong_back)
FAMILY(elastic, strong_elastic)
FAMILY(bounce, bounce)
