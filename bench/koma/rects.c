#include "crowd.h"

int main(void) {
    EACH_THING(50000) {
        KmVec2 at = moved(thing);
        km_fill(km_rect(at.x, at.y, 6, 6), thing->color);
    }
}
