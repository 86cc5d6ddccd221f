// The moving things of a scene. love/crowd.lua makes the same ones.
#ifndef KOMA_BENCH_CROWD_H
#define KOMA_BENCH_CROWD_H

#include <koma.h>

#include <stdlib.h>

enum { WIDTH = 1280, HEIGHT = 720, PICTURE_SIDE = 16 };

typedef struct Thing {
    KmVec2 at, velocity;
    KmColor color;
} Thing;

// From 0 to 1, by arithmetic that Lua's doubles do exactly.
static inline float next_random(void) {
    static uint64_t state = 12345;
    state = state * 48271 % 2147483647;
    return (float)state / 2147483647.0f;
}

static inline Thing *new_crowd(int count) {
    Thing *things = calloc(count, sizeof *things);
    for (Thing *thing = things; thing < things + count; thing++) {
        float numbers[7];
        for (int i = 0; i < 7; i++) numbers[i] = next_random();
        *thing = (Thing){{numbers[0] * WIDTH, numbers[1] * HEIGHT},
                         {numbers[2] * 2 + 0.1f, numbers[3] * 2 + 0.1f},
                         {numbers[4], numbers[5], numbers[6], 0.78f}};
    }
    return things;
}

static inline KmVec2 moved(Thing *thing) {
    thing->at = km_add(thing->at, thing->velocity);
    if (thing->at.x > WIDTH) thing->at.x -= WIDTH;
    if (thing->at.y > HEIGHT) thing->at.y -= HEIGHT;
    return thing->at;
}

// One of a family of pictures: a shaded disc on a clear ground.
static inline void paint_picture(KmPixel *pixels, int variant) {
    for (int y = 0; y < PICTURE_SIDE; y++)
        for (int x = 0; x < PICTURE_SIDE; x++) {
            bool inside = (2 * x - 15) * (2 * x - 15) + (2 * y - 15) * (2 * y - 15) < 256;
            *pixels++ = (KmPixel){255 - x * 8, 255 - y * 8, 255 - variant * 30, inside ? 255 : 0};
        }
}

static inline KmTexture new_picture(int variant) {
    KmImage image = km_image(PICTURE_SIDE, PICTURE_SIDE);
    paint_picture(km_image_pixels(image), variant);
    return km_texture(image);
}

// Opens the window, and in each frame runs the statement that follows for every one of `count`
// things.
#define EACH_THING(count)                               \
    Thing *things = new_crowd(count);                   \
    km_open("Koma benchmark", .size = {WIDTH, HEIGHT}); \
    while (km_frame() || (free(things), false))         \
        for (Thing *thing = things; thing < things + (count); thing++)

#endif
