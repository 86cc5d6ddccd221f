// Picks the encoder by extension.
#include "base/file.h"
#include "base/log.h"
#include "image/format.h"

static const char *encode(const Bitmap *bitmap, const char *path, ByteBuffer *out) {
    if (km__has_extension(path, ".png")) return km__encode_png(bitmap, out);
    if (km__has_extension(path, ".jpg") || km__has_extension(path, ".jpeg"))
        return km__encode_jpeg(bitmap, out);
    return "its name must end in one of .png, .jpg, .jpeg";
}

bool km_image_save(KmImage image, const char *path) {
    const Bitmap *bitmap = km__image_peek(image.id) ? km__image_bitmap(image) : nullptr;
    ByteBuffer encoded = {};
    const char *cause = bitmap ? encode(bitmap, path, &encoded) : "the image is not ok";
    if (!cause) cause = km__write_file(path, encoded.items, (size_t)encoded.count);
    BUFFER_FREE(encoded);
    if (cause) km_log("cannot save image \"%s\": %s", path ? path : "", cause);
    return !cause;
}
