// SVG, drawn by NanoSVG. It trusts its numbers, so shapes are checked before it gets to draw them.
#include "base/log.h"
#include "image/format.h"
#include "image/svg/simplify.h"

// A program may have a copy of its own.
#define nsvgParse km__nsvg_parse
#define nsvgParseFromFile km__nsvg_parse_file
#define nsvgDuplicatePath km__nsvg_duplicate_path
#define nsvgDelete km__nsvg_delete
#define nsvg__parseXML km__nsvg_parse_xml
#define nsvg__colors km__nsvg_colors
#define nsvgCreateRasterizer km__nsvg_create_rasterizer
#define nsvgDeleteRasterizer km__nsvg_delete_rasterizer
#define nsvgRasterize km__nsvg_rasterize
#define nsvgRasterizeXY km__nsvg_rasterize_xy
#define NANOSVG_ALL_COLOR_KEYWORDS
#define NANOSVG_IMPLEMENTATION
#define NANOSVGRAST_IMPLEMENTATION
// When it runs out of memory, it crashes or leaves shapes out.
#include <math.h>
#include <stdio.h>
#define malloc(size) km__reallocate(nullptr, size)
#define realloc km__reallocate
#include <nanosvg.h>
#include <nanosvgrast.h>
#undef malloc
#undef realloc

#define DOTS_PER_INCH 96
// In pixels. NanoSVG's fixed-point numbers end at two million.
constexpr float FARTHEST = 5e5f;
constexpr float WIDEST_STROKE = 2e4f;
// The time to draw a shape can grow with the square of this.
#define MOST_PIECES 50000

double km__svg_number(const char *text) { return nsvg__atof(text); }

KmTransform km__svg_transform(const char *text) {
    char *source = km__copy_string(
        km_format("<path transform='%.*s' d='M0 0h1'/>", (int)strcspn(text, "'<>"), text));
    NSVGimage *line = nsvgParse(source, "px", DOTS_PER_INCH);
    const float *m = line && line->shapes ? line->shapes->xform : (float[]){1, 0, 0, 1, 0, 0};
    KmTransform transform = {{m[0], m[1]}, {m[2], m[3]}, {m[4], m[5]}};
    nsvgDelete(line);
    free(source);
    return transform;
}

static bool within(float value, float limit) { return fabsf(value) <= limit; }

static void mend_gradient(NSVGpaint *paint, float scale) {
    if (paint->type != NSVG_PAINT_LINEAR_GRADIENT && paint->type != NSVG_PAINT_RADIAL_GRADIENT)
        return;
    NSVGgradient *gradient = paint->gradient;
    // NanoSVG looks the colour up at a pixel's corner, not its centre.
    for (int i = 0; i < 2; i++)
        gradient->xform[4 + i] += (gradient->xform[i] + gradient->xform[2 + i]) / (2 * scale);
    // One with no extent has no direction, and is its last colour.
    for (int i = 0; i < km_count(gradient->xform); i++) {
        if (within(gradient->xform[i], 1e9f)) continue;
        *paint =
            (NSVGpaint){NSVG_PAINT_COLOR, {.color = gradient->stops[gradient->nstops - 1].color}};
        free(gradient);
        return;
    }
}

// Closing a path adds a curve of no length, which NanoSVG would split a thousand ways.
static void drop_empty_curves(NSVGpath *path) {
    KmVec2 *points = (KmVec2 *)path->pts;
    int kept = 1;
    for (int i = 1; i + 3 <= path->npts; i += 3) {
        float length = 0;
        for (int k = 0; k < 3; k++) length += km_distance(points[kept - 1], points[i + k]);
        if (length == 0) continue;
        memmove(points + kept, points + i, 3 * sizeof *points);
        kept += 3;
    }
    path->npts = kept;
}

static const char *check_shape(NSVGshape *shape, float scale) {
    float length = 0, pieces = 0;
    for (NSVGpath *path = shape->paths; path; path = path->next) {
        drop_empty_curves(path);
        pieces += (float)path->npts / 3;
        for (const float *p = path->pts; p < path->pts + (ptrdiff_t)2 * path->npts; p += 2) {
            if (!within(p[0] * scale, FARTHEST) || !within(p[1] * scale, FARTHEST))
                return "a shape in it lies too far outside the picture";
            if (p > path->pts) length += hypotf(p[0] - p[-2], p[1] - p[-1]);
        }
    }
    if (pieces > MOST_PIECES) return km_format("a shape in it has over %d pieces", MOST_PIECES);
    mend_gradient(&shape->fill, scale);
    mend_gradient(&shape->stroke, scale);
    if (shape->stroke.type == NSVG_PAINT_NONE) return nullptr;
    // Round joins and caps take more edges the wider they are.
    float width = shape->strokeWidth * scale, most_pieces = MOST_PIECES / sqrtf(1 + width / 16);
    if (!within(width, WIDEST_STROKE) || pieces > most_pieces) return "a stroke in it is too wide";
    shape->miterLimit = km_clamp(shape->miterLimit, 1, 50);

    // Dashes too fine to see, or too many to count, make a solid line.
    float period = 0;
    for (int i = 0; i < shape->strokeDashCount; i++) period += shape->strokeDashArray[i];
    float dashes = (length / period + pieces) * (float)shape->strokeDashCount;
    if (!(period * scale > 0.25f && period < 1e9f && dashes < most_pieces &&
          within(shape->strokeDashOffset, 1e9f)))
        shape->strokeDashCount = 0;
    return nullptr;
}

