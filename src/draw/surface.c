#include "draw/surface.h"

#include "base/exit.h"
#include "draw/queue.h"

constexpr int IDLE_FRAMES_KEPT = 120;
constexpr int SCRATCH_STEP = 64;

typedef struct Scratch {
    Surface *surface;
    int idle_frames;
} Scratch;

static BUFFER(Scratch) scratches;

Surface *km__surface_new(int w, int h, SurfaceFormat format, KmPixel *pixels) {
    Surface *surface = km__allocate(sizeof *surface);
    *surface = (Surface){.w = w, .h = h, .format = format, .pixels = pixels, .references = 1};
    return surface;
}

Surface *km__surface_retain(Surface *surface) {
    if (surface) surface->references++;
    return surface;
}

void km__surface_release(Surface *surface) {
    if (!surface) return;
    // A recording's open block may be about to take a reference.
    if (surface->references == 1) km__flush_for(&surface->queued_in);
    if (--surface->references) return;
    if (km__writer.sampling.texture == surface) km__writer.sampling.texture = nullptr;
    km__release_copies(surface);
    BUFFER_FREE(surface->dirty);
    free(surface->pixels);
    free(surface);
}

void km__surface_touch(Surface *surface, PixelBox box) {
    surface->version++;
    // Cells are added along a row, and then go up to the GPU together.
    if (surface->dirty.count) {
        PixelBox *last = &surface->dirty.items[surface->dirty.count - 1];
        if (last->y0 == box.y0 && last->x1 == box.x0) {
            *last = (PixelBox){last->x0, last->y0, box.x1, max_int(last->y1, box.y1)};
            return;
        }
    }
    BUFFER_PUSH(surface->dirty, box);
}

static void free_scratches(void) {
    for (int i = 0; i < scratches.count; i++) km__surface_release(scratches.items[i].surface);
    BUFFER_FREE(scratches);
}

// Sizes come in steps of at most a quarter, so that one that animates finds the same few surfaces.
static int scratch_side(int side) {
    int step = SCRATCH_STEP;
    while (step * 8 <= side) step *= 2;
    return (side + step - 1) / step * step;
}

Surface *km__scratch_surface(int w, int h, const Surface *user) {
    SurfaceFormat format = user->format == SURFACE_FLOATS ? SURFACE_FLOATS : SURFACE_BYTES;
    w = scratch_side(w);
    h = scratch_side(h);
    km__close_block();
    for (int i = 0; i < scratches.count; i++) {
        Surface *surface = scratches.items[i].surface;
        if (surface->references > 1 || surface->w != w || surface->h != h ||
            surface->format != format || surface->for_image != user->for_image)
            continue;
        scratches.items[i].idle_frames = 0;
        return km__surface_retain(surface);
    }
    km__on_exit(EXIT_CACHES, free_scratches);
    Surface *surface = km__surface_new(w, h, format, nullptr);
    surface->for_image = user->for_image;
    BUFFER_PUSH(scratches, (Scratch){surface, 0});
    return km__surface_retain(surface);
}

void km__trim_scratch_surfaces(void) {
    for (int i = scratches.count - 1; i >= 0; i--) {
        if (++scratches.items[i].idle_frames <= IDLE_FRAMES_KEPT) continue;
        km__surface_release(scratches.items[i].surface);
        scratches.items[i] = scratches.items[--scratches.count];
    }
}
