#define _POSIX_C_SOURCE 200809L

#include "base/file.h"

#include "base/exit.h"
#include "base/memory.h"

#include <koma/library.h>

#include <SDL3/SDL.h>

#include <errno.h>
#include <string.h>

#ifndef _WIN32
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

static bool is_separator(char c) {
#ifdef _WIN32
    if (c == '\\') return true;
#endif
    return c == '/';
}

static bool is_absolute(const char *path) {
#ifdef _WIN32
    if (*path && path[1] == ':') return true;
#endif
    return is_separator(*path);
}

// `name` in the folder that holds `path`.
static const char *beside(const char *path, const char *name) {
    size_t length = strlen(path);
    while (length && !is_separator(path[length - 1])) length--;
    return km_format("%.*s%s", (int)length, path, name);
}

const char *km_path_beside(const char *file, const char *name) {
    if (!name) name = "";
    return beside(file && !is_absolute(name) ? file : "", name);
}

// SDL's messages end in ": " and the system's own words, which are all that a cause needs.
static const char *system_cause(void) {
    const char *cause = SDL_GetError();
    for (const char *colon; (colon = strstr(cause, ": "));) cause = colon + 2;
    return *cause ? km_format("%c%s", SDL_tolower(*cause), cause + 1) : "the system gave no cause";
}

static const char *find(const char *path, SDL_PathInfo *info, const char **cause) {
    km__on_exit(EXIT_BASE, SDL_Quit); // SDL keeps the executable's folder and its last error.
    if (!path || !*path) {
        *cause = "no path was given";
        return nullptr;
    }
    if (SDL_GetPathInfo(path, info)) return km_format("%s", path);
    *cause = system_cause();
    const char *program_folder = SDL_GetBasePath();
    if (is_absolute(path) || !program_folder) return nullptr;

    const char *by_program = beside(program_folder, path);
    if (SDL_GetPathInfo(by_program, info)) return by_program;
    char *working_folder = SDL_GetCurrentDirectory();
    if (working_folder && strcmp(working_folder, program_folder) != 0)
        *cause = km_format("%s (looked in %s and %s)", *cause, working_folder, program_folder);
    else
        *cause = km_format("%s (looked in %s)", *cause, program_folder);
    SDL_free(working_folder);
    return nullptr;
}

const char *km__find_file(const char *path, const char **cause) {
    return find(path, nullptr, cause);
}

static const char *too_large(size_t limit) {
    return km_format("the file is larger than the limit of %zu bytes", limit);
}

// Reads to the end, since `expected` is only a hint: a pipe has no size, and a file may grow.
static const char *read_stream(SDL_IOStream *stream, size_t expected, size_t limit,
                               FileBytes *file) {
    for (size_t capacity = expected + 1;; capacity = capacity * 2 + 4096) {
        // One byte past the limit is enough to refuse it.
        if (capacity > limit && limit < SIZE_MAX - 2) capacity = limit + 1;
        uint8_t *grown = realloc(file->bytes, capacity + 1);
        if (!grown) return CAUSE_NO_MEMORY;
        file->bytes = grown;
        file->size += SDL_ReadIO(stream, file->bytes + file->size, capacity - file->size);
        file->bytes[file->size] = 0;
        if (file->size > limit) return too_large(limit);
        if (SDL_GetIOStatus(stream) == SDL_IO_STATUS_ERROR) return system_cause();
        if (file->size < capacity) return nullptr;
    }
}

#ifdef _WIN32
static const char *open_special(const char *path, SDL_IOStream **stream) {
    return (*stream = SDL_IOFromFile(path, "rb")) ? nullptr : system_cause();
}
#else
static size_t read_pipe(void *pipe, void *bytes, size_t size, SDL_IOStatus *status) {
    size_t done = 0;
    for (ssize_t count; done < size; done += count > 0 ? (size_t)count : 0) {
        count = read((int)(intptr_t)pipe, (char *)bytes + done, size - done);
        if (count > 0 || (count < 0 && errno == EINTR)) continue;
        *status = count ? SDL_IO_STATUS_ERROR : SDL_IO_STATUS_EOF;
        SDL_SetError("%s", strerror(errno));
        break;
    }
    return done;
}

static bool close_pipe(void *pipe) { return close((int)(intptr_t)pipe) == 0; }

// Opening a named pipe in the usual way would wait for ever for something to write to it.
static const char *open_special(const char *path, SDL_IOStream **stream) {
    constexpr int WAIT_FOR_WRITER = 100; // milliseconds
    struct stat about;
    if (stat(path, &about) != 0 || !S_ISFIFO(about.st_mode)) return "it is a device, not a file";
    int pipe = open(path, O_RDONLY | O_NONBLOCK);
    if (pipe < 0) return SDL_SetError("%s", strerror(errno)), system_cause();
    poll(&(struct pollfd){pipe, POLLIN, 0}, 1, WAIT_FOR_WRITER);
    fcntl(pipe, F_SETFL, 0);
    SDL_IOStreamInterface calls = {sizeof calls, .read = read_pipe, .close = close_pipe};
    *stream = SDL_OpenIO(&calls, (void *)(intptr_t)pipe); // NOLINT(performance-no-int-to-ptr)
    if (!*stream) close(pipe);
    return *stream ? nullptr : CAUSE_NO_MEMORY;
}
#endif

