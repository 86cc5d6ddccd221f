// A generative poster, made with no window. Usage: poster [FILE.png]
#include <koma.h>
#include <stdio.h>
#include <sys/resource.h>
#include <time.h>

enum { SIDE = 8000, STROKES = 200000, POINTS = 24 };

// The design is 1000 units wide, whatever the number of pixels.
static const KmRect page = {0, 0, 1000, 1000};
static const KmCircle moon = {{600, 400}, 230};

static KmColor palette(float t) {
    const KmColor stops[] = {km_hex(0x16307a), km_hex(0x1780c2), km_hex(0x5fe0d0), km_hex(0xffd98a),
                             km_hex(0xff5f6d)};
    return km_ramp(stops, km_count(stops), t);
}

// A noisy wind that curls round the moon.
static KmVec2 flow(KmVec2 at) {
    KmVec2 wind = km_polar(1, -0.4f + 2.6f * km_noise(at.x / 380, at.y / 380, .octaves = 2));
    KmVec2 swirl = km_perpendicular(km_direction(moon.center, at));
    return km_normalize(
        km_lerp(wind, swirl, km_smoothstep(km_distance(at, moon.center), 480, 220)));
}

static void draw_flow(int count, float width, float alpha) {
    for (int i = 0; i < count; i++) {
        KmVec2 points[POINTS] = {km_random_in(km_grown(page, 40))};
        for (int j = 1; j < POINTS; j++)
            points[j] = km_advance(points[j - 1], flow(points[j - 1]), 2);
        float heat = 1.25f - km_distance(points[0], moon.center) / 620;
        heat +=
            0.5f * km_noise(points[0].x / 120, points[0].y / 120, 7) + km_random_normal(0, 0.07f);
        km_stroke(km_polyline(points, POINTS), width * km_random(0.3f, 1),
                  km_faded(palette(heat), alpha), .cap = KM_CAP_ROUND);
    }
}

static void draw_moon(void) {
    km_with(km_blend(KM_BLEND_SCREEN)) km_fill(km_grown(moon, 15), km_hex(0xb8452e), .blur = 45);
    km_fill(moon, km_hex(0xfff3d0), .gradient = km_linear(km_hex(0xff7a59), 1.2f));
    km_with(km_mask(moon), km_blend(KM_BLEND_MULTIPLY)) {
        for (int y = 400; y < 640; y += 12)
            km_fill(km_rect(0, y, 1000, km_remap(y, 400, 640, 0.5f, 9)), km_hex(0xc2486b));
    }
}

static void draw_type(void) {
    KmText wind = km_text("風", moon.center, 340, .font = KM_FONT_HEAVY);
    km_fill(km_moved(wind, km_vec2(4, 8)), km_faded(km_hex(0x601030), 0.7f), .blur = 8);
    km_fill(wind, km_hex(0x0a0f2c));
    km_with(km_mask(wind), km_blend(KM_BLEND_ADD)) draw_flow(STROKES / 8, 0.4f, 0.4f);

    km_fill(km_rect(0, 640, 1000, 360), km_faded(km_hex(0x05071a), 0),
            .gradient = km_linear(km_hex(0x05071a), KM_PI / 2));
    KmText name =
        km_text("WINDFIELD", km_vec2(56, 850), 132, .font = KM_FONT_HEAVY, .anchor = KM_LEFT);
    km_with(km_blend(KM_BLEND_ADD)) km_fill(name, km_hex(0x1780c2), .blur = 14);
    km_fill(name, KM_WHITE, .gradient = km_linear(km_hex(0x5fe0d0), 0));
    km_fill(km_text("二十万本の線でえがく、風のかたち　GENERATIVE STUDY No. 1", km_vec2(62, 940),
                    19, .anchor = KM_LEFT, .letter_spacing = 0.2f),
            KM_WHITE);

    // Vertical writing, a character at a time.
    const char *verse = "月の夜に風わたる";
    for (int i = 0; verse[3 * i]; i++) {
        KmText letter = km_text(km_format("%.3s", verse + 3 * i), km_vec2(100, 100 + 66 * i), 58,
                                .font = KM_FONT_BOLD);
        km_fill(letter, KM_BLACK, .blur = 8);
        km_fill(letter, KM_WHITE);
    }
    km_stroke(km_grown(page, -24), 1, km_faded(KM_WHITE, 0.7f));
}

static double seconds(void) {
    struct timespec now;
    timespec_get(&now, TIME_UTC);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

int main(int argc, char **argv) {
    double start = seconds();
    km_seed(7);
    KmImage poster = km_image(SIDE, SIDE);
    km_with(km_target(poster), km_scale(SIDE / page.w)) {
        km_fill(page, km_hex(0x1a1446), .gradient = km_radial(km_hex(0x05071a)));
        km_with(km_mask_out(moon), km_blend(KM_BLEND_ADD)) draw_flow(STROKES, 0.3f, 0.16f);
        draw_moon();
        draw_type();
    }
    double painted = seconds();
    if (!km_image_save(poster, argc > 1 ? argv[1] : "poster.png")) return 1;
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("A poster of %d by %d: %.1f s to paint, %.1f s to save, %ld MB at most\n", SIDE, SIDE,
           painted - start, seconds() - painted, usage.ru_maxrss / 1024);
}
