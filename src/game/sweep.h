// Slides a box through a world: the part of movement that bodies and runners share.
#ifndef KOMA_GAME_SWEEP_H
#define KOMA_GAME_SWEEP_H

#include "tilemap.h"

enum { X, Y };

typedef struct Obstacles {
    const Tilemap *map; // or NULL
    KmSolid walls[4];
    int wall_count;
    const KmSolid *solids;
    int solid_count;
    const KmSolid *ignored;
} Obstacles;

Obstacles km__obstacles(KmWorld world);

// Moves the box's top left towards `goal`. Gives the sides on which it was stopped.
KmSides km__slide(const Obstacles *obstacles, KmBody *body, KmVec2 goal);
// Whether something would at once stop the body from going that way. `sign` is 1 or -1.
bool km__is_blocked(const Obstacles *obstacles, const KmBody *body, int axis, int sign);
// Lets the solids that moved in this frame carry and push the body.
void km__ride_solids(Obstacles *obstacles, KmBody *body);

#endif
