// Releases everything when the program ends.
#ifndef KOMA_BASE_EXIT_H
#define KOMA_BASE_EXIT_H

// Stages run in this order.
typedef enum ExitStage {
    EXIT_FINISH,   // last work that needs everything else: the screenshot, the input recording
    EXIT_HANDLES,  // whatever the program has not freed
    EXIT_CACHES,   // modules' own memory, which may include GPU objects
    EXIT_PLATFORM, // the renderer, the window, SDL
    EXIT_BASE,
    EXIT_STAGE_COUNT
} ExitStage;

// True from EXIT_HANDLES on.
bool km__releasing(void);

// Exit handlers run newest first, and a GL driver adds its own as it loads and as it first compiles
// each kind of shader. Calling this afterwards puts Koma's, which may still draw, before them.
void km__exit_before_driver(void);

// Asking again for the same function does nothing.
void km__on_exit(ExitStage stage, void (*release)(void));

#endif
