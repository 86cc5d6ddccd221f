// Drawing in two dimensions.
#include "case.h"
#include "crowd.h"

static KmTexture pictures[100], sheet, canvases[2];
static KmShader shader;
static KmDrawing drawing;

static void make_props(void) {
    open_window();
    REPEAT(km_count(pictures)) pictures[i] = new_picture(i % 8);
    REPEAT(2) canvases[i] = km_canvas(64, 64);
    sheet = km_texture(km_image(1024, 1024));
    shader =
        km_shader("uniform float level; vec4 shade(vec2 uv, vec4 color) { return color * level; }");
    drawing = km_drawing();
    km_with(km_record(drawing))
        REPEAT(20) km_fill(km_circle(km_polar(8, i), 1), KM_WHITE);
}

// 400 calls in each frame, for shapes that reach `size` pixels from `at`.
#define CALLS(name, ...)                         \
    CASE(name, "call", 8, 100) {                 \
        make_props();                            \
        Thing *things = new_crowd(400);          \
        float size = n;                          \
        FRAMES(400)                              \
            REPEAT(400) {                        \
                KmVec2 at = things[i].at;        \
                KmColor color = things[i].color; \
                (void)at, (void)color;           \
                __VA_ARGS__;                     \
            }                                    \
    }

CASE("an empty frame, by its width", "frame", 128, 1280) {
    km_open("Koma benchmark", .size = {n, n * 9 / 16});
    km_frame();
    FRAMES(1) continue;
}

CALLS("circle", km_fill(km_circle(at, size), color))
CALLS("gradient", km_fill(km_circle(at, size), color, .gradient = km_radial(KM_TRANSPARENT)))
CALLS("shadow", km_fill(km_round_rect(km_rect_around(at, size, size), 4), color, .blur = 3))
CALLS("ellipse", km_fill(km_ellipse(at, km_vec2(size, size / 2), .angle = at.x), color))
CALLS("arc", km_stroke(km_arc(at, size, at.x, 2), 2, color))
CALLS("triangle",
      km_fill(km_triangle(at, km_vec2(at.x + size, at.y), km_vec2(at.x, at.y + size)), color))
CALLS("star", km_fill(km_star(at, size / 2, size, 5, .angle = at.x), color))
CALLS("star, stroked", km_stroke(km_star(at, size / 2, size, 5), 2, color))
CALLS("star, inside", km_stroke(km_star(at, size / 2, size, 5), 2, color, .side = KM_INSIDE))
CALLS("star, blurred", km_fill(km_star(at, size / 2, size, 5), color, .blur = 3))
CALLS("ellipse, stroked", km_stroke(km_ellipse(at, km_vec2(size, size / 2)), 2, color))
CALLS("bezier",
      km_stroke(km_bezier(at, km_vec2(at.x + size, at.y), km_vec2(at.x, at.y + size)), 2, color))
CALLS("dashed line",
      km_stroke(km_line(at, km_vec2(at.x + size, at.y + size)), 2, color, .dash = 4, .gap = 4))
CALLS("sprite", km_fill(km_sprite(pictures[i % km_count(pictures)], at, size / 8), color))
CALLS("sprite, tile",
      km_fill(km_sprite(sheet, at, size / 8, .source = {i % 32 * 16, 0, 16, 16}), color))
CALLS("sprite, shrunk", km_fill(km_sprite(km_emoji("🐈"), at, size / 400), color))
CALLS("warp",
      km_fill(km_warp(sheet, km_quad(at, km_vec2(at.x + size, at.y), km_vec2(at.x + size, at.y + 9),
                                     km_vec2(at.x, at.y + size))),
              color))
CALLS("text", km_fill(km_text("Koma", at, size), color))
CALLS("transform",
      km_with(km_translate(at), km_rotate(at.x)) km_fill(km_rect(0, 0, size, 2), color))
CALLS("clip", km_with(km_clip(km_rect_around(at, size, size))) km_fill(km_circle(at, size), color))
CALLS("mask", km_with(km_mask(km_circle(at, size / 2))) km_fill(km_circle(at, size), color))
CALLS("blend",
      km_with(km_blend(i % 2 ? KM_BLEND_ADD : KM_BLEND_NORMAL)) km_fill(km_circle(at, size), color))
CALLS("target", km_with(km_target(canvases[i % 2])) km_fill(km_circle(km_center(), size), color))
CALLS("uniform",
      km_with(km_shade(shader), km_uniform(shader, "level", i)) km_fill(km_circle(at, size), color))
CALLS("replay", km_with(km_translate(at), km_scale(size / 8)) km_replay(drawing))
CALLS("filter", km_with(km_filter(i % 2 ? KM_NEAREST : KM_SMOOTH))
                    km_fill(km_sprite(pictures[0], at, size / 8), color))
CALLS("tint", km_with(km_tint(color), km_brighten(color)) km_fill(km_circle(at, size), color))
CALLS("stops", km_fill(km_circle(at, size), color,
                       .gradient = km_radial_stops((KmColor[]){KM_RED, KM_GOLD, KM_BLUE}, 3)))
CALLS("quad", km_fill(km_quad(at, km_vec2(at.x + size, at.y), km_vec2(at.x + size, at.y + size),
                              km_vec2(at.x, at.y + 9)),
                      color))
CALLS("triangle, stroked",
      km_stroke(km_triangle(at, km_vec2(at.x + size, at.y), km_vec2(at.x, at.y + size)), 2, color))
CALLS("arc, round", km_stroke(km_arc(at, size, at.x, 2), 2, color, .cap = KM_CAP_ROUND))
CALLS("arrow", km_fill(km_arrow(at, km_vec2(at.x + size, at.y + size), 2, 6), color))
CALLS("text, outlined", km_stroke(km_text("Koma", at, size), 2, color))
CALLS("text, blurred", km_fill(km_text("Koma", at, size), color, .blur = 2))
CALLS("sprite, blurred", km_fill(km_sprite(pictures[0], at, size / 8), color, .blur = 2))
