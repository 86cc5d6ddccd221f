#include "samples.h"
#include "support/picture.h"

static Uint64 seed = 3;

static KmImage noise(int w, int h, int least_alpha) {
    KmImage image = km_image(w, h);
    for (int i = 0; i < w * h; i++)
        km_image_pixels(image)[i] =
            (KmPixel){SDL_rand_r(&seed, 256), SDL_rand_r(&seed, 256), SDL_rand_r(&seed, 256),
                      least_alpha + SDL_rand_r(&seed, 256 - least_alpha)};
    return image;
}

// Each pixel's red is its character in `rows`.
static KmImage lettered(const char *rows, int w) {
    KmImage image = km_image(w, (int)strlen(rows) / w);
    for (int i = 0; rows[i]; i++) km_image_pixels(image)[i] = (KmPixel){rows[i], 0, 0, 255};
    return image;
}

static void assert_letters(KmImage image, const char *rows, int w) {
    assert_int_equal(km_image_size(image).w, w);
    assert_int_equal(km_image_size(image).h, strlen(rows) / w);
    for (int i = 0; rows[i]; i++)
        assert_int_equal(km_image_pixels(image)[i].a ? km_image_pixels(image)[i].r : '.', rows[i]);
}

TEST(a_pixel_keeps_every_level_and_the_outside_is_transparent) {
    KmImage image = km_image(2, 2), copy = km_image(2, 2);
    for (int level = 0; level < 256; level++) {
        km_image_pixels(image)[3] = (KmPixel){level, 255 - level, 7, level / 2};
        assert_near(km_image_get(image, 1, 1).r, level / 255.0, 1e-7);
        km_image_set(copy, 1, 1, km_image_get(image, 1, 1));
        km_image_set(copy, 2, 0, KM_WHITE);
        km_image_set(copy, 0, -1, KM_WHITE);
        assert_memory_equal(km_image_pixels(copy), km_image_pixels(image), 4 * sizeof(KmPixel));
    }
    assert_true(km_image_get(image, -1, 2).a == 0);
    km_image_set(image, 0, 0, km_rgba(NAN, -1, INFINITY, 2));
    assert_pixel(image, 0, 0, 0, 0, 255, 255, 0);
}

TEST(pixels_go_where_they_should) {
    KmImage image = lettered("abcdef", 3);
    assert_letters(km_image_turned(image, 1), "daebfc", 2);
    assert_letters(km_image_turned(image, 2), "fedcba", 3);
    assert_letters(km_image_turned(image, -1), "cfbead", 2);
    assert_letters(km_image_turned(image, 8), "abcdef", 3);
    assert_letters(km_image_cropped(image, km_rect(0.9f, 0.2f, 2, 1)), "bc", 2);
    assert_letters(km_image_cropped(image, km_rect(-1, 1, 3, 2)), ".de...", 3);
    assert_letters(km_image_cropped(image, km_rect(9, -9, 1, 1)), ".", 1);
    KmImage copy = km_image_copy(image);
    km_image_flip_x(image);
    assert_letters(image, "cbafed", 3);
    km_image_flip_y(copy);
    assert_letters(copy, "defabc", 3);

    KmImage large = noise(75, 41, 0), twice = km_image_turned(km_image_turned(large, 1), 1);
    km_image_flip_x(twice);
    km_image_flip_y(twice);
    assert_memory_equal(km_image_pixels(twice), km_image_pixels(large), 75 * 41 * sizeof(KmPixel));
}

typedef double Weight(double distance, double width);

static double gaussian(double distance, double sigma) {
    return exp(-distance * distance / (2 * sigma * sigma));
}

static double sinc(double x) { return x == 0 ? 1 : sin(M_PI * x) / (M_PI * x); }

static double lanczos(double distance, double step) {
    double x = distance / fmax(step, 1);
    return fabs(x) < 3 ? sinc(x) * sinc(x / 3) : 0;
}

// By the definition: a mean of every pixel, weighted by the kernel and by alpha.
static KmPixel weighted_mean(KmImage image, double x, double y, Weight *weight, double across,
                             double down) {
    double sums[3] = {}, alpha = 0, total = 0;
    for (int v = 0; v < km_image_size(image).h; v++)
        for (int u = 0; u < km_image_size(image).w; u++) {
            KmPixel p = pixel_at(image, u, v);
            double share = weight(u + 0.5 - x, across) * weight(v + 0.5 - y, down);
            for (int i = 0; i < 3; i++) sums[i] += share * p.a * ((uint8_t *)&p)[i];
            alpha += share * p.a;
            total += share;
        }
    const double levels[] = {sums[0] / alpha, sums[1] / alpha, sums[2] / alpha, alpha / total};
    KmPixel mean;
    for (int i = 0; i < 4; i++)
        ((uint8_t *)&mean)[i] = (uint8_t)lround(fmin(fmax(levels[i], 0), 255));
    return mean;
}

TEST(resizing_is_the_lanczos_filter_at_any_ratio) {
    for (int round = 0; round < 80; round++) {
        int sides[4];
        for (int i = 0; i < 4; i++) sides[i] = 1 + SDL_rand_r(&seed, SDL_rand_r(&seed, 3) ? 40 : 3);
        KmImage image = noise(sides[0], sides[1], 100);
        KmImage resized = km_image_resized(image, sides[2], sides[3]);
        double across = (double)sides[0] / sides[2], down = (double)sides[1] / sides[3];
        for (int probe = 0; probe < 30; probe++) {
            int x = SDL_rand_r(&seed, sides[2]), y = SDL_rand_r(&seed, sides[3]);
            KmPixel mean =
                weighted_mean(image, (x + 0.5) * across, (y + 0.5) * down, lanczos, across, down);
            assert_in_range(pixel_difference(pixel_at(resized, x, y), mean), 0, 1);
        }
    }
}

