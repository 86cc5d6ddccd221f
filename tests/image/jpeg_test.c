#include "support/picture.h"

#include <SDL3/SDL_stdinc.h>

#include <jpeglib.h>

enum { BLOCK = 16 };

// A picture of flat blocks, written by libjpeg itself.
typedef struct Sample {
    int columns, rows, channels;
    J_COLOR_SPACE given_as, stored_as;
    uint8_t blocks[6][4];
    bool progressive, no_adobe_marker;
    const uint8_t *exif;
    size_t exif_size;
} Sample;

static KmImage load_sample(const Sample *sample) {
    const char *path = scratch_path("sample.jpg");
    FILE *file = fopen(path, "wb");
    struct jpeg_error_mgr errors;
    struct jpeg_compress_struct jpeg = {.err = jpeg_std_error(&errors)};
    jpeg_create_compress(&jpeg);
    jpeg_stdio_dest(&jpeg, file);
    jpeg.image_width = sample->columns * BLOCK;
    jpeg.image_height = sample->rows * BLOCK;
    jpeg.input_components = sample->channels;
    jpeg.in_color_space = sample->given_as;
    jpeg_set_defaults(&jpeg);
    if (sample->stored_as) jpeg_set_colorspace(&jpeg, sample->stored_as);
    if (sample->progressive) jpeg_simple_progression(&jpeg);
    if (sample->no_adobe_marker) jpeg.write_Adobe_marker = FALSE;
    jpeg_set_quality(&jpeg, 100, TRUE);
    jpeg_start_compress(&jpeg, TRUE);
    static const char xmp[] = "XMP comes in the same kind of marker as EXIF";
    jpeg_write_marker(&jpeg, JPEG_APP0 + 1, (const JOCTET *)xmp, sizeof xmp);
    if (sample->exif) jpeg_write_marker(&jpeg, JPEG_APP0 + 1, sample->exif, sample->exif_size);
    for (int y = 0; y < sample->rows * BLOCK; y++) {
        uint8_t row[6 * BLOCK * 4];
        for (int x = 0; x < sample->columns * BLOCK; x++)
            memcpy(row + x * sample->channels,
                   sample->blocks[y / BLOCK * sample->columns + x / BLOCK], sample->channels);
        jpeg_write_scanlines(&jpeg, &(JSAMPROW){row}, 1);
    }
    jpeg_finish_compress(&jpeg);
    jpeg_destroy_compress(&jpeg);
    fclose(file);
    KmImage image = km_image_load(path);
    assert_string_equal(km_error(image), "");
    return image;
}

TEST(grey_colour_and_progressive_files_load) {
    KmImage grey = load_sample(&(Sample){1, 1, 1, JCS_GRAYSCALE, .blocks = {{90}}});
    assert_pixel(grey, 8, 8, 90, 90, 90, 255, 1);
    for (int progressive = 0; progressive < 2; progressive++) {
        KmImage color = load_sample(&(Sample){2, 1, 3, JCS_RGB, .progressive = progressive,
                                              .blocks = {{200, 30, 60}, {10, 120, 250}}});
        assert_pixel(color, 8, 8, 200, 30, 60, 255, 2);
        assert_pixel(color, 24, 8, 10, 120, 250, 255, 2);
    }
}

TEST(inks_become_light) {
    // Full cyan and half yellow under a fifth of black. Adobe's files hold 255 minus the ink.
    const Sample samples[] = {
        {1, 1, 4, JCS_CMYK, JCS_CMYK, .blocks = {{0, 255, 128, 204}}},
        {1, 1, 4, JCS_CMYK, JCS_YCCK, .blocks = {{0, 255, 128, 204}}},
        {1, 1, 4, JCS_CMYK, JCS_CMYK, .blocks = {{255, 0, 127, 51}}, .no_adobe_marker = true},
    };
    for (int i = 0; i < km_count(samples); i++)
        assert_pixel(load_sample(&samples[i]), 8, 8, 0, 204, 102, 255, 2);
}

