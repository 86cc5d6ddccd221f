#include "crowd.h"

int main(void) {
    EACH_THING(10000) {
        KmVec2 at = moved(thing);
        km_with(km_translate(at), km_rotate(at.x * 0.02f))
            km_fill(km_rect(-6, -3, 12, 6), thing->color);
    }
}
