// The raster-scroll wobble of 16-bit consoles. Edit assets/wave.glsl while it runs.
#include <koma.h>

static void draw_reef(void) {
    km_fill(km_screen(), km_hex(0x2ad0e8), .gradient = km_linear(km_hex(0x0a1c6a), KM_PI / 2));
    km_fill(km_rect(0, 540, 800, 60), km_hex(0xf0d090));

    const char *creatures[] = {"🐠", "🐙", "🐡", "🐬", "🐟"};
    for (int i = 0; i < km_count(creatures); i++) {
        KmVec2 at = km_vec2(80 + 160 * i, 390 + 40 * km_sway(km_time() + i, 4));
        km_fill(km_text(creatures[i], at, 90), KM_WHITE);
        KmVec2 bubble = km_vec2(at.x, km_wrapped(i * 170 - 60 * km_time(), -20, 380));
        km_stroke(km_circle(bubble, 12), 2, km_faded(KM_WHITE, 0.6f));
    }

    KmText title = km_text("うみのなか", km_vec2(400, 170), 120, .font = KM_FONT_HEAVY);
    km_stroke(title, 14, KM_NAVY);
    km_fill(title, KM_WHITE, .gradient = km_linear(KM_GOLD, KM_PI / 2));
}

int main(void) {
    km_open("Wave", .size = {800, 600});
    KmTexture scene = km_canvas(800, 600);
    KmShader wobble = km_shader_load("assets/wave.glsl");

    while (km_frame()) {
        km_with(km_target(scene)) draw_reef();

        km_uniform(wobble, "time", km_time());
        km_with(km_shade(wobble), km_wrap(KM_REPEAT))
            km_fill(km_sprite(scene, km_center(), 1), KM_WHITE);

        if (!km_ok(wobble)) {
            KmText error =
                km_text(km_error(wobble), km_vec2(20, 20), 18, .anchor = KM_TOP_LEFT, .width = 760);
            km_fill(km_grown(km_bounds(error), 10), KM_MAROON);
            km_fill(error, KM_WHITE);
        }
    }
}
