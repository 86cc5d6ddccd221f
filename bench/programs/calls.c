// The time that each kind of drawing call takes on the CPU, small and large, to show up cliffs.
#include "crowd.h"

#include <SDL3/SDL_timer.h>

#include <stdio.h>

enum { CALLS = 400, FRAMES = 3, PICTURES = 100 };

static KmTexture pictures[PICTURES], sheet, canvases[2];
static KmShader shader;
static KmDrawing drawing;

// `size` is how far the shape reaches, in pixels.
// clang-format off
#define CASES(X) \
    X("circle", km_fill(km_circle(at, size), color)) \
    X("gradient", km_fill(km_circle(at, size), color, .gradient = km_radial(KM_TRANSPARENT))) \
    X("shadow", km_fill(km_round_rect(km_rect_around(at, size, size), 4), color, .blur = 3)) \
    X("ellipse", km_fill(km_ellipse(at, km_vec2(size, size / 2), .angle = at.x), color)) \
    X("arc", km_stroke(km_arc(at, size, at.x, 2), 2, color)) \
    X("triangle", km_fill(km_triangle(at, km_vec2(at.x + size, at.y), km_vec2(at.x, at.y + size)), color)) \
    X("star", km_fill(km_star(at, size / 2, size, 5, .angle = at.x), color)) \
    X("star, stroked", km_stroke(km_star(at, size / 2, size, 5), 2, color)) \
    X("star, inside", km_stroke(km_star(at, size / 2, size, 5), 2, color, .side = KM_INSIDE)) \
    X("star, blurred", km_fill(km_star(at, size / 2, size, 5), color, .blur = 3)) \
    X("ellipse, stroked", km_stroke(km_ellipse(at, km_vec2(size, size / 2)), 2, color)) \
    X("bezier", km_stroke(km_bezier(at, km_vec2(at.x + size, at.y), km_vec2(at.x, at.y + size)), 2, color)) \
    X("dashed line", km_stroke(km_line(at, km_vec2(at.x + size, at.y + size)), 2, color, .dash = 4, .gap = 4)) \
    X("sprite", km_fill(km_sprite(pictures[i % PICTURES], at, size / 8), color)) \
    X("sprite, tile", km_fill(km_sprite(sheet, at, size / 8, .source = {i % 32 * 16, 0, 16, 16}), color)) \
    X("sprite, shrunk", km_fill(km_sprite(km_emoji("🐈"), at, size / 400), color)) \
    X("warp", km_fill(km_warp(sheet, km_quad(at, km_vec2(at.x + size, at.y), km_vec2(at.x + size, at.y + 9), km_vec2(at.x, at.y + size))), color)) \
    X("text", km_fill(km_text("Koma", at, size), color)) \
    X("transform", km_with(km_translate(at), km_rotate(at.x)) km_fill(km_rect(0, 0, size, 2), color)) \
    X("clip", km_with(km_clip(km_rect_around(at, size, size))) km_fill(km_circle(at, size), color)) \
    X("mask", km_with(km_mask(km_circle(at, size / 2))) km_fill(km_circle(at, size), color)) \
    X("blend", km_with(km_blend(i % 2 ? KM_BLEND_ADD : KM_BLEND_NORMAL)) km_fill(km_circle(at, size), color)) \
    X("target", km_with(km_target(canvases[i % 2])) km_fill(km_circle(km_center(), size), color)) \
    X("uniform", km_with(km_shade(shader), km_uniform(shader, "level", i)) km_fill(km_circle(at, size), color)) \
    X("replay", km_with(km_translate(at), km_scale(size / 8)) km_replay(drawing))
// clang-format on

static void draw(int kind, int i, KmVec2 at, float size, KmColor color) {
#define DRAW(name, ...) \
    if (kind-- == 0) {  \
        __VA_ARGS__;    \
        return;         \
    }
    CASES(DRAW)
}

static void measure(int kind, float size, const Thing *things) {
    double best = INFINITY;
    for (int frame = 0; frame < FRAMES; frame++) {
        uint64_t start = SDL_GetTicksNS();
        for (int i = 0; i < CALLS; i++) draw(kind, i, things[i].at, size, things[i].color);
        best = fmin(best, (double)(SDL_GetTicksNS() - start) / CALLS);
        km_frame();
    }
    printf(" %9.0f %10d", best, km_frame_stats().draw_calls);
}

int main(void) {
#define NAME(name, ...) name,
    static const char *const names[] = {CASES(NAME)};
    km_open("Drawing calls", .size = {WIDTH, HEIGHT});
    km_frame();
    for (int i = 0; i < PICTURES; i++) pictures[i] = new_picture(i % 8);
    for (int i = 0; i < 2; i++) canvases[i] = km_canvas(64, 64);
    sheet = km_texture(km_image(1024, 1024));
    shader =
        km_shader("uniform float level; vec4 shade(vec2 uv, vec4 color) { return color * level; }");
    drawing = km_drawing();
    km_with(km_record(drawing))
        for (int i = 0; i < 20; i++) km_fill(km_circle(km_polar(8, i), 1), KM_WHITE);

    Thing *things = new_crowd(CALLS);
    printf("Nanoseconds a call, and draw calls for %d of them\n%-18s %20s %20s\n", CALLS, "",
           "8 pixels", "100 pixels");
    for (int kind = 0; kind < km_count(names); kind++) {
        printf("%-18s", names[kind]);
        measure(kind, 8, things);
        measure(kind, 100, things);
        printf("\n");
    }
    free(things);
}
