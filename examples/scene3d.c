// An island at dusk. Drag to look around, turn the wheel to come closer, and point at the solids.
#include <koma.h>

enum { SEA_SIDE = 48, SEA_POINTS = SEA_SIDE * SEA_SIDE };

#define GLOW km_hex(0xffb088)
#define VERMILION km_hex(0xf04828)

// Bends a flag along the wind, and weaves a stripe into its hem.
static const char flag_shader[] =
    "uniform float time;\n"
    "void deform(inout vec3 position, inout vec3 normal, vec2 uv) {\n"
    "    float phase = 7.0 * uv.x - 4.0 * time;\n"
    "    position.z += 0.22 * uv.x * sin(phase);\n"
    "    normal = vec3(-0.8 * uv.x * cos(phase), 0, 1);\n"
    "}\n"
    "vec4 shade(vec2 uv, vec4 color) {\n"
    "    return abs(uv.y - 0.5) > 0.42 ? vec4(1, 0.8, 0.3, 1) : km_texture(uv) * color;\n"
    "}\n";

// Replaces a mesh with a grid of `side` by `side` points.
static void weave(KmMesh mesh, int side, const KmVec3 *points, const KmColor *colors) {
    static uint32_t indices[6 * SEA_POINTS];
    static KmVec2 uvs[SEA_POINTS];
    int count = 0;
    for (int i = 0; i < side * side; i++) {
        int column = i % side, row = i / side, corners[] = {0, side, 1, 1, side, side + 1};
        uvs[i] = km_mul(km_vec2(column, row), 1.0f / (side - 1));
        for (int k = 0; k < 6 && column < side - 1 && row < side - 1; k++)
            indices[count++] = i + corners[k];
    }
    km_mesh_update(mesh, points, side * side, .uvs = uvs, .colors = colors, .indices = indices,
                   .index_count = count);
}

// Rings around the island, ever further apart.
static void stir_sea(KmMesh sea) {
    static KmVec3 points[SEA_POINTS];
    static KmColor colors[SEA_POINTS];
    for (int i = 0; i < SEA_POINTS; i++) {
        int ring = i / SEA_SIDE;
        KmVec2 at = km_polar(5 + 0.2f * ring + 0.02f * ring * ring,
                             KM_TAU * (i % SEA_SIDE) / (1 - SEA_SIDE));
        float swell = km_noise(at.x * 0.6, at.y * 0.6, km_time() * 0.4);
        points[i] = km_vec3(at.x, 0.25f * swell - 0.3f, at.y);
        colors[i] =
            km_lerp(km_hex(0x78e0d8), km_hex(0x2460a8), km_smoothstep(ring - 6 * swell, 0, 9));
    }
    weave(sea, SEA_SIDE, points, colors);
}

static KmMesh sew_flag(void) {
    KmVec3 points[16 * 16];
    for (int row = 0; row < 16; row++)
        for (int column = 0; column < 16; column++)
            points[16 * row + column] = km_vec3(column / 10.0f, -row / 15.0f, 0);
    KmMesh flag = km_mesh(NULL, 0);
    weave(flag, 16, points, NULL);
    return flag;
}

static void draw_gate(void) {
    for (int side = -1; side <= 1; side += 2) {
        km_draw3d(km_cylinder(km_vec3(1.2f * side, 1.5f, 0), 0.15f, 3), VERMILION, .gloss = 0.5f);
        km_draw3d(km_cylinder(km_vec3(1.2f * side, 0.2f, 0), 0.19f, 0.4f), km_gray(0.15f));
        km_with(km_translate3d(km_vec3(0, 3, 0)), km_rotate3d(KM_Z_AXIS, 0.05f * side)) {
            km_draw3d(km_box(km_vec3(0.9f * side, 0, 0), km_vec3(1.82f, 0.2f, 0.3f)), VERMILION);
            km_draw3d(km_box(km_vec3(side, 0.16f, 0), km_vec3(2.04f, 0.12f, 0.44f)),
                      km_gray(0.15f));
        }
    }
    km_draw3d(km_box(km_vec3(0, 2.35f, 0), km_vec3(3.3f, 0.2f, 0.14f)), VERMILION);
    km_draw3d(km_box(km_vec3(0, 2.7f, 0), km_vec3(0.2f, 0.5f, 0.12f)), VERMILION);
}

static KmVec3 on_circle(float radius, float angle, float height) {
    return km_vec3(radius * sinf(angle), height, radius * cosf(angle));
}

static void draw_island(void) {
    km_draw3d(km_cylinder(km_vec3(0, -0.5f, 0), 5.4f, 0.8f), km_hex(0xf0d8a8));
    km_draw3d(km_cylinder(km_vec3(0, -0.1f, 0), 4.9f, 0.2f), km_hex(0x68a860));
    km_draw3d(km_plane(km_vec3(0, 0.01f, 1), km_vec2(1.5f, 7.6f)), km_hex(0xd0c8c0));
    km_with(km_translate3d(km_vec3(0, 0, -1.5f))) draw_gate();
    for (int i = 0; i < 9; i++) {
        float height = 2 + 0.3f * (i % 3);
        km_draw3d(km_billboard(km_emoji(i % 2 ? "🌳" : "🌲"),
                               on_circle(4.2f, 1.75f + 0.35f * i, height / 2 - 0.1f), height),
                  km_hex(0xd8c8d0), .upright = true);
    }
}

