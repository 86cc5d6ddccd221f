// A file format for pictures. To add one, write its file and list it here and in formats.c.
#ifndef KOMA_IMAGE_FORMAT_H
#define KOMA_IMAGE_FORMAT_H

#include "base/memory.h"
#include "image/image.h"

typedef BUFFER(uint8_t) ByteBuffer;

// `decode` and `encode` give NULL or the cause. The caller frees `out`, after a failure too.
typedef struct ImageFormat {
    const char *name;
    const char *extensions[2];
    bool (*recognizes)(const uint8_t *bytes, size_t size);
    const char *(*decode)(const uint8_t *bytes, size_t size, Bitmap *out);
    const char *(*encode)(const Bitmap *bitmap, ByteBuffer *out); // NULL if it is only read
} ImageFormat;

extern const ImageFormat km__png_format, km__jpeg_format;

#define CAUSE_CUT_OFF "the file is cut off"

// Turns and mirrors a picture as the orientation in its EXIF data says. `exif` starts at the TIFF
// header. Data that is broken or has no orientation changes nothing. Gives NULL or the cause.
const char *km__turn_upright(Bitmap *bitmap, const uint8_t *exif, size_t size);

#endif
