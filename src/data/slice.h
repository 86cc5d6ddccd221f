// Borrowed and growing runs of bytes.
#ifndef KOMA_DATA_SLICE_H
#define KOMA_DATA_SLICE_H

#include "base/memory.h"

#include <string.h>

// It may hold zero bytes, and need not be followed by one.
typedef struct Slice {
    const char *bytes;
    size_t size;
} Slice;

typedef BUFFER(char) Bytes;

static inline Slice slice_of(const char *text) { return (Slice){text, strlen(text)}; }
static inline Slice slice_between(const char *start, const char *end) {
    return (Slice){start, (size_t)(end - start)};
}
static inline Slice slice_of_bytes(const Bytes *bytes) {
    return (Slice){bytes->items ? bytes->items : "", (size_t)bytes->count};
}
static inline bool same_slice(Slice a, Slice b) {
    return a.size == b.size && memcmp(a.bytes, b.bytes, a.size) == 0;
}

static inline void put_slice(Bytes *out, Slice text) {
    if (!text.size) return;
    BUFFER_RESERVE(*out, (int64_t)text.size);
    // NOLINTNEXTLINE(clang-analyzer-core.NonNullParamChecker): there is room now.
    memcpy(out->items + out->count, text.bytes, text.size);
    out->count += (int)text.size;
}
static inline void put_text(Bytes *out, const char *text) { put_slice(out, slice_of(text)); }
static inline void put_char(Bytes *out, char c) { BUFFER_PUSH(*out, c); }

// Frees the bytes, and gives them as a string in frame memory.
const char *km__to_frame_memory(Bytes *bytes);
// Differs from run to run, so that no file can be made whose keys all collide.
uint32_t km__hash_slice(Slice text);

// Memory that is handed out piece by piece, aligned to 4 bytes, and freed all at once.
typedef struct Arena {
    struct ArenaBlock *newest;
    size_t used, size;
} Arena;

void *km__arena_take(Arena *arena, size_t size);
void km__arena_free(Arena *arena);

// Keeps one copy of each distinct string, at an address that never changes.
typedef struct StringPool {
    Arena arena;
    struct PooledString **slots;
    uint32_t count, slot_count;
} StringPool;

const char *km__pool_string(StringPool *pool, Slice text);
void km__pool_free(StringPool *pool);
// A copy that lasts until the program ends.
const char *km__lasting_string(Slice text);

#endif
