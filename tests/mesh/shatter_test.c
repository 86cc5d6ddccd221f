// The motion of shards, measured in pictures.
#include "mesh/space_checks.h"

enum { SIDE = 400, SCALE = 50 };

static const KmVec3 corners[] = {{-0.9f, -0.5f, 0.2f}, {1, -0.3f, -0.4f}, {-0.1f, 0.8f, 0.3f}};

// Each corner has one channel, so each edge lacks one: that of the corner across from it.
static KmMesh triangle(void) {
    return km_mesh(corners, 3, .colors = (const KmColor[]){KM_RED, KM_LIME, KM_BLUE});
}

// It splits at 1 s. Its edges last 4 s more, and fade only in the last of those.
static KmBlast steady_blast(void) {
    KmBlast blast = KM_BLAST;
    blast.faces.life = (KmRange){1, 1};
    blast.faces.speed = (KmRange){0.1f, 0.2f};
    blast.edges.life = (KmRange){4, 4};
    blast.edges.speed = (KmRange){1.2f, 1.4f};
    return blast;
}

static KmImage picture_of(KmShatter shatter, float time, uint32_t seed, KmVec3 eye) {
    begin_picture(SIDE, SIDE);
    km_with(
        km_look_through3d(km_orthographic(km_vec3_mul(eye, 50), KM_ORIGIN, (float)SIDE / SCALE)))
        km_draw3d(km_shards(shatter, KM_ORIGIN, 1, time, seed), KM_WHITE, .glow = 1);
    return end_picture();
}

// The box around the edge across from a corner, in units from the middle, with y up.
static KmRect edge_box(KmImage picture, int corner) {
    KmVec2 least = {SIDE, SIDE}, most = {0, 0};
    const uint8_t *pixel = (const uint8_t *)km_image_pixels(picture);
    for (int y = SIDE - 1; y >= 0; y--)
        for (int x = 0; x < SIDE; x++, pixel += 4) {
            if (pixel[corner] || !pixel[(corner + 1) % 3] || !pixel[(corner + 2) % 3]) continue;
            least = km_vec2(fminf(least.x, x + 0.5f), fminf(least.y, y + 0.5f));
            most = km_vec2(fmaxf(most.x, x + 0.5f), fmaxf(most.y, y + 0.5f));
        }
    return km_rect(least.x / SCALE - 4, least.y / SCALE - 4, (most.x - least.x) / SCALE,
                   (most.y - least.y) / SCALE);
}

// Three views give each edge's extent along each axis twice. Another edge may hide an end in one.
static void measure_edges(KmShatter shatter, float time, uint32_t seed, KmBounds3d edges[3]) {
    KmImage front = picture_of(shatter, time, seed, KM_Z_AXIS),
            side = picture_of(shatter, time, seed, KM_X_AXIS),
            top = picture_of(shatter, time, seed, KM_Y_AXIS);
    for (int i = 0; i < 3; i++) {
        KmRect f = edge_box(front, i), s = edge_box(side, i), t = edge_box(top, i);
        KmVec2 x = f.w > t.w ? km_vec2(f.x, f.w) : km_vec2(t.x, t.w);
        KmVec2 y = f.h > s.h ? km_vec2(f.y, f.h) : km_vec2(s.y, s.h);
        KmVec2 z = s.w > t.h ? km_vec2(s.x, s.w) : km_vec2(t.y, t.h);
        edges[i] = (KmBounds3d){{x.x + x.y / 2, y.x + y.y / 2, -z.x - z.y / 2}, {x.y, y.y, z.y}};
    }
}

static KmImage lit_picture(KmShape3d shape, KmColor color, KmTexture texture) {
    begin_picture(160, 160);
    km_with(km_look_through3d(km_perspective(km_vec3(1, 2, 4), KM_ORIGIN, 0.9f)),
            km_point_light(km_vec3(2, 2, 2), 9, KM_WHITE), km_rotate3d(KM_X_AXIS, 0.3f))
        km_draw3d(shape, color, .texture = texture, .gloss = 0.5f);
    return end_picture();
}

