#include "damage.h"

TEST(cut_off_files) { damage_every_specimen(cut_off, 1000, 100); }
TEST(spoilt_files) { damage_every_specimen(spoil, 2000, 200); }
TEST(files_that_claim_huge_sizes) { damage_every_specimen(boast, 700, 300); }

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_off_files),
        cmocka_unit_test(spoilt_files),
        cmocka_unit_test(files_that_claim_huge_sizes),
    };
    return cmocka_run_group_tests(tests, prepare_trials, nullptr);
}
