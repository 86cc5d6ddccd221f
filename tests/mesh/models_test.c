// Real models, from Debian's package assimp-testmodels.
#include "mesh/space_checks.h"

#include "support/example.h"

#include <SDL3/SDL_filesystem.h>

#define MODELS "/usr/share/assimp/models/"

static void need_models(void) {
    if (SDL_GetPathInfo(MODELS, nullptr)) return;
    print_message("skipped: these models come from Debian's package assimp-testmodels\n");
    skip();
}

// These are broken on purpose, have no triangles, or need what Koma says that it lacks.
static const char *expected_fault(const char *name) {
    static const char *const faults[][2] = {{"number_formats", "line 11"},
                                            {"point_cloud", "no faces"},
                                            {"testline", "no faces"},
                                            {"testpoints", "no faces"},
                                            {"techniqueWebGL", "KHR_technique_webgl"},
                                            {"draco/", "KHR_draco_mesh_compression"},
                                            {"WithInfinites", "infinite position"},
                                            {"IndexOutOfRange/", "there are 24 vertices"},
                                            {"MissingBin", "BoxTextured0.bin"},
                                            {"RecursiveNodes", "its own ancestor"},
                                            {"sceneWrongType", "scene must be"},
                                            {"NoScene", "there are 0 scenes"},
                                            {"WithoutNodes", "no triangles"},
                                            {"badArray", "must be an array"},
                                            {"badExtension", "must be an object"},
                                            {"badObject", "must be an object"},
                                            {"badUint", "must be a whole number"}};
    for (int i = 0; i < km_count(faults); i++)
        if (strstr(name, faults[i][0])) return faults[i][1];
    const char *number = strstr(name, "Mesh_PrimitiveMode_");
    long mode = number ? strtol(strrchr(number, '_') + 1, nullptr, 10) : 4;
    return mode < 4 || (mode > 6 && mode < 11) ? "points and lines" : nullptr;
}

TEST(every_ordinary_model_loads_and_each_other_says_why_not) {
    need_models();
    const char *folders[] = {MODELS "OBJ", MODELS "glTF2"};
    int loaded = 0;
    for (int i = 0; i < km_count(folders); i++) {
        char **names = SDL_GlobDirectory(folders[i], nullptr, 0, nullptr);
        for (char **name = names; *name; name++) {
            const char *dot = strrchr(*name, '.'), *fault = expected_fault(*name);
            if (!dot || (strcmp(dot, ".obj") != 0 && strncmp(dot, ".gl", 3) != 0) ||
                strstr(dot, "glsl"))
                continue;
            capture_log();
            KmMesh mesh = km_mesh_load(km_format("%s/%s", folders[i], *name));
            if (fault) assert_contains(km_error(mesh), fault);
            if (!fault) assert_string_equal(km_error(mesh), "");
            assert_null(strstr(logged_text(), "without its texture"));
            loaded += km_mesh_face_count(mesh) > 0;
            km_free(mesh);
        }
        SDL_free(names);
    }
    assert_true(loaded >= 40);
}

TEST(an_obj_has_as_many_triangles_as_its_face_lines_say) {
    need_models();
    const char *names[] = {"OBJ/spider.obj", "OBJ/WusonOBJ.obj", "OBJ/regr01.obj",
                           "OBJ/concave_polygon.obj"};
    for (int i = 0; i < km_count(names); i++) {
        const char *path = km_format(MODELS "%s", names[i]);
        int triangles = 0;
        for (const char *at = file_text(path); (at = strstr(at, "\nf ")); triangles -= 2)
            for (at++; *at != '\n' && *at; at++) triangles += *at == ' ' && at[1] > ' ';
        assert_int_equal(km_mesh_face_count(km_mesh_load(path)), triangles);
    }
}

TEST(they_look_right) {
    need_models();
    if (on_cpu_renderer()) skip();
    const char *names[] = {"OBJ/spider.obj",
                           "OBJ/WusonOBJ.obj",
                           "OBJ/regr01.obj",
                           "OBJ/cube_with_vertexcolors_uni.obj",
                           "glTF2/2CylinderEngine-glTF-Binary/2CylinderEngine.glb",
                           "glTF2/BoxTextured-glTF-Embedded/BoxTextured.gltf",
                           "glTF2/ClearCoat-glTF/ClearCoatTest.gltf",
                           "glTF2/textureTransform/TextureTransformTest.gltf"};
    open_test_window(nullptr);
    begin_picture(960, 480);
    km_clear(KM_GRAY);
    for (int i = 0; i < km_count(names); i++) {
        KmMesh mesh = km_mesh_load(km_format(MODELS "%s", names[i]));
        KmBounds3d bounds = km_mesh_bounds(mesh);
        KmVec3 eye =
            km_vec3_advance(bounds.center, km_vec3(0.5f, 0.5f, 1.2f), km_vec3_length(bounds.size));
        KmCamera3d camera = km_perspective(eye, bounds.center, 0.7f);
        camera.area = km_rect(i % 4 * 240, i < 4 ? 0 : 240, 240, 240);
        km_with(km_look_through3d(camera)) km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_WHITE);
    }
    assert_picture(end_picture(), "models");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_ordinary_model_loads_and_each_other_says_why_not),
        cmocka_unit_test(an_obj_has_as_many_triangles_as_its_face_lines_say),
        cmocka_unit_test(they_look_right),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