TEST(at_time_0_the_picture_is_the_intact_meshs) {
    KmTexture texture = km_texture(quarters((KmPixel){255, 255, 0, 255}));
    const KmMesh meshes[] = {km_mesh_from(km_torus(km_vec3(0.3f, 0, 0), 1, 0.4f), 24), triangle()};
    for (int i = 0; i < 4; i++) {
        KmMesh mesh = meshes[i % 2];
        KmColor color = km_faded(KM_IVORY, i < 2 ? 1 : 0.6f);
        KmShatter shatter = km_shatter(mesh, KM_BLAST);
        KmImage intact = lit_picture(km_model(mesh, KM_ORIGIN, 1.2f), color, texture);
        assert_true(ink(intact) > 300);
        for (int time = -1; time <= 0; time++)
            assert_in_range(
                largest_difference(intact, lit_picture(km_shards(shatter, KM_ORIGIN, 1.2f, time, 7),
                                                       color, texture)),
                0, 1);
        assert_true(
            largest_difference(intact, lit_picture(km_shards(shatter, KM_ORIGIN, 1.2f, 0.3f, 7),
                                                   color, texture)) > 100);
    }
}

static bool has_like_pixel_near(KmImage picture, int x, int y, KmPixel like) {
    like.a = 255;
    for (int i = 0; i < 9; i++) {
        KmPixel pixel = pixel_at(picture, x + i % 3 - 1, y + i / 3 - 1);
        if (pixel.a && (pixel.a = 255, pixel_difference(pixel, like) < 40)) return true;
    }
    return false;
}

TEST(nothing_jumps_when_a_triangle_becomes_edges) {
    KmBlast blast = steady_blast();
    blast.gravity = km_vec3(0, -1, 0);
    KmShatter shatter = km_shatter(triangle(), blast);
    for (uint32_t seed = 0; seed < 4; seed++) {
        KmImage face = picture_of(shatter, 0.9999f, seed, KM_Z_AXIS),
                edges = picture_of(shatter, 1, seed, KM_Z_AXIS);
        KmRect before = ink_bounds(face), after = ink_bounds(edges);
        assert_near(km_distance(km_vec2(before.x, before.y), km_vec2(after.x, after.y)), 0, 3);
        assert_near(km_distance(km_vec2(before.w, before.h), km_vec2(after.w, after.h)), 0, 4);
        int strays = 0, inked = 0;
        for (int y = 1; y < SIDE - 1; y++)
            for (int x = 1; x < SIDE - 1; x++) {
                KmPixel pixel = pixel_at(edges, x, y);
                inked += pixel.a > 0;
                strays += pixel.a && !has_like_pixel_near(face, x, y, pixel);
            }
        assert_in_range(inked, 150, 700);
        assert_in_range(strays, 0, 4);
    }
}

TEST(each_edge_keeps_its_length_and_spins_about_its_own_midpoint) {
    KmShatter shatter = km_shatter(triangle(), steady_blast());
    for (uint32_t seed = 0; seed < 2; seed++) {
        KmBounds3d edges[4][3];
        for (int step = 0; step < 4; step++)
            measure_edges(shatter, 1.5f + 0.4f * step, seed, edges[step]);
        for (int i = 0; i < 3; i++) {
            float length = km_vec3_distance(corners[(i + 1) % 3], corners[(i + 2) % 3]), turned = 0;
            for (int step = 0; step < 4; step++) {
                assert_near(km_vec3_length(edges[step][i].size), length, 0.06);
                turned = fmaxf(turned, km_vec3_distance(edges[step][i].size, edges[0][i].size));
                // About any other point, the midpoint would swing and not go straight.
                KmVec3 straight = km_vec3_lerp(edges[0][i].center, edges[3][i].center, step / 3.0f);
                assert_near(km_vec3_distance(edges[step][i].center, straight), 0, 0.04);
            }
            assert_true(turned > 0.3f);
        }
    }
}

