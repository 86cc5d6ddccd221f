#include "draw/texture.h"

#include "base/exit.h"
#include "base/log.h"
#include "draw/queue.h"
#include "draw/surface.h"
#include "image/image.h"

#include <string.h>

constexpr int PLACEHOLDER_SIDE = 64;
constexpr int LEAST_PIXELS_RESERVED = 1 << 20;

static void destroy(void *object) {
    Texture *texture = object;
    km__surface_release(texture->surface);
    // It may be the current target.
    km__mark_stale(STALE_SETTING);
    free(texture);
}

const KmHandleType km__texture_type = {"texture", destroy};

void km__forget_copies(Texture *texture) {
    static uint32_t last_serial;
    texture->serial = ++last_serial;
    texture->cell = (AtlasCell){};
}

void km__renew_texture(Texture *texture, int w, int h, SurfaceFormat format, KmPixel *pixels) {
    km__surface_release(texture->surface);
    texture->surface = km__surface_new(w, h, format, pixels);
    texture->size = km_vec2((float)w, (float)h);
    texture->reach = km_length(texture->size) / 2;
    km__forget_copies(texture);
    if (pixels) km__surface_touch(texture->surface, (PixelBox){0, 0, w, h});
}

static Texture *new_texture(int w, int h, SurfaceFormat format, KmPixel *pixels) {
    Texture *texture = km__allocate(sizeof *texture);
    km__renew_texture(texture, w, h, format, pixels);
    return texture;
}

static Texture *placeholder;

static void free_placeholder(void) {
    destroy(placeholder);
    placeholder = nullptr;
}

Texture *km__placeholder(void) {
    if (placeholder) return placeholder;
    KmPixel *pixels = km__allocate(sizeof *pixels * PLACEHOLDER_SIDE * PLACEHOLDER_SIDE);
    for (int i = 0; i < PLACEHOLDER_SIDE * PLACEHOLDER_SIDE; i++) {
        uint8_t level = (i / 8 + i / (8 * PLACEHOLDER_SIDE)) % 2 ? 0 : 255;
        pixels[i] = (KmPixel){level, 0, level, 255};
    }
    km__on_exit(EXIT_CACHES, free_placeholder);
    return placeholder = new_texture(PLACEHOLDER_SIDE, PLACEHOLDER_SIDE, SURFACE_BYTES, pixels);
}

const char *km__texture_size_fault(int w, int h) {
    if (w > 0 && h > 0 && w <= KM_MAX_TEXTURE_SIDE && h <= KM_MAX_TEXTURE_SIDE) return nullptr;
    return km_format("it is %d by %d, and each side must be from 1 to %d", w, h,
                     KM_MAX_TEXTURE_SIDE);
}

KmTexture km__texture_owning(Bitmap bitmap) {
    km__premultiply(bitmap.pixels, bitmap.w * bitmap.h, bitmap.pixels);
    Texture *texture = new_texture(bitmap.w, bitmap.h, SURFACE_BYTES, bitmap.pixels);
    return (KmTexture){km_handle_new(&km__texture_type, texture)};
}

KmTexture km__with_room(KmTexture texture, const char *action) {
    Surface *surface = km__texture(texture)->surface;
    int w = surface->w, h = surface->h;
    const Renderer *renderer = km__renderer_for(surface);
    const char *cause = w * h < LEAST_PIXELS_RESERVED ? nullptr : renderer->reserve(surface);
    if (!cause) return texture;
    km_free(texture);
    return (KmTexture){km_handle_failed(&km__texture_type, "cannot %s: it is %d by %d, and %s",
                                        action, w, h, cause)};
}

KmTexture km_texture(KmImage image) {
    const Bitmap *bitmap = km__image_bitmap(image);
    const char *cause = bitmap ? km__texture_size_fault(bitmap->w, bitmap->h) : km_error(image);
    Bitmap copy = {};
    if (!cause) cause = km__bitmap_copy(bitmap, &copy);
    if (!cause) return km__with_room(km__texture_owning(copy), "make a texture of an image");
    return (KmTexture){
        km_handle_failed(&km__texture_type, "cannot make a texture of an image: %s", cause)};
}

static KmTexture new_canvas(int w, int h, SurfaceFormat format) {
    const char *cause = km__texture_size_fault(w, h);
    if (cause)
        return (KmTexture){km_handle_failed(&km__texture_type, "cannot make a canvas: %s", cause)};
    KmTexture canvas = {km_handle_new(&km__texture_type, new_texture(w, h, format, nullptr))};
    return km__with_room(canvas, "make a canvas");
}

KmTexture km_canvas(int w, int h) { return new_canvas(w, h, SURFACE_BYTES); }
KmTexture km_float_canvas(int w, int h) { return new_canvas(w, h, SURFACE_FLOATS); }

KmVec2 km_texture_size(KmTexture texture) { return km__texture(texture)->size; }

static uint8_t over_alpha(uint8_t channel, uint8_t alpha) {
    return (uint8_t)min_int((channel * 255 + alpha / 2) / alpha, 255);
}

KmImage km_texture_read(KmTexture texture) {
    Surface *surface = km__texture(texture)->surface;
    KmImage image = km_image(surface->w, surface->h);
    KmPixel *pixels = km_image_pixels(image);
    if (!pixels) return image;
    int count = surface->w * surface->h;
    km__flush_for(&surface->queued_in);
    if (surface->pixels)
        memcpy(pixels, surface->pixels, (size_t)count * sizeof *pixels);
    else
        km__read_surface(surface, (PixelBox){0, 0, surface->w, surface->h}, pixels);
    for (KmPixel *p = pixels; p < pixels + count; p++)
        if (p->a && p->a < 255)
            *p = (KmPixel){over_alpha(p->r, p->a), over_alpha(p->g, p->a), over_alpha(p->b, p->a),
                           p->a};
    return image;
}

Surface *km__canvas_surface(uint32_t id) {
    const Texture *texture = km__handle_peek(&km__texture_type, id);
    return texture && !texture->surface->pixels ? texture->surface : nullptr;
}

Surface *km__require_canvas(uint32_t id, const char *caller) {
    Surface *surface = km__canvas_surface(id);
    if (!surface && km__handle_get(&km__texture_type, id))
        km_log("%s needs a texture from km_canvas, not one made from a file or an image", caller);
    return surface;
}
