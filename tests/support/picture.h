// Drawing under test, and measuring what was drawn.
#ifndef KOMA_TESTS_PICTURE_H
#define KOMA_TESTS_PICTURE_H

#include "support/test.h"

// A group set-up for CMocka: opens a 640 by 480 window and starts its first frame.
int open_test_window(void **state);

// Starts a frame, and points drawing at a new transparent canvas.
void begin_picture(int w, int h);
// That canvas's pixels.
KmImage end_picture(void);

KmPixel pixel_at(KmImage image, int x, int y);
// The sum of alpha, where an opaque pixel is 1.
double ink(KmImage image);
// The centre of that ink.
KmVec2 ink_center(KmImage image);
// The smallest rectangle around the pixels whose alpha is not 0.
KmRect ink_bounds(KmImage image);
// The largest difference, from 0 to 255, in any premultiplied channel of two pixels, or of two
// images of one size.
int pixel_difference(KmPixel a, KmPixel b);
int largest_difference(KmImage a, KmImage b);

#define assert_pixel(image, x, y, r, g, b, a, tolerance) \
    check_pixel(image, x, y, (KmPixel){r, g, b, a}, tolerance, __FILE__, __LINE__)
void check_pixel(KmImage image, int x, int y, KmPixel expected, int tolerance, const char *file,
                 int line);

#endif
