// Picks the encoder by extension.
#include "base/file.h"
#include "base/log.h"
#include "image/format.h"

#include <SDL3/SDL_stdinc.h>

static bool ends_in(const char *path, const char *extension) {
    const char *last = path ? strrchr(path, '.') : NULL;
    return last && SDL_strcasecmp(last, extension) == 0;
}

static const char *encode(const Bitmap *bitmap, const char *path, ByteBuffer *out) {
    if (ends_in(path, ".png")) return km__encode_png(bitmap, out);
    if (ends_in(path, ".jpg") || ends_in(path, ".jpeg")) return km__encode_jpeg(bitmap, out);
    return "its name must end in one of .png, .jpg, .jpeg";
}

bool km_image_save(KmImage image, const char *path) {
    const Bitmap *bitmap = km__image_peek(image.id) ? km__image_bitmap(image) : NULL;
    ByteBuffer encoded = {0};
    const char *cause = bitmap ? encode(bitmap, path, &encoded) : "the image is not ok";
    if (!cause) cause = km__write_file(path, encoded.items, (size_t)encoded.count);
    BUFFER_FREE(encoded);
    if (cause) km_log("cannot save image \"%s\": %s", path ? path : "", cause);
    return !cause;
}
