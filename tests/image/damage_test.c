#include "damage.h"

TEST(a_file_that_is_cut_off_anywhere_is_an_error_that_names_it) {
    for (const Original *file = originals; file < originals + km_count(originals); file++) {
        assert_true(decodes(file->bytes, file->size));
        capture_log();
        const char *path = scratch_file("cut", file->bytes, (size_t)file->size * 3 / 4);
        assert_contains(km_error(km_image_load(path)),
                        km_format("%s\": the file is cut off", path));
        // Some formats end in a mark that no pixel needs.
        for (int size = 1; size < file->size - 4; size++)
            if (decodes(file->bytes, size)) fail_msg("%d bytes of %s load", size, file->name);
    }
}

TEST(a_spoilt_file_gives_either_pixels_or_a_cause) { spoil_every_format(300, 1); }

TEST(a_header_that_claims_too_many_pixels_is_refused) {
    static const struct {
        const char *name;
        int at, length;
        const char *size;
    } claims[] = {{"plain.gif", 6, 4, "\xFF\xFF\xFF\xFF"},
                  {"rle.bmp", 18, 8, "\xFF\xFF\xFF\x7F\0\0\0\x80"},
                  {"os2.bmp", 18, 4, "\xFF\xFF\xFF\xFF"},
                  {"rle.tga", 12, 4, "\xFF\xFF\xFF\xFF"},
                  {"moving.webp", 24, 6, "\0\x80\0\0\x80\0"},
                  {"sample.qoi", 4, 8, "\0\1\0\0\0\1\0\0"}};
    capture_log();
    for (int i = 0; i < km_count(claims); i++) {
        FileBytes file = scratch_bytes(claims[i].name);
        memcpy(file.bytes + claims[i].at, claims[i].size, (size_t)claims[i].length);
        assert_contains(km_error(km_image_decode(file.bytes, file.size)), "over the limit");
    }
    FileBytes gif = scratch_bytes("moving.gif");
    memcpy(gif.bytes + 6, "\0\x30\0\x30", 4);
    assert_contains(km_error(km_flipbook_decode(gif.bytes, gif.size)),
                    "2 frames of 12288 by 12288 are over the limit");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_that_is_cut_off_anywhere_is_an_error_that_names_it),
        cmocka_unit_test(a_spoilt_file_gives_either_pixels_or_a_cause),
        cmocka_unit_test(a_header_that_claims_too_many_pixels_is_refused),
    };
    return cmocka_run_group_tests(tests, write_originals, NULL);
}
