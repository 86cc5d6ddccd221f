// Vectors, transforms, colours, easings, motion and random numbers. Most hold no state and have
// little to go wrong, so they are made seldom.
#include "calls/area.h"

#define SANE(...) LISTED(SLIGHT / 2, #__VA_ARGS__, expect_sane(__VA_ARGS__))

static KmHomography any_homography(void) { return km_homography(any_rect(), any_quad()); }

static void wrap_round(void) {
    float low = any_float(-9, 9), high = any_float(-9, 9);
    float value = km_wrapped(any_double(-99, 99), low, high);
    if (low < high) expect(value >= low && value < high);
}

static void vector_calls(void) {
    SANE(km_dot(any_point(), any_point()) + km_cross(any_point(), any_point()));
    SANE(km_distance(any_point(), any_point()) + km_angle(any_point()));
    SANE(km_normalize(km_sub(any_point(), any_point())));
    SANE(km_mul(km_polar(any_length(), any_angle()), any_share()));
    SANE(km_perpendicular(km_rotated(any_point(), any_angle())));
    SANE(km_direction(any_point(), any_point()));
    SANE(km_advance(any_point(), any_point(), any_seconds()));
    SANE(km_reflect(any_point(), any_vector(1)));
    SANE(km_limit(any_point(), any_length()));
    SANE(km_remap(any_length(), any_length(), any_length(), any_length(), any_length()));
    SELDOM(expect_within(km_clamp(any_float(-2, 2), 0, 1), 0, 1));
    SELDOM(wrap_round());
    SELDOM(expect_within(km_angle_between(any_angle(), any_angle()), -KM_PI, KM_PI));
    SANE(km_compose(km_translation(any_point()), km_rotation(any_angle())));
    SANE(km_compose(km_scaling(any_vector(2)), km_shearing(any_vector(1))));
    SANE(km_transform_point(km_transform_inverse(any_transform()), any_point()));
    SANE(km_rect_overlap(km_transform_rect(any_transform(), any_rect()), any_rect()));
    SANE(km_homography_inverse(any_homography()));
    SANE(km_project(any_homography(), any_point()));
    SANE(km_local_scale(any_homography(), any_point()));
}

static void color_calls(void) {
    SANE(km_faded(km_rgba(any_share(), any_share(), any_share(), any_share()), any_share()));
    SANE(km_lerp(km_rgb(any_share(), 0, 1), km_gray(any_share()), any_share()));
    SANE(km_tinted(any_color(), any_color()));
    SELDOM(int count = any_count(5);
           expect_sane(km_ramp(any_colors(count), count, any_float(-1, 2))));
    SELDOM(expect_finite(km_viridis(any_share())); expect_finite(km_magma(any_share()));
           expect_finite(km_turbo(any_share())));
    SANE(km_hex((uint32_t)any_bits()));
    SANE(km_hsv(any_angle(), any_share(), any_share()));
    SELDOM(expect_within(km_to_hsv(any_color()).hue, 0, nextafterf(KM_TAU, 0)));
    SELDOM(KmColor color;
           km_color_parse(any_string_of("#f80", " 11223344 ", "#12345"), OR_NULL(&color)));
}

#define WAYS(curve) km_ease_in_##curve, km_ease_out_##curve, km_ease_in_out_##curve

static KmEasing *any_easing(void) {
    return ONE_OF(KmEasing *, km_ease_linear, WAYS(sine), WAYS(quad), WAYS(cubic), WAYS(quart),
                  WAYS(quint), WAYS(expo), WAYS(circ), WAYS(back), WAYS(elastic), WAYS(bounce));
}

typedef float Wave(double time, double period);

static Wave *any_wave(void) {
    return ONE_OF(Wave *, km_wave_sine, km_wave_triangle, km_wave_square, km_wave_saw,
                  km_wave_bounce);
}

static void motion_calls(void) {
    CALL(expect_within(any_easing()(any_float(-0.2f, 1.2f)), -0.4, 1.4));
    CALL(expect_within(any_wave()(any_double(-9, 9), any_double(0, 3)), 0, 1));
    SELDOM(expect_within(km_sway(any_double(-9, 9), any_double(0, 3)), -1, 1));
    SANE(km_damp(any_length(), any_length(), any_length(), any_seconds()));
    SANE(km_lerp(any_point(), any_point(), any_share()));
    SANE(km_lerp(any_color(), any_color(), any_share()));
    SANE(km_move_towards(any_length(), any_length(), any_length()));
    SANE((float)km_lerp(any_double(0, 9), any_double(0, 9), any_double(0, 1)));
    SANE((float)km_move_towards(any_double(0, 9), any_double(0, 9), any_double(0, 1)));
    SANE(km_move_towards(any_point(), any_point(), any_length()));
    SANE(km_move_towards(any_color(), any_color(), any_share()));
    SELDOM(expect_within(km_progress(any_double(0, 4), any_double(0, 4), any_double(0, 4)), 0, 1));
    SELDOM(
        expect_within(km_smoothstep(any_double(0, 4), any_double(0, 4), any_double(0, 4)), 0, 1));
    SELDOM(KmSpring spring = {any_length(), any_length()}; km_spring_float(
               OR_NULL(&spring), any_length(), any_seconds(), any_float(0, 4), any_seconds());
           expect_sane(spring));
    SELDOM(KmSpringVec2 spring = {any_point(), any_point()};
           km_spring_vec2(OR_NULL(&spring), any_point(), any_seconds(), any_share(), any_seconds());
           expect_sane(spring));
    CALL(expect_within(
        km_noise_at(OPTIONS(KmNoise, any_double(-9, 9), MAYBE(any_double(-9, 9)),
                            MAYBE(any_double(-9, 9)), any_int(0, 16), (uint32_t)any_bits())),
        -1, 1));
}

static void random_calls(void) {
    SELDOM(km_seed(any_bool() ? any_bits() : 0));
    SELDOM(float low = any_float(-9, 9), high = any_float(-9, 9), value = km_random(low, high);
           if (low < high && isfinite(low) && isfinite(high)) expect(value >= low && value < high));
    SELDOM(int low = any_int(-9, 9), high = any_int(-9, 9);
           expect_within(km_random_int(low, high), fmin(low, high), fmax(low, high)));
    SELDOM(km_random_bits(), km_chance(any_share()));
    SANE(km_random_normal(any_length(), any_length()));
    SELDOM(expect_unit(km_random_direction()));
}

void math_calls(void) {
    vector_calls();
    color_calls();
    motion_calls();
    random_calls();
}
