// Maths, motion, random numbers and colours.
#include "case.h"

// One call for each of many points `p`, with a fraction `t`.
#define VALUES(name, ...)                                     \
    CASE(name, "call", 1000, 100000) {                        \
        KmVec2 *points = scatter(n, km_rect(0, 0, 100, 100)); \
        ROUNDS(n)                                             \
            REPEAT(n) {                                       \
                KmVec2 p = points[i];                         \
                float t = p.x / 100;                          \
                (void)t;                                      \
                KEEP(__VA_ARGS__);                            \
            }                                                 \
    }

static const KmQuad quad = {{0, 0}, {90, 10}, {100, 80}, {5, 100}};
static KmSpringVec2 spring;
static KmFader fader;

VALUES("km_advance", km_advance(p, p, t))
VALUES("km_distance", km_distance(p, points[0]))
VALUES("km_reflect", km_reflect(p, points[0]))
VALUES("km_rotated", km_rotated(p, t))
VALUES("km_lerp of vectors", km_lerp(p, points[0], t))
VALUES("km_compose", km_compose(km_translation(p), km_scaling(p)))
VALUES("km_transform_inverse", km_transform_inverse(km_scaling(p)))
VALUES("km_homography and km_project", km_project(km_homography(km_rect(0, 0, p.x, 9), quad), p))
VALUES("km_vec3_rotated", km_vec3_rotated(km_vec3(p.x, p.y, 1), KM_Y_AXIS, t))
VALUES("km_wrapped", km_wrapped(p.x * 1e6, 0, 7))
VALUES("km_wave_sine", km_wave_sine(p.x * 1e4, 3))
VALUES("km_ease_in_out_cubic", km_ease_in_out_cubic(t))
VALUES("km_ease_out_elastic", km_ease_out_elastic(t))
VALUES("km_spring", (km_spring(&spring, p, 0.5f, 0.5f, 0.016f), spring))
VALUES("km_fade_to and its value", (km_fade_to(&fader, t, 1), km_fader_value(fader)))
VALUES("km_noise in 1D", km_noise(p.x))
VALUES("km_noise in 2D", km_noise(p.x, p.y))
VALUES("km_noise in 3D, 4 octaves", km_noise(p.x, p.y, t, .octaves = 4))
VALUES("km_random", km_random(0, 1))
VALUES("km_random_int", km_random_int(1, 6))
VALUES("km_random_normal", km_random_normal(0, 1))
VALUES("km_random_direction", km_random_direction())
VALUES("km_hsv and back", km_to_hsv(km_hsv(p.y, t, 1)))
VALUES("km_color_parse", km_color_parse("#ff7f50", &(KmColor){}))
