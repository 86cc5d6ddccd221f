// Real windows, looked at through Xlib.
#include "support/desktop.h"

#include <SDL3/SDL_rect.h>

#include <X11/Xlib.h>
#include <X11/Xutil.h>

#define BOX KOMA_BUILD_DIR "/tests/app_box"
#define CORNER KOMA_BUILD_DIR "/tests/app_corner"
#define ECHO KOMA_BUILD_DIR "/tests/app_echo"

enum { RED = 0xFF0000, BLUE = 0x0000FF, BLACK = 0 };

static Display *display;

static App app, other;

static int open_display(void **state) {
    start_desktop(state);
    display = XOpenDisplay(nullptr);
    return display ? 0 : -1;
}

static int close_display(void **state) {
    if (display) XCloseDisplay(display);
    return stop_desktop(state);
}

static int stop_apps(void **state) {
    stop_program(&app.program);
    stop_program(&other.program);
    unsetenv("KOMA_RECORD");
    unsetenv("KOMA_RENDERER");
    return 0;
}

static SDL_Rect window_area(void) {
    Window window = atol(app.id), child;
    XWindowAttributes attributes;
    XGetWindowAttributes(display, window, &attributes);
    SDL_Rect area = {.w = attributes.width, .h = attributes.height};
    XTranslateCoordinates(display, window, attributes.root, 0, 0, &area.x, &area.y, &child);
    return area;
}

// The box around the pixels of one colour, as the X server shows them within `area`.
static SDL_Rect find_color(XImage *screen, SDL_Rect area, unsigned long color) {
    SDL_Rect found = {};
    SDL_GetRectIntersection(&area, &(SDL_Rect){0, 0, SCREEN_W, SCREEN_H}, &area);
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if ((XGetPixel(screen, x, y) & 0xFFFFFF) == color)
                SDL_GetRectUnion(&found, &(SDL_Rect){x, y, 1, 1}, &found);
    return found;
}

// Waits until the window is `w` by `h` and shows an area of `size` at `scale` in its middle, with
// black bars around it. Gives where the box is on the screen.
static SDL_Rect await_area(int w, int h, KmSize size, double scale) {
    for (Patience patience = {};; keep_waiting(&patience, "the picture")) {
        SDL_Rect area = window_area();
        if (area.w != w || area.h != h) continue;
        SDL_Rect picture = {.w = SDL_min(size.w * scale, w), .h = SDL_min(size.h * scale, h)};
        picture.x = area.x + (w - picture.w) / 2;
        picture.y = area.y + (h - picture.h) / 2;
        SDL_Rect box = {picture.x + (size.w - 40) * scale, picture.y + (size.h - 40) * scale,
                        20 * scale, 16 * scale};
        SDL_Rect bars = picture.w == w && picture.h == h ? (SDL_Rect){} : area;

        XImage *screen = XGetImage(display, DefaultRootWindow(display), 0, 0, SCREEN_W, SCREEN_H,
                                   AllPlanes, ZPixmap);
        SDL_Rect red = find_color(screen, area, RED), blue = find_color(screen, area, BLUE);
        SDL_Rect black = find_color(screen, area, BLACK);
        XDestroyImage(screen);
        if (SDL_RectsEqual(&red, &box) && SDL_RectsEqual(&blue, &picture) &&
            SDL_RectsEqual(&black, &bars))
            return box;
    }
}

static SDL_Rect await_picture(int w, int h, double scale) {
    return await_area(w, h, (KmSize){320, 240}, scale);
}

static void click(int x, int y, const char *result) {
    xdotool("mousemove", number(x), number(y), "click", "1");
    expect_line(&app, "click ");
    assert_memory_equal(app.program.output + app.read, result, strlen(result));
}

static void click_around(SDL_Rect box) {
    click(box.x + 1, box.y + 1, "hit");
    click(box.x + box.w - 1, box.y + box.h - 1, "hit");
    click(box.x - 1, box.y - 1, "miss");
    click(box.x + box.w + 1, box.y + box.h + 1, "miss");
}

TEST(a_box_is_hit_where_it_shows_at_each_scale_resized_and_in_fullscreen) {
    const double scales[] = {1, 1.25, 2};
    for (int i = 0; i < km_count(scales); i++) {
        launch(&app, BOX, km_format("SDL_VIDEO_X11_SCALING_FACTOR=%g", scales[i]));
        click_around(await_picture(320 * scales[i], 240 * scales[i], scales[i]));
        xdotool("windowmove", app.id, "20", "20", "windowsize", app.id, "700", "360");
        click_around(await_picture(700, 360, 1.5));
        xdotool("key", "F11");
        click_around(await_picture(SCREEN_W, SCREEN_H, 3));
        xdotool("key", "F11");
        await_picture(700, 360, 1.5);
        xdotool("windowsize", app.id, "160", "400");
        click_around(await_picture(160, 400, 0.5));
        close_politely(&app);
        assert_contains(app.program.output, "closed");
    }
}

