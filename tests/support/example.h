// Running an example headless, and checking what it shows.
#ifndef KOMA_TESTS_EXAMPLE_H
#define KOMA_TESTS_EXAMPLE_H

#include "support/picture.h"
#include "support/program.h"

typedef struct Play {
    const char *name;
    const char *script; // input, as in docs/input.md
    double seconds;     // how long it runs; at least one frame
    int fps;            // 60 if left out
    const char *argument, *folder;
} Play;

typedef struct Outcome {
    KmImage picture; // the last frame
    const char *output, *errors;
} Outcome;

// play_example("fog", .script = "click 10 10", .seconds = 1). The example must end well.
#define play_example(...) play(&(Play){.name = __VA_ARGS__})
Outcome play(const Play *how);

// Compares with tests/examples/pictures/NAME.png, which is a quarter as wide and high, so that
// drivers' rounding does not count. KOMA_UPDATE_PICTURES=1 writes that file instead: look at it.
void assert_picture(KmImage picture, const char *name);

// The size of a file under examples/, in characters that are neither comment nor white space.
int example_size(const char *file);

// The mean colour of a part of a picture, from 0 to 1.
KmColor mean_color(KmImage picture, KmRect part);

#endif
