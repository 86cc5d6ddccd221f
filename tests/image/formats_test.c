#include "samples.h"

static const KmPixel *as_imagemagick_reads(const char *name) {
    shell(km_format("convert %s -auto-orient -depth 8 expected.rgba", name));
    return (const KmPixel *)scratch_bytes("expected.rgba").bytes;
}

TEST(each_kind_of_file_has_the_pixels_that_imagemagick_sees) {
    write_source();
    for (int i = 0; i < km_count(samples); i++) {
        write_sample(samples[i]);
        const KmPixel *expected = as_imagemagick_reads(samples[i].name);
        FileBytes file = scratch_bytes(samples[i].name);
        KmImage images[] = {km_image_load(scratch_file("素材 é.PNG", file.bytes, file.size)),
                            km_image_decode(file.bytes, file.size)};
        for (int j = 0; j < km_count(images); j++) {
            int difference = image_difference(images[j], expected, SAMPLE_W, SAMPLE_H);
            if (difference > samples[i].tolerance)
                fail_msg("%s differs by %d", samples[i].name, difference);
        }
    }
}

TEST(imagemagick_reads_what_koma_saves) {
    write_source();
    for (int opaque = 0; opaque < 2; opaque++) {
        KmImage image = km_image(SAMPLE_W, SAMPLE_H);
        KmPixel *pixels = km_image_pixels(image);
        memcpy(pixels, scratch_bytes("source.rgba").bytes, sizeof *pixels * SAMPLE_W * SAMPLE_H);
        for (int i = 0; opaque && i < SAMPLE_W * SAMPLE_H; i++) pixels[i].a = 255;
        assert_true(km_image_save(image, scratch_path("saved.png")));
        assert_memory_equal(as_imagemagick_reads("saved.png"), pixels,
                            sizeof *pixels * SAMPLE_W * SAMPLE_H);
    }
}

TEST(qoi_has_the_pixels_that_its_specification_gives) {
    const KmPixel expected[] = {{10, 20, 30, 40}, {11, 19, 30, 40}, {17, 24, 34, 40},
                                {17, 24, 34, 40}, {1, 2, 3, 40},    {10, 20, 30, 40}};
    assert_int_equal(
        image_difference(km_image_decode(sample_qoi, sizeof sample_qoi), expected, 3, 2), 0);
}

TEST(a_tga_can_start_in_any_corner_and_pad_its_pixels) {
    for (int corner = 0; corner < 4; corner++) {
        const uint8_t file[] = {0, 0, 2, [12] = 2, 0, 2, 0, 32, corner << 4, 0, 0, 1, 0,
                                0, 0, 2, 0,        0, 0, 3, 0,  0,           0, 4, 0};
        KmPixel expected[4];
        for (int i = 0; i < 4; i++) expected[i ^ corner ^ 2] = (KmPixel){i + 1, 0, 0, 255};
        assert_int_equal(image_difference(km_image_decode(file, sizeof file), expected, 2, 2), 0);
    }
}

TEST(a_webp_photo_comes_upright) {
    const char exif[] = "II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0";
    scratch_file("exif", exif, sizeof exif);
    write_source();
    write_sample((Sample){"flat.webp", "-define webp:lossless=true ", 0});
    shell("webpmux -set exif exif flat.webp -o turned.webp");
    assert_int_equal(image_difference(km_image_load(scratch_path("turned.webp")),
                                      as_imagemagick_reads("flat.webp -rotate 90"), SAMPLE_H,
                                      SAMPLE_W),
                     0);
}

TEST(an_animation_has_the_frames_that_imagemagick_composes) {
    write_animations();
    const KmPixel *expected = as_imagemagick_reads("moving.gif -coalesce");
    const float delays[] = {0.05f, 0.2f, 0.1f, 0.07f, 0.3f};
    const char *names[] = {"moving.gif", "moving.webp"};
    for (int i = 0; i < km_count(names); i++) {
        assert_int_equal(image_difference(km_image_load(scratch_path(names[i])), expected, 12, 10),
                         0);
        KmFlipbook book = km_flipbook_load(scratch_path(names[i]));
        assert_int_equal(km_flipbook_count(book), 5);
        assert_near(km_flipbook_duration(book), 0.72, 1e-6);
        for (int frame = 0; frame < 5; frame++) {
            KmImage image = km_texture_read(km_flipbook_frame(book, frame));
            assert_int_equal(image_difference(image, expected + frame * 120, 12, 10), 0);
            assert_near(km_flipbook_delay(book, frame), delays[frame], 1e-6);
        }
    }
}

TEST(a_flipbook_loops_both_ways_and_owns_its_frames) {
    write_animations();
    KmFlipbook book = km_flipbook_load(scratch_path("moving.gif"));
    const double times[] = {0, 0.049, 0.05, 0.35, 0.719, 0.72, 720.3, -0.01, NAN, INFINITY};
    const int frames[] = {0, 0, 1, 3, 4, 0, 2, -1, 0, 5};
    for (int i = 0; i < km_count(times); i++)
        assert_int_equal(km_flipbook_at(book, times[i]).id, km_flipbook_frame(book, frames[i]).id);
    KmTexture frame = km_flipbook_frame(book, 2);
    km_free(book);
    assert_false(km_ok(frame));
}

TEST(a_still_picture_is_one_frame_and_a_missing_one_is_harmless) {
    KmFlipbook still = km_flipbook_decode(sample_qoi, sizeof sample_qoi);
    assert_int_equal(km_flipbook_count(still), 1);
    assert_true(km_texture_size(km_flipbook_at(still, 12.5)).x == 3);

    capture_log();
    KmFlipbook book = km_flipbook_load("absent.gif");
    assert_contains(km_error(book), "cannot load flipbook \"absent.gif\"");
    assert_true(!km_flipbook_count(book) && !km_flipbook_duration(book));
    assert_false(km_ok(km_flipbook_at(book, 1)));
    assert_true(km_texture_size(km_flipbook_frame(book, 3)).x > 0);
    assert_int_equal(logged_count(), 1);
    assert_false(km_ok(km_flipbook_decode(nullptr, 9)) || km_ok(km_image_decode(nullptr, 9)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_of_file_has_the_pixels_that_imagemagick_sees),
        cmocka_unit_test(imagemagick_reads_what_koma_saves),
        cmocka_unit_test(qoi_has_the_pixels_that_its_specification_gives),
        cmocka_unit_test(a_tga_can_start_in_any_corner_and_pad_its_pixels),
        cmocka_unit_test(a_webp_photo_comes_upright),
        cmocka_unit_test(an_animation_has_the_frames_that_imagemagick_composes),
        cmocka_unit_test(a_flipbook_loops_both_ways_and_owns_its_frames),
        cmocka_unit_test(a_still_picture_is_one_frame_and_a_missing_one_is_harmless),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
