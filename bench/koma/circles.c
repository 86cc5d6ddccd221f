#include "crowd.h"

int main(void) {
    EACH_THING(50000) km_fill(km_circle(moved(thing), 3), thing->color);
}
