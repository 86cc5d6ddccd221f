// Colour adjustments. Together they make one matrix, so any number of them take one pass.
#include "base/log.h"
#include "image/channels.h"

typedef struct ColorMatrix {
    float rows[3][3];
    float offset, opacity;
} ColorMatrix;

// The hue and saturation are those of CSS filters.
static ColorMatrix matrix_of(const KmAdjustment *adjustment) {
    static const float luma[3] = {0.213f, 0.715f, 0.072f};
    static const float quarter_turn[3][3] = {
        {-0.213f, -0.715f, 0.928f}, {0.143f, 0.140f, -0.283f}, {-0.787f, 0.715f, 0.072f}};
    KmVec2 turn = km_polar(max_float(1 + adjustment->saturation, 0), adjustment->hue);
    float contrast = max_float(1 + adjustment->contrast, 0);
    float offset = (1 - contrast) / 2 + adjustment->brightness;
    float gain = adjustment->invert ? -contrast : contrast;

    ColorMatrix matrix = {.offset = 255 * (adjustment->invert ? 1 - offset : offset),
                          .opacity = 1 - adjustment->transparency};
    for (int i = 0; i < 3; i++)
        for (int j = 0; j < 3; j++)
            matrix.rows[i][j] = gain * (luma[j] + turn.x * ((float)(i == j) - luma[j]) +
                                        turn.y * quarter_turn[i][j]);
    return matrix;
}

static void apply(ColorMatrix m, KmPixel *pixels, int count) {
    for (int i = 0; i < count; i++) {
        Channels in = channels_of(&pixels[i]);
        set_channels(
            &pixels[i],
            (Channels){m.rows[0][0] * in.r + m.rows[0][1] * in.g + m.rows[0][2] * in.b + m.offset,
                       m.rows[1][0] * in.r + m.rows[1][1] * in.g + m.rows[1][2] * in.b + m.offset,
                       m.rows[2][0] * in.r + m.rows[2][1] * in.g + m.rows[2][2] * in.b + m.offset,
                       m.opacity * in.a});
    }
}

void km_image_adjust_by(KmImage image, const KmAdjustment *adjustment) {
    Bitmap *bitmap = km__image_to_change(image);
    if (!bitmap || !adjustment) return;
    if (isfinite(adjustment->hue + adjustment->saturation + adjustment->contrast +
                 adjustment->brightness + adjustment->transparency))
        apply(matrix_of(adjustment), bitmap->pixels, bitmap->w * bitmap->h);
    else
        km_log("km_image_adjust was given a NaN or infinite number, and does nothing");
}