static void show_only_between(NSVGimage *drawing, float top, float bottom) {
    for (NSVGshape *shape = drawing->shapes; shape; shape = shape->next) {
        bool stroked = shape->stroke.type != NSVG_PAINT_NONE;
        float reach = stroked ? shape->strokeWidth * max_float(shape->miterLimit, 2) / 2 : 0;
        bool near = shape->bounds[1] - reach <= bottom && shape->bounds[3] + reach >= top;
        shape->flags = near ? NSVG_FLAGS_VISIBLE : 0;
    }
}

// NanoSVG goes over all the pixels that it is given for every shape, however small.
static const char *draw_in_bands(NSVGimage *drawing, KmVec2 origin, float scale, PixelBox page,
                                 Bitmap *out) {
    NSVGrasterizer *rasterizer = nsvgCreateRasterizer();
    // The default leaves small circles visibly many-sided.
    rasterizer->tessTol = 0.01f;
    int band = max_int(128, (page.y1 - page.y0) / 32);
    for (int y = page.y0; y < page.y1; y += band) {
        float top = (float)y - origin.y;
        show_only_between(drawing, (top - 1) / scale, (top + (float)band + 1) / scale);
        nsvgRasterize(rasterizer, drawing, origin.x - (float)page.x0, -top, scale,
                      (uint8_t *)(row_of(out, y) + page.x0), page.x1 - page.x0,
                      min_int(band, page.y1 - y), out->w * (int)sizeof(KmPixel));
    }
    nsvgDeleteRasterizer(rasterizer);
    return nullptr; // NOLINT(clang-analyzer-unix.Malloc): it was freed just above.
}

static int64_t whole_side(float side) { return llroundf(km_clamp(side, 1, 1e15f)); }

static const char *draw(NSVGimage *drawing, const KmSize *fit, Bitmap *out) {
    float w = drawing->width, h = drawing->height;
    if (!(w > 0 && h > 0)) return "the drawing has no size";
    const char *cause = fit ? km__bitmap_new(fit->w, fit->h, out)
                            : km__bitmap_new(whole_side(w), whole_side(h), out);
    if (cause) return cause;
    float scale = min_float((float)out->w / w, (float)out->h / h);
    if (!(scale > 1e-9f && scale < 1e9f)) return "the drawing's size is out of range";
    for (NSVGshape *shape = drawing->shapes; shape && !cause; shape = shape->next)
        cause = check_shape(shape, scale);
    if (cause) return cause;

    // NanoSVG has no clipping, but it keeps to the pixels that it is given.
    int left = (int)lroundf(((float)out->w - w * scale) / 2 - 0.25f);
    int top = (int)lroundf(((float)out->h - h * scale) / 2 - 0.25f);
    PixelBox page = {left, top, out->w - left, out->h - top};
    KmVec2 origin = {((float)out->w - w * scale) / 2, ((float)out->h - h * scale) / 2};
    return box_is_empty(page) ? nullptr : draw_in_bands(drawing, origin, scale, page, out);
}

const char *km__decode_svg(const uint8_t *bytes, size_t size, const KmSize *fit, Bitmap *out) {
    SvgTree tree;
    Bytes simple = {};
    const char *left_out = nullptr, *cause = km__svg_parse(bytes, size, &tree);
    if (!cause) cause = km__svg_simplify(&tree, &simple, &left_out);
    km__svg_free(&tree);
    NSVGimage *drawing = cause ? nullptr : nsvgParse(simple.items, "px", DOTS_PER_INCH);
    if (!cause) cause = draw(drawing, fit, out);
    nsvgDelete(drawing);
    BUFFER_FREE(simple);

    const char *path = km__loading_path();
    if (!cause && left_out)
        km_log("%s is drawn without %s, which Koma's SVG reader lacks",
               path ? km_format("\"%s\"", path) : "an SVG image", left_out);
    return cause;
}

static const char *decode(const uint8_t *bytes, size_t size, Bitmap *out) {
    return km__decode_svg(bytes, size, nullptr, out);
}

// Text that starts with a tag and has an <svg>, or any text in UTF-16.
static bool recognizes(const uint8_t *bytes, size_t size) {
    if (starts_with(bytes, size, "\xFF\xFE") || starts_with(bytes, size, "\xFE\xFF")) return true;
    size_t at = starts_with(bytes, size, "\xEF\xBB\xBF") ? 3 : 0;
    while (at < size && bytes[at] && strchr(" \t\r\n", bytes[at])) at++;
    if (!starts_with(bytes + at, size - at, "<")) return false;
    while (at < size && !starts_with(bytes + at, size - at, "<svg")) at++;
    return at < size;
}

const ImageFormat km__svg_format = {"SVG", recognizes, .decode = decode};
