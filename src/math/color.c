#include "base/compiler.h"

#include <koma/color.h>
#include <koma/motion.h>

#include <stdlib.h>
#include <string.h>

// A float canvas can keep bright colours, but those are seldom whole numbers up to 255.
static bool is_byte(float channel) {
    return channel >= 0 && channel <= 255 && channel == floorf(channel);
}

void km_detail_check_channels(float r, float g, float b) {
    if (is_byte(r) && is_byte(g) && is_byte(b))
        km_log(
            "a colour's channels go from 0 to 1, not to 255: divide them by 255.0f, or use km_hex");
}

bool km_color_parse(const char *text, KmColor *color) {
    static const char spaces[] = " \t\r\n";
    if (!text || !color) return false;
    text += strspn(text, spaces);
    text += *text == '#';
    size_t digits = strspn(text, "0123456789abcdefABCDEF");
    if (digits != 3 && digits != 4 && digits != 6 && digits != 8) return false;
    if (text[digits + strspn(text + digits, spaces)]) return false;

    unsigned long value = strtoul(text, nullptr, 16), full = digits > 4 ? 255 : 15;
    float channels[4] = {0, 0, 0, 1};
    for (int i = digits % 3 ? 3 : 2; i >= 0; i--, value /= full + 1)
        channels[i] = (float)(value & full) / (float)full;
    *color = km_rgba(channels[0], channels[1], channels[2], channels[3]);
    return true;
}

KmColor km_hsv(float hue, float saturation, float value) {
    if (saturation >= 8)
        km_log("km_hsv takes a hue in radians, such as 120 * KM_DEGREE, and the rest from 0 to 1");
    float sixths = km_wrapped((double)hue, 0, KM_TAU) * (6 / KM_TAU);
    float chroma = value * km_clamp(saturation, 0, 1);
    return km_rgb(value - chroma * km_clamp(2 - fabsf(sixths - 3), 0, 1),
                  value - chroma * km_clamp(fabsf(sixths - 2) - 1, 0, 1),
                  value - chroma * km_clamp(fabsf(sixths - 4) - 1, 0, 1));
}

KmHsv km_to_hsv(KmColor c) {
    float value = max_float(c.r, max_float(c.g, c.b));
    float chroma = value - min_float(c.r, min_float(c.g, c.b));
    if (!(chroma > 0 && value > 0)) return (KmHsv){0, 0, value};
    float sixths = value == c.r   ? (c.g - c.b) / chroma
                   : value == c.g ? (c.b - c.r) / chroma + 2
                                  : (c.r - c.g) / chroma + 4;
    return (KmHsv){km_wrapped((double)(sixths * (KM_TAU / 6)), 0, KM_TAU), chroma / value, value};
}
