// Cameras store a photo as the sensor saw it, and note in its EXIF data which way is up.
#include "image/format.h"

#include <string.h>

constexpr int ORIENTATION_TAG = 0x0112;
constexpr int ENTRY_SIZE = 12;
constexpr int UPRIGHT = 1;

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
    // For orientations 2 to 8.
    static const Walk walks[] = {{1, 0, 0}, {1, 1, 0}, {0, 1, 0}, {0, 0, 1},
                                 {0, 1, 1}, {1, 1, 1}, {1, 0, 1}};
    static const char label[] = "Exif\0";
    size_t start = size > sizeof label && !memcmp(exif, label, sizeof label) ? sizeof label : 0;
    uint32_t index = find_orientation(exif + start, size - start) - 2;
    if (index >= (uint32_t)km_count(walks)) return nullptr;

    Bitmap stored = *bitmap;
    const char *cause = km__bitmap_walk(&stored, walks[index], bitmap);
    free(stored.pixels);
    return cause;
}
