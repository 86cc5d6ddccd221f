// Seeded drawing calls in any order, with stale handles, wild numbers and unbalanced scopes.
#ifndef KOMA_TESTS_RANDOM_CALLS_H
#define KOMA_TESTS_RANDOM_CALLS_H

#include "support/picture.h"

enum { KEPT = 3, DEEPEST = 6 };

static struct {
    KmTexture textures[KEPT];
    KmImage images[KEPT];
    KmDrawing drawings[KEPT];
    KmShader shaders[KEPT];
    KmScope scopes[DEEPEST];
    int depth;
} kept;

#define ANY(array) (array)[km_random_int(0, km_count(array) - 1)]

static float any_number(float low, float high) {
    static const float wild[] = {0,      -0.0f, 1e-30f,   -7,        3e4f, 1e9f,
                                 -1e20f, 3e38f, INFINITY, -INFINITY, NAN};
    return km_chance(0.02f) ? ANY(wild) : km_random(low, high);
}

static KmVec2 any_point(void) { return km_vec2(any_number(-20, 120), any_number(-20, 120)); }
static float any_size(void) { return any_number(0, 60); }
static KmRect any_rect(void) { return km_rect(any_size(), any_size(), any_size(), any_size()); }
static KmColor any_color(void) {
    return km_rgba(any_number(0, 1), 0.5f, any_number(0, 1), any_number(0, 1));
}

static KmShape any_shape(void) {
    static KmVec2 points[1200];
    int count = km_chance(0.01f) ? km_count(points) : km_random_int(0, 20);
    for (int i = 0; i < count; i++)
        points[i] = count > 20 ? km_random_in(km_rect(0, 0, 30, 30)) : any_point();
    KmVec2 a = any_point(), b = any_point(), c = any_point();
    KmQuad quad = {a, km_vec2(a.x + any_size(), a.y), km_add(a, km_vec2(50, any_size())),
                   km_vec2(a.x, a.y + 40)};
    const KmShape shapes[] = {
        km_shape(km_circle(a, any_size())),
        km_shape(any_rect()),
        km_shape(km_round_rect(any_rect(), any_size())),
        km_shape(km_ellipse(a, b, .angle = any_size())),
        km_shape(km_line(a, b)),
        km_shape(km_capsule(a, b, any_size())),
        km_shape(km_triangle(a, b, c)),
        km_shape(quad),
        km_shape(km_bezier(a, b, c)),
        km_shape(km_arc(a, any_size(), any_size(), any_number(-7, 7))),
        km_shape(km_pie(a, any_size(), any_size(), any_number(-7, 7))),
        km_shape(km_star(a, any_size(), any_size(), km_random_int(-1, 9))),
        km_shape(km_polygon(points, count)),
        km_shape(km_polyline(points, count, .closed = km_chance(0.5f))),
        km_shape(km_text("あA🐈", a, any_size())),
        km_shape(km_sprite(ANY(kept.textures), a, any_number(0, 2), .angle = any_size())),
        km_shape(km_sprite(ANY(kept.textures), a, any_number(0, 2), .anchor = KM_TOP,
                           .source = any_rect())),
        km_shape(km_sprite(ANY(kept.textures), a, 0.2f, .source = {0, 0, km_random_int(0, 40), 8})),
        km_shape(km_warp(ANY(kept.textures), quad)),
    };
    return ANY(shapes);
}

static void draw_anything(void) {
    const KmColor corners[] = {any_color(), any_color(), any_color(), any_color()};
    KmPaint paint = {.color = any_color(), .cap = km_random_int(0, 3), .join = km_random_int(0, 3)};
    if (km_chance(0.1f))
        paint.gradient =
            km_chance(0.5f) ? km_radial(any_color()) : km_linear(any_color(), any_size());
    if (km_chance(0.05f)) paint.gradient = km_corners(corners);
    if (km_chance(0.1f)) paint.blur = any_number(0, 9);
    if (km_chance(0.1f)) paint.side = any_number(-1, 1);
    if (km_chance(0.1f)) paint.dash = any_size(), paint.gap = any_size(), paint.phase = any_size();
    paint.hard = km_chance(0.05f);
    km_chance(0.5f) ? km_fill_any(any_shape(), &paint)
                    : km_stroke_any(any_shape(), any_number(0, 9), &paint);
}

