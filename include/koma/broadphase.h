// Finds which of many shapes may touch, without testing every pair. Clear it and add the shapes
// again whenever they have moved:
//
//     km_broadphase_clear(near);
//     km_each(KmCircle, ball, balls) km_broadphase_add(near, *ball);
//     km_each(KmPair, pair, km_broadphase_pairs(near))
//         bounce(&balls.items[pair->a], &balls.items[pair->b]);
#ifndef KM_BROADPHASE_H
#define KM_BROADPHASE_H

#include "geometry.h"

// km_broadphase_add(broadphase, shape) adds the box around a shape, and gives its index. A box that
// is not finite gets an index, and touches nothing. A broad phase that is not ok gives -1.
#define km_broadphase_add(broadphase, ...) \
    km_broadphase_add_box(broadphase, KM_DETAIL_QUICK_BOUNDS((__VA_ARGS__)))
// km_broadphase_query(broadphase, shape) lists the boxes that touch the box around a shape.
#define km_broadphase_query(broadphase, ...) \
    km_broadphase_query_box(broadphase, KM_DETAIL_QUICK_BOUNDS((__VA_ARGS__)))

KM_BEGIN_C

// A set of boxes.
typedef struct KmBroadphase {
    uint32_t id;
} KmBroadphase;

// Past this many pairs in one answer, the rest are left out, with a message.
enum { KM_MAX_PAIRS = 1 << 25 };

// Boxes are named by their index: the order in which they were added, from 0.
typedef struct KmPair {
    int a, b;
} KmPair;

// A list lasts until the broad phase is next asked for one of its kind, or freed.
typedef struct KmPairs {
    KmPair *items;
    int count;
} KmPairs;

typedef struct KmIndexes {
    int *items;
    int count;
} KmIndexes;

// Makes an empty broad phase.
KmBroadphase km_broadphase(void);
// Removes every box, so that the next one gets index 0.
void km_broadphase_clear(KmBroadphase broadphase);
int km_broadphase_add_box(KmBroadphase broadphase, KmRect box);

// Lists every pair of boxes that touch. A pair comes once, with `a` less than `b`. The same boxes
// give the same order.
KmPairs km_broadphase_pairs(KmBroadphase broadphase);
// Lists the pairs that touch between two sets, such as shots and enemies. `a` is a box of the
// first, and `b` of the second. The list belongs to the first.
KmPairs km_broadphase_between(KmBroadphase first, KmBroadphase second);
KmIndexes km_broadphase_query_box(KmBroadphase broadphase, KmRect area);

// The commonest shapes are measured inline.
KM_INLINE KmRect km_detail_bounds_of_box(KmDetailBox box) {
    float left = box.left - box.radius, top = box.top - box.radius;
    return km_rect(left, top, box.right + box.radius - left, box.bottom + box.radius - top);
}

KM_END_C

#ifdef __cplusplus
inline KmRect km_detail_quick_bounds(KmDetailBox box) { return km_detail_bounds_of_box(box); }
inline KmRect km_detail_quick_bounds(KmShape shape) { return km_bounds_any(shape); }
#define KM_DETAIL_QUICK_BOUNDS(shape) km_detail_quick_bounds(km_detail_operand(shape))
#else
// clang-format off
#define KM_DETAIL_QUICK_BOUNDS(shape) \
    _Generic(KM_DETAIL_OPERAND(shape), KmDetailBox: km_detail_bounds_of_box, \
             default: km_bounds_any)(KM_DETAIL_OPERAND(shape))
// clang-format on
#endif

#endif
