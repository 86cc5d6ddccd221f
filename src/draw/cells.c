#include "draw/cells.h"

#include "base/exit.h"
#include "base/log.h"

#include <string.h>

constexpr int LONGEST_CHAIN_SIDE = 96;
// Software GL cuts a shader's loop short after 65,535 turns.
constexpr int MOST_EDGES = 65000;
constexpr int MOST_WINDING = (1 << (31 - CELL_WINDING_SHIFT)) - 1;

typedef struct Segment {
    float a[2], b[2];
} Segment;

// The edges of a cell, on top of the stack. Those left of it are flattened onto its left side.
typedef struct Cell {
    PixelBox box;
    int first, count, winding;
} Cell;

typedef struct Fill {
    const KmPaint *paint;
    const PaintFrame *frame;
    Marks marks; // made at the first cell
    float margin;
    int64_t cell_work; // as in a Renderer
    int cell_side;
    bool chain; // the edges are one whole contour, in order
} Fill;

static BUFFER(Segment) stack;

// Cells with no edges are drawn last and together, with a much simpler shader.
static BUFFER(PixelBox) solid_boxes;

static void free_stack(void) {
    BUFFER_FREE(stack);
    BUFFER_FREE(solid_boxes);
}

// Where an edge crosses `at` on one axis, on the other. In doubles, since its ends may be far away.
static float crossing(const Segment *edge, int axis, float at) {
    double along =
        ((double)at - (double)edge->a[axis]) / ((double)edge->b[axis] - (double)edge->a[axis]);
    double from = (double)edge->a[!axis], to = (double)edge->b[!axis];
    return km_clamp((float)(from + (to - from) * along), (float)(from < to ? from : to),
                    (float)(from < to ? to : from));
}

// Moves the end of an edge that lies beyond `at` back to it.
static Segment cut(Segment edge, int axis, float at, bool cut_a) {
    float other = crossing(&edge, axis, at);
    float *end = cut_a ? edge.a : edge.b;
    end[axis] = at;
    end[!axis] = other;
    return edge;
}

static Cell start_cell(Cell parent, PixelBox box) {
    BUFFER_RESERVE(stack, 2 * parent.count);
    return (Cell){box, stack.count, 0, parent.winding};
}

static Cell finish_cell(Cell cell, const Segment *end) {
    stack.count = (int)(end - stack.items);
    cell.count = stack.count - cell.first;
    return cell;
}

// Keeps what lies on one side of a line: above or below it, or to its left, since nothing right of
// a pixel counts for it.
static Cell keep_side(Cell parent, PixelBox box, int axis, float at, float side) {
    Cell cell = start_cell(parent, box);
    Segment *out = stack.items + cell.first;
    for (const Segment *edge = stack.items + parent.first, *end = edge + parent.count; edge < end;
         edge++) {
        bool a_in = (edge->a[axis] - at) * side > 0, b_in = (edge->b[axis] - at) * side > 0;
        if (a_in && b_in)
            *out++ = *edge;
        else if (a_in || b_in)
            *out++ = cut(*edge, axis, at, b_in);
    }
    return finish_cell(cell, out);
}

// Keeps what lies right of `left`. The chains of edges left of it add the same to every pixel of a
// row, and that sum changes only where a chain meets the line or the top.
static Cell keep_right(Cell parent, PixelBox box, float left, float margin) {
    float top = (float)box.y0 - margin, bottom = (float)box.y1 + margin;
    Cell cell = start_cell(parent, box);
    Segment *out = stack.items + cell.first;
    for (const Segment *edge = stack.items + parent.first, *end = edge + parent.count; edge < end;
         edge++) {
        bool a_in = edge->a[0] > left, b_in = edge->b[0] > left;
        if (a_in && b_in) {
            *out++ = *edge;
            continue;
        }
        if (!a_in) cell.winding += edge->a[1] <= top;
        if (!b_in) cell.winding -= edge->b[1] <= top;
        if (!a_in && !b_in) continue;
        Segment inside = *out++ = cut(*edge, 0, left, b_in);
        float y = b_in ? inside.a[1] : inside.b[1];
        if (y <= top)
            cell.winding += b_in ? -1 : 1;
        else if (y < bottom)
            *out++ =
                b_in ? (Segment){{left, bottom}, {left, y}} : (Segment){{left, y}, {left, bottom}};
    }
    return finish_cell(cell, out);
}

