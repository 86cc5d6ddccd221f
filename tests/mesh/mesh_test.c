// Meshes, cameras and picking, none of which needs a window.
#include "mesh/space_checks.h"

TEST(each_solid_has_the_area_and_volume_of_its_formula_and_faces_outwards) {
    const KmVec3 at = {1, 2, 3};
    const struct {
        KmShape3d shape;
        double area, volume;
    } cases[] = {{km_box(at, km_vec3(1, 2, 3)), 22, 6},
                 {km_box(at, km_vec3(-1, 2, 3)), 22, 6},
                 {km_sphere(at, 2), 16 * M_PI, 32 * M_PI / 3},
                 {km_cylinder(at, 2, 3), 20 * M_PI, 12 * M_PI},
                 {km_cone(at, 3, 4), 24 * M_PI, 12 * M_PI},
                 {km_torus(at, 3, 0.5f), 6 * M_PI * M_PI, 1.5 * M_PI * M_PI}};
    for (int i = 0; i < km_count(cases); i++) {
        KmMesh mesh = km_mesh_from(cases[i].shape, 128);
        assert_near(area_of(mesh) / cases[i].area, 1, 0.003);
        assert_near(volume_of(mesh) / cases[i].volume, 1, 0.003);
        assert_vec3(km_mesh_bounds(mesh).center, 1, 2, 3, 1e-4);
        for (int k = 0; k < km_mesh_face_count(mesh); k++) {
            KmFace face = km_mesh_face(mesh, k);
            assert_near(km_vec3_dot(km_vec3_normalize(winding_normal(face)), face.normals[k % 3]),
                        1, 0.003);
        }
    }
    KmMesh plane = km_mesh_from(km_plane(at, km_vec2(2, 5)), 0);
    assert_vec3(km_mesh_bounds(plane).size, 2, 0, 5, 0);
    assert_vec3(winding_normal(km_mesh_face(plane, 0)), 0, 10, 0, 0);
}

TEST(missing_normals_are_smooth_where_vertices_are_shared_and_else_flat) {
    const KmVec3 roof[] = {{0, 1, 0}, {0, 1, 1}, {1, 0, 0}, {-1, 0, 0}};
    KmMesh shared =
        km_mesh(roof, 4, .indices = (const uint32_t[]){0, 1, 2, 1, 0, 3}, .index_count = 6);
    assert_vec3(km_mesh_face(shared, 0).normals[0], 0, 1, 0, 1e-4);
    assert_vec3(km_mesh_face(shared, 0).normals[2], M_SQRT1_2, M_SQRT1_2, 0, 1e-4);
    assert_vec3(km_mesh_face(km_mesh(roof, 3), 0).normals[0], M_SQRT1_2, M_SQRT1_2, 0, 1e-4);
}

TEST(wrong_vertices_are_refused_with_the_place_and_change_nothing) {
    KmVec3 points[] = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    capture_log();
    assert_contains(
        km_error(km_mesh(points, 3, .indices = (const uint32_t[]){0, 1, 3}, .index_count = 3)),
        "indices[2] is 3, and there are 3 vertices");
    assert_contains(km_error(km_mesh(points, 2)), "2 vertices do not make whole triangles");
    assert_contains(km_error(km_mesh(points, -3)), "negative");
    assert_contains(km_error(km_mesh(nullptr, 3)), "NULL");
    assert_contains(km_error(km_mesh(points, 3, .index_count = 3)), "NULL");
    assert_contains(km_error(km_mesh(points, INT32_MAX - 1)), "over 16777216 triangles");
    assert_false(km_ok(km_mesh_new(nullptr)));
    assert_contains(km_error(km_mesh_from(km_sphere(KM_ORIGIN, 1), 2)), "from 3 to 2048 sides");
    assert_contains(km_error(km_mesh_from(km_sphere(KM_ORIGIN, NAN), 8)), "NaN");
    assert_false(km_ok(km_mesh_from(km_line3d(KM_ORIGIN, KM_X_AXIS, 1), 8)));

    KmMesh mesh = km_mesh(points, 3);
    points[1].x = NAN;
    assert_false(km_mesh_update(mesh, points, 3));
    assert_contains(logged_text(), "positions[1] has a NaN");
    assert_near(area_of(mesh), 0.5, 0);
    km_mesh_face(mesh, 1);
    assert_contains(logged_text(), "has no face 1");
    KmBlast blast = KM_BLAST;
    blast.edges.spin = NAN;
    assert_contains(km_error(km_shatter(mesh, blast)), "NaN");
    km_free(mesh);
    assert_int_equal(km_mesh_face_count(mesh), 0);
    assert_near(km_shatter_duration(km_shatter(mesh, KM_BLAST)), 0, 0);
}

