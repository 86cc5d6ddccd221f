#include "base/exit.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/sort.h"

#include <koma/array.h>

#include <math.h>
#include <string.h>

// The memory of every array is on one list, so that it can be released at exit.
typedef struct Block {
    struct Block *previous, *next;
    alignas(16) char items[];
} Block;

static Block blocks_end;

static void unlink_block(Block *block) {
    block->previous->next = block->next;
    if (block->next) block->next->previous = block->previous;
}

static void free_blocks(void) {
    for (Block *block = blocks_end.next, *next; block; block = next) {
        next = block->next;
        free(block);
    }
    blocks_end.next = nullptr;
}

// The field is a pointer to the program's own type, which only memcpy may read as another.
static char *items_of(KmArrayFields array) {
    char *items;
    memcpy(&items, array.items, sizeof items);
    return items;
}

static char *item_at(KmArrayFields array, int index) {
    return items_of(array) + (size_t)index * array.item_size;
}

static Block *take_block(KmArrayFields array) {
    if (*array.capacity == 0) return nullptr;
    Block *block = (Block *)(void *)(items_of(array) - offsetof(Block, items));
    unlink_block(block);
    return block;
}

void km_array_reserve(KmArrayFields array, int64_t total) {
    if (total <= *array.capacity) return;
    if (!blocks_end.next) km__on_exit(EXIT_BASE, free_blocks);
    int64_t capacity = total > 2 * (int64_t)*array.capacity ? total : 2 * (int64_t)*array.capacity;
    capacity = capacity < 8 ? 8 : capacity > INT32_MAX ? INT32_MAX : capacity;
    if (total > capacity || (uint64_t)capacity > SIZE_MAX / 2 / array.item_size)
        km__fatal("out of memory: an array cannot hold %lld items", (long long)total);

    Block *block =
        km__reallocate(take_block(array), sizeof(Block) + (size_t)capacity * array.item_size);
    block->previous = &blocks_end;
    block->next = blocks_end.next;
    if (block->next) block->next->previous = block;
    blocks_end.next = block;
    char *items = block->items;
    memcpy(array.items, &items, sizeof items);
    *array.capacity = (int)capacity;
}

void km_array_release(KmArrayFields array) {
    free(take_block(array));
    memcpy(array.items, &(char *){nullptr}, sizeof(char *));
    *array.count = *array.capacity = 0;
}

void km_array_insert(KmArrayFields array, int index) {
    int count = *array.count;
    if (index < 0 || index > count) {
        km_log("km_insert: index %d is outside an array of %d items", index, count);
        return;
    }
    km_array_reserve(array, (int64_t)count + 2);
    memmove(item_at(array, index + 1), item_at(array, index),
            (size_t)(count + 1 - index) * array.item_size);
    memcpy(item_at(array, index), item_at(array, count + 1), array.item_size);
    ++*array.count;
}

void km_array_pop(KmArrayFields array) {
    if (*array.count > 0) {
        --*array.count;
        return;
    }
    km_log("km_pop: the array is empty");
    km_array_reserve(array, 1);
    memset(items_of(array), 0, array.item_size);
}

void km_array_remove(KmArrayFields array, int index) {
    if (index < 0 || index >= *array.count) {
        km_log("km_remove: index %d is outside an array of %d items", index, *array.count);
        return;
    }
    int after = --*array.count - index;
    memmove(item_at(array, index), item_at(array, index + 1), (size_t)after * array.item_size);
}

void km_array_sort(KmArrayFields array, int (*compare)(const void *a, const void *b)) {
    if (compare) km__sort(items_of(array), *array.count, array.item_size, compare);
}

typedef struct Member {
    size_t offset, size;
    KmNumberKind kind;
} Member;

// Maps a number to an unsigned one that sorts the same way.
static uint64_t member_key(const void *item, const void *context) {
    const Member *member = context;
    const char *at = (const char *)item + member->offset;
    union {
        uint8_t u8;
        uint16_t u16;
        uint32_t u32;
        uint64_t u64;
        float f32;
        double f64;
    } number;
    uint64_t bits;
    switch (member->size) {
    case 1: memcpy(&number, at, 1), bits = number.u8; break;
    case 2: memcpy(&number, at, 2), bits = number.u16; break;
    case 4: memcpy(&number, at, 4), bits = number.u32; break;
    default: memcpy(&number, at, 8), bits = number.u64; break;
    }
    uint64_t sign = (uint64_t)1 << (8 * member->size - 1), all = sign | (sign - 1);
    if (member->kind != KM_NUMBER_FLOAT)
        return member->kind == KM_NUMBER_SIGNED ? bits ^ sign : bits;
    if (member->size == 4 ? isnan(number.f32) : isnan(number.f64)) return all;
    return bits & sign ? sign - (bits ^ sign) : sign + bits;
}

void km_array_sort_by(KmArrayFields array, const void *first_key, size_t key_size,
                      KmNumberKind kind) {
    if (!first_key || key_size == 0 || key_size > 8) return;
    Member member = {(size_t)((const char *)first_key - items_of(array)), key_size, kind};
    km__sort_by_key(items_of(array), *array.count, array.item_size, member_key, &member);
}
