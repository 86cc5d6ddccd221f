#include "base/file.h"
#include "base/watch.h"
#include "support/test.h"

#include <SDL3/SDL_timer.h>

static void count_change(void *owner) { ++*(int *)owner; }

static void poll(int times) {
    for (int i = 0; i < times; i++) {
        SDL_Delay(WATCH_POLL_MS + 1);
        km__poll_watches();
    }
}

TEST(each_save_is_told_once_even_at_the_same_size_within_a_second) {
    int changes = 0;
    const char *path = scratch_file("shader", "aaa", 3);
    km__watch(path, count_change, &changes);
    poll(2);
    assert_int_equal(changes, 0);
    scratch_file("shader", "bbb", 3);
    poll(3);
    assert_int_equal(changes, 1);
    assert_null(km__write_file(path, "ccc", 3));
    poll(3);
    assert_int_equal(changes, 2);

    km__unwatch(&changes);
    scratch_file("shader", "dddd", 4);
    poll(2);
    assert_int_equal(changes, 2);
}

TEST(a_file_that_is_still_growing_is_not_told) {
    int changes = 0;
    km__watch(scratch_file("slow", "", 0), count_change, &changes);
    for (int size = 1; size <= 4; size++) {
        scratch_file("slow", "abcd", size);
        poll(1);
        assert_int_equal(changes, 0);
    }
    poll(1);
    assert_int_equal(changes, 1);
    km__unwatch(&changes);
}

TEST(a_file_is_told_when_it_appears_but_not_when_it_goes) {
    int changes = 0;
    const char *path = scratch_path("late");
    km__watch(path, count_change, &changes);
    scratch_file("late", "a", 1);
    poll(2);
    assert_int_equal(changes, 1);
    assert_int_equal(remove(path), 0);
    poll(2);
    assert_int_equal(changes, 1);
    km__unwatch(&changes);
}

static int successors_told;

static void hand_over(void *owner) {
    km__unwatch(owner);
    for (int i = 0; i < 40; i++) km__watch(owner, count_change, &successors_told);
}

TEST(a_callback_may_watch_and_unwatch) {
    char *path = (char *)scratch_file("chain", "a", 1);
    km__watch(path, hand_over, path);
    scratch_file("chain", "bb", 2);
    poll(3);
    assert_int_equal(successors_told, 0);
    scratch_file("chain", "ccc", 3);
    poll(2);
    assert_int_equal(successors_told, 40);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_save_is_told_once_even_at_the_same_size_within_a_second),
        cmocka_unit_test(a_file_that_is_still_growing_is_not_told),
        cmocka_unit_test(a_file_is_told_when_it_appears_but_not_when_it_goes),
        cmocka_unit_test(a_callback_may_watch_and_unwatch),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
