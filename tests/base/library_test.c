#include "support/test.h"

#include <SDL3/SDL_stdinc.h>

static int destroyed;
static void count_destruction(void *object) { destroyed += *(int *)object; }

TEST(a_library_has_handles_of_its_own) {
    static const KmHandleType type = {"widget", count_destruction};
    int weight = 3;
    struct {
        uint32_t id;
    } widget = {km_handle_new(&type, &weight)};
    assert_true(km_ok(widget) && km_handle_object(&type, widget.id) == &weight);
    km_free(widget);
    capture_log();
    assert_null(km_handle_object(&type, widget.id));
    assert_contains(logged_text(), "widget was used after km_free");
    widget.id = km_handle_failed(&type, "no %s", "luck");
    assert_string_equal(km_error(widget), "no luck");
    km_free(widget);
    assert_int_equal(destroyed, 3);
}

TEST(base64_decodes_at_every_length) {
    const char *coded[] = {"", "Sw==", "S28=", "S29t", "S29t\r\n YQ"};
    for (size_t size = 0; size < (size_t)km_count(coded); size++) {
        KmBytes bytes = km_decode_base64(coded[size]);
        assert_true(bytes.size == size && memcmp(bytes.data, "Koma", size) == 0 &&
                    !bytes.data[size]);
        free(bytes.data);
    }
    assert_string_equal(km_decode_base64("S2*").error, "it is not base64");
}

TEST(inflating_holds_to_the_size_it_is_given) {
    // One stored block, and its Adler-32.
    const char packed[] = "\x78\x01\x01\x02\x00\xfd\xff"
                          "hi"
                          "\x01\x3b\x00\xd2";
    KmBytes bytes = km_inflate(packed, sizeof packed - 1, 2);
    assert_string_equal((char *)bytes.data, "hi");
    free(bytes.data);
    const size_t wrong_sizes[] = {1, 3, SIZE_MAX};
    for (int i = 0; i < km_count(wrong_sizes); i++)
        assert_contains(km_inflate(packed, sizeof packed - 1, wrong_sizes[i]).error,
                        "does not unpack to");
    assert_contains(km_inflate(packed, 8, 2).error, "not whole");
}

TEST(a_named_file_is_looked_for_beside_the_one_that_names_it) {
    assert_string_equal(km_path_beside("maps/cave.tmj", "../art/a.png"), "maps/../art/a.png");
    assert_string_equal(km_path_beside("cave.tmj", "a.png"), "a.png");
    assert_string_equal(km_path_beside("maps/cave.tmj", "/art/a.png"), "/art/a.png");
}

TEST(every_code_point_is_read_back_from_its_utf8) {
    for (int code = 1; code <= 0x10FFFF; code = code == 0xD7FF ? 0xE000 : code + 1) {
        char text[8] = {};
        const char *end = SDL_UCS4ToUTF8(code, text), *at = text;
        assert_int_equal(km_read_code_point(&at), code);
        assert_ptr_equal(at, end);
        assert_true(km_read_code_point(&at) == 0 && at == end);
    }
}

TEST(each_byte_that_is_not_utf8_is_one_replacement_mark) {
    // Stray, overlong three ways, a surrogate, past U+10FFFF, cut short twice, and Shift JIS.
    const char *wrong[] = {"\x80",         "\xC1\xBF",         "\xE0\x9F\xBF", "\xF0\x8F\xBF\xBF",
                           "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE3\x81",     "\xF0\xA0\xAE",
                           "\x82\xA0",     "\xF8\x90\x80\x80"};
    for (int i = 0; i < km_count(wrong); i++) {
        const char *at = wrong[i];
        for (size_t n = 0; n < strlen(wrong[i]); n++)
            assert_int_equal(km_read_code_point(&at), 0xFFFD);
        assert_int_equal(*at, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_library_has_handles_of_its_own),
        cmocka_unit_test(base64_decodes_at_every_length),
        cmocka_unit_test(inflating_holds_to_the_size_it_is_given),
        cmocka_unit_test(a_named_file_is_looked_for_beside_the_one_that_names_it),
        cmocka_unit_test(every_code_point_is_read_back_from_its_utf8),
        cmocka_unit_test(each_byte_that_is_not_utf8_is_one_replacement_mark),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