const char *km__read_file(const char *path, size_t limit, FileBytes *file) {
    *file = (FileBytes){};
    SDL_PathInfo info;
    const char *cause = nullptr, *found = find(path, &info, &cause);
    if (!found) return cause;
    if (info.type == SDL_PATHTYPE_DIRECTORY) return "it is a folder, not a file";
    if (info.size > limit) return too_large(limit);
    bool special = info.type != SDL_PATHTYPE_FILE;
    SDL_IOStream *stream = nullptr;
    errno = 0;
    if (special)
        cause = open_special(found, &stream);
    else if (!(stream = SDL_IOFromFile(found, "rb")))
        cause = km__or_no_memory(system_cause());
    if (!stream) return cause;
    cause = read_stream(stream, (size_t)info.size, limit, file);
    SDL_CloseIO(stream);
    if (!cause && special && !file->size) cause = "it is a pipe that nothing writes to";
    if (cause) {
        free(file->bytes);
        *file = (FileBytes){};
    }
    return cause;
}

KmBytes km_read_file(const char *path, size_t limit) {
    FileBytes file;
    const char *error = km__read_file(path, limit, &file);
    return (KmBytes){file.bytes, file.size, error};
}

#ifdef _WIN32
static const char *follow_links(const char *path) { return path; }
// A new file takes its permissions from its folder.
static bool create_like(const char *draft, const char *original) { return draft && original; }
#else
// Unlike realpath, this also follows a link whose target does not exist yet. NULL for a loop.
static const char *follow_links(const char *path) {
    for (int depth = 0; depth < 40; depth++) {
        char target[4096];
        ssize_t length = readlink(path, target, sizeof target - 1);
        if (length < 0) return path;
        target[length] = '\0';
        path = beside(is_absolute(target) ? "" : path, target);
    }
    return nullptr;
}

// Makes `draft` with the permissions of `original`, and with its owner where that is allowed.
static bool create_like(const char *draft, const char *original) {
    struct stat old;
    bool replaces = stat(original, &old) == 0;
    if (replaces && access(original, W_OK) != 0) return SDL_SetError("%s", strerror(errno));
    int file = open(draft, O_WRONLY | O_CREAT | O_EXCL, replaces ? 0600 : 0666);
    if (file < 0) return SDL_SetError("%s", strerror(errno));
    if (replaces) {
        bool same_group =
            fchown(file, old.st_uid, old.st_gid) == 0 || fchown(file, (uid_t)-1, old.st_gid) == 0;
        fchmod(file, old.st_mode & (same_group ? 0777 : 0707));
    }
    close(file);
    return true;
}
#endif

static bool write_to_disk(const char *path, const void *bytes, size_t size) {
    SDL_IOStream *stream = SDL_IOFromFile(path, "wb");
    if (!stream) return false;
    bool written = SDL_WriteIO(stream, bytes, size) == size;
#ifndef _WIN32
    // SDL gives no cause for a write that stops part of the way, as on a full disk.
    if (!written) SDL_SetError("%s", strerror(errno));
#endif
    written = written && SDL_FlushIO(stream);
    return SDL_CloseIO(stream) && written;
}

const char *km__write_file(const char *path, const void *bytes, size_t size) {
    km__on_exit(EXIT_BASE, SDL_Quit);
    if (!path || !*path) return "no path was given";
    SDL_PathInfo info;
    if (SDL_GetPathInfo(path, &info) && info.type != SDL_PATHTYPE_FILE)
        return info.type == SDL_PATHTYPE_DIRECTORY ? "it is a folder, not a file"
                                                   : "it is a device or a pipe, not a file";
    path = follow_links(path);
    if (!path) return "its symbolic links form a loop";

    const char *draft =
        beside(path, km_format(".koma-%llx.tmp", (unsigned long long)SDL_GetPerformanceCounter()));
    if (!create_like(draft, path)) return system_cause();
    if (write_to_disk(draft, bytes, size) && SDL_RenamePath(draft, path)) return nullptr;
    const char *cause = system_cause();
    SDL_RemovePath(draft);
    return cause;
}

bool km__has_extension(const char *path, const char *extension) {
    const char *dot = path ? strrchr(path, '.') : nullptr;
    return dot && SDL_strcasecmp(dot, extension) == 0;
}

const char *km__skip_bom(const char *text) {
    return strncmp(text, "\xEF\xBB\xBF", 3) == 0 ? text + 3 : text;
}
