// A star-chart menu of about 69,000 shapes a frame. Two wheels are engraved on canvases and laid
// into space in perspective; stars and buttons stand upright on the larger one.
#include <koma.h>

enum { BIG_WHEEL = 1640, SMALL_WHEEL = 800, DUST_COUNT = 8000, TWINKLER_COUNT = 150 };

typedef struct Ring {
    float radius, width;
} Ring;

typedef struct Star {
    KmVec2 at;
    float size, phase;
    KmColor color;
} Star;

typedef struct Button {
    const char *icon;
    KmFader hover;
} Button;

static const KmVec2 origin = {0, 0}, hub = {BIG_WHEEL / 2.0f, BIG_WHEEL / 2.0f};
static Star dust[DUST_COUNT], twinklers[TWINKLER_COUNT];

// Angles here are in degrees clockwise from 12 o'clock, and speeds in degrees a second.
static float turned(float degrees, float speed) {
    return km_wrapped(degrees + speed * km_time(), 0, 360) * KM_DEGREE;
}

static KmVec2 on_ring(float radius, float angle) { return km_polar(radius, angle - KM_PI / 2); }

static void engrave_rings(KmVec2 center, const Ring *rings, int count) {
    for (int i = 0; i < count; i++)
        km_stroke(km_circle(center, rings[i].radius), rings[i].width, KM_WHITE);
}

static void engrave_dots(KmVec2 center, float radius, int count, float size) {
    for (int i = 0; i < count; i++)
        km_fill(km_circle(km_add(center, on_ring(radius, i * KM_TAU / count)), size), KM_WHITE);
}

static void engrave_sparkles(float radius, int count, KmVec2 size, float speed) {
    for (int i = 0; i < count; i++) {
        float angle = turned(i * 360.0f / count, speed);
        km_fill(km_astroid(on_ring(radius, angle), size, .angle = angle), KM_WHITE);
    }
}

// Lines and curves between the outer rings and the ellipse, like a constellation's.
static void engrave_web(void) {
    KmVec2 last = origin;
    for (int i = 0; i < 7; i++) {
        KmVec2 inner = on_ring(480, turned(i * 51.4f, 7)),
               outer = on_ring(598, turned(i * 51.4f + 64, 7));
        KmVec2 way = on_ring(1, turned(i * 51.4f + 30, 1));
        KmVec2 on_ellipse = km_rotated(km_vec2(540 * way.x, 520 * way.y), turned(0, 6));
        km_stroke(km_line(inner, outer), 0.4f, KM_WHITE);
        if (i > 0) km_stroke(km_bezier(last, km_mul(inner, 0.4f), on_ellipse), 0.4f, KM_WHITE);
        km_fill(km_circle(outer, 5), KM_WHITE);
        km_fill(km_circle(on_ellipse, 4), KM_WHITE);
        last = outer;
    }
}

static void engrave_moon(void) {
    static const Ring rings[] = {{160, 3}, {150, 0.5f}, {126, 1}, {118, 0.5f}};
    KmVec2 center = on_ring(480 + 30 * km_wave_sine(km_time(), 12), 77 * KM_DEGREE);
    km_fill(km_circle(center, 160), KM_BLACK);
    engrave_rings(center, rings, km_count(rings));
    engrave_dots(center, 138, 90, 1.6f);
    // Each black disc leaves a crescent of the white one before it.
    for (int i = 0; i < 6; i++) {
        float radius = 106 - 15 * i + i % 2 * 6;
        km_fill(
            km_circle(km_add(center, on_ring(108 - radius + i % 2 * 4, turned(40, 10))), radius),
            i % 2 ? KM_BLACK : KM_WHITE);
    }
}

static void engrave_big_wheel(void) {
    static const Ring rings[] = {{155, 0.5f}, {170, 1},    {185, 2},     {290, 4},    {302, 0.5f},
                                 {460, 1.5f}, {470, 0.5f}, {480, 0.25f}, {598, 0.5f}, {610, 6},
                                 {625, 2.5f}, {634, 0.5f}, {715, 0.4f},  {755, 1},    {770, 4}};
    engrave_rings(origin, rings, km_count(rings));
    engrave_dots(origin, 385, 240, 2);
    km_stroke(km_ellipse(origin, km_vec2(540, 520), .angle = turned(0, 6)), 1.5f, KM_WHITE);
    engrave_web();
    for (int i = 0; i < 5; i++) {
        float angle = turned(i * 72, -6);
        KmVec2 at = on_ring(290, angle), size = km_mul(km_vec2(40, 58), i % 2 ? 0.7f : 1);
        km_fill(km_astroid(at, size, .angle = angle), KM_BLACK);
        km_stroke(km_astroid(at, size, .angle = angle), 2, KM_WHITE, .join = KM_JOIN_ROUND);
        km_fill(km_astroid(at, km_mul(size, 0.45f), .angle = angle), KM_WHITE);
    }
    engrave_sparkles(460, 24, km_vec2(8, 12), 9);
    engrave_sparkles(770, 8, km_vec2(10, 18), -5);
    engrave_moon();
}

