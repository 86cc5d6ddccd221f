#include "crowd.h"

int main(void) {
    KmTexture picture = new_picture(0);
    EACH_THING(50000) {
        KmVec2 at = moved(thing);
        km_fill(km_sprite(picture, at, 1, .angle = at.x * 0.02f), thing->color);
    }
}
