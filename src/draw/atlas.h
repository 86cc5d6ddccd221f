// One texture that caches glyphs and small pictures, so that they share batches. When it is full it
// starts afresh, and each picture comes back at its next use.
#ifndef KOMA_DRAW_ATLAS_H
#define KOMA_DRAW_ATLAS_H

#include "draw/stamps.h"
#include "render/renderer.h"

typedef struct Shelf {
    int y, h, used;
} Shelf;

// A recording has one of its own, whose full surfaces live on in its batches.
typedef struct Atlas {
    Surface *surface;
    uint32_t epoch;
    uint32_t started_in; // a frame's number
    BUFFER(Shelf) shelves;
} Atlas;

extern Atlas km__live_atlas;

// That of the current target.
Atlas *km__current_atlas(void);
void km__atlas_free(Atlas *atlas);
void km__atlas_end_frame(void);
// Counts calls of km__atlas_end_frame.
uint32_t km__atlas_frame(void);

#endif
