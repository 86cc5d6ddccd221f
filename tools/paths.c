// Paths as text. Those that `absolute` gives have only forward slashes, and none at the end.
#include "tool.h"

constexpr int LONGEST_NAME = 100; // bytes, which leaves room for what is added to a name

const char *join(const char *folder, const char *name) { return km_format("%s/%s", folder, name); }

const char *absolute(const char *path) {
#ifdef _WIN32
    char *full = _fullpath(nullptr, path, 0);
    for (char *at = full; at && (at = strchr(at, '\\'));) *at = '/';
#else
    char *full = realpath(path, nullptr);
#endif
    if (full) {
        size_t length = strlen(full);
        path = km_format("%.*s", (int)length - (length > 1 && full[length - 1] == '/'), full);
        free(full);
        return path;
    }
    if (*path == '/') return path;
    if (strcmp(path, ".") == 0) fail("the current folder is gone");
    return join(absolute("."), path);
}

const char *last_part(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *parent_of(const char *path) {
    int length = (int)(last_part(path) - path);
    return km_format("%.*s", length > 1 ? length - 1 : length, path);
}

bool has_extension(const char *path, const char *extensions) {
    const char *dot = strrchr(last_part(path), '.');
    const char *found = dot ? SDL_strcasestr(extensions, dot) : nullptr;
    for (; found; found = SDL_strcasestr(found + 1, dot))
        if (found[strlen(dot)] == ' ' || !found[strlen(dot)]) return true;
    return false;
}

static bool is_device_on_windows(const char *name) {
    const char *word = km_format(" %.*s ", (int)strcspn(name, "."), name);
    bool numbered = strlen(word) == 6 && SDL_isdigit(word[4]);
    return SDL_strcasestr(" con prn aux nul ", word) ||
           (numbered && (!SDL_strncasecmp(name, "com", 3) || !SDL_strncasecmp(name, "lpt", 3)));
}

const char *portable_name(const char *text) {
    char *kept = km_frame_memory(strlen(text) + 1);
    size_t length = 0;
    for (text += strspn(text, ".- "); *text; text++) {
        bool is_gap = (unsigned char)*text <= ' ' || strchr("<>:\"/\\|?*;#$%[]`", *text);
        if (!is_gap)
            kept[length++] = *text;
        else if (length && kept[length - 1] != ' ')
            kept[length++] = ' ';
    }
    char *name = km_frame_memory(LONGEST_NAME + 1);
    length = SDL_utf8strlcpy(name, kept + strspn(kept, ".- "), LONGEST_NAME + 1);
    while (length && strchr(". ", name[length - 1])) name[--length] = '\0';
    if (!length) return "game";
    return is_device_on_windows(name) ? km_format("game %s", name) : name;
}

const char *unused_stem(const char *stem, const char *ending, const char *other_ending) {
    const char *candidate = stem;
    for (int n = 2; exists(km_format("%s%s", candidate, ending)) ||
                    exists(km_format("%s%s", candidate, other_ending));
         n++)
        candidate = km_format("%s-%d", stem, n);
    return candidate;
}

const char *installed(const char *path) {
    const char *base = SDL_GetBasePath();
    if (!base) fail("cannot tell where this program is: %s", SDL_GetError());
    const char *prefix = absolute(km_format("%s%s", base, KOMA_BIN_TO_PREFIX));
    if (!exists(join(prefix, KOMA_DATA "/tool")))
        fail("Koma is not installed in %s. Run `make install PREFIX=folder` in Koma's source, and "
             "use the koma in that folder's bin.",
             prefix);
    return *path ? join(prefix, path) : prefix;
}
