// A* over a tile map. Where all cells cost the same it is jump point search: it leaps along rows
// and columns, 64 cells at a time, and stops only where a wall ends. Lengths are whole numbers, so
// that equally good routes tie exactly, and the one that has got furthest goes on.
#include "tilemap.h"

#include <stdlib.h>
#include <string.h>

constexpr int STRAIGHT = 2378;
constexpr int DIAGONAL = 3363; // their ratio is the root of 2, to seven places

// A bit for each open cell, line by line, in a border of closed ones: a line and a word wide.
typedef struct Bits {
    uint64_t *words;
    int stride;
} Bits;

typedef struct Visit {
    int64_t length; // one more than that of the best way here; 0 if there is none yet
    KmCell parent;
} Visit;

typedef struct Candidate {
    int64_t estimate, length;
    KmCell cell;
} Candidate;

// One of the two searches that run towards each other.
typedef struct Search {
    KmCell goal;
    KmArray(Candidate) heap;
    int *pages; // for each chunk, one more than its place in `chunks`
    KmArray(int) chunks;
    KmArray(Visit) visits;
} Search;

struct Router {
    Bits rows, columns;
    bool has_costs, diagonal;
    Search searches[2];
    Bits flooded;           // by rows
    KmArray(int) spreading; // the words of that which have gained bits
};

static uint64_t *line_of(Bits bits, int line) {
    return bits.words + (ptrdiff_t)(line + 1) * bits.stride + 1;
}

static bool is_open(const Router *router, int x, int y) {
    return line_of(router->rows, y)[x >> 6] >> (x & 63) & 1;
}

static void set_bit(Bits bits, int line, int place, bool open) {
    uint64_t *word = &line_of(bits, line)[place >> 6], bit = (uint64_t)1 << (place & 63);
    *word = open ? *word | bit : *word & ~bit;
}

static Bits new_bits(int lines, int length) {
    int stride = length / 64 + 3;
    return (Bits){km_allocate((size_t)(lines + 2) * (size_t)stride * sizeof(uint64_t)), stride};
}

void km__reroute_cell(Tilemap *map, int x, int y) {
    if (!map->router) return;
    bool open = cell_solidity(map, x, y) != SOLID;
    set_bit(map->router->rows, y, x, open);
    set_bit(map->router->columns, x, y, open);
}

static void make_router(Tilemap *map) {
    Router *router = map->router = km_allocate(sizeof *router);
    router->rows = new_bits(map->rows, map->columns);
    router->flooded = new_bits(map->rows, map->columns);
    router->columns = new_bits(map->columns, map->rows);
    for (int i = 0; i < 2; i++)
        router->searches[i].pages = km_allocate((size_t)chunk_count(map) * sizeof(int));
    km_each(Kind, kind, map->kinds) router->has_costs |= kind->tile.cost > 0;
    // In strips, so that the columns' bits stay in the cache.
    for (int left = 0; left < map->columns; left += CHUNK_SIDE)
        for (int y = 0; y < map->rows; y++)
            for (int x = left; x < left + CHUNK_SIDE && x < map->columns; x++)
                km__reroute_cell(map, x, y);
}

void km__forget_routes(Tilemap *map) {
    Router *router = map->router;
    if (!router) return;
    for (Search *search = router->searches; search < router->searches + 2; search++) {
        km_array_free(search->heap);
        km_array_free(search->chunks);
        km_array_free(search->visits);
        free(search->pages);
    }
    km_array_free(router->spreading);
    free(router->flooded.words);
    free(router->rows.words);
    free(router->columns.words);
    free(router);
    map->router = nullptr;
}

// Visits are kept by chunk, so that a search takes memory only where it goes.
static Visit *visit_at(const Tilemap *map, Search *search, KmCell cell) {
    int chunk = chunk_index(map, cell.x, cell.y);
    if (!search->pages[chunk]) {
        km_push(search->chunks, chunk);
        search->pages[chunk] = search->chunks.count;
        km_reserve(search->visits, search->chunks.count * CHUNK_CELLS);
        memset(&search->visits.items[(ptrdiff_t)(search->chunks.count - 1) * CHUNK_CELLS], 0,
               CHUNK_CELLS * sizeof(Visit));
    }
    return &search->visits
                .items[(search->pages[chunk] - 1) * CHUNK_CELLS + index_in_chunk(cell.x, cell.y)];
}

// By estimate, and then the longer. With no branch, since it cannot be predicted.
static bool comes_first(Candidate a, Candidate b) {
    return a.estimate < b.estimate + (a.length > b.length);
}

