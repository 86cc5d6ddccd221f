#include "geometry/stroke.h"
#include "shapes.h"
#include "support/heap.h"

TEST(a_repeated_frame_allocates_nothing) {
    Outline line = {}, area = {};
    KmArray(KmVec2) points = {};
    for (int frame = 0; frame < 2; frame++) {
        km_seed(1);
        allocations = 0;
        km_array_clear(points);
        for (int i = 0; i < 6 * SHAPE_KINDS; i++) {
            KmShape a = shape_in_slot(0, i), b = shape_in_slot(1, i / 3);
            km__fill_outline(&a, 0.1f, &line);
            km__stroke_outline(&line, 3, &(KmPaint){.dash = 4, .gap = (float)(i % 2)}, 0.1f, &area);
            if (km_hits(a, b)) km_contains(a, b);
            km_push(points, km_closest(a, km_random_in(b)));
            km_sort_by(points, y);
        }
        assert_int_equal(allocations > 0, frame == 0);
    }
    km__outline_free(&line);
    km__outline_free(&area);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_repeated_frame_allocates_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
