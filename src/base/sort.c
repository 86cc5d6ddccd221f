// Both sorts order small entries that point at the items, and then move each item once.
#include "base/sort.h"

#include "base/exit.h"
#include "base/memory.h"

#include <string.h>

// Below this count, merging beats the fixed cost of a radix sort.
constexpr int FEWEST_FOR_RADIX = 96;
constexpr int RUN = 6;

typedef struct Entry {
    uint64_t key;
    const char *item;
} Entry;

typedef struct Workspace {
    BUFFER(Entry) entries;
    char *items;
    size_t items_size;
} Workspace;

typedef int Compare(const void *, const void *);

static Workspace kept;

static void release(void) {
    BUFFER_FREE(kept.entries);
    free(kept.items);
    kept = (Workspace){};
}

// The workspace is taken away while in use, since a comparison may sort something too.
static Workspace begin(const char *items, int count, size_t size) {
    Workspace work = kept;
    kept = (Workspace){};
    if (!work.items) km__on_exit(EXIT_BASE, release);
    if (2 * (int64_t)count > work.entries.capacity)
        work.entries.items =
            km__grow(work.entries.items, &work.entries.capacity, 2 * (int64_t)count, sizeof(Entry));
    if (!work.items || (size_t)count * size > work.items_size) {
        work.items_size = (size_t)count * size / 2 * 3 + 1;
        work.items = km__reallocate(work.items, work.items_size);
    }
    for (int i = 0; i < count; i++) work.entries.items[i] = (Entry){0, items + (size_t)i * size};
    return work;
}

static void finish(Workspace work, const Entry *order, void *items, int count, size_t size) {
    if (order) {
        for (int i = 0; i < count; i++) memcpy(work.items + (size_t)i * size, order[i].item, size);
        memcpy(items, work.items, (size_t)count * size);
    }
    release();
    kept = work;
}

ALWAYS_INLINE bool after(Entry a, Entry b, Compare *compare) {
    return compare ? compare(a.item, b.item) > 0 : a.key > b.key;
}

// These two work between the halves of `from`, and return the half that ends up sorted.
ALWAYS_INLINE Entry *merge_sort(Entry *from, int count, Compare *compare) {
    for (int i = 0; i < count; i++) {
        Entry entry = from[i];
        int at = i;
        for (int first = i - i % RUN; at > first && after(from[at - 1], entry, compare); at--)
            from[at] = from[at - 1];
        from[at] = entry;
    }
    Entry *to = from + count;
    for (int run = RUN; run < count; run *= 2) {
        for (int out = 0; out < count;) {
            int left = out, middle = min_int(left + run, count);
            int right = middle, end = min_int(right + run, count);
            while (out < end) {
                bool take_right =
                    left == middle || (right < end && after(from[left], from[right], compare));
                to[out++] = from[take_right ? right++ : left++];
            }
        }
        Entry *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

static Entry *radix_sort(Entry *from, int count, uint64_t differing_bits) {
    Entry *to = from + count;
    for (int shift = 0; shift < 64; shift += 8) {
        if (!(differing_bits >> shift & 255)) continue;
        int starts[257] = {};
        for (int i = 0; i < count; i++) starts[(from[i].key >> shift & 255) + 1]++;
        for (int digit = 1; digit < 256; digit++) starts[digit] += starts[digit - 1];
        for (int i = 0; i < count; i++) to[starts[from[i].key >> shift & 255]++] = from[i];
        Entry *sorted = to;
        to = from;
        from = sorted;
    }
    return from;
}

void km__sort_by_key(void *items, int count, size_t size,
                     uint64_t (*key)(const void *item, const void *context), const void *context) {
    if (count < 2) return;
    Workspace work = begin(items, count, size);
    Entry *entries = work.entries.items, *order = nullptr;
    uint64_t differing_bits = 0;
    bool sorted = true;
    for (int i = 0; i < count; i++) {
        entries[i].key = key(entries[i].item, context);
        differing_bits |= entries[i].key ^ entries[0].key;
        sorted &= i == 0 || entries[i - 1].key <= entries[i].key;
    }
    if (!sorted)
        order = count < FEWEST_FOR_RADIX ? merge_sort(entries, count, nullptr)
                                         : radix_sort(entries, count, differing_bits);
    finish(work, order, items, count, size);
}

void km__sort(void *items, int count, size_t size, Compare *compare) {
    if (count < 2) return;
    Workspace work = begin(items, count, size);
    finish(work, merge_sort(work.entries.items, count, compare), items, count, size);
}
