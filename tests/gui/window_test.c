// Widgets in a real window, worked by xdotool.
#include "support/desktop.h"

#define FORM KOMA_BUILD_DIR "/tests/gui_form"

static App app;

static int stop_app(void **state) {
    stop_program(&app.program);
    return 0;
}

static void use_layout(const char *layout) {
    // The server takes the layout of the keyboard that was last used, so that is to be xdotool's.
    xdotool("key", "Shift_L");
    assert_int_equal(run_program("setxkbmap", .arguments = {layout}).status, 0);
}

static void point_at(int x, int y) {
    xdotool("mousemove", "--window", app.id, number(x), number(y));
}

static void click_field(int scale) {
    point_at(200 * scale, 35 * scale);
    xdotool("click", "1");
    expect_line(&app, "editing");
}

TEST(typing_clicking_and_dragging_work_at_each_scale) {
    for (int scale = 1; scale <= 2; scale++) {
        launch(&app, FORM, km_format("SDL_VIDEO_X11_SCALING_FACTOR=%d", scale));
        click_field(scale);
        xdotool("type", "Hello, Komb");
        xdotool("key", "BackSpace", "a", "ctrl+shift+Left", "ctrl+x", "Home", "ctrl+v", "Return");
        expect_line(&app, "entered [KomaHello, ]");
        point_at(70 * scale, 75 * scale);
        xdotool("click", "1");
        expect_line(&app, "clicked");
        point_at(28 * scale, 115 * scale);
        xdotool("mousedown", "1");
        point_at(310 * scale, 150 * scale);
        xdotool("mouseup", "1");
        expect_line(&app, "level 10");
        close_politely(&app);
    }
}

// On AZERTY, A and Z are where a US keyboard has Q and W.
TEST(shortcuts_follow_the_layout_and_replay) {
    use_layout("fr");
    const char *path = scratch_path("session.txt");
    launch(&app, FORM, km_format("KOMA_RECORD=%s", path));
    click_field(1);
    xdotool("key", "o", "u", "i", "ctrl+a", "n", "Return", "ctrl+z", "Return");
    expect_line(&app, "entered [n]\nentered [oui]");
    close_politely(&app);
    assert_contains(file_text(path), "down w as z");
    Program replay = run_program(FORM, .environment = {km_format("KOMA_INPUT=%s", path)});
    assert_string_equal(replay.output, app.program.output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(typing_clicking_and_dragging_work_at_each_scale, stop_app),
        cmocka_unit_test_teardown(shortcuts_follow_the_layout_and_replay, stop_app),
    };
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
