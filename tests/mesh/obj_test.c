// OBJ and MTL files, and the files that models name. No window is open.
#include "mesh/space_checks.h"

#include "mesh/mesh.h"
#include "support/program.h"

#include <SDL3/SDL_filesystem.h>

#include <sys/stat.h>

#define TRIANGLE "v 0 0 0\nv 1 0 0\nv 0 1 0\n"
// A prism 2 high, on a hexagon of area 6.
#define PRISM_POINTS                                              \
    "v 2 0 0\nv 1 1 0\nv -1 1 0\nv -2 0 0\nv -1 -1 0\nv 1 -1 0\n" \
    "v 2 0 2\nv 1 1 2\nv -1 1 2\nv -2 0 2\nv -1 -1 2\nv 1 -1 2\n"
#define PRISM_SIDES "f 1 2 8 7\nf 2 3 9 8\nf 3 4 10 9\nf 4 5 11 10\nf 5 6 12 11\nf 6 1 7 12\n"
#define PRISM PRISM_POINTS PRISM_SIDES "f 6 5 4 3 2 1\nf 7 8 9 10 11 12\n"

static KmMesh load_text(const char *text) { return km_mesh_load(text_file("model.obj", text)); }

static const Surface *first_texture(KmMesh handle) {
    const Mesh *mesh = km__handle_peek(&km__mesh_type, handle.id);
    assert_non_null(mesh);
    return mesh->materials.items[mesh->parts.items[0].material].texture;
}

static void assert_prism(KmMesh mesh) {
    assert_string_equal(km_error(mesh), "");
    assert_int_equal(km_mesh_face_count(mesh), 20);
    assert_near(area_of(mesh), 12 + 2 * (4 + 4 * M_SQRT2), 1e-5);
    assert_near(volume_of(mesh), 12, 1e-5);
    for (int i = 0; i < 20; i++) {
        KmFace face = km_mesh_face(mesh, i);
        assert_near(km_vec3_dot(face.normals[i % 3], km_vec3_normalize(winding_normal(face))), 1,
                    1e-5);
    }
}

TEST(positions_only_polygons_negative_indices_and_no_mtl_give_one_surface_with_normals) {
    capture_log();
    assert_prism(load_text(PRISM));
    assert_prism(load_text(PRISM_POINTS PRISM_SIDES
                           "f 6 5 4\nf 6 4 3\nf 6 3 2\nf 6 2 1\nf 7 8 9 10\nf 10 11 12 7"));
    assert_prism(load_text(PRISM_POINTS PRISM_SIDES
                           "f -7 -8 -9 -10 -11 -12\nv 9 9 9\nf -7 -6 -5 -4 -3 -2\n"));
    assert_int_equal(logged_count(), 0);
    assert_prism(load_text("mtllib absent.mtl\nusemtl stone\n" PRISM));
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "model.obj\" is shown without its materials \"absent.mtl\"");
}

static const char *replaced(const char *text, char old, const char *with) {
    const char *result = "";
    for (; *text; text++)
        result = *text == old ? km_format("%s%s", result, with) : km_format("%s%c", result, *text);
    return result;
}

TEST(a_file_reads_the_same_however_it_was_saved) {
    const char *line_ends[] = {"\r\n", "\r", " \t\n\n  ", " # 注\n",
                               "\no thing\ng a b\nl 1 2\ns off\n"};
    for (int i = 0; i < km_count(line_ends); i++)
        assert_prism(load_text(replaced(PRISM, '\n', line_ends[i])));
    assert_prism(load_text(replaced(PRISM, ' ', "\t \\\r\n")));
    assert_prism(load_text("\xEF\xBB\xBF" PRISM));
    char wide[2 * sizeof PRISM] = {'\xFF', '\xFE'};
    for (size_t i = 0; i < strlen(PRISM); i++) wide[2 + 2 * i] = PRISM[i];
    assert_prism(km_mesh_load(scratch_file("wide.obj", wide, sizeof wide)));
    assert_prism(km_mesh_load(text_file("MISNAMED.GLB", PRISM)));
}

TEST(numbers_read_as_the_c_library_reads_them) {
    km_seed(5);
    for (int i = 0; i < 300; i++) {
        double value = km_random(-1, 1) * pow(10, km_random_int(-30, 30));
        const char *odd[] = {"+1.e2", "-.5", "007", "1E+02", "0e999", "1e-999"};
        const char *text = i < km_count(odd) ? odd[i]
                           : i % 2           ? km_format("%.*e", i % 25, value)
                                             : km_format("%.*f", i % 45, value);
        KmMesh mesh = load_text(km_format("v %s 0 0\nf 1 1 1\n", text));
        assert_near(km_mesh_face(mesh, 0).positions[0].x, strtof(text, nullptr), 0);
    }
}

