// Points are rounded to a fine grid, on which every test is exact. Edges are cut until they meet
// only at their ends; a sweep then finds those with the inside on just one side, and they are
// chained into contours.
#include "geometry/boundary.h"

#include "base/exit.h"
#include "base/log.h"
#include "base/sort.h"
#include "geometry/bounds.h"
#include "geometry/contours.h"

// Coordinates lie within 2^GRID_BITS of zero, so a float holds them exactly.
constexpr int GRID_BITS = 22;
constexpr int MOST_ROUNDS = 16;
constexpr int MOST_CUTS = 1 << 21;
constexpr int MOST_COMPARISONS = 1 << 29;
// In grid steps: anything smaller comes from rounding, and would show in a stroke as a spike.
constexpr int SHORTEST_EDGE = 4;

typedef struct Node {
    int32_t x, y;
} Node;

// Until the last stage `from` comes before `to`, and `weight` counts the contours that run that
// way, less those that run back.
typedef struct Edge {
    Node from, to;
    int weight;
} Edge;

typedef struct Cut {
    int edge;
    Node at;
} Cut;

static BUFFER(Edge) edges, active, kept;
static BUFFER(Cut) cuts;

static void release(void) {
    BUFFER_FREE(edges);
    BUFFER_FREE(active);
    BUFFER_FREE(kept);
    BUFFER_FREE(cuts);
}

typedef struct Grid {
    double step; // a power of two, so that whole coordinates stay as they are
    bool turned; // by a quarter, so that the sweep runs along the outline's longer side
} Grid;

static Grid grid_for(const Outline *outline) {
    Box box = km__box_around(outline->points.items, outline->points.count);
    int exponent;
    frexpf(box_magnitude(box), &exponent);
    return (Grid){ldexp(1, exponent - GRID_BITS), box.high.y - box.low.y > box.high.x - box.low.x};
}

static Node nearest_node(Grid grid, KmVec2 point) {
    if (grid.turned) point = km_vec2(point.y, -point.x);
    return (Node){(int32_t)lrint((double)point.x / grid.step),
                  (int32_t)lrint((double)point.y / grid.step)};
}

static KmVec2 node_point(Grid grid, Node node) {
    KmVec2 point = {(float)(node.x * grid.step), (float)(node.y * grid.step)};
    return grid.turned ? km_perpendicular(point) : point;
}

// Left to right, then top to bottom: so even a vertical edge has a side that is above it.
static uint64_t rank(Node node) {
    return (uint64_t)(node.x + (1 << GRID_BITS)) << 24 | (uint64_t)(node.y + (1 << GRID_BITS));
}

static bool same(Node a, Node b) { return a.x == b.x && a.y == b.y; }
static int steps_between(Node a, Node b) { return abs(a.x - b.x) + abs(a.y - b.y); }

// Positive when `node` is on the right of the line from `a` to `b`.
static int64_t side(Node a, Node b, Node node) {
    return (int64_t)(b.x - a.x) * (node.y - a.y) - (int64_t)(b.y - a.y) * (node.x - a.x);
}

static Edge ordered_edge(Node from, Node to, int weight) {
    return rank(from) < rank(to) ? (Edge){from, to, weight} : (Edge){to, from, -weight};
}

static uint64_t edge_key(const void *edge, const void *) {
    return rank(((const Edge *)edge)->from);
}

static uint64_t cut_key(const void *item, const void *) {
    const Cut *cut = item;
    return (uint64_t)cut->edge << 32 |
           (uint64_t)steps_between(edges.items[cut->edge].from, cut->at);
}

static void sort_and_merge_edges(void) {
    km__sort_by_key(edges.items, edges.count, sizeof(Edge), edge_key, nullptr);
    int count = 0;
    for (int i = 0; i < edges.count; i++) {
        Edge edge = edges.items[i];
        for (int j = i + 1; j < edges.count && same(edges.items[j].from, edge.from); j++)
            if (same(edges.items[j].to, edge.to)) {
                edge.weight += edges.items[j].weight;
                edges.items[j].weight = 0;
            }
        if (edge.weight && !same(edge.from, edge.to)) edges.items[count++] = edge;
    }
    edges.count = count;
}

