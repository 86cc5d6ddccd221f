// Each obstacle is grown by the box's size, so that the box becomes a point that moves along a ray.
//
// Floats cannot put a box exactly against a face, so every face has a skin a few roundings deep. A
// box stops at the face, but overlaps only past the skin. So it slides over the joins between
// tiles.
#include "sweep.h"

constexpr float ENDLESS = 1e30f;

// Where the box's top left cannot be, along one axis.
typedef struct Span {
    double low, high, low_skin, high_skin;
} Span;

typedef struct Hit {
    double depth_time; // when the box would be past the skin on both axes
    double other_time; // the same for the axis that does not stop it
    double time;       // when it reaches the face
    double stop;       // where it then is, on `axis`
    int axis;
} Hit;

// Times run from 0 at the start of the motion to 1 at its end.
typedef struct Sweep {
    double at[2], size[2], motion[2];
    bool dropping, found;
    Hit first;
} Sweep;

static double least(double a, double b) { return a < b ? a : b; }
static double most(double a, double b) { return a > b ? a : b; }

static double skin(double face, double size) { return (fabs(face) + size) * 0x1p-21 + 1e-9; }

static Span span(double a, double b, double size) {
    double low = least(a, b), high = most(a, b), low_skin = skin(low, size);
    // A box thinner than two skins could slip into a join.
    return (Span){low - most(size, 4 * low_skin), high, low_skin, skin(high, size)};
}

static void meet(Sweep *sweep, const Span spans[2], bool one_way) {
    double face[2], touch[2], deep[2], leave = (double)INFINITY;
    for (int axis = X; axis <= Y; axis++) {
        Span s = spans[axis];
        double at = sweep->at[axis], motion = sweep->motion[axis];
        double low = s.low + s.low_skin, high = s.high - s.high_skin;
        face[axis] = motion > 0 ? s.low : s.high;
        if (motion == 0) {
            if (!(at > low && at < high)) return;
            touch[axis] = deep[axis] = -(double)INFINITY;
        } else {
            touch[axis] = (face[axis] - at) / motion;
            deep[axis] = ((motion > 0 ? low : high) - at) / motion;
            leave = least(leave, ((motion > 0 ? high : low) - at) / motion);
        }
    }
    int axis = deep[X] > deep[Y] ? X : Y;
    if (!(deep[axis] >= 0 && deep[axis] < leave && touch[X] <= 1 && touch[Y] <= 1)) return;
    if (one_way && (axis != Y || sweep->motion[Y] < 0 || sweep->dropping)) return;

    // At a join, the tile that the box already lies along comes first.
    const Hit *first = &sweep->first;
    if (sweep->found && (deep[axis] > first->depth_time ||
                         (deep[axis] == first->depth_time && deep[!axis] >= first->other_time)))
        return;
    sweep->found = true;
    sweep->first = (Hit){deep[axis], deep[!axis], most(touch[axis], 0), face[axis], axis};
}

static void box_spans(const Sweep *sweep, KmRect box, Span spans[2]) {
    spans[X] = span((double)box.x, (double)box.x + (double)box.w, sweep->size[X]);
    spans[Y] = span((double)box.y, (double)box.y + (double)box.h, sweep->size[Y]);
}

static void meet_solid(Sweep *sweep, const KmSolid *solid) {
    if (!isfinite(solid->box.x + solid->box.y + solid->box.w + solid->box.h)) return;
    Span spans[2];
    box_spans(sweep, solid->box, spans);
    meet(sweep, spans, solid->one_way);
}

typedef struct Grid {
    double cell;
    int origin, count;
} Grid;

// The columns or rows that the box may touch between two times. False if there are none.
static bool cells_passed(const Sweep *sweep, int axis, Grid grid, double from, double to,
                         int range[2]) {
    double a = sweep->at[axis] + sweep->motion[axis] * from;
    double b = sweep->at[axis] + sweep->motion[axis] * to, size = sweep->size[axis];
    double low = least(a, b), high = most(a, b);
    low = (low - 8 * skin(low, size)) / grid.cell - grid.origin;
    high = (high + size + 8 * skin(high, size)) / grid.cell - grid.origin;
    if (high < 0 || low >= grid.count || grid.count == 0) return false;
    range[0] = (int)most(low, 0);
    range[1] = (int)least(high, grid.count - 1);
    return true;
}

static Span cell_span(const Sweep *sweep, int axis, Grid grid, int index) {
    double cell = (double)index + grid.origin;
    return span(cell * grid.cell, (cell + 1) * grid.cell, sweep->size[axis]);
}

