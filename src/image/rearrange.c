// Operations that move pixels and change none: copying, cropping, flipping and turning.
#include "image/channels.h"

constexpr int TILE = 32;

const char *km__bitmap_copy(const Bitmap *bitmap, Bitmap *out) {
    const char *cause = km__bitmap_new(bitmap->w, bitmap->h, out);
    if (!cause) memcpy(out->pixels, bitmap->pixels, bytes_of(bitmap));
    return cause;
}

const char *km__bitmap_walk(const Bitmap *bitmap, Walk walk, Bitmap *out) {
    int w = walk.transposed ? bitmap->h : bitmap->w, h = walk.transposed ? bitmap->w : bitmap->h;
    const char *cause = km__bitmap_new(w, h, out);
    if (cause) return cause;

    ptrdiff_t across = walk.from_right ? -1 : 1, down = walk.from_bottom ? -bitmap->w : bitmap->w;
    ptrdiff_t step_x = walk.transposed ? down : across, step_y = walk.transposed ? across : down;
    const KmPixel *first = row_of(bitmap, walk.from_bottom ? bitmap->h - 1 : 0) +
                           (walk.from_right ? bitmap->w - 1 : 0);
    KmPixel *pixels = out->pixels;
    // Tiles keep both the rows being read and those being written in the cache.
    for (int top = 0; top < h; top += TILE)
        for (int left = 0; left < w; left += TILE)
            for (ptrdiff_t y = top; y < min_int(top + TILE, h); y++)
                for (ptrdiff_t x = left; x < min_int(left + TILE, w); x++)
                    pixels[y * w + x] = first[x * step_x + y * step_y];
    return nullptr;
}

KmImage km_image_turned(KmImage image, int quarter_turns) {
    static const Walk walks[] = {{0, 0, 0}, {0, 1, 1}, {1, 1, 0}, {1, 0, 1}};
    const Bitmap *bitmap = km__image_bitmap(image);
    Bitmap turned = {};
    const char *cause = bitmap
                            ? km__bitmap_walk(bitmap, walks[(unsigned)quarter_turns % 4], &turned)
                            : km_error(image);
    return km__image_result(turned, cause, "turn an image", nullptr);
}

KmImage km_image_copy(KmImage image) {
    const Bitmap *bitmap = km__image_bitmap(image);
    Bitmap copy = {};
    const char *cause = bitmap ? km__bitmap_copy(bitmap, &copy) : km_error(image);
    return km__image_result(copy, cause, "copy an image", nullptr);
}

static int nearest_edge(float coordinate) {
    return (int)lroundf(km_clamp(coordinate, -2 * KM_MAX_IMAGE_PIXELS, 2 * KM_MAX_IMAGE_PIXELS));
}

static const char *crop(const Bitmap *bitmap, KmRect part, Bitmap *out) {
    if (!isfinite(part.x + part.y + part.w + part.h)) return "the rectangle is NaN or infinite";
    PixelBox box = {nearest_edge(part.x), nearest_edge(part.y), nearest_edge(part.x + part.w),
                    nearest_edge(part.y + part.h)};
    const char *cause = km__bitmap_new(box.x1 - box.x0, box.y1 - box.y0, out);
    if (cause) return cause;
    PixelBox inside = box_overlap(box, whole_of(bitmap));
    for (int y = inside.y0; y < inside.y1; y++)
        memcpy(row_of(out, y - box.y0) + (inside.x0 - box.x0), row_of(bitmap, y) + inside.x0,
               (size_t)(inside.x1 - inside.x0) * sizeof(KmPixel));
    return nullptr;
}

KmImage km_image_cropped(KmImage image, KmRect part) {
    const Bitmap *bitmap = km__image_bitmap(image);
    Bitmap cropped = {};
    const char *cause = bitmap ? crop(bitmap, part, &cropped) : km_error(image);
    return km__image_result(cropped, cause, "crop an image", nullptr);
}

static void swap_pixels(KmPixel *restrict a, KmPixel *restrict b, ptrdiff_t step, int count) {
    for (ptrdiff_t i = 0; i < count; i++) {
        uint32_t first = word_of(a + i);
        set_word(a + i, word_of(b + i * step));
        set_word(b + i * step, first);
    }
}

void km__bitmap_flip_x(Bitmap *bitmap) {
    for (int y = 0; y < bitmap->h; y++)
        swap_pixels(row_of(bitmap, y), row_of(bitmap, y) + bitmap->w - 1, -1, bitmap->w / 2);
}

void km_image_flip_x(KmImage image) {
    Bitmap *bitmap = km__image_to_change(image);
    if (bitmap) km__bitmap_flip_x(bitmap);
}

void km_image_flip_y(KmImage image) {
    Bitmap *bitmap = km__image_to_change(image);
    for (int y = 0; bitmap && y < bitmap->h / 2; y++)
        swap_pixels(row_of(bitmap, y), row_of(bitmap, bitmap->h - 1 - y), 1, bitmap->w);
}
