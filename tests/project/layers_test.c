// Includes point down the list of layers, and the top ones use the public API alone.
#include "support/program.h"

#include <SDL3/SDL_filesystem.h>

typedef struct Layer {
    const char *folder;
    int height;
} Layer;

enum { PUBLIC_ONLY = 9 };

static const Layer layers[] = {
    {"src/base", 0},          {"src/math", 0},
    {"src/image", 1},         {"src/data", 1},
    {"src/geometry", 1},      {"src/render", 2},
    {"src/draw", 3},          {"src/text", 4},
    {"src/mesh", 4},          {"src/audio", 4},
    {"src/app", 5},           {"src/game", PUBLIC_ONLY},
    {"src/gui", PUBLIC_ONLY}, {"examples", PUBLIC_ONLY},
    {"bench", PUBLIC_ONLY},   {"tools", PUBLIC_ONLY},
};

static const Layer *layer_of(const char *path) {
    for (int i = 0; i < km_count(layers); i++) {
        size_t length = strlen(layers[i].folder);
        if (strncmp(path, layers[i].folder, length) == 0 && path[length] == '/') return &layers[i];
    }
    return NULL;
}

// Calls `check` with each C file under a folder and each header that it names, as in `"a/b.h` or
// `<c.h`.
static int each_include(const char *folder, void (*check)(const char *file, const char *header)) {
    int count = 0, includes = 0;
    char **names = SDL_GlobDirectory(km_format(KOMA_SOURCE_DIR "/%s", folder), NULL, 0, &count);
    for (int i = 0; i < count; i++) {
        const char *file = km_format("%s/%s", folder, names[i]), *extension = strrchr(file, '.');
        if (!extension || (strcmp(extension, ".c") != 0 && strcmp(extension, ".h") != 0)) continue;
        for (const char *at = file_text(km_format(KOMA_SOURCE_DIR "/%s", file));
             (at = strstr(at, "#include ")); includes++) {
            at += strlen("#include ");
            check(file, km_format("%.*s", (int)strcspn(at + 1, "\">") + 1, at));
        }
    }
    SDL_free(names);
    return includes;
}

static void check_direction(const char *file, const char *header) {
    const Layer *from = layer_of(file), *to = layer_of(km_format("src/%s", header + 1));
    if (!from) fail_msg("%s is in no layer", file);
    if (from && to && from != to && (from->height == PUBLIC_ONLY || to->height > from->height))
        fail_msg("%s includes %s", file, header + 1);
    bool is_gl = strstr(header, "opengl") || strstr(header, "GL/") ||
                 (strstr(header, "render/gl/") && !strstr(header, "gl_renderer.h"));
    if (is_gl && !strstr(file, "src/render/gl/") && !strstr(file, "bench/"))
        fail_msg("%s includes %s", file, header + 1);
    if ((strstr(file, "src/game/") || strstr(file, "src/gui/")) && strstr(header, "SDL"))
        fail_msg("%s includes %s", file, header + 1);
}

TEST(includes_point_downwards) {
    assert_true(each_include("src", check_direction) > 100);
    assert_true(each_include("examples", check_direction) > 5);
    assert_true(each_include("bench", check_direction) > 5);
    assert_true(each_include("tools", check_direction) > 5);
}

static void check_standard(const char *file, const char *header) {
    const char *standard = "<math.h <stdarg.h <stdbool.h <stddef.h <stdint.h <string.h "
                           "<type_traits <initializer_list ";
    if (*header == '<' && !strstr(standard, km_format("%s ", header)))
        fail_msg("%s includes %s", file, header + 1);
}

TEST(public_headers_include_no_dependency) {
    assert_true(each_include("include", check_standard) > 20);
}

TEST(every_exported_name_starts_with_km) {
    Program symbols =
        run_program("nm", .arguments = {"--extern-only", "--defined-only", "--just-symbols",
                                        KOMA_BUILD_DIR "/libkoma.a"});
    assert_contains(symbols.output, "km_fill_circle\n");
    for (const char *line = symbols.output; *line; line += strcspn(line, "\n") + 1)
        if (*line != '\n' && *line != '_' && strncmp(line, "km_", 3) != 0)
            fail_msg("the library exports %.*s", (int)strcspn(line, "\n"), line);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(includes_point_downwards),
        cmocka_unit_test(public_headers_include_no_dependency),
        cmocka_unit_test(every_exported_name_starts_with_km),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
