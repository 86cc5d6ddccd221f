// Base64, zlib and gzip, in which asset files pack their data.
#include "base/memory.h"

#include <koma/library.h>

#include <SDL3/SDL_stdinc.h>
#include <libdeflate.h>

#include <string.h>

static KmBytes discarded(KmBytes bytes, const char *error) {
    free(bytes.data);
    return (KmBytes){.error = error};
}

KmBytes km_decode_base64(const char *text) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {}; // one more than each digit's
    for (int i = 0; i < 64; i++) values[(uint8_t)digits[i]] = (uint8_t)(i + 1);
    if (!text) text = "";

    KmBytes bytes = {.data = calloc(strlen(text) / 4 * 3 + 3, 1)};
    if (!bytes.data) return discarded(bytes, CAUSE_NO_MEMORY);
    for (uint32_t bits = 0, held = 0; *text; text++) {
        uint32_t value = values[(uint8_t)*text];
        if (!value && *text != '=' && !SDL_isspace(*text))
            return discarded(bytes, "it is not base64");
        if (!value) continue;
        bits = bits << 6 | (value - 1);
        held += 6;
        if (held >= 8) bytes.data[bytes.size++] = (uint8_t)(bits >> (held -= 8));
    }
    return bytes;
}

KmBytes km_inflate(const void *packed, size_t size, size_t unpacked_size) {
    const char *wrong_size = km_format("it does not unpack to %zu bytes", unpacked_size);
    // Deflate packs no tighter than this, so a false size claims no memory.
    if (!packed || unpacked_size / 1032 > size) return (KmBytes){.error = wrong_size};
    KmBytes bytes = {.data = calloc(unpacked_size + 1, 1), .size = unpacked_size};
    struct libdeflate_decompressor *decompressor =
        bytes.data ? libdeflate_alloc_decompressor() : nullptr;
    if (!decompressor) return discarded(bytes, CAUSE_NO_MEMORY);
    bool is_gzip = size >= 2 && memcmp(packed, "\x1f\x8b", 2) == 0;
    enum libdeflate_result result =
        (is_gzip ? libdeflate_gzip_decompress : libdeflate_zlib_decompress)(
            decompressor, packed, size, bytes.data, unpacked_size, nullptr);
    libdeflate_free_decompressor(decompressor);
    if (result == LIBDEFLATE_SUCCESS) return bytes;
    return discarded(bytes, result == LIBDEFLATE_BAD_DATA ? "it is not whole zlib or gzip data"
                                                          : wrong_size);
}
