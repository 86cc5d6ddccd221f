// An area is a function that lists calls. Each time that it runs, it makes at most one of them.
#ifndef KOMA_TESTS_CALLS_AREA_H
#define KOMA_TESTS_CALLS_AREA_H

#include "calls/arguments.h"
#include "calls/journal.h"

// clang-format off
#define AREAS(X) \
    X(app) X(base) X(data) X(drawing) X(game) X(geometry) X(gui) X(image) X(input) X(math) \
    X(sound) X(space) X(text) X(texture) X(tilemap)
// clang-format on
#define DECLARE_AREA(name) void name##_calls(void);
AREAS(DECLARE_AREA)

// A round starts with one of each call that has the weight of a maker, so that the rest find
// resources to work on.
enum { RARE = 1, SLIGHT = 10, MAKER = 39, USUAL = 40, FREQUENT = 200 };

bool is_chosen(int weight, const char *text);
#define LISTED(weight, text, ...)      \
    do {                               \
        if (is_chosen(weight, text)) { \
            __VA_ARGS__;               \
        }                              \
    } while (0)
#define RARELY(...) LISTED(RARE, #__VA_ARGS__, __VA_ARGS__)
#define SELDOM(...) LISTED(SLIGHT, #__VA_ARGS__, __VA_ARGS__)
#define CALL(...) LISTED(USUAL, #__VA_ARGS__, __VA_ARGS__)
#define OFTEN(...) LISTED(FREQUENT, #__VA_ARGS__, __VA_ARGS__)
#define MAKE(kind, ...) LISTED(MAKER, #__VA_ARGS__, keep(kind, (__VA_ARGS__).id))

// False in the stage before the window, where the calls that would open it are left out.
bool may_open_window(void);
// Ends the frame, even one that was told to be the last.
void next_frame(void);
KmLogger ignore_message;
// A script of a few commands, mostly right.
const char *any_script(void);

// Each forgets what its area keeps from call to call.
void reset_base(void);
void reset_data(void);
void reset_drawing(void);
void reset_game(void);
void reset_gui(void);
void reset_sound(void);
void reset_tilemap(void);

// ---- Checks of results

#define expect(...) ((__VA_ARGS__) ? (void)0 : fail_call(#__VA_ARGS__))
void expect_within(double value, double low, double high);
// It can be read to its end.
void expect_text(const char *text);
void expect_finite_floats(const void *floats, size_t size);
// For a result that is made of floats.
#define expect_finite(...)                              \
    do {                                                \
        typeof(__VA_ARGS__) floats_ = (__VA_ARGS__);    \
        expect_finite_floats(&floats_, sizeof floats_); \
    } while (0)
// The same, only where no argument was wild.
#define expect_sane(...)                             \
    do {                                             \
        typeof(__VA_ARGS__) result_ = (__VA_ARGS__); \
        if (all_were_tame()) expect_finite(result_); \
    } while (0)
void expect_unit(KmVec2 direction);

#endif
