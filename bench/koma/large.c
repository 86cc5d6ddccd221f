#include "crowd.h"

// Twice each, about the size of the window: a disc, a box, a rounded box, a triangle and a ring.
int main(void) {
    EACH_THING(2) {
        KmVec2 at = km_mul(moved(thing), 0.02f), middle = km_add(km_center(), at);
        km_fill(km_circle(middle, 500), thing->color);
        km_fill(km_rect(at.x, at.y, 1240, 690), thing->color);
        km_fill(km_round_rect(km_rect(at.x, at.y, 1240, 690), 60), thing->color);
        km_fill(km_triangle(at, km_vec2(at.x + 1240, at.y + 200), km_vec2(at.x + 300, at.y + 690)),
                thing->color);
        km_stroke(km_circle(middle, 330), 4, thing->color);
    }
}
