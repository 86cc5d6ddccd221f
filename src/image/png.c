// Reads PNG, through libpng. Samples are taken as stored, with no gamma or profile applied.
#include "image/format.h"

#include <png.h>

// The error pointer is where the cause goes. The first cause stands.
static void fail(png_structp png, png_const_charp message) {
    const char **cause = png_get_error_ptr(png);
    if (!*cause) *cause = km_format("bad PNG data (%s)", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) { (void)png, (void)message; }

static void read_bytes(png_structp png, png_bytep bytes, size_t count) {
    if (take_bytes(png_get_io_ptr(png), bytes, count) == count) return;
    *(const char **)png_get_error_ptr(png) = CAUSE_CUT_OFF;
    png_longjmp(png, 1);
}

static void read_picture(png_structp png, png_infop info, Bitmap *out, const char **cause) {
    if (setjmp(png_jmpbuf(png))) return;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips every chunk that does not bear on the pixels, such as compressed text.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "eXIf", 1);
    png_read_info(png, info);
    *cause = km__bitmap_new(png_get_image_width(png, info), png_get_image_height(png, info), out);
    if (*cause) return;

    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < out->h; y++)
            png_read_row(png, (png_bytep)&out->pixels[y * out->w], nullptr);
    png_read_end(png, info);

    png_bytep exif;
    png_uint_32 exif_size;
    if (png_get_eXIf_1(png, info, &exif_size, &exif))
        *cause = km__turn_upright(out, exif, exif_size);
}

static const char *decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    const char *cause = nullptr;
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, &cause, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    ByteSource source = {bytes, size, false};
    png_set_read_fn(png, &source, read_bytes);
    if (info)
        read_picture(png, info, out, &cause);
    else
        cause = "libpng could not start";
    png_destroy_read_struct(&png, &info, nullptr);
    return cause;
}

// Only half of the signature, so that a file spoilt by newline conversion is still called a PNG.
static bool recognizes(const uint8_t *bytes, size_t size) {
    return png_sig_cmp(bytes, 0, size < 4 ? size : 4) == 0;
}

const ImageFormat km__png_format = {"PNG", recognizes, .decode = decode};
