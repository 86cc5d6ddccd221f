// A known scene, which must come out right whatever came before it.
#ifndef KOMA_TESTS_CALLS_AFTERMATH_H
#define KOMA_TESTS_CALLS_AFTERMATH_H

#include "calls/storm.h"

enum { WINDOW_W = 160, WINDOW_H = 120 };

// Also undoes all else that lasts from frame to frame and shows.
void open_small_window(void);
// Before any random call, for the later pictures to be compared with.
void draw_known_scene_first(void);
// On an image, a canvas and, while the loop runs, the screen.
void check_known_scene(Stage stage);

#endif
