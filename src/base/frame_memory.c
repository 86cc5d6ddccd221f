// A bump allocator whose blocks merge at the end of a frame, until one holds a whole frame.
#include "base/exit.h"
#include "base/log.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

constexpr int SMALLEST_BLOCK = 16 * 1024;

typedef struct Block {
    struct Block *previous;
    size_t size, used;
    alignas(16) char bytes[];
} Block;

static Block *newest;

static void free_blocks(void) {
    while (newest) {
        Block *previous = newest->previous;
        free(newest);
        newest = previous;
    }
}

static void add_block(size_t size) {
    km__on_exit(EXIT_BASE, free_blocks);
    Block *block = km__reallocate(nullptr, sizeof(Block) + size);
    *block = (Block){.previous = newest, .size = size};
    newest = block;
}

static char *take(size_t size) {
    if (size > SIZE_MAX / 4) km__fatal("out of memory: could not get %zu bytes", size);
    size = (size + 15) & ~(size_t)15;
    if (!newest || size > newest->size - newest->used) {
        size_t next = newest ? newest->size * 2 : SMALLEST_BLOCK;
        add_block(size > next ? size : next);
    }
    newest->used += size;
    return newest->bytes + newest->used - size;
}

void km_reset_frame_memory(void) {
    if (!newest) return;
    if (newest->previous) {
        size_t total = 0;
        for (Block *block = newest; block; block = block->previous) total += block->size;
        free_blocks();
        add_block(total);
    }
    newest->used = 0;
}

void *km_frame_memory(size_t size) { return memset(take(size), 0, size); }

const char *km_format_list(const char *format, va_list arguments) {
    if (!format) return "";
    // Most strings fit in what is left of the block, and are then formatted only once.
    char *spare = take(0);
    size_t room = newest->size - newest->used;
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(spare, room, format, again);
    va_end(again);
    if (length < 0) return "";
    char *text = take((size_t)length + 1);
    if (text != spare) vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

const char *km_format(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = km_format_list(format, arguments);
    va_end(arguments);
    return text;
}
