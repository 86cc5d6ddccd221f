#include "gui/memo.h"

#include <string.h>

// A widget that is out of sight is remembered until this many slots are crowded.
constexpr int FEWEST_SLOTS = 256;
constexpr int ROOMY_SLOTS = 4096;

typedef KmArray(Memo) Table;

// Open addressing. `count` is the number of slots, a power of two.
static Table table, spare;
static int used;

Id km__gui_mix(Id id, uint64_t number) {
    // The finaliser of SplitMix64.
    uint64_t bits = id * 0x9E3779B97F4A7C15U + number + 1;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9U;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EBU;
    return (bits ^ bits >> 31) | 1;
}

static Memo *slot_for(Id id) {
    uint64_t mask = (uint64_t)table.count - 1, index = id >> 1;
    while (table.items[index & mask].id && table.items[index & mask].id != id) index++;
    return &table.items[index & mask];
}

static bool is_kept(const Memo *memo, int slots) {
    return memo->id && (slots < ROOMY_SLOTS || memo->frame >= km_frame_count() - 1);
}

static void rebuild(void) {
    Table old = table;
    used = 0;
    km_each(Memo, memo, old) used += is_kept(memo, old.count);
    int slots = old.count ? old.count : FEWEST_SLOTS;
    if (used > slots / 3) slots *= 2;

    table = spare;
    km_reserve(table, slots);
    table.count = slots;
    memset(table.items, 0, (size_t)slots * sizeof *table.items);
    km_each(Memo, memo, old)
        if (is_kept(memo, old.count)) *slot_for(memo->id) = *memo;
    spare = old;
}

Memo *km__gui_memo(Id id) {
    if (used >= table.count / 2) rebuild();
    Memo *memo = slot_for(id);
    used += !memo->id;
    if (memo->frame != km_frame_count()) memo->uses = 0;
    memo->id = id;
    memo->frame = km_frame_count();
    return memo;
}

Id km__gui_identify(Id parent, uint64_t site, uint64_t number) {
    Id family = km__gui_mix(km__gui_mix(parent, site), number);
    return km__gui_mix(family, (uint64_t)km__gui_memo(family)->uses++);
}
