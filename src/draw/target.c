#include "draw/target.h"

#include "draw/queue.h"
#include "draw/surface.h"
#include "draw/texture.h"
#include "image/image.h"

static void finish_drawing(Surface *surface) { km__flush_for(&surface->queued_in); }

static void release_image_surface(Surface *surface) {
    finish_drawing(surface);
    surface->pixels = nullptr; // they are the image's
    km__surface_release(surface);
}

static Surface *surface_of(Image *image) {
    if (image->surface) return image->surface;
    Bitmap bitmap = image->bitmap;
    image->surface = km__surface_new(bitmap.w, bitmap.h, SURFACE_IMAGE, bitmap.pixels);
    image->surface->for_image = true;
    image->surface->changed = &image->changed;
    image->finish_drawing = finish_drawing;
    image->release_surface = release_image_surface;
    return image->surface;
}

Surface *km__target_surface(uint32_t id) {
    const Image *image = km__image_peek(id);
    return image ? image->surface : km__canvas_surface(id);
}

void km_target_handle(uint32_t id) {
    Image *image = km__image_peek(id);
    Surface *surface = image ? surface_of(image) : km__require_canvas(id, "km_target");
    Target target = surface ? km__whole_surface(surface) : (Target){.base = KM_IDENTITY};
    target.canvas = surface ? id : 0;
    target.surface = nullptr;
    km__set_target(target);
    if (image) km__flush_when_scope_ends();
}