// Goes through the lines of cells across the motion, nearest first, and tries in each only the
// cells that the box passes.
static void meet_tiles(Sweep *sweep, const Tilemap *map) {
    const Grid grids[2] = {{(double)map->cell_size.x, map->origin.x, map->columns},
                           {(double)map->cell_size.y, map->origin.y, map->rows}};
    int along = fabs(sweep->motion[X]) > fabs(sweep->motion[Y]) ? X : Y, across = !along;
    double motion = sweep->motion[along];
    int lines[2], cells[2], cell[2];
    if (motion == 0 || !cells_passed(sweep, along, grids[along], 0, 1, lines)) return;

    for (int i = 0; i <= lines[1] - lines[0]; i++) {
        Span spans[2];
        cell[along] = motion > 0 ? lines[0] + i : lines[1] - i;
        spans[along] = cell_span(sweep, along, grids[along], cell[along]);
        double a = (spans[along].low - sweep->at[along]) / motion;
        double b = (spans[along].high - sweep->at[along]) / motion;
        double from = most(least(a, b), 0), to = least(most(a, b), 1);
        if (sweep->found && from > sweep->first.depth_time) return;
        if (from > to || !cells_passed(sweep, across, grids[across], from, to, cells)) continue;
        for (cell[across] = cells[0]; cell[across] <= cells[1]; cell[across]++) {
            Solidity solidity = cell_solidity(map, cell[X], cell[Y]);
            if (solidity == OPEN) continue;
            spans[across] = cell_span(sweep, across, grids[across], cell[across]);
            meet(sweep, spans, solidity == ONE_WAY);
        }
    }
}

// A quick test that rules out most solids. It errs towards yes.
static bool may_reach(const Sweep *sweep, int axis, float start, float length) {
    double at = sweep->at[axis], size = sweep->size[axis];
    double reach = fabs(sweep->motion[axis]) + size + fabs((double)length);
    return fabs((double)start - at) <= reach + 8 * skin(at, reach);
}

static bool is_near(const Sweep *sweep, const KmSolid *solid) {
    return may_reach(sweep, X, solid->box.x, solid->box.w) &&
           may_reach(sweep, Y, solid->box.y, solid->box.h);
}

static bool neighbours_serve(const Neighbours *near, const Sweep *sweep, int axis) {
    return fabs(sweep->at[axis] - near->at[axis]) + fabs(sweep->motion[axis]) < near->reach[axis];
}

static void list_neighbours(Obstacles *obstacles, const Sweep *sweep) {
    Neighbours *near = &obstacles->neighbours;
    Sweep wide = *sweep;
    for (int axis = X; axis <= Y; axis++) {
        near->at[axis] = sweep->at[axis];
        near->reach[axis] = sweep->size[axis] + 16 * fabs(sweep->motion[axis]);
        wide.motion[axis] = 2 * near->reach[axis];
    }
    near->count = 0;
    for (int i = 0; i < obstacles->solid_count && near->count >= 0; i++) {
        if (!is_near(&wide, &obstacles->solids[i])) continue;
        if (near->count == km_count(near->solids))
            near->count = -1;
        else
            near->solids[near->count++] = &obstacles->solids[i];
    }
}

static bool meet_all(Sweep *sweep, Obstacles *obstacles) {
    sweep->found = false;
    for (int i = 0; i < obstacles->wall_count; i++) meet_solid(sweep, &obstacles->walls[i]);
    const Neighbours *near = &obstacles->neighbours;
    if (!neighbours_serve(near, sweep, X) || !neighbours_serve(near, sweep, Y))
        list_neighbours(obstacles, sweep);
    for (int i = 0; i < (near->count < 0 ? obstacles->solid_count : near->count); i++) {
        const KmSolid *solid = near->count < 0 ? &obstacles->solids[i] : near->solids[i];
        if (is_near(sweep, solid) && solid != obstacles->ignored) meet_solid(sweep, solid);
    }
    if (obstacles->map) meet_tiles(sweep, obstacles->map);
    return sweep->found;
}

Obstacles km__obstacles(KmWorld world) {
    Obstacles obstacles = {.map = world.map.id ? tilemap_of(world.map) : nullptr,
                           .solids = world.solids,
                           .solid_count = world.solids ? world.solid_count : 0};
    if (!obstacles.map) return obstacles;
    KmRect in = km_tilemap_bounds(world.map);
    const bool closed[] = {world.walls.left, world.walls.right, world.walls.top,
                           world.walls.bottom};
    const KmRect walls[] = {{in.x, -ENDLESS, -ENDLESS, 2 * ENDLESS},
                            {in.x + in.w, -ENDLESS, ENDLESS, 2 * ENDLESS},
                            {-ENDLESS, in.y, 2 * ENDLESS, -ENDLESS},
                            {-ENDLESS, in.y + in.h, 2 * ENDLESS, ENDLESS}};
    for (int i = 0; i < 4; i++)
        if (closed[i]) obstacles.walls[obstacles.wall_count++].box = walls[i];
    return obstacles;
}

