// Each file here is compiled as C and as C++, and never run.
#include <koma.h>

typedef struct Pair {
    KmCircle a, b;
} Pair;

static void pair_parts(const void *self, KmParts *parts) {
    km_add_part(parts, ((const Pair *)self)->a);
}

#define BOTH_WAYS(shape)                                                                         \
    km_fill(shape, KM_RED);                                                                      \
    km_fill(shape, KM_RED, .gradient = km_radial(KM_BLUE), .blur = 2, .hard = true);             \
    km_stroke(shape, 2, KM_RED);                                                                 \
    km_stroke(shape, 0.5, KM_RED, .cap = KM_CAP_ROUND, .join = KM_JOIN_BEVEL, .side = KM_INSIDE, \
              .dash = 4, .gap = 2);                                                              \
    km_fill(km_shape(shape), km_rgba(1, 0, 0, 0.5));                                             \
    km_fill(km_moved(shape, at), KM_RED);                                                        \
    km_fill(km_grown(shape, 2), KM_RED);                                                         \
    km_with(km_mask(shape), km_mask_out(shape))                                                  \
    hits += km_hits(shape, at) + km_hits(at, shape) + km_hits(shape, shape)

static int use_shapes(KmTexture texture) {
    static const KmShapeType pair_type = {pair_parts, NULL, NULL};
    KmVec2 at = km_center(), points[3] = {{0, 0}, {9, 0}, {0, 9}};
    KmQuad quad = km_quad(at, at, at, at);
    KmPathStep steps[] = {km_move_to(at), km_line_to(at), km_close_path()};
    Pair pair = {km_circle(at, 1), km_circle(at, 2)};
    int hits = 0;
    BOTH_WAYS(at);
    BOTH_WAYS(km_circle(at, 5));
    BOTH_WAYS(km_ellipse(at, at));
    BOTH_WAYS(km_ellipse(at, km_vec2(1, 2), .angle = 1));
    BOTH_WAYS(km_rect(0, 0, 4, 4));
    BOTH_WAYS(km_round_rect(km_screen(), 2));
    BOTH_WAYS(km_line(at, at));
    BOTH_WAYS(km_capsule(at, at, 2));
    BOTH_WAYS(km_triangle(at, at, at));
    BOTH_WAYS(quad);
    BOTH_WAYS(km_bezier(at, at, at));
    BOTH_WAYS(km_arc(at, 1, 0, KM_PI));
    BOTH_WAYS(km_pie(at, 1, 0, 90 * KM_DEGREE));
    BOTH_WAYS(km_ngon(at, 5, 6));
    BOTH_WAYS(km_ngon(at, 5, 6, .angle = KM_TAU));
    BOTH_WAYS(km_star(at, 2, 5, 5));
    BOTH_WAYS(km_star(at, 2, 5, 5, .angle = 1));
    BOTH_WAYS(km_astroid(at, at));
    BOTH_WAYS(km_astroid(at, at, .angle = 1));
    BOTH_WAYS(km_arrow(at, at, 2, 6));
    BOTH_WAYS(km_polygon(points, km_count(points)));
    BOTH_WAYS(km_polygon(points, 3, .holes = NULL, .hole_count = 0));
    BOTH_WAYS(km_polyline(points, 3));
    BOTH_WAYS(km_polyline(points, 3, .closed = true));
    BOTH_WAYS(km_spline(points, 3));
    BOTH_WAYS(km_spline(points, 3, .closed = true));
    BOTH_WAYS(km_path(steps, 3));
    BOTH_WAYS(km_sprite(texture, at, 1));
    BOTH_WAYS(km_sprite(texture, at, 0.5, .angle = 1, .anchor = KM_TOP, .source = {0, 0, 8, 8},
                        .flip_x = true));
    BOTH_WAYS(km_warp(texture, quad));
    BOTH_WAYS(km_text("a", at, 16));
    BOTH_WAYS(km_text("a", at, 16, .font = KM_FONT_HEAVY, .anchor = KM_TOP_LEFT, .width = 80));
    BOTH_WAYS(km_icon("web", at, 16));
    BOTH_WAYS(km_icon("web", at, 16, .anchor = KM_LEFT));
    BOTH_WAYS(km_custom_shape(&pair_type, pair));
#ifndef __cplusplus
    km_stroke(km_polyline((KmVec2[]){{0, 0}, {1, 1}}, 2), 1, (KmColor){1, 0, 0, 1});
    km_fill(km_text("a", (KmVec2){1, 2}, 16), KM_WHITE,
            .gradient = km_corners((KmColor[]){KM_RED, KM_RED, KM_BLUE, KM_BLUE}));
    km_fill(km_sprite(texture, (KmVec2){1, 2}, 1, .angle = 2), KM_WHITE);
#endif
    return hits;
}

int main(void) {
    km_open("plain");
    km_open("sized", .size = {800, 600}, .fullscreen = false);
    KmTexture canvas = km_canvas(8, 8);
    KmShader shader = km_shader("");
    KmFont font = km_font_load("a.ttf"), second = km_font_load("a.ttc", .index = 1);
    km_uniform(shader, "a", 1);
    km_uniform(shader, "b", km_time());
    km_uniform(shader, "c", km_mouse());
    km_uniform(shader, "d", KM_RED);
    km_uniform(shader, "e", canvas);
    km_with(km_target(canvas)) {
        km_with(km_translate(km_center()), km_rotate(1), km_scale(2), km_shade(shader)) {
            if (use_shapes(canvas)) break;
        }
    }
    if (!km_ok(font)) km_print("%s", km_error(second));
    km_free(canvas);
}
