// Files in every format, written by ImageMagick or by hand, and ways to compare pictures.
#ifndef KOMA_TESTS_IMAGE_SAMPLES_H
#define KOMA_TESTS_IMAGE_SAMPLES_H

#include "base/file.h"
#include "support/program.h"

#include <SDL3/SDL_stdinc.h>

// Runs a shell command in the scratch folder.
static inline void shell(const char *command) {
    Program program = run_program("sh", .arguments = {"-c", command}, .folder = scratch_path(""));
    if (program.status) fail_msg("%s: %s", command, program.errors);
}

// In frame memory, with no byte to spare that would hide a read past the end.
static inline FileBytes scratch_bytes(const char *name) {
    FileBytes file;
    assert_null(km__read_file(scratch_path(name), 1 << 24, &file));
    FileBytes copy = {memcpy(km_frame_memory(file.size), file.bytes, file.size), file.size};
    free(file.bytes);
    return copy;
}

// The colour of a fully transparent pixel does not count.
static inline int pixel_difference(KmPixel a, KmPixel b) {
    int colour = SDL_max(abs(a.r - b.r), SDL_max(abs(a.g - b.g), abs(a.b - b.b)));
    return SDL_max(abs(a.a - b.a), a.a && b.a ? colour : 0);
}

static inline int image_difference(KmImage image, const KmPixel *expected, int w, int h) {
    assert_string_equal(km_error(image), "");
    assert_int_equal(km_image_size(image).w, w);
    assert_int_equal(km_image_size(image).h, h);
    int worst = 0;
    for (int i = 0; i < w * h; i++)
        worst = SDL_max(worst, pixel_difference(km_image_pixels(image)[i], expected[i]));
    return worst;
}

enum { SAMPLE_W = 23, SAMPLE_H = 17 };

// Ramps, flat runs and noise, at every alpha.
static inline void write_source(void) {
    KmPixel pixels[SAMPLE_H][SAMPLE_W];
    Uint64 seed = 1;
    for (int y = 0; y < SAMPLE_H; y++)
        for (int x = 0; x < SAMPLE_W; x++)
            pixels[y][x] = x < 6 ? (KmPixel){200, y * 15, 40, 255}
                                 : (KmPixel){x * 11, y * 15, SDL_rand_r(&seed, 256),
                                             SDL_min(SDL_max(y * 30 - 60 + x, 0), 255)};
    scratch_file("source.rgba", pixels, sizeof pixels);
}

typedef struct Sample {
    const char *name, *options;
    int tolerance; // of how five bits become eight
} Sample;

#define OPAQUE "-background white -flatten -alpha off "

static const Sample samples[] = {
    {"alpha.png", "", 0},
    {"photo.jpg", OPAQUE "-sampling-factor 1x1 ", 0},
    {"lossless.webp", "-define webp:lossless=true ", 0},
    {"lossy.webp", "-quality 80 ", 0},
    {"opaque.webp", OPAQUE, 0},
    {"plain.gif", "", 0},
    {"interlaced.gif", OPAQUE "-interlace GIF ", 0},
    {"alpha.bmp", "", 0},
    {"24.bmp", OPAQUE "BMP3:", 0},
    {"os2.bmp", OPAQUE "BMP2:", 0},
    {"565.bmp", OPAQUE "-define bmp:subtype=RGB565 ", 1},
    {"rle.bmp", OPAQUE "-colors 200 -compress RLE BMP3:", 0},
    {"8.bmp", OPAQUE "-colors 200 -compress None BMP3:", 0},
    {"4.bmp", OPAQUE "-colors 16 -compress None BMP3:", 0},
    {"1.bmp", OPAQUE "-monochrome BMP3:", 0},
    {"alpha.tga", "-orient TopLeft ", 0},
    {"rle.tga", "-orient TopLeft -compress RLE ", 0},
    {"24.tga", OPAQUE "-orient TopLeft ", 0},
    {"grey.tga", OPAQUE "-orient TopLeft -colorspace Gray ", 0},
    {"palette.tga", OPAQUE "-orient TopLeft -colors 50 -type Palette ", 0},
};

static inline void write_sample(Sample sample) {
    shell(km_format("convert -size %dx%d -depth 8 source.rgba %s%s", SAMPLE_W, SAMPLE_H,
                    sample.options, sample.name));
}

// Frames that cover parts of the screen, with each kind of disposal and a palette of their own.
static inline void write_animations(void) {
    shell("convert -size 12x10 -delay 5 -dispose None xc:red -size 4x4 "
          "-delay 20 -dispose Previous -page +1+1 xc:lime "
          "-delay 0 -dispose Background -page +3+3 xc:blue "
          "-delay 7 -dispose None -page +5+5 \\( xc:none -fill yellow -draw 'point 2,2' \\) "
          "-delay 30 -page +8+0 xc:white moving.gif && gif2webp -quiet moving.gif -o moving.webp");
}

// Three by two, with one of each kind of chunk.
static const uint8_t sample_qoi[] = {'q',  'o',  'i', 'f', 0,  0, 0, 3,
                                     0,    0,    0,   2,   4,  0, // the header
                                     0xFF, 10,   20,  30,  40,    // RGBA
                                     0x76,                        // differs by 1, -1, 0
                                     0xA5, 0x97,                  // green by 5; red by 6; blue by 4
                                     0xC0,                        // a run of one
                                     0xFE, 1,    2,   3,          // RGB
                                     12, // the first pixel again, by its hash
                                     0,    0,    0,   0,   0,  0, 0, 1};

static const char sample_svg[] =
    "<?xml version='1.0'?><svg xmlns='http://www.w3.org/2000/svg' width='24' viewBox='0 0 48 32'>"
    "<style>.a,#b{fill:rgba(10,20,30,.5);stroke-dasharray:3 1.5}</style><defs>"
    "<linearGradient id='g' x2='1' gradientTransform='rotate(20)'><stop offset='0'/>"
    "<stop offset='90%' stop-color='#f008'/></linearGradient><radialGradient id='r' href='#g' "
    "r='.4'/>"
    "<symbol id='s' viewBox='0 0 9 9'><circle r='4' cx='5' cy='5' fill='url(#r)'/></symbol></defs>"
    "<g transform='translate(2 1) scale(1.1)' stroke='rgb(10%,20%,30%)' stroke-linejoin='round'>"
    "<path class='a' d='M1 1C9 0 20 8 30 3s4 9 2e1 9A9 5 30 1 0 4 20q3 4 5 1t4 4h3v-2z'/>"
    "<rect x='3' y='4' width='20' height='9' rx='2' fill='url(#g)' style='stroke-width:2.5'/>"
    "<polyline points='1,2 30,4 5,26' stroke-linecap='round' opacity='.7'/></g>"
    "<use href='#s' x='20' width='18' height='18'/></svg>";

#endif