static void push_candidate(Search *search, Candidate candidate) {
    km_push(search->heap, candidate);
    Candidate *heap = search->heap.items;
    int at = search->heap.count - 1;
    for (; at > 0 && comes_first(candidate, heap[(at - 1) / 2]); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

static Candidate pop_candidate(Search *search) {
    Candidate *heap = search->heap.items, best = heap[0], last = heap[--search->heap.count];
    int at = 0;
    for (int child = 1; child < search->heap.count; at = child, child = 2 * child + 1) {
        // At the very end this looks at `last` itself, and so stops.
        child += comes_first(heap[child + 1], heap[child]);
        if (!comes_first(heap[child], last)) break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return best;
}

static int sign(int number) { return (number > 0) - (number < 0); }
static bool same_cell(KmCell a, KmCell b) { return a.x == b.x && a.y == b.y; }

// Over open ground.
static int64_t distance(const Router *router, KmCell a, KmCell b) {
    int64_t x = abs(a.x - b.x), y = abs(a.y - b.y);
    return STRAIGHT * (x + y) -
           (router->diagonal ? (2 * STRAIGHT - DIAGONAL) * (x < y ? x : y) : 0);
}

static double cell_cost(const Tilemap *map, KmCell cell) {
    float cost = 0;
    km_each(Layer, layer, map->layers) {
        float own = map->kinds.items[cell_value(map, layer, cell.x, cell.y) & KIND_BITS].tile.cost;
        if (own > cost) cost = own;
    }
    return 1 + (double)cost;
}

static void reach(const Tilemap *map, Search *search, Candidate from, KmCell cell) {
    int64_t step = distance(map->router, from.cell, cell);
    Visit *visit = visit_at(map, search, cell);
    // No step costs less than over open ground, so most cells need not be priced.
    if (visit->length && visit->length <= from.length + step) return;
    // A step lies half in each cell, and so costs the same both ways.
    if (map->router->has_costs)
        step = (int64_t)((double)step * (cell_cost(map, from.cell) + cell_cost(map, cell)) / 2);
    int64_t length = from.length + step;
    if (visit->length && visit->length <= length) return;
    *visit = (Visit){length, from.cell};
    push_candidate(search,
                   (Candidate){length + distance(map->router, cell, search->goal), length, cell});
}

// The place of the lowest or the highest bit that is set.
static int first_bit(uint64_t word, int way) {
    int place = 0;
    for (int width = 32; width > 0; width /= 2) {
        bool in_upper_half = way > 0 ? !(word << (64 - width)) : word >> width != 0;
        if (in_upper_half) word >>= width, place += width;
    }
    return place;
}

// Goes along a line from `start`, to `goal` (if that is not -1) or to the first place where a wall
// beside the line has just ended. -1 if a wall across the line comes first.
static int leap(Bits bits, int line, int start, int way, int goal) {
    const uint64_t *own = line_of(bits, line), *sides[] = {own - bits.stride, own + bits.stride};
    int first = start + way;
    uint64_t ahead = way > 0 ? UINT64_MAX << (first & 63) : UINT64_MAX >> (63 - (first & 63));
    for (int w = first >> 6;; w += way, ahead = UINT64_MAX) {
        uint64_t stops = ~own[w];
        for (int i = 0; i < 2 && own[w]; i++) {
            const uint64_t *side = sides[i] + w;
            stops |= *side & ~(way > 0 ? *side << 1 | side[-1] >> 63 : *side >> 1 | side[1] << 63);
        }
        if (goal >= 0 && goal >> 6 == w) stops |= (uint64_t)1 << (goal & 63);
        if (!(stops & ahead)) continue;
        int bit = first_bit(stops & ahead, way);
        return own[w] >> bit & 1 ? w * 64 + bit : -1;
    }
}

static int leap_across(const Router *router, KmCell from, int way, KmCell goal) {
    return leap(router->rows, from.y, from.x, way, goal.y == from.y ? goal.x : -1);
}

static int leap_down(const Router *router, KmCell from, int way, KmCell goal) {
    return leap(router->columns, from.x, from.y, way, goal.x == from.x ? goal.y : -1);
}

static bool can_step(const Router *router, KmCell from, int dx, int dy) {
    return is_open(router, from.x + dx, from.y + dy) && is_open(router, from.x + dx, from.y) &&
           is_open(router, from.x, from.y + dy);
}

// Finds the next cell in one direction at which a best route might turn.
static bool next_stop(const Router *router, KmCell *at, int dx, int dy, KmCell goal) {
    if (!router->has_costs && dy == 0) return (at->x = leap_across(router, *at, dx, goal)) >= 0;
    if (!router->has_costs && dx == 0 && router->diagonal)
        return (at->y = leap_down(router, *at, dy, goal)) >= 0;
    // Stopping now and then lets A* drop a direction that leads away from the goal.
    for (int steps = 1; can_step(router, *at, dx, dy); steps++) {
        *at = km_cell(at->x + dx, at->y + dy);
        if (router->has_costs || steps == 64 || same_cell(*at, goal)) return true;
        if (leap_across(router, *at, dx ? dx : 1, goal) >= 0) return true;
        if ((dx ? leap_down(router, *at, dy, goal) : leap_across(router, *at, -1, goal)) >= 0)
            return true;
    }
    return false;
}

// Whether a best route that came to `at` going `came` might go on in the direction (dx, dy).
static bool is_worth_trying(const Router *router, KmCell at, KmCell came, int dx, int dy) {
    if ((!dx && !dy) || (dx && dy && !router->diagonal)) return false;
    if (router->has_costs || (!came.x && !came.y)) return true;
    if (dx * came.x < 0 || dy * came.y < 0) return false;
    if ((came.x && came.y) || (came.y && !router->diagonal)) return true;
    KmCell side = {came.x ? 0 : dx, came.y ? 0 : dy};
    return (!side.x && !side.y) || !is_open(router, at.x + side.x - came.x, at.y + side.y - came.y);
}

typedef enum Progress { SEARCHING, ARRIVED, EXHAUSTED } Progress;

static Progress advance(const Tilemap *map, Search *search) {
    if (search->heap.count == 0) return EXHAUSTED;
    Candidate best = pop_candidate(search);
    if (same_cell(best.cell, search->goal)) return ARRIVED;
    Visit visit = *visit_at(map, search, best.cell);
    if (visit.length < best.length) return SEARCHING;

    KmCell came = {sign(best.cell.x - visit.parent.x), sign(best.cell.y - visit.parent.y)};
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            KmCell stop = best.cell;
            if (is_worth_trying(map->router, best.cell, came, dx, dy) &&
                next_stop(map->router, &stop, dx, dy, search->goal))
                reach(map, search, best, stop);
        }
    return SEARCHING;
}

static void begin(const Tilemap *map, Search *search, KmCell start, KmCell goal) {
    km_each(int, chunk, search->chunks) search->pages[*chunk] = 0;
    km_array_clear(search->chunks);
    km_array_clear(search->heap);
    search->goal = goal;
    reach(map, search, (Candidate){.length = 1, .cell = start}, start);
}

// Walks from a search's goal back to its start. Counts the cells, and lists them `way` apart.
static int retrace(const Tilemap *map, Search *search, KmCell *list, ptrdiff_t way) {
    KmCell at = search->goal, parent = at;
    for (int count = 1;; count++) {
        if (list) list[(count - 1) * way] = km_cell(map->origin.x + at.x, map->origin.y + at.y);
        if (same_cell(at, parent)) parent = visit_at(map, search, at)->parent;
        if (same_cell(at, parent)) return count;
        at = km_cell(at.x + sign(parent.x - at.x), at.y + sign(parent.y - at.y));
    }
}

static int word_of(Bits bits, KmCell cell) {
    return (int)(line_of(bits, cell.y) - bits.words) + (cell.x >> 6);
}

static void flood_word(Router *router, int word, uint64_t cells) {
    uint64_t open = router->rows.words[word], *flooded = &router->flooded.words[word];
    cells &= open & ~*flooded;
    if (!cells) return;
    uint64_t up = open, down = open;
    for (int shift = 1; shift < 64; shift *= 2) {
        cells |= (up & cells << shift) | (down & cells >> shift);
        up &= up << shift;
        down &= down >> shift;
    }
    *flooded |= cells;
    km_push(router->spreading, word);
}

// Floods the land 64 cells at a time. Diagonal steps cut no corner, and so join nothing more.
static bool are_joined(Router *router, int word_count, KmCell from, KmCell to) {
    const uint64_t *flooded =
        memset(router->flooded.words, 0, (size_t)word_count * sizeof *flooded);
    km_array_clear(router->spreading);
    flood_word(router, word_of(router->rows, from), (uint64_t)1 << (from.x & 63));
    while (!(flooded[word_of(router->rows, to)] >> (to.x & 63) & 1)) {
        if (!router->spreading.count) return false;
        int word = km_pop(router->spreading);
        flood_word(router, word - 1, flooded[word] << 63);
        flood_word(router, word + 1, flooded[word] >> 63);
        flood_word(router, word - router->rows.stride, flooded[word]);
        flood_word(router, word + router->rows.stride, flooded[word]);
    }
    return true;
}

KmCells km_tilemap_route(KmTilemap map, KmRouteRequest request) {
    Tilemap *self = tilemap_of(map);
    KmCell from, to;
    if (!self || !locate_cell(self, request.from, &from) || !locate_cell(self, request.to, &to))
        return (KmCells){};
    if (!self->router) make_router(self);
    Router *router = self->router;
    if (!is_open(router, from.x, from.y) || !is_open(router, to.x, to.y)) return (KmCells){};
    router->diagonal = request.diagonal;

    // Searches from both ends take turns, and the first to finish answers. So a goal in a small
    // room or a dead end costs little, however wide the land outside is.
    begin(self, &router->searches[0], from, to);
    begin(self, &router->searches[1], to, from);
    int word_count = (self->rows + 2) * router->rows.stride;
    for (int64_t turn = 0;; turn++) {
        // By now the search has taken longer than finding out whether it is in vain.
        if (turn == word_count / 2 && !are_joined(router, word_count, from, to)) return (KmCells){};
        bool backwards = turn % 2;
        Search *search = &router->searches[backwards];
        Progress progress = advance(self, search);
        if (progress == EXHAUSTED) return (KmCells){};
        if (progress == SEARCHING) continue;
        int count = retrace(self, search, nullptr, 0);
        KmCell *list = km_frame_memory((size_t)count * sizeof *list);
        retrace(self, search, backwards ? list : list + count - 1, backwards ? 1 : -1);
        return (KmCells){list, count};
    }
}