TEST(a_concave_face_is_cut_within_its_outline) {
    km_seed(6);
    for (int round = 0; round < 100; round++) {
        int count = km_random_int(4, 40);
        KmVec2 points[40];
        KmVec3 axis = random_vec3(1);
        const char *text = "", *face = "f";
        double area = 0;
        for (int i = 0; i < count; i++) {
            points[i] = km_polar(km_random(0.1f, 2), KM_TAU * i / count);
            KmVec3 at = km_vec3_rotated(km_vec3(points[i].x, points[i].y, 0), axis, round);
            text = km_format("%sv %f %f %f\n", text, at.x, at.y, at.z);
            face = km_format("%s %d", face, i + 1);
        }
        for (int i = 0; i < count; i++) area += km_cross(points[i], points[(i + 1) % count]) / 2;
        assert_near(area_of(load_text(km_format("%s%s\n", text, face))), area, 1e-3);
    }
    // A frame, joined to its hole by a slit.
    assert_near(
        area_of(load_text("v 0 0 0\nv 3 0 0\nv 3 3 0\nv 0 3 0\nv 1 1 0\nv 1 2 0\nv 2 2 0\nv 2 1 0\n"
                          "f 1 2 3 4 1 5 6 7 8 5\n")),
        8, 1e-5);
}

TEST(a_spiral_with_ears_only_at_its_ends_is_cut_within_its_outline) {
    enum { COUNT = 2000 };
    FILE *file = fopen(scratch_path("spiral.obj"), "w");
    KmVec2 points[COUNT];
    for (int i = 0; i < COUNT; i++) {
        float angle = 0.03f * (i < COUNT / 2 ? i : COUNT - 1 - i);
        points[i] = km_polar(5 + angle + (i < COUNT / 2), angle);
        fprintf(file, "v %f %f 0\n", points[i].x, points[i].y);
    }
    double area = 0;
    for (int i = 0; i < COUNT; i++) {
        fprintf(file, "%s %d", i ? "" : "f", i + 1);
        area += km_cross(points[i], points[(i + 1) % COUNT]) / 2;
    }
    fclose(file);
    assert_near(area_of(km_mesh_load(scratch_path("spiral.obj"))), area, 0.05);
}

TEST(normals_are_the_files_or_smooth_within_a_group_across_texture_seams) {
    const char *roof = "v 0 1 0\nv 0 1 1\nv 1 0 0\nv -1 0 0\nvt 0 0.25\nvt 1 1\nvn 0 0 -5\n";
    KmMesh smooth = load_text(km_format("%ss 1\nf 1/1 2/1 3/1\nf 2/2 1/2 4/2\n", roof));
    for (int i = 0; i < 2; i++) assert_vec3(km_mesh_face(smooth, i).normals[0], 0, 1, 0, 1e-4);
    assert_near(km_mesh_face(smooth, 0).uvs[0].y, 0.75, 0);
    KmMesh apart = load_text(km_format("%ss 1\nf 1 2 3\ns 2\nf 2 1 4\nf 1//1 2/1/1 3//-1\n", roof));
    assert_vec3(km_mesh_face(apart, 0).normals[0], M_SQRT1_2, M_SQRT1_2, 0, 1e-4);
    assert_vec3(km_mesh_face(apart, 2).normals[1], 0, 0, -1, 0);
}

TEST(faces_have_their_materials_and_vertices_their_colours) {
    text_file(
        "two words.mtl",
        "\xEF\xBB\xBFnewmtl 赤 い\r\n\tKd 1 0 0\r\nd 0.5\r\nnewmtl grey\r\nKd 0.25\r\nTr 0.25");
    capture_log();
    KmMesh mesh =
        load_text("v 0 0 0 1 1 0\nv 1 0 0\nv 0 1 0\nusemtl 赤 い\nf 1 2 3\nusemtl grey\nf 1 2 3\n"
                  "usemtl 赤 い\nf 1 2 3\nusemtl lost\nf 1 2 3\nmtllib two words.mtl\n");
    const KmColor expected[] = {
        {1, 0, 0, 0.5f}, {1, 0, 0, 0.5f}, {0.25f, 0.25f, 0, 0.75f}, {1, 1, 0, 1}};
    for (int i = 0; i < 4; i++)
        assert_memory_equal(km_mesh_face(mesh, i).colors, &expected[i], sizeof(KmColor));
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(), "without its material \"lost\"");
}

static KmMesh load_with_map(const char *map) {
    text_file("素材 é/模型.mtl", km_format("newmtl m\nKd 0 0 0\nmap_Kd %s\n", map));
    return km_mesh_load(
        text_file("素材 é/模型.obj", "mtllib 模型.mtl\nusemtl m\n" TRIANGLE "f 1 2 3\n"));
}

