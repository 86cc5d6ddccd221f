// Blurs a canvas of the window's size in every frame. Usage: blur SIGMA
#include "crowd.h"

int main(int argc, char **argv) {
    KmTexture canvas = km_canvas(WIDTH, HEIGHT);
    float sigma = argc > 1 ? strtof(argv[1], nullptr) : 8;
    EACH_THING(1) {
        km_with(km_target(canvas)) km_fill(km_circle(moved(thing), 50), thing->color);
        km_canvas_blur(canvas, sigma);
    }
}
