// The verbs that test, measure and move.
#include "calls/area.h"

static void cast_ray(void) {
    KmRayHit hit = km_ray_cast(any_shape(), any_point(), any_vector(1));
    expect_within(hit.distance, hit.hit ? 0 : INFINITY, INFINITY);
    if (hit.hit) expect_unit(hit.normal);
    if (hit.hit) expect_sane(hit.point);
}

static void go_along(void) {
    KmPlace place = km_along(any_shape(), any_float(-100, 400));
    expect_unit(place.direction);
    expect_sane(place.position);
}

static void measure(float (*of)(KmShape shape)) {
    float amount = of(any_shape());
    expect_within(amount, 0, all_were_tame() ? FLT_MAX : INFINITY);
}

void geometry_calls(void) {
    OFTEN(km_hits(any_shape(), any_shape()));
    CALL(km_hits(any_shape(), any_round_rect()));
    CALL(km_hits(any_point(), any_shape()));
    SELDOM(km_hits(any_circle(), any_rect()));
    OFTEN(km_contains(any_shape(), any_shape()));
    CALL(expect_sane(km_closest(any_shape(), any_point())));
    CALL(expect_sane(km_closest_on_edge(any_shape(), any_point())));
    OFTEN(cast_ray());
    CALL(expect_sane(km_bounds(any_shape())));
    CALL(measure(km_area_any));
    CALL(measure(km_perimeter_any));
    CALL(go_along());
    CALL(expect_sane(km_random_in(any_shape())));
    SELDOM(expect_sane(km_bezier_at(any_bezier(), any_share())));
    SELDOM(expect_sane(km_rect_center(any_rect())));
#define MOVE_AND_GROW(Type, name, KIND)                    \
    SELDOM(km_moved_##name(any_##name(), any_vector(40))); \
    SELDOM(km_grown_##name(any_##name(), any_float(-20, 20)));
    KM_DETAIL_DRAWABLES(MOVE_AND_GROW)
}
