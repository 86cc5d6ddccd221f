// Operations on images, and their formats. The size is the width of a 16:9 picture.
#include "case.h"

#include <stdlib.h>

// Smooth colour and a little grain, like a photo.
static KmImage photo(int w, int h) {
    KmImage image = km_image(w, h);
    KmPixel *pixel = km_image_pixels(image);
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) {
            int grain = (int)(km_random_bits() % 6), wave = abs((x + y / 3) % 400 - 200);
            *pixel++ = (KmPixel){25 + wave + grain, y * 250 / h + grain, 76 + grain, 255};
        }
    KmImage copy = km_image_copy(image);
    km_free(image);
    return copy;
}

#define IMAGES(name, prepare, ...)   \
    CASE(name, "pixel", 64, 1280) {  \
        int w = n, h = n * 9 / 16;   \
        KmImage image = photo(w, h); \
        prepare;                     \
        ROUNDS(w *h) {               \
            __VA_ARGS__;             \
        }                            \
    }

IMAGES("km_image_get and km_image_set", ,
       REPEAT(w *h) km_image_set(image, i % w, i / w, km_image_get(image, i % w, 0)))
IMAGES("copy", , km_free(km_image_copy(image)))
IMAGES("crop", , km_free(km_image_cropped(image, km_rect(3, 3, w, h))))
IMAGES("flip", , km_image_flip_x(image))
IMAGES("quarter turn", , km_free(km_image_turned(image, 1)))
IMAGES("resize to a quarter", , km_free(km_image_resized(image, w / 4, h / 4)))
IMAGES("resize to 5/4", , km_free(km_image_resized(image, w * 5 / 4, h * 5 / 4)))
IMAGES("resize to one pixel", , km_free(km_image_resized(image, 1, 1)))
IMAGES("blur, sigma 1", , km_image_blur(image, 1))
IMAGES("blur, sigma 14", , km_image_blur(image, 14))
IMAGES("blur, sigma 200", , km_image_blur(image, 200))
IMAGES("adjust", , km_image_adjust(image, .hue = 1, .contrast = 0.01f))
IMAGES("save as PNG", , km_image_save(image, "photo.png"))
IMAGES("save as JPEG", , km_image_save(image, "photo.jpg"))

// ImageMagick writes the formats that Koma only reads.
static void write_as(KmImage image, const char *path) {
    km_image_save(image, "source.png");
    run_command(km_format("convert source.png %s", path));
}

#define LOADING(name, path) \
    IMAGES("load " name, write_as(image, path), km_free(km_image_load(path)))

LOADING("PNG", "photo.png")
LOADING("JPEG", "photo.jpg")
LOADING("WebP", "photo.webp")
LOADING("BMP", "photo.bmp")
LOADING("TGA", "photo.tga")
LOADING("GIF", "photo.gif")

CASE("an SVG drawing at 1280x720", "circle", 100, 3000) {
    Text svg = {};
    append(&svg, "<svg width='1280' height='720'>");
    REPEAT(n)
        append(&svg, "<circle cx='%d' cy='%d' r='20' stroke='red'/>", i * 397 % 1280,
               i * 211 % 720);
    append(&svg, "</svg>");
    ROUNDS(n) km_free(km_image_parse_svg(svg.items, 1280, 720));
}

CASE("km_flipbook_at, by frames", "call", 10, 1000) {
    static const char head[] = "GIF89a\1\0\1\0\x80\0\0\0\0\0\xff\xff\xff";
    static const char frame[] = "!\xf9\4\0\5\0\0\0,\0\0\0\0\1\0\1\0\0\2\2D\1\0";
    Text gif = {};
    REPEAT(sizeof head - 1) km_push(gif, head[i]);
    REPEAT(n * (sizeof frame - 1)) km_push(gif, frame[i % (sizeof frame - 1)]);
    km_push(gif, ';');
    KmFlipbook reel = km_flipbook_decode(gif.items, gif.count);
    if (km_flipbook_count(reel) != n) return;
    ROUNDS(100)
        REPEAT(100) KEEP(km_flipbook_at(reel, i * n * 0.0005));
}

CASE("a km_target for each dot, by width", "dot", 64, 4000) {
    KmImage image = km_image(n, n);
    ROUNDS(100)
        REPEAT(100)
            km_with(km_target(image)) km_fill(km_circle(km_vec2(i % 64, 9), 3), KM_RED);
}