static bool cut_edge(int index, Node at) {
    if (same(at, edges.items[index].from) || same(at, edges.items[index].to)) return false;
    BUFFER_PUSH(cuts, (Cut){index, at});
    return true;
}

// Bends an edge through a node whose grid square it passes, so that edges which nearly coincide
// come to coincide.
static bool cut_if_near(int index, Node node, int64_t node_side) {
    Node a = edges.items[index].from, b = edges.items[index].to;
    int length = steps_between(a, b);
    return 2 * llabs(node_side) < length &&
           steps_between(a, node) + steps_between(node, b) == length && cut_edge(index, node);
}

static void cut_pair(int i, int j) {
    Edge a = edges.items[i], b = edges.items[j];
    int64_t b_from = side(a.from, a.to, b.from), b_to = side(a.from, a.to, b.to);
    int64_t a_from = side(b.from, b.to, a.from), a_to = side(b.from, b.to, a.to);
    int touches = cut_if_near(i, b.from, b_from) + cut_if_near(i, b.to, b_to) +
                  cut_if_near(j, a.from, a_from) + cut_if_near(j, a.to, a_to);
    if (touches || (double)a_from * (double)a_to >= 0 || (double)b_from * (double)b_to >= 0) return;
    double t = (double)a_from / (double)(a_from - a_to);
    Node crossing = {a.from.x + (int32_t)lrint(t * (a.to.x - a.from.x)),
                     a.from.y + (int32_t)lrint(t * (a.to.y - a.from.y))};
    cut_edge(i, crossing);
    cut_edge(j, crossing);
}

static bool find_cuts(int64_t *comparisons) {
    cuts.count = 0;
    for (int i = 0; i < edges.count; i++) {
        Edge a = edges.items[i];
        int top = min_int(a.from.y, a.to.y), bottom = max_int(a.from.y, a.to.y), j = i + 1;
        for (; j < edges.count && edges.items[j].from.x <= a.to.x; j++) {
            const Edge *b = &edges.items[j];
            if (max_int(b->from.y, b->to.y) >= top && min_int(b->from.y, b->to.y) <= bottom)
                cut_pair(i, j);
        }
        *comparisons += j - i;
        if (*comparisons > MOST_COMPARISONS || cuts.count > MOST_CUTS) return false;
    }
    return true;
}

static void apply_cuts(void) {
    km__sort_by_key(cuts.items, cuts.count, sizeof(Cut), cut_key, nullptr);
    for (int i = 0; i < cuts.count; i++) {
        Cut cut = cuts.items[i];
        Edge edge = edges.items[cut.edge];
        BUFFER_PUSH(edges, ordered_edge(edge.from, cut.at, edge.weight));
        edge.from = cut.at;
        bool last = i + 1 == cuts.count || cuts.items[i + 1].edge != cut.edge;
        edges.items[cut.edge] = last ? ordered_edge(edge.from, edge.to, edge.weight) : edge;
    }
}

// Rounding a crossing moves its edges, which may then cross others.
static bool untangle(void) {
    int64_t comparisons = 0;
    sort_and_merge_edges();
    for (int round = 0; round < MOST_ROUNDS; round++) {
        if (!find_cuts(&comparisons)) return false;
        if (!cuts.count) return true;
        apply_cuts();
        sort_and_merge_edges();
    }
    return false;
}

static bool is_inside(int winding, InsideRule rule) {
    return rule == WINDS_CLOCKWISE ? winding > 0 : winding != 0;
}

