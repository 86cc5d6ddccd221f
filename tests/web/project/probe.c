// Prints what it is given by the page, for page_test.mjs.
#include <koma.h>

#include <stdio.h>

static long ink_of(const char *text, KmFont font) {
    KmImage image = km_image(600, 100);
    km_with(km_target(image)) km_fill(km_text(text, km_center(), 48, .font = font), KM_WHITE);
    const KmPixel *pixels = km_image_pixels(image);
    long ink = 0;
    for (int i = 0; i < 600 * 100; i++) ink += pixels[i].r * pixels[i].a;
    km_free(image);
    return ink;
}

// With the bundled fonts, and with whole copies of them.
static void weigh(const char *text) {
    KmFont emoji = km_font_load("assets/NotoColorEmoji.ttf");
    KmFont whole = km_font_load("assets/Mplus1-Regular.otf", .fallback = emoji);
    printf("ink %ld %ld\n", ink_of(text, (KmFont){0}), ink_of(text, whole));
}

static void report_input(void) {
    km_accept_text(km_rect(10, 10, 1, 20));
    if (*km_composition().text) printf("composing %s\n", km_composition().text);
    if (*km_typed()) {
        printf("typed %s\n", km_typed());
        weigh(km_typed());
    }
    if (km_pressed(KM_MOUSE_LEFT))
        printf("click %.0f %.0f at scale %.2f\n", km_mouse().x, km_mouse().y, km_pixel_scale());
    if (km_pressed(KM_KEY_F1)) weigh("竜巻 🐈");
    if (km_pressed(KM_KEY_F2)) km_quit();
    if (km_pressed(KM_KEY_F3)) km_open("Probe", .follow_window = true, .min_size = {300, 200});
    if (km_pressed(KM_KEY_F4)) printf("area %g %g\n", km_size().x, km_size().y);
}

void draw_every_kind(void);

static void scene(void) {
    bool shows_kinds = false;
    while (km_frame()) {
        report_input();
        if (km_frame_count() % 10 == 1) km_play(km_sound_preset(KM_SOUND_COIN), 1);
        km_fill(km_screen(), km_hex(0x2040ff));
        shows_kinds |= km_pressed(KM_KEY_F9);
        if (shows_kinds) draw_every_kind();
    }
}

// As in a table of scenes, each with a loop of its own.
static void (*volatile current_scene)(void) = scene;

int main(void) {
    km_open("Probe", .size = {400, 300}, .fixed_size = true);
    printf("%s", km_data_text(km_data_load("assets/素材/a b.toml"), KM_TOML));
    current_scene();
    puts("the end");
}