static void engrave_small_wheel(void) {
    static const Ring rings[] = {{214, 1}, {250, 3}, {280, 1.5f}, {295, 1}};
    km_rotate(turned(0, -6));
    engrave_rings(origin, rings, km_count(rings));
    engrave_dots(origin, 228, 240, 1.2f);
    for (int i = 0; i < 120; i++)
        km_fill(km_sector(origin, 250, 280, i * 3 * KM_DEGREE, (i % 5 ? 0.3f : 1.2f) * KM_DEGREE),
                KM_GRAY);
    engrave_sparkles(280, 24, km_vec2(6, 11), 0);
}

static void engrave(KmTexture canvas, void (*wheel)(void)) {
    km_with(km_target(canvas), km_translate(km_center())) {
        km_clear(KM_BLACK);
        wheel();
    }
}

// The quad with its two near corners swayed.
static KmQuad swayed(KmQuad quad, float reach) {
    float sway = reach * km_sway(km_time(), 18);
    quad.c.y += sway;
    quad.d.y -= sway;
    return quad;
}

static void scatter_stars(void) {
    for (Star *star = twinklers; star < twinklers + TWINKLER_COUNT; star++) {
        KmColor color = km_hsv(km_random(160, 420) * KM_DEGREE, 0.4f, 1);
        *star = (Star){km_random_in(km_screen()), km_random(1, 3), km_random(0, 9), color};
    }
    // Four spiral arms, thickest along their middles.
    for (Star *star = dust; star < dust + DUST_COUNT; star++) {
        float out = km_random(0, 1), arm = km_random_int(0, 3) * KM_TAU / 4;
        KmVec2 at = km_polar(20 + 780 * out, arm + 3.4f * out + km_random_normal(0, 0.16f));
        KmColor color = km_hsv(km_random(200, 250 - 30 * out) * KM_DEGREE, 0.8f, 1);
        *star = (Star){at, km_random(0.2f, 1), km_random(0, 9), color};
    }
}

static void draw_sky(void) {
    KmColor violet = km_rgb(0.09f, 0.07f, 0.23f), night = km_rgb(0.02f, 0.02f, 0.04f);
    KmColor corners[] = {violet, night, violet, night};
    km_fill(km_screen(), KM_WHITE, .gradient = km_corners(corners));
    for (int row = 0; row < 430; row++)
        for (int column = row % 2; column < 240; column += 2)
            km_fill(km_circle(km_vec2(column * 6, row * 6), 2), km_rgba(0, 0, 0, 0.22f));
    for (const Star *star = twinklers; star < twinklers + TWINKLER_COUNT; star++) {
        float light = km_wave_sine(km_time() + star->phase, 2 + star->size);
        km_fill(km_circle(star->at, star->size), km_faded(star->color, light),
                .gradient = km_radial(KM_TRANSPARENT));
    }
}

static void draw_dust(KmHomography view) {
    KmTransform spin = km_compose(km_translation(hub), km_rotation(turned(0, -1)));
    KmVec2 mouse = km_mouse();
    double time = km_time();
    for (const Star *star = dust; star < dust + DUST_COUNT; star++) {
        KmVec2 on_wheel = km_transform_point(spin, star->at), at = km_project(view, on_wheel);
        float nearness = km_progress(km_distance(mouse, at), 70, 0);
        if (nearness > 0) at = km_advance(at, km_direction(mouse, at), 35 * nearness * nearness);

        float radius = star->size * km_local_scale(view, on_wheel);
        float light = 0.3f + 0.7f * km_wave_triangle(time + star->phase, 3);
        km_fill(km_circle(at, 3.6f * radius), km_faded(star->color, 0.6f * light),
                .gradient = km_radial(KM_TRANSPARENT));
        km_fill(km_circle(at, 0.75f * radius), km_rgba(0.85f, 0.92f, 1, light));
    }
}

static void draw_axes(KmVec2 center) {
    KmColor gold = km_rgba(1, 0.9f, 0.7f, 0.8f);
    km_with(km_translate(center)) {
        KmVec2 pole = on_ring(900, -14 * KM_DEGREE), rise = on_ring(900, 58 * KM_DEGREE),
               set = on_ring(900, 104 * KM_DEGREE);
        km_stroke(km_line(km_mul(pole, -1), pole), 1, gold, .dash = 14, .gap = 6,
                  .phase = 8 * km_time());
        km_stroke(km_line(km_mul(rise, -1), rise), 1, gold, .cap = KM_CAP_ROUND, .gap = 6);
        km_stroke(km_line(km_mul(set, -1), set), 0.25f, gold, .dash = 40, .gap = 8);
    }
    km_fill(km_circle(center, 90), km_rgba(1, 0.75f, 0.5f, 0.35f),
            .gradient = km_radial(KM_TRANSPARENT));
    km_fill(km_circle(center, 9), KM_WHITE, .blur = 5);
    km_fill(km_astroid(center, km_vec2(46, 34), .angle = -14 * KM_DEGREE), gold);
}

