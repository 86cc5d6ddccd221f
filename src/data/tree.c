#include "data/tree.h"

#include "base/log.h"

#include <SDL3/SDL_bits.h>

#include <math.h>

constexpr int LARGEST_IN_ARENA = 1024;
// What a container's `parent` has room for.
constexpr int LAST_INDEX = (1 << 27) - 1;

static uint32_t slot_count(const Container *container) {
    if (!container->is_table || container->capacity <= LARGEST_UNINDEXED) return 0;
    return container->style == STYLE_FILLING ? 0 : container->capacity * 2;
}

// Each slot is 0, or a member's position plus one. The bits above that, where there are any to
// spare, hold some of the key's hash, so that a search seldom has to fetch another member's key.
static uint32_t *slots_of(const Container *table) {
    return (uint32_t *)(void *)(table->items + table->capacity * sizeof(Member));
}

static size_t block_size(const Container *container) {
    return container->capacity * item_size(container) + slot_count(container) * sizeof(uint32_t);
}

static uint32_t position_mask(const Container *table) {
    return UINT32_MAX >> (31 - SDL_MostSignificantBitIndex32(table->capacity));
}

static uint32_t home_slot(const Container *table, uint32_t hash) {
    return (uint32_t)((uint64_t)hash * slot_count(table) >> 32);
}

// The home slot comes from the hash's high bits, so these are its low ones.
static uint32_t tag_of(const Container *table, uint32_t hash) {
    return hash * (position_mask(table) + 1);
}

static uint32_t hash_at(const Tree *tree, const Container *table, uint32_t position) {
    return km__hash_slice(key_of(tree, entry_at(table, position)));
}

static uint32_t next_slot(const Container *table, uint32_t slot) {
    return slot + 1 < slot_count(table) ? slot + 1 : 0;
}

ALWAYS_INLINE bool has_key(const Tree *tree, const Member *member, Slice key) {
    if (member->key.size != key.size) return false;
    const char *bytes = text_of(tree, member->key).bytes;
    return !key.size || (*bytes == *key.bytes && memcmp(bytes, key.bytes, key.size) == 0);
}

// The slot of the member with that key, or else the empty one where it belongs.
ALWAYS_INLINE uint32_t *slot_for(const Tree *tree, const Container *table, Slice key,
                                 uint32_t hash) {
    const Member *members = (Member *)(void *)table->items;
    uint32_t *slots = slots_of(table), tag = tag_of(table, hash), mask = position_mask(table);
    uint32_t slot = home_slot(table, hash);
    while (slots[slot] && ((slots[slot] & ~mask) != tag ||
                           !has_key(tree, &members[(slots[slot] & mask) - 1], key)))
        slot = next_slot(table, slot);
    return &slots[slot];
}

static void index_member(Container *table, uint32_t position, uint32_t hash) {
    uint32_t slot = home_slot(table, hash);
    while (slots_of(table)[slot]) slot = next_slot(table, slot);
    slots_of(table)[slot] = tag_of(table, hash) | (position + 1);
}

// Stops at a member that repeats a key, and gives it. Hashing a batch first lets the processor wait
// for many slots at once.
static Entry *index_all(const Tree *tree, Container *table) {
    constexpr int BATCH = 64;
    memset(slots_of(table), 0, slot_count(table) * sizeof(uint32_t));
    for (uint32_t first = 0; first < table->count; first += BATCH) {
        uint32_t hashes[BATCH], count = SDL_min(table->count - first, BATCH);
        for (uint32_t i = 0; i < count; i++) {
            hashes[i] = hash_at(tree, table, first + i);
            PREFETCH(slots_of(table) + home_slot(table, hashes[i]));
        }
        for (uint32_t i = 0; i < count; i++) {
            Entry *member = entry_at(table, first + i);
            uint32_t *slot = slot_for(tree, table, key_of(tree, member), hashes[i]);
            if (*slot) return member;
            *slot = tag_of(table, hashes[i]) | (first + i + 1);
        }
    }
    return nullptr;
}

