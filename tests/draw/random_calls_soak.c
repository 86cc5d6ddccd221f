#include "draw/random_calls.h"

TEST(many_random_calls_do_no_harm) {
    for (int seed = 0; seed < 20; seed++) make_random_calls(seed, 5000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(many_random_calls_do_no_harm),
    };
    return cmocka_run_group_tests(tests, open_test_window, NULL);
}
