#include "crowd.h"

int main(void) {
    EACH_THING(50000) {
        KmVec2 at = moved(thing);
        km_stroke(km_line(at, km_add(at, km_vec2(20, 10))), 2, thing->color);
    }
}
