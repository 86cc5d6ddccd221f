#include "crowd.h"

// A concave gear of ten corners, 30 pixels across, given afresh in each call.
int main(void) {
    KmVec2 gear[10];
    for (int i = 0; i < 10; i++) gear[i] = km_polar(i % 2 ? 7 : 15, i * KM_TAU / 10);
    EACH_THING(5000) {
        KmVec2 at = moved(thing), corners[10];
        for (int i = 0; i < 10; i++) corners[i] = km_add(at, gear[i]);
        km_fill(km_polygon(corners, 10), thing->color);
    }
}
