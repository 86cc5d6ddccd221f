// Picks the decoder by content. Only a program that loads pictures links this and the libraries.
#include "base/file.h"
#include "image/format.h"

#include <errno.h>
#include <limits.h>

// TGA has no signature, so it comes last.
static const ImageFormat *const formats[] = {&km__png_format, &km__jpeg_format, &km__webp_format,
                                             &km__gif_format, &km__bmp_format,  &km__qoi_format,
                                             &km__svg_format, &km__tga_format};

static const char *loading_path;

const char *km__loading_path(void) { return loading_path; }

static const char *decode_as(const ImageFormat *format, const uint8_t *bytes, size_t size,
                             Reel *out) {
    errno = 0;
    if (format->decode_reel) return km__or_no_memory(format->decode_reel(bytes, size, out));
    BUFFER_PUSH(out->frames, (ReelFrame){});
    return km__or_no_memory(format->decode(bytes, size, &out->frames.items[0].bitmap));
}

const char *km__reel_decode(const uint8_t *bytes, size_t size, Reel *out) {
    if (!bytes || !size) return "the file is empty";
    if (size > INT_MAX) return "it is over the limit of 2 GB";
    for (int i = 0; i < km_count(formats); i++)
        if (formats[i]->recognizes(bytes, size)) return decode_as(formats[i], bytes, size, out);

    const char *known = formats[0]->name;
    for (int i = 1; i < km_count(formats); i++)
        known = km_format("%s, %s", known, formats[i]->name);
    return km_format("its content is in none of the formats that Koma reads (%s)", known);
}

static const char *open_file(const char *path, FileBytes *file) {
    loading_path = path;
    return km__read_file(path, INT_MAX, file);
}

static void close_file(FileBytes *file) {
    free(file->bytes);
    loading_path = nullptr;
}

const char *km__reel_load(const char *path, Reel *out) {
    FileBytes file;
    const char *cause = open_file(path, &file);
    if (!cause) cause = km__reel_decode(file.bytes, file.size, out);
    close_file(&file);
    return cause;
}

static const char *take_first_frame(Reel *reel, const char *cause, Bitmap *out) {
    *out = (Bitmap){};
    if (!cause) {
        *out = reel->frames.items[0].bitmap;
        reel->frames.items[0].bitmap.pixels = nullptr;
    }
    km__reel_free(reel);
    return cause;
}

const char *km__bitmap_decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    Reel reel = {.first_only = true};
    return take_first_frame(&reel, km__reel_decode(bytes, size, &reel), out);
}

const char *km__bitmap_load(const char *path, Bitmap *out) {
    Reel reel = {.first_only = true};
    return take_first_frame(&reel, km__reel_load(path, &reel), out);
}

KmImage km_image_load(const char *path) {
    Bitmap bitmap;
    const char *cause = km__bitmap_load(path, &bitmap);
    return km__image_result(bitmap, cause, "load image", path);
}

KmImage km_image_decode(const void *bytes, size_t size) {
    Bitmap bitmap;
    const char *cause = km__bitmap_decode(bytes, size, &bitmap);
    return km__image_result(bitmap, cause, "decode an image", nullptr);
}

KmImage km_image_load_svg(const char *path, int w, int h) {
    Bitmap bitmap = {};
    FileBytes file;
    const char *cause = open_file(path, &file);
    if (!cause) cause = km__decode_svg(file.bytes, file.size, &(KmSize){w, h}, &bitmap);
    close_file(&file);
    return km__image_result(bitmap, cause, "load image", path);
}

KmImage km_image_parse_svg(const char *source, int w, int h) {
    if (!source) source = "";
    Bitmap bitmap = {};
    const char *cause =
        km__decode_svg((const uint8_t *)source, strlen(source), &(KmSize){w, h}, &bitmap);
    return km__image_result(bitmap, cause, "draw an SVG image", nullptr);
}