// Makes sure of the marks, and of room for the edges. That may take a flush, and then new marks.
static bool prepare(Fill *fill, int edges) {
    if (UNLIKELY(km__writer.stale)) fill->marks.features = 0;
    if (!km__ready()) return false;
    if (!fill->marks.features) fill->marks = km__pixel_marks(fill->paint, fill->frame);
    return km__room_for(edges);
}

static void add_record(const Fill *fill, PixelBox box, uint32_t first, int count, int winding,
                       uint32_t features) {
    int w = box.x1 - box.x0, h = box.y1 - box.y0;
    if (max_int(w, h) > 2 * SMALL_REACH || abs(w - h) > 2 * SMALL_SLACK) features |= USES_LARGE;
    Record *record = km__add_record(fill->marks.features | features | USES_CELL);
    record->x = (float)box.x0;
    record->y = (float)box.y0;
    record->a.number = (float)box.x1;
    record->b.number = (float)box.y1;
    record->c.bits = first;
    record->d.bits =
        (uint32_t)count | (uint32_t)max_int(min_int(winding, MOST_WINDING), -MOST_WINDING)
                              << CELL_WINDING_SHIFT;
    record->color = fill->marks.color;
    record->header = fill->marks.header | RECORD_CELL;
}

static void add_cell(Fill *fill, Cell cell) {
    if (cell.count > MOST_EDGES) {
        km_log("a shape has over %d edges within a few pixels, where it is not drawn", MOST_EDGES);
        return;
    }
    if (!prepare(fill, cell.count)) return;
    KmRect box = box_as_rect(cell.box);
    Extra *out = nullptr;
    uint32_t first = km__add_extras(cell.count, &out);
    int count = 0;
    for (const Segment *edge = stack.items + cell.first, *end = edge + cell.count; edge < end;
         edge++) {
        bool spans_the_left = !fill->chain &&
                              max_float(edge->a[0], edge->b[0]) <= box.x - fill->margin &&
                              fabsf(edge->b[1] - edge->a[1]) >= box.h + 2 * fill->margin;
        if (spans_the_left)
            cell.winding += edge->b[1] > edge->a[1] ? 1 : -1;
        else if (fill->chain || edge->a[1] != edge->b[1])
            out[count++] = (Extra){{{edge->a[0] - box.x},
                                    {edge->a[1] - box.y},
                                    {edge->b[0] - box.x},
                                    {edge->b[1] - box.y}}};
    }
    km__writer.stream->extras.count -= cell.count - count;
    if (count)
        add_record(fill, cell.box, first, count, cell.winding,
                   fill->chain ? (uint32_t)USES_CHAIN_4 << max_int(count - 3, 0) / 2 : USES_EDGES);
    else if (cell.winding)
        BUFFER_PUSH(solid_boxes, cell.box);
}

static void add_solid_boxes(Fill *fill) {
    int64_t area = 0;
    for (int i = 0; i < solid_boxes.count; i++) area += box_area(solid_boxes.items[i]);
    bool alone = (float)area >= 4 * BIG_REACH * BIG_REACH;
    if (alone) km__close_block();
    for (int i = 0; i < solid_boxes.count && prepare(fill, 0); i++)
        add_record(fill, solid_boxes.items[i], 0, 0, 1, 0);
    if (alone) km__close_block();
    solid_boxes.count = 0;
}

static void split(Fill *fill, Cell cell) {
    PixelBox box = cell.box, first = box, second = box;
    int w = box.x1 - box.x0, h = box.y1 - box.y0;
    int side = cell.count > MOST_EDGES ? PER_PIXEL_CELL_SIDE : fill->cell_side;
    if (box_area(box) * cell.count <= fill->cell_work || max_int(w, h) <= side) {
        if (cell.count || cell.winding) add_cell(fill, cell);
        return;
    }
    int height = stack.count;
    float margin = fill->margin;
    if (w > h) {
        first.x1 = second.x0 = box.x0 + w / 2;
        split(fill, keep_side(cell, first, 0, (float)first.x1 + margin, -1));
        stack.count = height;
        split(fill, keep_right(cell, second, (float)second.x0 - margin, margin));
    } else {
        first.y1 = second.y0 = box.y0 + h / 2;
        split(fill, keep_side(cell, first, 1, (float)first.y1 + margin, -1));
        stack.count = height;
        split(fill, keep_side(cell, second, 1, (float)second.y0 - margin, 1));
    }
    stack.count = height;
}

