// Text takes bounded memory.
#include "support/heap.h"
#include "support/picture.h"
#include "text/fonts.h"

#include "text/pictures.h"

#include <malloc.h>

// All of the process's heap, libraries included. A sanitizer's heap reads as 0.
static double heap_megabytes(void) {
    struct mallinfo2 heap = mallinfo2();
    return (double)(heap.uordblks + heap.hblkhd) / (1 << 20);
}

static void draw_every_kind(int frame) {
    KmText text = km_text("Steady 猫 🐈 \u05D0\u05D1 e\u0301, wrapped in a box", km_center(), 20,
                          .width = 150, .max_lines = 2);
    km_fill(text, KM_BLACK, .blur = 3);
    km_stroke(text, 2, KM_BLUE);
    km_fill(km_text_part(text, 0, frame % 20), KM_WHITE);
    km_fill(km_text("A", km_center(), 600), KM_WHITE);
    km_fill(km_icon("web", km_center(), 24), KM_WHITE);
    km_fill(km_sprite(km_emoji("🌳"), km_center(), 1), KM_WHITE);
    km_fill(km_text(km_format("%d%d", frame * 1234567, frame), km_center(), 20), KM_WHITE);
}

TEST(a_steady_frame_allocates_nothing) {
    int frame = 100;
    for (; frame < 140 && km_frame(); frame++) draw_every_kind(frame);
    assert_true(allocations > 0);
    allocations = 0;
    for (; frame < 180 && km_frame(); frame++) draw_every_kind(frame);
    assert_int_equal(allocations, 0);
}

TEST(memory_stays_level_over_ever_new_strings) {
    // The frames go to a small canvas, and are not shown, so that there can be many of them.
    begin_picture(16, 16);
    double settled = 0;
    size_t cache = 0;
    for (int frame = 0; frame < 10000; frame++) {
        km_reset_frame_memory();
        km_clear(KM_BLACK);
        for (int i = 0; i < 5; i++)
            km_fill(km_text(km_format("%d 点: %08x", frame, km_random_bits()), km_center(), 8),
                    KM_WHITE);
        if (frame % 10 == 0) km_free(end_picture());
        if (frame == 2000) settled = heap_megabytes(), cache = km__layout_cache_size();
    }
    assert_near(heap_megabytes(), settled, 0.5);
    assert_int_equal(km__layout_cache_size(), cache);
}

TEST(a_size_that_animates_makes_no_more_pictures_after_one_sweep) {
    begin_picture(64, 64);
    for (int sweep = 0; sweep < 4; sweep++) {
        uint32_t pictures = km__pictures.made;
        for (int step = 0; step < 435; step++)
            km_fill(km_text("Zoom 猫", km_center(), 8 * powf(1.01f, step + sweep * 0.2f)),
                    KM_WHITE);
        if (sweep > 1) assert_int_equal(km__pictures.made, pictures);
    }
}

TEST(recording_text_leaves_the_live_pictures_alone) {
    KmDrawing drawing = km_drawing();
    begin_picture(64, 64);
    km_fill(km_text("live", km_center(), 20), KM_WHITE);
    km_with(km_record(drawing)) km_fill(km_text("recorded", km_center(), 20), KM_WHITE);
    uint32_t pictures = km__pictures.made;
    km_fill(km_text("evil", km_center(), 20), KM_WHITE);
    assert_int_equal(km__pictures.made, pictures);
}

TEST(the_cache_grows_to_hold_text_that_is_in_steady_use) {
    uint64_t serials[2] = {};
    for (int frame = 0; frame < 8; frame++)
        for (int i = 0; i < 8000; i++) {
            char line[64];
            snprintf(line, sizeof line, "One of many lines that stay the same: %d", i);
            serials[frame % 2] = layout_of(text_at_origin(line, 10))->serial;
        }
    assert_int_equal(serials[0], serials[1]);
    assert_in_range(km__layout_cache_size(), 1, 64 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_frame_allocates_nothing),
        cmocka_unit_test(memory_stays_level_over_ever_new_strings),
        cmocka_unit_test(a_size_that_animates_makes_no_more_pictures_after_one_sweep),
        cmocka_unit_test(recording_text_leaves_the_live_pictures_alone),
        cmocka_unit_test(the_cache_grows_to_hold_text_that_is_in_steady_use),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
