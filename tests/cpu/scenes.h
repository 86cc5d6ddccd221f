// Random scenes that use every kind of shape, paint and state.
#ifndef KOMA_TESTS_CPU_SCENES_H
#define KOMA_TESTS_CPU_SCENES_H

#include "support/picture.h"

// Neither is a whole number of tiles or vectors.
enum { SCENE_W = 203, SCENE_H = 149 };
enum { TEXT_KIND = 18, SHAPE_KINDS, CUSTOM_BLEND = 8, STATE_KINDS = 12 };

static KmTexture small_texture, large_texture, scene_canvas;
static KmDrawing scene_drawing;
// Large, stroked, blurred and recorded text is drawn from distance fields.
static bool with_fields;

static KmTexture wavy_texture(int w, int h) {
    KmImage image = km_image(w, h);
    KmPixel *pixel = km_image_pixels(image);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++)
            *pixel++ = (KmPixel){128 + 127 * sinf(x * 0.4f), 128 + 127 * sinf(y * 0.3f + x * 0.1f),
                                 x * 255 / w, 190 + 65 * sinf(y * 0.2f)};
    KmTexture texture = km_texture(image);
    km_free(image);
    return texture;
}

static inline void prepare_scenes(void) {
    small_texture = wavy_texture(24, 16);
    // Too wide for the atlas, so it has mipmaps.
    large_texture = wavy_texture(600, 130);
    scene_canvas = km_canvas(50, 37);
    scene_drawing = km_drawing();
}

static KmVec2 any_point(void) {
    return km_vec2(km_random(-10, SCENE_W + 10), km_random(-10, SCENE_H + 10));
}

// Small sizes are as likely as large ones.
static float any_size(float least, float most) {
    return least * powf(most / least, km_random(0, 1));
}
static float any_angle(void) { return km_chance(0.4f) ? 0 : km_random(-4, 4); }

static KmColor any_color(void) {
    return km_rgba(km_random(0, 1), km_random(0, 1), km_random(0, 1),
                   km_chance(0.4f) ? 1 : km_random(0.2f, 1));
}

static KmSprite any_sprite(KmTexture texture, float scale) {
    KmSprite sprite = km_sprite(texture, any_point(), km_chance(0.3f) ? 1 : scale,
                                .angle = any_angle(), .flip_x = km_chance(0.2f));
    KmVec2 size = km_texture_size(texture);
    if (km_chance(0.3f))
        sprite.position = km_vec2(km_random_int(0, SCENE_W), km_random_int(0, SCENE_H));
    if (km_chance(0.3f)) sprite.stretch = km_vec2(km_random(-0.8f, 2), 0);
    if (km_chance(0.3f))
        sprite.source = km_rect(km_random(-5, 9), km_random(-5, 9), size.x * km_random(0.3f, 2),
                                size.y * km_random(0.3f, 2));
    return sprite;
}

static KmShape any_shape(int kind) {
    static KmVec2 points[1200];
    KmVec2 at = any_point(), to = any_point();
    float size = any_size(0.3f, 150), angle = any_angle(), sweep = km_random(0.05f, 6.2f);
    KmRect rect = km_rect_around(at, any_size(0.3f, 300), any_size(0.3f, 300));
    switch (kind) {
    case 0: return km_shape(km_circle(at, size));
    case 1: return km_shape(rect);
    case 2: return km_shape(km_round_rect(rect, size / 3));
    case 3: return km_shape(km_line(at, to));
    case 4: return km_shape(km_capsule(at, to, size / 3));
    case 5: return km_shape(km_ellipse(at, km_vec2(rect.w / 2, rect.h / 2), .angle = angle));
    case 6: return km_shape(km_sector(at, km_chance(0.5f) ? 0 : size * 0.6f, size, angle, sweep));
    case 7: return km_shape(km_arc(at, size, angle, sweep));
    case 8: return km_shape(km_triangle(at, to, any_point()));
    case 9: return km_shape(km_star(at, size / 2, size, 5));
    case 10:
        for (int i = 0; i < 14; i++) points[i] = any_point();
        return km_shape(km_polygon(points, 14));
    case 11: return km_shape(km_cubic(at, any_point(), any_point(), to));
    case 12:
        for (int i = 0; i < km_count(points); i++)
            points[i] = km_add(at, km_polar(5 + i * 0.1f + km_random(0, 3), i * 0.05f));
        return km_shape(km_polyline(points, km_count(points)));
    case 13: return km_shape(any_sprite(small_texture, any_size(0.2f, 8)));
    case 14: return km_shape(any_sprite(large_texture, any_size(0.05f, 2)));
    case 15: return km_shape(any_sprite(scene_canvas, any_size(0.2f, 4)));
    case 16: {
        KmVec2 corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] =
                km_add(at, km_polar(km_random(50, 90), angle + i * KM_PI / 2 + km_random(0, 0.5f)));
        return km_shape(km_warp(km_chance(0.5f) ? small_texture : large_texture,
                                km_quad(corners[0], corners[1], corners[2], corners[3])));
    }
    case TEXT_KIND:
        return km_shape(km_text("Ag永🐈", at, with_fields ? any_size(8, 400) : any_size(6, 16)));
    default: return km_shape(km_ring(at, size * km_random(0.5f, 1), size));
    }
}

