#include "base/exit.h"

#include "base/log.h"

#include <stdlib.h>

enum { MOST_PER_STAGE = 48 };

static struct {
    void (*releases[MOST_PER_STAGE])(void);
    int count;
} stages[EXIT_STAGE_COUNT];

static bool releasing;

bool km__releasing(void) { return releasing; }

static void release_all(void) {
    for (int stage = 0; stage < EXIT_STAGE_COUNT; stage++) {
        releasing = stage >= EXIT_HANDLES;
        while (stages[stage].count) stages[stage].releases[--stages[stage].count]();
    }
}

void km__on_exit(ExitStage stage, void (*release)(void)) {
    static bool registered;
    // Exit handlers run newest first, and a GL driver adds its own as it loads. Registering again
    // once the platform is up puts ours before the driver's.
    if (!registered || stage == EXIT_PLATFORM) registered = atexit(release_all) == 0;

    for (int i = 0; i < stages[stage].count; i++)
        if (stages[stage].releases[i] == release) return;
    if (stages[stage].count == MOST_PER_STAGE) km__fatal("too many exit handlers");
    stages[stage].releases[stages[stage].count++] = release;
}
