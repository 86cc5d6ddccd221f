// Where the bundled fonts are.
#include "base/log.h"
#include "text/face.h"

#include <SDL3/SDL_filesystem.h>

Face *km__open_bundled_face(const char *name) {
    const char *base = SDL_GetBasePath();
    const char *folders[] = {km_format("%sfonts", base ? base : ""), KOMA_INSTALLED_FONTS,
                             KOMA_BUILD_FONTS};
    for (int i = 0; i < km_count(folders); i++) {
        const char *path = km_format("%s/%s", folders[i], name), *cause;
        if (!SDL_GetPathInfo(path, NULL)) continue;
        Face *face = km__face_map(path, 0, 0, &cause);
        if (face) return face;
        km__report("cannot load font \"%s\": %s", path, cause);
    }
    km__report("cannot find the bundled font \"%s\" in %s, %s or %s", name, folders[0], folders[1],
               folders[2]);
    return NULL;
}
