// Pictures in main memory.
#include "calls/area.h"
#include "calls/assets.h"

// A vast one would make every later call slow by right.
static void keep_if_small(KmImage image) {
    KmSize size = km_image_size(image);
    expect_within((double)size.w * size.h, km_ok(image), KM_MAX_IMAGE_PIXELS);
    if (size.w * size.h < 200000)
        keep(IMAGE, image.id);
    else
        km_free(image);
}

static KmImage new_image(void) {
    KmSize size = any_size();
    return km_image(size.w, size.h);
}

static void write_last_pixel(KmImage image) {
    KmSize size = km_image_size(image);
    KmPixel *pixels = km_image_pixels(image);
    expect(!pixels == !size.w);
    if (pixels) pixels[size.w * size.h - 1] = (KmPixel){1, 2, 3, (uint8_t)below(256)};
}

void image_calls(void) {
    MAKE(IMAGE, new_image());
    MAKE(IMAGE, km_image_load(any_path_of("a.png", "a.png", "a.jpg", "a.gif", "a.svg", "a.webp",
                                          "a.bmp", "a.tga")));
    SELDOM(KmBytes file = any_content_like("a.png");
           keep_if_small(km_image_decode(file.data, file.size)));
    SELDOM(KmSize size = any_size();
           keep_if_small(km_image_load_svg(any_path_of("a.svg"), size.w, size.h)));
    SELDOM(KmSize size = any_size(); keep_if_small(
               km_image_parse_svg((char *)any_content_like("a.svg").data, size.w, size.h)));
    SELDOM(km_image_save(any_image(), any_output(any_bool() ? "out.png" : "out.jpg")));

    CALL(write_last_pixel(any_image()));
    CALL(expect_within(km_image_get(any_image(), any_int(-1, 40), any_int(-1, 40)).a, 0, 1));
    CALL(km_image_set(any_image(), any_int(-1, 40), any_int(-1, 40), any_color()));

    CALL(keep_if_small(km_image_copy(any_image())));
    CALL(keep_if_small(km_image_cropped(any_image(), any_rect())));
    CALL(keep_if_small(km_image_turned(any_image(), any_int(-4, 4))));
    CALL(KmSize size = any_size(); keep_if_small(km_image_resized(any_image(), size.w, size.h)));
    CALL(km_image_flip_x(any_image()));
    CALL(km_image_flip_y(any_image()));
    CALL(km_image_blur(any_image(), any_bool() ? any_float(0, 3) : any_length()));
    CALL(km_image_adjust_by(any_image(),
                            OPTIONS(KmAdjustment, MAYBE(any_angle()), MAYBE(any_float(-1, 1)),
                                    MAYBE(any_float(-1, 1)), MAYBE(any_float(-1, 1)), one_in(4),
                                    MAYBE(any_share()))));
}
