// BMP, through SDL.
#include "image/format.h"

#include <SDL3/SDL_surface.h>

constexpr int SHORTEST_FILE = 30;
constexpr int OLDEST_HEADER = 12;
constexpr int PLAIN = 0;
constexpr int RLE8 = 1;
constexpr int RLE4 = 2;
constexpr int BIT_FIELDS = 3;
constexpr int MOST_SKIPPED = 1 << 22;

// SDL would allocate whatever the header asks for, and take any compression for none.
static const char *header_fault(const uint8_t *bytes, size_t size) {
    if (size < SHORTEST_FILE) return CAUSE_CUT_OFF;
    bool oldest = little_endian(bytes + 14, 4) == OLDEST_HEADER;
    if (!oldest && size < SHORTEST_FILE + 4) return CAUSE_CUT_OFF;
    int side = oldest ? 2 : 4;
    int64_t w = (int32_t)little_endian(bytes + 18, side);
    int64_t h = llabs((int32_t)little_endian(bytes + 18 + side, side));
    const char *cause = km__bitmap_size_fault(w, h);
    if (cause) return cause;

    int64_t bits = little_endian(oldest ? bytes + 24 : bytes + 28, 2);
    uint32_t method = oldest ? PLAIN : little_endian(bytes + 30, 4);
    // Two bytes make at most 255 pixels. A file may also skip pixels, but not millions of them.
    if ((method == RLE8 && bits == 8) || (method == RLE4 && bits == 4))
        return w * h > MOST_SKIPPED + 128 * (int64_t)size ? CAUSE_CUT_OFF : nullptr;
    if (method != PLAIN && method != BIT_FIELDS)
        return km_format("BMP compression %u at %d bits a pixel is not read", method, (int)bits);
    int64_t needed = little_endian(bytes + 10, 4) + (w * bits + 31) / 32 * 4 * h;
    return needed > (int64_t)size ? CAUSE_CUT_OFF : nullptr;
}

static const char *decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    const char *cause = header_fault(bytes, size);
    if (cause) return cause;
    SDL_IOStream *stream = SDL_IOFromConstMem(bytes, size);
    SDL_Surface *stored = SDL_LoadBMP_IO(stream, false);
    SDL_Surface *plain = stored ? SDL_ConvertSurface(stored, SDL_PIXELFORMAT_RGBA32) : nullptr;
    if (plain)
        cause = km__bitmap_copy(&(Bitmap){plain->w, plain->h, plain->pixels}, out);
    else if (!stored && little_endian(bytes + 2, 4) > size)
        cause = CAUSE_CUT_OFF;
    else
        cause = km_format("bad BMP data (%s)", SDL_GetError());
    SDL_DestroySurface(plain);
    SDL_DestroySurface(stored);
    SDL_CloseIO(stream);
    return cause;
}

static bool recognizes(const uint8_t *bytes, size_t size) { return starts_with(bytes, size, "BM"); }

const ImageFormat km__bmp_format = {"BMP", recognizes, .decode = decode};
