#include "base/file.h"
#include "support/test.h"

#include <SDL3/SDL_filesystem.h>

static const char *suite_folder(void) {
    const char *data = getenv("KOMA_TEST_DATA");
    if (!data) {
        print_message("set KOMA_TEST_DATA to a folder whose pngsuite/ holds the png/ and json/ "
                      "folders of github.com/lunapaint/pngsuite\n");
        skip();
    }
    return km_format("%s/pngsuite", data);
}

// The expected samples are a JSON array, at 16 bits where the file has 16.
static void check_samples(KmImage image, const char *name, const char *json) {
    KmSize size = km_image_size(image);
    const uint8_t *samples = (const uint8_t *)km_image_pixels(image);
    double scale = strstr(name, "16.png") ? 255.0 / 65535 : 1;
    int count = 0;
    for (char *next = strpbrk(json, "0123456789"); next; next = strpbrk(next, "0123456789")) {
        long expected = lround(strtod(next, &next) * scale);
        assert_true(count < size.w * size.h * 4);
        if (samples[count] != expected)
            fail_msg("%s: sample %d is %d, not %ld", name, count, samples[count], expected);
        count++;
    }
    assert_int_equal(count, size.w * size.h * 4);
}

TEST(every_valid_file_of_pngsuite_has_the_right_pixels_and_every_corrupt_one_is_refused) {
    const char *folder = suite_folder();
    int count;
    char **names = SDL_GlobDirectory(km_format("%s/png", folder), "*.png", 0, &count);
    assert_true(count >= 175);
    for (int i = 0; i < count; i++) {
        capture_log();
        KmImage image = km_image_load(km_format("%s/png/%s", folder, names[i]));
        if (names[i][0] == 'x') {
            assert_false(km_ok(image));
            assert_contains(km_error(image), names[i]);
        } else {
            assert_string_equal(logged_text(), "");
            FileBytes json;
            assert_null(
                km__read_file(km_format("%s/json/%.8s.json", folder, names[i]), 1 << 20, &json));
            check_samples(image, names[i], (char *)json.bytes);
            free(json.bytes);
        }
        km_free(image);
    }
    SDL_free(names);
}

TEST(saving_and_loading_keeps_every_sample_even_under_zero_alpha) {
    Uint64 seed = 1;
    for (int round = 0; round < 20; round++) {
        int w = 1 + SDL_rand_r(&seed, 90), h = 1 + SDL_rand_r(&seed, 90);
        KmImage image = km_image(w, h);
        uint8_t *samples = (uint8_t *)km_image_pixels(image);
        bool opaque = round % 2;
        for (int i = 0; i < w * h * 4; i++)
            samples[i] = opaque && i % 4 == 3 ? 255 : SDL_rand_r(&seed, 256);
        const char *path = scratch_path("noise.PNG");
        assert_true(km_image_save(image, path));
        KmImage loaded = km_image_load(path);
        assert_int_equal(km_image_size(loaded).w, w);
        assert_int_equal(km_image_size(loaded).h, h);
        assert_memory_equal(km_image_pixels(loaded), samples, w * h * 4);
    }
}

TEST(a_header_that_claims_too_many_pixels_is_refused) {
    static const char huge[] = "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\1\x86\xA0\0\1\x86\xA0\x08\x06\0\0\0"
                               "\xA8\x52\x0B\xC8\0\0\0\0IDAT";
    capture_log();
    KmImage image = km_image_load(scratch_file("huge.png", huge, sizeof huge));
    assert_contains(km_error(image), "100000 by 100000 is over the limit of 268435456 pixels");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            every_valid_file_of_pngsuite_has_the_right_pixels_and_every_corrupt_one_is_refused),
        cmocka_unit_test(saving_and_loading_keeps_every_sample_even_under_zero_alpha),
        cmocka_unit_test(a_header_that_claims_too_many_pixels_is_refused),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
