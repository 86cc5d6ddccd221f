// A million random calls. Usage: calls_random_soak [FIRST_SEED [LAST_SEED]]
#include "calls/storm.h"

enum { ROUNDS = 1000000 / ROUND_CALLS, PAINTS_EVERY = 50 };

static uint64_t first_seed = 1, last_seed = ROUNDS;

// All follows from the seed, so that a round can be replayed alone.
static Stage stage_of(uint64_t seed) {
    if (seed % ROUNDS == 0) return AFTER_THE_LOOP;
    return seed % ROUNDS <= 5 ? BEFORE_THE_WINDOW : IN_THE_LOOP;
}

TEST(random_calls_do_no_harm) {
    for (uint64_t seed = first_seed; seed <= last_seed; seed++) {
        run_round(stage_of(seed), seed, ROUND_CALLS, seed % PAINTS_EVERY == PAINTS_EVERY / 2);
        if (stage_of(seed) == AFTER_THE_LOOP) break;
    }
}

int main(int count, char **arguments) {
    if (count > 1) first_seed = last_seed = strtoull(arguments[1], nullptr, 10);
    if (count > 2) last_seed = strtoull(arguments[2], nullptr, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_calls_do_no_harm),
    };
    return cmocka_run_group_tests(tests, prepare_storm, finish_storm);
}