TEST(edges_keep_their_triangles_motion_and_add_their_own_away_from_it) {
    KmBlast blast = steady_blast();
    blast.faces = (KmFlight){.speed = {0.5f, 0.5f}, .life = {1, 1}};
    blast.edges = (KmFlight){.speed = {0.8f, 0.8f}, .life = {4, 4}};
    blast.gravity = km_vec3(0, -0.2f, 0);
    KmMesh mesh = triangle();
    const KmVec3 centroid = {0, 0, 0.1f / 3};
    KmVec3 outwards = km_vec3_normalize(km_vec3_sub(centroid, km_mesh_bounds(mesh).center));
    const float unit = 0.95f;
    KmVec3 flown = km_vec3_advance(km_vec3(0, -0.2f * unit * 2, 0), outwards, 0.5f * unit * 2);
    KmBounds3d edges[3];
    measure_edges(km_shatter(mesh, blast), 2, 0, edges);
    for (int i = 0; i < 3; i++) {
        KmVec3 middle = km_vec3_lerp(corners[(i + 1) % 3], corners[(i + 2) % 3], 0.5f);
        KmVec3 away = km_vec3_normalize(km_vec3_sub(middle, centroid));
        KmVec3 expected = km_vec3_advance(km_vec3_add(middle, flown), away, 0.8f * unit);
        assert_near(km_vec3_distance(edges[i].center, expected), 0, 0.04);
    }
}

TEST(a_triangle_spins_about_its_centroid_and_its_normal_turns_with_it) {
    KmBlast blast = steady_blast();
    blast.faces.speed = (KmRange){0, 0};
    const KmVec3 flat[] = {{-1, -1, 0}, {2, -1, 0}, {-1, 2, 0}},
                 normals[] = {{0, 0, 1}, {0, 0, 1}, {0, 0, 1}};
    KmShatter shatter = km_shatter(km_mesh(flat, 3, .normals = normals), blast);
    double least = 1;
    for (uint32_t seed = 0; seed < 8; seed++) {
        begin_picture(SIDE, SIDE);
        km_with(km_look_through3d(front_camera(SCALE)), km_ambient_light(KM_BLACK),
                km_directional_light(km_vec3(0, 0, -1), KM_WHITE))
            km_draw3d(km_shards(shatter, KM_ORIGIN, 1, 0.5f, seed), KM_WHITE);
        KmImage picture = end_picture();
        assert_near(km_distance(ink_center(picture), km_center()), 0, 0.5);
        // Both the area that is seen and the light go by the cosine of the tilt.
        double cosine = ink(picture) / (4.5 * SCALE * SCALE);
        assert_near(pow((pixel_at(picture, 200, 200).r / 255.0 + 0.055) / 1.055, 2.4), cosine,
                    0.015);
        least = fmin(least, cosine);
    }
    assert_in_range(least * 100, 100 * cos(0.5 * 1.8 * sqrt(2)), 85);
}

