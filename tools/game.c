// Finding a game and its sources, and starting it.
#include "tool.h"

static const char *cache_folder(void) {
    static const char *const places[][2] = {{"KOMA_CACHE", ""},
                                            {"XDG_CACHE_HOME", "/koma"},
                                            {"LOCALAPPDATA", "/koma"},
                                            {"HOME", "/.cache/koma"}};
    for (int i = 0; i < km_count(places); i++) {
        const char *folder = SDL_getenv(places[i][0]);
        if (folder && *folder) return absolute(km_format("%s%s", folder, places[i][1]));
    }
    fail("there is no home folder to build in; set KOMA_CACHE to a folder");
}

static Uint32 hash_text(const char *text, Uint32 seed) {
    return SDL_murmur3_32(text, strlen(text), seed);
}

Game find_game(const char *path, const char *purpose) {
    if (!path) path = ".";
    if (!exists(path)) fail("there is no file or folder \"%s\"; `koma new NAME` makes one", path);
    path = absolute(path);
    Game game = {.folder = path};
    const char *name = last_part(path);
    if (is_folder(path)) {
        if (!exists(join(path, "CMakeLists.txt")))
            fail(
                "\"%s\" has no CMakeLists.txt. Name a C file, or make a game with `koma new NAME`.",
                path);
    } else {
        if (!has_extension(path, ".c")) fail("\"%s\" is neither a C file nor a folder", path);
        game = (Game){.folder = parent_of(path), .file = path};
        name = km_format("%.*s", (int)strlen(name) - 2, name);
    }
    game.name = portable_name(name);
    Uint32 key = hash_text(installed(""), hash_text(path, 0));
    game.work =
        km_format("%s/games/%08x%08x/%s", cache_folder(), key, hash_text(path, key), purpose);
    make_folder(game.work);
    return game;
}

typedef struct SourceWalk {
    const Game *game;
    Visitor *visit;
    void *context;
} SourceWalk;

static bool is_build_folder(const char *path) {
    char marker[4096];
    SDL_snprintf(marker, sizeof marker, "%s/CMakeCache.txt", path);
    return exists(marker);
}

static bool take_source(const char *path, const SDL_PathInfo *info, void *context) {
    const SourceWalk *sources = context;
    const Game *game = sources->game;
    const char *name = last_part(path);
    if (info->type == SDL_PATHTYPE_DIRECTORY)
        return !game->file && strcmp(name, "CMakeFiles") != 0 && !is_build_folder(path);
    bool is_source = game->file ? strcmp(path, game->file) == 0 || has_extension(name, ".h .inc")
                                : has_extension(name, ".c .h .inc .cc .cpp .cxx .hpp .cmake") ||
                                      strcmp(name, "CMakeLists.txt") == 0;
    return is_source && sources->visit(path, info, sources->context);
}

void walk_sources(const Game *game, Visitor *visit, void *context) {
    walk(game->folder, take_source, &(SourceWalk){game, visit, context});
}

// The user wrote the path in another folder than the game will run in.
static void pass_path(const char *variable, const char *path) {
    if (!path) path = SDL_getenv(variable);
    if (path && *path) set_variable(variable, absolute(path));
}

void enter_game(const Game *game, const Options *options) {
    if (options->input && !exists(options->input)) fail("there is no file \"%s\"", options->input);
    pass_path("KOMA_INPUT", options->input);
    pass_path("KOMA_SCREENSHOT", options->screenshot);
    pass_path("KOMA_RECORD", nullptr);
    set_variable("KOMA_FONTS", installed(KOMA_DATA "/fonts"));
    if (options->headless) set_variable("KOMA_HEADLESS", "1");
    if (options->frames > 0) set_variable("KOMA_FRAMES", km_format("%.0f", options->frames));
    enter_folder(game->folder);
}

SDL_Process *start_game(const char *program, const Options *options, Pipe pipe) {
    Texts arguments = {};
    ADD(arguments, program);
    km_each(const char *, argument, options->game_arguments) ADD(arguments, *argument);
    return start(arguments, pipe);
}
