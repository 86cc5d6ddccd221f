// The values of a document, in 12 bytes each, beside the text that they were read from.
#ifndef KOMA_DATA_TREE_H
#define KOMA_DATA_TREE_H

#include "base/pool.h"

#include <koma/data.h>

// An integer above INT64_MAX, which only JSON has. To programs it is a KM_DATA_INTEGER.
#define KIND_BIG_INTEGER ((KmDataKind)(KM_DATA_TABLE + 1))

constexpr int LAST_SERIAL = (1 << 28) - 1;
constexpr int OWNED_TEXT = 1 << 30;
// A table up to this size is searched from end to end.
constexpr int LARGEST_UNINDEXED = 16;

// A part of the source, or with OWNED_TEXT in `at`, an index into the tree's own strings.
typedef struct Text {
    uint32_t at, size;
} Text;

#pragma pack(push, 4)
typedef struct Entry {
    // Unique in the tree, rising within a container, and kept when the value is replaced. One that
    // is less than the source's size is an offset there. In TOML it is that of the value, or for a
    // table that a key or header made, of the `.` or `]` after its name. In JSON it is the key's.
    // In CSV it is the cell's, which a row shares with its first cell.
    uint32_t serial : 28;
    uint32_t kind : 4;
    union {
        int64_t integer; // bools too
        double real;
        Text text; // strings, dates and times
        struct {
            uint32_t index;
            uint32_t header; // the offset of the `[` of a table whose style is STYLE_HEADER
        } container;
    };
} Entry;
#pragma pack(pop)

typedef struct Member {
    Entry entry;
    Text key;
} Member;

// How TOML source gave a table or array.
typedef enum Style {
    STYLE_NEW, // it did not
    STYLE_INLINE,
    STYLE_HEADER,  // [table], or the array that [[table]] makes
    STYLE_IMPLIED, // `a` in [a.b]
    STYLE_DOTTED,  // `a` in a.b = 1
    STYLE_FILLING  // a [table] in mid-reading that has no index yet, and may repeat a key
} Style;

typedef struct Container {
    char *items; // entries, or members followed in a large table by their hash index
    uint32_t count, capacity;
    uint32_t parent : 27; // for a free container, the next free one
    uint32_t style : 3;
    uint32_t is_table : 1;
    uint32_t in_arena : 1;
    uint32_t first_serial; // a lower one belongs to an earlier user of this container
} Container;

typedef struct Tree {
    char *source; // followed by a zero byte
    uint32_t source_size;
    KmDataFormat format;
    bool edited;
    uint32_t next_serial; // 0 while reading
    // The first is an array that holds just the top value.
    BUFFER(Container) containers;
    uint32_t first_free;
    Arena arena;
    BUFFER(char *) strings;
    BUFFER(uint32_t) free_strings;
} Tree;

// A value that is no table or array, apart from any tree.
typedef struct Scalar {
    KmDataKind kind;
    union {
        int64_t integer;
        double real;
        Slice text;
    };
} Scalar;

// Where and why reading failed.
typedef struct SyntaxError {
    size_t offset;
    const char *cause; // NULL if it did not
} SyntaxError;

static inline bool is_container(const Entry *entry) {
    return entry->kind == KM_DATA_ARRAY || entry->kind == KM_DATA_TABLE;
}
static inline bool is_date_or_time(KmDataKind kind) {
    return kind >= KM_DATA_OFFSET_DATE_TIME && kind <= KM_DATA_TIME;
}
static inline bool has_text(KmDataKind kind) {
    return kind == KM_DATA_STRING || is_date_or_time(kind);
}

// Adding a container moves the containers, and adding an entry moves its neighbours.
static inline Container *container_at(const Tree *tree, uint32_t index) {
    return &tree->containers.items[index];
}
static inline Container *container_of(const Tree *tree, const Entry *entry) {
    return container_at(tree, entry->container.index);
}
static inline size_t item_size(const Container *container) {
    return container->is_table ? sizeof(Member) : sizeof(Entry);
}
static inline Entry *entry_at(const Container *container, uint32_t position) {
    return (Entry *)(void *)(container->items + position * item_size(container));
}
static inline Entry *top_entry(const Tree *tree) { return entry_at(container_at(tree, 0), 0); }
static inline Slice text_of(const Tree *tree, Text text) {
    return (Slice){text.at & OWNED_TEXT ? tree->strings.items[text.at - OWNED_TEXT]
                                        : tree->source + text.at,
                   text.size};
}
// Only for an entry of a table.
static inline Slice key_of(const Tree *tree, const Entry *entry) {
    return text_of(tree, ((const Member *)entry)->key);
}
static inline uint32_t position_of(const Container *container, const Entry *entry) {
    return (uint32_t)((size_t)((const char *)entry - container->items) / item_size(container));
}
static inline Scalar scalar_of(const Tree *tree, const Entry *entry) {
    Scalar scalar = {.kind = entry->kind, .integer = entry->integer};
    if (has_text(scalar.kind)) scalar.text = text_of(tree, entry->text);
    return scalar;
}

// A tree whose top value is null. It takes `source`, which may be NULL.
Tree km__tree(char *source, size_t size, KmDataFormat format);
void km__tree_free(Tree *tree);
// Ends reading, and gives spare memory back.
void km__tree_finish(Tree *tree);

Text km__own_text(Tree *tree, Slice text);
// Text within the source is not copied.
static inline Text keep_text(Tree *tree, Slice text) {
    uintptr_t offset = (uintptr_t)text.bytes - (uintptr_t)tree->source;
    if (UNLIKELY(offset >= tree->source_size)) return km__own_text(tree, text);
    return (Text){(uint32_t)offset, (uint32_t)text.size};
}

// These two overwrite what the entry held without releasing it.
static inline void hold_scalar(Tree *tree, Entry *entry, Scalar scalar) {
    entry->kind = scalar.kind & 15U;
    if (has_text(scalar.kind))
        entry->text = keep_text(tree, scalar.text);
    else
        entry->integer = scalar.integer;
}
uint32_t km__hold_container(Tree *tree, Entry *entry, uint32_t parent, KmDataKind kind,
                            Style style);
// Frees what the entry holds, and leaves it null.
void km__release_entry(Tree *tree, Entry *entry);

void km__grow_container(Tree *tree, Container *container);
// Each adds a null entry at the end. The table must not have the key yet.
static inline Entry *add_item(Tree *tree, uint32_t array, uint32_t serial) {
    Container *container = container_at(tree, array);
    if (UNLIKELY(container->count == container->capacity)) km__grow_container(tree, container);
    Entry *entry = entry_at(container, container->count++);
    *entry = (Entry){.serial = serial & LAST_SERIAL, .kind = KM_DATA_NULL};
    return entry;
}
Entry *km__add_member(Tree *tree, uint32_t table, Slice key, uint32_t serial);
// Makes room for exactly that many in a container that is still empty.
void km__reserve_entries(Tree *tree, uint32_t container, uint32_t count);
// Ends STYLE_FILLING. Gives NULL, or the first member that repeats a key, with the earlier in
// `old`.
Entry *km__index_filled(Tree *tree, uint32_t table, Entry **old);
// Packs a container that is not expected to grow.
void km__settle(Tree *tree, uint32_t index);
void km__erase_entry(Tree *tree, uint32_t index, uint32_t position);

// NULL if there is none.
Entry *km__find_member(const Tree *tree, const Container *table, Slice key);
// The position of the first entry whose serial is at least that.
uint32_t km__find_serial(const Container *container, uint32_t serial);

// Every NaN is the same, and 0 differs from -0.
bool km__same_scalar(Scalar a, Scalar b);

#endif