static void keep_separating_edges(InsideRule rule) {
    active.count = kept.count = 0;
    for (int i = 0, entered = 0; i < edges.count; i++) {
        Edge edge = edges.items[i];
        while (entered < edges.count && rank(edges.items[entered].from) <= rank(edge.from))
            BUFFER_PUSH(active, edges.items[entered++]);
        int above = 0;
        for (int j = active.count - 1; j >= 0; j--) {
            Edge other = active.items[j];
            if (rank(other.to) <= rank(edge.from))
                active.items[j] = active.items[--active.count];
            else if (side(other.from, other.to, same(other.from, edge.from) ? edge.to : edge.from) >
                     0)
                above += other.weight;
        }
        bool inside_below = is_inside(above + edge.weight, rule);
        if (inside_below != is_inside(above, rule))
            BUFFER_PUSH(kept, inside_below ? (Edge){edge.from, edge.to, 1}
                                           : (Edge){edge.to, edge.from, 1});
    }
    km__sort_by_key(kept.items, kept.count, sizeof(Edge), edge_key, nullptr);
}

static double turn_between(const Edge *in, const Edge *out) {
    double ahead = (double)(in->to.x - in->from.x) * (out->to.x - out->from.x) +
                   (double)(in->to.y - in->from.y) * (out->to.y - out->from.y);
    return atan2((double)side(in->from, in->to, out->to), ahead);
}

// Of the unused edges that go on from `edge`, the sharpest right turn: it stays with the same area
// where two touch at a point.
static Edge *next_edge(const Edge *edge) {
    int low = 0;
    for (int high = kept.count; low < high;) {
        int middle = (low + high) / 2;
        if (rank(kept.items[middle].from) < rank(edge->to))
            low = middle + 1;
        else
            high = middle;
    }
    Edge *best = nullptr;
    for (; low < kept.count && same(kept.items[low].from, edge->to); low++) {
        Edge *next = &kept.items[low];
        if (next->weight && (!best || turn_between(edge, next) > turn_between(edge, best)))
            best = next;
    }
    return best;
}

static void add_chain(Outline *outline, Edge *edge, Grid grid) {
    int first = outline->points.count;
    Node start = edge->from, corner = start;
    double length = 0;
    add_point(outline, node_point(grid, start));
    while (edge) {
        edge->weight = 0;
        length += steps_between(edge->from, edge->to);
        Edge *next = same(edge->to, start) ? nullptr : next_edge(edge);
        if (next && side(edge->from, edge->to, next->to) != 0 &&
            steps_between(corner, edge->to) >= SHORTEST_EDGE &&
            steps_between(start, edge->to) >= SHORTEST_EDGE) {
            corner = edge->to;
            add_point(outline, node_point(grid, corner));
        }
        edge = next;
    }
    double area = km__signed_area(outline->points.items + first, outline->points.count - first);
    bool sliver = fabs(area) < length * grid.step * grid.step / 2;
    if (sliver) outline->points.count = first;
    end_contour(outline, CLOSED);
}

// Straight runs become one edge, since a sweep is slow over many edges that share an x.
static void add_edges(Grid grid, const KmVec2 *points, int count) {
    Node from = nearest_node(grid, points[count - 1]), to = from;
    for (int i = 0; i < count; i++) {
        Node next = nearest_node(grid, points[i]);
        if (side(from, to, next) != 0) {
            BUFFER_PUSH(edges, ordered_edge(from, to, 1));
            from = to;
        }
        to = next;
    }
    BUFFER_PUSH(edges, ordered_edge(from, to, 1));
}

void km__keep_boundary(Outline *outline, InsideRule rule) {
    if (!outline->contours.count) return;
    if (!edges.items) km__on_exit(EXIT_BASE, release);
    Grid grid = grid_for(outline);
    Outline *open = km__borrow_outline();
    edges.count = 0;
    for (int c = 0; c < outline->contours.count; c++) {
        Contour contour = outline->contours.items[c];
        if (contour.closed)
            add_edges(grid, contour_points(outline, contour), contour.count);
        else
            km__append_contour(open, outline, contour);
    }
    if (untangle()) {
        keep_separating_edges(rule);
        clear_outline(outline);
        for (int i = 0; i < kept.count; i++)
            if (kept.items[i].weight) add_chain(outline, &kept.items[i], grid);
        km__append_outline(outline, open);
    } else {
        km_log("a shape is too tangled to find its outer edge: its edges cross too often");
    }
    km__return_outline(open);
}
