#include "support/test.h"

typedef struct Thing {
    int id;
    KmVec2 position;
    double weight;
    int8_t small;
    uint64_t large;
} Thing;

typedef KmArray(int) Numbers;

static const char *as_text(Numbers numbers) {
    const char *text = "";
    km_each(int, number, numbers) text = km_format("%s%d", text, *number);
    return text;
}

TEST(items_are_added_and_removed_in_order) {
    Numbers numbers = {};
    for (int i = 0; i < 4; i++) km_push(numbers, numbers.count + 1);
    km_insert(numbers, 0, 9);
    km_insert(numbers, numbers.count, 8);
    km_insert(numbers, 2, numbers.items[4]);
    assert_string_equal(as_text(numbers), "9142348");
    km_remove(numbers, 1);
    assert_int_equal(km_pop(numbers), 8);
    km_pop(numbers);
    assert_string_equal(as_text(numbers), "9423");
    km_array_clear(numbers);
    assert_string_equal(as_text(numbers), "");
    km_array_free(numbers);
    km_array_free(numbers);
    km_push(numbers, 5);
    assert_string_equal(as_text(numbers), "5");
}

TEST(an_item_of_the_array_can_be_added_while_it_grows) {
    Numbers numbers = {};
    km_push(numbers, 7);
    km_each(int, number, numbers) {
        if (numbers.count < 1000) km_push(numbers, numbers.items[0]);
    }
    for (int i = 0; i < 1000; i++) km_insert(numbers, 1, numbers.items[i]);
    int sum = 0;
    km_each(int, number, numbers) sum += *number;
    assert_int_equal(sum, 14000);
}

TEST(loops_break_continue_nest_and_remove) {
    Numbers numbers = {};
    for (int i = 0; i < 10; i++) km_push(numbers, i);
    int pairs = 0;
    km_each(int, a, numbers) {
        if (*a == 1) continue;
        if (*a == 5) break;
        km_each(int, b, numbers) pairs += *b < *a;
    }
    assert_int_equal(pairs, 0 + 2 + 3 + 4);
    km_each(int, number, numbers) {
        if (*number < 2 || *number > 7) km_remove_current(numbers, number);
    }
    assert_string_equal(as_text(numbers), "234567");
    km_remove_if(int, number, numbers, *number % 3 != 0);
    assert_string_equal(as_text(numbers), "36");
}

TEST(a_list_from_a_call_is_fetched_once) {
    KmTilemap map = km_tilemap_parse("x.xx.x", ".x", 8);
    int columns = 0;
    km_each(KmCell, cell, km_find_tiles(map, 'x')) {
        km_set_tile(map, *cell, '.');
        columns = columns * 10 + cell->x + 1;
    }
    assert_int_equal(columns, 1346);
    km_each(const KmCell, cell, km_find_tiles(map, 'x')) fail();
}

TEST(misuse_is_reported_and_harmless) {
    capture_log();
    Numbers numbers = {};
    assert_int_equal(km_pop(numbers), 0);
    km_remove(numbers, 0);
    km_insert(numbers, 1, 5);
    km_insert(numbers, -1, 5);
    km_reserve(numbers, -3);
    assert_int_equal(numbers.count, 0);
    assert_int_equal(logged_count(), 4);
    assert_contains(logged_text(), "index -1 is outside an array of 0 items");
}

static int by_id(const void *a, const void *b) {
    return ((const Thing *)a)->id - ((const Thing *)b)->id;
}

static int by_last_digit_falling(const void *a, const void *b) {
    return ((const Thing *)b)->id % 10 - ((const Thing *)a)->id % 10;
}

#define assert_sorted(things, key)                                           \
    for (int i = 1; i < (things).count; i++) {                               \
        const Thing *a = &(things).items[i - 1], *b = a + 1;                 \
        assert_true(a->key < b->key || (a->key == b->key && a->id < b->id)); \
    }                                                                        \
    km_sort(things, by_id);                                                  \
    for (int i = 0; i < (things).count; i++) assert_int_equal((things).items[i].id, i)

TEST(sorting_is_stable_for_every_kind_of_number) {
    km_seed(1);
    for (int count = 0; count < 3000; count += 1 + count / 3) {
        KmArray(Thing) things = {};
        for (int id = 0; id < count; id++) {
            int value = km_random_int(-20, 20);
            float y = (float)value / (km_chance(0.5f) ? 4.0f : -4.0f);
            km_push(things, (Thing){id, {0, y}, value * 1e300, value, (uint64_t)value << 40});
        }
        km_sort_by(things, position.y);
        assert_sorted(things, position.y);
        km_sort_by(things, weight);
        assert_sorted(things, weight);
        km_sort_by(things, small);
        assert_sorted(things, small);
        km_sort_by(things, large);
        assert_sorted(things, large);
        km_sort(things, by_last_digit_falling);
        for (int i = 1; i < count; i++) {
            int before = things.items[i - 1].id, id = things.items[i].id;
            assert_true(before % 10 > id % 10 || (before % 10 == id % 10 && before < id));
        }
    }
}

TEST(nan_sorts_last) {
    KmArray(KmVec2) points = {};
    const float values[] = {-NAN, INFINITY, NAN, -INFINITY, 1};
    for (int i = 0; i < 5; i++) km_push(points, km_vec2((float)i, values[i]));
    km_sort_by(points, y);
    const int order[] = {3, 4, 1, 0, 2};
    for (int i = 0; i < 5; i++) assert_near(points.items[i].x, order[i], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(items_are_added_and_removed_in_order),
        cmocka_unit_test(an_item_of_the_array_can_be_added_while_it_grows),
        cmocka_unit_test(loops_break_continue_nest_and_remove),
        cmocka_unit_test(a_list_from_a_call_is_fetched_once),
        cmocka_unit_test(misuse_is_reported_and_harmless),
        cmocka_unit_test(sorting_is_stable_for_every_kind_of_number),
        cmocka_unit_test(nan_sorts_last),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
