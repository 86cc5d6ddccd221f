// Keeps layouts from frame to frame. Short texts are packed into one block, which is emptied when
// it is full, so that ever-new strings allocate nothing. The few long ones have a block each.
#include "base/exit.h"
#include "text/layout.h"

#include <SDL3/SDL_stdinc.h>

#include <string.h>

constexpr int LONGEST_SHORT_TEXT = 16 << 10;
constexpr int SHORTEST_REPEAT = 64;
constexpr int LONG_SLOTS = 8;
constexpr int SMALLEST_BLOCK = 4 << 20;
constexpr int LARGEST_BLOCK = 64 << 20;
constexpr int BYTES_PER_SLOT =
    64; // under half of the smallest layout, so the table never gets crowded
constexpr int GHOST_SLOTS = 1 << 15;

typedef struct Slot {
    uint32_t hash;
    uint32_t place; // in the block, plus one
} Slot;

static struct {
    char *block;
    size_t capacity, used;
    Slot *slots;
    uint32_t slot_mask;
    // The hashes of layouts that were dropped, and the bytes taken by those that came back.
    uint32_t *ghosts;
    size_t returned;
    Layout *latest; // of those from SHORTEST_REPEAT bytes up, or NULL
} packed;

static struct LongText {
    Layout *layout;
    size_t size;
} long_texts[LONG_SLOTS]; // the most recently used first

static uint64_t last_serial;

static void release(void) {
    free(packed.block);
    free(packed.slots);
    free(packed.ghosts);
    memset(&packed, 0, sizeof packed);
    for (int i = 0; i < LONG_SLOTS; i++) free(long_texts[i].layout);
    memset(long_texts, 0, sizeof long_texts);
}

static bool matches(const Layout *layout, const char *utf8, const LayoutOptions *options) {
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are what is asked.
    return !memcmp(&layout->options, options, sizeof *options) &&
           !memcmp(layout->utf8, utf8, (size_t)options->length);
}

static size_t padded(size_t size) { return (size + 7) & ~(size_t)7; }

static size_t stamp_bytes(const Layout *layout) {
    bool keep = layout->options.length <= LONGEST_SHORT_TEXT;
    return keep ? padded((size_t)layout->glyph_count * sizeof(Stamp)) : 0;
}

static size_t stored_size(const Layout *layout) {
    return sizeof *layout + padded((size_t)layout->options.length + 1) + stamp_bytes(layout) +
           padded((size_t)layout->line_count * sizeof(Line)) +
           (size_t)layout->glyph_count * sizeof(Glyph);
}

static void *append(char **end, const void *items, size_t size) {
    void *start = memcpy(*end, items, size);
    *end += padded(size);
    return start;
}

// What a cached drawing reads comes first.
static Layout *store(const Layout *fresh, char *memory) {
    Layout *layout = append(&memory, fresh, sizeof *fresh);
    layout->utf8 = append(&memory, fresh->utf8, (size_t)fresh->options.length + 1);
    layout->stamps = stamp_bytes(fresh) ? (void *)memory : nullptr;
    memory += stamp_bytes(fresh);
    layout->lines = append(&memory, fresh->lines, (size_t)fresh->line_count * sizeof(Line));
    layout->glyphs = append(&memory, fresh->glyphs, (size_t)fresh->glyph_count * sizeof(Glyph));
    layout->serial = ++last_serial;
    return layout;
}

static bool lay_out(const char *utf8, const LayoutOptions *options, Layout *fresh) {
    Font *font = km__font(options->font);
    if (!font) return false;
    *fresh = (Layout){.options = *options, .utf8 = utf8};
    km__lay_out(font, fresh);
    return true;
}

static NEVER_INLINE Layout *long_layout(const char *utf8, const LayoutOptions *options) {
    int index = 0;
    while (index < LONG_SLOTS - 1 && long_texts[index].layout &&
           !matches(long_texts[index].layout, utf8, options))
        index++;
    struct LongText found = long_texts[index];
    if (!found.layout || (index == LONG_SLOTS - 1 && !matches(found.layout, utf8, options))) {
        Layout fresh;
        if (!lay_out(utf8, options, &fresh)) return nullptr;
        km__on_exit(EXIT_CACHES, release);
        free(found.layout);
        found.size = stored_size(&fresh);
        found.layout = store(&fresh, km__reallocate(nullptr, found.size));
    }
    memmove(long_texts + 1, long_texts, (size_t)index * sizeof found);
    long_texts[0] = found;

    size_t total = 0;
    for (int i = 1; i < LONG_SLOTS; i++) {
        total += long_texts[i].size;
        if (total <= LARGEST_BLOCK) continue;
        free(long_texts[i].layout);
        long_texts[i] = (struct LongText){};
    }
    return found.layout;
}

