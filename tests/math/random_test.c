#include "support/test.h"

#include <limits.h>

enum { DRAWS = 120000 };

TEST(the_sequence_is_that_of_splitmix64) {
    // Its first outputs from seed 0 are e220a8397b1dcdaf, 6e789e6aa1b965f4 and 06c45d188009454f.
    km_seed(0);
    assert_int_equal(km_random_bits(), 0xe220a839);
    assert_near(km_random(0, 1), 0x6e789e / 16777216.0, 0);
    assert_int_equal(km_random_int(0, 255), 0x06);
}

TEST(ranges_are_kept_and_evenly_used) {
    km_seed(1);
    int dice[6] = {}, tenths[10] = {}, lucky = 0;
    for (int i = 0; i < DRAWS; i++) {
        dice[km_random_int(1, 6) - 1]++;
        tenths[(int)(km_random(-5, 5) + 5)]++;
        lucky += km_chance(0.25f);
        assert_true(km_chance(1) && !km_chance(0) && !km_chance(NAN));
        assert_true(km_random(1, nextafterf(1, 2)) == 1 && km_random(3, 3) == 3);
        assert_true(isfinite(km_random(-3e38f, 3e38f)));
        assert_in_range(km_random_int(9, 7), 7, 9);
    }
    for (int i = 0; i < 6; i++) assert_near(dice[i], DRAWS / 6.0, 500);
    for (int i = 0; i < 10; i++) assert_near(tenths[i], DRAWS / 10.0, 400);
    assert_near(lucky, DRAWS / 4.0, 600);
    assert_int_not_equal(km_random_int(INT_MIN, INT_MAX), km_random_int(INT_MIN, INT_MAX));
}

TEST(normals_and_directions_have_their_distributions) {
    km_seed(2);
    int within_one = 0, above = 0, near_axis = 0;
    for (int i = 0; i < DRAWS; i++) {
        float value = km_random_normal(10, 2);
        within_one += fabsf(value - 10) < 2;
        above += value > 14;
        KmVec2 direction = km_random_direction();
        assert_near(km_length(direction), 1, 1e-6);
        near_axis += fabsf(km_angle(direction)) < KM_PI / 8;
    }
    assert_near((double)within_one / DRAWS, 0.6827, 0.005);
    assert_near((double)above / DRAWS, 0.02275, 0.002);
    assert_near((double)near_axis / DRAWS, 0.125, 0.004);
}

TEST(every_order_of_a_shuffle_is_as_likely) {
    km_seed(3);
    int seen[9] = {};
    for (int i = 0; i < DRAWS; i++) {
        short cards[] = {0, 1, 2};
        km_shuffle(cards, 3);
        assert_int_equal(1 << cards[0] | 1 << cards[1] | 1 << cards[2], 7);
        seen[cards[0] * 3 + cards[1]]++;
    }
    for (int i = 0; i < 9; i++) assert_near(seen[i], i % 4 ? DRAWS / 6.0 : 0, 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sequence_is_that_of_splitmix64),
        cmocka_unit_test(ranges_are_kept_and_evenly_used),
        cmocka_unit_test(normals_and_directions_have_their_distributions),
        cmocka_unit_test(every_order_of_a_shuffle_is_as_likely),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
