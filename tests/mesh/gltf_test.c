// glTF and GLB files.
#include "mesh/space_checks.h"

#include "base/file.h"

// The corners of a square, and what the accessors below make of the rest.
static const struct {
    struct {
        float position[3];
        uint8_t color[4];
        uint16_t uv[2];
    } vertices[4];
    uint16_t indices[6];
    float moved[3];
} binary = {{{{0, 0, 0}, {255, 0, 55, 255}, {0, 65535}},
             {{1, 0, 0}, {255, 255, 255, 255}, {65535, 65535}},
             {{0, 1, 0}, {255, 255, 255, 255}, {0, 0}},
             {{1, 1, 0}, {255, 255, 255, 255}, {65535, 0}}},
            {0, 1, 2, 2, 1, 3},
            {0, 0, 7}};

static const char square[] =
    "{'asset':{'version':'2.0'},'scene':0,'scenes':[{'nodes':[0]}],'nodes':[{'mesh':0}],"
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'TEXCOORD_0':2},'indices':3}]}],"
    "'buffers':[{'uri':'a%20b.bin','byteLength':104}],"
    "'bufferViews':[{'buffer':0,'byteLength':80,'byteStride':20},{'buffer':0,'byteOffset':80,'"
    "byteLength':24}],"
    "'accessors':[{'bufferView':0,'componentType':5126,'count':4,'type':'VEC3'},"
    "{'bufferView':0,'byteOffset':12,'componentType':5121,'normalized':true,'count':4,'type':'VEC4'"
    "},"
    "{'bufferView':0,'byteOffset':16,'componentType':5123,'normalized':true,'count':4,'type':'VEC2'"
    "},"
    "{'bufferView':1,'componentType':5123,'count':6,'type':'SCALAR'}]}";

static const char *edited(const char *text, const char *old, const char *with) {
    const char *at = strstr(text, old);
    assert_non_null(at);
    return km_format("%.*s%s%s", (int)(at - text), text, with, at + strlen(old));
}

static const char *as_json(const char *text) {
    char *json = memcpy(km_frame_memory(strlen(text) + 1), text, strlen(text) + 1);
    for (char *at = json; (at = strchr(at, '\''));) *at = '"';
    return json;
}

static KmMesh load(const char *text) {
    scratch_file("a b.bin", &binary, sizeof binary);
    return km_mesh_load(text_file("model.gltf", as_json(text)));
}

static const char *with_material(const char *members) {
    return edited(edited(square, "'indices':3", "'indices':3,'material':0"), "'scene':0", members);
}

static FileBytes pack(const char *text) {
    const char *json = as_json(edited(text, "'uri':'a%20b.bin',", ""));
    uint32_t length = (strlen(json) + 3) / 4 * 4, size = 28 + length + sizeof binary;
    uint8_t *bytes = km_frame_memory(size);
    memcpy(bytes, (uint32_t[]){0x46546C67, 2, size, length, 0x4E4F534A}, 20);
    memcpy(bytes + 20, km_format("%s   ", json), length);
    memcpy(bytes + 20 + length, (uint32_t[]){sizeof binary, 0x004E4942}, 8);
    memcpy(bytes + 28 + length, &binary, sizeof binary);
    return (FileBytes){bytes, size};
}

static void assert_square(KmMesh mesh) {
    assert_string_equal(km_error(mesh), "");
    assert_int_equal(km_mesh_face_count(mesh), 2);
    assert_vec3(km_mesh_bounds(mesh).center, 0.5f, 0.5f, 0, 0);
    for (int i = 0; i < 2; i++) assert_vec3(winding_normal(km_mesh_face(mesh, i)), 0, 0, 1, 0);
}

TEST(every_way_to_store_a_square_gives_it) {
    assert_square(load(square));
    assert_square(load(km_format("\xEF\xBB\xBF\r\n %s", square)));
    assert_square(load(edited(square, "'indices':3", "'mode':5")));
    assert_square(load(edited(square, "'scene':0,'scenes':[{'nodes':[0]}],'nodes':[",
                              "'nodes':[{'children':[1]},")));
    FileBytes glb = pack(square);
    assert_square(km_mesh_load(scratch_file("misnamed.OBJ", glb.bytes, glb.size)));
}

TEST(nodes_nest_and_a_mirrored_one_keeps_its_front) {
    KmMesh mesh = load(edited(
        square, "{'mesh':0}",
        "{'children':[1,2],'translation':[10,0,0],'rotation':[0,0.70710678,0,0.70710678],'scale':["
        "2,3,1]},"
        "{'mesh':0,'translation':[0,0,1]},{'mesh':0,'matrix':[-1,0,0,0,0,1,0,0,0,0,1,0,0,5,0,1]}"));
    assert_int_equal(km_mesh_face_count(mesh), 4);
    assert_vec3(km_mesh_face(mesh, 1).positions[2], 11, 3, -2, 1e-5);
    assert_vec3(km_mesh_face(mesh, 2).positions[0], 10, 15, 0, 1e-5);
    for (int i = 0; i < 4; i++) assert_vec3(winding_normal(km_mesh_face(mesh, i)), 6, 0, 0, 1e-5);
}

TEST(sparse_values_replace_dense_ones) {
    KmMesh mesh = load(edited(square, "'VEC3'",
                              "'VEC3','sparse':{'count':1,'indices':{'bufferView':1,'byteOffset':"
                              "10,'componentType':5123},"
                              "'values':{'bufferView':1,'byteOffset':12}}"));
    assert_vec3(km_mesh_face(mesh, 1).positions[2], 0, 0, 7, 0);
    assert_vec3(km_mesh_face(mesh, 1).positions[1], 1, 0, 0, 0);
}