// A paper lantern on a pole. Its light lasts to the end of the scene.
static void hang_lantern(KmVec3 at) {
    KmVec3 hook = km_vec3(at.x * 1.2f, at.y + 0.55f, at.z);
    km_point_light(at, 4.5f, km_faded(km_hex(0xffb060), 2));
    km_draw3d(km_sphere(at, 0.2f), km_hex(0xffe8b0), .glow = 1);
    km_draw3d(km_line3d(km_vec3(hook.x, 0, hook.z), hook, 3), km_hex(0x402820));
    km_draw3d(km_line3d(hook, km_vec3(at.x, hook.y - 0.1f, at.z), 3), km_hex(0x402820));
    km_draw3d(km_line3d(km_vec3(at.x, hook.y - 0.1f, at.z), at, 1), km_hex(0x402820));
}

// All of them share one draw call.
static void draw_fireflies(void) {
    km_with(km_blend(KM_BLEND_ADD))
        for (int i = 0; i < 80; i++) {
            KmVec3 at = on_circle(3 + 4 * km_noise(i * 1.37), i + km_time() * 0.1,
                                  1.8f + 2.5f * km_noise(i * 0.77, km_time() * 0.2));
            km_draw3d(km_sphere(at, 0.025f),
                      km_faded(km_hex(0xf0e060), km_wave_sine(km_time() + i * 0.3, 2)), .glow = 1);
        }
}

typedef struct Exhibit {
    const char *name;
    KmShape3d solid;
    KmColor color;
} Exhibit;

// Labels the one that the mouse is on.
static void draw_exhibits(KmCamera3d camera) {
    const Exhibit exhibits[] = {
        {"km_box", km_box(KM_ORIGIN, km_vec3(0.65f, 0.65f, 0.65f)), KM_DODGER_BLUE},
        {"km_cone", km_cone(KM_ORIGIN, 0.42f, 0.9f), KM_HOT_PINK},
        {"km_sphere", km_sphere(KM_ORIGIN, 0.55f), km_faded(KM_SKY_BLUE, 0.4f)},
        {"km_torus", km_torus(KM_ORIGIN, 0.38f, 0.15f), KM_GOLD},
        {"km_cylinder", km_cylinder(KM_ORIGIN, 0.3f, 0.8f), KM_ORCHID}};
    const char *label = NULL;
    KmRayHit3d nearest = {.distance = INFINITY};
    for (int i = 0; i < km_count(exhibits); i++)
        km_with(km_translate3d(on_circle(3.7f, 0.42f * (i - 1.5f), 0.75f)),
                km_rotate3d(km_vec3(1, 1, 0), km_time() * 0.5 + i)) {
            KmRayHit3d pick = km_ray_cast3d(exhibits[i].solid, km_to_ray(camera, km_mouse()));
            if (pick.distance < nearest.distance) nearest = pick, label = exhibits[i].name;
            km_draw3d(exhibits[i].solid, exhibits[i].color, .gloss = 0.85f,
                      .glow = pick.hit ? 0.6f : 0.1f);
        }
    if (!label) return;
    KmText text =
        km_text(label, km_add(km_to_screen3d(camera, nearest.point), km_vec2(0, -60)), 20);
    km_fill(km_round_rect(km_grown(km_bounds(text), 8), 8), km_faded(KM_BLACK, 0.7f));
    km_fill(text, KM_WHITE);
}

static KmTexture dye_flag(void) {
    KmTexture cloth = km_canvas(192, 128);
    km_with(km_target(cloth)) {
        km_clear(km_hex(0x3050b0));
        km_fill(km_text("祭", km_center(), 84, .font = KM_FONT_HEAVY), KM_WHITE);
    }
    return cloth;
}

int main(void) {
    km_open("A scene in 3D", .size = {960, 540});
    KmCamera3d camera =
        km_perspective(km_vec3(3.5f, 3.4f, 11.5f), km_vec3(0, 1.2f, 0), 38 * KM_DEGREE);
    KmMesh sea = km_mesh(NULL, 0), flag = sew_flag();
    KmTexture cloth = dye_flag(), map = km_canvas(240, 240);
    KmShader wind = km_shader(flag_shader);
    km_with(km_target(map), km_look_through3d(km_orthographic(km_vec3(0, 9, 0), KM_ORIGIN, 11.5f)))
        draw_island();
    km_set_background(GLOW);

    while (km_frame()) {
        km_orbit(&camera);
        stir_sea(sea);
        km_uniform(wind, "time", km_time());

        km_fill(km_rect(0, 0, 960, 170), km_hex(0x50489c), .gradient = km_linear(GLOW, KM_PI / 2));
        km_fill(km_circle(km_vec2(790, 112), 40), km_hex(0xfff0c8), .blur = 2);
        km_with(km_look_through3d(camera), km_ambient_light(km_hex(0x7870a0)),
                km_haze(14, 62, GLOW),
                km_directional_light(km_vec3(-0.15f, -0.45f, 1), km_hex(0xffc898)),
                km_directional_light(km_vec3(0.6f, -0.5f, -1), km_hex(0xa098b8))) {
            hang_lantern(km_vec3(-2.3f, 1.7f, 0.6f));
            hang_lantern(km_vec3(2.3f, 1.7f, 0.6f));
            km_draw3d(km_model(sea, KM_ORIGIN, 1), KM_WHITE, .gloss = 0.8f);
            draw_island();
            km_draw3d(km_cylinder(km_vec3(-4.5f, 1.9f, 0.8f), 0.035f, 3.8f), KM_SILVER);
            km_with(km_shade(wind))
                km_draw3d(km_model(flag, km_vec3(-4.5f, 3.75f, 0.8f), 1), KM_WHITE,
                          .texture = cloth, .glow = 0.3f);
            draw_fireflies();
            draw_exhibits(camera);
        }
        km_fill(km_sprite(map, km_vec2(885, 465), 0.5f), km_faded(KM_WHITE, 0.9f));
    }
}
