#include "crowd.h"

int main(void) {
    const char *labels[] = {"Gold", "Iron", "Wood", "Coal", "Ruby", "Salt", "Wool", "Fish"};
    KmTexture pictures[8];
    for (int i = 0; i < 8; i++) pictures[i] = new_picture(i);
    EACH_THING(5000) {
        KmVec2 at = moved(thing);
        long kind = (thing - things) % 8;
        km_fill(km_round_rect(km_rect(at.x, at.y, 48, 20), 4), thing->color);
        km_fill(km_sprite(pictures[kind], km_vec2(at.x + 10, at.y + 10), 1), KM_WHITE);
        km_fill(km_text(labels[kind], km_vec2(at.x + 20, at.y), 12, .anchor = KM_TOP_LEFT),
                KM_WHITE);
    }
}