static void unindex_member(const Tree *tree, Container *table, uint32_t position) {
    uint32_t *slots = slots_of(table), mask = position_mask(table);
    uint32_t slot = home_slot(table, hash_at(tree, table, position));
    while ((slots[slot] & mask) != position + 1) slot = next_slot(table, slot);
    slots[slot] = 0;
    // Members that had to step over this slot must not be cut off from their homes.
    for (slot = next_slot(table, slot); slots[slot]; slot = next_slot(table, slot)) {
        uint32_t displaced = (slots[slot] & mask) - 1;
        slots[slot] = 0;
        index_member(table, displaced, hash_at(tree, table, displaced));
    }
    if (position + 1 == table->count) return;
    // Compilers make vectors of a loop whose length they know.
    uint32_t *slot_end = slots + slot_count(table);
    for (; slot_end - slots >= 16; slots += 16)
        for (int i = 0; i < 16; i++) slots[i] -= (int32_t)(slots[i] & mask) > (int32_t)position;
    for (; slots < slot_end; slots++) *slots -= (*slots & mask) > position;
}

// Gives what index_all does.
static Entry *resize(Tree *tree, Container *container, uint32_t capacity, bool in_arena) {
    char *old = container->items;
    container->capacity = capacity;
    size_t size = block_size(container);
    if (in_arena || container->in_arena) {
        container->items =
            in_arena ? km__arena_take(&tree->arena, size) : km__reallocate(nullptr, size);
        if (old) memcpy(container->items, old, container->count * item_size(container));
        if (!container->in_arena) free(old);
    } else {
        container->items = km__reallocate(old, size);
    }
    container->in_arena = in_arena;
    return slot_count(container) ? index_all(tree, container) : nullptr;
}

void km__grow_container(Tree *tree, Container *container) {
    uint32_t count = container->count, more = count < 2 ? 2 : count;
    // Those that the reader settles soon can afford room to spare.
    if (!count && (container->style == STYLE_INLINE || container->style == STYLE_HEADER))
        more = LARGEST_UNINDEXED;
    // A huge array grows by little, since it may be most of the document.
    if (count >= 1 << 15 && !container->is_table) more = count / 8;
    resize(tree, container, count + more, false);
}

void km__reserve_entries(Tree *tree, uint32_t container, uint32_t count) {
    if (count) resize(tree, container_at(tree, container), count, count <= LARGEST_IN_ARENA / 16);
}

Entry *km__index_filled(Tree *tree, uint32_t table, Entry **old) {
    Container *container = container_at(tree, table);
    container->style = STYLE_HEADER;
    Entry *repeat = resize(tree, container, container->count, false);
    if (repeat) *old = km__find_member(tree, container, key_of(tree, repeat));
    return repeat;
}

void km__settle(Tree *tree, uint32_t index) {
    Container *container = container_at(tree, index);
    if (container->count == container->capacity && container->count > LARGEST_UNINDEXED) return;
    if (container->in_arena || !container->count) return;
    // Shrinking a large table would cost as much as indexing it did.
    if (container->count > LARGEST_IN_ARENA && container->is_table) return;
    resize(tree, container, container->count,
           container->count * item_size(container) <= LARGEST_IN_ARENA);
}

Entry *km__add_member(Tree *tree, uint32_t table, Slice key, uint32_t serial) {
    Entry *entry = add_item(tree, table, serial);
    ((Member *)entry)->key = keep_text(tree, key);
    Container *container = container_at(tree, table);
    if (slot_count(container)) index_member(container, container->count - 1, km__hash_slice(key));
    return entry;
}

Entry *km__find_member(const Tree *tree, const Container *table, Slice key) {
    Member *members = (Member *)(void *)table->items;
    if (!slot_count(table)) {
        for (uint32_t i = 0; i < table->count; i++)
            if (has_key(tree, &members[i], key)) return &members[i].entry;
        return nullptr;
    }
    uint32_t found = *slot_for(tree, table, key, km__hash_slice(key));
    return found ? &members[(found & position_mask(table)) - 1].entry : nullptr;
}

