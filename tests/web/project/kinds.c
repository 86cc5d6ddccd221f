// A still picture with one of each kind of thing that the GPU holds.
#include <koma.h>

void draw_every_kind(void);

static KmTexture stripes(int side) {
    KmImage image = km_image(side, side);
    for (int i = 0; i < side * side; i++)
        km_image_set(image, i % side, i / side, i * 8 / side / side % 2 ? KM_RED : KM_GOLD);
    KmTexture texture = km_texture(image);
    km_free(image);
    return texture;
}

void draw_every_kind(void) {
    static KmTexture small, large, painted_once, repainted;
    static KmShader shader;
    static KmDrawing drawing;
    static KmMesh mesh;
    if (!small.id) {
        small = stripes(16), large = stripes(1024);
        painted_once = km_canvas(40, 40), repainted = km_float_canvas(40, 40);
        km_with(km_target(painted_once)) km_clear(KM_WHITE);
        shader =
            km_shader("uniform float k; vec4 shade(vec2 uv, vec4 c) { return vec4(uv, k, 1); }");
        km_uniform(shader, "k", 0.5);
        drawing = km_drawing();
        km_with(km_record(drawing)) km_fill(km_text("記録", km_vec2(250, 40), 30), KM_WHITE);
        const KmVec3 corners[] = {{-1, -1, 0}, {1, -1, 0}, {0, 1, 0}};
        mesh = km_mesh(corners, 3);
    }
    km_with(km_look_through3d(km_perspective(km_vec3(0, 0, 5), KM_ORIGIN, 1)))
        km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_GOLD);
    km_fill(km_sprite(small, km_vec2(30, 40), 2), KM_WHITE);
    km_fill(km_sprite(large, km_vec2(90, 40), 0.05f), KM_WHITE);
    km_fill(km_text("竜 🐈", km_vec2(170, 40), 30), KM_WHITE);
    km_replay(drawing);
    km_with(km_shade(shader)) km_fill(km_rect(310, 20, 40, 40), KM_WHITE);
    // Only half floats, which need an extension, can hold 4.
    km_with(km_target(repainted)) km_clear(km_rgba(4, 0, 0, 1));
    km_fill(km_sprite(repainted, km_vec2(30, 100), 1), km_rgba(0.25f, 1, 1, 1));
    km_fill(km_sprite(painted_once, km_vec2(30, 270), 1), KM_WHITE);
}
