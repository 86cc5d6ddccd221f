// Arrays, frame memory, messages, handles and files.
#include "case.h"

#include <stdio.h>
#include <string.h>

typedef struct House {
    KmVec2 position;
    char rest[56];
} House;

typedef KmArray(House) Houses;

static void refill(Houses *houses, int count, float rows) {
    km_array_clear(*houses);
    REPEAT(count) km_push(*houses, (House){.position.y = floorf(km_random(0, rows))});
}

static int by_row(const void *a, const void *b) {
    float first = ((const House *)a)->position.y, second = ((const House *)b)->position.y;
    return (first > second) - (first < second);
}

// An array of 64-byte `houses`, in so many rows, is made afresh for each round.
#define ARRAYS(name, rows, ...)                 \
    CASE(name, "item", 1000, 100000) {          \
        Houses houses = {};                     \
        ROUNDS(n) {                             \
            UNTIMED() refill(&houses, n, rows); \
            __VA_ARGS__;                        \
        }                                       \
    }

ARRAYS("km_each", 1, km_each(House, house, houses) house->position.x += 1)
ARRAYS("km_pop", 1, while (houses.count) KEEP(km_pop(houses).position))
ARRAYS("km_remove_if, a half", 2, km_remove_if(House, house, houses, house->position.y > 0))
ARRAYS("km_remove_current, one in 50", 50,
       km_each(House, house, houses) if (house->position.y == 0) km_remove_current(houses, house))
ARRAYS("km_sort", 1e6f, km_sort(houses, by_row))
ARRAYS("km_sort_by", 1e6f, km_sort_by(houses, position.y))
ARRAYS("km_sort_by, all equal", 1, km_sort_by(houses, position.y))
ARRAYS("km_shuffle", 1, km_shuffle(houses.items, houses.count))

CASE("km_sort_by, many short arrays", "item", 4, 64) {
    KmVec2 *points = scatter(n * 64, km_rect(0, 0, 9, 9));
    KmArray(KmVec2) few = {};
    km_reserve(few, n);
    few.count = n;
    ROUNDS(n * 64)
        REPEAT(64) {
            memcpy(few.items, points + i * n, n * sizeof *points);
            km_sort_by(few, y);
        }
}

CASE("km_push to a new array", "item", 1000, 1000000) {
    KmArray(int) numbers = {};
    ROUNDS(n) {
        REPEAT(n) km_push(numbers, i);
        km_array_free(numbers);
    }
}

CASE("making and freeing many arrays", "array", 1000, 100000) {
    KmArray(int) *lists = km_allocate(n * sizeof *lists);
    ROUNDS(n) {
        REPEAT(n) km_push(lists[i], i);
        REPEAT(n) km_array_free(lists[i]);
    }
}

CASE("km_frame_memory of 24 bytes", "call", 1000, 1000000) {
    ROUNDS(n)
        REPEAT(n) KEEP(km_frame_memory(24));
}

CASE("km_format", "call", 1000, 100000) {
    ROUNDS(n)
        REPEAT(n) KEEP(km_format("Score %d", i));
}

static void ignore(const char *message, void *context) { (void)message, (void)context; }

CASE("km_log of the same messages again", "call", 10, 1000) {
    km_set_logger(ignore, nullptr);
    ROUNDS(n)
        REPEAT(n) km_log("enemy %d is lost", i);
}

CASE("km_print in every frame", "line", 1, 1000) {
    FRAMES(n)
        REPEAT(n) km_print("frame %d, enemy %d", km_frame_count(), i);
}

CASE("making and freeing handles", "handle", 100, 50000) {
    KmDrawing *handles = km_allocate(n * sizeof *handles);
    ROUNDS(n) {
        REPEAT(n) handles[i] = km_drawing();
        REPEAT(n) km_free(handles[i]);
    }
}

CASE("using a freed handle", "call", 1000, 100000) {
    km_set_logger(ignore, nullptr);
    KmImage image = km_image(1, 1);
    km_free(image);
    ROUNDS(n)
        REPEAT(n) KEEP(km_image_get(image, 0, 0));
}

CASE("a frame among idle handles", "frame", 100, 50000) {
    REPEAT(n) km_data();
    FRAMES(1) continue;
}

static void make_files(int count) {
    REPEAT(count) write_file(km_format("%d.toml", i), "level = 1\n");
}

CASE("km_list_files", "file", 20, 2000) {
    make_files(n);
    ROUNDS(n) KEEP(km_list_files(".", "*.toml"));
}

CASE("km_file_exists", "call", 20, 200) {
    make_files(n);
    ROUNDS(n)
        REPEAT(n) KEEP(km_file_exists(km_format("%d.toml", i)));
}

CASE("km_save_path again", "call", 10, 1000) {
    ROUNDS(n)
        REPEAT(n) KEEP(km_save_path("bench", km_format("slot%d.toml", i)));
}

CASE("a frame with watched files", "file", 10, 1000) {
    make_files(n);
    REPEAT(n) km_watch(km_data_load(km_format("%d.toml", i)));
    FRAMES(n) continue;
}