uint32_t km__find_serial(const Container *container, uint32_t serial) {
    uint32_t low = 0, high = container->count;
    while (low < high) {
        uint32_t middle = low + (high - low) / 2;
        if (entry_at(container, middle)->serial < serial)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

Text km__own_text(Tree *tree, Slice text) {
    char *copy = memcpy(km__reallocate(nullptr, text.size + 1), text.bytes, text.size);
    copy[text.size] = '\0';
    uint32_t index = (uint32_t)tree->strings.count;
    if (tree->free_strings.count)
        index = tree->free_strings.items[--tree->free_strings.count];
    else
        BUFFER_PUSH(tree->strings, nullptr);
    tree->strings.items[index] = copy;
    return (Text){index + OWNED_TEXT, (uint32_t)text.size};
}

static void release_text(Tree *tree, Text text) {
    if (!(text.at & OWNED_TEXT)) return;
    free(tree->strings.items[text.at - OWNED_TEXT]);
    tree->strings.items[text.at - OWNED_TEXT] = nullptr;
    BUFFER_PUSH(tree->free_strings, text.at - OWNED_TEXT);
}

uint32_t km__hold_container(Tree *tree, Entry *entry, uint32_t parent, KmDataKind kind,
                            Style style) {
    uint32_t index = tree->first_free;
    if (index) {
        tree->first_free = container_at(tree, index)->parent;
    } else {
        if (tree->containers.count > LAST_INDEX) km__fatal("out of memory: too many tables");
        BUFFER_RESERVE(tree->containers, 1);
        index = (uint32_t)tree->containers.count++;
    }
    *container_at(tree, index) = (Container){.parent = parent & LAST_INDEX,
                                             .style = style & 7U,
                                             .is_table = kind == KM_DATA_TABLE,
                                             .first_serial = tree->next_serial};
    entry->kind = kind & 15U;
    entry->container.index = index;
    entry->container.header = 0;
    return index;
}

static void release_item(Tree *tree, const Container *container, uint32_t position) {
    Entry *entry = entry_at(container, position);
    km__release_entry(tree, entry);
    if (container->is_table) release_text(tree, ((Member *)entry)->key);
}

void km__release_entry(Tree *tree, Entry *entry) {
    if (has_text(entry->kind)) release_text(tree, entry->text);
    if (is_container(entry)) {
        Container *container = container_of(tree, entry);
        for (uint32_t i = 0; i < container->count; i++) release_item(tree, container, i);
        if (!container->in_arena) free(container->items);
        *container = (Container){.parent = tree->first_free & LAST_INDEX};
        tree->first_free = entry->container.index;
    }
    entry->kind = KM_DATA_NULL;
    entry->integer = 0;
}

void km__erase_entry(Tree *tree, uint32_t index, uint32_t position) {
    Container *container = container_at(tree, index);
    if (slot_count(container)) unindex_member(tree, container, position);
    release_item(tree, container, position);
    memmove(entry_at(container, position), entry_at(container, position + 1),
            (--container->count - position) * item_size(container));
}

Tree km__tree(char *source, size_t size, KmDataFormat format) {
    Tree tree = {.source = source, .source_size = (uint32_t)size, .format = format};
    Entry holder = {};
    km__hold_container(&tree, &holder, 0, KM_DATA_ARRAY, STYLE_NEW);
    km__reserve_entries(&tree, 0, 1);
    add_item(&tree, 0, 0);
    return tree;
}

void km__tree_finish(Tree *tree) {
    tree->next_serial = tree->source_size + 1;
    if (tree->containers.capacity < 1024) return;
    tree->containers.capacity = tree->containers.count;
    tree->containers.items =
        km__reallocate(tree->containers.items, (size_t)tree->containers.count * sizeof(Container));
}

void km__tree_free(Tree *tree) {
    for (int i = 0; i < tree->containers.count; i++)
        if (!tree->containers.items[i].in_arena) free(tree->containers.items[i].items);
    for (int i = 0; i < tree->strings.count; i++) free(tree->strings.items[i]);
    BUFFER_FREE(tree->containers);
    BUFFER_FREE(tree->strings);
    BUFFER_FREE(tree->free_strings);
    km__arena_free(&tree->arena);
    free(tree->source);
    *tree = (Tree){};
}

bool km__same_scalar(Scalar a, Scalar b) {
    if (a.kind != b.kind) return false;
    if (has_text(a.kind)) return same_slice(a.text, b.text);
    return a.integer == b.integer || (a.kind == KM_DATA_FLOAT && isnan(a.real) && isnan(b.real));
}
