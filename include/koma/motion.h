// Values that change smoothly: blends, waves, springs and noise.
#ifndef KM_MOTION_H
#define KM_MOTION_H

#include "color.h"
#include "math.h"

// km_lerp, km_move_towards and km_damp take numbers, KmVec2 or KmColor. A double gives a double,
// and any other number a float.

// Blends two numbers, points or colours: exactly `a` when `t` is 0, and `b` when it is 1. `t` is
// not clamped. Colours are weighted by alpha, so a fade from KM_TRANSPARENT does not turn grey.
#define km_lerp(a, b, t) KM_DETAIL_BLEND(lerp, a)(a, b, t)
// Gives `value` moved by `step` towards `goal`, without passing it.
#define km_move_towards(value, goal, step) KM_DETAIL_BLEND(move_towards, value)(value, goal, step)
// Gives `value` moved smoothly towards `goal`, slowing as it gets near. It closes in for `seconds`,
// at `rate` times the gap a second, alike at any frame rate.
#define km_damp(value, goal, rate, seconds) km_lerp(value, goal, 1 - km_decay(rate, seconds))

KM_BEGIN_C

KM_INLINE float km_lerp_float(float a, float b, float t) {
    return t < 0.5f ? a + (b - a) * t : b - (b - a) * (1 - t);
}
KM_INLINE double km_lerp_double(double a, double b, double t) {
    return t < 0.5 ? a + (b - a) * t : b - (b - a) * (1 - t);
}
KM_INLINE KmVec2 km_lerp_vec2(KmVec2 a, KmVec2 b, float t) {
    return km_vec2(km_lerp_float(a.x, b.x, t), km_lerp_float(a.y, b.y, t));
}
KM_INLINE KmColor km_lerp_color(KmColor a, KmColor b, float t) {
    float alpha = km_lerp_float(a.a, b.a, t);
    if (a.a != b.a) t = alpha > 0 && t > 0 && t < 1 ? t * b.a / alpha : km_clamp(t, 0, 1);
    return KM_VALUE(KmColor, km_lerp_float(a.r, b.r, t), km_lerp_float(a.g, b.g, t),
                    km_lerp_float(a.b, b.b, t), alpha);
}

float km_move_towards_float(float value, float goal, float step);
double km_move_towards_double(double value, double goal, double step);
KmVec2 km_move_towards_vec2(KmVec2 value, KmVec2 goal, float step);
KmColor km_move_towards_color(KmColor value, KmColor goal, float step);

// Gives the factor to multiply a velocity by, for drag. That is the share left after `seconds` of
// losing `rate` times itself a second.
KM_INLINE float km_decay(float rate, float seconds) { return expf(-rate * seconds); }

// Gives how far `value` has come from `start` to `end`, clamped to 0 to 1. If those are equal, it
// is 1 from there on.
KM_INLINE float km_progress(double value, double start, double end) {
    if (start == end) return value >= end ? 1.0f : 0.0f;
    return km_clamp((float)((value - start) / (end - start)), 0, 1);
}
// Does the same as km_progress, but starts and ends gently.
KM_INLINE float km_smoothstep(double value, double start, double end) {
    float t = km_progress(value, start, end);
    return t * t * (3 - 2 * t);
}

// Waves start at 0, and stay precise however large `time` grows. A period of 0 gives 0.

// Goes smoothly from 0 to 1 and back in each period.
float km_wave_sine(double time, double period);
// Goes from 0 to 1 and back in each period, at a steady speed.
float km_wave_triangle(double time, double period);
// Gives 0 for the first half of each period, then 1.
float km_wave_square(double time, double period);
// Rises from 0 to 1 through each period, then drops.
float km_wave_saw(double time, double period);
// Goes from 0 to 1 and back in each period, like a bouncing ball.
float km_wave_bounce(double time, double period);
// Goes smoothly between -1 and 1, rising first.
float km_sway(double time, double period);

typedef struct KmSpring {
    float value, velocity;
} KmSpring;

typedef struct KmSpringVec2 {
    KmVec2 value, velocity;
} KmSpringVec2;

// km_spring(&spring, goal, period, damping, seconds) pulls a KmSpring or KmSpringVec2 towards
// `goal`. `period` is the time of one free swing; 0 jumps to the goal. `damping` is 0 to swing for
// ever, about 0.5 to bounce a little, and 1 to arrive without passing. A step of any length is
// exact.
#define km_spring(spring, ...) KM_DETAIL_SPRING(spring)(spring, __VA_ARGS__)
void km_spring_float(KmSpring *spring, float goal, float period, float damping, float seconds);
void km_spring_vec2(KmSpringVec2 *spring, KmVec2 goal, float period, float damping, float seconds);

typedef struct KmNoise {
    double x, y, z;
    // Layers of ever finer detail, from 1 to 16. Fewer than 1 is 1.
    int octaves;
    uint32_t seed;
} KmNoise;

// km_noise(x, ...) gives smooth random hills between -1 and 1, about one for each unit. In 2D and
// 3D, write km_noise(x, y) and km_noise(x, y, z). It does not depend on km_seed. C++ wants all
// three coordinates before any option.
#define km_noise(...) km_noise_at(KM_OPTIONS(KmNoise, .x = KM_DETAIL_COORDINATES(__VA_ARGS__)))
float km_noise_at(const KmNoise *noise);

KM_END_C

#ifdef __cplusplus
#include <type_traits>
#define KM_DETAIL_BLEND_CHOICES(verb)                          \
    template <class Value> constexpr auto km_detail_##verb() { \
        if constexpr (std::is_same_v<Value, KmVec2>)           \
            return km_##verb##_vec2;                           \
        else if constexpr (std::is_same_v<Value, KmColor>)     \
            return km_##verb##_color;                          \
        else if constexpr (std::is_same_v<Value, double>)      \
            return km_##verb##_double;                         \
        else                                                   \
            return km_##verb##_float;                          \
    }
KM_DETAIL_BLEND_CHOICES(lerp)
KM_DETAIL_BLEND_CHOICES(move_towards)
#define KM_DETAIL_BLEND(verb, value) km_detail_##verb<std::decay_t<decltype(value)>>()
#define KM_DETAIL_COORDINATES(a, ...) (double)(a)__VA_OPT__(, .y = KM_DETAIL_Y_ON(__VA_ARGS__))
#define KM_DETAIL_Y_ON(a, ...) (double)(a)__VA_OPT__(, .z = KM_DETAIL_Z_ON(__VA_ARGS__))
#define KM_DETAIL_Z_ON(a, ...) (double)(a)__VA_OPT__(, __VA_ARGS__)
inline auto km_detail_spring(KmSpring *) { return km_spring_float; }
inline auto km_detail_spring(KmSpringVec2 *) { return km_spring_vec2; }
#define KM_DETAIL_SPRING(spring) km_detail_spring(decltype(+(spring)){})
#else
#define KM_DETAIL_COORDINATES(...) __VA_ARGS__
// clang-format off
#define KM_DETAIL_BLEND(verb, value) \
    _Generic((value), KmVec2: km_##verb##_vec2, KmColor: km_##verb##_color, \
             double: km_##verb##_double, default: km_##verb##_float)
#define KM_DETAIL_SPRING(spring) \
    _Generic((spring), KmSpring *: km_spring_float, KmSpringVec2 *: km_spring_vec2)
// clang-format on
#endif

#endif
