// KOMA_RESUME, KOMA_STREAM and the panel of statistics. The test runs itself as the game.
#include "support/picture.h"
#include "support/program.h"

#include "audio/frame.h"

static const char *self;

// Paints one pixel of a canvas, and one of the screen, for each frame in which space is held.
static int play_game(void) {
    km_open("Resume", .size = {64, 32});
    km_set_background(KM_BLACK);
    KmTexture trail = km_canvas(64, 32);
    int held = 0, silent = 0;
    while (km_frame()) {
        silent += km__silenced;
        if (km_held(KM_KEY_SPACE)) {
            km_with(km_target(trail)) km_fill(km_rect(held, 0, 1, 32), KM_RED);
            held++;
        }
        km_fill(km_sprite(trail, km_center(), 1), KM_WHITE);
        if (km_frame_count() == 3) printf("third %d\n", pixel_at(km_screenshot(), 1, 5).r);
    }
    printf("held %d, silent %d\n", held, silent);
    return 0;
}

// Each canvas but the first is cleared again and again, and leaves its mark on that one beforehand.
static int play_with_brushes(void) {
    km_open("Brushes", .size = {64, 32});
    KmTexture page = km_canvas(64, 32), brush = km_canvas(8, 8), tip = km_canvas(8, 8);
    while (km_frame()) {
        int frame = km_frame_count();
        km_with(km_target(tip)) {
            if (frame % 3 == 0) km_clear(km_hsv(frame, 1, 1));
            km_fill(km_rect(frame % 8, 0, 1, 8), KM_BLACK);
        }
        km_with(km_target(brush)) {
            km_clear(KM_TRANSPARENT);
            km_with(km_mask(km_circle(km_center(), 1 + frame % 4)))
                km_fill(km_sprite(tip, km_center(), 1), KM_WHITE);
        }
        if (frame % 2)
            km_with(km_target(page))
                km_fill(km_sprite(brush, km_vec2(frame * 7 % 64, frame % 32), 1), KM_WHITE);
        km_fill(km_sprite(page, km_center(), 1), KM_WHITE);
        km_fill(km_sprite(tip, km_vec2(4, 4), 1), KM_WHITE);
    }
    return 0;
}

static const char *variable_for_file(const char *variable, const char *name, const char *text) {
    return km_format("%s=%s", variable, scratch_file(name, text, strlen(text)));
}

TEST(resuming_hurries_through_the_script_and_goes_on_live) {
    // In real time these 3000 frames would take five minutes, past the patience of the test.
    const char *picture = scratch_path("resumed.png"), *recording = scratch_path("resumed.txt");
    Program game = run_program(
        self, .arguments = {"game"},
        .environment = {"KOMA_HEADLESS", "SDL_VIDEO_DRIVER=offscreen", "KOMA_RESUME=1",
                        "KOMA_FRAMES=3003", km_format("KOMA_SCREENSHOT=%s", picture),
                        km_format("KOMA_RECORD=%s", recording),
                        variable_for_file("KOMA_INPUT", "past.txt",
                                          "fps 10\n1 down space\n11 up space\n3000 down space\n")});
    assert_string_equal(game.output, "third 255\nheld 11, silent 3000\n");
    KmImage image = km_image_load(picture);
    assert_pixel(image, 10, 5, 255, 0, 0, 255, 0);
    assert_pixel(image, 11, 5, 0, 0, 0, 255, 0);
    assert_contains(file_text(recording), "11 up space\n3000 down space\n3001 blur\n3001 focus\n");
}

TEST(canvases_come_out_of_resuming_as_they_do_from_playing) {
    KmImage images[2];
    for (int resume = 0; resume < 2; resume++) {
        const char *picture = scratch_path(km_format("brushes%d.png", resume));
        run_program(self, .arguments = {"brushes"},
                    .environment = {km_format("KOMA_RESUME=%d", resume), "KOMA_FRAMES=62",
                                    km_format("KOMA_SCREENSHOT=%s", picture),
                                    variable_for_file("KOMA_INPUT", "wait.txt", "60 tap a")});
        images[resume] = km_image_load(picture);
        assert_true(km_ok(images[resume]));
    }
    assert_memory_equal(km_image_pixels(images[0]), km_image_pixels(images[1]), 64 * 32 * 4);
}

TEST(the_stream_has_every_frame) {
    Program game =
        run_program(self, .arguments = {"game"},
                    .environment = {"KOMA_STREAM=1", "KOMA_FRAMES=2", "KOMA_FPS=10",
                                    variable_for_file("KOMA_INPUT", "hold.txt", "down space")});
    const char *headers[] = {"koma-frame 64 32 100000 1\n", "koma-frame 64 32 200000 0\n"};
    const char *at = game.output;
    for (int frame = 0; frame < 2; frame++) {
        assert_int_equal(*at++, 0);
        assert_memory_equal(at, headers[frame], strlen(headers[frame]));
        at += strlen(headers[frame]);
        assert_memory_equal(at + 4 * frame, "\xff\0\0\xff\0\0\0\xff", 8);
        at += 64 * 32 * 4;
    }
    assert_string_equal(at, "held 2, silent 0\n");
}

TEST(the_panel_graphs_frame_lengths) {
    km_open("Statistics", .size = {300, 130});
    km_set_background(KM_WHITE);
    km_show_stats(true);
    km_play_input("2 dt 0.1\n3 quit");
    while (km_frame()) continue;
    // The graph ends at (286, 116). Its bars are 2 wide, and 48 high for 50 ms.
    KmImage image = km_screenshot();
    assert_pixel(image, 285, 101, 0x5f, 0xd3, 0x8d, 255, 1);
    assert_pixel(image, 285, 96, 64, 64, 64, 255, 1);
    assert_pixel(image, 283, 69, 0xff, 0x5c, 0x5c, 255, 1);
    assert_pixel(image, 279, 111, 64, 64, 64, 255, 1);
    assert_pixel(image, 30, 60, 255, 255, 255, 255, 0);
}

int main(int argc, char **argv) {
    if (argc > 1) return strcmp(argv[1], "game") == 0 ? play_game() : play_with_brushes();
    self = argv[0];
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(resuming_hurries_through_the_script_and_goes_on_live),
        cmocka_unit_test(canvases_come_out_of_resuming_as_they_do_from_playing),
        cmocka_unit_test(the_stream_has_every_frame),
        cmocka_unit_test(the_panel_graphs_frame_lengths),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
