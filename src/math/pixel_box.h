// Arithmetic on boxes of pixels, and on the transforms that lead to them.
#ifndef KOMA_MATH_PIXEL_BOX_H
#define KOMA_MATH_PIXEL_BOX_H

#include "base/compiler.h"

#include <koma/shapes.h>

// Pixels from (x0, y0) up to, but not including, (x1, y1), with y down.
typedef struct PixelBox {
    int x0, y0, x1, y1;
} PixelBox;

// No pixel lies further out, so sums of coordinates fit in an int.
constexpr float FARTHEST_PIXEL = 4194304.0f;

static inline bool box_is_empty(PixelBox box) { return box.x1 <= box.x0 || box.y1 <= box.y0; }

static inline int64_t box_area(PixelBox box) {
    return (int64_t)(box.x1 - box.x0) * (box.y1 - box.y0);
}

static inline PixelBox box_overlap(PixelBox a, PixelBox b) {
    PixelBox box = {max_int(a.x0, b.x0), max_int(a.y0, b.y0), min_int(a.x1, b.x1),
                    min_int(a.y1, b.y1)};
    return box_is_empty(box) ? (PixelBox){} : box;
}

static inline PixelBox box_union(PixelBox a, PixelBox b) {
    if (box_is_empty(a) || box_is_empty(b)) return box_is_empty(a) ? b : a;
    return (PixelBox){min_int(a.x0, b.x0), min_int(a.y0, b.y0), max_int(a.x1, b.x1),
                      max_int(a.y1, b.y1)};
}

static inline int floor_pixel(float coordinate) {
    float near = km_clamp(coordinate, -FARTHEST_PIXEL, FARTHEST_PIXEL);
    int whole = (int)near;
    return whole - (near < (float)whole);
}

// All the pixels that `rect`, grown by `margin`, touches.
static inline PixelBox box_around(KmRect rect, float margin) {
    return (PixelBox){floor_pixel(rect.x - margin), floor_pixel(rect.y - margin),
                      -floor_pixel(-(rect.x + rect.w + margin)),
                      -floor_pixel(-(rect.y + rect.h + margin))};
}

static inline KmRect box_as_rect(PixelBox box) {
    return km_rect((float)box.x0, (float)box.y0, (float)(box.x1 - box.x0),
                   (float)(box.y1 - box.y0));
}

static inline KmRect rect_grown(KmRect rect, float margin) {
    return km_rect(rect.x - margin, rect.y - margin, rect.w + 2 * margin, rect.h + 2 * margin);
}

// Takes the unit square to `rect`.
static inline KmTransform frame_of_rect(KmRect rect) {
    return (KmTransform){{rect.w, 0}, {0, rect.h}, {rect.x, rect.y}};
}

static inline bool keeps_upright(KmTransform t) { return t.x.y == 0 && t.y.x == 0; }

static inline bool keeps_circles_round(KmTransform t) {
    float across = km_dot(t.x, t.x);
    return fabsf(km_dot(t.x, t.y)) + fabsf(across - km_dot(t.y, t.y)) < 1e-4f * across;
}

#endif