TEST(drawing_with_no_window_says_so) {
    capture_log();
    km_draw3d(km_sphere(KM_ORIGIN, 1), KM_RED);
    assert_contains(logged_text(), "call km_open first");
}

TEST(a_point_and_its_ray_agree_for_any_camera) {
    km_seed(3);
    for (int i = 0; i < 500; i++) {
        KmCamera3d camera =
            i % 2 ? km_perspective(random_vec3(9), random_vec3(9), km_random(0.2f, 2.5f))
                  : km_orthographic(random_vec3(9), random_vec3(9), km_random(1, 20));
        camera.area = km_rect(10, 20, 300, 200);
        camera.roll = km_random(-3, 3);
        assert_near(km_distance(km_to_screen3d(camera, camera.target), km_vec2(160, 120)), 0, 0.01);
        KmVec2 point = {km_random(0, 400), km_random(0, 300)};
        KmRay3d ray = km_to_ray(camera, point);
        assert_near(
            km_distance(km_to_screen3d(camera, km_vec3_advance(ray.origin, ray.direction, 7)),
                        point),
            0, 0.02);
    }
    KmCamera3d camera = km_perspective(km_vec3(0, 5, 0), KM_ORIGIN, KM_PI / 2);
    camera.area = km_rect(0, 0, 200, 100);
    assert_near(km_distance(km_to_screen3d(camera, km_vec3(1, 0, -2)), km_vec2(110, 30)), 0, 1e-3);
    assert_true(km_to_screen3d(camera, km_vec3(0, 6, 0)).x < -1e6f);
    camera.roll = KM_PI / 2;
    assert_near(km_distance(km_to_screen3d(camera, KM_X_AXIS), km_vec2(100, 40)), 0, 1e-3);
}

TEST(picking_agrees_with_the_formula_for_a_sphere) {
    km_seed(4);
    for (int i = 0; i < 300; i++) {
        KmVec3 center = random_vec3(2), from = km_vec3_mul(km_vec3_normalize(random_vec3(1)), 10);
        KmVec3 direction = km_vec3_sub(random_vec3(2), from), unit = km_vec3_normalize(direction);
        float along = km_vec3_dot(km_vec3_sub(center, from), unit);
        float apart = km_vec3_distance(km_vec3_advance(from, unit, along), center);
        KmRayHit3d pick = km_ray_cast3d(km_sphere(center, 2), (KmRay3d){from, direction});
        if (fabsf(apart - 2) < 0.1f) continue;
        assert_int_equal(pick.hit, apart < 2);
        if (!pick.hit) continue;
        assert_near(pick.distance, along - sqrtf(4 - apart * apart), 0.01);
        assert_near(km_vec3_distance(km_vec3_advance(center, pick.normal, 2), pick.point), 0, 0.1);
    }
}