TEST(blurring_is_the_gaussian_at_any_sigma) {
    const float sigmas[] = {0.1f, 0.3f, 0.7f, 1, 2.2f, 2.3f, 3.7f, 9, 25, 300, 1e30f, INFINITY};
    for (int round = 0; round < 3 * km_count(sigmas); round++) {
        float sigma = sigmas[round % km_count(sigmas)];
        int w = 1 + SDL_rand_r(&seed, 70), h = round % 5 ? 1 + SDL_rand_r(&seed, 70) : 1;
        KmImage image = noise(w, h, 30);
        for (int i = 0; i < w * h; i++)
            km_image_pixels(image)[i].r = (i % w < w / 3) == (i / w < h / 2) ? 255 : 0;
        KmImage blurred = km_image_copy(image);
        km_image_blur(blurred, sigma);
        for (int probe = 0; probe < 40; probe++) {
            int x = SDL_rand_r(&seed, w), y = SDL_rand_r(&seed, h);
            KmPixel mean = weighted_mean(image, x + 0.5, y + 0.5, gaussian, sigma, sigma);
            assert_in_range(pixel_difference(pixel_at(blurred, x, y), mean), 0, 1);
        }
    }
}

TEST(the_colour_of_transparent_pixels_never_shows) {
    KmImage image = km_image(40, 40);
    for (int i = 0; i < 40 * 40; i++)
        km_image_pixels(image)[i] =
            i % 40 < 20 ? (KmPixel){10, 200, 90, 255} : (KmPixel){255, 0, 255, 0};
    KmImage results[] = {km_image_resized(image, 17, 9), km_image_resized(image, 99, 50),
                         km_image_copy(image), km_image_copy(image)};
    km_image_blur(results[2], 1.5f);
    km_image_blur(results[3], 6);
    for (int i = 0; i < km_count(results); i++)
        for (int x = 0; x < km_image_size(results[i]).w; x++) {
            KmPixel p = pixel_at(results[i], x, 4);
            assert_true(!p.a || (p.r == 10 && p.g == 200 && p.b == 90));
        }
}

TEST(adjustments_give_what_css_filters_do) {
    const struct {
        KmAdjustment adjustment;
        KmPixel expected;
    } cases[] = {{{.hue = 0}, {200, 100, 50, 80}},
                 {{.saturation = -1}, {118, 118, 118, 80}},
                 {{.saturation = 0.5f}, {241, 91, 16, 80}},
                 {{.hue = KM_PI}, {35, 135, 185, 80}},
                 {{.hue = KM_PI / 2}, {50, 146, 35, 80}},
                 {{.contrast = 0.5f}, {236, 86, 11, 80}},
                 {{.contrast = -9}, {128, 128, 128, 80}},
                 {{.brightness = 0.4f, .invert = true}, {0, 53, 103, 80}},
                 {{.transparency = 0.25f}, {200, 100, 50, 60}}};
    for (int i = 0; i < km_count(cases); i++) {
        KmImage image = km_image(19, 1);
        for (int x = 0; x < 19; x++) km_image_pixels(image)[x] = (KmPixel){200, 100, 50, 80};
        km_image_adjust_by(image, &cases[i].adjustment);
        for (int x = 0; x < 19; x++)
            assert_memory_equal(km_image_pixels(image) + x, &cases[i].expected, sizeof(KmPixel));
    }
}

TEST(bad_arguments_change_nothing) {
    capture_log();
    KmImage image = lettered("abcd", 2), failed = km_image(0, 0);
    km_image_blur(image, NAN);
    km_image_blur(image, -3);
    km_image_adjust(image, .hue = INFINITY);
    km_image_adjust_by(image, nullptr);
    assert_letters(image, "abcd", 2);
    assert_int_equal(logged_count(), 3);
    assert_contains(km_error(km_image_resized(image, -1, 2)), "at least 1 by 1");
    assert_contains(km_error(km_image_resized(image, 99999, 99999)), "over the limit");
    assert_contains(km_error(km_image_cropped(image, km_rect(0, 0, 1e20f, 1))), "over the limit");
    assert_contains(km_error(km_image_cropped(image, km_rect(NAN, 0, 1, 1))), "NaN");
    assert_false(km_ok(km_image_copy(failed)) || km_ok(km_image_turned(failed, 1)) ||
                 km_ok(km_image_resized(failed, 1, 1)) || km_image_get(failed, 0, 0).a);
    km_image_flip_x(failed);
    km_image_flip_y(failed);
    km_image_blur(failed, 3);
    km_image_set(failed, 0, 0, KM_WHITE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pixel_keeps_every_level_and_the_outside_is_transparent),
        cmocka_unit_test(pixels_go_where_they_should),
        cmocka_unit_test(resizing_is_the_lanczos_filter_at_any_ratio),
        cmocka_unit_test(blurring_is_the_gaussian_at_any_sigma),
        cmocka_unit_test(the_colour_of_transparent_pixels_never_shows),
        cmocka_unit_test(adjustments_give_what_css_filters_do),
        cmocka_unit_test(bad_arguments_change_nothing),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