static Sweep sweep_of(const KmBody *body) {
    return (Sweep){.at = {(double)body->box.x, (double)body->box.y},
                   .size = {(double)body->box.w, (double)body->box.h},
                   .dropping = body->dropping};
}

// The float nearest to `stop` that is not past it, for a box that came from `start`.
static float resting_place(double stop, float start, double motion) {
    float place = (float)stop;
    if (((double)place - stop) * motion > 0)
        place = nextafterf(place, motion > 0 ? -INFINITY : INFINITY);
    return (double)(place - start) * motion > 0 ? place : start;
}

KmSides km__slide(Obstacles *obstacles, KmBody *body, KmVec2 goal) {
    const float start[2] = {body->box.x, body->box.y};
    float end[2] = {goal.x, goal.y};
    bool stopped[2][2] = {{false}};
    Sweep sweep = sweep_of(body);
    for (int axis = X; axis <= Y; axis++) sweep.motion[axis] = (double)end[axis] - sweep.at[axis];

    while (meet_all(&sweep, obstacles)) {
        int axis = sweep.first.axis, other = !axis;
        stopped[axis][sweep.motion[axis] > 0] = true;
        end[axis] = resting_place(sweep.first.stop, start[axis], sweep.motion[axis]);
        sweep.at[axis] = (double)end[axis];
        sweep.motion[axis] = 0;
        sweep.at[other] += sweep.motion[other] * sweep.first.time;
        sweep.motion[other] = (double)end[other] - sweep.at[other];
    }
    body->box.x = end[X];
    body->box.y = end[Y];
    return (KmSides) { stopped[X][0], stopped[X][1], stopped[Y][0], stopped[Y][1] };
}

static Sweep probe_of(const KmBody *body, int axis, int sign) {
    Sweep probe = sweep_of(body);
    probe.motion[axis] = sign * skin(probe.at[axis], probe.size[axis]);
    return probe;
}

bool km__is_blocked(Obstacles *obstacles, const KmBody *body, int axis, int sign) {
    Sweep probe = probe_of(body, axis, sign);
    return meet_all(&probe, obstacles);
}

void km_move_solid(KmSolid *solid, KmVec2 position) {
    if (!solid) return;
    solid->detail_from = km_vec2(solid->box.x, solid->box.y);
    solid->detail_frame = km_frame_count() + 1;
    solid->box.x = position.x;
    solid->box.y = position.y;
}

static bool overlaps(const KmBody *body, const Span spans[2]) {
    Sweep sweep = sweep_of(body);
    for (int axis = X; axis <= Y; axis++)
        if (sweep.at[axis] <= spans[axis].low + spans[axis].low_skin ||
            sweep.at[axis] >= spans[axis].high - spans[axis].high_skin)
            return false;
    return true;
}

void km__ride_solids(Obstacles *obstacles, KmBody *body) {
    const KmBody before = *body;
    bool carried = false;
    int moved_now = km_frame_count() + 1;
    for (int i = 0; i < obstacles->solid_count; i++) {
        const KmSolid *solid = &obstacles->solids[i];
        if (solid->detail_frame != moved_now) continue;
        KmVec2 shift = km_sub(km_vec2(solid->box.x, solid->box.y), solid->detail_from);
        if (!isfinite(shift.x + shift.y)) continue;
        KmSolid was = *solid;
        was.box.x = solid->detail_from.x;
        was.box.y = solid->detail_from.y;

        Sweep sweep = probe_of(&before, Y, 1);
        if (!carried && before.velocity.y >= 0) meet_solid(&sweep, &was);
        bool rides = sweep.found;
        if (!rides) {
            // As the solid sees it, the body comes the other way.
            sweep.motion[X] = -(double)shift.x;
            sweep.motion[Y] = -(double)shift.y;
            meet_solid(&sweep, &was);
            if (!sweep.found) continue;
        }

        Span spans[2];
        box_spans(&sweep, solid->box, spans);
        int axis = sweep.first.axis;
        bool at_low_face = sweep.motion[axis] > 0;
        float face = (float)(at_low_face ? spans[axis].low : spans[axis].high);
        float goal[2] = {body->box.x + (rides ? shift.x : 0), body->box.y};
        if (rides || (at_low_face ? face < goal[axis] : face > goal[axis])) goal[axis] = face;
        carried |= rides;

        obstacles->ignored = solid;
        km__slide(obstacles, body, km_vec2(goal[X], goal[Y]));
        obstacles->ignored = nullptr;
        // A fast solid may have passed right through a body that could not give way.
        if (at_low_face)
            spans[axis].high = (double)ENDLESS;
        else
            spans[axis].low = -(double)ENDLESS;
        body->crushed |= !solid->one_way && overlaps(body, spans);
    }
}
