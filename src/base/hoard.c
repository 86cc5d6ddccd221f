#include "base/hoard.h"

#include "base/watch.h"

constexpr int MOST_TYPES = 32;
constexpr int SUSPECT_FRAMES = 100;

typedef struct Hoard {
    const KmHandleType *type;
    uint64_t last_frame;
    int frames; // in which one was made, since one was last freed
} Hoard;

// Types past the last share its count.
static Hoard *hoard_of(const KmHandleType *type) {
    static Hoard hoards[MOST_TYPES];
    Hoard *hoard = hoards;
    while (hoard->type && hoard->type != type && hoard < &hoards[MOST_TYPES - 1]) hoard++;
    hoard->type = type;
    return hoard;
}

void km__note_made(const KmHandleType *type) {
    Hoard *hoard = hoard_of(type);
    // The watcher has one round in each frame.
    if (hoard->last_frame == km__watch_round()) return;
    hoard->last_frame = km__watch_round();
    if (++hoard->frames == SUSPECT_FRAMES)
        km_log("%d frames have each made a new %s, and none was freed: make it once, before the "
               "loop, or km_free it",
               SUSPECT_FRAMES, type->name);
}

void km__note_freed(const KmHandleType *type) { hoard_of(type)->frames = 0; }
