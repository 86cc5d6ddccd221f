// Distance fields, from exact distances to a glyph's flattened outline.
#include "base/exit.h"
#include "geometry/outline.h"
#include "text/glyph_art.h"

// How far, in pixels of the field, the flattened outline may stray.
static const float tolerance = 0.02f;

// Texel (x, y) is sampled at the point (x, y).
typedef struct Texel {
    float nearest; // squared distance
    int winding;
} Texel;

static Outline outline;
static BUFFER(Texel) texels;
static int field_w, field_h;
static bool contours_abut; // they do in variable fonts; in others, what looks so is a thin gap

static void release(void) {
    km__outline_free(&outline);
    BUFFER_FREE(texels);
}

static void each_edge(void (*visit)(KmVec2 a, KmVec2 b)) {
    for (int i = 0; i < outline.contours.count; i++) {
        Contour contour = outline.contours.items[i];
        const KmVec2 *points = outline.points.items + contour.first;
        for (int j = 0; j < contour.count; j++) visit(points[j], points[(j + 1) % contour.count]);
    }
}

// Marks where each row's winding changes.
static void cross_rows(KmVec2 a, KmVec2 b) {
    for (int y = (int)ceilf(min_float(a.y, b.y)); (float)y < max_float(a.y, b.y); y++) {
        float x = a.x + (b.x - a.x) * ((float)y - a.y) / (b.y - a.y);
        texels.items[y * field_w + (int)ceilf(x)].winding += b.y > a.y ? 1 : -1;
    }
}

static void measure_around(KmVec2 a, KmVec2 b) {
    KmVec2 along = km_sub(b, a);
    float inverse = 1 / max_float(km_dot(along, along), 1e-12f);
    int left = max_int((int)min_float(a.x, b.x) - FIELD_SPREAD, 0);
    int right = min_int((int)max_float(a.x, b.x) + FIELD_SPREAD, field_w - 1);
    int top = max_int((int)min_float(a.y, b.y) - FIELD_SPREAD, 0);
    int bottom = min_int((int)max_float(a.y, b.y) + FIELD_SPREAD, field_h - 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            KmVec2 to = km_sub(km_vec2((float)x, (float)y), a);
            float share = min_float(max_float(km_dot(to, along) * inverse, 0), 1);
            KmVec2 gap = km_sub(to, km_mul(along, share));
            Texel *texel = &texels.items[y * field_w + x];
            texel->nearest = min_float(texel->nearest, km_dot(gap, gap));
        }
}

// Whether the point lies under another contour, where variable fonts leave edges that are none.
static bool is_buried(KmVec2 point) {
    const Texel *texel = &texels.items[(int)point.y * field_w + (int)point.x];
    int least = abs(texel[0].winding), most = least;
    const int others[] = {1, field_w, field_w + 1};
    for (int i = 0; i < km_count(others); i++) {
        least = min_int(least, abs(texel[others[i]].winding));
        most = max_int(most, abs(texel[others[i]].winding));
    }
    return least > 0 && (most > 1 || contours_abut);
}

// Measures the stretches of an edge that are in the open. Short ones keep the boxes around slanted
// edges small.
static void measure_edge(KmVec2 a, KmVec2 b) {
    const int steps = (int)(2 * km_distance(a, b)) + 1, longest = 64;
    const KmVec2 step = km_mul(km_sub(b, a), 1 / (float)steps);
    for (int i = 0; i < steps; i++) {
        int first = i;
        while (i < steps && !is_buried(km_add(a, km_mul(step, (float)i + 0.5f))) &&
               i - first < longest)
            i++;
        if (i == first) continue;
        measure_around(km_add(a, km_mul(step, (float)first)), km_add(a, km_mul(step, (float)i)));
        i--;
    }
}

// Moves the outline into the field's pixels, and gives the field's top left from the pen.
static bool fit_field(float em, KmVec2 *corner) {
    KmVec2 low = {INFINITY, INFINITY}, high = {-INFINITY, -INFINITY};
    for (int i = 0; i < outline.points.count; i++) {
        KmVec2 point = km_mul(outline.points.items[i], em);
        low = km_vec2(min_float(low.x, point.x), min_float(low.y, point.y));
        high = km_vec2(max_float(high.x, point.x), max_float(high.y, point.y));
    }
    const int margin = FIELD_SPREAD + 1;
    if (max_float(high.x - low.x, high.y - low.y) > (float)(ATLAS_LARGEST_CELL - 2 * margin))
        return false;
    field_w = (int)ceilf(high.x - low.x) + 2 * margin;
    field_h = (int)ceilf(high.y - low.y) + 2 * margin;
    *corner = km_vec2(low.x - (float)margin, low.y - (float)margin);
    for (int i = 0; i < outline.points.count; i++)
        outline.points.items[i] =
            km_sub(km_mul(outline.points.items[i], em), km_add(*corner, km_vec2(0.5f, 0.5f)));
    return true;
}

bool km__make_field(Face *face, unsigned glyph, float em, Stamp *stamp) {
    km__on_exit(EXIT_CACHES, release);
    *stamp = (Stamp){};
    KmShape shape = km_shape_path(km__glyph_outline(face, glyph));
    km__fill_outline(&shape, tolerance / em, &outline);
    if (!outline.contours.count) return true;
    KmVec2 corner;
    if (!fit_field(em, &corner)) return false;

    const int count = field_w * field_h;
    BUFFER_RESERVE(texels, count);
    for (int i = 0; i < count; i++) texels.items[i] = (Texel){FIELD_SPREAD * FIELD_SPREAD, 0};
    each_edge(cross_rows);
    // Each row's changes add up to 0, so the sum can run on through them all.
    for (int i = 1; i < count; i++) texels.items[i].winding += texels.items[i - 1].winding;
    contours_abut = FT_HAS_MULTIPLE_MASTERS(face->ft);
    each_edge(measure_edge);

    int stride;
    KmPixel *pixels = add_cell(corner, field_w, field_h, em, stamp, &stride);
    for (int y = 0; y < field_h; y++)
        for (int x = 0; x < field_w; x++) {
            Texel texel = texels.items[y * field_w + x];
            float inside = texel.winding ? sqrtf(texel.nearest) : -sqrtf(texel.nearest);
            uint8_t value = (uint8_t)(255 * (0.5f + inside / (2 * FIELD_SPREAD)) + 0.5f);
            pixels[y * stride + x] = (KmPixel){value, value, value, value};
        }
    return true;
}
