// A temari ball, or a model named on the command line, breaks into triangles and then into edges.
// Space starts again, the arrow keys and the bar scrub through time, and dragging turns the view.
#include <koma.h>

static const float calm = 0.6f; // seconds before it breaks

// Rows of diamonds in coloured thread, with a gold sash.
static KmTexture weave_temari(void) {
    const KmColor threads[] = {km_hex(0xfff4e0), km_hex(0x18b0b8), km_hex(0x203a8c),
                               km_hex(0xffc840)};
    KmImage cloth = km_image(1024, 512);
    km_with(km_target(cloth)) {
        km_clear(km_hex(0xe02848));
        for (int row = 0; row < 4; row++)
            for (int column = 0; column <= 10; column++)
                km_with(km_translate(km_vec2(102.4f * column, 64 + 128 * row)))
                    for (int i = 0; i < 4; i++) {
                        float w = 51 - 12 * i, h = 64 - 15 * i;
                        km_fill(
                            km_quad(km_vec2(0, -h), km_vec2(w, 0), km_vec2(0, h), km_vec2(-w, 0)),
                            threads[i]);
                    }
        km_fill(km_rect(0, 250, 1024, 12), KM_GOLD);
    }
    KmTexture texture = km_texture(cloth);
    km_free(cloth);
    return texture;
}

static void draw_bar(KmRect bar, float time, float duration) {
    KmRect past = km_rect(bar.x, bar.y, bar.w * km_progress(time, -calm, duration), bar.h);
    km_fill(km_round_rect(bar, 2), km_faded(KM_WHITE, 0.2f));
    km_fill(km_round_rect(past, 2), KM_GOLD);
    km_fill(km_circle(km_vec2(past.x + past.w, bar.y + 2), 7), KM_WHITE);
    km_fill(km_text(km_format("%.1f s", fmaxf(time, 0)), km_vec2(bar.x + bar.w + 44, bar.y), 16),
            KM_WHITE);
}

int main(int argc, char **argv) {
    km_open("Shatter", .size = {960, 540});
    KmMesh mesh = argc > 1 ? km_mesh_load(argv[1]) : km_mesh_from(km_sphere(KM_ORIGIN, 1), 48);
    KmTexture skin = argc > 1 ? (KmTexture){0} : weave_temari();
    KmShatter shatter = km_shatter(mesh, KM_BLAST);

    KmBounds3d bounds = km_mesh_bounds(mesh);
    KmVec3 eye =
        km_vec3_advance(bounds.center, km_vec3(0.3f, 0.5f, 1.5f), km_vec3_length(bounds.size));
    KmCamera3d camera = km_perspective(eye, bounds.center, 45 * KM_DEGREE);
    const KmRect bar = km_rect(200, 505, 560, 4);
    float time = -calm, duration = km_shatter_duration(shatter);
    bool scrubbing = false;

    while (km_frame()) {
        if (km_pressed(KM_MOUSE_LEFT)) scrubbing = km_hits(km_grown(bar, 16), km_mouse());
        if (km_pressed(KM_KEY_SPACE)) time = -calm;
        if (scrubbing && km_held(KM_MOUSE_LEFT)) {
            time = km_remap(km_mouse().x, bar.x, bar.x + bar.w, -calm, duration);
        } else {
            time += km_dt() * (km_held(KM_KEY_LEFT) ? -1 : km_held(KM_KEY_RIGHT) ? 3 : 1);
            km_orbit(&camera);
        }
        time = km_clamp(time, -calm, duration);

        km_fill(km_circle(km_center(), 560), km_hex(0x2c2450),
                .gradient = km_radial(km_hex(0x07060f)));
        km_with(km_look_through3d(camera), km_ambient_light(km_hex(0x8884a8)),
                km_directional_light(km_vec3(1, -1.2f, -1.2f), km_hex(0xfff0dc)),
                km_directional_light(km_vec3(-1, 0.2f, 0.7f), km_hex(0x78b4ff)))
            km_draw3d(km_shards(shatter, KM_ORIGIN, 1, time, 0), KM_WHITE, .texture = skin,
                      .gloss = 0.6f);

        draw_bar(bar, time, duration);
        if (!km_ok(mesh))
            km_fill(km_text(km_error(mesh), km_vec2(480, 50), 16, .width = 860), KM_SALMON);
        else if (time == duration)
            km_fill(km_text("Space  もう一度", km_center(), 28), km_faded(KM_WHITE, 0.7f));
    }
}
