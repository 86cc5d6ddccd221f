#include "base/exit.h"

#include "base/log.h"

#include <stdlib.h>

constexpr int MOST_PER_STAGE = 48;

static struct {
    void (*releases[MOST_PER_STAGE])(void);
    int count;
} stages[EXIT_STAGE_COUNT];

static bool registered, exiting, releasing;

bool km__releasing(void) { return releasing; }

static void release_all(void) {
    exiting = true;
    for (int stage = 0; stage < EXIT_STAGE_COUNT; stage++) {
        releasing = stage >= EXIT_HANDLES;
        while (stages[stage].count) stages[stage].releases[--stages[stage].count]();
    }
}

void km__exit_before_driver(void) {
    if (!exiting) registered = atexit(release_all) == 0;
}

void km__on_exit(ExitStage stage, void (*release)(void)) {
    if (!registered || stage == EXIT_PLATFORM) km__exit_before_driver();

    for (int i = 0; i < stages[stage].count; i++)
        if (stages[stage].releases[i] == release) return;
    if (stages[stage].count == MOST_PER_STAGE) km__fatal("too many exit handlers");
    stages[stage].releases[stages[stage].count++] = release;
}
