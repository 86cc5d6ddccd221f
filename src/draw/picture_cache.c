#include "draw/picture_cache.h"

#include "base/exit.h"

#include <string.h>

constexpr int LARGEST_AREA = 512 * 256;
constexpr int LARGEST_FULL_SIZE_PART = 256 * 256;
constexpr int MOST_AREA_OF_PARTS = 2048 * 1024;
constexpr int LARGEST_SHRUNK_SOURCE = 512 * 512;
constexpr int MOST_QUICK_RETURNS = 3;
constexpr int FIRST_CAPACITY = 256;

typedef struct PartKey {
    uint32_t serial, halvings;
    PixelBox part;
} PartKey;

typedef struct Part {
    PartKey key;
    AtlasCell cell;
} Part;

// Open addressing. An entry from an earlier epoch is an empty place.
static struct {
    Part *entries;
    uint32_t capacity, count, epoch;
} table;

static void free_table(void) {
    free(table.entries);
    memset(&table, 0, sizeof table);
}

// With an empty border around the cell, which lets a turned sprite do without edge antialiasing.
static KmPixel *add_cell(int w, int h, AtlasCell *cell, int *stride) {
    KmPixel *pixels = km__atlas_add(w + 2, h + 2, cell, stride);
    for (ptrdiff_t y = 0; y < h + 2; y++)
        memset(pixels + y * *stride, 0, (size_t)(w + 2) * sizeof *pixels);
    *cell = (AtlasCell){cell->epoch, (uint16_t)(cell->x + 1), (uint16_t)(cell->y + 1), (uint16_t)w,
                        (uint16_t)h};
    return pixels + *stride + 1;
}

static void copy(const Surface *source, PixelBox part, KmPixel *out, int stride) {
    for (ptrdiff_t y = part.y0; y < part.y1; y++, out += stride)
        memcpy(out, source->pixels + y * source->w + part.x0,
               (size_t)(part.x1 - part.x0) * sizeof *out);
}

static bool is_restless(const Texture *texture) {
    return km__atlas_frame() < texture->restless_until;
}

// `last_epoch` is when it was last in the atlas, or 0.
static void note_return(Texture *texture, uint32_t last_epoch) {
    bool quick = last_epoch && km__atlas_frame() - texture->added_in <= 1;
    texture->quick_returns = quick ? texture->quick_returns + 1 : 0;
    texture->added_in = km__atlas_frame();
}

bool km__cache_texture(Texture *texture) {
    const Surface *surface = texture->surface;
    if (texture->cell.epoch && texture->cell.epoch == km__live_atlas.epoch) return true;
    if (max_int(surface->w, surface->h) > ATLAS_LARGEST_CELL ||
        surface->w * surface->h > LARGEST_AREA || texture->quick_returns > MOST_QUICK_RETURNS ||
        is_restless(texture))
        return false;
    note_return(texture, texture->cell.epoch);

    int stride = 0;
    KmPixel *out = add_cell(surface->w, surface->h, &texture->cell, &stride);
    copy(surface, (PixelBox){0, 0, surface->w, surface->h}, out, stride);
    return true;
}

// How much of the source pixel `at` lies between `from` and `to`.
static float share(int at, float from, float to) {
    return min_float((float)at + 1, to) - max_float((float)at, from);
}

