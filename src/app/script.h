// Input scripts, parsed. docs/input.md has the grammar.
#ifndef KOMA_APP_SCRIPT_H
#define KOMA_APP_SCRIPT_H

#include "app/clock.h"
#include "app/signal.h"
#include "base/memory.h"

#define SCRIPT_HEADER "koma-input"
constexpr int SCRIPT_VERSION = 1;

// In quoted text, a backslash and one of these letters stands for the character at the same place.
#define ESCAPE_LETTERS "\\\"nrt"
#define ESCAPED_CHARACTERS "\\\"\n\r\t"

typedef struct Cue {
    int64_t when; // a frame counted from 1, or ticks
    int order;    // its place in the script
    union {
        Signal signal;
        Ticks length;
    };
} Cue;

// A BUFFER of cues, sorted by time, and then by order.
typedef struct Track {
    Cue *items;
    int count, capacity;
    int played;
} Track;

typedef struct Script {
    char *text; // holds the signals' strings
    Track by_frame, by_time;
    Track lengths; // of single frames
    int fps;       // 0 if it is not given
    bool has_seed;
    uint64_t seed;
} Script;

// On a mistake it reports `name`, the line and the cause, and leaves the script empty.
bool km__parse_script(const char *text, const char *name, Script *script);
void km__free_script(Script *script);

#endif
