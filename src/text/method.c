#include "text/method.h"

// Sizes are ems in pixels of the target.
static const float largest_bitmap = 48;
// Bitmaps have from this many to √2 times as many pixels a side as they cover, so about two.
static const float oversampling = 1.75f;
// How much a field may be enlarged before its corners look round; and a stroke's, which are.
static const float fill_zoom = 1.5f, stroke_zoom = 2.5f;
static const float faintest_blur = 0.4f;

// Fields start at 64 pixels to the em, or for small text at 32. Wide effects go down to 16.
constexpr int SMALLEST_FIELD = 4 * STEPS_PER_OCTAVE;
constexpr int USUAL_FIELD = 6 * STEPS_PER_OCTAVE;
constexpr int SMALL_TEXT = 24;

// The first power of two above `value` is 2 to this, within 0 and `most`.
static int octaves_above(float value, int most) {
    Word parts = {value};
    return min_int(max_int((int)(parts.bits >> 23) - 126, 0), most);
}

static unsigned bitmap_tier(float pixels) {
    const int steps = STEPS_PER_OCTAVE / 2;
    float em = pixels * oversampling;
    return TIER_BITMAP + (unsigned)(octaves_above(em * em, LAST_STEP / steps) * steps);
}

static void choose_field(Method *method, float pixels, bool stroked) {
    int step = STEPS_PER_OCTAVE * octaves_above(pixels / fill_zoom, LAST_STEP / STEPS_PER_OCTAVE);
    bool small = pixels <= SMALL_TEXT && !km__recording();
    step = max_int(step, small ? USUAL_FIELD - STEPS_PER_OCTAVE : USUAL_FIELD);
    for (; step >= SMALLEST_FIELD; step -= STEPS_PER_OCTAVE) {
        float em = (float)(1 << step / STEPS_PER_OCTAVE);
        if (pixels > em * (stroked ? stroke_zoom : fill_zoom)) return;
        float needed = (method->reach + 0.75f / max_float(pixels, 8)) * em;
        if (needed > FIELD_SPREAD) continue;
        method->tier = TIER_FIELD + (unsigned)step;
        method->trim = km__recording() ? 0 : (int)(FIELD_SPREAD - needed);
        method->run.kind = STAMP_FIELD;
        return;
    }
}

void km__choose_method(float size, float stroke, const KmPaint *paint, Method *method) {
    float scale = km__pixel_scale(), pixels = size * scale;
    float blur = paint->blur * scale >= faintest_blur ? paint->blur : 0;
    *method = (Method){.color_tier = bitmap_tier(pixels), .run.kind = STAMP_PICTURE};
    if (LIKELY(pixels <= largest_bitmap && stroke == 0 && blur == 0 && !km__recording())) {
        method->tier = method->color_tier;
        return;
    }

    method->run.stroke = stroke;
    method->run.grow = stroke > 0 ? km_clamp(paint->side, -1, 1) * stroke / 2 : 0;
    method->run.blur = blur;
    method->reach = (fabsf(method->run.grow) + stroke / 2 + 3 * blur) / size;
    if (stroke > 0) {
        method->color_tier = 0;
        if (paint->gap > 0) return;
    } else if (blur > 0) {
        float step = roundf(log2f(SHADOW_SIGMA * size / blur) * STEPS_PER_OCTAVE);
        method->color_tier = TIER_SHADOW + (unsigned)km_clamp(step, 0, LAST_STEP);
        if (step <= LAST_STEP) {
            method->tier = method->color_tier;
            return;
        }
    }
    choose_field(method, pixels, stroke > 0);
}