TEST(picking_follows_transforms_and_slips_through_no_seam) {
    KmRay3d down = {{0, 9, 0}, {0, -2, 0}};
    assert_near(km_ray_cast3d(km_sphere(KM_ORIGIN, 1), down).distance, 8, 1e-5);
    assert_near(km_ray_cast3d(km_plane(KM_ORIGIN, km_vec2(1e25f, 1e25f)), down).normal.y, 1, 1e-5);
    assert_near(km_ray_cast3d(km_plane(KM_ORIGIN, km_vec2(1e-4f, 1e-4f)), down).distance, 9, 1e-5);
    assert_false(km_ray_cast3d(km_torus(KM_ORIGIN, 2, 1), down).hit);
    assert_true(isinf(km_ray_cast3d(km_sphere(km_vec3(0, 12, 0), 1), down).distance));
    assert_false(km_ray_cast3d(km_sphere(KM_ORIGIN, 1), (KmRay3d){}).hit);
    km_with(km_translate3d(km_vec3(0, 1, 0)), km_rotate3d(KM_Z_AXIS, KM_PI / 2),
            km_stretch3d(km_vec3(2, 1, 1)))
        assert_vec3(km_ray_cast3d(km_box(KM_X_AXIS, km_vec3(1, 1, 1)), down).point, 0, 4, 0, 1e-5);
    KmMesh box = km_mesh_from(km_box(KM_ORIGIN, km_vec3(2, 2, 2)), 0);
    KmRayHit3d pick = km_ray_cast3d(km_model(box, KM_ORIGIN, 3), down);
    assert_near(pick.distance, 6, 1e-5);
    assert_vec3(km_mesh_face(box, pick.face).normals[0], 0, 1, 0, 0);
}

TEST(orbiting_keeps_the_distance_and_stops_short_of_the_poles) {
    KmCamera3d camera = km_perspective(km_vec3(1, 1, 6), km_vec3(1, 1, 1), 1);
    assert_vec3(km_orbited(camera, KM_PI / 2, 0).eye, 6, 1, 1, 1e-5);
    assert_vec3(km_orbited(camera, 0, asinf(0.6f)).eye, 1, 4, 5, 1e-5);
    assert_vec3(km_orbited(camera, 0, 9).eye, 1, 6, 1 + 5 * sinf(KM_DEGREE), 1e-3);
    assert_vec3(km_orbited(camera, NAN, 0).eye, 1, 1, 6, 0);
}

TEST(the_mouse_circles_pans_and_zooms) {
    km_open("Orbit", .size = {200, 100});
    KmCamera3d camera = km_perspective(km_vec3(0, 0, 5), KM_ORIGIN, KM_PI / 2);
    km_play_input("1 move 100 50\n1 down mouse_left\n2 move 50 50\n3 up mouse_left\n"
                  "4 down mouse_right\n5 move 50 60\n6 up mouse_right\n7 wheel 0 1\n");
    for (int frame = 1; frame <= 7 && km_frame(); frame++) {
        km_orbit(&camera);
        if (frame == 3) assert_vec3(camera.eye, 5, 0, 0, 1e-5);
    }
    assert_vec3(camera.target, 0, 1, 0, 1e-5);
    assert_vec3(camera.eye, 5.6f, 1, 0, 1e-5);
}

TEST(a_mirrored_mesh_still_faces_outwards_with_or_without_indices) {
    const KmVec3 floor[] = {{0, 0, 0}, {0, 0, 1}, {1, 0, 0}};
    const KmMesh meshes[] = {
        km_mesh(floor, 3),
        km_mesh(floor, 3, .indices = (const uint32_t[]){0, 1, 2}, .index_count = 3)};
    for (int i = 0; i < km_count(meshes); i++) {
        KmShape3d model = km_model(meshes[i], km_vec3(0, 0, 0), 1);
        model.size.x *= -1;
        KmMesh mirrored = km_mesh_from(model, 0);
        assert_vec3(km_mesh_bounds(mirrored).center, -0.5, 0, 0.5, 0);
        assert_vec3(winding_normal(km_mesh_face(mirrored, 0)), 0, 1, 0, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_solid_has_the_area_and_volume_of_its_formula_and_faces_outwards),
        cmocka_unit_test(missing_normals_are_smooth_where_vertices_are_shared_and_else_flat),
        cmocka_unit_test(wrong_vertices_are_refused_with_the_place_and_change_nothing),
        cmocka_unit_test(drawing_with_no_window_says_so),
        cmocka_unit_test(a_point_and_its_ray_agree_for_any_camera),
        cmocka_unit_test(picking_agrees_with_the_formula_for_a_sphere),
        cmocka_unit_test(picking_follows_transforms_and_slips_through_no_seam),
        cmocka_unit_test(orbiting_keeps_the_distance_and_stops_short_of_the_poles),
        cmocka_unit_test(the_mouse_circles_pans_and_zooms),
        cmocka_unit_test(a_mirrored_mesh_still_faces_outwards_with_or_without_indices),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
