// QOI, through its reference decoder.
#include "image/format.h"

// A program may have a copy of its own.
#define qoi_decode km__qoi_decode
#define qoi_encode km__qoi_encode
#define qoi_read_32 km__qoi_read_32
#define qoi_write_32 km__qoi_write_32
#define QOI_NO_STDIO
#define QOI_IMPLEMENTATION
#include <qoi.h>

constexpr int LONGEST_RUN = 62;

static const char *decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    if (size < QOI_HEADER_SIZE + sizeof qoi_padding) return CAUSE_CUT_OFF;
    int64_t w = qoi_read_32(bytes, &(int){4}), h = qoi_read_32(bytes, &(int){8});
    const char *cause = km__bitmap_size_fault(w, h);
    if (cause) return cause;
    // The decoder would repeat the last pixel for all that is missing.
    if (w * h > (int64_t)size * LONGEST_RUN ||
        memcmp(bytes + size - sizeof qoi_padding, qoi_padding, sizeof qoi_padding) != 0)
        return CAUSE_CUT_OFF;
    *out = (Bitmap){(int)w, (int)h, qoi_decode(bytes, (int)size, &(qoi_desc){}, 4)};
    return out->pixels ? nullptr : "bad QOI data";
}

static bool recognizes(const uint8_t *bytes, size_t size) {
    return starts_with(bytes, size, "qoif");
}

const ImageFormat km__qoi_format = {"QOI", recognizes, .decode = decode};
