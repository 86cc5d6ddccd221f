#include "render/cpu/storage.h"

#include <string.h>

typedef struct CpuSurface {
    Mipmaps mipmaps;
    Remainders remainders;
    bool owns_first_level, mipmaps_current;
    uint32_t version; // of the surface's own pixels
} CpuSurface;

static Texels new_texels(int w, int h, bool floats) {
    size_t count = (size_t)w * (size_t)h;
    return floats ? (Texels){w, h, .floats = km__allocate(count * sizeof(KmColor))}
                  : (Texels){w, h, .bytes = km__allocate(count * sizeof(KmPixel))};
}

void km__cpu_release_surface(Surface *surface) {
    CpuSurface *copy = surface->cpu_backend;
    if (!copy) return;
    for (int i = !copy->owns_first_level; i < copy->mipmaps.count; i++) {
        free(copy->mipmaps.levels[i].bytes);
        free(copy->mipmaps.levels[i].floats);
    }
    free(copy->remainders.pixels);
    free(copy->remainders.in_tile);
    free(copy);
    surface->cpu_backend = nullptr;
}

static CpuSurface *copy_of(Surface *surface) {
    CpuSurface *copy = surface->cpu_backend;
    // Only the screen changes its size.
    if (copy && copy->mipmaps.levels[0].w == surface->w && copy->mipmaps.levels[0].h == surface->h)
        return copy;
    km__cpu_release_surface(surface);
    copy = surface->cpu_backend = km__allocate(sizeof *copy);
    copy->owns_first_level = !surface->pixels;
    copy->mipmaps.count = 1;
    copy->mipmaps.levels[0] =
        surface->pixels ? (Texels){surface->w, surface->h, .bytes = surface->pixels}
                        : new_texels(surface->w, surface->h, surface->format == SURFACE_FLOATS);
    return copy;
}

static const char *make_copy(void *surface) { return copy_of(surface), nullptr; }

const char *km__cpu_reserve(Surface *surface) { return km__attempt(make_copy, surface); }

// The two texels of a side that a halved side's texel lies between, and the second's share.
typedef struct Between {
    ptrdiff_t first, second;
    float share;
} Between;

static Between between(int at, int half_side, int side) {
    float place = ((float)at + 0.5f) * ((float)side / (float)half_side) - 0.5f;
    int first = (int)place;
    return (Between){first, min_int(first + 1, side - 1), place - (float)first};
}

// A pixel's channels, in 16 bits each, and back.
static uint64_t spread(const KmPixel *pixel) {
    uint32_t bits;
    memcpy(&bits, pixel, sizeof bits);
    return (bits | (uint64_t)bits << 24) & 0x00ff00ff00ff00ffU;
}

static void gather(KmPixel *pixel, uint64_t channels) {
    uint32_t bits = (uint32_t)(channels | channels >> 24);
    memcpy(pixel, &bits, sizeof bits);
}

static uint64_t mixed(uint64_t from, uint64_t to, float share) {
    uint64_t weight = ((uint32_t)(share * 512) + 1) / 2;
    return (from * (256 - weight) + to * weight + 0x0080008000800080U) >> 8 & 0x00ff00ff00ff00ffU;
}

static void halve_row_of_bytes(Texels from, Between rows, KmPixel *out, int w) {
    const KmPixel *upper = from.bytes + rows.first * from.w,
                  *lower = from.bytes + rows.second * from.w;
    if (from.w == 2 * w && rows.share == 0.5f) {
        for (int x = 0; x < w; x++, upper += 2, lower += 2) {
            uint64_t sum = spread(upper) + spread(upper + 1) + spread(lower) + spread(lower + 1);
            gather(&out[x], (sum + 0x0002000200020002U) >> 2 & 0x00ff00ff00ff00ffU);
        }
        return;
    }
    for (int x = 0; x < w; x++) {
        Between at = between(x, w, from.w);
        gather(&out[x], mixed(mixed(spread(upper + at.first), spread(upper + at.second), at.share),
                              mixed(spread(lower + at.first), spread(lower + at.second), at.share),
                              rows.share));
    }
}

static void halve_row_of_floats(Texels from, Between rows, KmColor *out, int w) {
    const KmColor *upper = from.floats + rows.first * from.w,
                  *lower = from.floats + rows.second * from.w;
    for (int x = 0; x < w; x++) {
        Between at = between(x, w, from.w);
        const float *a = &upper[at.first].r, *b = &upper[at.second].r, *c = &lower[at.first].r,
                    *d = &lower[at.second].r;
        for (int i = 0; i < 4; i++) {
            float top = a[i] + (b[i] - a[i]) * at.share, bottom = c[i] + (d[i] - c[i]) * at.share;
            ((float *)&out[x])[i] = top + (bottom - top) * rows.share;
        }
    }
}

// One bilinear sample for each texel, as GL drivers take: on an even side, the mean of two.
static void halve(Texels from, Texels to) {
    for (int y = 0; y < to.h; y++)
        if (to.bytes)
            halve_row_of_bytes(from, between(y, to.h, from.h), to.bytes + (ptrdiff_t)y * to.w,
                               to.w);
        else if (to.floats)
            halve_row_of_floats(from, between(y, to.h, from.h), to.floats + (ptrdiff_t)y * to.w,
                                to.w);
}

const Mipmaps *km__cpu_source(Surface *surface, bool shrunk) {
    CpuSurface *copy = copy_of(surface);
    Mipmaps *mipmaps = &copy->mipmaps;
    if (!shrunk || (copy->mipmaps_current && copy->version == surface->version)) return mipmaps;
    for (int i = 1; max_int(mipmaps->levels[i - 1].w, mipmaps->levels[i - 1].h) > 1; i++) {
        Texels larger = mipmaps->levels[i - 1];
        if (i == mipmaps->count)
            mipmaps->levels[mipmaps->count++] =
                new_texels(max_int(larger.w / 2, 1), max_int(larger.h / 2, 1), larger.floats);
        halve(larger, mipmaps->levels[i]);
    }
    copy->mipmaps_current = true;
    copy->version = surface->version;
    return mipmaps;
}

Texels km__cpu_target(Surface *surface) {
    CpuSurface *copy = copy_of(surface);
    copy->mipmaps_current = false;
    return copy->mipmaps.levels[0];
}

Remainders km__cpu_remainders(Surface *surface, int tiles) {
    Remainders *remainders = &copy_of(surface)->remainders;
    if (tiles && !remainders->pixels)
        *remainders = (Remainders){new_texels(surface->w, surface->h, false).bytes,
                                   km__allocate((size_t)tiles * sizeof(bool))};
    return *remainders;
}

void km__cpu_read(Surface *surface, PixelBox box, KmPixel *pixels) {
    Texels texels = copy_of(surface)->mipmaps.levels[0];
    int w = box.x1 - box.x0;
    for (ptrdiff_t y = box.y0; y < box.y1; y++, pixels += w) {
        ptrdiff_t first = y * texels.w + box.x0;
        if (texels.bytes)
            memcpy(pixels, texels.bytes + first, (size_t)w * sizeof *pixels);
        else if (texels.floats)
            for (int i = 0; i < 4 * w; i++)
                ((uint8_t *)pixels)[i] = nearest_byte(((float *)(texels.floats + first))[i] * 255);
    }
}
