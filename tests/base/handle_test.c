#include "base/handle.h"
#include "support/test.h"

static int destroyed;
static void count_destruction(void *object) { destroyed++; }
static const KmHandleType apple = {"apple", count_destruction}, pear = {"pear", count_destruction};
static int object;

TEST(a_freed_handle_is_stale_even_after_its_slot_is_reused) {
    capture_log();
    uint32_t first = km_handle_new(&apple, &object);
    assert_ptr_equal(km__handle_get(&apple, first), &object);
    km_handle_free(first);
    assert_int_equal(destroyed, 1);
    for (int i = 0; i < 10000; i++) {
        uint32_t next = km_handle_new(&apple, &object);
        assert_false(km_handle_ok(first));
        assert_null(km__handle_get(&apple, first));
        km_handle_free(next);
    }
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "after km_free");
    assert_int_equal(km__handle_count(), 0);
}

TEST(a_handle_of_another_type_is_refused) {
    capture_log();
    assert_null(km__handle_get(&pear, km_handle_new(&apple, &object)));
    assert_contains(logged_text(), "apple was used in place of type pear");
}

TEST(a_failed_handle_keeps_its_error_and_logs_it_once) {
    capture_log();
    uint32_t id = km_handle_failed(&apple, "cannot load \"%s\"", "りんご");
    assert_null(km__handle_get(&apple, id));
    assert_false(km_handle_ok(id));
    assert_string_equal(km_handle_error(id), "cannot load \"りんご\"");
    km_handle_free(id);
    km_handle_free(0);
    assert_int_equal(logged_count(), 1);
}

TEST(formatted_text_lasts_while_frame_memory_grows) {
    const char *first = km_format("%d%%", 50), *wide = km_format("%100000d", 7);
    for (int i = 0; i < 20000; i++) assert_int_equal(strtol(km_format("%d", i), nullptr, 10), i);
    assert_string_equal(first, "50%");
    assert_int_equal(strlen(wide), 100000);
    km_reset_frame_memory();
    const char *zeros = km_frame_memory(100);
    assert_int_equal((uintptr_t)zeros % 16, 0);
    for (int i = 0; i < 100; i++) assert_int_equal(zeros[i], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_freed_handle_is_stale_even_after_its_slot_is_reused),
        cmocka_unit_test(a_handle_of_another_type_is_refused),
        cmocka_unit_test(a_failed_handle_keeps_its_error_and_logs_it_once),
        cmocka_unit_test(formatted_text_lasts_while_frame_memory_grows),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