TEST(an_area_follows_the_window_at_each_scale_and_replays) {
    const char *path = scratch_path("resizing.txt");
    setenv("KOMA_RECORD", path, 1);
    for (int scale = 1; scale <= 2; scale++) {
        setenv("KOMA_RENDERER", scale == 1 ? "gl" : "cpu", 1);
        launch(&app, CORNER, km_format("SDL_VIDEO_X11_SCALING_FACTOR=%d", scale));
        await_area(320 * scale, 240 * scale, (KmSize){320, 240}, scale);
        // At twice the scale, half of the last logical pixel is cut off.
        xdotool("windowmove", app.id, "20", "20", "windowsize", app.id, "901", "361");
        click_around(await_area(901, 361, (KmSize){900 / scale + 1, 360 / scale + 1}, scale));
        xdotool("key", "F11");
        click_around(
            await_area(SCREEN_W, SCREEN_H, (KmSize){SCREEN_W / scale, SCREEN_H / scale}, scale));
        xdotool("key", "F11");
        await_area(901, 361, (KmSize){900 / scale + 1, 360 / scale + 1}, scale);
        xdotool("windowsize", app.id, "50", "50");
        click_around(await_area(200 * scale, 160 * scale, (KmSize){200, 160}, scale));
        close_politely(&app);

        Program replay = run_program(CORNER, .environment = {km_format("KOMA_INPUT=%s", path),
                                                             "KOMA_RECORD", "KOMA_RENDERER=cpu"});
        assert_contains(replay.output, "size 200 160");
        assert_string_equal(replay.output, app.program.output);
    }
}

TEST(a_window_too_large_for_the_desktop_is_made_to_fit) {
    launch(&app, BOX, "SDL_VIDEO_X11_SCALING_FACTOR=4");
    SDL_Rect area = window_area();
    assert_in_range(area.h, SCREEN_H * 0.8, SCREEN_H);
    assert_near(area.w, area.h * 4 / 3.0, 1);
}

TEST(typing_and_the_wheel_arrive) {
    launch(&app, BOX, "KOMA_GL=es");
    assert_string_equal(run_program("xdotool", .arguments = {"getwindowname", app.id}).output,
                        "Koma box 箱\n");
    SDL_Rect box = await_picture(320, 240, 1);
    xdotool("type", "Hello, Koma 2!");
    xdotool("key", "Return");
    expect_line(&app, "text [Hello, Koma 2!]");
    xdotool("mousemove", number(box.x), number(box.y), "click", "5");
    expect_line(&app, "wheel 1");
}

TEST(a_key_that_is_down_when_the_focus_goes_is_released_once) {
    launch(&other, ECHO, nullptr);
    launch(&app, BOX, nullptr);
    xdotool("keydown", "Shift_L");
    expect_line(&app, "shift down");
    xdotool("windowactivate", "--sync", other.id);
    expect_line(&app, "shift up");
    size_t released = app.read;
    expect_line(&app, "focus 0");
    xdotool("keyup", "Shift_L", "windowactivate", "--sync", app.id);
    expect_line(&app, "focus 1");
    xdotool("key", "F1");
    expect_line(&app, "shift held 0");
    assert_null(strstr(app.program.output + released, "shift up"));
}

// Over 60 frames: the rate, and the share of one core.
static void assert_capped_and_idle(void) {
    double frames[3], seconds[3], work[3];
    app.read = strlen(file_text(app.program.output_path));
    for (int i = 0; i < 3; i++) {
        expect_line(&app, "cost ");
        assert_int_equal(
            sscanf(app.program.output + app.read, "%lf %lf %lf", frames + i, seconds + i, work + i),
            3);
    }
    assert_true((frames[2] - frames[0]) / (seconds[2] - seconds[0]) < 63);
    assert_true((work[2] - work[0]) / (seconds[2] - seconds[0]) < 0.6);
}

TEST(the_loop_does_not_spin_where_vsync_is_ignored_or_when_minimised) {
    launch(&app, BOX, nullptr);
    assert_capped_and_idle();
    xdotool("windowminimize", "--sync", app.id);
    assert_capped_and_idle();
}

TEST(a_session_in_a_window_replays_headless_with_what_it_pasted) {
    launch(&other, BOX, nullptr);
    expect_line(&other, "cost ");
    xdotool("type", "copied words");
    xdotool("key", "F2");
    expect_line(&other, "copied\n");

    const char *path = scratch_path("session.txt");
    launch(&app, ECHO, km_format("KOMA_RECORD=%s", path));
    xdotool("windowsize", "--sync", app.id, "333", "217");
    xdotool("mousemove", "--window", app.id, "101", "77", "click", "--repeat", "2", "1");
    xdotool("key", "a", "v");
    expect_line(&app, "pasted copied words");
    close_politely(&app);

    Program replay = run_program(ECHO, .environment = {km_format("KOMA_INPUT=%s", path)});
    assert_contains(replay.output, "mouse_left");
    assert_string_equal(replay.output, app.program.output);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(
            a_box_is_hit_where_it_shows_at_each_scale_resized_and_in_fullscreen, stop_apps),
        cmocka_unit_test_teardown(a_window_too_large_for_the_desktop_is_made_to_fit, stop_apps),
        cmocka_unit_test_teardown(typing_and_the_wheel_arrive, stop_apps),
        cmocka_unit_test_teardown(a_key_that_is_down_when_the_focus_goes_is_released_once,
                                  stop_apps),
        cmocka_unit_test_teardown(the_loop_does_not_spin_where_vsync_is_ignored_or_when_minimised,
                                  stop_apps),
        cmocka_unit_test_teardown(a_session_in_a_window_replays_headless_with_what_it_pasted,
                                  stop_apps),
        cmocka_unit_test_teardown(an_area_follows_the_window_at_each_scale_and_replays, stop_apps),
    };
    return cmocka_run_group_tests(tests, open_display, close_display);
}
