// Slides a box through a world: the part of movement that bodies and runners share.
#ifndef KOMA_GAME_SWEEP_H
#define KOMA_GAME_SWEEP_H

#include "tilemap.h"

enum { X, Y };

// The solids about a place. A move makes dozens of short sweeps there, which need try no others.
typedef struct Neighbours {
    double at[2], reach[2]; // they serve a box whose top left stays this near
    const KmSolid *solids[32];
    int count; // -1 if there are too many to list
} Neighbours;

typedef struct Obstacles {
    const Tilemap *map; // or NULL
    KmSolid walls[4];
    int wall_count;
    const KmSolid *solids;
    int solid_count;
    const KmSolid *ignored;
    Neighbours neighbours; // of the one body that is being moved
} Obstacles;

Obstacles km__obstacles(KmWorld world);

// Moves the box's top left towards `goal`. Gives the sides on which it was stopped.
KmSides km__slide(Obstacles *obstacles, KmBody *body, KmVec2 goal);
// Whether something would at once stop the body from going that way. `sign` is 1 or -1.
bool km__is_blocked(Obstacles *obstacles, const KmBody *body, int axis, int sign);
// Lets the solids that moved in this frame carry and push the body.
void km__ride_solids(Obstacles *obstacles, KmBody *body);

#endif
