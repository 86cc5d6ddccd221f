// What is too large for memory gives a failed handle, and the program goes on. The limit is the
// system's own, on address space, except under a sanitizer, which needs too much of that.
#include "support/heap.h"
#include "support/program.h"

#include <sys/resource.h>
#include <unistd.h>

enum { ROOM = 24 << 20, SIDE = 4096 };

static int64_t held_before;

static bool limit_is_real(void) { return !__interceptor_malloc; }

static void limit_address_space(rlim_t bytes) {
    struct rlimit limit;
    assert_int_equal(getrlimit(RLIMIT_AS, &limit), 0);
    limit.rlim_cur = bytes ? bytes : limit.rlim_max;
    assert_int_equal(setrlimit(RLIMIT_AS, &limit), 0);
}

static void run_low(void) {
    capture_log();
    malloc_trim(0);
    rlim_t used = (rlim_t)atol(file_text("/proc/self/statm")) * (rlim_t)sysconf(_SC_PAGESIZE);
    held_before = heap_use.held;
    if (limit_is_real())
        limit_address_space(used + ROOM);
    else
        heap_use.most_held = held_before + ROOM;
}

static void expect_drawing_to_work(void) {
    assert_true(km_frame());
    km_fill(km_screen(), KM_WHITE);
    KmImage screen = km_screenshot();
    assert_near(km_image_get(screen, 5, 5).g, 1, 0);
    km_free(screen);
}

static int go_on(void **state) {
    int64_t kept = heap_use.held - held_before;
    expect_drawing_to_work();
    heap_use.most_held = 0;
    limit_address_space(0);
    assert_true(kept < 1 << 18);
    return 0;
}

#define expect_no_room(handle) assert_contains(km_error(handle), " memory")

// A file with `count` of the middle piece.
static const char *repeated(const char *name, const char *start, const char *piece, int count,
                            const char *end) {
    const char *path = scratch_path(name);
    FILE *file = fopen(path, "w");
    fputs(start, file);
    while (count--) fputs(piece, file);
    fputs(end, file);
    assert_int_equal(fclose(file), 0);
    return path;
}

TEST(images_and_textures) {
    KmImage large = km_image(SIDE, SIDE), small = km_image(2, 2);
    KmTexture texture = km_texture(small);
    const char *path = scratch_path("large.jpg");
    assert_true(km_image_save(large, path));
    run_low();
    expect_no_room(km_image(SIDE, SIDE));
    expect_no_room(km_image_load(path));
    expect_no_room(km_texture_load(path));
    expect_no_room(km_flipbook_load(path));
    expect_no_room(km_image_resized(small, SIDE, SIDE));
    expect_no_room(km_image_parse_svg("<svg width='1' height='1'/>", SIDE, SIDE));
    expect_no_room(km_texture(large));
    km_texture_update(texture, large);
    assert_contains(km_last_error(), "cannot update a texture from an image: no memory");
    assert_near(km_texture_size(texture).x, 2, 0);
}

TEST(canvases) {
    run_low();
    // The driver's own allocations are not counted.
    if (!limit_is_real() && !getenv("KOMA_RENDERER")) skip();
    KmTexture canvas = km_canvas(2 * SIDE, 2 * SIDE);
    expect_no_room(canvas);
    expect_no_room(km_float_canvas(SIDE, SIDE));
    km_with(km_target(canvas)) km_fill(km_screen(), KM_RED);
    assert_true(km_ok(canvas = km_canvas(1024, 1024)));
    km_free(canvas);
}

TEST(files) {
    const char *path = scratch_file("large", "", 0);
    assert_int_equal(truncate(path, 2 * (off_t)ROOM), 0);
    run_low();
    expect_no_room(km_font_load(path));
    expect_no_room(km_music_load(path));
    expect_no_room(km_data_load(path));
    expect_no_room(km_tilemap_load(path, ".", 1));
}

