// Images: pictures in main memory, to load, edit and save. They need no window.
#ifndef KM_IMAGE_H
#define KM_IMAGE_H

#include "color.h"
#include "math.h"

KM_BEGIN_C

// Rows of KmPixel. To draw an image, make a texture of it with km_texture.
typedef struct KmImage {
    uint32_t id;
} KmImage;

// From 0 to 255, with straight alpha: the colour is not multiplied by it.
typedef struct KmPixel {
    uint8_t r, g, b, a;
} KmPixel;

// The most pixels in one image: 16384 by 16384, or any other shape of that area.
enum { KM_MAX_IMAGE_PIXELS = 1 << 28 };

// Makes a transparent image of `w` by `h` pixels.
KmImage km_image(int w, int h);
// Loads a PNG, JPEG, WebP, GIF, BMP, TGA, QOI or SVG file. The content tells the format. Photos
// come upright, an animation gives its first frame, and colour profiles are not applied.
KmImage km_image_load(const char *path);
// Loads an image from a file's bytes in memory.
KmImage km_image_decode(const void *bytes, size_t size);
// Loads an SVG file into an image of `w` by `h`. The drawing is centred, and as large as fits.
KmImage km_image_load_svg(const char *path, int w, int h);
// Draws SVG text into a new image of `w` by `h`, as km_image_load_svg does a file.
KmImage km_image_parse_svg(const char *source, int w, int h);
// Saves an image as .png, .jpg or .jpeg. In a JPEG, transparent parts become white.
bool km_image_save(KmImage image, const char *path);

// Gives an image's width and height in pixels, or 0 by 0 if it is not ok.
KmSize km_image_size(KmImage image);
// Gives all the pixels, to read and write. Rows run from the top, with no padding. The pointer
// lasts until the image is freed, and is NULL if it is not ok.
KmPixel *km_image_pixels(KmImage image);
// Gives the colour of one pixel. Outside the image, that is transparent.
KmColor km_image_get(KmImage image, int x, int y);
// Replaces one pixel, alpha included. Outside the image it does nothing.
void km_image_set(KmImage image, int x, int y, KmColor color);

// Makes a new image with the same pixels.
KmImage km_image_copy(KmImage image);
// Makes a new image from a part of this one. The edges of `part` are rounded to whole pixels. What
// lies outside the image is transparent.
KmImage km_image_cropped(KmImage image, KmRect part);
// Makes a new image, turned clockwise by quarter turns. A negative number turns the other way.
KmImage km_image_turned(KmImage image, int quarter_turns);
// Makes a new image, scaled smoothly to `w` by `h`. It uses a Lanczos filter.
KmImage km_image_resized(KmImage image, int w, int h);

// Swaps left and right, in place.
void km_image_flip_x(KmImage image);
// Swaps top and bottom, in place.
void km_image_flip_y(KmImage image);
// Blurs an image in place. `sigma` is the Gaussian's width in pixels; a wide blur is hardly slower.
void km_image_blur(KmImage image, float sigma);

// Zero changes nothing. The changes are made in this order.
typedef struct KmAdjustment {
    float hue;        // an angle to turn it by, keeping the lightness
    float saturation; // -1 is grey, and 1 is twice as vivid
    float contrast;   // -1 is flat mid-grey, and 1 is twice as far from that
    float brightness; // added to each channel: -1 is black, and 1 is white
    bool invert;
    float transparency; // the share of alpha to take away
} KmAdjustment;

// km_image_adjust(image, ...) changes hue, saturation, contrast, brightness or alpha, in place.
#define km_image_adjust(image, ...) km_image_adjust_by(image, KM_OPTIONS(KmAdjustment, __VA_ARGS__))
void km_image_adjust_by(KmImage image, const KmAdjustment *adjustment);

KM_END_C

#endif
