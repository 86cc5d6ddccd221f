// Arrays that grow, of any type that can be copied byte by byte:
//
//     KmArray(House) houses = {0};
//     km_push(houses, (House){.position = spot});
//     km_each(House, house, houses) house->position.x += 1;
//
// Read `houses.items[i]` and `houses.count` directly. Growing may move the items, and so ends the
// life of pointers to them. The macros name their array more than once, so it must be free of side
// effects. An array that the program never frees is released at exit.
#ifndef KM_ARRAY_H
#define KM_ARRAY_H

#include "base.h"

// Names the type of an array of `Type`; all zeros is empty. To pass arrays to functions, name the
// type once: typedef KmArray(House) Houses;
#define KmArray(Type)        \
    struct {                 \
        Type *items;         \
        int count, capacity; \
    }

// km_push(array, value) adds a value at the end.
#define km_push(array, ...) (KM_DETAIL_PLACE_AFTER(array, __VA_ARGS__), (void)(array).count++)
// km_insert(array, index, value) adds a value at `index`, and moves the later items along. An index
// outside 0 to count logs a message, and changes nothing.
#define km_insert(array, index, ...) \
    (KM_DETAIL_PLACE_AFTER(array, __VA_ARGS__), km_array_insert(KM_DETAIL_ARRAY(array), index))
// Removes the last item and gives it. An empty array logs a message, and gives zeros.
#define km_pop(array)                      \
    (km_array_pop(KM_DETAIL_ARRAY(array)), \
     (array).items[(array).count] = (array).items[(array).count])
// Removes one item, and keeps the order of the others. An index with no item logs a message.
#define km_remove(array, index) km_array_remove(KM_DETAIL_ARRAY(array), index)
// Makes room for `total` items, so that adding that many moves nothing.
#define km_reserve(array, total) km_array_reserve(KM_DETAIL_ARRAY(array), total)
// Removes every item, and keeps the memory.
#define km_array_clear(array) ((void)((array).count = 0))
// Releases the memory. The array is then empty, and can be used again.
#define km_array_free(array) km_array_release(KM_DETAIL_ARRAY(array))

// Sorts by a function like that of qsort. Equal items keep their order.
#define km_sort(array, compare) km_array_sort(KM_DETAIL_ARRAY(array), compare)
// Sorts by a member that is a number, smallest first. For example, km_sort_by(houses, position.y).
// Equal items keep their order, and NaN goes last.
#define km_sort_by(array, member)                                                               \
    km_array_sort_by(KM_DETAIL_ARRAY(array), (array).count > 0 ? &(array).items->member : NULL, \
                     sizeof((array).items->member), KM_DETAIL_NUMBER_KIND((array).items->member))

KM_BEGIN_C

// What the macros are made of, for bindings: the addresses of an array's fields.
typedef struct KmArrayFields {
    void *items;
    int *count, *capacity;
    size_t item_size;
} KmArrayFields;

typedef enum KmNumberKind { KM_NUMBER_SIGNED, KM_NUMBER_UNSIGNED, KM_NUMBER_FLOAT } KmNumberKind;

// Running out of memory ends the program with a message.
void km_array_reserve(KmArrayFields array, int64_t total);
// Moves the value that lies just past the last item to `index`.
void km_array_insert(KmArrayFields array, int index);
// Leaves the removed value just past the last item.
void km_array_pop(KmArrayFields array);
void km_array_remove(KmArrayFields array, int index);
void km_array_release(KmArrayFields array);
void km_array_sort(KmArrayFields array, int (*compare)(const void *a, const void *b));
// `first_key` points into the first item.
void km_array_sort_by(KmArrayFields array, const void *first_key, size_t key_size,
                      KmNumberKind kind);

KM_END_C

#define KM_DETAIL_ARRAY(array)                                                 \
    KM_VALUE(KmArrayFields, &(array).items, &(array).count, &(array).capacity, \
             sizeof *(array).items)
// Room is made before the value is read, since it may come from the array itself.
#define KM_DETAIL_PLACE_AFTER(array, ...)                                                        \
    ((array).count < (array).capacity ? (void)0 : km_reserve(array, (int64_t)(array).count + 1), \
     (array).items[(array).count] = (__VA_ARGS__))

#ifdef __cplusplus
#include <type_traits>

template <class Number> constexpr KmNumberKind km_detail_number_kind() {
    static_assert(sizeof(Number) <= 8, "the member is too wide to sort by");
    static_assert(std::is_arithmetic_v<Number> || std::is_enum_v<Number>, "sort by a number");
    if constexpr (std::is_enum_v<Number>)
        return km_detail_number_kind<std::underlying_type_t<Number>>();
    if (std::is_floating_point_v<Number>) return KM_NUMBER_FLOAT;
    return std::is_signed_v<Number> ? KM_NUMBER_SIGNED : KM_NUMBER_UNSIGNED;
}
#define KM_DETAIL_NUMBER_KIND(number) km_detail_number_kind<std::decay_t<decltype(number)>>()
#else
// clang-format off
#define KM_DETAIL_NUMBER_KIND(number) \
    _Generic((number), float: KM_NUMBER_FLOAT, double: KM_NUMBER_FLOAT, \
             signed char: KM_NUMBER_SIGNED, short: KM_NUMBER_SIGNED, int: KM_NUMBER_SIGNED, \
             long: KM_NUMBER_SIGNED, long long: KM_NUMBER_SIGNED, \
             char: (char)-1 < 0 ? KM_NUMBER_SIGNED : KM_NUMBER_UNSIGNED, \
             bool: KM_NUMBER_UNSIGNED, unsigned char: KM_NUMBER_UNSIGNED, \
             unsigned short: KM_NUMBER_UNSIGNED, unsigned: KM_NUMBER_UNSIGNED, \
             unsigned long: KM_NUMBER_UNSIGNED, unsigned long long: KM_NUMBER_UNSIGNED)
// clang-format on
#endif

#endif
