// Seeded calls to every public function, in any order and with any arguments.
#ifndef KOMA_TESTS_CALLS_STORM_H
#define KOMA_TESTS_CALLS_STORM_H

#include "support/test.h"

enum { ROUND_CALLS = 5000 };

// A group's set-up and tear-down, for CMocka. The second prints the costliest calls.
int prepare_storm(void **state);
int finish_storm(void **state);

typedef enum Stage { BEFORE_THE_WINDOW, IN_THE_LOOP, AFTER_THE_LOOP } Stage;

// Makes `count` calls and frees what they made. Then the handles must be as many as at the start,
// and a known scene must come out right. A program goes through the stages in their order.
// Unless it `paints`, the GL driver checks each draw call but leaves the pixels alone.
void run_round(Stage stage, uint64_t seed, int count, bool paints);
// The same, with each listed call made once.
void run_every_call(uint64_t seed);

#endif
