// Reading, writing and walking files.
#include "tool.h"

#ifdef _WIN32
#include <direct.h>
#else
#include <unistd.h>
#endif

constexpr int DEEPEST_FOLDER = 32; // where a link that leads back to its own folder is given up

bool exists(const char *path) { return SDL_GetPathInfo(path, nullptr); }

bool is_folder(const char *path) {
    SDL_PathInfo info;
    return SDL_GetPathInfo(path, &info) && info.type == SDL_PATHTYPE_DIRECTORY;
}

void make_folder(const char *path) {
    if (!SDL_CreateDirectory(path)) fail("cannot make the folder \"%s\": %s", path, SDL_GetError());
}

void enter_folder(const char *path) {
    if (chdir(path) != 0) fail("cannot enter the folder \"%s\"", path);
}

static char *load(const char *path, size_t *size) {
    char *bytes = SDL_LoadFile(path, size);
    if (!bytes) fail("cannot read \"%s\": %s", path, SDL_GetError());
    return bytes;
}

static void save(const char *path, const char *bytes, size_t size) {
    if (!SDL_SaveFile(path, bytes, size)) fail("cannot write \"%s\": %s", path, SDL_GetError());
}

const char *read_text(const char *path) {
    char *bytes = load(path, nullptr);
    const char *text = km_format("%s", bytes);
    SDL_free(bytes);
    return text;
}

void write_text(const char *path, const char *text) { save(path, text, strlen(text)); }

// SDL_CopyFile would wait for the disk after each file.
void copy_file(const char *from, const char *to) {
    size_t size;
    char *bytes = load(from, &size);
    make_folder(parent_of(to));
    save(to, bytes, size);
    SDL_free(bytes);
}

typedef struct Copying {
    const char *from, *to;
} Copying;

static bool copy_entry(const char *path, const SDL_PathInfo *info, void *context) {
    const Copying *copying = context;
    if (info->type == SDL_PATHTYPE_FILE)
        copy_file(path, km_format("%s%s", copying->to, path + strlen(copying->from)));
    return true;
}

void copy_folder(const char *from, const char *to) { walk(from, copy_entry, &(Copying){from, to}); }

typedef struct Walk {
    const char *folder;
    Visitor *visit;
    void *context;
    int depth;
} Walk;

static SDL_EnumerationResult take_entry(void *data, const char *, const char *name) {
    const Walk *outer = data;
    char *path;
    if (*name == '.' || SDL_asprintf(&path, "%s/%s", outer->folder, name) < 0)
        return SDL_ENUM_CONTINUE;
    SDL_PathInfo info;
    if (SDL_GetPathInfo(path, &info) && outer->visit(path, &info, outer->context) &&
        info.type == SDL_PATHTYPE_DIRECTORY) {
        if (outer->depth == DEEPEST_FOLDER) fail("folders nest too deeply at \"%s\"", path);
        SDL_EnumerateDirectory(path, take_entry,
                               &(Walk){path, outer->visit, outer->context, outer->depth + 1});
    }
    SDL_free(path);
    return SDL_ENUM_CONTINUE;
}

void walk(const char *folder, Visitor *visit, void *context) {
    SDL_EnumerateDirectory(folder, take_entry, &(Walk){folder, visit, context, 0});
}
