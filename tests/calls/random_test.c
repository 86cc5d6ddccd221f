#include "calls/storm.h"

TEST(random_calls_before_the_window_do_no_harm) { run_round(BEFORE_THE_WINDOW, 1, 1500, false); }
TEST(each_call_does_no_harm) { run_every_call(2); }

TEST(random_calls_do_no_harm) {
    run_round(IN_THE_LOOP, 3, 150, true);
    for (int seed = 4; seed < 8; seed++) run_round(IN_THE_LOOP, seed, 1000, false);
}

TEST(random_calls_after_the_loop_do_no_harm) { run_round(AFTER_THE_LOOP, 8, 500, false); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_before_the_window_do_no_harm),
        cmocka_unit_test(each_call_does_no_harm),
        cmocka_unit_test(random_calls_do_no_harm),
        cmocka_unit_test(random_calls_after_the_loop_do_no_harm),
    };
    return cmocka_run_group_tests(tests, prepare_storm, finish_storm);
}
