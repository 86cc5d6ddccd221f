// Finds which of many boxes touch, without trying every pair. Fill it afresh when they have moved:
//
//     km_broadphase_clear(near);
//     km_each(KmCircle, ball, balls) km_broadphase_add(near, km_bounds(*ball));
//     KmPairs pairs = km_broadphase_pairs(near);
//     km_each(KmPair, pair, pairs) bounce(&balls.items[pair->a], &balls.items[pair->b]);
#ifndef KM_BROADPHASE_H
#define KM_BROADPHASE_H

#include "math.h"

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
// Gives the box's index. One that is not finite takes an index, and touches nothing.
int km_broadphase_add(KmBroadphase broadphase, KmRect box);

// Each pair that touches, once, with `a` less than `b`. The same boxes give the same order.
KmPairs km_broadphase_pairs(KmBroadphase broadphase);
// Each box `a` of the first that touches a box `b` of the second: shots against enemies. The list
// belongs to the first.
KmPairs km_broadphase_between(KmBroadphase first, KmBroadphase second);
// The boxes that touch `area`.
KmIndexes km_broadphase_query(KmBroadphase broadphase, KmRect area);

KM_END_C

#endif
