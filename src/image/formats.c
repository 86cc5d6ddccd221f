// Picks the format: by content when loading, by extension when saving.
#include "base/file.h"
#include "image/format.h"

#include <SDL3/SDL_stdinc.h>

#include <limits.h>
#include <string.h>

static const ImageFormat *const formats[] = {&km__png_format, &km__jpeg_format};

static const char *extend_list(const char *list, const char *item) {
    return list ? km_format("%s, %s", list, item) : item;
}

const char *km__bitmap_decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    *out = (Bitmap){0};
    if (!size) return "the file is empty";
    const char *known = NULL;
    for (int i = 0; i < km_count(formats); i++) {
        known = extend_list(known, formats[i]->name);
        if (!formats[i]->recognizes(bytes, size)) continue;
        const char *cause = formats[i]->decode(bytes, size, out);
        if (cause) {
            free(out->pixels);
            *out = (Bitmap){0};
        }
        return cause;
    }
    return km_format("its content is in none of the formats that Koma reads (%s)", known);
}

const char *km__bitmap_load(const char *path, Bitmap *out) {
    *out = (Bitmap){0};
    FileBytes file;
    const char *cause = km__read_file(path, INT_MAX, &file);
    if (!cause) cause = km__bitmap_decode(file.bytes, file.size, out);
    free(file.bytes);
    return cause;
}

static const char *save_as(const ImageFormat *format, const Bitmap *bitmap, const char *path) {
    ByteBuffer encoded = {0};
    const char *cause = format->encode(bitmap, &encoded);
    if (!cause) cause = km__write_file(path, encoded.items, (size_t)encoded.count);
    BUFFER_FREE(encoded);
    return cause;
}

const char *km__bitmap_save(const Bitmap *bitmap, const char *path) {
    const char *wanted = path ? strrchr(path, '.') : NULL, *known = NULL;
    for (int i = 0; i < km_count(formats); i++)
        for (int j = 0; j < km_count(formats[i]->extensions); j++) {
            const char *extension = formats[i]->extensions[j];
            if (!extension || !formats[i]->encode) continue;
            if (wanted && SDL_strcasecmp(wanted, extension) == 0)
                return save_as(formats[i], bitmap, path);
            known = extend_list(known, extension);
        }
    return km_format("its name must end in one of %s", known);
}
