// Writes PNG with libdeflate, which takes a fraction of the time that libpng and zlib do.
#include "image/channels.h"
#include "image/format.h"

#include <libdeflate.h>

// Games save in mid-frame, so time counts for more than the last few percent of size.
constexpr int LEVEL = 1;
constexpr int COLOR_RGB = 2;
constexpr int COLOR_RGBA = 6;
constexpr int FILTER_SUB = 1;
constexpr int FILTER_UP = 2;
constexpr int CHUNK_HEAD = 8;
constexpr int ROOM_FOR_CHUNKS = 64;

// Each pixel's alpha is overwritten by the next, so `out` needs one byte to spare.
static void drop_alpha(const KmPixel *pixels, int count, uint8_t *out) {
    for (ptrdiff_t x = 0; x < count; x++) memcpy(out + 3 * x, &pixels[x], sizeof *pixels);
}

// How far the differences are from zero. The nearer, the better they tend to compress.
static uint32_t roughness(const uint8_t *a, const uint8_t *b, int count) {
    uint32_t sum = 0;
    for (int i = 0; i < count; i++) sum += (uint32_t)abs(a[i] - b[i]);
    return sum;
}

static void subtract(const uint8_t *a, const uint8_t *b, int count, uint8_t *restrict out) {
    for (int i = 0; i < count; i++) out[i] = (uint8_t)(a[i] - b[i]);
}

// A filter's number, then the row as its difference from the pixels above or to the left.
static void filter_row(const uint8_t *row, const uint8_t *above, int size, int depth,
                       uint8_t *out) {
    if (above && roughness(row, above, size) <= roughness(row + depth, row, size - depth)) {
        *out = FILTER_UP;
        subtract(row, above, size, out + 1);
    } else {
        *out = FILTER_SUB;
        memcpy(out + 1, row, (size_t)depth);
        subtract(row + depth, row, size - depth, out + 1 + depth);
    }
}

// `spare` has room for two rows of pixels.
static void filter_rows(const Bitmap *bitmap, int depth, uint8_t *spare, uint8_t *out) {
    int size = bitmap->w * depth;
    const uint8_t *above = nullptr;
    for (int y = 0; y < bitmap->h; y++, out += 1 + size) {
        uint8_t *row = (uint8_t *)row_of(bitmap, y);
        if (depth == 3) {
            row = spare + (ptrdiff_t)(y % 2) * bitmap->w * 4;
            drop_alpha(row_of(bitmap, y), bitmap->w, row);
        }
        filter_row(row, above, size, depth, out);
        above = row;
    }
}

static void put_number(uint8_t *at, uint32_t number) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(number >> (24 - 8 * i));
}

// Wraps the `size` bytes that lie CHUNK_HEAD past `at`, and gives the chunk's end.
static uint8_t *close_chunk(uint8_t *at, const char name[4], size_t size) {
    put_number(at, (uint32_t)size);
    memcpy(at + 4, name, 4);
    put_number(at + CHUNK_HEAD + size, libdeflate_crc32(0, at + 4, 4 + size));
    return at + CHUNK_HEAD + size + 4;
}

static uint8_t *put_header(uint8_t *at, const Bitmap *bitmap, int depth) {
    static const uint8_t signature[] = {0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    uint8_t fields[13] = {[8] = 8, depth == 3 ? COLOR_RGB : COLOR_RGBA};
    put_number(fields, (uint32_t)bitmap->w);
    put_number(fields + 4, (uint32_t)bitmap->h);
    memcpy(at, signature, sizeof signature);
    at += sizeof signature;
    memcpy(at + CHUNK_HEAD, fields, sizeof fields);
    return close_chunk(at, "IHDR", sizeof fields);
}

const char *km__encode_png(const Bitmap *bitmap, ByteBuffer *out) {
    int depth = all_opaque(bitmap->pixels, bitmap->w * bitmap->h) ? 3 : 4;
    size_t size = (size_t)(1 + bitmap->w * depth) * (size_t)bitmap->h;
    uint8_t *filtered = malloc(size), *spare = calloc((size_t)bitmap->w * 2, 4);
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(LEVEL);
    size_t most = libdeflate_zlib_compress_bound(nullptr, size);
    out->items = malloc(most + ROOM_FOR_CHUNKS);
    bool ready = filtered && spare && compressor && out->items;
    if (ready) {
        filter_rows(bitmap, depth, spare, filtered);
        uint8_t *at = put_header(out->items, bitmap, depth);
        at = close_chunk(
            at, "IDAT",
            libdeflate_zlib_compress(compressor, filtered, size, at + CHUNK_HEAD, most));
        out->count = out->capacity = (int)(close_chunk(at, "IEND", 0) - out->items);
    }
    libdeflate_free_compressor(compressor);
    free(spare);
    free(filtered);
    return ready ? nullptr : "there is no memory to compress it";
}
