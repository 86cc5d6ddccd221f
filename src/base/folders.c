// The player's save folder, and the files in folders.
#include "base/exit.h"
#include "base/file.h"
#include "base/log.h"
#include "base/pool.h"
#include "base/sort.h"

#include <koma/files.h>

#include <SDL3/SDL.h>

const char *km_save_path(const char *game, const char *file) {
    if (!game || !*game || *game == '.' || strpbrk(game, "/\\:*?\"<>|") || !file) {
        km_log("km_save_path needs a file's name, and a game's name that a folder can have "
               "on every system, which \"%s\" is not",
               game ? game : "");
        return "";
    }
    km__on_exit(EXIT_BASE, SDL_Quit);
    char *folder = SDL_GetPrefPath("", game);
    if (!folder) km_log("cannot make the save folder of \"%s\": %s", game, SDL_GetError());
    const char *path = folder ? km__lasting_string(slice_of(km_format("%s%s", folder, file))) : "";
    SDL_free(folder);
    return path;
}

static int compare_paths(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

KmPaths km_list_files(const char *folder, const char *pattern) {
    const char *cause, *found = km__find_file(folder, &cause);
    if (!found) return (KmPaths){};
    // A pattern with no slash in it keeps SDL out of the folders within.
    int count = 0;
    char **names =
        SDL_GlobDirectory(found, pattern ? pattern : "*", SDL_GLOB_CASEINSENSITIVE, &count);
    if (!names) km_log("cannot list \"%s\": %s", folder, SDL_GetError());
    KmPaths paths = {km_frame_memory((size_t)count * sizeof *paths.items), 0};
    const char *separator = strchr("/\\", found[strlen(found) - 1]) ? "" : "/";
    for (int i = 0; names && i < count; i++) {
        const char *path = km_format("%s%s%s", found, separator, names[i]);
        SDL_PathInfo info;
        if (*names[i] != '.' && SDL_GetPathInfo(path, &info) && info.type == SDL_PATHTYPE_FILE)
            paths.items[paths.count++] = path;
    }
    SDL_free(names);
    km__sort(paths.items, paths.count, sizeof *paths.items, compare_paths);
    return paths;
}

bool km_file_exists(const char *path) {
    const char *cause;
    return km__find_file(path, &cause);
}

bool km_delete_file(const char *path) {
    km__on_exit(EXIT_BASE, SDL_Quit);
    bool gone = SDL_RemovePath(path);
    if (!gone) km_log("cannot delete \"%s\": %s", path ? path : "", SDL_GetError());
    return gone;
}
