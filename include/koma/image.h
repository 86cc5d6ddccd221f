// Pictures in main memory.
#ifndef KM_IMAGE_H
#define KM_IMAGE_H

#include "color.h"
#include "math.h"

KM_BEGIN_C

// Straight-alpha RGBA8.
typedef struct KmImage {
    uint32_t id;
} KmImage;

typedef struct KmPixel {
    uint8_t r, g, b, a;
} KmPixel;

// The most pixels in one image: 16384 by 16384, or any other shape of that area.
#define KM_MAX_IMAGE_PIXELS (1 << 28)

// A transparent image.
KmImage km_image(int w, int h);
// PNG, JPEG, WebP, GIF, BMP, TGA, QOI or SVG, told from the content. Photos come upright, and an
// animation gives its first frame. Colour profiles are not applied.
KmImage km_image_load(const char *path);
// The same, from a file's bytes.
KmImage km_image_decode(const void *bytes, size_t size);
// An image of `w` by `h` with the SVG drawing as large as fits in its middle.
KmImage km_image_load_svg(const char *path, int w, int h);
// The same, from the drawing's text.
KmImage km_image_parse_svg(const char *source, int w, int h);
// The format follows the extension: .png, or .jpg or .jpeg, which shows white through transparency.
// On failure it logs why, and an older file stays whole.
bool km_image_save(KmImage image, const char *path);

// 0 by 0 if the image is not ok.
KmSize km_image_size(KmImage image);
// Rows from the top, with no padding, valid until the image is freed. NULL if it is not ok.
KmPixel *km_image_pixels(KmImage image);
// Transparent outside the image.
KmColor km_image_get(KmImage image, int x, int y);
// Replaces a pixel, alpha included. Outside the image it does nothing.
void km_image_set(KmImage image, int x, int y, KmColor color);

// These give a new image.

KmImage km_image_copy(KmImage image);
// The edges of `part` go to the nearest whole pixel. What lies outside the image is transparent.
KmImage km_image_cropped(KmImage image, KmRect part);
// Clockwise, or anticlockwise for a negative number.
KmImage km_image_turned(KmImage image, int quarter_turns);
// With a Lanczos filter.
KmImage km_image_resized(KmImage image, int w, int h);

// These change the image itself.

// Swaps left and right.
void km_image_flip_x(KmImage image);
// Swaps top and bottom.
void km_image_flip_y(KmImage image);
// A Gaussian blur. `sigma` is in pixels; the cost hardly depends on it.
void km_image_blur(KmImage image, float sigma);

// Zero leaves a thing as it is. They act in this order.
typedef struct KmAdjustment {
    float hue;        // an angle to turn it by, keeping the lightness
    float saturation; // -1 is grey, and 1 is twice as vivid
    float contrast;   // -1 is flat mid-grey, and 1 is twice as far from that
    float brightness; // added to each channel: -1 is black, and 1 is white
    bool invert;
    float transparency; // the share of alpha to take away
} KmAdjustment;

// km_image_adjust(image, .saturation = -1, ...)
#define km_image_adjust(image, ...) km_image_adjust_by(image, KM_OPTIONS(KmAdjustment, __VA_ARGS__))
void km_image_adjust_by(KmImage image, const KmAdjustment *adjustment);

KM_END_C

#endif