TEST(faces_last_1_7_to_2_5_seconds_and_at_the_end_nothing_is_left) {
    KmMesh sphere = km_mesh_from(km_sphere(KM_ORIGIN, 1), 32);
    KmShatter shatter = km_shatter(sphere, KM_BLAST);
    assert_near(km_shatter_duration(shatter), 4.2, 1e-6);
    assert_true(ink(picture_of(shatter, 3.9f, 0, KM_Z_AXIS)) > 10);
    assert_near(ink(picture_of(shatter, 4.19f, 0, KM_Z_AXIS)), 0, 0.5);
    assert_near(ink(picture_of(shatter, 4.2f, 0, KM_Z_AXIS)), 0, 0);
    assert_near(ink(picture_of(shatter, INFINITY, 0, KM_Z_AXIS)), 0, 0);

    KmBlast still = KM_BLAST;
    still.faces.spin = still.faces.speed.low = still.faces.speed.high = still.edge_width = 0;
    KmShatter faces = km_shatter(sphere, still);
    double whole = ink(picture_of(faces, 0, 0, KM_Z_AXIS));
    assert_near(ink(picture_of(faces, 1.69f, 0, KM_Z_AXIS)), whole, 1);
    // With half of them gone, a ray meets neither the front nor the back one time in four.
    assert_near(ink(picture_of(faces, 2.1f, 0, KM_Z_AXIS)) / whole, 0.75, 0.07);
    assert_near(ink(picture_of(faces, 2.499f, 0, KM_Z_AXIS)) / whole, 0, 0.02);
}

TEST(edges_have_the_width_that_is_asked_for) {
    KmBlast blast = steady_blast();
    blast.faces.spin = blast.edges.spin = 0;
    double length = 0;
    for (int i = 0; i < 3; i++)
        length += SCALE * hypotf(corners[i].x - corners[(i + 1) % 3].x,
                                 corners[i].y - corners[(i + 1) % 3].y);
    const float widths[] = {0.5f, 1, 4};
    for (int i = 0; i < km_count(widths); i++) {
        blast.edge_width = widths[i];
        assert_near(ink(picture_of(km_shatter(triangle(), blast), 2, 0, KM_Z_AXIS)) / length /
                        widths[i],
                    1, 0.16);
    }
}

TEST(the_picture_depends_only_on_the_time_and_the_seed) {
    KmMesh sphere = km_mesh_from(km_sphere(KM_ORIGIN, 1), 16);
    KmShatter shatter = km_shatter(sphere, KM_BLAST);
    km_free(sphere);
    KmImage first = picture_of(shatter, 2, 5, KM_Z_AXIS);
    picture_of(shatter, 3, 5, KM_Z_AXIS);
    assert_int_equal(largest_difference(first, picture_of(shatter, 2, 5, KM_Z_AXIS)), 0);
    assert_int_equal(largest_difference(first, picture_of(shatter, 2, 6, KM_Z_AXIS)), 255);
}

TEST(many_copies_break_in_two_calls_and_upload_no_vertices) {
    KmShatter shatter = km_shatter(km_mesh_from(km_sphere(KM_ORIGIN, 1), 16), KM_BLAST);
    km_frame();
    km_with(km_look_through3d(front_camera(10)))
        for (int i = 0; i < 100; i++)
            km_draw3d(km_shards(shatter, random_vec3(9), 1, i * 0.04f, i), KM_RED);
    km_frame();
    assert_int_equal(km_frame_stats().draw_calls, 2 + 1);
    assert_in_range(km_frame_stats().bytes, 1, 100 * 2 * 100);
}

int main(void) {
    if (on_cpu_renderer()) return 0; // scene_test.c checks what it says.
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_time_0_the_picture_is_the_intact_meshs),
        cmocka_unit_test(nothing_jumps_when_a_triangle_becomes_edges),
        cmocka_unit_test(each_edge_keeps_its_length_and_spins_about_its_own_midpoint),
        cmocka_unit_test(edges_keep_their_triangles_motion_and_add_their_own_away_from_it),
        cmocka_unit_test(a_triangle_spins_about_its_centroid_and_its_normal_turns_with_it),
        cmocka_unit_test(faces_last_1_7_to_2_5_seconds_and_at_the_end_nothing_is_left),
        cmocka_unit_test(edges_have_the_width_that_is_asked_for),
        cmocka_unit_test(the_picture_depends_only_on_the_time_and_the_seed),
        cmocka_unit_test(many_copies_break_in_two_calls_and_upload_no_vertices),
    };
    return cmocka_run_group_tests(tests, open_test_window, nullptr);
}
