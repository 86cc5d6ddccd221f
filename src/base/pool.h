// Memory and strings that are freed all at once.
#ifndef KOMA_BASE_POOL_H
#define KOMA_BASE_POOL_H

#include "base/bytes.h"

// It hands out pieces that are aligned to 4 bytes.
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
