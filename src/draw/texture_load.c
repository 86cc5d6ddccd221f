// Apart from texture.c, so that only a program that loads pictures links the decoders.
#include "draw/texture.h"

KmTexture km_texture_load(const char *path) {
    Bitmap bitmap = {0};
    const char *cause = km__bitmap_load(path, &bitmap);
    if (!cause) cause = km__texture_size_fault(bitmap.w, bitmap.h);
    if (!cause) return km__texture_owning(bitmap);
    free(bitmap.pixels);
    return (KmTexture){km__handle_failed(&km__texture_type, "cannot load texture \"%s\": %s",
                                         path ? path : "", cause)};
}
