#include "render/cpu/storage.h"

#include <string.h>

typedef struct CpuSurface {
    Mipmaps mipmaps;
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
    free(copy);
    surface->cpu_backend = NULL;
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

// The two texels of a side that a halved side's texel lies between, and the second's share.
typedef struct Between {
    ptrdiff_t first, second;
    float share;
} Between;

static Between between(int at, int half_side, int side) {
    float place = ((float)at + 0.5f) * (float)side / (float)half_side - 0.5f;
    int first = (int)place;
    return (Between){first, min_int(first + 1, side - 1), place - (float)first};
}

// One bilinear sample for each texel, as GL drivers take: on an even side, the mean of two.
static void halve(Texels from, Texels to) {
    for (int y = 0; y < to.h; y++) {
        Between rows = between(y, to.h, from.h);
        for (int x = 0; x < to.w; x++) {
            Between columns = between(x, to.w, from.w);
            float sum[4] = {0};
            for (int corner = 0; corner < 4; corner++) {
                ptrdiff_t at = (corner & 2 ? rows.second : rows.first) * from.w +
                               (corner & 1 ? columns.second : columns.first);
                float weight = (corner & 2 ? rows.share : 1 - rows.share) *
                               (corner & 1 ? columns.share : 1 - columns.share);
                if (from.floats)
                    for (int i = 0; i < 4; i++) sum[i] += weight * ((float *)&from.floats[at])[i];
                else
                    for (int i = 0; i < 4; i++) sum[i] += weight * ((uint8_t *)&from.bytes[at])[i];
            }
            ptrdiff_t at = (ptrdiff_t)y * to.w + x;
            if (to.floats)
                memcpy(&to.floats[at], sum, sizeof sum);
            else
                for (int i = 0; i < 4; i++) ((uint8_t *)&to.bytes[at])[i] = nearest_byte(sum[i]);
        }
    }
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

void km__cpu_read(Surface *surface, PixelBox box, KmPixel *pixels) {
    Texels texels = copy_of(surface)->mipmaps.levels[0];
    int w = box.x1 - box.x0;
    for (ptrdiff_t y = box.y0; y < box.y1; y++, pixels += w) {
        ptrdiff_t first = y * texels.w + box.x0;
        if (texels.bytes)
            memcpy(pixels, texels.bytes + first, (size_t)w * sizeof *pixels);
        else
            for (int i = 0; i < 4 * w; i++)
                ((uint8_t *)pixels)[i] = nearest_byte(((float *)(texels.floats + first))[i] * 255);
    }
}
