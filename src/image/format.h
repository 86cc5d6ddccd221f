// A file format for pictures. To add one, write its file and list it here and in load.c.
#ifndef KOMA_IMAGE_FORMAT_H
#define KOMA_IMAGE_FORMAT_H

#include "base/bytes.h"
#include "image/reel.h"

#include <string.h>

typedef BUFFER(uint8_t) ByteBuffer;

// Decoders and encoders give NULL or the cause. The caller frees `out`, after a failure too.
typedef struct ImageFormat {
    const char *name;
    bool (*recognizes)(const uint8_t *bytes, size_t size);
    // A format has one of these two.
    const char *(*decode)(const uint8_t *bytes, size_t size, Bitmap *out);
    const char *(*decode_reel)(const uint8_t *bytes, size_t size, Reel *out);
} ImageFormat;

extern const ImageFormat km__png_format, km__jpeg_format, km__webp_format, km__gif_format,
    km__bmp_format, km__qoi_format, km__svg_format, km__tga_format;

// At the drawing's own size if `fit` is NULL.
const char *km__decode_svg(const uint8_t *bytes, size_t size, const KmSize *fit, Bitmap *out);
// For warnings about a file that still loads: its path, or NULL for bytes in memory.
const char *km__loading_path(void);

const char *km__encode_png(const Bitmap *bitmap, ByteBuffer *out);
const char *km__encode_jpeg(const Bitmap *bitmap, ByteBuffer *out);

#define CAUSE_CUT_OFF "the file is cut off"

// For libraries that read through a callback.
typedef struct ByteSource {
    const uint8_t *next;
    size_t left;
    bool ran_out;
} ByteSource;

static inline size_t take_bytes(ByteSource *source, void *into, size_t count) {
    if (count > source->left) {
        count = source->left;
        source->ran_out = true;
    }
    memcpy(into, source->next, count);
    source->next += count;
    source->left -= count;
    return count;
}

static inline bool starts_with(const uint8_t *bytes, size_t size, const char *magic) {
    return size >= strlen(magic) && memcmp(bytes, magic, strlen(magic)) == 0;
}

// Turns and mirrors a picture as the orientation in its EXIF data says. Data that is broken or has
// no orientation changes nothing. Gives NULL or the cause.
const char *km__turn_upright(Bitmap *bitmap, const uint8_t *exif, size_t size);

#endif
