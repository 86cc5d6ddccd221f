#include "damage.h"

#include <sys/stat.h>

TEST(cut_off_files) { damage_every_specimen(cut_off, 30, 1); }
TEST(spoilt_files) { damage_every_specimen(spoil, 60, 2); }
TEST(files_that_claim_huge_sizes) { damage_every_specimen(boast, 30, 3); }

TEST(a_header_that_claims_too_many_pixels_is_refused) {
    static const struct {
        const char *name;
        int at, length;
        const char *size;
    } claims[] = {{"plain.gif", 6, 4, "\xFF\xFF\xFF\xFF"},
                  {"rle.bmp", 18, 8, "\xFF\xFF\xFF\x7F\0\0\0\x80"},
                  {"os2.bmp", 18, 4, "\xFF\xFF\xFF\xFF"},
                  {"rle.tga", 12, 4, "\xFF\xFF\xFF\xFF"},
                  {"moving.webp", 24, 6, "\0\x80\0\0\x80\0"},
                  {"sample.qoi", 4, 8, "\0\1\0\0\0\1\0\0"}};
    for (int i = 0; i < km_count(claims); i++) {
        FileBytes file = scratch_bytes(claims[i].name);
        memcpy(file.bytes + claims[i].at, claims[i].size, (size_t)claims[i].length);
        assert_contains(km_error(km_image_decode(file.bytes, file.size)), "over the limit");
    }
    FileBytes gif = scratch_bytes("moving.gif");
    memcpy(gif.bytes + 6, "\0\x30\0\x30", 4);
    assert_contains(km_error(km_flipbook_decode(gif.bytes, gif.size)),
                    "2 frames of 12288 by 12288 are over the limit");
}

TEST(using_what_failed_to_load_says_nothing_more) {
    for (const Specimen *each = specimens; each < specimens + km_count(specimens); each++) {
        if (each->loader == use_script) continue;
        capture_log();
        assert_true(*try_path(each->loader, scratch_path(""), each->name));
        // Writing a document that is not there is worth a message of its own.
        if (each->loader != use_document && each->loader != use_table && logged_count() != 1)
            fail_msg("%s", logged_text());
    }
    km_set_logger(note_fatal_message, nullptr);
}

static void expect_refusal(const char *path, const char *cause) {
    static Loader *const loaders[] = {
        use_image,    use_svg,  use_texture,  use_flipbook,  use_font,  use_sound, use_music,
        use_document, use_save, use_text_map, use_tiled_map, use_sheet, use_mesh,  use_shader};
    // To km_load, a link that leads nowhere is a save that has not been made yet.
    for (int i = 0; i < km_count(loaders); i++)
        if (loaders[i] != use_save || km_file_exists(path))
            assert_contains(try_path(loaders[i], path, km_format("loader %d", i)), cause);
}

static void expect_refusal_as_script_too(const char *path, const char *cause) {
    expect_refusal(path, cause);
    Program program = run_program("/proc/self/exe", .arguments = {"play"},
                                  .environment = {km_format("KOMA_INPUT=%s", path)});
    assert_int_equal(program.status, 2);
    assert_contains(program.errors, km_format("\"%s\": %s", path, cause));
}

TEST(what_is_not_a_file_is_refused_at_once) {
    expect_refusal_as_script_too(scratch_path(""), "it is a folder");
    expect_refusal_as_script_too("/dev/zero", "it is a device");
    assert_int_equal(mkfifo(scratch_path("pipe"), 0600), 0);
    expect_refusal_as_script_too(scratch_path("pipe"), "it is a pipe that nothing writes to");
    assert_int_equal(symlink("loop", scratch_path("loop")), 0);
    expect_refusal_as_script_too(scratch_path("loop"), "too many levels of symbolic links");
}

TEST(a_file_that_may_not_be_read_is_refused) {
    const char *path = scratch_file("locked", "a = 1", 5);
    assert_int_equal(chmod(path, 0) | chmod(scratch_path(""), 0755), 0);
    // Root may read anything.
    uid_t user = geteuid();
    assert_int_equal(seteuid(user ? user : 65534), 0);
    expect_refusal(path, "permission denied");
    assert_int_equal(seteuid(user), 0);
}

TEST(a_file_that_names_itself_a_pipe_or_a_device_does_no_harm) {
    static const struct {
        Loader *loader;
        const char *text;
        bool loads; // a mesh can do without its materials and textures
    } cases[] = {
        {use_tiled_map,
         "{'tilewidth':8,'tileheight':8,'layers':[],"
         "'tilesets':[{'firstgid':1,'source':'%s'}],'image':'self'}",
         false},
        {use_tiled_map, "{'tilewidth':8,'tileheight':8,'layers':[{'image':'%s'}]}", false},
        {use_tiled_map,
         "{'tilewidth':8,'tileheight':8,"
         "'layers':[{'objects':[{'id':1,'template':'%s'}]}]}",
         false},
        {use_sheet, "{'frames':[{}],'meta':{'image':'%s'}}", false},
        {use_mesh, "mtllib %s\nnewmtl a\nmap_Kd self\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3",
         true},
        {use_svg, "<svg width='9' height='9'><image href='%s'/><rect width='4' height='4'/></svg>",
         true}};
    mkfifo(scratch_path("pipe"), 0600);
    assert_int_equal(symlink("/dev/zero", scratch_path("zero")), 0);
    static const char *const names[] = {"self", "pipe", "zero", "."};
    for (int k = 0; k < km_count(names); k++) {
        for (int i = 0; i < km_count(cases); i++) {
            const char *path = write_text("self", km_format(cases[i].text, names[k]));
            if (cases[i].loads == (*try_path(cases[i].loader, path, names[k]) != '\0'))
                fail_msg("case %d %s with %s", i, cases[i].loads ? "fails" : "loads", names[k]);
        }
        const char *buffer = km_format("'uri':'%s',", names[k]);
        assert_contains(
            try_path(use_mesh, write_text("self", km_format(gltf_text, buffer)), names[k]),
            k ? "not an ordinary file" : "index");
    }
}

int main(int count, char **arguments) {
    if (count > 1) return km_open("Script") ? 0 : 2;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cut_off_files),
        cmocka_unit_test(spoilt_files),
        cmocka_unit_test(files_that_claim_huge_sizes),
        cmocka_unit_test(a_header_that_claims_too_many_pixels_is_refused),
        cmocka_unit_test(using_what_failed_to_load_says_nothing_more),
        cmocka_unit_test(what_is_not_a_file_is_refused_at_once),
        cmocka_unit_test(a_file_that_may_not_be_read_is_refused),
        cmocka_unit_test(a_file_that_names_itself_a_pipe_or_a_device_does_no_harm),
    };
    return cmocka_run_group_tests(tests, prepare_trials, nullptr);
}
