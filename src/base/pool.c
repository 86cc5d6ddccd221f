#include "base/pool.h"

#include "base/exit.h"

#include <SDL3/SDL_stdinc.h>

constexpr int SMALLEST_BLOCK = 2048;
constexpr int LARGEST_BLOCK = 64 * 1024;

typedef struct ArenaBlock {
    struct ArenaBlock *previous;
    char bytes[];
} ArenaBlock;

void *km__arena_take(Arena *arena, size_t size) {
    size = (size + 3) & ~(size_t)3;
    if (!arena->newest || size > arena->size - arena->used) {
        size_t next = SDL_clamp(arena->size * 2, SMALLEST_BLOCK, LARGEST_BLOCK);
        next = SDL_max(next, size);
        ArenaBlock *block = km__reallocate(nullptr, sizeof *block + next);
        block->previous = arena->newest;
        *arena = (Arena){block, 0, next};
    }
    arena->used += size;
    return arena->newest->bytes + arena->used - size;
}

void km__arena_free(Arena *arena) {
    for (ArenaBlock *block = arena->newest, *previous; block; block = previous) {
        previous = block->previous;
        free(block);
    }
    *arena = (Arena){};
}

typedef struct PooledString {
    uint32_t hash, size;
    char bytes[];
} PooledString;

static PooledString **slot_for(const StringPool *pool, uint32_t hash, Slice text) {
    for (uint32_t i = hash;; i++) {
        PooledString **slot = &pool->slots[i & (pool->slot_count - 1)], *string = *slot;
        if (!string) return slot;
        if (string->hash == hash && same_slice((Slice){string->bytes, string->size}, text))
            return slot;
    }
}

static void grow_pool(StringPool *pool) {
    StringPool old = *pool;
    pool->slot_count = old.slot_count ? old.slot_count * 2 : 64;
    pool->slots = km__allocate(pool->slot_count * sizeof *pool->slots);
    for (uint32_t i = 0; i < old.slot_count; i++) {
        PooledString *string = old.slots[i];
        if (string) *slot_for(pool, string->hash, (Slice){string->bytes, string->size}) = string;
    }
    free(old.slots);
}

const char *km__pool_string(StringPool *pool, Slice text) {
    if (pool->count >= pool->slot_count / 2) grow_pool(pool);
    uint32_t hash = km__hash_slice(text);
    PooledString **slot = slot_for(pool, hash, text);
    if (!*slot) {
        PooledString *string = *slot = km__arena_take(&pool->arena, sizeof **slot + text.size + 1);
        *string = (PooledString){hash, (uint32_t)text.size};
        memcpy(string->bytes, text.bytes, text.size);
        string->bytes[text.size] = '\0';
        pool->count++;
    }
    return (*slot)->bytes;
}

void km__pool_free(StringPool *pool) {
    km__arena_free(&pool->arena);
    free(pool->slots);
    *pool = (StringPool){};
}

static StringPool lasting;

static void free_lasting(void) { km__pool_free(&lasting); }

const char *km__lasting_string(Slice text) {
    if (!lasting.slots) km__on_exit(EXIT_BASE, free_lasting);
    return km__pool_string(&lasting, text);
}