static KmPaint any_paint(void) {
    static KmColor corners[4];
    for (int i = 0; i < 4; i++) corners[i] = any_color();
    KmPaint paint = {.color = any_color(), .cap = km_random_int(0, 2), .join = km_random_int(0, 2)};
    switch (km_random_int(0, 11)) {
    case 0: paint.gradient = km_linear(any_color(), any_angle()); break;
    case 1: paint.gradient = km_radial(any_color()); break;
    case 2: paint.gradient = km_corners(corners); break;
    case 3: paint.blur = any_size(0.5f, 14); break;
    case 4: paint.hard = true; break;
    case 5: paint.side = km_random(-1, 1); break;
    case 6: paint.dash = paint.gap = km_random(3, 20); break;
    case 7: paint.gradient = km_linear_stops(corners, 4, any_angle()); break;
    default: break;
    }
    return paint;
}

static KmBlendEquation any_equation(void) {
    return km_blend_equation(km_random_int(KM_ZERO, KM_ONE_MINUS_TARGET_ALPHA),
                             km_random_int(KM_OP_ADD, KM_OP_MAX),
                             km_random_int(KM_ZERO, KM_ONE_MINUS_TARGET_ALPHA));
}

// A line has no area, so a capsule stands in for it.
static KmShape any_area(void) {
    int kind = km_random_int(0, SHAPE_KINDS - 1);
    return any_shape(kind == 3 ? 4 : kind);
}

static void set_any_state(int kind) {
    KmVec2 middle = {SCENE_W / 2.0f, SCENE_H / 2.0f};
    km_translate(middle);
    if (kind == 0) km_rotate(km_random(-4, 4));
    if (kind == 1) km_scale(any_size(0.3f, 3));
    if (kind == 2) km_stretch(km_vec2(km_chance(0.5f) ? -1 : any_size(0.5f, 2), any_size(0.5f, 2)));
    if (kind == 3) km_shear(km_vec2(km_random(-0.6f, 0.6f), km_random(-0.6f, 0.6f)));
    km_translate(km_mul(middle, -1));
    switch (kind) {
    case 4: km_clip(km_rect_around(any_point(), 150, 110)); break;
    case 5: km_mask(any_area()); break;
    case 6: km_mask_out(any_area()); break;
    case 7: km_blend(km_random_int(KM_BLEND_ADD, KM_BLEND_REPLACE)); break;
    case CUSTOM_BLEND: km_blend_custom(any_equation(), any_equation()); break;
    case 9: km_chance(0.5f) ? km_tint(any_color()) : km_brighten(any_color()); break;
    case 10: km_filter(KM_NEAREST); break;
    case 11: km_wrap(km_random_int(KM_REPEAT, KM_MIRROR)); break;
    default: break;
    }
}

static void draw_any_shape(int kind) {
    KmShape shape = any_shape(kind);
    KmPaint paint = any_paint();
    bool is_line = kind == 3 || kind == 7 || kind == 11 || kind == 12;
    bool as_bitmap = kind == TEXT_KIND && !with_fields;
    if (as_bitmap) paint.blur = 0;
    if (is_line || (!as_bitmap && km_chance(0.3f)))
        km_stroke_any(shape, any_size(0.3f, 16), &paint);
    else
        km_fill_any(shape, &paint);
}

// Draws `count` shapes, each under a state of its own, and some of them through a recording.
// Gives a description of the last.
static inline const char *draw_scene(int seed, int count) {
    const char *description = "";
    km_seed(seed);
    km_with(km_target(scene_canvas)) {
        km_clear(km_rgba(0.2f, 0.4f, 0.6f, 0.6f));
        km_fill(km_rect(5, 5, 30, 20), KM_GOLD, .blur = 3);
    }
    if (km_chance(0.7f)) km_clear(any_color());
    for (int i = 0; i < count; i++) {
        int kind = with_fields && km_chance(0.7f) ? TEXT_KIND : km_random_int(0, SHAPE_KINDS - 1);
        int first = km_random_int(0, STATE_KINDS + 5), second = km_random_int(0, 2 * STATE_KINDS);
        // A custom blend can leave a colour above its alpha, which a canvas keeps for the next
        // shape and an image cannot.
        if (i < count - 1 && first == CUSTOM_BLEND) first = STATE_KINDS;
        if (i < count - 1 && second == CUSTOM_BLEND) second = STATE_KINDS;
        bool recorded =
            km_chance(0.15f) && (with_fields || (kind != TEXT_KIND && second != 5 && second != 6));
        description = km_format("shape %d, states %d and %d%s", kind, first, second,
                                recorded ? ", recorded" : "");
        if (recorded)
            km_with(km_record(scene_drawing), set_any_state(second)) draw_any_shape(kind);
        km_with(set_any_state(first)) {
            if (recorded) {
                km_replay(scene_drawing);
            } else {
                set_any_state(second);
                draw_any_shape(kind);
            }
        }
    }
    return description;
}

// How far apart two images of one size are, in levels of their premultiplied channels.
typedef struct Distance {
    int largest;
    int outliers; // pixels that are further apart than the tolerance
    double mean;
} Distance;

static Distance distance_between(KmImage a, KmImage b, int tolerance) {
    KmSize size = km_image_size(a);
    assert_true(size.w > 0 && size.w == km_image_size(b).w && size.h == km_image_size(b).h);
    const KmPixel *first = km_image_pixels(a), *second = km_image_pixels(b);
    Distance distance = {};
    for (int i = 0; i < size.w * size.h; i++) {
        int step = pixel_difference(first[i], second[i]);
        if (step > distance.largest) distance.largest = step;
        distance.outliers += step > tolerance;
        distance.mean += (double)step / (size.w * size.h);
    }
    return distance;
}

#endif
