#include "crowd.h"

int main(void) {
    EACH_THING(50000) km_stroke(km_circle(moved(thing), 6), 1.5f, thing->color);
}
