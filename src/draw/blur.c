#include "draw/blur.h"

#include "draw/pass.h"
#include "draw/queue.h"
#include "draw/surface.h"
#include "draw/texture.h"

// The widest blur that is run as it is, in pixels. Half of it is still smooth when enlarged.
constexpr float WIDEST_SIGMA = 4.0f;
// A blur of less changes no pixel by more than rounding does.
constexpr float FAINTEST_SIGMA = 0.25f;

constexpr int LARGEST_LAYER = 4096;

// What is left to blur, in the small picture's pixels, since shrinking it `factor` times (a box)
// and enlarging it again (a tent) have blurred it already.
static float sigma_left(float sigma, float factor) {
    float done = factor > 1 ? (factor * factor - 1) / 12 + factor * factor / 6 : 0;
    return km_clamp(sqrtf(max_float(sigma * sigma - done, 0)) / factor, FAINTEST_SIGMA,
                    WIDEST_SIGMA);
}

static void blur_sheet(Sheet sheet, float sigma) {
    Sheet between = km__scratch_sheet(sheet.w, sheet.h, sheet.surface);
    KmRect all = km_rect(0, 0, (float)sheet.w, (float)sheet.h);
    km__run_pass(between, sheet, all, sigma);
    km__run_pass(sheet, between, all, -sigma);
    km__surface_release(between.surface);
}

static KmRect scaled_sheet(Sheet sheet, float x, float y, float factor) {
    return km_rect(x, y, (float)sheet.w * factor, (float)sheet.h * factor);
}

void km_canvas_blur(KmTexture canvas, float sigma) {
    Surface *surface = km__require_canvas(canvas.id, "km_canvas_blur");
    if (!surface || !(sigma >= FAINTEST_SIGMA)) return;
    Sheet whole = {surface, surface->w, surface->h}, small = whole;
    float factor = 1;
    km__surface_retain(surface);
    for (; sigma / factor > WIDEST_SIGMA && max_int(small.w, small.h) > 1; factor *= 2) {
        Sheet half = km__scratch_sheet((small.w + 1) / 2, (small.h + 1) / 2, surface);
        // Of an odd side, the last pixel is only half covered. Its centre must still be drawn.
        km__run_pass(half, small, rect_grown(scaled_sheet(small, 0, 0, 0.5f), 0.01f), 0);
        km__surface_release(small.surface);
        small = half;
    }
    blur_sheet(small, sigma_left(sigma, factor));
    if (factor > 1) km__run_pass(whole, small, scaled_sheet(small, 0, 0, factor), 0);
    km__surface_release(small.surface);
}

void km__draw_blurred(const KmShape *shape, float width, KmRect bounds, const KmPaint *paint) {
    float sigma = paint->blur * sqrtf(fabsf(km_cross(km__look.transform.x, km__look.transform.y)));
    if (!isfinite(sigma + bounds.x + bounds.y + bounds.w + bounds.h)) {
        km__report_not_finite("a blurred shape");
        return;
    }
    float margin = 3 * sigma + 2;
    PixelBox box = box_around(km_transform_rect(km__look.transform, bounds), margin);
    if (box_is_empty(box_overlap(box, km__setting.clip))) return;
    KmRect area = box_as_rect(box_overlap(box, box_around(box_as_rect(km__setting.clip), margin)));

    // Coverage is exact at any size, so the shape is drawn small at once.
    float factor = max_float(
        max_float(sigma / (0.75f * WIDEST_SIGMA), max_float(area.w, area.h) / LARGEST_LAYER), 1);
    Sheet layer = km__scratch_sheet((int)ceilf(area.w / factor), (int)ceilf(area.h / factor),
                                    km__writer.mode.target);
    KmTransform transform = km__look.transform;
    KmWrap wrap = km__setting.wrap;
    KmPaint sharp = *paint;
    sharp.blur = 0;
    sharp.hard = false;

    KmScope scope = km__begin_pass(layer);
    km_clear(KM_TRANSPARENT);
    km_scale(1 / factor);
    km_translate(km_vec2(-area.x, -area.y));
    km_transform(transform);
    km_wrap(wrap);
    width > 0 ? km_stroke_any(*shape, width, &sharp) : km_fill_any(*shape, &sharp);
    km_scope_end(&scope);

    blur_sheet(layer, sigma_left(sigma, factor));
    km__draw_sheet(layer, scaled_sheet(layer, area.x, area.y, factor), 0);
    km__surface_release(layer.surface);
}