// Each pixel is the mean of the area that it stands for.
static void shrink(const Surface *source, PixelBox part, KmPixel *out, int w, int h, int stride) {
    int part_w = part.x1 - part.x0, part_h = part.y1 - part.y0;
    float step_x = (float)part_w / (float)w, step_y = (float)part_h / (float)h;
    for (int y = 0; y < h; y++, out += stride)
        for (int x = 0; x < w; x++) {
            float left = (float)x * step_x, top = (float)y * step_y, sum[4] = {};
            for (int v = (int)top; v < part_h && (float)v < top + step_y; v++)
                for (int u = (int)left; u < part_w && (float)u < left + step_x; u++) {
                    float weight = share(u, left, left + step_x) * share(v, top, top + step_y);
                    const uint8_t *channels =
                        (const uint8_t *)&source
                            ->pixels[(ptrdiff_t)(part.y0 + v) * source->w + part.x0 + u];
                    for (int i = 0; i < 4; i++) sum[i] += weight * (float)channels[i];
                }
            for (int i = 0; i < 4; i++)
                ((uint8_t *)&out[x])[i] =
                    (uint8_t)min_float(sum[i] / (step_x * step_y) + 0.5f, 255);
        }
}

static Part *place_of(const PartKey *key) {
    uint32_t hash = key->serial * 0x9e3779b1U + (uint32_t)key->part.x0 * 0x85ebca6bU +
                    (uint32_t)key->part.y0 * 0xc2b2ae35U +
                    (uint32_t)(key->part.x1 * 31 + key->part.y1) * 0x27d4eb2fU +
                    key->halvings * 0x165667b1U;
    for (uint32_t i = hash ^ hash >> 16;; i++) {
        Part *entry = &table.entries[i & (table.capacity - 1)];
        if (entry->cell.epoch != table.epoch || memcmp(&entry->key, key, sizeof *key) == 0)
            return entry;
    }
}

static void make_room(void) {
    if (table.epoch != km__live_atlas.epoch) table.count = 0;
    table.epoch = km__live_atlas.epoch;
    if (2 * table.count < table.capacity) return;
    Part *old = table.entries;
    uint32_t old_capacity = table.capacity;
    table.capacity = old ? 2 * old_capacity : FIRST_CAPACITY;
    table.entries = km__allocate(table.capacity * sizeof *table.entries);
    for (uint32_t i = 0; old && i < old_capacity; i++)
        if (old[i].cell.epoch == table.epoch) *place_of(&old[i].key) = old[i];
    free(old);
    km__on_exit(EXIT_CACHES, free_table);
}

// The frames of a sheet add up to no more than the sheet, where a view that scrolls has no end.
static bool may_add_at_full_size(Texture *texture, int area) {
    if (texture->quick_returns > MOST_QUICK_RETURNS) return false;
    if (texture->parts_epoch != km__live_atlas.epoch) {
        note_return(texture, texture->parts_epoch);
        texture->parts_epoch = km__live_atlas.epoch;
        texture->parts_area = 0;
    }
    int most = min_int(texture->surface->w * texture->surface->h, MOST_AREA_OF_PARTS);
    if (area > LARGEST_FULL_SIZE_PART || texture->parts_area + area > most) return false;
    texture->parts_area += area;
    return true;
}

const AtlasCell *km__cache_part(Texture *texture, PixelBox part, int across, int down) {
    int part_w = part.x1 - part.x0, part_h = part.y1 - part.y0;
    int w = ((part_w - 1) >> across) + 1, h = ((part_h - 1) >> down) + 1;
    if (part_w * part_h > LARGEST_SHRUNK_SOURCE || max_int(w, h) > ATLAS_LARGEST_CELL ||
        is_restless(texture))
        return nullptr;
    PartKey key = {texture->serial, (uint32_t)(across << 8 | down), part};
    if (table.entries && table.epoch == km__live_atlas.epoch) {
        const Part *found = place_of(&key);
        if (found->cell.epoch == table.epoch) return &found->cell;
    }

    bool full_size = !across && !down;
    if (full_size && !may_add_at_full_size(texture, w * h)) return nullptr;
    Part entry = {.key = key};
    int stride = 0;
    KmPixel *out = add_cell(w, h, &entry.cell, &stride);
    if (full_size)
        copy(texture->surface, part, out, stride);
    else
        shrink(texture->surface, part, out, w, h, stride);
    make_room();
    Part *place = place_of(&key);
    *place = entry;
    table.count++;
    return &place->cell;
}
