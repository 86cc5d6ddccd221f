// A stable sort that, unlike qsort, allocates nothing when steady.
#ifndef KOMA_BASE_SORT_H
#define KOMA_BASE_SORT_H

#include <koma/base.h>

// Sorts items of `size` bytes by rising key. `key` must not sort anything itself.
void km__sort_by_key(void *items, int count, size_t size,
                     uint64_t (*key)(const void *item, const void *context), const void *context);
// The same for a comparison as qsort takes.
void km__sort(void *items, int count, size_t size, int (*compare)(const void *, const void *));

#endif
