// Finding the files that a model names. They are always on this computer.
#include "mesh/model.h"

#include <SDL3/SDL_filesystem.h>

// Exporters write paths of the author's computer, and names in a case that only Windows forgives.
// Such a file is most often beside the model.
static const char *look_beside(const char *from, const char *name) {
    const char *slash = strrchr(name, '/'), *last = slash ? slash + 1 : name;
    // A colon would name a drive or a stream, and the others are wildcards.
    if (!*last || strpbrk(last, ":*?")) return nullptr;
    char **matches =
        SDL_GlobDirectory(km_path_beside(from, "."), last, SDL_GLOB_CASEINSENSITIVE, nullptr);
    const char *found = matches && *matches ? km_path_beside(from, *matches) : nullptr;
    SDL_free(matches);
    return found;
}

const char *km__read_reference(const char *from, const char *name, FileBytes *file,
                               const char **found) {
    *file = (FileBytes){};
    size_t length = strlen(name);
    if (length > 4096) return "its name is too long";
    char *plain = memcpy(km_frame_memory(length + 1), name, length + 1);
    for (char *at = plain; (at = strchr(at, '\\'));) *at = '/';
    // An address, a drive, a network share and any other absolute path are never opened.
    bool relative = *plain != '/' && !strchr(plain, ':');
    const char *path = relative ? km_path_beside(from, plain) : nullptr;
    SDL_PathInfo info;
    if (!path || !SDL_GetPathInfo(path, &info)) {
        const char *tried = path;
        path = look_beside(from, plain);
        if (!path || !SDL_GetPathInfo(path, &info))
            return tried ? km_format("there is no file \"%s\"", tried)
                         : "only relative paths are followed, and it is not beside the model";
    }
    // A pipe or a device might never end.
    if (info.type != SDL_PATHTYPE_FILE) return "it is not an ordinary file";
    if (found) *found = path;
    return km__read_file(path, LARGEST_MODEL_FILE, file);
}
