#include "damage.h"

TEST(a_spoilt_file_gives_either_pixels_or_a_cause) { spoil_every_format(10000, 2); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spoilt_file_gives_either_pixels_or_a_cause),
    };
    return cmocka_run_group_tests(tests, write_originals, NULL);
}