// At the origin, at a radius of 30 when at rest.
static void draw_button(const Button *button) {
    float hover = km_fader_value(button->hover), radius = 30 * (1 + hover / 4);
    KmColor gold = km_hex(0xf3dca8), violet = km_hex(0xa678ff);
    km_fill(km_circle(origin, radius), km_hex(0x2c2a62), .gradient = km_radial(km_hex(0x07071a)));
    for (int i = 0; i < 4; i++)
        km_stroke(km_circle(origin, radius - 2.2f * i), i ? 0.3f : 0.9f,
                  km_faded(gold, 1 - 0.2f * i));

    km_stroke(km_circle(origin, radius + 4), 2.5f * hover, violet);
    if (button->hover.goal > 0)
        km_fill(km_circle(origin, 2 * radius), km_faded(violet, 1 - hover),
                .gradient = km_radial(KM_TRANSPARENT));
    for (int i = 0; i < 4; i++) {
        float angle = (i + hover - 0.5f) * KM_PI / 2;
        km_fill(
            km_astroid(on_ring(radius + 12, angle), km_vec2(4 * hover, 8 * hover), .angle = angle),
            KM_WHITE);
    }
    km_fill(km_icon(button->icon, origin, 28 * (1 + hover / 2)), km_lerp(gold, KM_WHITE, hover));
}

static void run_buttons(KmHomography view) {
    static Button buttons[] = {
        {.icon = "lighthouse-on"},        {.icon = "snowflake-variant"}, {.icon = "car-tire-alert"},
        {.icon = "image-filter-vintage"}, {.icon = "octagram-plus"},     {.icon = "sail-boat"},
        {.icon = "shield-sword"},         {.icon = "cross-celtic"},      {.icon = "web"},
        {.icon = "heart-broken-outline"}, {.icon = "compass-rose"}};
    // A button stays hovered until the mouse itself moves.
    static const Button *hovered;
    if (km_length(km_mouse_delta()) > 0) hovered = NULL;

    for (int i = 0; i < km_count(buttons); i++) {
        Button *button = &buttons[i];
        KmVec2 on_wheel = km_add(hub, i < 3 ? on_ring(270, turned(i * 120 + 70, -6))
                                            : on_ring(580, turned(i * 45, -2)));
        KmVec2 at = km_project(view, on_wheel);
        float scale = km_local_scale(view, on_wheel);
        if (!hovered && km_hits(km_circle(at, 30 * scale), km_mouse())) hovered = button;
        km_fade_to(&button->hover, hovered == button, 0.4,
                   .ease = hovered == button ? km_ease_out_back : km_ease_out_cubic);
        km_with(km_translate(at), km_scale(scale)) draw_button(button);
    }
    if (hovered) km_cursor(KM_CURSOR_HAND);
}

int main(void) {
    km_open("Orrery", .size = {1280, 720});
    KmTexture big = km_canvas(BIG_WHEEL, BIG_WHEEL), small = km_canvas(SMALL_WHEEL, SMALL_WHEEL);
    scatter_stars();

    while (km_frame()) {
        KmQuad big_place =
            swayed((KmQuad){{150, 250}, {1100, 40}, {2200, 480}, {-1000, 1160}}, 100);
        KmQuad small_place = swayed((KmQuad){{820, 530}, {1420, 390}, {2170, 680}, {20, 1130}}, 50);
        KmHomography view = km_homography(km_rect(0, 0, BIG_WHEEL, BIG_WHEEL), big_place);
        engrave(big, engrave_big_wheel);
        engrave(small, engrave_small_wheel);

        draw_sky();
        km_with(km_blend(KM_BLEND_ADD)) {
            float pulse = 0.9f - 0.25f * km_wave_sine(km_time(), 6);
            km_fill(km_warp(big, big_place), km_rgba(1, 0.82f, 0.55f, pulse));
            km_fill(km_warp(small, small_place), km_rgba(0.55f, 0.8f, 1, pulse));
            draw_dust(view);
            draw_axes(km_project(view, hub));
        }
        run_buttons(view);

        km_fill(km_text("星図", km_vec2(56, 36), 64, .font = KM_FONT_BOLD, .anchor = KM_TOP_LEFT,
                        .letter_spacing = 0.2f),
                KM_WHITE, .gradient = km_linear(km_hex(0xe0b060), KM_PI / 2));
        km_fill(km_text("THE ORRERY", km_vec2(59, 126), 15, .anchor = KM_TOP_LEFT,
                        .letter_spacing = 0.36f),
                km_hex(0xb8b0e0));
    }
}
