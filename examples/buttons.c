// One button type holds any shape by value, even one that Koma has never heard of.
#include <koma.h>

typedef struct Peanut {
    KmCircle left, right;
} Peanut;

// Saying what its parts are is enough to fill, stroke, measure and hit-test it.
static void peanut_parts(const void *self, KmParts *parts) {
    const Peanut *peanut = self;
    km_add_part(parts, peanut->left);
    km_add_part(parts, peanut->right);
}

static const KmShapeType peanut_type = {.parts = peanut_parts};

typedef struct Button {
    KmShape shape;
    KmColor idle, hover, pressed;
} Button;

// Draws the button, and tells whether it was clicked.
static bool run_button(const Button *button, int number) {
    bool over = km_hits(button->shape, km_mouse()), down = over && km_held(KM_MOUSE_LEFT);
    if (over) km_cursor(KM_CURSOR_HAND);

    km_fill(km_moved(button->shape, km_vec2(0, 10)), km_faded(KM_BLACK, 0.2f), .blur = 9);
    KmShape face = km_moved(button->shape, km_vec2(0, down ? 4 : 0));
    km_fill(face, down ? button->pressed : over ? button->hover : button->idle);
    km_stroke(face, 4, KM_WHITE);
    km_fill(km_text(km_format("%d", number), km_rect_center(km_bounds(face)), 56,
                    .font = KM_FONT_HEAVY),
            KM_WHITE);
    return over && km_pressed(KM_MOUSE_LEFT);
}

int main(void) {
    km_open("Buttons", .size = {800, 600});
    km_set_background(km_hex(0xece6da));

    Peanut peanut = {{{510, 420}, 75}, {{610, 420}, 75}};
    Button buttons[] = {
        {km_shape(km_rect(130, 110, 220, 140)), km_hex(0xe8604c), km_hex(0xff8570),
         km_hex(0xb84232)},
        {km_shape(km_circle(km_vec2(560, 180), 85)), km_hex(0xf0a820), km_hex(0xffc550),
         km_hex(0xc08010)},
        {km_shape(km_round_rect(km_rect(130, 350, 220, 140), 40)), km_hex(0x2aa88a),
         km_hex(0x50d0b0), km_hex(0x188068)},
        {km_custom_shape(&peanut_type, peanut), km_hex(0x5a70e0), km_hex(0x8498ff),
         km_hex(0x3c50b0)},
    };

    while (km_frame())
        for (int i = 0; i < km_count(buttons); i++)
            if (run_button(&buttons[i], i + 1)) km_print("button %d", i + 1);
}
