#include <koma.h>

typedef struct House {
    KmVec2 position;
    int floors;
} House;

static int by_floors(const void *a, const void *b) {
    return ((const House *)a)->floors - ((const House *)b)->floors;
}

static float use_arrays(void) {
    static KmArray(House) houses;
    House one = {km_center(), 2};
    km_reserve(houses, 8);
    km_push(houses, one);
    km_insert(houses, 0, one);
    km_each(House, house, houses)
        if (house->floors > 9) km_remove_current(houses, house);
    km_remove_if(House, house, houses, house->floors < 0);
    km_sort(houses, by_floors);
    km_sort_by(houses, position.y);
    km_shuffle(houses.items, houses.count);
    km_remove(houses, 0);
    one = km_pop(houses);
    km_array_clear(houses);
    km_array_free(houses);
    return one.position.x;
}

static float use_motion(void) {
    KmVec2 at = km_lerp(km_center(), km_mouse(), 0.5);
    KmColor color = km_move_towards(km_lerp(KM_RED, KM_BLUE, 0.5f), KM_GOLD, 1);
    KmSpring spring = {0, 0};
    KmSpringVec2 swing = {at, at};
    km_spring(&spring, 1, 0.5, 1, km_dt());
    km_spring(&swing, at, 0.5, 1, km_dt());
    static KmFader number;
    static KmFaderInt whole;
    static KmFaderVec2 place;
    static KmFaderColor tint;
    km_fade_to(&number, 1, 2);
    km_fade_to(&whole, 9, 60, .ease = km_ease_out_back, .frames = true);
    km_fade_to(&place, at, 1);
    km_fade_to(&tint, color, 1);
    return km_lerp(1, 2, 0.5) + km_damp(1.0f, 2, 3, km_dt()) + km_noise(1) + km_noise(1, km_dt()) +
           km_noise(1, km_frame_count(), 0, .octaves = 3) + km_fader_value(number) +
           km_fader_value(whole) + km_fader_value(place).x + km_fader_value(tint).a +
           km_fader_done(number);
}

float use_values(void) {
    KmCircle circle = km_circle(km_center(), 9);
    KmVec2 at = km_random_in(circle);
    return use_arrays() + use_motion() + km_contains(circle, at) + km_closest(circle, at).x +
           km_closest_on_edge(circle, at).x + km_ray_cast(circle, at, at).distance +
           km_bounds(circle).w + km_area(circle) + km_perimeter(circle) +
           km_along(circle, 2).position.x;
}
