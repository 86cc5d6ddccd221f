// Faders move to a goal by themselves. Click to strike the dragon.
#include <koma.h>

int main(void) {
    km_open("Fader", .size = {800, 600});
    KmFader veil = {.goal = 1}, health = {.goal = 1};
    KmFaderInt score = {0};
    KmFaderVec2 dragon = {.goal = {400, 330}};
    KmFaderColor bar_color = {.goal = KM_LIME_GREEN};
    km_fade_to(&veil, 0, 4);
    km_fade_to(&score, 100, 240, .frames = true);

    while (km_frame()) {
        if (km_pressed(KM_MOUSE_LEFT)) {
            km_fade_to(&score, score.goal + 100, 1);
            km_fade_to(&health, fmaxf(health.goal - 0.25f, 0), 0.6, .ease = km_ease_out_cubic);
            km_fade_to(&dragon, km_random_in(km_rect(200, 260, 400, 160)), 0.5,
                       .ease = km_ease_out_back);
        }
        if (health.goal == 0 && km_fader_done(health))
            km_fade_to(&health, 1, 2, .ease = km_ease_in_out_sine);
        km_fade_to(&bar_color, km_fader_value(health) > 0.3f ? KM_LIME_GREEN : KM_TOMATO, 0.3);

        km_fill(km_screen(), km_hex(0x3b2d71), .gradient = km_linear(km_hex(0xf08a6c), KM_PI / 2));
        km_fill(km_text("🐉", km_fader_value(dragon), 150), KM_WHITE);
        km_fill(km_text(km_format("%06d", km_fader_value(score)), km_vec2(400, 90), 72,
                        .font = KM_FONT_HEAVY),
                KM_WHITE);

        KmRect bar = km_rect(150, 510, 500, 28);
        km_fill(km_round_rect(km_grown(bar, 6), 20), km_faded(KM_BLACK, 0.5f));
        bar.w *= km_fader_value(health);
        km_fill(km_round_rect(bar, 14), km_fader_value(bar_color));

        km_fill(km_screen(), km_faded(KM_BLACK, km_fader_value(veil)));
    }
}
