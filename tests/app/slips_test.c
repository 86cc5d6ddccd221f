// The slips that a beginner makes each get one message, and right programs get none.
#include "support/test.h"

TEST(drawing_with_nothing_to_draw_on) {
    capture_log();
    km_with(km_target(km_image(8, 8))) km_fill(km_text("a", km_center(), 8), KM_RED);
    km_text_metrics(km_text("a", km_center(), 8));
    assert_int_equal(logged_count(), 0);
    km_fill(km_circle(km_center(), 8), KM_RED);
    assert_contains(logged_text(), "call km_open first");
}

TEST(colours_in_the_units_of_other_frameworks) {
    capture_log();
    assert_near(km_rgb(40.5f, 3, 1).r + km_rgb(4, 2, 1).r + km_hex(0xff0000).r, 45.5, 0);
    assert_int_equal(logged_count(), 0);
    assert_near(km_rgb(255, 128, 0).g, 128, 0);
    assert_contains(logged_text(), "from 0 to 1, not to 255");
    assert_near(km_hex(0xff0000ff).b, 1, 0);
    assert_contains(logged_text(), "km_hex takes 0xRRGGBB");
    km_hsv(120, 100, 100);
    assert_contains(logged_text(), "radians");
}

TEST(filling_a_line) {
    capture_log();
    km_with(km_target(km_image(8, 8))) km_fill(km_line(km_vec2(0, 0), km_center()), KM_RED);
    assert_contains(logged_text(), "km_stroke");
}

TEST(making_a_resource_in_every_frame) {
    km_open("Slips", .size = {16, 16});
    capture_log();
    for (int i = 0; i < 500; i++) km_data();
    for (int i = 0; i < 150 && km_frame(); i++) km_free(km_canvas(1, 1));
    assert_int_equal(logged_count(), 0);
    for (int i = 0; i < 250 && km_frame(); i++) km_canvas(1, 1);
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "made a new texture, and none was freed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drawing_with_nothing_to_draw_on),
        cmocka_unit_test(colours_in_the_units_of_other_frameworks),
        cmocka_unit_test(filling_a_line),
        cmocka_unit_test(making_a_resource_in_every_frame),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
