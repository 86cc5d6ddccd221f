// TGA, through stb_image.
#include "image/format.h"

#define STB_IMAGE_STATIC
#define STBI_ONLY_TGA
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#define STBI_FAILURE_USERMSG
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

constexpr int HEADER_SIZE = 18;
constexpr int RUN_LENGTH_CODED = 8;
constexpr int ALPHA_BITS = 0x0F;
constexpr int RIGHT_TO_LEFT = 0x10;

static size_t whole_bytes(uint8_t bits) { return (bits + 7U) / 8; }

// stb_image would make up the pixels that the file lacks.
static bool is_cut_off(const uint8_t *bytes, size_t size, size_t pixels) {
    size_t palette = bytes[1] ? little_endian(bytes + 5, 2) * whole_bytes(bytes[7]) : 0;
    size_t at = HEADER_SIZE + bytes[0] + palette, depth = whole_bytes(bytes[16]);
    if (!(bytes[2] & RUN_LENGTH_CODED)) return at + pixels * depth > size;
    for (size_t done = 0; done < pixels;) {
        if (at >= size) return true;
        size_t run = (bytes[at] & 0x7FU) + 1;
        at += 1 + depth * (bytes[at] & 0x80 ? 1 : run);
        done += run;
    }
    return at > size;
}

// Some programs pad each pixel with a zero byte, and declare no alpha.
static void ignore_empty_alpha(Bitmap *bitmap) {
    for (int i = 0; i < bitmap->w * bitmap->h; i++)
        // NOLINTNEXTLINE(clang-analyzer-security.ArrayBound): it loses track of stb_image's sizes
        if (bitmap->pixels[i].a) return;
    for (int i = 0; i < bitmap->w * bitmap->h; i++) bitmap->pixels[i].a = 0xFF;
}

static const char *decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    uint32_t w = little_endian(bytes + 12, 2), h = little_endian(bytes + 14, 2);
    const char *cause = km__bitmap_size_fault(w, h);
    if (cause) return cause;
    if (is_cut_off(bytes, size, (size_t)w * h)) return CAUSE_CUT_OFF;
    out->pixels = (KmPixel *)stbi_load_from_memory(bytes, (int)size, &out->w, &out->h, nullptr, 4);
    if (!out->pixels) return km_format("bad TGA data (%s)", stbi_failure_reason());
    if (bytes[17] & RIGHT_TO_LEFT) km__bitmap_flip_x(out);
    if (!(bytes[17] & ALPHA_BITS)) ignore_empty_alpha(out);
    return nullptr;
}

static bool recognizes(const uint8_t *bytes, size_t size) {
    return size >= HEADER_SIZE &&
           stbi_info_from_memory(bytes, HEADER_SIZE, nullptr, nullptr, nullptr);
}

const ImageFormat km__tga_format = {"TGA", recognizes, .decode = decode};
