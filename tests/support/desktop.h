// Real windows on a display of the test's own: Xvfb, with openbox to manage them.
#ifndef KOMA_TESTS_DESKTOP_H
#define KOMA_TESTS_DESKTOP_H

#include "support/program.h"

enum { SCREEN_W = 1000, SCREEN_H = 720 };

// A group set-up and tear-down for CMocka.
int start_desktop(void **state);
int stop_desktop(void **state);

typedef struct App {
    Program program;
    size_t read;    // how much of its output has been matched
    const char *id; // of its window
} App;

// Starts a program that prints "focus 1" once it has the keyboard. `setting` is for its
// environment, and may be NULL.
void launch(App *into, const char *path, const char *setting);
void expect_line(App *from, const char *line);
// Closes the active window, whose program must end well.
void close_politely(App *which);

#define xdotool(...) assert_int_equal(run_program("xdotool", .arguments = {__VA_ARGS__}).status, 0)

static inline const char *number(int value) { return km_format("%d", value); }

#endif