// The upright picture is 1 2 3 above 4 5 6. EXIF names the sides that the first row and the first
// column show: top left, top right, bottom right, bottom left, left top, right top, and so on.
static const char *const stored_orders[] = {"123456", "321654", "654321", "456123",
                                            "142536", "362514", "635241", "415263"};

static Sample photo(int orientation) {
    Sample sample = {orientation <= 4 ? 3 : 2, orientation <= 4 ? 2 : 3, 1,
                     .given_as = JCS_GRAYSCALE};
    for (int i = 0; i < 6; i++)
        sample.blocks[i][0] = (stored_orders[orientation - 1][i] - '0') * 40;
    return sample;
}

static void assert_upright(KmImage image) {
    assert_int_equal(km_image_size(image).w, 3 * BLOCK);
    assert_int_equal(km_image_size(image).h, 2 * BLOCK);
    for (int y = 0; y < 2 * BLOCK; y++)
        for (int x = 0; x < 3 * BLOCK; x++) {
            int block = y / BLOCK * 3 + x / BLOCK + 1;
            assert_near(pixel_at(image, x, y).r, block * 40, 1);
        }
}

TEST(a_photo_in_each_orientation_comes_upright) {
    // Each has an entry for the width before the one for the orientation.
    uint8_t little[] = "Exif\0\0II*\0\x08\0\0\0\2\0\0\1\3\0\1\0\0\0\7\0\0\0\x12\1\3\0\1\0\0\0?\0\0";
    uint8_t big[] = "Exif\0\0MM\0*\0\0\0\x08\0\2\1\0\0\3\0\0\0\1\0\7\0\0\1\x12\0\3\0\0\0\1\0?\0";
    for (int orientation = 1; orientation <= 8; orientation++) {
        little[36] = big[37] = orientation;
        Sample sample = photo(orientation);
        sample.exif_size = sizeof little;
        sample.exif = little;
        assert_upright(load_sample(&sample));
        sample.exif = big;
        assert_upright(load_sample(&sample));
    }
}

TEST(broken_exif_data_is_passed_over) {
    Uint64 seed = 3;
    for (int round = 0; round < 100; round++) {
        uint8_t exif[48] = "Exif\0\0II*\0\x08\0\0\0";
        for (int i = round % 2 ? 10 : 14; i < km_count(exif); i++) exif[i] = SDL_rand_r(&seed, 256);
        Sample sample = photo(1);
        sample.exif = exif;
        sample.exif_size = 1 + SDL_rand_r(&seed, sizeof exif);
        assert_upright(load_sample(&sample));
    }
}

TEST(saving_shows_white_through_transparency) {
    KmImage image = km_image(300, 600);
    for (int i = 0; i < 300 * 150; i++) km_image_pixels(image)[i] = (KmPixel){0, 0, 255, 102};
    // Noise makes the file larger than one step of the output buffer.
    Uint64 seed = 4;
    for (int i = 300 * 200; i < 300 * 600; i++)
        km_image_pixels(image)[i] =
            (KmPixel){SDL_rand_r(&seed, 256), SDL_rand_r(&seed, 256), SDL_rand_r(&seed, 256), 255};
    const char *path = scratch_path("glass.JPeG");
    assert_true(km_image_save(image, path));
    KmImage loaded = km_image_load(path);
    assert_pixel(loaded, 50, 50, 153, 153, 255, 255, 2);
    assert_pixel(loaded, 50, 175, 255, 255, 255, 255, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(grey_colour_and_progressive_files_load),
        cmocka_unit_test(inks_become_light),
        cmocka_unit_test(a_photo_in_each_orientation_comes_upright),
        cmocka_unit_test(broken_exif_data_is_passed_over),
        cmocka_unit_test(saving_shows_white_through_transparency),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
