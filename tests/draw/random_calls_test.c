#include "draw/random_calls.h"

// On GL nearly every call here needs a shader of its own, which takes a while to compile.
TEST(random_calls_do_no_harm) {
    const char *renderer = getenv("KOMA_RENDERER");
    make_random_calls(1, renderer && strcmp(renderer, "cpu") == 0 ? 10000 : 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_do_no_harm),
    };
    return cmocka_run_group_tests(tests, open_test_window, NULL);
}
