// Building a game: one file by calling the compiler, and all else through CMake.
#include "tool.h"

#include "link_options.h"

#ifdef _WIN32
#define HOST "windows"
#define COMPILER "gcc"
#define GET_COMPILER "MinGW-w64's GCC, from MSYS2's UCRT64"
#define GET_CMAKE "CMake 4.4 or later (winget install Kitware.CMake)"
#elif defined __APPLE__
#define HOST "macos"
#define COMPILER "cc"
#define GET_COMPILER "Apple's compiler (xcode-select --install)"
#define GET_CMAKE "CMake 4.4 or later (brew install cmake ninja)"
#else
#define HOST "linux"
#define COMPILER "cc"
#define GET_COMPILER "a C compiler (on Debian: sudo apt install build-essential)"
#define GET_CMAKE "CMake 4.4 or later, and Ninja"
#endif

// GNU ld would take most of the time between a save and the new frame.
static const char *quick_linker(void) {
    static const char *const linkers[] = {"mold", "lld", "gold"};
    for (int i = 0; i < km_count(linkers) && strcmp(HOST, "linux") == 0; i++)
        if (is_on_path(km_format("ld.%s", linkers[i]))) return km_format("-fuse-ld=%s", linkers[i]);
    return nullptr;
}

static const char *compile_file(const Game *game) {
    const char *compiler = SDL_getenv("CC"), *program = join(game->work, "game" KOMA_EXE);
    if (!compiler || !*compiler) need_program(compiler = COMPILER, GET_COMPILER);
    Texts arguments = {};
    ADD(arguments, compiler, "-O1", "-g1", "-pipe", "-std=gnu23", "-Wall", "-Wno-missing-braces",
        "-I", installed(KOMA_INCLUDE), "-x", "c", game->file, "-x", "none", "-o", program,
        quick_linker());
    for (int i = 0; i < km_count(link_files); i++) ADD(arguments, installed(link_files[i]));
    add_texts(&arguments, link_options);
    return finish(start(arguments, NO_PIPE)) == 0 ? program : nullptr;
}

// CMake and its build tools give some characters of a path a meaning, so such a path is reached
// through a link.
static const char *plain_path(const Game *game, const char *path, const char *link_name) {
    if (!strpbrk(path, "\"\\;#$|<>[]`*?\n")) return path;
    const char *link = join(game->work, link_name);
    if (RUN("cmake", "-E", "create_symlink", path, link) != 0)
        fail("CMake cannot build at \"%s\"; give it a name without punctuation", path);
    return link;
}

static bool configure(const Game *game, const char *prefix, Texts settings) {
    const char *folder = plain_path(game, game->folder, "source");
    Texts arguments = {};
    ADD(arguments, "cmake", "--log-level=NOTICE", "-Wno-unused-cli", "-B",
        join(game->work, "build"), "-S", game->file ? installed(KOMA_DATA "/tool/single") : folder,
        km_format("-DCMAKE_PROJECT_INCLUDE=%s", installed(KOMA_DATA "/tool/project.cmake")),
        km_format("-DKOMA_WORK=%s", game->work), km_format("-DKOMA_GAME=%s", folder));
    const char *package = join(prefix, KOMA_LIB "/cmake/koma");
    ADD(arguments,
        km_format("-Dkoma_DIR=%s", exists(package) ? package : join(prefix, "lib/cmake/koma")));
    if (game->file)
        ADD(arguments, km_format("-DKOMA_GAME_FILE=%s", plain_path(game, game->file, "main.c")));
    if (!exists(join(game->work, "build/CMakeCache.txt"))) {
        if (is_on_path("ninja"))
            ADD(arguments, "-GNinja");
        else if (strcmp(HOST, "windows") == 0)
            ADD(arguments, "-GMinGW Makefiles");
    }
    km_each(const char *, setting, settings) ADD(arguments, *setting);
    return finish(start(arguments, NO_PIPE)) == 0;
}

static const char *build_project(const Game *game, const char *prefix, Texts settings) {
    need_program("cmake", GET_CMAKE);
    // Once it is configured, the build configures again by itself when that is needed.
    const char *marker = join(game->work, "build/koma-configured");
    if (!exists(marker)) {
        say("configuring %s", game->name);
        if (!configure(game, prefix, settings)) return nullptr;
        write_text(marker, "");
    }
    km_array_free(settings);
    if (RUN("cmake", "--build", join(game->work, "build"), "--parallel",
            km_format("%d", SDL_GetNumLogicalCPUCores())) != 0)
        return nullptr;
    return read_text(join(game->work, "build/koma-program.txt"));
}

const char *build_to_run(const Game *game) {
    if (game->file) return compile_file(game);
    Texts settings = {};
    ADD(settings, "-DCMAKE_BUILD_TYPE=RelWithDebInfo", "-DCMAKE_C_FLAGS_RELWITHDEBINFO=-O1 -g");
    if (quick_linker()) ADD(settings, km_format("-DKOMA_LINKER=%s", quick_linker()));
    return build_project(game, installed(""), settings);
}

const char *target_prefix(const char *target) {
    if (strcmp(target, HOST) == 0) return installed("");
    if (strcmp(target, "linux") == 0) fail("a game for Linux can be exported only on Linux");
    const char *prefix = installed(km_format("lib/koma/%s", target));
    if (!exists(join(prefix, "lib/cmake/koma/koma-config.cmake")))
        fail("Koma for %s is not installed. In Koma's source folder, run:\n"
             "    make install-%s PREFIX=\"%s\"",
             target, target, installed(""));
    return prefix;
}

const char *build_to_export(const Game *game, const char *target) {
    const char *prefix = target_prefix(target);
    bool is_web = strcmp(target, "web") == 0;
    Texts settings = {};
    ADD(settings, "-DKOMA_EXPORT=ON",
        is_web ? "-DCMAKE_BUILD_TYPE=MinSizeRel" : "-DCMAKE_BUILD_TYPE=Release");
    if (strcmp(target, HOST) != 0) {
        ADD(settings, km_format("-DCMAKE_TOOLCHAIN_FILE=%s/share/koma/toolchains/%s.cmake", prefix,
                                is_web ? "emscripten" : "mingw"));
    }
    // The title, and whether there are assets, are read while configuring.
    write_text(join(game->work, "title.txt"), game_title(game));
    SDL_RemovePath(join(game->work, "build/koma-configured"));
    return build_project(game, prefix, settings);
}
