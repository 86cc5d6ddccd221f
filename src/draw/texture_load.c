// Apart from texture.c, so that only a program that loads pictures links the decoders.
#include "draw/texture.h"

// Gives NULL, or the whole message.
static const char *load_bitmap(const char *path, Bitmap *bitmap) {
    const char *cause = km__bitmap_load(path, bitmap);
    if (!cause) cause = km__texture_size_fault(bitmap->w, bitmap->h);
    if (!cause) return nullptr;
    free(bitmap->pixels);
    *bitmap = (Bitmap){};
    return km_format("cannot load texture \"%s\": %s", path ? path : "", cause);
}

static bool reload(uint32_t id, const char *path, const char **error) {
    Bitmap bitmap = {};
    *error = load_bitmap(path, &bitmap);
    if (*error) return false;
    Texture *texture = km__handle_peek(&km__texture_type, id);
    if (!texture) km__handle_set_object(id, texture = km__allocate(sizeof *texture));
    km__premultiply(bitmap.pixels, bitmap.w * bitmap.h, bitmap.pixels);
    km__renew_texture(texture, bitmap.w, bitmap.h, SURFACE_BYTES, bitmap.pixels);
    return true;
}

KmTexture km_texture_load(const char *path) {
    Bitmap bitmap = {};
    const char *error = load_bitmap(path, &bitmap);
    uint32_t id =
        error
            ? km_handle_failed(&km__texture_type, "%s", error)
            : km__with_room(km__texture_owning(bitmap), km_format("load texture \"%s\"", path)).id;
    km__handle_set_file(id, path, reload);
    return (KmTexture){id};
}
