// Colours by number, by hue and by name.
#ifndef KM_COLOR_H
#define KM_COLOR_H

#include "base.h"

KM_BEGIN_C

// In sRGB, from 0 to 1, and not multiplied by its alpha. Only km_float_canvas keeps values above 1.
typedef struct KmColor {
    float r, g, b, a;
} KmColor;

void km_detail_check_channels(float r, float g, float b);

// These make a colour from red, green, blue and alpha, from 0 to 1. Without alpha, it is opaque.
KM_INLINE KmColor km_rgba(float r, float g, float b, float a) {
    if (KM_DETAIL_CAN_CHECK(r + g + b > 32) && r + g + b > 32) km_detail_check_channels(r, g, b);
    return KM_VALUE(KmColor, r, g, b, a);
}
KM_INLINE KmColor km_rgb(float r, float g, float b) { return km_rgba(r, g, b, 1); }
// Gives a colour with its alpha multiplied by `opacity`.
KM_INLINE KmColor km_faded(KmColor color, float opacity) {
    return KM_VALUE(KmColor, color.r, color.g, color.b, color.a * opacity);
}

// Gives a colour multiplied by another, channel by channel.
KM_INLINE KmColor km_tinted(KmColor color, KmColor tint) {
    return KM_VALUE(KmColor, color.r * tint.r, color.g * tint.g, color.b * tint.b,
                    color.a * tint.a);
}

// Makes a grey, from 0 for black to 1 for white.
KM_INLINE KmColor km_gray(float level) { return km_rgb(level, level, level); }

#define KM_DETAIL_HEX(rgb)                                                               \
    KM_VALUE(KmColor, (float)((rgb) >> 16 & 255) / 255, (float)((rgb) >> 8 & 255) / 255, \
             (float)((rgb) & 255) / 255, 1)
// Makes an opaque colour from a number such as 0xFF8800.
KM_INLINE KmColor km_hex(uint32_t rgb) {
    if (KM_DETAIL_CAN_CHECK(rgb) && rgb >> 24)
        km_log("km_hex takes 0xRRGGBB; km_faded gives a colour an alpha");
    return KM_DETAIL_HEX(rgb);
}
// Reads a colour from "#rgb", "#rgba", "#rrggbb" or "#rrggbbaa". The # may be left out, and spaces
// may surround the text. For any other text it gives false, logs nothing, and leaves `color` alone.
bool km_color_parse(const char *text, KmColor *color);

// The hue is an angle: 0 is red, 120 * KM_DEGREE is green, and it goes round. The rest is 0 to 1.
typedef struct KmHsv {
    float hue, saturation, value;
} KmHsv;

// Makes an opaque colour from a hue angle, and a saturation and value from 0 to 1.
KmColor km_hsv(float hue, float saturation, float value);
// Gives a colour's hue, saturation and value. The hue is from 0 up to KM_TAU, and is 0 for a grey.
KmHsv km_to_hsv(KmColor color);

// Gives the colour at `t`, from 0 to 1, along a row of evenly spaced colours. With none, it is
// transparent.
KmColor km_ramp(const KmColor *colors, int count, float t);
// These turn a number from 0 to 1 into a colour, for charts and heat maps. Viridis and magma grow
// evenly lighter, and turbo is a rainbow.
KmColor km_viridis(float t);
KmColor km_magma(float t);
KmColor km_turbo(float t);

#define KM_TRANSPARENT KM_VALUE(KmColor, 0, 0, 0, 0)
#define KM_BLACK KM_VALUE(KmColor, 0, 0, 0, 1)
#define KM_WHITE KM_VALUE(KmColor, 1, 1, 1, 1)

// These have the values of the CSS colours with the same names.
#define KM_GRAY KM_DETAIL_HEX(0x808080)
#define KM_SILVER KM_DETAIL_HEX(0xc0c0c0)
#define KM_SLATE_GRAY KM_DETAIL_HEX(0x708090)
#define KM_IVORY KM_DETAIL_HEX(0xfffff0)
#define KM_BEIGE KM_DETAIL_HEX(0xf5f5dc)
#define KM_RED KM_DETAIL_HEX(0xff0000)
#define KM_CRIMSON KM_DETAIL_HEX(0xdc143c)
#define KM_MAROON KM_DETAIL_HEX(0x800000)
#define KM_TOMATO KM_DETAIL_HEX(0xff6347)
#define KM_CORAL KM_DETAIL_HEX(0xff7f50)
#define KM_SALMON KM_DETAIL_HEX(0xfa8072)
#define KM_ORANGE KM_DETAIL_HEX(0xffa500)
#define KM_GOLD KM_DETAIL_HEX(0xffd700)
#define KM_YELLOW KM_DETAIL_HEX(0xffff00)
#define KM_KHAKI KM_DETAIL_HEX(0xf0e68c)
#define KM_TAN KM_DETAIL_HEX(0xd2b48c)
#define KM_CHOCOLATE KM_DETAIL_HEX(0xd2691e)
#define KM_BROWN KM_DETAIL_HEX(0xa52a2a)
#define KM_OLIVE KM_DETAIL_HEX(0x808000)
#define KM_LIME KM_DETAIL_HEX(0x00ff00)
#define KM_LIME_GREEN KM_DETAIL_HEX(0x32cd32)
#define KM_GREEN KM_DETAIL_HEX(0x008000)
#define KM_FOREST_GREEN KM_DETAIL_HEX(0x228b22)
#define KM_SEA_GREEN KM_DETAIL_HEX(0x2e8b57)
#define KM_TEAL KM_DETAIL_HEX(0x008080)
#define KM_TURQUOISE KM_DETAIL_HEX(0x40e0d0)
#define KM_CYAN KM_DETAIL_HEX(0x00ffff)
#define KM_SKY_BLUE KM_DETAIL_HEX(0x87ceeb)
#define KM_STEEL_BLUE KM_DETAIL_HEX(0x4682b4)
#define KM_DODGER_BLUE KM_DETAIL_HEX(0x1e90ff)
#define KM_ROYAL_BLUE KM_DETAIL_HEX(0x4169e1)
#define KM_BLUE KM_DETAIL_HEX(0x0000ff)
#define KM_NAVY KM_DETAIL_HEX(0x000080)
#define KM_MIDNIGHT_BLUE KM_DETAIL_HEX(0x191970)
#define KM_INDIGO KM_DETAIL_HEX(0x4b0082)
#define KM_PURPLE KM_DETAIL_HEX(0x800080)
#define KM_ORCHID KM_DETAIL_HEX(0xda70d6)
#define KM_VIOLET KM_DETAIL_HEX(0xee82ee)
#define KM_LAVENDER KM_DETAIL_HEX(0xe6e6fa)
#define KM_MAGENTA KM_DETAIL_HEX(0xff00ff)
#define KM_HOT_PINK KM_DETAIL_HEX(0xff69b4)
#define KM_PINK KM_DETAIL_HEX(0xffc0cb)

KM_END_C

#endif