static void change_state(void) {
    switch (km_random_int(0, 14)) {
    case 0: km_translate(km_mul(any_point(), 0.1f)); break;
    case 1: km_rotate(any_number(-0.3f, 0.3f)); break;
    case 2: km_stretch(km_vec2(any_number(0.5f, 1.5f), any_number(0.5f, 1.5f))); break;
    case 3: km_clip(any_rect()); break;
    case 4: km_chance(0.5f) ? km_mask(any_shape()) : km_mask_out(any_shape()); break;
    case 5: km_blend(km_random_int(0, 6)); break;
    case 6: km_chance(0.5f) ? km_tint(any_color()) : km_brighten(any_color()); break;
    case 7: km_chance(0.5f) ? km_filter(km_random_int(0, 1)) : km_wrap(km_random_int(0, 2)); break;
    case 8: km_shade(km_chance(0.3f) ? ANY(kept.shaders) : (KmShader){0}); break;
    case 9: km_uniform(ANY(kept.shaders), "extra", ANY(kept.textures)); break;
    case 10: km_target(ANY(kept.images)); break;
    case 11:
    case 12: km_record(ANY(kept.drawings)); break;
    default: km_target(ANY(kept.textures));
    }
}

// What is freed stays in its place, stale, until it is made anew.
static void change_resources(void) {
    int index = km_random_int(0, KEPT - 1), w = km_random_int(0, 100), h = km_random_int(1, 100);
    bool again = km_chance(0.8f);
    switch (km_random_int(0, 9)) {
    case 0:
    case 1:
        km_free(kept.textures[index]);
        if (again)
            kept.textures[index] = km_chance(0.3f) ? km_texture(ANY(kept.images))
                                                   : (w % 4 ? km_canvas : km_float_canvas)(w, h);
        break;
    case 2:
        km_free(kept.images[index]);
        if (again) kept.images[index] = km_image(w, h);
        break;
    case 3:
        km_free(kept.drawings[index]);
        if (again) kept.drawings[index] = km_drawing();
        break;
    case 4:
        if (km_chance(0.9f)) break;
        km_free(kept.shaders[index]);
        if (again)
            kept.shaders[index] = km_shader("uniform sampler2D extra; vec4 shade(vec2 uv, vec4 c) "
                                            "{ return km_sample(extra, uv); }");
        break;
    case 5: km_canvas_blur(ANY(kept.textures), any_number(0, 20)); break;
    case 6: km_canvas_update(ANY(kept.textures), ANY(kept.textures)); break;
    case 7: km_free(km_texture_read(ANY(kept.textures))); break;
    case 8: km_texture_update(ANY(kept.textures), ANY(kept.images)); break;
    default: km_clear(any_color());
    }
}

static void ignore_message(const char *message, void *context) {}

// Afterwards, a plain picture must still come out right.
static void make_random_calls(uint64_t seed, int count) {
    km_set_logger(ignore_message, NULL);
    km_seed(seed);
    for (int i = 0; i < count; i++) {
        int choice = km_random_int(0, 99);
        if (choice < 45)
            draw_anything();
        else if (choice < 50)
            km_replay(ANY(kept.drawings));
        else if (choice < 68)
            change_state();
        else if (choice < 78)
            change_resources();
        else if (choice < 88 && kept.depth < DEEPEST)
            kept.scopes[kept.depth++] = km_scope_begin("random", i);
        else if (choice < 98 && kept.depth)
            km_scope_end(&kept.scopes[kept.depth = km_random_int(0, kept.depth - 1)]);
        else if (choice == 99)
            assert_true(km_frame());
    }
    begin_picture(16, 16);
    km_fill(km_rect(2, 2, 8, 4), KM_WHITE);
    assert_near(ink(end_picture()), 32, 0);
}

#endif
