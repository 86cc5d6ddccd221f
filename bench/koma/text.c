#include "crowd.h"

#include <stdio.h>

enum { LINES = 1000 };

int main(void) {
    static char lines[LINES][48];
    for (int i = 0; i < LINES; i++)
        snprintf(lines[i], sizeof lines[i], "The quick brown fox jumps over a dog %04d", i);
    EACH_THING(LINES)
        km_fill(km_text(lines[thing - things], moved(thing), 16, .anchor = KM_TOP_LEFT),
                thing->color);
}
