// Loops over a KmArray, or over a list that Koma gives: a struct of `items` and `count`.
//
//     km_each(House, house, houses) house->position.x += 1;
//     km_each(KmTouch, touch, km_touches()) km_fill(km_circle(touch->position, 40), KM_WHITE);
#ifndef KM_EACH_H
#define KM_EACH_H

#include "array.h"
#include "broadphase.h"
#include "input.h"
#include "pen.h"
#include "tiled.h"

// Loops over an array or list, with `item` pointing at each item in turn. One of Koma's lists is
// evaluated once. An array is evaluated in each round, so the loop also visits items that it adds.
#define km_each(Type, item, array) KM_DETAIL_EACH(Type, item, km_loop_##item, array)
// Removes the item that km_each is visiting. Do not use `item` again in that round.
#define km_remove_current(array, item) km_remove(array, km_loop_##item.index--)
// km_remove_if(Type, item, array, condition) removes every item for which the condition is true. It
// is a statement, makes one pass, and keeps the order of the others.
#define km_remove_if(Type, item, array, ...)                      \
    do {                                                          \
        int km_kept = 0;                                          \
        km_each(Type, item, array)                                \
            if (!(__VA_ARGS__)) (array).items[km_kept++] = *item; \
        (array).count = km_kept;                                  \
    } while (0)

KM_BEGIN_C

typedef struct KmDetailLoop {
    int index;
    bool inside; // stays true after a `break`, which then ends the outer loop too
    bool over_list;
    int count;
    void *items;
} KmDetailLoop;

#define KM_DETAIL_LISTS(X, list) \
    X(KmCells, list)             \
    X(KmEvents, list)            \
    X(KmIndexes, list)           \
    X(KmMapObjects, list)        \
    X(KmPairs, list)             \
    X(KmPaths, list)             \
    X(KmPenSamples, list)        \
    X(KmRects, list)             \
    X(KmTouches, list)
#define KM_DETAIL_DEFINE_LOOP(List, list)                                              \
    KM_INLINE KmDetailLoop km_detail_loop_##List(List list) {                          \
        return KM_VALUE(KmDetailLoop, 0, false, true, list.count, (void *)list.items); \
    }
KM_DETAIL_LISTS(KM_DETAIL_DEFINE_LOOP, list)
KM_INLINE KmDetailLoop km_detail_loop_array(int first) {
    return KM_VALUE(KmDetailLoop, first, false, false, 0, NULL);
}

KM_END_C

#define KM_DETAIL_EACH(Type, item, loop, array)                                                    \
    for (KmDetailLoop loop = KM_DETAIL_LOOP(array);                                                \
         !loop.inside && loop.index < (loop.over_list ? loop.count : (array).count); loop.index++) \
        for (Type *item = (loop.inside = true,                                                     \
                          (loop.over_list ? (Type *)loop.items : (array).items) + loop.index);     \
             (void)item, loop.inside; loop.inside = false)

#ifdef __cplusplus
#define KM_DETAIL_LOOP_OVERLOAD(List, list) \
    inline KmDetailLoop km_detail_loop(const List &list) { return km_detail_loop_##List(list); }
KM_DETAIL_LISTS(KM_DETAIL_LOOP_OVERLOAD, list)
template <class Array> KmDetailLoop km_detail_loop(const Array &) {
    return km_detail_loop_array(0);
}
#define KM_DETAIL_LOOP(array) km_detail_loop(array)
#else
// clang-format off
#define KM_DETAIL_LOOP_CASE(List, list) List: km_detail_loop_##List,
#define KM_DETAIL_LIST_CASE(List, list) List: (list),
#define KM_DETAIL_LOOP(array) \
    _Generic((array), KM_DETAIL_LISTS(KM_DETAIL_LOOP_CASE, -) default: km_detail_loop_array) \
    (_Generic((array), KM_DETAIL_LISTS(KM_DETAIL_LIST_CASE, array) default: 0))
// clang-format on
#endif

#endif
