// Boxes that move and collide with tiles and other boxes, and the hero of a platform game.
//
//     KmBody crate = {.box = km_rect(40, 0, 16, 16)};
//     crate.velocity.y += 900 * km_dt();
//     km_move_body(&crate, (KmWorld){level}, km_dt());
#ifndef KM_BODIES_H
#define KM_BODIES_H

#include "tilemap.h"

// km_move_runner(&runner, world, seconds, ...) makes a runner run, jump and fall for that long. The
// options are the fields of KmRun.
#define km_move_runner(runner, place, ...) \
    km_runner_step(runner, KM_DETAIL_MAKE2(KmRun, world, seconds, place, __VA_ARGS__))

KM_BEGIN_C

typedef struct KmSides {
    bool left, right, top, bottom;
} KmSides;

// A wall, door or platform that is not a tile.
typedef struct KmSolid {
    KmRect box;
    bool one_way; // bodies land on it, and pass through it in other directions
    // Set by km_move_solid: where it came from, and one more than the frame in which it did.
    KmVec2 detail_from;
    int detail_frame;
} KmSolid;

// Moves a platform or door so that its top left is at `position`. In this frame, km_move_body and
// km_move_runner then carry the bodies on it, and push those in its way. So move solids first.
void km_move_solid(KmSolid *solid, KmVec2 position);

// What bodies run into. Any part may be left out.
typedef struct KmWorld {
    KmTilemap map;
    KmSides walls; // which edges of `map` stop bodies, however high or low; none without a map
    const KmSolid *solids;
    int solid_count;
} KmWorld;

// A box that collides. Its velocity is in pixels a second.
typedef struct KmBody {
    KmRect box;
    KmVec2 velocity;
    bool dropping; // it falls through one-way platforms

    // The results of its last move.
    KmSides hit;      // the sides on which it was stopped
    KmSides touching; // the sides that now rest against something: `bottom` is "on the ground"
    bool crushed;     // a moving solid pushed it against something, and now overlaps it

    KmVec2 detail_owed; // motion too fine for the box's floats
} KmBody;

// Moves a body at its velocity, and slides it along whatever it meets. Its velocity into that
// becomes 0. At no speed does it enter or skip anything, and it can leave what it starts inside.
void km_move_body(KmBody *body, KmWorld world, float seconds);

// A body that runs and jumps. Lengths are in pixels and times in seconds.
typedef struct KmRunner {
    KmBody body;

    float acceleration;
    float turn_boost; // more acceleration while steering against its motion
    float top_speed;
    float air_slip;              // the share of acceleration that is lost in the air
    float ground_drag, air_drag; // rates of slowing while it is not steered, as for km_decay
    float gravity;
    float fall_limit; // the fastest that it falls, unless this is 0
    float jump_speed; // a jump is jump_speed^2 / (2 * gravity) high

    float coyote_time; // it can still jump for this long after running off an edge
    float jump_buffer; // a jump asked for this long before landing is made on landing
    float jump_cut;    // the share of its rising speed that is lost when `jump_held` ends

    // What happened in its last move.
    bool jumped, landed;

    float detail_footing, detail_wish; // what is left of the coyote time and of the buffer
    bool detail_rising;                // in a jump that has not been cut
} KmRunner;

// What the player asks of a runner in one move.
typedef struct KmRun {
    KmWorld world;
    float seconds;  // no more than KM_MAX_DT of them count
    float steer;    // from -1 for left to 1 for right
    bool jump;      // the button was pressed
    bool jump_held; // it is still down; only `jump_cut` needs to know
    bool drop;      // fall through one-way platforms
} KmRun;

void km_runner_step(KmRunner *runner, KmRun run);

KM_END_C

#endif
