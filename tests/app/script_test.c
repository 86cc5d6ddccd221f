#include "app/script.h"
#include "support/picture.h"

#include <SDL3/SDL_stdinc.h>

static int frames_until(KmButton button) {
    for (int frame = 1; frame < 1000; frame++)
        if (km_frame() && km_pressed(button)) return frame;
    return -1;
}

TEST(seconds_fall_on_the_same_moment_at_any_rate) {
    const int rates[] = {30, 60, 77, 144};
    for (int i = 0; i < km_count(rates); i++) {
        assert_true(km_play_input(km_format("fps %d\n1s tap a\n1.001s tap b", rates[i])));
        assert_int_equal(frames_until(KM_KEY_A), rates[i]);
        assert_int_equal(frames_until(KM_KEY_B), 1);
    }
}

TEST(lines_play_in_order_of_time_and_then_of_writing) {
    assert_true(km_play_input("9 tap z\n0.05s text \"a\"\n3 text \"b\"\n0.04s text \"c\"\n"
                              "3 text \"d\"\ntap y"));
    assert_int_equal(frames_until(KM_KEY_Y), 3);
    assert_string_equal(km_typed(), "cabd");
    assert_int_equal(frames_until(KM_KEY_Z), 6);
}

TEST(a_script_reads_the_same_however_it_was_saved) {
    const char *scripts[] = {
        "koma-input 1\n2 click 1.5 20 mouse_right\n",
        "\xEF\xBB\xBFkoma-input 1\r\n\r\n2 click 1.5 20 mouse_right\r\n",
        "# note\r  2\tCLICK  +1.50 2e1  Mouse_Right# why\r",
    };
    for (int i = 0; i < km_count(scripts); i++) {
        assert_true(km_play_input(km_format("%s1 move 0 0", scripts[i])));
        assert_int_equal(frames_until(KM_MOUSE_RIGHT), 2);
        assert_true(km_mouse().x == 1.5f && km_mouse().y == 20);
    }
}

TEST(a_seed_starts_the_random_numbers_again) {
    km_seed(UINT64_MAX);
    uint32_t expected = km_random_bits();
    assert_true(km_play_input("seed 18446744073709551615"));
    assert_int_equal(km_random_bits(), expected);
}

TEST(a_mistake_is_told_with_its_line) {
    const char *cases[][2] = {
        {"\r\n\r\n5 jump", "km_play_input:3: expected a command such as"},
        {"5", ":1: expected a command"},
        {"5 tap spcae", "not \"spcae\"; did you mean space?"},
        {"tap pad_dpad_down", "did you mean pad_down?"},
        {"tap pad2_sotuh", "did you mean pad2_south?"},
        {"tap esc", "did you mean escape?"},
        {"down shift", "did you mean left_shift?"},
        {"tap Return", "did you mean enter?"},
        {"tap KM_KEY_A", "did you mean a?"},
        {"tap qqqqqq", "not \"qqqqqq\"\n"},
        {"resize 0 10", "expected a width from 1 to 16384"},
        {"resize 10 1.5", "expected a height"},
        {"tap usb_512", "expected a button"},
        {"move 1", "expected a number for y before the end of the line"},
        {"move 1,5 2", "not \"1,5\""},
        {"move nan 2", "not \"nan\""},
        {"move 1e99 2", "not \"1e99\""},
        {"move 1 2 3", "expected the end of the line, not \"3\""},
        {"0.5 tap a", "expected a frame such as 30 or a time such as 0.5s, not \"0.5\""},
        {"-1s tap a", "not \"-1s\""},
        {"99999999999 tap a", "expected a frame"},
        {"text hello", "expected text in double quotes"},
        {"text \"hello", "expected a closing quote"},
        {"text \"hello\\", "expected one of the escapes"},
        {"drop \"C:\\Users\"", "expected one of the escapes"},
        {"koma-input 2", "expected version 1"},
        {"seed -1", "expected a whole number for the seed"},
        {"seed 1\nseed 2", ":2: a script has only one seed"},
        {"fps 0", "from 1 to 10000"},
        {"1s dt 0.1", "dt needs a frame number"},
        {"dt -1", "expected seconds"},
    };
    for (int i = 0; i < km_count(cases); i++) {
        capture_log();
        assert_false(km_play_input(cases[i][0]));
        assert_contains(logged_text(), cases[i][1]);
        assert_int_equal(logged_count(), 1);
    }
}

TEST(any_jumble_of_words_is_either_read_or_refused_with_one_message) {
    const char *words[] = {"1",   "2.5s",     "-",  "e",    "\"",     "\\",   "\"a\"", "#",
                           "\n",  "\r",       " ",  " ",    "move ",  "tap ", "text ", "seed ",
                           "dt ", "compose ", "あ", "\xFF", "click ", "blur", "a",     "."};
    Uint64 seed = 5;
    int read = 0;
    for (int round = 0; round < 20000; round++) {
        char text[128] = "";
        for (int i = SDL_rand_r(&seed, 9); i > 0; i--)
            SDL_strlcat(text, words[SDL_rand_r(&seed, km_count(words))], sizeof text);
        capture_log();
        Script script;
        bool parsed = km__parse_script(text, "jumble", &script);
        assert_int_equal(logged_count(), !parsed);
        read += parsed;
        km__free_script(&script);
    }
    assert_in_range(read, 1000, 19000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(seconds_fall_on_the_same_moment_at_any_rate),
        cmocka_unit_test(lines_play_in_order_of_time_and_then_of_writing),
        cmocka_unit_test(a_script_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_seed_starts_the_random_numbers_again),
        cmocka_unit_test(a_mistake_is_told_with_its_line),
        cmocka_unit_test(any_jumble_of_words_is_either_read_or_refused_with_one_message),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
