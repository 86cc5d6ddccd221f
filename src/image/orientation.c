// Cameras store a photo as the sensor saw it, and note in its EXIF data which way is up.
#include "image/format.h"

#include <string.h>

enum { ORIENTATION_TAG = 0x0112, ENTRY_SIZE = 12, UPRIGHT = 1, TILE = 32 };

// Zero past the end of the data.
static uint32_t read_number(const uint8_t *exif, size_t size, size_t at, size_t length) {
    if (at > size || length > size - at) return 0;
    bool big_endian = exif[0] == 'M';
    uint32_t value = 0;
    for (size_t i = 0; i < length; i++)
        value = value << 8 | exif[at + (big_endian ? i : length - 1 - i)];
    return value;
}

static uint32_t find_orientation(const uint8_t *exif, size_t size) {
    if (size < 8 || (memcmp(exif, "II*\0", 4) != 0 && memcmp(exif, "MM\0*", 4) != 0))
        return UPRIGHT;
    size_t directory = read_number(exif, size, 4, 4);
    size_t count = read_number(exif, size, directory, 2);
    for (size_t i = 0; i < count; i++) {
        size_t entry = directory + 2 + i * ENTRY_SIZE;
        if (read_number(exif, size, entry, 2) == ORIENTATION_TAG)
            return read_number(exif, size, entry + 8, 2);
    }
    return UPRIGHT;
}

const char *km__turn_upright(Bitmap *bitmap, const uint8_t *exif, size_t size) {
    // How the stored picture is walked to get the upright one, for orientations 2 to 8.
    static const struct {
        bool from_right, from_bottom, transposed;
    } walks[] = {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 1}, {0, 1, 1}, {1, 1, 1}, {1, 0, 1}};
    uint32_t index = find_orientation(exif, size) - 2;
    if (index >= (uint32_t)km_count(walks)) return NULL;

    bool transposed = walks[index].transposed;
    int w = transposed ? bitmap->h : bitmap->w, h = transposed ? bitmap->w : bitmap->h;
    Bitmap upright;
    const char *cause = km__bitmap_new(w, h, &upright);
    if (cause) return cause;

    int across = walks[index].from_right ? -1 : 1;
    int down = walks[index].from_bottom ? -bitmap->w : bitmap->w;
    int first = (across < 0 ? bitmap->w - 1 : 0) + (down < 0 ? (bitmap->h - 1) * bitmap->w : 0);
    int step_x = transposed ? down : across, step_y = transposed ? across : down;
    // Narrow strips keep the rows being read in the cache.
    for (int left = 0; left < w; left += TILE)
        for (int y = 0; y < h; y++)
            for (int x = left; x < min_int(left + TILE, w); x++)
                upright.pixels[y * w + x] = bitmap->pixels[first + x * step_x + y * step_y];
    free(bitmap->pixels);
    *bitmap = upright;
    return NULL;
}
