#include "image/image.h"

#include "base/handle.h"
#include "image/channels.h"

static void destroy_image(void *object) {
    Image *image = object;
    if (image->surface) image->release_surface(image->surface);
    free(image->bitmap.pixels);
    free(image);
}

static const KmHandleType image_type = {"image", destroy_image};

const char *km__bitmap_size_fault(int64_t w, int64_t h) {
    if (w < 1 || h < 1)
        return km_format("its size is %lld by %lld, and must be at least 1 by 1", (long long)w,
                         (long long)h);
    if (w > KM_MAX_IMAGE_PIXELS / h)
        return km_format("%lld by %lld is over the limit of %d pixels", (long long)w, (long long)h,
                         KM_MAX_IMAGE_PIXELS);
    return nullptr;
}

const char *km__bitmap_new(int64_t w, int64_t h, Bitmap *out) {
    *out = (Bitmap){};
    const char *cause = km__bitmap_size_fault(w, h);
    if (cause) return cause;
    KmPixel *pixels = calloc((size_t)(w * h), sizeof *pixels);
    if (!pixels) return km_format("no memory for %d by %d pixels", (int)w, (int)h);
    *out = (Bitmap){(int)w, (int)h, pixels};
    return nullptr;
}

KmImage km__image_result(Bitmap bitmap, const char *cause, const char *action, const char *path) {
    if (cause) {
        free(bitmap.pixels);
        const char *named = path ? km_format("%s \"%s\"", action, path) : action;
        return (KmImage){km_handle_failed(&image_type, "cannot %s: %s", named, cause)};
    }
    Image *object = km__allocate(sizeof *object);
    object->bitmap = bitmap;
    return (KmImage){km_handle_new(&image_type, object)};
}

KmImage km_image(int w, int h) {
    Bitmap bitmap;
    const char *cause = km__bitmap_new(w, h, &bitmap);
    return km__image_result(bitmap, cause, "make an image", nullptr);
}

Image *km__image_peek(uint32_t id) { return km__handle_peek(&image_type, id); }

Image *km__image(KmImage image) {
    Image *object = km__handle_get(&image_type, image.id);
    if (object && object->surface) object->finish_drawing(object->surface);
    return object;
}

Bitmap *km__image_bitmap(KmImage image) {
    Image *object = km__image(image);
    return object ? &object->bitmap : nullptr;
}

KmSize km_image_size(KmImage image) {
    const Image *object = km__handle_get(&image_type, image.id);
    return object ? (KmSize){object->bitmap.w, object->bitmap.h} : (KmSize){0, 0};
}

Bitmap *km__image_to_change(KmImage image) {
    Image *object = km__image(image);
    if (!object) return nullptr;
    object->changed = whole_of(&object->bitmap);
    return &object->bitmap;
}

KmPixel *km_image_pixels(KmImage image) {
    Image *object = km__image(image);
    if (!object) return nullptr;
    object->exposed = true;
    return object->bitmap.pixels;
}

static KmPixel *find_pixel(Image *object, int x, int y) {
    if (!object || x < 0 || y < 0 || x >= object->bitmap.w || y >= object->bitmap.h) return nullptr;
    return row_of(&object->bitmap, y) + x;
}

KmColor km_image_get(KmImage image, int x, int y) {
    const KmPixel *p = find_pixel(km__image(image), x, y);
    return p ? km_rgba(p->r / 255.0f, p->g / 255.0f, p->b / 255.0f, p->a / 255.0f) : KM_TRANSPARENT;
}

void km_image_set(KmImage image, int x, int y, KmColor color) {
    Image *object = km__image(image);
    KmPixel *pixel = find_pixel(object, x, y);
    if (!pixel) return;
    set_channels(pixel, (Channels){color.r * 255, color.g * 255, color.b * 255, color.a * 255});
    object->changed = box_union(object->changed, (PixelBox){x, y, x + 1, y + 1});
}
