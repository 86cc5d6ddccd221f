#include "base/file.h"
#include "support/test.h"

#include <limits.h>

static const char *const names[] = {"picture.png", "picture.jpg"};

// The bytes of a small picture, saved under `name`.
static FileBytes encoded(const char *name) {
    KmImage image = km_image(24, 20);
    for (int i = 0; i < 24 * 20; i++) km_image_pixels(image)[i] = (KmPixel){i, i * 7, i / 2, 255};
    const char *path = scratch_path(name);
    assert_true(km_image_save(image, path));
    FileBytes file;
    assert_null(km__read_file(path, 1 << 20, &file));
    return file;
}

static void assert_harmless_failure(const char *path, const char *cause) {
    capture_log();
    KmImage image = km_image_load(path);
    assert_false(km_ok(image));
    assert_contains(km_error(image), path);
    assert_contains(km_error(image), cause);
    assert_int_equal(km_image_size(image).w, 0);
    assert_null(km_image_pixels(image));
    km_free(image);
    assert_int_equal(logged_count(), 1);
}

TEST(a_new_image_is_transparent) {
    KmImage image = km_image(3, 2);
    assert_int_equal(km_image_size(image).w, 3);
    assert_int_equal(km_image_size(image).h, 2);
    assert_memory_equal(km_image_pixels(image), (KmPixel[6]){{0}}, 6 * sizeof(KmPixel));
}

TEST(an_impossible_size_is_refused) {
    capture_log();
    assert_contains(km_error(km_image(0, 5)), "at least 1 by 1");
    assert_contains(km_error(km_image(-4, -4)), "at least 1 by 1");
    assert_contains(km_error(km_image(16384, 16385)), "over the limit");
    assert_contains(km_error(km_image(INT_MAX, INT_MAX)), "over the limit");
}

TEST(a_missing_empty_or_foreign_file_gives_a_harmless_handle) {
    assert_harmless_failure(scratch_path("absent.png"), "no such file");
    assert_harmless_failure(scratch_file("empty.png", "", 0), "empty");
    assert_harmless_failure(scratch_file("page.png", "<html>", 6),
                            "(PNG, JPEG, WebP, GIF, BMP, QOI, SVG, TGA)");
    assert_harmless_failure(scratch_path(""), "folder");
    assert_false(km_ok(km_image_load(nullptr)));
}

TEST(content_wins_over_the_extension) {
    for (int i = 0; i < 2; i++) {
        FileBytes file = encoded(names[i]);
        KmImage image = km_image_load(scratch_file(names[1 - i], file.bytes, file.size));
        assert_int_equal(km_image_size(image).w, 24);
        free(file.bytes);
    }
}

TEST(a_failed_save_says_why) {
    capture_log();
    KmImage image = km_image(70000, 1);
    assert_false(km_image_save(image, scratch_path("a.gif")));
    assert_contains(logged_text(), "a.gif\": its name must end in one of .png, .jpg, .jpeg");
    assert_false(km_image_save(image, scratch_path("wide.jpg")));
    assert_contains(logged_text(), "at most 65500");
    assert_false(km_image_save(image, scratch_path("absent/a.png")));
    assert_contains(logged_text(), "absent/a.png\": no such file");
    assert_false(km_image_save(image, nullptr));
    km_free(image);
    assert_false(km_image_save(image, scratch_path("freed.png")));
    assert_int_equal(logged_count(), 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_new_image_is_transparent),
        cmocka_unit_test(an_impossible_size_is_refused),
        cmocka_unit_test(a_missing_empty_or_foreign_file_gives_a_harmless_handle),
        cmocka_unit_test(content_wins_over_the_extension),
        cmocka_unit_test(a_failed_save_says_why),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