TEST(colours_are_linear_and_alpha_counts_only_when_blending) {
    const char *text =
        with_material("'materials':[{'pbrMetallicRoughness':{'baseColorFactor':[0.214,1,1,0.5]}}]");
    KmColor color = km_mesh_face(load(edited(text, "'TEXCOORD_0':2", "'COLOR_0':1")), 0).colors[0];
    assert_near(color.r, 0.5, 0.002);
    assert_near(color.b, 0.5, 0.004);
    assert_near(color.a, 1, 0);
    assert_near(
        km_mesh_face(load(edited(text, "{'pbr", "{'alphaMode':'BLEND','pbr")), 0).colors[0].a, 0.5,
        0);
}

TEST(a_texture_is_upright_in_each_alpha_mode_and_a_missing_one_is_only_reported) {
    if (on_cpu_renderer()) skip();
    assert_true(km_image_save(quarters((KmPixel){255, 255, 0, 102}), scratch_path("skin.png")));
    const char *text =
        with_material("'materials':[{'alphaMode':'OPAQUE','extensions':{'KHR_materials_unlit':{}},"
                      "'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
                      "'textures':[{'source':0,'sampler':0}],'samplers':[{'magFilter':9728}],'"
                      "images':[{'uri':'skin.png'}]");
    KmMesh meshes[] = {load(text),
                       load(edited(text, "OPAQUE", "BLEND")),
                       load(edited(text, "OPAQUE", "MASK")),
                       {0}};
    capture_log();
    meshes[3] = load(edited(text, "skin.png", "https://example.invalid/a.png"));
    assert_int_equal(logged_count(), 1);
    assert_contains(logged_text(),
                    "without its texture \"https://example.invalid/a.png\": only relative");

    open_test_window(nullptr);
    const uint8_t alphas[] = {255, 102, 0, 255};
    for (int i = 0; i < 4; i++) {
        begin_picture(40, 40);
        km_look_through3d(front_camera(20));
        km_draw3d(km_model(meshes[i], KM_ORIGIN, 1), KM_WHITE);
        km_with(km_rotate3d(KM_Y_AXIS, KM_PI))
            km_draw3d(km_model(meshes[i], KM_ORIGIN, 1), KM_WHITE);
        KmImage picture = end_picture();
        assert_pixel(picture, 25, 5, 255, i == 3 ? 255 : 0, i == 3 ? 255 : 0, 255, 0);
        assert_in_range(pixel_difference(pixel_at(picture, 35, 15),
                                         (KmPixel){255, 255, i == 3 ? 255 : 0, alphas[i]}),
                        0, 1);
        assert_pixel(picture, 15, 5, 0, 0, 0, 0, 0);
    }
}

TEST(a_fault_is_an_error_with_the_file_and_the_place) {
    const char *cases[][3] = {
        {"'count':4,'type':'VEC3'", "'count':3,'type':'VEC3'",
         "accessors[3] has the index 3 at 5, and there are 3 vertices"},
        {"'count':4,'type':'VEC3'", "'count':5,'type':'VEC3'",
         "accessors[0] is cut off: it needs 92 bytes, and its view has 80"},
        {"'count':4,'type':'VEC2'", "'count':2,'type':'VEC2'",
         "meshes[0].primitives[0].attributes.TEXCOORD_0 has 2 elements"},
        {"'byteLength':104", "'byteLength':200",
         "buffers[0] is cut off: it has 104 of its 200 bytes"},
        {"'byteLength':24", "'byteLength':25",
         "bufferViews[1] ends at byte 105 of a buffer of 104"},
        {"'POSITION':0", "'POSITION':9", "attributes.POSITION is 9, and there are 4 accessors"},
        {"'POSITION':0", "'POSITION':-1", "POSITION must be a whole number"},
        {"'POSITION':0", "'POSITION':2", "accessors[2] must be of type VEC3"},
        {"'bufferView':0,'componentType':5126,'count':4", "'componentType':5126,'count':2000000000",
         "no data for them"},
        {"'scene':0", "'extensionsRequired':['KHR_texture_transform','KHR_draco_mesh_compression']",
         "extensionsRequired[1] is KHR_draco_mesh_compression, which is not supported"},
        {"{'mesh':0}", "{'mesh':0,'children':[0]}", "nodes[0] is its own ancestor"},
        {"{'mesh':0}", "{'mesh':0,'scale':[1,2]}", "nodes[0].scale must have 3 numbers"},
        {"a%20b.bin", "https://example.invalid/a.bin", "only relative paths are followed"},
        {"a%20b.bin", "data:application/octet-stream;base64,AAAA", "it has 3 of its 104 bytes"},
        {"'2.0'", "'1.0'", "only glTF 2 is read"},
        {"'scene':0", "\n\n'scene':oops", "line 3, column 9"}};
    for (int i = 0; i < km_count(cases); i++) {
        capture_log();
        KmMesh mesh = load(edited(square, cases[i][0], cases[i][1]));
        assert_contains(km_error(mesh), "model.gltf\": ");
        assert_contains(km_error(mesh), cases[i][2]);
        assert_int_equal(logged_count(), 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_way_to_store_a_square_gives_it),
        cmocka_unit_test(nodes_nest_and_a_mirrored_one_keeps_its_front),
        cmocka_unit_test(sparse_values_replace_dense_ones),
        cmocka_unit_test(colours_are_linear_and_alpha_counts_only_when_blending),
        cmocka_unit_test(
            a_texture_is_upright_in_each_alpha_mode_and_a_missing_one_is_only_reported),
        cmocka_unit_test(a_fault_is_an_error_with_the_file_and_the_place),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