// Puts the outline's edges on the stack, in pixels, and gives the rectangle around them as corners.
static Segment push_edges(const Outline *outline) {
    KmTransform t = km__look.transform;
    KmVec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    if (UNLIKELY(!stack.items)) km__on_exit(EXIT_CACHES, free_stack);
    stack.count = 0;
    BUFFER_RESERVE(stack, outline->points.count);
    Segment *out = stack.items;
    for (int i = 0; i < outline->contours.count; i++) {
        Contour contour = outline->contours.items[i];
        if (contour.count < 3) continue;
        const KmVec2 *points = outline->points.items + contour.first;
        KmVec2 from = km_transform_point(t, points[contour.count - 1]);
        for (int j = 0; j < contour.count; j++) {
            KmVec2 to = km_transform_point(t, points[j]);
            *out++ = (Segment){{from.x, from.y}, {to.x, to.y}};
            low = km_vec2(min_float(low.x, to.x), min_float(low.y, to.y));
            high = km_vec2(max_float(high.x, to.x), max_float(high.y, to.y));
            from = to;
        }
    }
    stack.count = (int)(out - stack.items);
    return (Segment){{low.x, low.y}, {high.x, high.y}};
}

void km__fill_cells(const Outline *outline, const KmPaint *paint, const PaintFrame *frame) {
    if (!outline->points.count) return;
    Segment bounds = push_edges(outline);
    if (!stack.count) return;
    if (!isfinite((bounds.b[0] - bounds.a[0]) + (bounds.b[1] - bounds.a[1]))) {
        km__report_not_finite("a shape");
        return;
    }
    Fill fill = {.paint = paint, .frame = frame, .margin = km__writer.stream->cell_margin};
    // Live, a filter is the pixel itself; a recording's may be anywhere, and wider.
    float margin = fill.margin, blur = km__writer.recording ? margin : 0;
    PixelBox whole = {floor_pixel(bounds.a[0] - blur), floor_pixel(bounds.a[1] - blur),
                      -floor_pixel(-bounds.b[0] - blur), -floor_pixel(-bounds.b[1] - blur)};
    PixelBox box = box_overlap(whole, km__writer.mode.clip);
    if (box_is_empty(box)) return;

    // A small polygon stays one chain even where it is partly out of view.
    fill.chain = outline->contours.count == 1 && stack.count <= LONGEST_CHAIN &&
                 max_int(whole.x1 - whole.x0, whole.y1 - whole.y0) <= LONGEST_CHAIN_SIDE;
    if (fill.chain) {
        add_cell(&fill, (Cell){whole, 0, stack.count, 0});
        return;
    }

    // A recording may be replayed turned, and by either renderer.
    const Renderer *renderer = km__renderer_for(km__writer.mode.target);
    fill.cell_work = km__writer.recording ? PER_PIXEL_CELL_WORK : renderer->cell_work;
    fill.cell_side = km__writer.recording ? PER_PIXEL_CELL_SIDE : renderer->cell_side;
    Cell cell = {box, 0, stack.count, 0};
    if (whole.y0 < box.y0) cell = keep_side(cell, box, 1, (float)box.y0 - margin, 1);
    if (whole.y1 > box.y1) cell = keep_side(cell, box, 1, (float)box.y1 + margin, -1);
    if (whole.x1 > box.x1) cell = keep_side(cell, box, 0, (float)box.x1 + margin, -1);
    if (whole.x0 < box.x0) cell = keep_right(cell, box, (float)box.x0 - margin, margin);
    split(&fill, cell);
    if (solid_boxes.count) add_solid_boxes(&fill);
}
