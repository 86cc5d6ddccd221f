// Strings that are all new in every frame.
#include "crowd.h"

int main(void) {
    int serial = 0;
    EACH_THING(1000) {
        const char *line = km_format("The quick brown fox jumps over a %08d", serial++);
        km_fill(km_text(line, moved(thing), 16, .anchor = KM_TOP_LEFT), thing->color);
    }
}
