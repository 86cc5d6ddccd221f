#include "support/example.h"

TEST(it_is_at_most_fifteen_lines) {
    int lines = 0;
    for (const char *at = file_text(KOMA_SOURCE_DIR "/examples/hello.c"); *at; at++)
        lines += *at == '\n';
    assert_in_range(lines, 1, 15);
}

TEST(the_sun_turns_gold_under_the_mouse) {
    KmImage apart = play_example("hello", .script = "move 400 139").picture;
    assert_pixel(apart, 400, 200, 255, 127, 80, 255, 0);
    assert_picture(apart, "hello");
    assert_pixel(play_example("hello", .script = "move 400 141").picture, 400, 200, 255, 215, 0,
                 255, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_at_most_fifteen_lines),
        cmocka_unit_test(the_sun_turns_gold_under_the_mouse),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
