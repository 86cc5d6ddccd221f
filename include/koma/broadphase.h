// Finds which of many shapes may touch, without trying every pair. Fill it afresh when they have
// moved:
//
//     km_broadphase_clear(near);
//     km_each(KmCircle, ball, balls) km_broadphase_add(near, *ball);
//     km_each(KmPair, pair, km_broadphase_pairs(near))
//         bounce(&balls.items[pair->a], &balls.items[pair->b]);
#ifndef KM_BROADPHASE_H
#define KM_BROADPHASE_H

#include "geometry.h"

// km_broadphase_add(broadphase, shape) adds the box around any shape, and gives its index. One that
// is not finite takes an index, and touches nothing.
#define km_broadphase_add(broadphase, ...) \
    km_broadphase_add_box(broadphase, KM_DETAIL_QUICK_BOUNDS((__VA_ARGS__)))
// km_broadphase_query(broadphase, shape) gives the KmIndexes of the boxes that touch the shape's.
#define km_broadphase_query(broadphase, ...) \
    km_broadphase_query_box(broadphase, KM_DETAIL_QUICK_BOUNDS((__VA_ARGS__)))

KM_BEGIN_C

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

KmBroadphase km_broadphase(void);
void km_broadphase_clear(KmBroadphase broadphase);
int km_broadphase_add_box(KmBroadphase broadphase, KmRect box);

// Each pair that touches, once, with `a` less than `b`. The same boxes give the same order.
KmPairs km_broadphase_pairs(KmBroadphase broadphase);
// Each box `a` of the first that touches a box `b` of the second: shots against enemies. The list
// belongs to the first.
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
