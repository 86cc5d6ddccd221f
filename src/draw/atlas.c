#include "draw/atlas.h"

#include "base/exit.h"
#include "draw/drawing.h"
#include "draw/surface.h"

// Past the usual size, it grows only if it fills up within a few frames.
constexpr int FIRST_SIDE = 1024;
constexpr int USUAL_SIDE = 2048;
constexpr int LARGEST_SIDE = 4096;
constexpr int HURRIED_FRAMES = 30;

Atlas km__live_atlas;

static uint32_t last_epoch, frame_number;

void km__atlas_end_frame(void) { frame_number++; }
uint32_t km__atlas_frame(void) { return frame_number; }

void km__atlas_free(Atlas *atlas) {
    km__surface_release(atlas->surface);
    BUFFER_FREE(atlas->shelves);
    *atlas = (Atlas){};
}

static void free_live_atlas(void) { km__atlas_free(&km__live_atlas); }

Atlas *km__current_atlas(void) {
    Drawing *drawing =
        km__setting.target.drawing ? km__drawing_to_record(km__setting.target.drawing) : nullptr;
    return drawing ? &drawing->atlas : &km__live_atlas;
}

uint32_t km__atlas_epoch(void) {
    Atlas *atlas = km__current_atlas();
    if (UNLIKELY(!atlas->epoch)) atlas->epoch = ++last_epoch;
    return atlas->epoch;
}

static void start_afresh(Atlas *atlas) {
    int side = atlas == &km__live_atlas ? FIRST_SIDE : ATLAS_LARGEST_CELL;
    if (atlas->surface) {
        bool hurried = frame_number - atlas->started_in < HURRIED_FRAMES;
        side = atlas->surface->w;
        if (side < (hurried ? LARGEST_SIDE : USUAL_SIDE)) side *= 2;
        atlas->epoch = 0;
    }
    if (!atlas->epoch) atlas->epoch = ++last_epoch;
    atlas->started_in = frame_number;
    atlas->shelves.count = 0;
    if (atlas == &km__live_atlas && atlas->surface && atlas->surface->w == side) {
        km__flush_for(&atlas->surface->queued_in);
        atlas->surface->dirty.count = 0;
        return;
    }
    km__surface_release(atlas->surface);
    KmPixel *pixels = km__allocate((size_t)side * (size_t)side * sizeof *pixels);
    atlas->surface = km__surface_new(side, side, SURFACE_BYTES, pixels);
    km__on_exit(EXIT_CACHES, free_live_atlas);
}

static Shelf *shelf_for(Atlas *atlas, int w, int h) {
    if (!atlas->surface) return nullptr;
    int side = atlas->surface->w, top = 0;
    for (int i = atlas->shelves.count - 1; i >= 0; i--) {
        Shelf *shelf = &atlas->shelves.items[i];
        if (shelf->h >= h && shelf->h <= h + h / 4 + 3 && shelf->used + w <= side) return shelf;
        top = max_int(top, shelf->y + shelf->h);
    }
    h = (h + 3) & ~3;
    if (top + h > side) return nullptr;
    BUFFER_PUSH(atlas->shelves, (Shelf){top, h, 0});
    return &atlas->shelves.items[atlas->shelves.count - 1];
}

KmPixel *km__atlas_add(int w, int h, AtlasCell *cell, int *stride) {
    Atlas *atlas = km__current_atlas();
    Shelf *shelf = nullptr;
    while (!(shelf = shelf_for(atlas, w, h))) start_afresh(atlas);
    int x = shelf->used, y = shelf->y;
    shelf->used += w;
    *cell = (AtlasCell){atlas->epoch, (uint16_t)x, (uint16_t)y, (uint16_t)w, (uint16_t)h};
    km__surface_touch(atlas->surface, (PixelBox){x, y, x + w, y + h});
    *stride = atlas->surface->w;
    return atlas->surface->pixels + (ptrdiff_t)y * *stride + x;
}
