// Includes and calls point down the list of layers, and the top ones use the public API alone.
#include "support/program.h"

#include <SDL3/SDL_filesystem.h>
#include <SDL3/SDL_iostream.h>
#include <stdio.h>

typedef struct Layer {
    const char *folder;
    int height;
} Layer;

enum { PUBLIC_ONLY = 9 };

static const Layer layers[] = {
    {"src/base", 0},          {"src/math", 1},
    {"src/image", 2},         {"src/data", 2},
    {"src/geometry", 2},      {"src/render", 3},
    {"src/draw", 4},          {"src/text", 5},
    {"src/mesh", 5},          {"src/audio", 5},
    {"src/app", 6},           {"src/game", PUBLIC_ONLY},
    {"src/gui", PUBLIC_ONLY}, {"examples", PUBLIC_ONLY},
    {"bench", PUBLIC_ONLY},   {"tools", PUBLIC_ONLY},
};

// It holds the inline functions of every layer.
static const char *const exports = "src/exports.c";

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static const Layer *layer_of(const char *path) {
    for (int i = 0; i < km_count(layers); i++)
        if (starts_with(path, layers[i].folder) && path[strlen(layers[i].folder)] == '/')
            return &layers[i];
    return nullptr;
}

static bool may_use(const Layer *from, const Layer *to, bool is_internal) {
    return from == to ||
           (to->height < from->height && !(is_internal && from->height == PUBLIC_ONLY));
}

// Calls `check` with each C file under a folder and each header that it names, as in `"a/b.h` or
// `<c.h`.
static int each_include(const char *folder, void (*check)(const char *file, const char *header)) {
    int count = 0, includes = 0;
    char **names = SDL_GlobDirectory(km_format(KOMA_SOURCE_DIR "/%s", folder), nullptr, 0, &count);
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
    if (strcmp(file, exports) == 0) return;
    const Layer *from = layer_of(file), *to = layer_of(km_format("src/%s", header + 1));
    if (!from) fail_msg("%s is in no layer", file);
    bool goes_round = strstr(header, starts_with(file, "src/") ? "../" : "/src/");
    if (goes_round || (from && to && !may_use(from, to, true)))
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

// One line of `nm -A -P`, such as "src/a/b.c.o: km_name T 0 8".
typedef struct Symbol {
    char object[128], name[128], type;
} Symbol;

typedef KmArray(Symbol) Symbols;

static Symbols symbols_of_each_source(void) {
    int count = 0;
    char **names = SDL_GlobDirectory(KOMA_SOURCE_DIR "/src", nullptr, 0, &count);
    const char *list_path = scratch_path("objects.txt");
    SDL_IOStream *list = SDL_IOFromFile(list_path, "w");
    for (int i = 0; i < count; i++) {
        const char *extension = strrchr(names[i], '.'), *file = km_format("src/%s", names[i]);
        if (extension && strcmp(extension, ".c") == 0 && strcmp(file, exports) != 0)
            SDL_IOprintf(list, "%s.o\n", file);
    }
    SDL_CloseIO(list);
    SDL_free(names);

    Program nm = run_program("nm", .arguments = {"-A", "-P", "-g", km_format("@%s", list_path)},
                             .folder = KOMA_BUILD_DIR "/CMakeFiles/koma.dir");
    if (nm.status != 0) fail_msg("%s", nm.errors);
    Symbols symbols = {};
    for (const char *line = nm.output; *line; line += strcspn(line, "\n") + 1) {
        Symbol symbol;
        const char *text = km_format("%.*s", (int)strcspn(line, "\n"), line);
        if (sscanf(text, "%127[^:]: %127s %c", symbol.object, symbol.name, &symbol.type) == 3 &&
            starts_with(symbol.name, "km_"))
            km_push(symbols, symbol);
    }
    return symbols;
}

// Public headers are open to every layer, so includes alone do not show this.
TEST(calls_point_downwards) {
    Symbols symbols = symbols_of_each_source();
    int calls = 0;
    km_each(Symbol, use, symbols) {
        if (use->type != 'U') continue;
        km_each(Symbol, definition, symbols) {
            if (definition->type == 'U' || strcmp(use->name, definition->name) != 0) continue;
            calls++;
            if (!may_use(layer_of(use->object), layer_of(definition->object),
                         starts_with(use->name, "km__")))
                fail_msg("%s uses %s of %s", use->object, use->name, definition->object);
        }
    }
    assert_true(calls > 1000);
    km_array_free(symbols);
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
        cmocka_unit_test(calls_point_downwards),
        cmocka_unit_test(public_headers_include_no_dependency),
        cmocka_unit_test(every_exported_name_starts_with_km),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
