#include "support/picture.h"

static KmTexture canvas;

int open_test_window(void **state) {
    return km_open("Koma test", .size = {640, 480}) && km_frame() ? 0 : -1;
}

void begin_picture(int w, int h) {
    assert_true(km_frame());
    km_free(canvas);
    canvas = km_canvas(w, h);
    km_target(canvas);
}

KmImage end_picture(void) { return km_texture_read(canvas); }

KmPixel pixel_at(KmImage image, int x, int y) {
    KmSize size = km_image_size(image);
    assert_true(x >= 0 && y >= 0 && x < size.w && y < size.h);
    return km_image_pixels(image)[y * size.w + x];
}

double ink(KmImage image) {
    KmSize size = km_image_size(image);
    const KmPixel *pixels = km_image_pixels(image);
    double sum = 0;
    for (int i = 0; i < size.w * size.h; i++) sum += pixels[i].a;
    return sum / 255;
}

KmVec2 ink_center(KmImage image) {
    KmSize size = km_image_size(image);
    const KmPixel *pixel = km_image_pixels(image);
    double sum_x = 0, sum_y = 0, total = ink(image) * 255;
    for (int y = 0; y < size.h; y++)
        for (int x = 0; x < size.w; x++, pixel++) {
            sum_x += (x + 0.5) * pixel->a;
            sum_y += (y + 0.5) * pixel->a;
        }
    return km_vec2(sum_x / total, sum_y / total);
}

KmRect ink_bounds(KmImage image) {
    KmSize size = km_image_size(image);
    const KmPixel *pixel = km_image_pixels(image);
    int left = size.w, top = size.h, right = 0, bottom = 0;
    for (int y = 0; y < size.h; y++)
        for (int x = 0; x < size.w; x++, pixel++) {
            if (!pixel->a) continue;
            if (x < left) left = x;
            if (y < top) top = y;
            if (x >= right) right = x + 1;
            bottom = y + 1;
        }
    return right ? km_rect(left, top, right - left, bottom - top) : km_rect(0, 0, 0, 0);
}

static int difference(KmPixel a, KmPixel b) {
    int steps[] = {a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a}, largest = 0;
    for (int i = 0; i < 4; i++)
        if (abs(steps[i]) > largest) largest = abs(steps[i]);
    return largest;
}

static KmPixel premultiplied(KmPixel p) {
    return (KmPixel){(p.r * p.a + 127) / 255, (p.g * p.a + 127) / 255, (p.b * p.a + 127) / 255,
                     p.a};
}

int pixel_difference(KmPixel a, KmPixel b) {
    return difference(premultiplied(a), premultiplied(b));
}

int largest_difference(KmImage a, KmImage b) {
    KmSize size = km_image_size(a);
    assert_true(size.w > 0 && size.w == km_image_size(b).w && size.h == km_image_size(b).h);
    const KmPixel *first = km_image_pixels(a), *second = km_image_pixels(b);
    int largest = 0;
    for (int i = 0; i < size.w * size.h; i++) {
        int step = pixel_difference(first[i], second[i]);
        if (step > largest) largest = step;
    }
    return largest;
}

void check_pixel(KmImage image, int x, int y, KmPixel expected, int tolerance, const char *file,
                 int line) {
    KmPixel actual = pixel_at(image, x, y);
    if (difference(actual, expected) <= tolerance) return;
    print_error("pixel (%d, %d) is (%d, %d, %d, %d), not (%d, %d, %d, %d) within %d\n", x, y,
                actual.r, actual.g, actual.b, actual.a, expected.r, expected.g, expected.b,
                expected.a, tolerance);
    _fail(file, line);
}