TEST(sounds) {
    const char *path = scratch_path("long.flac");
    assert_false(
        run_program("sox", .arguments = {"-D", "-n", "-b16", path, "trim", "0", "200"}).status);
    float *silence = calloc(ROOM, sizeof *silence);
    run_low();
    expect_no_room(km_sound_load(path));
    expect_no_room(km_sound_from_samples(silence, ROOM, 1, KM_MIX_RATE));
    expect_no_room(km_synth(600, 440));
    assert_near(km_sound_duration(km_music_load(path)), 200, 0);
    held_before -= (int64_t)malloc_usable_size(silence);
    free(silence);
}

TEST(meshes) {
    enum { COUNT = 1500000 };
    static KmVec3 positions[COUNT];
    KmMesh large = km_mesh(positions, COUNT), small = km_mesh(positions, 3);
    const char *obj = repeated("large.obj", "", "v 0 0 0\n", COUNT, "f 1 2 3\n");
    // A small file, in which many nodes show one mesh.
    const char *start = "{\"asset\":{\"version\":\"2.0\"},\"accessors\":[{\"componentType\":5126,"
                        "\"count\":9000,\"type\":\"VEC3\"}],\"meshes\":[{\"primitives\":"
                        "[{\"attributes\":{\"POSITION\":0}}]}],\"nodes\":[";
    const char *gltf = repeated("large.gltf", start, "{\"mesh\":0},", 1000, "{}]}");
    run_low();
    expect_no_room(km_mesh(positions, COUNT));
    expect_no_room(km_mesh_load(obj));
    expect_no_room(km_mesh_load(gltf));
    expect_no_room(km_mesh_from(km_model(large, KM_ORIGIN, 1), 0));
    expect_no_room(km_shatter(large, KM_BLAST));
    assert_false(km_mesh_update(small, positions, COUNT));
    assert_int_equal(km_mesh_face_count(small), 1);
}

static void draw_mesh(KmMesh mesh) {
    km_with(km_look_through3d(km_perspective(km_vec3(0, 0, 5), KM_ORIGIN, 1)))
        km_draw3d(km_model(mesh, KM_ORIGIN, 1), KM_WHITE);
}

TEST(a_mesh_that_the_gpu_cannot_hold_is_left_out) {
    static KmVec3 positions[1500000];
    positions[1].x = positions[2].y = 1;
    KmMesh large = km_mesh(positions, km_count(positions));
    draw_mesh(km_mesh(positions, 3));
    expect_drawing_to_work();
    run_low();
    if (!limit_is_real() || getenv("KOMA_RENDERER")) skip();
    draw_mesh(large);
    km_frame();
    assert_contains(logged_text(), "the GPU has not enough memory");
}

typedef struct Score {
    int points;
} Score;
KM_STRUCT(Score, KM_FIELD(points));

TEST(documents_and_maps) {
    const char *json = repeated("large.json", "{\"a\":[", "[],", 600000, "1]}");
    const char *toml = repeated("large.toml", "a=[", "[],", 1500000, "1]");
    // Each row has a tile in every chunk that it crosses.
    const char *row = km_format("%01023d1\n", 0);
    for (char *at = (char *)row; *at != '\n'; at += 16) *at = '1';
    const char *map = repeated("large.txt", "", row, 8000, "");
    run_low();
    expect_no_room(km_data_load(json));
    expect_no_room(km_data_load(toml));
    expect_no_room(km_tilemap_load(map, "01", 1));
    // A file that was only too large is not taken for a broken one, and replaced.
    assert_false(km_save(Score, &(Score){1}, toml));
    assert_contains(km_last_error(), "not enough memory");
}

static int open_window(void **state) {
    // Otherwise large blocks that are freed may stay with the process, and add to its room.
    mallopt(M_MMAP_THRESHOLD, 1 << 17);
    mallopt(M_ARENA_MAX, 1);
    km_open("Too large", .size = {64, 48});
    expect_drawing_to_work();
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_teardown(images_and_textures, go_on),
        cmocka_unit_test_teardown(canvases, go_on),
        cmocka_unit_test_teardown(files, go_on),
        cmocka_unit_test_teardown(sounds, go_on),
        cmocka_unit_test_teardown(meshes, go_on),
        cmocka_unit_test_teardown(a_mesh_that_the_gpu_cannot_hold_is_left_out, go_on),
        cmocka_unit_test_teardown(documents_and_maps, go_on),
    };
    return cmocka_run_group_tests(tests, open_window, nullptr);
}