static void set_capacity(size_t capacity) {
    km__on_exit(EXIT_CACHES, release);
    free(packed.block);
    free(packed.slots);
    packed.capacity = capacity;
    packed.block = km__reallocate(nullptr, capacity);
    packed.slots = km__allocate(capacity / BYTES_PER_SLOT * sizeof(Slot));
    packed.slot_mask = (uint32_t)(capacity / BYTES_PER_SLOT - 1);
    if (!packed.ghosts) packed.ghosts = km__allocate(GHOST_SLOTS * sizeof *packed.ghosts);
}

// The block grows only if what filled it had been dropped before, and so is in steady use.
static void empty_block(size_t needed) {
    for (Slot *slot = packed.slots; slot <= packed.slots + packed.slot_mask; slot++)
        if (slot->place) packed.ghosts[slot->hash % GHOST_SLOTS] = slot->hash;
    size_t capacity = packed.capacity;
    if (packed.returned > capacity / 4 && capacity < LARGEST_BLOCK) capacity *= 2;
    while (capacity < needed) capacity *= 2;
    if (capacity > packed.capacity)
        set_capacity(capacity);
    else
        memset(packed.slots, 0, (packed.slot_mask + (size_t)1) * sizeof(Slot));
    packed.used = packed.returned = 0;
    packed.latest = nullptr;
}

static NEVER_INLINE Layout *add_layout(const char *utf8, const LayoutOptions *options,
                                       uint32_t hash) {
    Layout fresh;
    if (!lay_out(utf8, options, &fresh)) return nullptr;
    if (!packed.block) set_capacity(SMALLEST_BLOCK);
    size_t size = stored_size(&fresh);
    if (size > packed.capacity - packed.used) empty_block(size);
    if (packed.ghosts[hash % GHOST_SLOTS] == hash) packed.returned += size;

    uint32_t index = hash;
    while (packed.slots[index & packed.slot_mask].place) index++;
    packed.slots[index & packed.slot_mask] = (Slot){hash, (uint32_t)packed.used + 1};
    packed.used += size;
    return store(&fresh, packed.block + packed.used - size);
}

static uint32_t seed_of(const LayoutOptions *options) {
    Word lengths = {(options->wrap + 3.1f * options->height) +
                    (5.3f * options->line_spacing + 7.7f * options->spacing)};
    return lengths.bits + options->font.id * 31 + options->font_generation * 1021 +
           (uint32_t)options->align * 65521 + (uint32_t)options->max_lines * 524287;
}

ALWAYS_INLINE Layout *short_layout(const char *utf8, const LayoutOptions *options) {
    uint32_t hash = SDL_murmur3_32(utf8, (size_t)options->length, seed_of(options));
    for (uint32_t index = hash; packed.slots; index++) {
        Slot slot = packed.slots[index & packed.slot_mask];
        if (!slot.place) break;
        Layout *layout = (void *)(packed.block + slot.place - 1);
        if (slot.hash == hash && matches(layout, utf8, options)) return layout;
    }
    return add_layout(utf8, options, hash);
}

Layout *km__layout(const char *utf8, const LayoutOptions *options) {
    if (UNLIKELY(options->length > LONGEST_SHORT_TEXT)) return long_layout(utf8, options);
    if (options->length < SHORTEST_REPEAT) return short_layout(utf8, options);
    // A paragraph may be asked for once for each letter, and comparing is far quicker than hashing.
    if (!packed.latest || !matches(packed.latest, utf8, options))
        packed.latest = short_layout(utf8, options);
    return packed.latest;
}

size_t km__layout_cache_size(void) {
    size_t size = packed.capacity;
    for (int i = 0; i < LONG_SLOTS; i++) size += long_texts[i].size;
    return size;
}
