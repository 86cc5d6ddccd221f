// Where the bundled fonts are.
#include "base/environment.h"
#include "base/log.h"
#include "text/face.h"

#ifndef __EMSCRIPTEN__
#include <SDL3/SDL_filesystem.h>

// A folder that starts with a dot is relative to the program's.
static const char *resolve(const char *folder) {
    const char *base = SDL_GetBasePath();
    if (*folder != '.' || !base) return folder;
    return km_format("%s%s", base, folder[1] == '/' ? folder + 2 : folder);
}

Face *km__open_bundled_face(const char *name) {
    const char *chosen = km__environment()->fonts_path;
    const char *folders[] = {chosen ? chosen : resolve("./fonts"), resolve(KOMA_INSTALLED_FONTS),
                             resolve(KOMA_BUILD_FONTS)};
    for (int i = 0; i < km_count(folders); i++) {
        const char *path = km_format("%s/%s", folders[i], name), *cause;
        if (!SDL_GetPathInfo(path, nullptr)) continue;
        Face *face = km__face_map(path, 0, 0, &cause);
        if (face) return face;
        km_log("cannot load font \"%s\": %s", path, cause);
    }
    km_log("cannot find the bundled font \"%s\" in %s, %s or %s", name, folders[0], folders[1],
           folders[2]);
    return nullptr;
}
#endif
