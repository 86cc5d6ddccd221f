// Ink-brush calligraphy, painted into an image in main memory. Press harder for a wider line, rest
// to let the ink bleed, and flick away for a tail. With a mouse, a faster line is a thinner one.
#include <koma.h>

typedef struct Brush {
    KmVec2 position;
    KmVec2 heading; // the mean of its last few steps, so it is short after a mere tap
    float pressure;
    bool down;
    double moved_at;
    int rests; // stamps made since then
} Brush;

static void stamp(const Brush *brush) {
    float bleed = 5 * km_progress(brush->rests, 0, 60);
    km_fill(km_circle(brush->position, 40 * brush->pressure + bleed), km_faded(KM_BLACK, 0.1f));
}

static void rest_until(Brush *brush, double time) {
    while (brush->down && brush->rests + 1 <= 60 * (time - brush->moved_at)) {
        brush->rests++;
        stamp(brush);
    }
}

// One stamp for each pixel of the way.
static void sweep(Brush *brush, KmVec2 goal, float pressure, double time) {
    for (int steps = km_distance(brush->position, goal); steps > 0; steps--) {
        KmVec2 step = km_direction(brush->position, goal);
        brush->position = km_add(brush->position, step);
        brush->heading = km_lerp(brush->heading, step, 0.1f);
        brush->pressure = km_lerp(brush->pressure, pressure, 1.0f / steps);
        brush->moved_at = time;
        brush->rests = 0;
        stamp(brush);
    }
    brush->pressure = pressure;
}

static void follow(Brush *brush, KmPen pen) {
    if (pen.device != KM_DEVICE_PEN) pen.pressure = 0.5f - 0.4f * km_progress(pen.speed, 0, 2000);
    rest_until(brush, pen.time);
    if (pen.began) {
        *brush = (Brush){pen.position, .pressure = pen.pressure, .moved_at = pen.time};
        stamp(brush);
    } else if (pen.down) {
        sweep(brush, pen.position, pen.pressure, pen.time);
    } else if (pen.ended && km_length(brush->heading) > 0.4f) {
        KmVec2 tail = km_mul(km_normalize(brush->heading), brush->pressure / 0.02f);
        sweep(brush, km_add(brush->position, tail), 0, pen.time);
    }
    brush->down = pen.down;
}

static void draw_seal(void) {
    KmRect seal = km_rect(1196, 636, 56, 56);
    km_fill(km_round_rect(seal, 7), km_hex(0xd4402c));
    km_stroke(km_round_rect(km_rect(1200, 640, 48, 48), 4), 1.5f, KM_WHITE);
    km_fill(km_text("書", km_vec2(1224, 663), 36), KM_WHITE);
    km_fill(km_text("Space clears  ·  S saves", km_vec2(1080, 680), 16), KM_GRAY);
}

int main(void) {
    km_open("Brush", .size = {1280, 720});
    KmImage paper = km_image(1280, 720);
    KmTexture picture = km_texture(paper);
    Brush brush = {0};
    while (km_frame()) {
        km_with(km_target(paper)) {
            if (km_frame_count() == 1 || km_pressed(KM_KEY_SPACE)) km_clear(KM_WHITE);
            km_each(KmPen, sample, km_pen_samples()) follow(&brush, *sample);
            rest_until(&brush, km_time());
        }
        if (km_pressed(KM_KEY_S) && km_image_save(paper, "brush.png")) km_print("Saved brush.png");

        km_texture_update(picture, paper);
        km_fill(km_sprite(picture, km_center(), 1), KM_WHITE);
        draw_seal();
        km_cursor(KM_CURSOR_CROSSHAIR);
    }
}
