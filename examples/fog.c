// Misted glass. Drag to wipe it, and right click to mist it over. Usage: fog [PICTURE]
#include <koma.h>

static void paint_city(void) {
    km_fill(km_screen(), km_hex(0x10123a), .gradient = km_linear(km_hex(0xff8a5c), KM_PI / 2));
    for (int i = 0; i < 200; i++)
        km_fill(km_circle(km_random_in(km_rect(0, 0, 1280, 300)), km_random(0.4f, 1.5f)), KM_WHITE);
    KmCircle moon = km_circle(km_vec2(980, 170), 70);
    km_fill(moon, KM_GOLD, .blur = 40);
    km_fill(moon, KM_IVORY);

    for (int row = 0; row < 3; row++)
        for (int x = -30 * row; x < 1280; x += km_random_int(70, 120)) {
            KmRect tower = km_rect(x, km_random(250, 430) + 110 * row, 84, 500);
            km_fill(tower, km_lerp(km_hex(0x6a4478), km_hex(0x0c0c24), row / 2.0f));
            for (int i = 0; i < 100; i++) {
                int column = i % 5, floor = i / 5;
                KmColor lamp = km_hsv(km_random(20, 55) * KM_DEGREE, 0.6f, 1);
                if (km_chance(0.3f))
                    km_fill(km_rect(x + 8 + column * 15, tower.y + 12 + floor * 22, 8, 12),
                            km_faded(lamp, 0.5f + row / 4.0f));
            }
        }
}

int main(int argc, char **argv) {
    km_open("Fog", .size = {1280, 720});
    KmTexture scene = km_canvas(1280, 720);
    km_with(km_target(scene)) {
        if (argc > 1) {
            KmTexture photo = km_texture_load(argv[1]);
            KmVec2 size = km_texture_size(photo);
            km_fill(km_sprite(photo, km_center(), fmaxf(1280 / size.x, 720 / size.y)), KM_WHITE);
        } else {
            paint_city();
        }
    }

    KmTexture mist = km_texture_resized(scene, 1280, 720);
    km_canvas_blur(mist, 14);
    km_with(km_target(mist)) km_fill(km_screen(), km_faded(KM_WHITE, 0.7f));

    // How thick the mist is. Floats, because each stamp changes it by only a hundredth.
    KmTexture thickness = km_float_canvas(1280, 720);
    KmColor hundredth = km_faded(KM_WHITE, 0.01f);
    KmBlendEquation add = km_blend_equation(KM_ONE, KM_OP_ADD, KM_ONE);
    KmBlendEquation subtract = km_blend_equation(KM_ONE, KM_OP_TARGET_MINUS_SOURCE, KM_ONE);
    KmStepper condensing = km_stepper(0.04);
    KmVec2 finger = {0, 0};

    while (km_frame()) {
        km_with(km_target(thickness)) {
            if (km_frame_count() == 1 || km_pressed(KM_MOUSE_RIGHT)) km_clear(KM_WHITE);
            km_blend_custom(add, add);
            while (km_step(&condensing)) km_fill(km_screen(), hundredth);

            km_blend_custom(subtract, subtract);
            if (km_pressed(KM_MOUSE_LEFT)) finger = km_mouse();
            while (km_held(KM_MOUSE_LEFT) && km_distance(finger, km_mouse()) >= 4) {
                finger = km_move_towards(finger, km_mouse(), 4);
                km_fill(km_circle(finger, 100), hundredth);
            }

            // Floats would go on past 0 and 1.
            for (int top = 0; top <= 1; top++) {
                KmBlendEquation limit =
                    km_blend_equation(KM_ONE, top ? KM_OP_MIN : KM_OP_MAX, KM_ONE);
                km_blend_custom(limit, limit);
                km_fill(km_screen(), km_faded(KM_WHITE, top));
            }
        }

        km_fill(km_sprite(scene, km_center(), 1), KM_WHITE);
        km_with(km_mask(km_sprite(thickness, km_center(), 1)))
            km_fill(km_sprite(mist, km_center(), 1), KM_WHITE);
    }
}