TEST(textures_are_found_as_exporters_name_them_and_only_on_this_computer) {
    assert_true(SDL_CreateDirectory(scratch_path("素材 é/maps")));
    assert_true(km_image_save(quarters((KmPixel){}), scratch_path("素材 é/maps/木 1.png")));
    assert_true(km_image_save(quarters((KmPixel){}), scratch_path("素材 é/skin.png")));
    const char *found[] = {"maps/木 1.png", "-s 1 1 -clamp on .\\maps\\木 1.png",
                           "C:\\Users\\a\\SKIN.PNG", "../素材 é/skin.png"};
    capture_log();
    for (int i = 0; i < km_count(found); i++)
        assert_non_null(first_texture(load_with_map(found[i])));
    assert_int_equal(logged_count(), 0);

    assert_int_equal(mkfifo(scratch_path("素材 é/pipe"), 0600), 0);
    const char *real = scratch_path("素材 é/maps/木 1.png");
    // The picture is really at each of these absolute paths, so it would load if one were opened.
    const char *missing[][2] = {{"absent.png", "there is no file"},
                                {"模型.obj", "without its texture \"模型.obj\""},
                                {"pipe", "not an ordinary file"},
                                {real, "only relative paths"},
                                {km_format("/%s", real), "only relative paths"},
                                {km_format("file://%s", real), "only relative paths"}};
    for (int i = 0; i < km_count(missing); i++) {
        capture_log();
        KmMesh mesh = load_with_map(missing[i][0]);
        assert_null(first_texture(mesh));
        assert_near(km_mesh_face(mesh, 0).colors[0].g, 1, 0);
        assert_int_equal(logged_count(), 1);
        assert_contains(logged_text(), missing[i][1]);
    }
}

TEST(a_broken_file_is_an_error_with_its_path_and_line_and_the_handle_is_harmless) {
    const char *cases[][2] = {
        {"", "the file is empty"},
        {"Hello\n", "not an OBJ, glTF or GLB file"},
        {TRIANGLE, "it has no faces"},
        {TRIANGLE "\r\nf 1 2 4\n", "line 5: a face refers to vertex 4, and there are 3"},
        {TRIANGLE "f 0 1 2\n", "line 4: a face refers to vertex 0"},
        {TRIANGLE "f 1 2 -4\n", "vertex -4"},
        {TRIANGLE "f 1 2 18446744073709551617\n", "vertex 18446744073709551617"},
        {TRIANGLE "f 1/1 2/1 3/1\n", "texture coordinate 1, and there are 0"},
        {TRIANGLE "f 1//1 2//1 3//1\n", "normal 1"},
        {TRIANGLE "f 1 2 x\n", "needs an index, and came to \"x\""},
        {TRIANGLE "f 1 2 3\nf 1 2", "line 5: the file is cut off"},
        {TRIANGLE "v 1 2",
         "line 4: a vertex needs three finite numbers, and came to the end of the file"},
        {"v 1,5 0 0\n", "\"1,5\""},
        {"v 1e99 0 0\n", "\"1e99\""}};
    for (int i = 0; i <= km_count(cases); i++) {
        capture_log();
        KmMesh mesh =
            i < km_count(cases) ? load_text(cases[i][0]) : km_mesh_load("absent/model.obj");
        assert_contains(km_error(mesh), "model.obj\": ");
        assert_contains(km_error(mesh), i < km_count(cases) ? cases[i][1] : "looked in");
        assert_int_equal(km_mesh_face_count(mesh), 0);
        assert_false(
            km_ray_cast3d(km_model(mesh, KM_ORIGIN, 1), (KmRay3d){KM_ORIGIN, KM_X_AXIS}).hit);
        km_free(mesh);
        assert_int_equal(logged_count(), 1);
    }
    assert_false(km_ok(km_mesh_load(nullptr)));
}

TEST(a_watched_model_follows_its_file) {
    km_open("Watch", .size = {16, 16});
    KmMesh mesh = km_mesh_load(text_file("watched.obj", TRIANGLE));
    km_watch(mesh);
    const char *versions[] = {TRIANGLE "f 1 2 3\n", PRISM};
    for (int i = 0; i < 2; i++) {
        text_file("watched.obj", versions[i]);
        for (Patience p = {}; km_frame() && !km_reloaded(mesh); keep_waiting(&p, "the reload")) {
        }
        assert_int_equal(km_mesh_face_count(mesh), i ? 20 : 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            positions_only_polygons_negative_indices_and_no_mtl_give_one_surface_with_normals),
        cmocka_unit_test(a_file_reads_the_same_however_it_was_saved),
        cmocka_unit_test(numbers_read_as_the_c_library_reads_them),
        cmocka_unit_test(a_concave_face_is_cut_within_its_outline),
        cmocka_unit_test(a_spiral_with_ears_only_at_its_ends_is_cut_within_its_outline),
        cmocka_unit_test(normals_are_the_files_or_smooth_within_a_group_across_texture_seams),
        cmocka_unit_test(faces_have_their_materials_and_vertices_their_colours),
        cmocka_unit_test(textures_are_found_as_exporters_name_them_and_only_on_this_computer),
        cmocka_unit_test(
            a_broken_file_is_an_error_with_its_path_and_line_and_the_handle_is_harmless),
        cmocka_unit_test(a_watched_model_follows_its_file),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
