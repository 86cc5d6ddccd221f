// Brings a texture up to date with an image.
#include "base/log.h"
#include "draw/queue.h"
#include "draw/surface.h"
#include "draw/texture.h"

#include <string.h>

constexpr int RESTLESS_FRAMES = 60;
constexpr int RUN = 128;
constexpr int MOST_DIRTY_BOXES = 16;

// Copies the runs of pixels in `box` that differ, and gives the box around them.
static PixelBox copy_differences(const Bitmap *bitmap, PixelBox box, Surface *surface) {
    PixelBox copied = {};
    for (int y = box.y0; y < box.y1; y++)
        for (int x = box.x0; x < box.x1; x += RUN) {
            KmPixel fresh[RUN], *held = surface->pixels + (ptrdiff_t)y * surface->w + x;
            int count = min_int(RUN, box.x1 - x);
            km__premultiply(row_of(bitmap, y) + x, count, fresh);
            if (memcmp(held, fresh, (size_t)count * sizeof *held) == 0) continue;
            if (box_is_empty(copied)) km__flush_for(&surface->queued_in);
            memcpy(held, fresh, (size_t)count * sizeof *held);
            copied = box_union(copied, (PixelBox){x, y, x + count, y + 1});
        }
    return copied;
}

static void note_change(Texture *texture, PixelBox box) {
    // Nothing empties the list of a texture that is not drawn, or is drawn from the atlas.
    Surface *surface = texture->surface;
    if (surface->dirty.count >= MOST_DIRTY_BOXES)
        while (surface->dirty.count)
            box = box_union(box, surface->dirty.items[--surface->dirty.count]);
    km__surface_touch(surface, box);
    km__forget_copies(texture);

    uint32_t now = km__atlas_frame();
    if (now < texture->recently_updated_until) texture->restless_until = now + RESTLESS_FRAMES;
    texture->recently_updated_until = now + RESTLESS_FRAMES;
}

void km_texture_update(KmTexture texture, KmImage image) {
    Texture *own = km__handle_get(&km__texture_type, texture.id);
    Image *source = km__image(image);
    if (!own || !source) return;
    const Bitmap *bitmap = &source->bitmap;
    const char *cause = km__canvas_surface(texture.id)
                            ? "it is a canvas"
                            : km__texture_size_fault(bitmap->w, bitmap->h);
    Bitmap resized = {};
    if (!cause && (bitmap->w != own->surface->w || bitmap->h != own->surface->h))
        cause = km__bitmap_new(bitmap->w, bitmap->h, &resized);
    if (cause) {
        km_log("cannot update a texture from an image: %s", cause);
        return;
    }
    if (resized.pixels) km__renew_texture(own, resized.w, resized.h, SURFACE_BYTES, resized.pixels);

    bool changes_are_known = source->reader == own->serial && !source->exposed;
    PixelBox suspect = changes_are_known ? source->changed : whole_of(bitmap);
    PixelBox copied = copy_differences(bitmap, suspect, own->surface);
    if (!box_is_empty(copied)) note_change(own, copied);
    source->changed = (PixelBox){};
    source->reader = own->serial;
}
