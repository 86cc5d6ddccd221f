#include "image/image.h"

#include "base/handle.h"
#include "base/log.h"

static void destroy_image(void *object) {
    Image *image = object;
    if (image->surface) image->release_surface(image->surface);
    free(image->bitmap.pixels);
    free(image);
}

static const HandleType image_type = {"image", destroy_image};

const char *km__bitmap_new(int64_t w, int64_t h, Bitmap *out) {
    *out = (Bitmap){0};
    if (w < 1 || h < 1)
        return km_format("its size is %lld by %lld, and must be at least 1 by 1", (long long)w,
                         (long long)h);
    if (w > KM_MAX_IMAGE_PIXELS / h)
        return km_format("%lld by %lld is over the limit of %d pixels", (long long)w, (long long)h,
                         KM_MAX_IMAGE_PIXELS);
    KmPixel *pixels = calloc((size_t)(w * h), sizeof *pixels);
    if (!pixels) return km_format("no memory for %d by %d pixels", (int)w, (int)h);
    *out = (Bitmap){(int)w, (int)h, pixels};
    return NULL;
}

static KmImage image_owning(Bitmap bitmap) {
    Image *object = km__allocate(sizeof *object);
    object->bitmap = bitmap;
    return (KmImage){km__handle_new(&image_type, object)};
}

KmImage km_image(int w, int h) {
    Bitmap bitmap;
    const char *cause = km__bitmap_new(w, h, &bitmap);
    if (!cause) return image_owning(bitmap);
    return (KmImage){km__handle_failed(&image_type, "cannot make an image: %s", cause)};
}

KmImage km_image_load(const char *path) {
    Bitmap bitmap;
    const char *cause = km__bitmap_load(path, &bitmap);
    if (!cause) return image_owning(bitmap);
    return (KmImage){
        km__handle_failed(&image_type, "cannot load image \"%s\": %s", path ? path : "", cause)};
}

bool km_image_save(KmImage image, const char *path) {
    const Bitmap *bitmap = km__image_peek(image.id) ? km__image_bitmap(image) : NULL;
    const char *cause = bitmap ? km__bitmap_save(bitmap, path) : "the image is not ok";
    if (cause) km__report("cannot save image \"%s\": %s", path ? path : "", cause);
    return !cause;
}

Image *km__image_peek(uint32_t id) { return km__handle_peek(&image_type, id); }

Image *km__image(KmImage image) {
    Image *object = km__handle_get(&image_type, image.id);
    if (object && object->surface) object->finish_drawing(object->surface);
    return object;
}

Bitmap *km__image_bitmap(KmImage image) {
    Image *object = km__image(image);
    return object ? &object->bitmap : NULL;
}

KmSize km_image_size(KmImage image) {
    const Image *object = km__handle_get(&image_type, image.id);
    return object ? (KmSize){object->bitmap.w, object->bitmap.h} : (KmSize){0, 0};
}

KmPixel *km_image_pixels(KmImage image) {
    Bitmap *bitmap = km__image_bitmap(image);
    return bitmap ? bitmap->pixels : NULL;
}
