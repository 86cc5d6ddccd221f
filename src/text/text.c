// KmText as a shape: its layout, its box and its measures.
#include "base/log.h"
#include "draw/queue.h"
#include "text/layout.h"

#include <koma/verbs.h>

#include <SDL3/SDL_stdinc.h>

#include <string.h>

// In ems. Nothing beyond it can be told apart, and sums of such lengths stay finite.
static const float farthest = 1e9f;

static float in_ems(float length, float size) {
    return length > 0 && size > 0 ? km_clamp(length / size, 1e-6f, farthest) : 0;
}

bool km__place(const KmText *text, Placed *placed) {
    *placed = (Placed){.box = {text->position.x, text->position.y, 0, 0}};
    // An endless width or height is no limit.
    float width = text->width == INFINITY ? 0 : text->width;
    float sum = text->position.x + text->position.y + text->size + text->anchor.x + text->anchor.y +
                width + text->line_spacing + text->letter_spacing;
    if (UNLIKELY(!isfinite(sum) || isnan(text->height))) {
        km__report_not_finite("a text");
        return false;
    }
    const char *utf8 = text->utf8 ? text->utf8 : "";
    size_t length = strlen(utf8);
    if (UNLIKELY(length > KM_MAX_TEXT_BYTES)) {
        km_log("a text of more than %d bytes is too long, and is not drawn", KM_MAX_TEXT_BYTES);
        return false;
    }
    float size = max_float(text->size, 0);
    LayoutOptions options = {.font = text->font,
                             .font_generation = km__font_generation,
                             .length = (int)length,
                             .align = text->align,
                             .max_lines = max_int(text->max_lines, 0),
                             .wrap = in_ems(width, size),
                             .height = in_ems(text->height, size),
                             .line_spacing = km_clamp(text->line_spacing, -farthest, farthest),
                             .spacing = km_clamp(text->letter_spacing, -farthest, farthest)};
    Layout *layout = km__layout(utf8, &options);
    if (!layout) return false;
    float w = layout->size.x * size, h = layout->size.y * size;
    *placed = (Placed){layout,
                       size,
                       {text->position.x - w * (text->anchor.x + 1) / 2,
                        text->position.y - h * (text->anchor.y + 1) / 2, w, h}};
    return true;
}

KmText km_text_part(KmText text, int first, int count) {
    const int64_t most = KM_MAX_TEXT_BYTES;
    int64_t start = SDL_clamp(first, 0, most), end = (int64_t)first + count;
    text.detail_part_first = (int)start;
    text.detail_part_size = (int)SDL_clamp(end - start, 0, most) + 1;
    return text;
}

KmTextMetrics km_text_metrics(KmText text) {
    Placed placed;
    if (!km__place(&text, &placed)) return (KmTextMetrics){.box = placed.box};
    const Layout *layout = placed.layout;
    return (KmTextMetrics){.box = placed.box,
                           .longest_line = layout->longest_line * placed.size,
                           .line_height = layout->line_step * placed.size,
                           .baseline = placed.box.y + layout->ascent * placed.size,
                           .lines = layout->line_count,
                           .cut_short = layout->cut_short};
}

static KmText text_in(const void *self) {
    KmText text;
    memcpy(&text, self, sizeof text);
    return text;
}

static void add_box(const void *self, KmParts *parts) {
    KmText text = text_in(self);
    Placed placed;
    if (km__place(&text, &placed))
        km_add_part(parts, text.detail_part_size ? km__part_box(&text, &placed) : placed.box);
}

static void fill(const void *self, const KmPaint *paint) { km_fill_text(text_in(self), paint); }

static void stroke(const void *self, float width, const KmPaint *paint) {
    km_stroke_text(text_in(self), width, paint);
}

KmShape km_shape_text(KmText shape) {
    static const KmShapeType type = {add_box, fill, stroke};
    return km_custom_shape(&type, shape);
}
